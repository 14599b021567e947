//! GuessMaster in words.

use std::fmt::{self, Display};

use chrono::{Datelike, NaiveDate};

use super::{Answer, Clue, GuessMaster, Move, Span, Turn};
use crate::engine::text::{TextGame, counted};
use crate::engine::{Game, Status};

/// "March 30, 1968".
pub(crate) fn spelt(date: NaiveDate) -> impl Display {
    date.format("%B %-d, %Y")
}

/// "100,807".
pub(crate) fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 day" or "3,653 days".
pub(crate) fn days(count: u32) -> String {
    counted(grouped(count), "day", "days")
}

/// How much of `before` is gone in `after`, from 0 to 1.
pub(crate) fn share_removed(before: Span, after: Span) -> f64 {
    1.0 - f64::from(after.days()) / f64::from(before.days())
}

/// A share that is never rounded to nothing or to all.
pub(crate) fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => "under 1%".to_owned(),
        percent if percent > 99.0 && percent < 100.0 => "over 99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// "the 1960s", "1968" or "March 1968", for a clue that left `left`.
pub(crate) fn clue_words(clue: Clue, left: Span) -> String {
    match clue {
        Clue::Decade => format!("the {}s", left.first().year() / 10 * 10),
        Clue::Year => left.first().year().to_string(),
        Clue::Month => left.first().format("%B %Y").to_string(),
    }
}

/// "3 under par", "level with par" or "2 over par".
pub(crate) fn against_par(difference: i64) -> String {
    match difference {
        ..0 => format!("{} under par", -difference),
        0 => "level with par".to_owned(),
        1.. => format!("{difference} over par"),
    }
}

/// What the range still allows, in a sentence.
pub(crate) fn what_is_left(possible: Span) -> String {
    match possible.days() {
        1 => format!("Only {possible} is left."),
        _ => format!("It is between {} and {}.", spelt(possible.first()), spelt(possible.last())),
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Guess { date, answer: Answer::Earlier, .. } => write!(f, "{}: too late", spelt(date)),
            Self::Guess { date, answer: Answer::Later, .. } => write!(f, "{}: too early", spelt(date)),
            Self::Guess { date, answer: Answer::Bingo, .. } => write!(f, "{}: right", spelt(date)),
            Self::Clue { clue, after } => write!(f, "Clue: {}", clue_words(clue, after)),
        }
    }
}

impl GuessMaster {
    /// Who is to be guessed, with what says which date is meant.
    pub(crate) fn question(&self) -> String {
        match (self.entity().name(), self.entity().about()) {
            (name, "") => format!("Guess the birthday of {name}."),
            (name, about) => format!("Guess the birthday of {name} ({about})."),
        }
    }

    /// "12 guesses" or "12 guesses and 1 clue".
    fn effort(&self) -> String {
        let guesses = counted(self.score(), "guess", "guesses");
        match self.turns().iter().filter(|turn| matches!(turn, Turn::Clue { .. })).count() {
            0 => guesses,
            clues => format!("{guesses} and {}", counted(clues, "clue", "clues")),
        }
    }
}

impl TextGame for GuessMaster {
    fn situation(&self) -> String {
        let (entity, effort) = (self.entity(), self.effort());
        match (self.status(), self.against_par()) {
            (Status::Playing, _) => format!("{} {}", self.question(), what_is_left(self.possible())),
            (_, Some(difference)) => {
                format!("You won in {effort}, {} (par {}): {entity}.", against_par(difference), self.par())
            }
            (_, None) => format!("You lost after {effort} (par {}): {entity}.", self.par()),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        match (mv, after.turns().last()) {
            (Move::GiveUp, _) | (_, None) => "You gave up.".to_owned(),
            (_, Some(&Turn::Clue { clue, after })) => format!("Clue: it is in {}.", clue_words(clue, after)),
            (_, Some(&Turn::Guess { date, answer, before, .. })) if !before.contains(date) => {
                format!("{answer}\nThat date was already ruled out. {}", what_is_left(before))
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
        let verdict = if self.status() == Status::Won { "found in" } else { "not found after" };
        let par = self.against_par().map(|difference| format!(", {}", against_par(difference)));
        // A deal's code leads to its first birthday, so say which one this was.
        let (place, marks) = (self.setup().progress().0, String::from_iter(marks));
        format!("Birthday {place}: {verdict} {}{}\n{marks}", self.effort(), par.unwrap_or_default())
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
    fn numbers_read_as_english() {
        assert_eq!([days(1), days(1_000), days(3_652_059)], ["1 day", "1,000 days", "3,652,059 days"]);
        assert_eq!([0.0, 0.004, 0.5, 0.996].map(percent), ["0%", "under 1%", "50%", "over 99%"]);
    }
}
