//! Battleship: sink the other fleet first.
//!
//! A defender holds a [`Board`], which answers shots. A shooter holds [`Intel`], the record of those
//! answers, and that is all that the [`gunner`] ever sees.

mod aims;
mod battle;
mod board;
mod cell;
pub(crate) mod duel;
mod favourites;
mod fleet;
pub mod gunner;
mod intel;
pub(crate) mod net;
#[cfg(feature = "gui")]
mod notes;
mod placing;
mod puzzle;
mod review;
mod rules;
pub(crate) mod sea;
mod ship;
pub(crate) mod solo;
mod terms;
pub(crate) mod text;
mod turns;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub(crate) use aims::Aims;
pub use board::{Answer, Board};
pub use cell::{Cell, Cells, ParseCellError};
pub(crate) use favourites::Favourites;
pub use fleet::{Fleet, FleetError};
pub use intel::{Intel, Report, Sinkings};
pub use placing::{Edit, Placing};
pub use rules::{FleetRules, RulesError, Spacing};
pub use ship::{Direction, Ship, ShipError};
pub use solo::{Battleship, Hint, Level, Move, MoveError, ParseLevelError, Setup, review};
pub(crate) use terms::Terms;
pub use turns::{Player, Turns};

/// For the fuzzer: the gunner's memory that loads must be written and load again.
#[cfg(fuzzing)]
pub(crate) fn fuzz_stored(text: &str) {
    let _ = Favourites::parse(text).map(|kept| kept.fitting(&FleetRules::CLASSIC));
    let _ = duel::Rivals::parse(text).map(|rivals| rivals.records());
    if let Ok(memory) = solo::memory::Memory::parse(text) {
        use crate::engine::{Deal, DealNumber, Origin};
        assert!(solo::memory::Memory::parse(&memory.to_text()).is_ok());
        let deal = Deal { number: DealNumber(1), origin: Origin::Random };
        assert!(memory.deal(&gunner::Gunner::Hard.into(), deal).is_ok());
    }
}
