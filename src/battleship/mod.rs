//! Battleship: sink the other fleet first.

#[cfg(feature = "gui")]
pub(crate) mod view;
pub(crate) mod net;
