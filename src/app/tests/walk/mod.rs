//! Every screen in the pseudo-language, where the proofreader may find no English and nothing cut off.

mod audit;
mod battleship;
mod dominoes;
mod guessmaster;
mod mastermind;
mod shell;

use crate::words::{Language, pseudo};

/// Controls are named in English, and [`crate::app::rig::Rig::look`] tries a screen at each size.
/// `PARLOUR_TEST_LANGUAGE` has a real translation walked instead.
fn walk(screens: impl FnOnce()) {
    let translation = std::env::var("PARLOUR_TEST_LANGUAGE").map(|tag| tag.parse().unwrap());
    pseudo::speaking(translation.unwrap_or(Language::PSEUDO), screens);
}
