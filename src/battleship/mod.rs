//! Battleship: sink the other fleet first.
//!
//! A defender holds a [`Board`], which answers shots. A shooter holds [`Intel`], the record of those
//! answers, and that is all that the [`gunner`] ever sees.

mod board;
mod cell;
pub(crate) mod duel;
mod fleet;
mod front;
pub mod gunner;
mod intel;
pub(crate) mod net;
#[cfg(feature = "gui")]
mod notes;
mod placing;
mod puzzle;
mod rules;
pub(crate) mod sea;
mod ship;
pub(crate) mod solo;
pub(crate) mod text;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub use board::{Answer, Board};
pub use cell::{Cell, Cells, ParseCellError};
pub use fleet::{Fleet, FleetError};
pub use intel::{Intel, Report, Sinkings};
pub use placing::{Edit, Placing};
pub use rules::{FleetRules, RulesError, Spacing};
pub use ship::{Direction, Ship, ShipError};
pub use solo::{Battleship, Hint, Level, Move, MoveError, ParseLevelError, Setup, review};

/// For the fuzzer: the gunner's memory that loads must be written and load again.
#[cfg(fuzzing)]
pub(crate) fn fuzz_stored(text: &str) {
    if let Ok(memory) = solo::memory::Memory::parse(text) {
        use crate::engine::{Deal, DealNumber, Origin};
        assert!(solo::memory::Memory::parse(&memory.to_text()).is_ok());
        let deal = Deal { number: DealNumber(1), origin: Origin::Random };
        assert!(memory.deal(&gunner::Gunner::Hard.into(), deal).is_ok());
    }
}
