//! The lesson: no pegs, a red peg, white pegs, and then a code that the player can work out.

use super::{Board, Code, Mastermind, Move, Repeats, Setup};
use crate::engine::lesson::{Lesson, Prompt};
use crate::engine::{Deal, DealNumber, History};
use crate::words::{phrase, words};

const SECRET: &str = "RGBB";
const GIVEN: [&str; 3] = ["YYWW", "RYYY", "GRBB"];

pub(super) const LESSON: Lesson<Mastermind> = Lesson { start, topics, prompt, objection };

fn topics() -> Vec<&'static str> {
    vec![
        phrase!("mastermind-topic-guess"),
        phrase!("mastermind-topic-none"),
        phrase!("mastermind-topic-red"),
        phrase!("mastermind-topic-white"),
    ]
}

fn start() -> Option<History<Mastermind>> {
    let setup = Setup { board: Board::preset(4, 6, 6, Repeats::Allowed), secret: SECRET.parse().ok()? };
    History::new(setup, Deal::chosen(DealNumber(0))).ok()
}

fn given(game: &Mastermind) -> Option<Code> {
    GIVEN.get(game.rows().len())?.parse().ok()
}

fn prompt(game: &Mastermind) -> Prompt<Mastermind> {
    let (step, guess) = (game.rows().len() + 1, given(game).map(String::from).unwrap_or_default());
    let text = match step {
        1 => words!("mastermind-teach-first-row", guess),
        2 => words!("mastermind-teach-no-pegs", guess),
        3 => words!("mastermind-teach-red-peg", guess),
        4 => words!("mastermind-teach-white-pegs"),
        _ => words!("mastermind-teach-done"),
    };
    Prompt { step, text, pointed: given(game).map(Move::Guess) }
}

fn objection(before: &Mastermind, after: &Mastermind) -> Option<String> {
    let played = after.rows().last()?.guess;
    match given(before) {
        Some(wanted) => {
            (played != wanted).then(|| words!("mastermind-teach-copy-it", colours = wanted.spoken()))
        }
        None => before.clues().contradiction(played).map(|_| words!("mastermind-teach-swap")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_given_rows_leave_one_code() {
        let only_code = |game: &Mastermind| {
            assert_eq!(game.clues().codes().len(), 1);
            Move::Guess(game.clues().codes()[0])
        };
        assert_eq!(LESSON.walk(only_code), [1, 2, 3, 4]);
    }
}
