//! The lesson: one name, with a year that is too late, a year that is right, and a month.

use super::deal::{Question, Setup};
use super::{Move, Quiz};
use crate::engine::lesson::{Lesson, Prompt};
use crate::engine::{Deal, DealNumber, Game, History};
use crate::guessmaster::{Level, Span, When};
use crate::words::{phrase, words};

const GIVEN: [When; 2] = [When::Year(1900), When::Year(1879)];

pub(super) const LESSON: Lesson<Quiz> = Lesson { start, topics, prompt, objection };

fn topics() -> Vec<&'static str> {
    vec![phrase!("quiz-topic-year"), phrase!("quiz-topic-know"), phrase!("quiz-topic-closest")]
}

fn start() -> Option<History<Quiz>> {
    let question = Question {
        entity: Level::All.pack().find("Albert Einstein").ok()?.clone(),
        range: Span::years(1850, 1949),
    };
    History::new(
        Setup { questions: vec![question], players: Vec::new(), level: Level::All },
        Deal::chosen(DealNumber(0)),
    )
    .ok()
}

fn prompt(quiz: &Quiz) -> Prompt<Quiz> {
    let made = quiz.rounds().first().map_or(0, |round| round.tries().len());
    let text = match made {
        _ if quiz.status().is_over() => words!("quiz-teach-done", points = quiz.score()),
        0 => words!("quiz-teach-year"),
        1 => words!("quiz-teach-knowing"),
        _ => words!("quiz-teach-month"),
    };
    Prompt { step: made + 1, text, pointed: GIVEN.first().filter(|_| made == 0).copied().map(Move::Guess) }
}

fn objection(_: &Quiz, after: &Quiz) -> Option<String> {
    let tries = after.rounds().first()?.tries();
    let (last, wanted) = (tries.last()?, GIVEN.get(tries.len() - 1)?);
    let is_right = last.left.within(wanted.span()?) == Some(last.left);
    (last.when != *wanted && !is_right).then(|| words!("quiz-teach-this-year", year = wanted.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sum_that_it_sets_gives_the_year() {
        let unaided = |quiz: &Quiz| {
            Move::Guess([When::Year(1905 - 26), When::Month(1879, 6)][quiz.rounds()[0].tries().len() - 1])
        };
        assert_eq!(LESSON.walk(unaided), [1, 2, 3]);
    }
}
