//! Battleship as text, for every way of playing it.

mod boards;
mod narration;
mod orders;

pub(crate) use boards::{boards, in_look, legend};
pub(crate) use narration::{
    Fired, Shooter, narrate_edit, narrate_shot, outcome, placing_situation, rules_told, turns_told,
};
#[cfg(feature = "gui")]
pub(crate) use narration::{narrate_salvos, span};
pub(crate) use orders::{Order, OrderError, orders};
