//! The answer to a guess.

use std::str::FromStr;

/// The red and white hints that a guess earns. It prints as `1 exact, 2 misplaced`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reply {
    /// Stones of the right colour in the right place: the red hints.
    pub exact: u8,
    /// Other stones whose colour is in the code, each counted once: the white hints.
    pub misplaced: u8,
}

/// Why some text is not a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseReplyError;

impl Reply {
    /// So many red hints and so many white.
    pub const fn new(exact: u8, misplaced: u8) -> Self {
        Self { exact, misplaced }
    }

    /// Every reply that some guess of `stones` stones can earn, the winning one last.
    pub fn all(stones: usize) -> impl Iterator<Item = Self> {
        let stones = u8::try_from(stones).unwrap_or(u8::MAX);
        // With all the other stones in place, the last has nowhere else to be.
        (0..=stones)
            .flat_map(move |exact| (0..=stones - exact).map(move |misplaced| Self { exact, misplaced }))
            .filter(move |reply| reply.misplaced != 1 || reply.exact + 1 != stones)
    }

    /// How many hints there are of both kinds.
    pub fn hints(self) -> usize {
        usize::from(self.exact) + usize::from(self.misplaced)
    }
}

impl FromStr for Reply {
    type Err = ParseReplyError;

    /// Reads `1 2`, `1,2`, `(1, 2)`, `12` or `1 exact, 2 misplaced`.
    fn from_str(text: &str) -> Result<Self, ParseReplyError> {
        let separates = |c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')');
        let words: Vec<&str> = text.split(separates).filter(|word| !word.is_empty()).take(5).collect();
        let (exact, misplaced) = match words[..] {
            [both] if both.len() == 2 => both.split_at_checked(1).ok_or(ParseReplyError)?,
            [exact, misplaced] | [exact, "exact", misplaced, "misplaced"] => (exact, misplaced),
            _ => return Err(ParseReplyError),
        };
        let number = |word: &str| word.parse().map_err(|_| ParseReplyError);
        Ok(Self { exact: number(exact)?, misplaced: number(misplaced)? })
    }
}
