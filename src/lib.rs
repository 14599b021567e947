//! Mastermind, solitaire Dominoes, Battleship, GuessMaster and a home energy audit.
//!
//! Each activity's module holds its rules and its coach as plain values that know nothing of
//! windows, sockets or files. [`engine`] holds what the games share: undo, deals and saves.

pub mod audit;
pub mod battleship;
pub mod dominoes;
pub mod engine;
pub mod guessmaster;
pub mod mastermind;

#[cfg(feature = "gui")]
mod app;
mod cli;
mod command_line;
mod crash;
#[cfg(fuzzing)]
pub mod fuzzing;
mod link;
mod modes;
#[cfg(feature = "gui")]
mod ui;
mod words;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub use app::Headless;
#[cfg(feature = "gui")]
pub use app::run_window;
pub use cli::run_terminal;
