//! What was wrong with a guess, and how its answer turned out.

use super::hint::Hint;
use super::packed::Packed;
use super::position::Position;
use crate::mastermind::{Code, Colour, Contradiction};

/// Luck of this many guesses, either way, is worth a remark.
const NOTABLE: f64 = 0.25;

/// The coach's opinion of one guess.
pub(super) struct Judgement {
    /// The row, from 1.
    pub(super) number: usize,
    pub(super) guess: Code,
    /// How many different replies the guess could have earned.
    pub(super) groups: usize,
    /// The most codes that it could have left.
    pub(super) worst_case: usize,
    /// The hint that the coach would have given.
    pub(super) better: Hint,
    /// The guesses given away, on average.
    pub(super) cost: f64,
    pub(super) fault: Option<Fault>,
}

/// The plainest reason why a guess was worse than the coach's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    /// It was played before, in the row with this number.
    Repeated(usize),
    /// It could not be the code, when one that could was called for.
    Impossible(Contradiction),
    /// It spent stones on colours that the code cannot have.
    DeadColours(Vec<Colour>),
    /// It had this many colours, and the coach's had more.
    FewColours(usize),
    /// It went for the win, when a guess that could not win would have told more.
    Hasty,
    /// Its replies divided the codes less well.
    Blunt,
}

impl Fault {
    pub(super) fn of(position: &Position, played: Packed, better: &Hint, groups: usize) -> Self {
        let (guess, advised) = (played.code(), Packed::new(better.guess));
        let living = position.codes.iter().fold(0, |colours, code| colours | code.colours());
        let wasted =
            |code: Packed| code.stones().iter().filter(|colour| living >> colour.index() & 1 == 0).count();
        let (colours, weaker) = (played.colours().count_ones(), groups < better.outcomes.len());
        let contradiction = position.clues.contradiction(guess);
        if let Some(index) = position.clues.rows().iter().position(|row| row.guess == guess) {
            Self::Repeated(index + 1)
        } else if colours == 1 && advised.colours().count_ones() > 1 && better.remaining > 2 {
            Self::FewColours(1)
        } else if wasted(played) > wasted(advised) && weaker && better.remaining > 2 {
            let dead = played.colours() & !living;
            Self::DeadColours(
                Colour::ALL.into_iter().filter(|colour| dead >> colour.index() & 1 == 1).collect(),
            )
        } else if let Some(contradiction) =
            contradiction.filter(|_| better.could_win() && (better.remaining <= 30 || colours > 2))
        {
            Self::Impossible(contradiction)
        } else if colours < advised.colours().count_ones() && colours <= 2 && weaker && better.remaining > 30
        {
            Self::FewColours(colours as usize)
        } else if contradiction.is_none() && !better.could_win() {
            Self::Hasty
        } else {
            Self::Blunt
        }
    }
}

/// What a review says of a guess, judged before its answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    SameAsCoach(Code),
    AsGoodAsCoach(Code),
    Faulty { guess: Code, fault: Fault, advised: Code, edge: Edge },
}

/// What the coach's guess had over the player's. `codes` is how many fitted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    OnlyCode,
    LeavesFewer { codes: usize, most: usize, advised_most: usize },
    MoreGroups { codes: usize, groups: usize, advised_groups: usize },
    CouldWin { codes: usize },
    QuickerGroups,
}

impl Judgement {
    pub(super) fn remark(&self) -> Remark {
        let guess = self.guess;
        let advised = self.better.guess;
        match self.fault.clone() {
            Some(fault) => Remark::Faulty { guess, fault, advised, edge: self.edge() },
            None if guess == advised => Remark::SameAsCoach(guess),
            None => Remark::AsGoodAsCoach(guess),
        }
    }

    fn edge(&self) -> Edge {
        let codes = self.better.remaining;
        let advised_groups = self.better.outcomes.len();
        let advised_most = self.better.worst_case();
        if codes == 1 {
            Edge::OnlyCode
        } else if advised_most < self.worst_case && self.groups > 1 {
            Edge::LeavesFewer { codes, most: self.worst_case, advised_most }
        } else if advised_groups > self.groups && self.groups > 1 {
            Edge::MoreGroups { codes, groups: self.groups, advised_groups }
        } else if self.better.could_win() {
            Edge::CouldWin { codes }
        } else {
            Edge::QuickerGroups
        }
    }
}

/// How an answer turned out, with the codes that fitted `before` it and those still to try `after`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    LastCode,
    Hit { before: usize },
    NothingNew,
    Lucky { before: usize, after: usize },
    Unlucky { before: usize, after: usize },
    Ordinary { before: usize, after: usize },
}

impl Outcome {
    pub(super) fn of(before: usize, after: usize, luck: f64) -> Self {
        match after {
            0 if before == 1 => Self::LastCode,
            0 => Self::Hit { before },
            _ if after == before => Self::NothingNew,
            _ if luck >= NOTABLE => Self::Lucky { before, after },
            _ if luck < -NOTABLE => Self::Unlucky { before, after },
            _ => Self::Ordinary { before, after },
        }
    }
}
