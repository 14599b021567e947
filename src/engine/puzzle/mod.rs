//! Puzzles: positions with one answer, a grade and a proof. Any [`Riddle`] is a mode as a [`Puzzle`].

mod level;
mod mode;
mod proof;
mod rating;
mod serving;

pub use level::Grade;
pub(crate) use level::{Level, Source, Tag};
pub(crate) use mode::Puzzle;
pub(crate) use proof::{Advice, Part, Step};
pub(crate) use rating::{FirstTry, Rating, Try};

use super::{Cancel, DealNumber, History, Mode, Status, TextGame};
use crate::words::words;

/// The name of every activity's puzzles as a mode.
pub(crate) const MODE: &str = "puzzle";

/// The rules of a kind of puzzle. A position hides nothing, so all advice rests on what the player sees.
/// Its score is the number of tries: the wrong moves, and one more once it is solved.
pub(crate) trait Riddle: TextGame {
    /// What the board shows beside a part of a proof.
    type Picture: Clone + Send + 'static;
    /// The game whose turning points become puzzles.
    type Played: Mode;

    /// Puzzle `number` of `grade`. It never changes from one release to the next.
    fn compose(grade: Grade, number: DealNumber) -> Self::Setup;

    /// A puzzle about where this game went wrong, if it makes one.
    fn from_mistake(history: &History<Self::Played>) -> Option<(Self::Setup, Grade)>;

    /// What to say when no game makes one.
    fn no_mistakes() -> String;

    /// What the player did in the game that this puzzle was made from.
    fn background(&self) -> Option<String>;

    /// `None` if cancelled, or once the puzzle is over.
    fn advice(&self, cancel: &Cancel) -> Option<Advice<Self>>;

    /// Why the puzzle, as it was set, has its answer and no other.
    fn explanation(&self) -> Vec<Step<Self::Picture>>;
}

/// How a finished puzzle went, with nothing of its answer.
pub(crate) fn result_of(riddle: &impl Riddle) -> String {
    match riddle.status() {
        Status::Won => words!("puzzle-shared-solved", tries = riddle.score()),
        Status::Playing | Status::Lost => words!("puzzle-shared-unsolved"),
    }
}
