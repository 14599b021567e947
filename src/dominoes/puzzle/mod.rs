//! Puzzles: endgames with the bag in view, in which several tiles fit and one wins.

mod compose;
mod console;
mod endgame;
mod idea;
pub(crate) mod mode;
mod refutation;
mod riddle;
mod telling;
#[cfg(test)]
mod tests;
mod text;

pub use compose::puzzle;
#[cfg(feature = "gui")]
pub(crate) use {compose::Recipe, riddle::LineRiddle, telling::Fork, telling::why_it_loses};
