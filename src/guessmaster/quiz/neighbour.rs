//! Something to remember a date by, worked out from the other dates that Parlour has.

use std::fmt;

use chrono::Datelike;

use super::{Quiz, Round};
use crate::engine::Dealt;
use crate::guessmaster::{Entity, Kind, Level};
use crate::words::{grouped, words};

/// A neighbour within so many days is more striking than a shared day of the year.
const CLOSE: u64 = 31;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Neighbour {
    pub(crate) other: Entity,
    pub(super) relation: Relation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Relation {
    /// Below 0 if the name's date comes first.
    DaysAfter(i64),
    /// On the same day of the year.
    YearsAfter(i32),
}

impl Quiz {
    /// From the quiz's pack and the built-in one, but never a name of this quiz, which it could give away.
    pub(crate) fn neighbour(&self, round: &Round) -> Option<Neighbour> {
        let (born, level) = (round.entity.born(), self.level());
        let is_asked = |other: &Entity| self.rounds().iter().any(|asked| asked.entity.name() == other.name());
        let others = || {
            level
                .pack()
                .entities()
                .iter()
                .chain(Level::All.pack().entities())
                .filter(|other| !is_asked(other))
        };
        let gap = |other: &&Entity| (born - other.born()).num_days().unsigned_abs();
        let nearest = others().min_by_key(gap)?;
        let is_twin =
            |other: &&Entity| (other.born().month(), other.born().day()) == (born.month(), born.day());
        Some(match others().filter(is_twin).min_by_key(gap).filter(|_| gap(&nearest) > CLOSE) {
            Some(twin) => Neighbour {
                other: twin.clone(),
                relation: Relation::YearsAfter(born.year() - twin.born().year()),
            },
            None => Neighbour {
                other: nearest.clone(),
                relation: Relation::DaysAfter((born - nearest.born()).num_days()),
            },
        })
    }
}

impl fmt::Display for Neighbour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, kind, about) = (self.other.shown_name(), self.other.kind_key(), self.other.shown_about());
        let is_known = self.other.kind() == Some(Kind::Person) || about.is_empty();
        let other = if is_known { name } else { words!("quiz-named", name, about) };
        f.write_str(&match self.relation {
            Relation::DaysAfter(0) => words!("quiz-same-day", kind, other),
            Relation::DaysAfter(count @ 1..) => {
                words!("quiz-days-after", count, days = grouped(count), kind, other)
            }
            Relation::DaysAfter(count) => {
                words!("quiz-days-before", count = -count, days = grouped(-count), kind, other)
            }
            Relation::YearsAfter(years @ 0..) => words!("quiz-years-after", years, kind, other),
            Relation::YearsAfter(years) => words!("quiz-years-before", years = -years, kind, other),
        })
    }
}
