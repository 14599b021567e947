//! What speaks for the guess in a hint.

use super::{Aim, Basis, Hint};

/// The plainest thing to say for a guess. `codes` is how many fit the clues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    OnlyCode,
    /// Only a code that fits can still win.
    LastRow {
        codes: usize,
    },
    OneOfTwo,
    /// Each code gives it another reply.
    Settles {
        codes: usize,
        could_win: bool,
    },
    Splits {
        codes: usize,
        groups: usize,
        largest: usize,
        could_win: bool,
        prospect: Prospect,
        basis: Basis,
    },
}

/// How the game should go on after a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prospect {
    SureWin {
        rows: usize,
    },
    /// So many of the codes are found in time.
    SomeWins {
        rows: usize,
        wins: usize,
    },
    /// This average is proved to be the lowest.
    Quickest {
        guesses: f64,
    },
    Estimate {
        guesses: f64,
    },
}

impl Reason {
    pub(crate) fn of(hint: &Hint) -> Self {
        let codes = hint.remaining;
        let could_win = hint.could_win();
        let largest = hint.worst_case();
        match hint.aim {
            _ if codes == 1 => Self::OnlyCode,
            Aim::Survival { rows: 1, .. } => Self::LastRow { codes },
            _ if codes == 2 => Self::OneOfTwo,
            _ if largest == 1 => Self::Settles { codes, could_win },
            _ => {
                let groups = hint.outcomes.len();
                Self::Splits {
                    codes,
                    groups,
                    largest,
                    could_win,
                    prospect: Prospect::of(hint),
                    basis: hint.basis,
                }
            }
        }
    }
}

impl Prospect {
    fn of(hint: &Hint) -> Self {
        match hint.aim {
            Aim::Survival { rows, wins } if wins == hint.remaining => Self::SureWin { rows },
            Aim::Survival { rows, wins } => Self::SomeWins { rows, wins },
            Aim::Speed { expected } if hint.basis == Basis::Optimal => Self::Quickest { guesses: expected },
            Aim::Speed { expected } => Self::Estimate { guesses: expected },
        }
    }
}
