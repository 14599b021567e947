//! Mastermind in the window: the player guesses, the computer or a friend does, or there is a puzzle.

mod answer_pad;
mod breaker;
mod cursor;
mod custom;
mod draft;
mod evidence;
mod friend;
mod funnel;
mod guessing;
mod layout;
mod notepad;
mod notes_board;
mod open_row;
mod own_code;
mod palette;
mod pieces;
mod rows;
mod side;
mod solving;
#[cfg(test)]
mod tests;

pub(crate) use breaker::Breaker;
pub(crate) use friend::ForAFriend;
pub(crate) use guessing::Guessing;
pub(crate) use solving::Solving;

use crate::ui::Help;
use crate::words::phrase;

fn help() -> Help {
    Help {
        tagline: phrase!("mastermind-tagline"),
        aim: phrase!("mastermind-aim"),
        rules: vec![
            phrase!("mastermind-help-guess"),
            phrase!("mastermind-help-pegs"),
            phrase!("mastermind-help-mouse"),
            phrase!("mastermind-help-letters"),
            phrase!("mastermind-help-reverse"),
        ],
        keys: vec![
            (phrase!("mastermind-keys-colours"), phrase!("mastermind-key-place-that-colour")),
            (phrase!("mastermind-keys-left-right"), phrase!("mastermind-key-choose-a-hole")),
            (phrase!("mastermind-keys-up-down"), phrase!("mastermind-key-choose-a-colour")),
            (phrase!("mastermind-keys-space"), phrase!("mastermind-key-place-the-chosen-colour")),
            (phrase!("mastermind-keys-backspace"), phrase!("mastermind-key-empty-a-hole")),
            (phrase!("mastermind-keys-enter"), phrase!("mastermind-key-check-the-row-or")),
            (phrase!("mastermind-keys-two-digits"), phrase!("mastermind-key-answer-the-computer-exact")),
        ],
    }
}
