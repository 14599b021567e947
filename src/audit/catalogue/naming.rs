//! What one language calls the kinds in the catalogue.

use std::collections::HashMap;

use super::Typical;
use crate::audit::Name;
use crate::words::{Language, PerLanguage, words};

pub(super) static NAMINGS: PerLanguage<Naming> = PerLanguage::new(Naming::new);

pub(super) struct Naming {
    /// In the order of the catalogue.
    kinds: Vec<Names>,
    /// By each phrase that can mean no other kind.
    by_phrase: HashMap<String, &'static Typical>,
    accents: Accents,
}

/// Those of one kind.
pub(super) struct Names {
    kind: &'static Typical,
    pub(super) name: Name,
    pub(super) category: String,
    /// Its name and then its other names, each as a [`phrase`].
    phrases: Vec<String>,
}

#[derive(Clone, Copy)]
enum Accents {
    /// An English name gives a stored appliance its kind, and `Télévision` has never been one.
    Kept,
    Dropped,
}

impl Naming {
    fn new() -> Self {
        let accents = if Language::current() == Language::ENGLISH { Accents::Kept } else { Accents::Dropped };
        let mut naming = Self { kinds: Vec::new(), by_phrase: HashMap::new(), accents };
        for kind in Typical::all() {
            let listed = listed_names(kind);
            let names = || listed.split(';').map(str::trim).filter(|name| !name.is_empty());
            let sure = names().filter(|name| !name.ends_with('?'));
            naming.by_phrase.extend(sure.map(|name| (phrase(name, accents), kind)));
            naming.kinds.push(Names {
                kind,
                name: names().next().and_then(|name| name.parse().ok()).unwrap_or_else(|| kind.name.clone()),
                category: words!("appliance-category", category = key(&kind.category)),
                phrases: names().map(|name| phrase(name, accents)).collect(),
            });
        }
        naming
    }

    pub(super) fn of(&self, kind: &Typical) -> &Names {
        &self.kinds[kind.place]
    }

    /// The kind that has `name` as its first name.
    pub(super) fn named(&self, name: &str) -> Option<&'static Typical> {
        let name = phrase(name, self.accents);
        self.kinds.iter().find(|names| names.phrases.first() == Some(&name)).map(|names| names.kind)
    }

    pub(super) fn called(&self, name: &str) -> Option<&'static Typical> {
        self.by_phrase.get(&phrase(name, self.accents)).copied()
    }

    /// For each kind in which each word of `query` begins a word, how close it is, from 0.
    pub(super) fn search(&self, query: &str) -> Vec<(usize, &'static Typical)> {
        let query = phrase(query, self.accents);
        let begins = |text: &str| query.split_whitespace().all(|word| text.contains(&format!(" {word}")));
        let closeness = |names: &Names| {
            let name = names.phrases.first()?;
            let places = [
                names.phrases.contains(&query),
                name.starts_with(query.trim_end()),
                begins(name),
                begins(&names.phrases.concat()),
                begins(&phrase(&names.category, self.accents)),
            ];
            places.iter().position(|&found| found)
        };
        self.kinds.iter().filter_map(|names| Some((closeness(names)?, names.kind))).collect()
    }

    /// Each kind of which `name` has a name in it.
    pub(super) fn mentions(&self, name: &str) -> Vec<Mention> {
        let name = phrase(name, self.accents);
        let phrases =
            self.kinds.iter().flat_map(|names| names.phrases.iter().map(|phrase| (names.kind, phrase)));
        let mention = |(kind, phrase): (_, &String)| {
            // `contains` is much the quicker, and nearly always false.
            let start = name.contains(phrase.as_str()).then(|| name.rfind(phrase.as_str()))??;
            Some(Mention { kind, end: start + phrase.len(), length: phrase.len() })
        };
        phrases.filter_map(mention).collect()
    }
}

pub(super) struct Mention {
    pub(super) kind: &'static Typical,
    pub(super) end: usize,
    pub(super) length: usize,
}

/// With semicolons between them. One that ends in `?` finds it in a search, but could be another kind's too.
pub(super) fn listed_names(kind: &Typical) -> String {
    words!("appliance-names", kind = key(kind.name.as_str()))
}

/// `LED TV (large)` as `led-tv-large`, by which a message chooses.
fn key(english: &str) -> String {
    words_of(&english.to_lowercase()).collect::<Vec<_>>().join("-")
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The words of `text` in lower case and without a plural's s, each between spaces.
fn phrase(text: &str, accents: Accents) -> String {
    let text = match accents {
        Accents::Kept => text.to_lowercase(),
        Accents::Dropped => deunicode::deunicode(text).to_lowercase(),
    };
    words_of(&text).fold(" ".to_owned(), |phrase, word| {
        phrase + word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word) + " "
    })
}
