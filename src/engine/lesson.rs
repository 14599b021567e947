//! A game's lesson: a short deal of its own, played under instruction.

use super::{Game, History};

/// What to say depends only on the position, so a lesson cannot fall out of step with its board.
pub(crate) struct Lesson<G: Game> {
    pub(crate) start: fn() -> Option<History<G>>,
    /// What each step teaches, in a line.
    pub(crate) topics: fn() -> Vec<&'static str>,
    /// Once the game is over, this is the closing word.
    pub(crate) prompt: fn(&G) -> Prompt<G>,
    /// Why a legal move, which leads from the first position to the second, does not belong in the lesson.
    pub(crate) objection: fn(&G, &G) -> Option<String>,
}

pub(crate) struct Prompt<G: Game> {
    /// From 1.
    pub(crate) step: usize,
    pub(crate) text: String,
    /// The move that the board points at, unless the player is to find one.
    pub(crate) pointed: Option<G::Move>,
}

#[cfg(test)]
impl<G: Game> Lesson<G> {
    /// Plays what is pointed at, or else `unaided`, to the end. Returns the steps met.
    pub(crate) fn walk(&self, unaided: impl Fn(&G) -> G::Move) -> Vec<usize> {
        let mut game = (self.start)().unwrap().game().clone();
        let mut steps = Vec::new();
        while !game.status().is_over() {
            let prompt = (self.prompt)(&game);
            let next = game.play(&prompt.pointed.unwrap_or_else(|| unaided(&game))).ok().unwrap();
            assert_eq!((self.objection)(&game, &next), None, "{}", prompt.text);
            steps.push(prompt.step);
            game = next;
        }
        assert_eq!(game.status(), super::Status::Won);
        steps.dedup();
        assert_eq!(steps.len(), (self.topics)().len());
        steps
    }
}
