//! Mastermind in the window: the player guesses, the computer or a friend does, or there is a puzzle.

mod answer_pad;
mod breaker;
mod cursor;
mod custom;
mod draft;
mod evidence;
mod friend;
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
            phrase!("mastermind-help-reverse"),
        ],
        keys: vec![
            ("R, G, B… or 1, 2, 3…", phrase!("mastermind-key-place-that-colour")),
            ("Left, Right", phrase!("mastermind-key-choose-a-hole")),
            ("Up, Down", phrase!("mastermind-key-choose-a-colour")),
            ("Space", phrase!("mastermind-key-place-the-chosen-colour")),
            ("Backspace", phrase!("mastermind-key-empty-a-hole")),
            ("Enter", phrase!("mastermind-key-check-the-row-or")),
            ("Two digits", phrase!("mastermind-key-answer-the-computer-exact")),
        ],
    }
}
