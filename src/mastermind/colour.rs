//! The colours of the stones.

/// The colour of a stone. A board with six colours has the first six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Typed `R` or `1`.
    #[default]
    Red,
    /// Typed `G` or `2`.
    Green,
    /// Typed `B` or `3`.
    Blue,
    /// Typed `Y` or `4`.
    Yellow,
    /// Typed `W` or `5`.
    White,
    /// Typed `P` or `6`.
    Purple,
    /// Typed `O` or `7`.
    Orange,
    /// Typed `C` or `8`.
    Cyan,
    /// Typed `K` or `9`.
    Black,
    /// Typed `N` or `0`.
    Brown,
}

impl Colour {
    /// Every colour, in order.
    pub const ALL: [Self; 10] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::White,
        Self::Purple,
        Self::Orange,
        Self::Cyan,
        Self::Black,
        Self::Brown,
    ];

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour at this place in [`ALL`](Self::ALL).
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The capital letter that stands for it.
    pub fn letter(self) -> char {
        char::from(b"RGBYWPOCKN"[self.index()])
    }

    /// The digit that stands for it: `1` to `9`, then `0`.
    pub fn digit(self) -> char {
        char::from(b"1234567890"[self.index()])
    }

    /// The colour with this letter, in either case, or this digit.
    pub fn from_char(typed: char) -> Option<Self> {
        let typed = typed.to_ascii_uppercase();
        Self::ALL.into_iter().find(|colour| typed == colour.letter() || typed == colour.digit())
    }
}
