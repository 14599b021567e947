//! The reverse game in a terminal.

use super::{Breaking, Step, Turn};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::session::Common;
use crate::engine::{Game, History, TextGame};
use crate::mastermind::Reply;
use crate::mastermind::console::{board_line, row_line, stones};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct ReverseConsole;

impl Console for ReverseConsole {
    type Game = Breaking;

    fn rules() -> &'static str {
        phrase!("reverse-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            ("1 2", phrase!("reverse-command-answer")),
            ("correct N 1 2", phrase!("reverse-command-correct")),
        ]
    }

    fn read(&mut self, line: &str, _: &Breaking) -> Result<Intent<Step>, String> {
        let reply = |text: &str| text.parse::<Reply>().map_err(|error| error.to_string());
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if !word.eq_ignore_ascii_case("correct") {
            return reply(line)
                .map(|Reply { exact, misplaced }| Intent::Play(Step::Answer(exact, misplaced)));
        }
        let (number, answer) = rest.trim().split_once(char::is_whitespace).unwrap_or_default();
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let index = index.ok_or_else(|| words!("reverse-how-to-correct"))?;
        reply(answer).map(|Reply { exact, misplaced }| Intent::Play(Step::Correct(index, exact, misplaced)))
    }

    fn show(&self, game: &Breaking, look: Look) -> String {
        let rows = (1..).zip(game.reverse().clues().rows()).map(|(number, row)| row_line(number, row, look));
        rows.chain((!game.status().is_over()).then(|| game.situation())).collect::<Vec<_>>().join("\n")
    }

    fn played(&mut self, _: &Breaking, _: &Step, after: &Breaking, look: Look) -> String {
        self.jumped(after, look)
    }

    /// Only what the game is waiting for, so that a script reads one line for each that it writes.
    fn jumped(&mut self, game: &Breaking, look: Look) -> String {
        match game.reverse().turn() {
            _ if game.status().is_over() => String::new(),
            Turn::Asking(guess) => {
                words!("reverse-guess", number = game.score() + 1, guess = stones(*guess, look))
            }
            Turn::Conflict(_) => words!("reverse-type-correct", conflict = game.situation()),
            Turn::Thinking | Turn::Solved(_) => String::new(),
        }
    }

    fn greeting(history: &History<Breaking>, look: Look) -> String {
        words!("reverse-greeting", board = board_line(*history.setup(), look))
    }

    fn heading(_: &History<Breaking>) -> String {
        String::new()
    }

    fn in_place_of(&self, command: Common, game: &Breaking, look: Look) -> Option<String> {
        match command {
            Common::Hint => Some(words!("reverse-hint")),
            Common::Review if game.status().is_over() => {
                Some(format!("{}\n{}", self.show(game, look), game.situation()))
            }
            Common::Review => Some(self.show(game, look)),
            _ => None,
        }
    }
}
