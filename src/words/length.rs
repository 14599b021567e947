//! The length of a name as its reader counts it: a letter with all its marks, a grapheme, is one.

use unicode_segmentation::UnicodeSegmentation;

/// What a name may take for each letter of its limit, since a letter can carry any number of marks.
/// A Thai consonant with a vowel and a tone takes nine.
const BYTES_PER_LETTER: usize = 12;

/// The start of `text` that is within a limit of so many `letters`. No letter is split.
pub(crate) fn first_letters(text: &str, letters: usize) -> &str {
    let ends = text.grapheme_indices(true).map(|(start, letter)| start + letter.len());
    let end = ends.take(letters).take_while(|&end| end <= letters * BYTES_PER_LETTER).last();
    &text[..end.unwrap_or(0)]
}

/// Whether all of `text` is within a limit of so many `letters`.
pub(crate) fn fits(text: &str, letters: usize) -> bool {
    first_letters(text, letters).len() == text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_keeps_its_marks() {
        assert_eq!(first_letters("ที่นี่ดี", 2), "ที่นี่");
        assert!(fits("ที่นี่ดี", 3) && fits("", 3) && !fits("abcd", 3));
    }

    #[test]
    fn marks_cannot_be_piled_up_without_end() {
        assert_eq!(first_letters(&format!("ab{}", "\u{301}".repeat(99)), 3), "a");
    }
}
