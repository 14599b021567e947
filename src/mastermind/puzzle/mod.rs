//! Puzzles: a few answered rows that fit one code, and a solver that reasons its way there as a person would.
//!
//! The solver decides which rows a number deals, so no rule here may be added, dropped or reordered.

mod breach;
mod compose;
mod conclusion;
mod console;
mod counting;
mod finding;
mod grid;
pub(crate) mod mode;
mod naming;
mod one_row;
mod pairing;
mod picture;
mod reading;
mod riddle;
mod set;
mod solver;
mod suppose;
mod telling;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod two_rows;
mod wording;

pub use compose::puzzle;
#[cfg(feature = "gui")]
pub(crate) use {
    grid::Grid,
    picture::{MarkedRow, Picture},
    riddle::{CodeRiddle, Move},
    set::Holes,
};
