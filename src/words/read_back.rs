//! Lets a test name a control in English while another language is spoken.

use std::collections::BTreeMap;
use std::sync::Mutex;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, pseudo};

/// The English of all that has been said in a real translation. The latest of two that are alike wins.
static SAID: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

pub(super) fn note(id: &str, arguments: &FluentArgs, said: &str) {
    if ![Language::ENGLISH, Language::PSEUDO].contains(&Language::current()) {
        let in_english = |value: &FluentValue| match value {
            FluentValue::String(text) => in_english(text).into(),
            other => other.into_owned(),
        };
        let arguments = arguments.iter().map(|(name, value)| (name, in_english(value))).collect();
        let english = Language::ENGLISH.catalogue().word(id, &arguments).unwrap();
        SAID.lock().unwrap().insert(said.to_owned(), english);
    }
}

pub(crate) fn in_english(text: &str) -> String {
    match Language::current() {
        Language::ENGLISH => text.to_owned(),
        Language::PSEUDO => pseudo::undisguised(text),
        _ => piece_by_piece(text, &SAID.lock().unwrap()),
    }
}

/// Takes the longest known run of whole words, again and again.
fn piece_by_piece(mut text: &str, said: &BTreeMap<String, String>) -> String {
    let mut english = String::new();
    while !text.is_empty() {
        let ends = text.char_indices().filter(|(_, letter)| !letter.is_alphanumeric()).map(|(end, _)| end);
        let ends = Vec::from_iter(ends.filter(|end| *end > 0).chain([text.len()]));
        let known = ends.iter().rev().find_map(|&end| Some((end, said.get(&text[..end])?.as_str())));
        let first = text.chars().next().unwrap();
        let unknown = if first.is_alphanumeric() { ends[0] } else { first.len_utf8() };
        let (end, piece) = known.unwrap_or((unknown, &text[..unknown]));
        english += piece;
        text = &text[end..];
    }
    english
}
