//! What a review can say, and its wording.

use std::fmt;

use crate::battleship::Cell;
use crate::battleship::gunner::Habit;
use crate::battleship::gunner::cost::Fault;
use crate::words::{decimal, words};

/// How a shot compares with the coach's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    SameChoice,
    AsGood,
    /// The coach's cell was `best`, with this `chance` in a hundred.
    Worse {
        fault: Fault,
        best: Cell,
        chance: u8,
    },
}

/// On one volley.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Comment {
    /// It had this `chance` in a hundred.
    Judged {
        chance: u8,
        aim: Aim,
    },
    /// It is proved that no ship could be there, though the coach has no chance for a better cell.
    Hopeless,
    /// It could expect so many `hits`.
    Salvo {
        hits: f64,
        weakest: Option<(Cell, Fault)>,
    },
    TooCrowded,
}

/// What to take from a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::battleship) enum Lesson {
    NoShots,
    TooCrowded,
    /// The costliest fault, and how many shots had it.
    Wasted {
        fault: Fault,
        shots: usize,
    },
    /// The player aimed well and still lost.
    Outpaced,
    AimedWell,
    Predictable(Habit),
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::SameChoice => words!("battleship-review-same-choice"),
            Self::AsGood => words!("battleship-review-as-good"),
            Self::Worse { fault, best, chance } => {
                let best = best.to_string();
                match fault {
                    Fault::Hopeless => words!("battleship-review-hopeless", best, chance),
                    Fault::Strayed => words!("battleship-review-strayed", best, chance),
                    Fault::WrongWay => words!("battleship-review-wrong-way", best, chance),
                    Fault::Cramped => words!("battleship-review-cramped", best, chance),
                }
            }
        })
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Judged { chance, aim } => write!(f, "{} {aim}", words!("battleship-review-chance", chance)),
            Self::Salvo { hits, weakest } => {
                let aim = match weakest.map(|(cell, fault)| (cell.to_string(), fault)) {
                    None => words!("battleship-review-as-good"),
                    Some((cell, Fault::Hopeless)) => words!("battleship-review-salvo-hopeless", cell),
                    Some((cell, Fault::Strayed)) => words!("battleship-review-salvo-strayed", cell),
                    Some((cell, Fault::WrongWay)) => words!("battleship-review-salvo-wrong-way", cell),
                    Some((cell, Fault::Cramped)) => words!("battleship-review-salvo-cramped", cell),
                };
                write!(f, "{} {aim}", words!("battleship-review-salvo", hits = decimal(*hits, 1)))
            }
            Self::Hopeless => f.write_str(&words!("battleship-review-no-ship")),
            Self::TooCrowded => f.write_str(&words!("battleship-review-too-crowded")),
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoShots => words!("battleship-lesson-no-shots"),
            Self::TooCrowded => words!("battleship-lesson-too-crowded"),
            Self::Wasted { fault, shots } => match fault {
                Fault::Hopeless => words!("battleship-lesson-hopeless", shots),
                Fault::Strayed => words!("battleship-lesson-strayed", shots),
                Fault::WrongWay => words!("battleship-lesson-wrong-way", shots),
                Fault::Cramped => words!("battleship-lesson-cramped", shots),
            },
            Self::Outpaced => words!("battleship-lesson-outpaced"),
            Self::AimedWell => words!("battleship-lesson-aimed-well"),
            Self::Predictable(habit) => words!("battleship-habit-lesson", habit = habit.key()),
        })
    }
}
