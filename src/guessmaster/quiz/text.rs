//! The quiz in words.

use std::fmt;

use chrono::Datelike;

use super::round::Try;
use super::{GUESSES, Move, Quiz, Round, Verdict, player};
use crate::engine::{Game, TextGame};
use crate::guessmaster::text::{question, solution};
use crate::guessmaster::{Answer, When};
use crate::words::{grouped, series, words};

impl Try {
    /// The classic game's three answers, and two more for a year or a month that is right.
    pub(crate) fn answer(self) -> String {
        match (self.verdict, self.when) {
            (Verdict::Earlier, _) => Answer::Earlier.to_string(),
            (Verdict::Later, _) => Answer::Later.to_string(),
            (Verdict::Exact, _) => Answer::Bingo.to_string(),
            (Verdict::Within, When::Year(_)) => words!("quiz-right-year"),
            (Verdict::Within, _) => words!("quiz-right-month"),
        }
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("quiz-tried", guess = self.when.to_string(), answer = self.answer()))
    }
}

impl Round {
    /// How near the closest guess came, in a sentence, once the name is done.
    pub(crate) fn closeness(&self) -> String {
        let Some((when, days_out)) = self.closest() else { return words!("quiz-no-guess") };
        let (guess, is_right) =
            (when.to_string(), when.span().is_some_and(|span| span.contains(self.entity.born())));
        match when {
            When::Day(_) if is_right => words!("quiz-the-very-day"),
            When::Year(_) if is_right => words!("quiz-had-the-year"),
            _ if is_right => words!("quiz-had-the-month"),
            When::Year(year) => {
                words!("quiz-years-out", guess, years = year.abs_diff(self.entity.born().year()))
            }
            _ if days_out >= 730 => words!("quiz-years-out", guess, years = (days_out + 182) / 365),
            When::Month(..) => words!("quiz-months-out", guess, months = (days_out + 15) / 30),
            When::Day(_) => words!("quiz-days-out", guess, count = days_out, days = grouped(days_out)),
        }
    }

    /// The points, the date and how near it was, once the name is done.
    pub(crate) fn outcome(&self) -> String {
        words!(
            "quiz-points",
            points = self.points(),
            solution = solution(&self.entity),
            closeness = self.closeness()
        )
    }

    /// How many guesses are left, in a sentence.
    pub(crate) fn guesses_left(&self) -> String {
        words!("quiz-guesses-left", guesses = GUESSES - self.tries().len())
    }
}

impl Quiz {
    /// "Quiz score: 175 of 500", or for several players "Ann 310, Bob 285".
    pub(crate) fn standing(&self) -> String {
        if self.players().is_empty() {
            return words!("quiz-score", points = self.score(), most = self.most_points());
        }
        series((0..).zip(self.players()).map(|(seat, name)| {
            words!("quiz-score-of", name = player::shown(name), points = self.points_of(seat))
        }))
    }
}

impl TextGame for Quiz {
    fn situation(&self) -> String {
        match self.current().filter(|_| !self.status().is_over()) {
            Some(round) => format!("{} {}", question(&round.entity), round.guesses_left()),
            None => self.standing(),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let Some(round) = after.rounds().get(self.done().len()) else { return String::new() };
        let mut lines = Vec::new();
        lines.extend(round.tries().last().filter(|_| matches!(mv, Move::Guess(_))).map(|last| last.answer()));
        if round.is_done() {
            lines.push(round.outcome());
            lines.extend(after.neighbour(round).map(|neighbour| neighbour.to_string()));
        }
        lines.join("\n")
    }

    fn spoiler_free(&self) -> String {
        let line = |round: &Round| {
            let full = (round.points() as usize + 10) / 20;
            format!("{}{} {}", "🟩".repeat(full), "⬛".repeat(5 - full), round.points())
        };
        std::iter::once(self.standing()).chain(self.rounds().iter().map(line)).collect::<Vec<_>>().join("\n")
    }
}
