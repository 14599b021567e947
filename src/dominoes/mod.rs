//! Solitaire Dominoes: lay the whole bag.
//!
//! ```
//! use parlour::dominoes::{Dominoes, Level, Move, coach};
//! use parlour::engine::{Cancel, DealNumber, Dealt, Game};
//!
//! let game = Dominoes::start(&Dominoes::deal(&Level::Standard, DealNumber(42)))?.play(&Move::Fill)?;
//! if let Some(mv) = coach::suggest(&game.sight(), &Cancel::new()).and_then(|hint| hint.next_move()) {
//!     assert_eq!(game.play(&mv)?.table().len(), 1);
//! }
//! # Ok::<(), parlour::dominoes::Illegal>(())
//! ```

pub mod coach;
pub(crate) mod console;
mod hand;
mod illegal;
#[cfg(feature = "gui")]
mod lesson;
mod level;
pub(crate) mod mode;
mod position;
pub(crate) mod puzzle;
mod rules;
mod set;
mod sight;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod tile;
#[cfg(feature = "gui")]
pub(crate) mod view;

pub use hand::{Hand, Slot};
pub use illegal::Illegal;
pub use level::{Level, Matching, ParseLevelError};
pub use puzzle::puzzle;
pub use rules::{Dominoes, Move, Setup};
pub use set::TileSet;
pub use sight::Sight;
pub use solver::{Verdict, last_winnable};
pub use tile::{ParseTileError, Tile};
