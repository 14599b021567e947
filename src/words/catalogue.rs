//! The messages of one language, which are parsed when the first of them is wanted.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use num_format::Locale;

use super::signature;

pub(super) struct Source {
    pub(super) tag: &'static str,
    pub(super) text: &'static str,
}

/// English first. The build script lists them.
pub(super) const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub(super) struct Catalogue {
    source: &'static Source,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// The messages without arguments, each at the place of its signature.
    phrases: OnceLock<Box<[OnceLock<String>]>>,
    pub(super) numbers: Locale,
}

pub(super) fn numbered(index: usize) -> &'static Catalogue {
    static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
        let sources = SOURCES.iter();
        #[cfg(test)]
        let sources = sources.chain([&super::pseudo::SOURCE]);
        sources.map(Catalogue::of).collect()
    });
    &ALL[index]
}

impl Catalogue {
    fn of(source: &'static Source) -> Self {
        let without_region = source.tag.split('-').next().unwrap_or_default();
        let numbers = Locale::from_name(source.tag).or_else(|_| Locale::from_name(without_region));
        Self {
            source,
            bundle: OnceLock::new(),
            phrases: OnceLock::new(),
            numbers: numbers.unwrap_or(Locale::en),
        }
    }

    pub(super) fn tag(&self) -> &'static str {
        self.source.tag
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text would reach scripts that read the terminal.
            bundle.set_use_isolating(false);
            #[cfg(test)]
            if self.tag() == super::pseudo::SOURCE.tag {
                bundle.set_transform(Some(super::pseudo::disguised));
            }
            // The build has refused a text with errors.
            let parsed = FluentResource::try_new(self.source.text.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(resource, _)| resource));
            bundle
        })
    }

    /// `None` if it has not been translated.
    pub(super) fn word(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {id}: {errors:?}", self.tag());
        Some(text.into_owned())
    }

    pub(super) fn phrase(&self, place: usize) -> &OnceLock<String> {
        &self.phrases.get_or_init(|| signature::ALL.iter().map(|_| OnceLock::new()).collect())[place]
    }
}
