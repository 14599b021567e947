//! GuessMaster in the window: the classic game and the quiz, which share their card, timeline and field.

mod against_halving;
mod card;
mod classic;
mod entry;
mod layout;
mod lettering;
mod packs;
mod picture;
mod quiz;
mod ruler;
mod scale;
mod side;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use classic::GuessMasterView;
pub(crate) use quiz::QuizView;

use crate::words::{grouped, words};

/// "1 birthday" or "1,200 birthdays".
fn birthdays(count: usize) -> String {
    words!("guessmaster-birthdays", count, number = grouped(count))
}
