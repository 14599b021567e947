//! Codes in the form that scores fastest.

use crate::mastermind::{Code, Colour, Reply};

pub(super) const COLOURS: usize = Colour::ALL.len();

/// A reply as one small number: `stones * exact + hints`. It is a sum over the stones of the
/// secret, which is what lets the kernel score by adding.
pub(super) type Score = u8;

/// More than any [`Score`], and a power of two.
pub(super) const SCORES: usize = 64;

pub(super) fn score_of(reply: Reply, stones: usize) -> Score {
    (stones * usize::from(reply.exact) + reply.hints()) as Score
}

pub(super) fn reply_of(score: Score, stones: usize) -> Reply {
    Reply::new(score / (stones as u8 + 1), score % (stones as u8 + 1))
}

pub(super) const fn winning_score(stones: usize) -> Score {
    (stones * (stones + 1)) as Score
}

/// A code as sets of bits. It sorts as the code does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Packed {
    /// A bit for each stone, by place and colour.
    places: u64,
    /// A bit for each stone, by colour and by how many of that colour came before it.
    copies: u64,
    code: Code,
}

impl Packed {
    pub(super) fn new(code: Code) -> Self {
        let (mut places, mut copies) = (0, 0);
        for colour in code.stones() {
            places = places << COLOURS | 1 << colour.index();
            let mut bit = 1 << colour.index();
            while copies & bit != 0 {
                bit <<= COLOURS;
            }
            copies |= bit;
        }
        Self { places, copies, code }
    }

    pub(super) fn code(self) -> Code {
        self.code
    }

    #[inline(always)]
    pub(super) fn stones(&self) -> &[Colour] {
        self.code.stones()
    }

    /// A bit for each colour that it has.
    pub(super) fn colours(self) -> u16 {
        (self.copies & ((1 << COLOURS) - 1)) as u16
    }

    #[inline(always)]
    pub(super) fn score(&self, other: &Self, stones: usize) -> Score {
        let exact = (self.places & other.places).count_ones();
        (stones as u32 * exact + (self.copies & other.copies).count_ones()) as Score
    }
}

pub(super) fn pack(codes: impl IntoIterator<Item = Code>) -> Vec<Packed> {
    codes.into_iter().map(Packed::new).collect()
}

/// Stands for a list of numbers. At 128 bits, two lists are not expected ever to share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    pub(super) fn of(words: impl IntoIterator<Item = u64>) -> Self {
        const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
        Self(
            words
                .into_iter()
                .fold(ODD, |mixed, word| (mixed ^ u128::from(word)).wrapping_mul(ODD).rotate_left(61)),
        )
    }

    pub(super) fn of_codes(codes: &[Packed]) -> Self {
        Self::of(codes.iter().map(|code| code.places))
    }
}
