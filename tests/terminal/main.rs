//! `parlour-cli`, tested through the real binary.

#![expect(clippy::unwrap_used, reason = "a test's helpers may panic as the test itself would")]

mod appliances;
#[cfg(unix)]
mod at_a_keyboard;
mod audit;
mod battleship;
mod dominoes;
mod encodings;
mod every_game;
mod guessmaster;
mod library;
mod locale;
mod mastermind;
mod meters;
mod network;
mod puzzles;
mod reports;
mod solve;
mod support;
mod tariffs;
mod upgrade;
mod user_files;
mod workbooks;
