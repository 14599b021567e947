//! The languages, and which of them is being spoken.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::catalogue::{self, Catalogue};

/// One of the folders in `languages`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

/// Only the two programs change it, so the library's sentences are English for everyone else.
static SPOKEN: AtomicUsize = AtomicUsize::new(Language::ENGLISH.0);

thread_local! {
    static MEANWHILE: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    /// English first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..catalogue::SOURCES.len()).map(Self)
    }

    #[cfg(test)]
    pub(crate) const PSEUDO: Self = Self(catalogue::SOURCES.len());

    /// The language of a locale such as `de`, `de-AT` or `pt_BR.UTF-8`: its region's own, if there is one.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let whole = locale.split(['.', '@']).next()?.replace('_', "-");
        #[cfg(test)]
        if whole == Self::PSEUDO.tag() {
            return Some(Self::PSEUDO);
        }
        let tagged = |tag: &str| Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        tagged(&whole).or_else(|| tagged(whole.split('-').next()?))
    }

    /// The first of these locales that is spoken here. The C locale asks for no translation.
    pub(crate) fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let mut wishes = locales.into_iter().take_while(|locale| !matches!(locale.as_str(), "C" | "POSIX"));
        wishes.find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }

    pub(crate) fn current() -> Self {
        MEANWHILE.get().unwrap_or_else(|| Self(SPOKEN.load(Ordering::Relaxed)))
    }

    /// Makes it the language of the whole program.
    pub(crate) fn speak(self) {
        SPOKEN.store(self.0, Ordering::Relaxed);
    }

    /// Speaks it on this thread alone, for as long as `work` takes. What is stored or sent is worded in English so.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = MEANWHILE.replace(Some(self));
        let outcome = work();
        MEANWHILE.set(before);
        outcome
    }

    /// The name of its folder, such as `de`.
    pub(crate) fn tag(self) -> &'static str {
        self.catalogue().tag()
    }

    /// What it calls itself.
    #[cfg(feature = "gui")]
    pub(crate) fn name(self) -> &'static str {
        self.during(|| super::phrase!("language-name"))
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        catalogue::numbered(self.0)
    }
}

impl std::str::FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let tags = || super::one_of(Self::all().map(Self::tag));
        Self::of_locale(tag).ok_or_else(|| super::words!("language-unknown", tags = tags()))
    }
}
