//! A hint in three rungs, so that the player takes no more help than is needed.

use std::convert::Infallible;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rung {
    /// Where to look.
    Look,
    /// What follows from what is there.
    Fact,
    Move,
}

/// Something that follows from what the player sees. It prints as a sentence.
pub(crate) trait Fact: Clone + Display + Send + 'static {
    /// Whether the move comes straight after the pointer.
    const ONLY_POINTS: bool = false;

    /// Where to look in order to find it, unless there is nothing to look at yet.
    fn pointer(&self) -> Option<String>;
}

impl Fact for Infallible {
    fn pointer(&self) -> Option<String> {
        match *self {}
    }
}
