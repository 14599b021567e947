//! `parlour-cli`, tested through the real binary.

#![expect(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself would")]

mod audit;
mod battleship;
mod dominoes;
mod encodings;
mod every_game;
mod guessmaster;
mod locale;
mod mastermind;
mod network;
mod solve;
mod support;
