//! Mastermind: find a hidden row of coloured stones.

#[cfg(feature = "gui")]
pub(crate) mod view;
