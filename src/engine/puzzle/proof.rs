//! Reasoning as the player is given it: steps in words, each part with what the board shows beside it.

use std::fmt;

use super::Riddle;
use crate::engine::Fact;
use crate::words::words;

#[derive(Clone, Debug)]
pub(crate) struct Part<P> {
    /// A few sentences, with a line break before each new point.
    pub(crate) text: String,
    pub(crate) picture: P,
}

#[derive(Clone, Debug)]
pub(crate) struct Step<P> {
    /// The name of the idea.
    pub(crate) name: String,
    pub(crate) parts: Vec<Part<P>>,
}

impl<P> Step<P> {
    /// As a line of the terminal's explanation.
    pub(crate) fn numbered(&self, number: usize) -> String {
        words!("puzzle-step-line", number, step = self.to_string())
    }
}

impl<P> fmt::Display for Step<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("puzzle-step-name", name = self.name))?;
        self.parts.iter().try_for_each(|part| write!(f, " {part}"))
    }
}

/// The next move, and the steps that prove it.
#[derive(Clone)]
pub(crate) struct Advice<R: Riddle> {
    pub(crate) mv: R::Move,
    /// The move as it is typed, where the steps do not say that.
    pub(crate) order: Option<String>,
    /// Where to look, unless there is nothing to work out.
    pub(crate) pointer: Option<Part<R::Picture>>,
    pub(crate) steps: Vec<Step<R::Picture>>,
}

impl<R: Riddle> fmt::Display for Advice<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = self.order.iter().cloned().chain(self.steps.iter().map(Step::to_string));
        f.write_str(&Vec::from_iter(sentences).join(" "))
    }
}

/// On one line.
impl<P> fmt::Display for Part<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text.replace('\n', " "))
    }
}

/// In a puzzle the fact is the move, so only where to look comes before it.
impl<P: Clone + Send + 'static> Fact for Part<P> {
    const ONLY_POINTS: bool = true;

    fn pointer(&self) -> Option<String> {
        Some(self.text.clone())
    }
}
