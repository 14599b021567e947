//! GuessMaster in words.

use std::fmt::{self, Display};

use chrono::Datelike;

use super::{Answer, Clue, Entity, GuessMaster, Move, Span, Turn};
use crate::engine::{Game, Status, TextGame};
pub(crate) use crate::words::date::long as spelt;
use crate::words::{date, decimal, number, words};

/// How much of `before` is gone in `after`, from 0 to 1.
pub(crate) fn share_removed(before: Span, after: Span) -> f64 {
    1.0 - f64::from(after.days()) / f64::from(before.days())
}

/// A share that is never rounded to nothing or to all.
pub(crate) fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => words!("guessmaster-share-tiny"),
        percent if percent > 99.0 && percent < 100.0 => words!("guessmaster-share-nearly-all"),
        percent => number::percent(decimal(percent, 0)),
    }
}

impl Clue {
    /// What a message selects on.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Decade => "decade",
            Self::Year => "year",
            Self::Month => "month",
        }
    }

    /// "1960", "1968" or "March 1968", if it left `left`.
    pub(super) fn period(self, left: Span) -> String {
        let first = left.first();
        match self {
            Self::Decade => (first.year() / 10 * 10).to_string(),
            Self::Year => first.year().to_string(),
            Self::Month => date::month_and_year(first),
        }
    }

    /// "It is in the 1960s."
    pub(super) fn told(self, left: Span) -> String {
        words!("guessmaster-hint-clue", clue = self.key(), period = self.period(left))
    }
}

/// "3 under par", "level with par" or "2 over par".
pub(crate) fn against_par(difference: i64) -> String {
    match difference {
        ..0 => words!("guessmaster-under-par", guesses = -difference),
        0 => words!("guessmaster-level-with-par"),
        1.. => words!("guessmaster-over-par", guesses = difference),
    }
}

/// What the range still allows, in a sentence.
pub(crate) fn what_is_left(possible: Span) -> String {
    let first = spelt(possible.first());
    match possible.days() {
        1 => words!("guessmaster-only-day-left", date = first),
        _ => words!("guessmaster-days-left-between", first, last = spelt(possible.last())),
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Guess { date, answer, .. } => match answer {
                Answer::Earlier => words!("guessmaster-turn-too-late", date = spelt(date)),
                Answer::Later => words!("guessmaster-turn-too-early", date = spelt(date)),
                Answer::Bingo => words!("guessmaster-turn-right", date = spelt(date)),
            },
            Self::Clue { clue, after } => {
                words!("guessmaster-turn-clue", clue = clue.key(), period = clue.period(after))
            }
        })
    }
}

/// Who is to be guessed, with what says which date is meant.
pub(super) fn question(entity: &Entity) -> String {
    let (name, kind, about) = (entity.shown_name(), entity.kind_key(), entity.shown_about());
    if about.is_empty() {
        words!("guessmaster-question", name)
    } else {
        words!("guessmaster-question-described", name, kind, about)
    }
}

/// "Albert Einstein: March 14, 1879."
pub(super) fn solution(entity: &Entity) -> String {
    words!("guessmaster-solution", name = entity.shown_name(), date = spelt(entity.born()))
}

impl GuessMaster {
    fn clues_taken(&self) -> usize {
        self.turns().iter().filter(|turn| matches!(turn, Turn::Clue { .. })).count()
    }
}

impl TextGame for GuessMaster {
    fn situation(&self) -> String {
        if self.status() == Status::Playing {
            return format!("{} {}", question(self.entity()), what_is_left(self.possible()));
        }
        let (guesses, clues) = (self.score(), self.clues_taken());
        let par = self.par();
        let entity = self.entity().to_string();
        match self.against_par().map(against_par) {
            Some(standing) => words!("guessmaster-won", guesses, clues, standing, par, entity),
            None => words!("guessmaster-lost", guesses, clues, par, entity),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (mv, after.turns().last()) {
            (Move::GiveUp, _) | (_, None) => words!("guessmaster-gave-up"),
            (_, Some(&Turn::Clue { clue, after })) => {
                words!("guessmaster-clue-given", clue = clue.key(), period = clue.period(after))
            }
            (_, Some(&Turn::Guess { date, answer, before, .. })) if !before.contains(date) => {
                format!("{answer}\n{} {}", words!("guessmaster-already-ruled-out"), what_is_left(before))
            }
            (_, Some(Turn::Guess { answer, .. })) => answer.to_string(),
        }
    }

    fn spoiler_free(&self) -> String {
        let marks = self.turns().iter().map(|turn| match turn {
            Turn::Guess { answer: Answer::Bingo, .. } => '★',
            // Which way an answer pointed would help someone who makes the same guess.
            Turn::Guess { before, after, .. } if share_removed(*before, *after) >= 0.45 => '●',
            Turn::Guess { .. } => '○',
            Turn::Clue { .. } => '?',
        });
        // A deal's code leads to its first birthday, so say which one this was.
        let place = self.setup().progress().0;
        let (guesses, clues) = (self.score(), self.clues_taken());
        let summary = match self.against_par().map(against_par) {
            Some(standing) => words!("guessmaster-summary-found", place, guesses, clues, standing),
            None => words!("guessmaster-summary-not-found", place, guesses, clues),
        };
        format!("{summary}\n{}", String::from_iter(marks))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guessmaster::rules::tests::{guess, played};

    #[test]
    fn a_date_that_was_ruled_out_is_answered_with_a_reminder_on_its_own_line() {
        let mv = guess(1980, 1, 1);
        let history = played("Celine Dion", &[guess(1970, 1, 1), mv]);
        assert_eq!(
            history.positions()[1].narrate(&mv, history.game()),
            "Incorrect. Try an earlier date.\n\
             That date was already ruled out. It is between January 1, 1750 and December 31, 1969."
        );
    }

    #[test]
    fn the_date_is_told_only_at_the_end() {
        let history = played("Celine Dion", &[Move::Clue, guess(1968, 3, 30)]);
        assert!(!history.positions()[1].situation().contains("1968"));
        assert!(history.game().situation().starts_with("You won in 1 guess and 1 clue, "));
        assert!(history.game().situation().contains("Celine Dion, born on March 30, 1968"));
        assert!(!["Celine", "196"].iter().any(|secret| history.game().spoiler_free().contains(secret)));
    }

    #[test]
    fn dates_are_spelt_as_chrono_spells_them() {
        for (year, month) in [7, 1968].into_iter().flat_map(|year| (1..=12).map(move |month| (year, month))) {
            let date = crate::guessmaster::date(year, month, 9);
            assert_eq!(spelt(date), date.format("%B %-d, %Y").to_string());
        }
    }

    #[test]
    fn a_game_without_clues_does_not_mention_them() {
        let history = played("Celine Dion", &[guess(1970, 1, 1), guess(1969, 1, 1), Move::GiveUp]);
        assert!(history.game().situation().starts_with("You lost after 2 guesses (par "));
        assert!(history.game().spoiler_free().starts_with("Birthday 1: not found after 2 guesses\n"));
    }

    #[test]
    fn a_share_is_never_rounded_to_nothing_or_to_all() {
        assert_eq!([0.0, 0.004, 0.5, 0.996].map(percent), ["0%", "under 1%", "50%", "over 99%"]);
    }
}
