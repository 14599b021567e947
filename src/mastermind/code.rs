//! A row of stones: the secret, or a guess at it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Colour, Reply};
use crate::words::all_of;

/// A row of one to six stones. It prints, parses and is stored as its letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    length: u8,
    /// Red beyond `length`, so that equal codes compare equal.
    stones: [Colour; Self::MAX_STONES],
}

/// Why some text is not a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCodeError {
    /// There are no stones in it.
    Empty,
    /// A character stands for no colour.
    NotAColour(char),
    /// It has more stones than any board.
    TooLong,
}

impl Code {
    /// The most stones that a code can have.
    pub const MAX_STONES: usize = 6;

    /// The code of these stones, if there are one to six.
    pub fn new(colours: &[Colour]) -> Option<Self> {
        (1..=Self::MAX_STONES)
            .contains(&colours.len())
            .then(|| Self::from_fn(colours.len(), |at| colours[at]))
    }

    /// `length` comes from a board, so it is in range.
    pub(super) fn from_fn(length: usize, mut colour_at: impl FnMut(usize) -> Colour) -> Self {
        let stones = std::array::from_fn(|at| if at < length { colour_at(at) } else { Colour::Red });
        Self { length: length as u8, stones }
    }

    /// The stones, from the left.
    pub fn stones(&self) -> &[Colour] {
        &self.stones[..usize::from(self.length)]
    }

    /// The answer to `guess` if this is the secret. It is the same the other way round.
    pub fn reply_to(self, guess: Code) -> Reply {
        let exact =
            self.stones().iter().zip(guess.stones()).filter(|(ours, theirs)| ours == theirs).count() as u8;
        let shared: u8 =
            self.tally().into_iter().zip(guess.tally()).map(|(ours, theirs)| ours.min(theirs)).sum();
        Reply { exact, misplaced: shared - exact }
    }

    /// The first colour that appears a second time.
    pub fn repeated(self) -> Option<Colour> {
        let stones = self.stones();
        stones
            .iter()
            .enumerate()
            .find(|&(at, colour)| stones[..at].contains(colour))
            .map(|(_, &colour)| colour)
    }

    /// The colours by name, for a screen reader: "red, green, blue and yellow".
    pub fn spoken(self) -> String {
        all_of(self.stones())
    }

    /// How many stones there are of each colour.
    pub(super) fn tally(self) -> [u8; Colour::ALL.len()] {
        let mut tally = [0; Colour::ALL.len()];
        self.stones().iter().for_each(|colour| tally[colour.index()] += 1);
        tally
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    /// Reads letters in either case or digits, with any spaces and commas between them.
    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        let typed = text.chars().filter(|&c| !c.is_whitespace() && c != ',').take(Self::MAX_STONES + 1);
        let colours: Vec<Colour> = typed
            .map(|c| Colour::from_char(c).ok_or(ParseCodeError::NotAColour(c)))
            .collect::<Result<_, _>>()?;
        Self::new(&colours).ok_or(if colours.is_empty() {
            ParseCodeError::Empty
        } else {
            ParseCodeError::TooLong
        })
    }
}

impl TryFrom<String> for Code {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Self, ParseCodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.stones().iter().map(|colour| colour.letter()).collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
