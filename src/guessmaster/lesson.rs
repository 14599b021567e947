//! The lesson of the classic game: one date in one month, by halving.

use super::{GuessMaster, Level, Move, Setup, Span};
use crate::engine::lesson::{Lesson, Prompt};
use crate::engine::{Deal, DealNumber, Game, History};
use crate::guessmaster::text::spelt;
use crate::words::{phrase, words};

pub(super) const LESSON: Lesson<GuessMaster> = Lesson { start, topics, prompt, objection };

fn topics() -> Vec<&'static str> {
    vec![
        phrase!("guessmaster-topic-day"),
        phrase!("guessmaster-topic-halve"),
        phrase!("guessmaster-topic-exact"),
    ]
}

fn start() -> Option<History<GuessMaster>> {
    let entity = Level::All.pack().find("Charles Darwin").ok()?;
    let setup = Setup::given(&Level::All, entity, DealNumber(0)).ok()?.within(Span::month_of(entity.born()));
    History::new(setup, Deal::chosen(DealNumber(0))).ok()
}

fn prompt(game: &GuessMaster) -> Prompt<GuessMaster> {
    let (middle, step) = (game.possible().middle(), (game.score() as usize + 1).min(3));
    let text = match step {
        _ if game.status().is_over() => words!("guessmaster-teach-done"),
        1 => words!("guessmaster-teach-first", date = spelt(middle)),
        2 => words!("guessmaster-teach-halve"),
        _ => words!("guessmaster-teach-finish"),
    };
    Prompt { step, text, pointed: (step < 3 && !game.status().is_over()).then_some(Move::Guess(middle)) }
}

fn objection(before: &GuessMaster, after: &GuessMaster) -> Option<String> {
    (!after.status().is_over() && after.possible() == before.possible())
        .then(|| words!("guessmaster-already-ruled-out"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_goes_through_every_step() {
        assert_eq!(LESSON.walk(|game| Move::Guess(game.possible().middle())), [1, 2, 3]);
    }
}
