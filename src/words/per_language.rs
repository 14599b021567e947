//! What is worked out from the messages once for each language.

use std::sync::OnceLock;

use super::Language;

pub(crate) struct PerLanguage<T> {
    make: fn() -> T,
    made: OnceLock<Box<[OnceLock<T>]>>,
}

impl<T> PerLanguage<T> {
    /// `make` is run while its language is being spoken.
    pub(crate) const fn new(make: fn() -> T) -> Self {
        Self { make, made: OnceLock::new() }
    }

    pub(crate) fn of(&self, language: Language) -> &T {
        // The place after the last is that of the tests' pseudo-language.
        let count = Language::all().count();
        let made = self.made.get_or_init(|| (0..=count).map(|_| OnceLock::new()).collect());
        let place = Language::all().position(|other| other == language).unwrap_or(count);
        made[place].get_or_init(|| language.during(self.make))
    }

    pub(crate) fn current(&self) -> &T {
        self.of(Language::current())
    }

    /// English first, since that is what is stored, and then the language that is being spoken.
    pub(crate) fn all(&self) -> impl Iterator<Item = &T> {
        let first = [Language::ENGLISH, Language::current()];
        let others = Language::all().filter(move |language| !first.contains(language));
        let current = Some(Language::current()).filter(|&current| current != Language::ENGLISH);
        [Language::ENGLISH].into_iter().chain(current).chain(others).map(|language| self.of(language))
    }
}
