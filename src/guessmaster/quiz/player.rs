//! A player who has given no name is stored as "Player 2", and shown in the language that is being spoken.

use super::PLAYERS;
use crate::words::{Language, words};

/// What is stored for the player of this `number`, from 1.
pub(crate) fn unnamed(number: usize) -> String {
    Language::ENGLISH.during(|| numbered(number))
}

pub(crate) fn shown(stored: &str) -> String {
    numbers().find(|&number| unnamed(number) == stored).map_or_else(|| stored.to_owned(), numbered)
}

pub(super) fn stored(shown: &str) -> String {
    numbers().find(|&number| numbered(number) == shown).map_or_else(|| shown.to_owned(), unnamed)
}

fn numbered(number: usize) -> String {
    words!("quiz-player", number)
}

fn numbers() -> impl Iterator<Item = usize> {
    1..=*PLAYERS.end()
}
