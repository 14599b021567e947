//! What the coach can say, and its wording.

use std::fmt::{self, Display, Formatter};

use chrono::NaiveDate;

use super::Hint;
use crate::guessmaster::text::{percent, share_removed, spelt};
use crate::guessmaster::{Clue, Span};
use crate::words::{grouped, words};

/// On one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Comment {
    /// The right guess, out of these days.
    Found(Span),
    /// A guess outside these days.
    RuledOut(Span),
    Narrowed {
        before: Span,
        after: Span,
    },
    Clue {
        clue: Clue,
        after: Span,
    },
    /// With these days left.
    GaveUp(Span),
}

/// What to take from a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lesson {
    /// So many guesses were ruled out before they were made.
    Wasted(usize),
    /// A guess at `date` removed only this `share` of `before`.
    FarFromMiddle {
        date: NaiveDate,
        share: f64,
        before: Span,
    },
    GamblePaid,
    /// The player gave up with these days left.
    KeepGoing(Span),
    NoGuesses,
    KnewMore,
    BeatPar,
    WastedNothing,
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(clue) = self.clue {
            write!(f, "{} ", clue.told(self.possible))?;
        }
        let date = spelt(self.date());
        f.write_str(&match self.possible.days() {
            1 => words!("guessmaster-hint-only-day", date),
            2 => words!("guessmaster-hint-two-days", date),
            count => {
                let guesses = self.possible.most_guesses();
                words!("guessmaster-hint-halve", date, count, days = grouped(count), guesses)
            }
        })
    }
}

impl Display for Comment {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Found(before) => match before.days() {
                1 => words!("guessmaster-review-found-last-day"),
                count => words!("guessmaster-review-found", count, days = grouped(count)),
            },
            Self::RuledOut(before) => {
                let count = before.days();
                words!("guessmaster-review-ruled-out", count, days = grouped(count))
            }
            Self::Narrowed { before, after } => words!(
                "guessmaster-review-narrowed",
                share = percent(share_removed(before, after)),
                count = before.days(),
                days = grouped(before.days()),
                count_left = after.days(),
                days_left = grouped(after.days()),
            ),
            Self::Clue { clue, after } => {
                let count = after.days();
                words!(
                    "guessmaster-review-clue",
                    clue = clue.key(),
                    period = clue.period(after),
                    count,
                    days = grouped(count)
                )
            }
            Self::GaveUp(left) => {
                let count = left.days();
                words!(
                    "guessmaster-review-gave-up",
                    count,
                    days = grouped(count),
                    guesses = left.most_guesses()
                )
            }
        })
    }
}

impl Display for Lesson {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Wasted(guesses) => words!("guessmaster-lesson-wasted", guesses),
            Self::FarFromMiddle { date, share, before } => words!(
                "guessmaster-lesson-far-from-middle",
                date = spelt(date),
                share = percent(share),
                middle = spelt(before.middle()),
            ),
            Self::GamblePaid => words!("guessmaster-lesson-gamble-paid"),
            Self::KeepGoing(left) => words!("guessmaster-lesson-keep-going", guesses = left.most_guesses()),
            Self::NoGuesses => words!("guessmaster-lesson-no-guesses"),
            Self::KnewMore => words!("guessmaster-lesson-knew-more"),
            Self::BeatPar => words!("guessmaster-lesson-beat-par"),
            Self::WastedNothing => words!("guessmaster-lesson-wasted-nothing"),
        })
    }
}
