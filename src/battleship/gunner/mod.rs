//! The computer's aim. It sees only [`Intel`]: the answers to its own shots.

mod chase;
pub(super) mod cost;
mod crowd;
mod endgame;
mod habit;
mod habits;
mod hard;
mod hunt;
mod layouts;
mod odds;
mod proof;
pub(super) mod salvo;
mod survey;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use habit::Habit;
pub use habits::Habits;
pub use hard::{Advice, Reason};
pub use odds::Odds;
pub use salvo::Salvo;

use super::{Cell, Cells, Intel, Report};
use crate::engine::Dice;
use crate::words::phrase;

/// How well the computer shoots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Gunner {
    /// Shoots at any cell not yet tried.
    Easy,
    /// Hunts on a checkerboard and chases each hit.
    #[default]
    Medium,
    /// Weighs whole fleets that fit the answers.
    Hard,
    /// Between easy and medium: it tries beside its hits, follows no line, and soon forgets.
    Casual,
}

impl Gunner {
    /// Every gunner, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Casual, Self::Medium, Self::Hard];
    /// How many fleets the hard gunner draws for a shot.
    const SAMPLES: usize = 1_500;

    /// The next cell to shoot at: one not yet tried, even if the answers fit no fleet. `None` once
    /// every cell is tried.
    pub fn aim(self, intel: &Intel, dice: &mut Dice) -> Option<Cell> {
        self.aim_knowing(&Habits::default(), intel, dice)
    }

    /// As [`aim`](Self::aim), against a player with these habits. Only the hard gunner heeds them.
    pub fn aim_knowing(self, habits: &Habits, intel: &Intel, dice: &mut Dice) -> Option<Cell> {
        match self {
            Self::Easy => any_of(intel.untried(), dice),
            Self::Casual => chase::poke(intel, dice),
            Self::Medium => chase::aim(intel, dice),
            Self::Hard => match Advice::drawn(intel, habits, Self::SAMPLES, dice) {
                Some(advice) => Some(advice.cell()),
                None => chase::aim(intel, dice),
            },
        }
    }

    /// `size` cells to shoot at together, or all that are left.
    pub fn volley(self, habits: &Habits, intel: &Intel, size: usize, dice: &mut Dice) -> Cells {
        if self == Self::Hard && size > 1 {
            let planned =
                Salvo::planned(intel, size, |intel| Advice::drawn(intel, habits, Self::SAMPLES, dice));
            return planned.map_or_else(|| Self::Medium.volley(habits, intel, size, dice), |it| it.cells());
        }
        let mut supposed = intel.clone();
        let aim = |_| {
            self.aim_knowing(habits, &supposed, dice).inspect(|cell| supposed.record(*cell, Report::Miss))
        };
        (0..size).filter_map(aim).collect()
    }
}

fn any_of(cells: Cells, dice: &mut Dice) -> Option<Cell> {
    cells.iter().nth(dice.below(cells.len()))
}

impl fmt::Display for Gunner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// Text that names no gunner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", phrase!("battleship-unknown-gunner"))]
#[non_exhaustive]
pub struct ParseGunnerError;

impl FromStr for Gunner {
    type Err = ParseGunnerError;

    fn from_str(text: &str) -> Result<Self, ParseGunnerError> {
        let named = |gunner: &Self| gunner.to_string().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or(ParseGunnerError)
    }
}
