//! Words compared whatever their case, accents and punctuation.

use deunicode::deunicode_char;

/// The letters and digits of `text`, as someone with an English keyboard would type them.
pub(super) fn folded(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()) {
        match deunicode_char(letter).filter(|_| is_latin(letter)) {
            Some(spelling) => plain.extend(spelling.chars().filter(char::is_ascii_alphanumeric)),
            None => plain.push(letter),
        }
    }
    plain
}

/// Each word of `text`, folded.
pub(super) fn folded_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).map(folded).filter(|word| !word.is_empty())
}

/// Other scripts are searched as they are written: spelt by its sound, 李 would also find Alice.
fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}')
}
