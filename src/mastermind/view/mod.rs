//! Mastermind in the window: the player guesses, or the computer does.

mod answer_pad;
mod breaker;
mod cursor;
mod custom;
mod draft;
mod guessing;
mod layout;
mod palette;
mod pieces;
mod rows;
mod side;
#[cfg(test)]
mod tests;

pub(crate) use breaker::Breaker;
pub(crate) use guessing::Guessing;

use crate::ui::Help;

const HELP: Help = Help {
    tagline: "Crack a hidden code of coloured stones",
    rules: &[
        "The computer hides a row of stones. Fill the bright row with your guess and press Check.",
        "A solid red hint means a stone of the right colour in the right place. A white ring means the right colour \
         in the wrong place. Hints are sorted, so they don't say which stone they mean.",
        "Turn the wheel to choose a colour and click a hole, or drag from the tray. Right-click empties a hole, and \
         a click on an old row copies it.",
        "Under \"It guesses\", you think of the code and give the hints.",
    ],
    keys: &[
        ("R, G, B… or 1, 2, 3…", "Place that colour"),
        ("Left, Right", "Choose a hole"),
        ("Up, Down", "Choose a colour"),
        ("Space", "Place the chosen colour"),
        ("Backspace", "Empty a hole"),
        ("Enter", "Check the row"),
        ("Two digits", "Answer the computer: exact, then misplaced"),
    ],
};
