//! The quiz in a terminal.

use std::marker::PhantomData;

use anstyle::Style;

use super::{Move, Quizzing, Round};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::{DateOrder, Dealt};
use crate::guessmaster::console::Dates;
use crate::guessmaster::date_entry::read_within;
use crate::guessmaster::text::question;
use crate::words::{phrase, words};

pub(crate) struct QuizConsole<G> {
    dates: Dates,
    mode: PhantomData<G>,
}

impl<G> Default for QuizConsole<G> {
    fn default() -> Self {
        Self { dates: Dates::default(), mode: PhantomData }
    }
}

impl<G: Quizzing> Console for QuizConsole<G> {
    type Game = G;

    fn rules() -> &'static str {
        phrase!("quiz-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            (phrase!("quiz-typed-date"), phrase!("quiz-command-guess")),
            ("reveal", phrase!("quiz-command-reveal")),
            ("monthfirst, dayfirst", phrase!("guessmaster-command-order")),
        ]
    }

    fn read(&mut self, line: &str, game: &G) -> Result<Intent<Move>, String> {
        if line.eq_ignore_ascii_case("reveal") {
            return Ok(Intent::Play(Move::Reveal));
        }
        let possible = game.quiz().current().map_or(game.quiz().level().range(), Round::possible);
        let read = |text: &str, order| read_within(text, order, possible);
        match self.dates.command(line) {
            Some(done) => Ok(Intent::Say(done)),
            None => self.dates.read(line, read).map(Move::Guess).map(Intent::Play),
        }
    }

    fn show(&self, game: &G, look: Look) -> String {
        let (quiz, index) = (game.quiz(), game.quiz().done().len());
        let Some(round) = quiz.current().filter(|_| !game.status().is_over()) else { return String::new() };
        let bold = if look == Look::Rich { Style::new().bold() } else { Style::new() };
        let ((place, count), question) =
            (quiz.place(index), format!("{bold}{}{bold:#}", question(&round.entity)));
        let mut lines = Vec::from_iter(quiz.player_at(index).map(|name| words!("quiz-turn", name)));
        lines.push(words!("guessmaster-console-question", place, count, question));
        lines.extend(round.tries().iter().map(|tried| format!("  {tried}")));
        let (possible, left) = (round.possible().to_string(), round.guesses_left());
        lines.push(words!("quiz-console-possible", possible, left, order = self.dates.order.key()));
        lines.join("\n")
    }

    fn played(&mut self, before: &G, mv: &Move, after: &G, look: Look) -> String {
        let answer = self.dates.echoed(before.narrate(mv, after));
        let is_next = after.quiz().done().len() > before.quiz().done().len();
        if is_next { format!("{answer}\n{}", self.show(after, look)) } else { answer }
    }

    fn prefer(&mut self, order: DateOrder) {
        self.dates.order = order;
    }
}
