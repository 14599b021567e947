//! Every screen in the pseudo-language, where the proofreader may find no English and nothing cut off.

mod audit;
mod battleship;
mod dominoes;
mod guessmaster;
mod mastermind;
mod network;
mod records;
mod shell;
mod tariffs;
mod troubles;

use egui::Key;

use crate::app::rig::Rig;
use crate::words::{Language, pseudo};

/// Controls are named in English, and [`crate::app::rig::Rig::look`] tries a screen at each size.
/// `PARLOUR_TEST_LANGUAGE` has a real translation walked instead.
fn walk(screens: impl FnOnce()) {
    let translation = std::env::var("PARLOUR_TEST_LANGUAGE").map(|tag| tag.parse().unwrap());
    pseudo::speaking(translation.unwrap_or(Language::PSEUDO), screens);
}

fn look_and_close(rig: &mut Rig) {
    rig.look();
    rig.press(Key::Escape);
}
