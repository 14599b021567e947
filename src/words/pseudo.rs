//! A language for tests: English with an accent on every letter, and two fifths longer. Whatever is still plain
//! English in it has not come from a message. Its numbers have a decimal comma.

use std::borrow::Cow;
use std::process::Command;

use super::Language;
use super::catalogue::{SOURCES, Source};

/// German for its numbers; its plurals are those of English.
pub(super) const SOURCE: Source = Source { tag: "de-XA", text: SOURCES[0].text };

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.";
const ACCENTED: &str = "ạḅċḍẹḟġḥịĵḳḷṃṇọṗɋṛṣṭụṿẉẋỵẓẠḄĊḌẸḞĠḤỊĴḲḶṂṆỌṖɊṚṢṬỤṾẈẊỴẒ\u{2024}";
const PADDING: char = 'ŭ';

/// Each word is padded, so that it is as hard to wrap as a longer word is.
pub(super) fn disguised(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let (mut seen, mut added) = (0, 0);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        seen += 1;
        // A point within a message's own figure is the translator's to change.
        let is_a_full_stop = character == '.' && !characters.peek().is_some_and(char::is_ascii_digit);
        longer.push(if is_a_full_stop { character } else { swapped(character, PLAIN, ACCENTED) });
        if character.is_ascii_alphabetic() && !characters.peek().is_some_and(char::is_ascii_alphabetic) {
            let due = usize::div_ceil(seen * 2, 5);
            longer.extend(std::iter::repeat_n(PADDING, due - added));
            added = due;
        }
    }
    longer.into()
}

/// The English that `text` was made from.
pub(crate) fn undisguised(text: &str) -> String {
    text.chars().filter(|&letter| letter != PADDING).map(|letter| swapped(letter, ACCENTED, PLAIN)).collect()
}

fn swapped(letter: char, from: &str, to: &str) -> char {
    from.chars().zip(to.chars()).find(|(old, _)| *old == letter).map_or(letter, |(_, new)| new)
}

/// Names and notation, which no language changes.
const EVERYWHERE: [&str; 14] = [
    "Parlour",
    "Mastermind",
    "GuessMaster",
    "KDE Naval Battle",
    "kWh",
    "MWh",
    "kW",
    "Wh",
    "CO2",
    "kg",
    "CSV",
    "HTML",
    "JSON",
    "UTF",
];

/// The words of `text` that are still plain English, and its numbers that still have a decimal point.
/// `data` is what the test or a pack supplied, and so is not translated.
pub(crate) fn english_in(text: &str, data: &[String]) -> Vec<String> {
    let mut known: Vec<&str> = data.iter().map(String::as_str).chain(EVERYWHERE).collect();
    known.retain(|known| text.contains(known));
    known.sort_by_key(|known| std::cmp::Reverse(known.len()));
    let mut rest = text.to_owned();
    for name in known {
        rest = without_word(&rest, name);
    }
    // Paths, addresses, deal codes and file names.
    let is_prose = |token: &&str| !token.contains(['/', '\\', '@']) && !is_dotted_name(token);
    let tokens = || rest.split_whitespace().filter(is_prose);
    let words = tokens().flat_map(|token| token.split(|c: char| !c.is_alphanumeric()));
    // Capitals alone are a Mastermind code, and a letter with digits is a cell.
    let is_english = |word: &&str| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && word.contains(|c: char| c.is_ascii_lowercase())
    };
    let numbers = tokens().flat_map(|token| token.split(|c: char| !c.is_ascii_digit() && c != '.'));
    let has_a_point = |number: &&str| {
        let parts: Vec<&str> = number.trim_matches('.').split('.').collect();
        matches!(parts[..], [whole, fraction] if whole == "0" || fraction.len() != 3)
    };
    words.filter(is_english).chain(numbers.filter(has_a_point)).map(str::to_owned).collect()
}

fn is_dotted_name(token: &str) -> bool {
    let after_a_dot = token.split('.').skip(1);
    after_a_dot.into_iter().any(|part| part.starts_with(|c: char| c.is_ascii_lowercase()))
}

/// Only where it stands whole: "Ann" does not excuse "Annual".
fn without_word(text: &str, word: &str) -> String {
    let mut rest = text.to_owned();
    for (start, _) in text.rmatch_indices(word) {
        let end = start + word.len();
        if !text[..start].ends_with(char::is_alphabetic) && !text[end..].starts_with(char::is_alphabetic) {
            rest.replace_range(start..end, " ");
        }
    }
    rest
}

/// Set in the process that a test has to itself.
const ALONE: &str = "PARLOUR_TEST_ALONE";

/// The command that runs the test called `name`, and no other.
pub(crate) fn only_test(name: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([name, "--exact", "--include-ignored", "--nocapture"]);
    command
}

/// Runs `test` in `language`. That takes a process of its own, since a language is spoken by a whole process.
pub(crate) fn speaking(language: Language, test: impl FnOnce()) {
    if let Ok(tag) = std::env::var(ALONE) {
        if tag == language.tag() {
            language.speak();
            test();
        }
        return;
    }
    let run = only_test(std::thread::current().name().unwrap()).env(ALONE, language.tag()).output().unwrap();
    let (said, complained) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    assert!(run.status.success() && said.contains("1 passed"), "{said}{complained}");
}

#[test]
fn it_is_two_fifths_longer_and_can_be_undone() {
    let english = "Place the quick brown fox, then jump over 12 lazy dogs";
    let longer = disguised(english);
    assert_eq!(longer.chars().count(), (english.len() * 7).div_ceil(5));
    assert_eq!(undisguised(&longer), english);
    assert_eq!(english_in(&longer, &[]), [""; 0]);
}

#[test]
fn english_is_told_from_names_and_notation() {
    let text = "Annual 3.5 kWh, Ann, RGBY at B4: 1.234 in home.csv, 0.125";
    assert_eq!(english_in(text, &["Ann".to_owned()]), ["Annual", "at", "in", "3.5", "0.125"]);
}
