//! How much of the range each guess removed, against halving it.

use chrono::NaiveDate;

use super::{expected_guesses, total_guesses};
use crate::engine::text::counted;
use crate::engine::{Game, History, Review, ReviewStep, Status};
use crate::guessmaster::text::{clue_words, days, percent, share_removed, spelt};
use crate::guessmaster::{Answer, GuessMaster, Span, Turn};

/// A cost in guesses that is not worth a word.
const SLIGHT: f64 = 0.05;

/// The coach's account of the moves so far. What the player knew of the entity counts as luck.
pub fn review(history: &History<GuessMaster>) -> Review {
    let game = history.game();
    let mut steps: Vec<ReviewStep> = game.turns().iter().enumerate().map(step).collect();
    if game.status() == Status::Lost {
        steps.push(giving_up(steps.len(), game.possible()));
    }
    let mut review = Review {
        steps,
        measure: "Guesses that halving still needs",
        opening: expected_guesses(game.setup().range()),
        unit: "guesses",
        lesson: String::new(),
    };
    review.lesson = lesson(&review, game);
    review
}

fn step((position, &turn): (usize, &Turn)) -> ReviewStep {
    match turn {
        Turn::Guess { date, answer, before, after } => {
            let side = |side: Option<Span>| total_guesses(side.map_or(0, Span::days));
            let total = match answer {
                // No other guess would have been better than the right one.
                Answer::Bingo => total_guesses(before.days()),
                _ => before.days() + side(before.before(date)) + side(before.after(date)),
            };
            let per_day = |total: u32| f64::from(total) / f64::from(before.days());
            let cost = per_day(total - total_guesses(before.days()));
            let standing = if answer == Answer::Bingo { 0.0 } else { expected_guesses(after) };
            ReviewStep {
                position,
                played: spelt(date).to_string(),
                better: (cost >= SLIGHT).then(|| spelt(before.middle()).to_string()),
                comment: comment(date, answer, before, after),
                cost,
                luck: per_day(total) - 1.0 - standing,
                standing,
            }
        }
        Turn::Clue { clue, after } => aside(
            position,
            "Took a clue",
            format!("It gave away {}, which left {}.", clue_words(clue, after), days(after.days())),
            after,
        ),
    }
}

fn giving_up(position: usize, possible: Span) -> ReviewStep {
    let comment = format!("With {} left, halving needed {}.", days(possible.days()), at_most(possible));
    ReviewStep {
        better: Some(spelt(possible.middle()).to_string()),
        ..aside(position, "Gave up", comment, possible)
    }
}

/// A step that is no guess, and so has neither cost nor luck.
fn aside(position: usize, played: &str, comment: String, left: Span) -> ReviewStep {
    let (played, standing) = (played.to_owned(), expected_guesses(left));
    ReviewStep { position, played, better: None, comment, cost: 0.0, luck: 0.0, standing }
}

fn at_most(possible: Span) -> String {
    format!("at most {}", counted(possible.most_guesses(), "more guess", "more guesses"))
}

fn comment(date: NaiveDate, answer: Answer, before: Span, after: Span) -> String {
    let all = days(before.days());
    match answer {
        Answer::Bingo if before.days() == 1 => "BINGO: it was the only day left.".to_owned(),
        Answer::Bingo => format!("BINGO, out of {all}."),
        _ if !before.contains(date) => {
            format!("That date was ruled out already, so it removed none of the {all}.")
        }
        _ => format!(
            "It removed {} of the {all}, leaving {}; halving removes at least half.",
            percent(share_removed(before, after)),
            days(after.days())
        ),
    }
}

fn lesson(review: &Review, game: &GuessMaster) -> String {
    let is_wasted =
        |turn: &&Turn| matches!(turn, Turn::Guess { date, before, .. } if !before.contains(*date));
    let wasted = game.turns().iter().filter(is_wasted).count();
    let (cost, luck) = (review.total_cost(), review.total_luck());
    let mut sentences = Vec::new();
    if wasted > 0 {
        let count = counted(wasted, "guess was", "guesses were");
        sentences.push(format!("{count} already ruled out: stay inside the range that is left."));
    }
    sentences.extend(narrowest_miss(review, game));
    if luck > cost + 1.0 && cost >= 0.5 {
        sentences.push(
            "Guessing away from the middle paid off: the coach counts what you knew as luck.".to_owned(),
        );
    }
    if game.status() == Status::Lost {
        sentences.push(format!("Keep going next time: halving needed {}.", at_most(game.possible())));
    }
    if sentences.is_empty() {
        let praise = match game.score() {
            0 => "Start with your best idea of the year, then halve what is left.",
            _ if luck > 3.0 => "You knew more than halving could, and it showed.",
            _ if game.against_par().is_some_and(i64::is_negative) => {
                "You wasted next to nothing, and beat par."
            }
            _ => "You wasted next to nothing. To beat par, start from what you know of the name.",
        };
        sentences.push(praise.to_owned());
    }
    sentences.join(" ")
}

/// Advice from the possible date that removed least, if it was far from the middle.
fn narrowest_miss(review: &Review, game: &GuessMaster) -> Option<String> {
    let misses = game.turns().iter().zip(&review.steps).filter_map(|(turn, step)| match *turn {
        Turn::Guess { date, before, after, .. }
            if before.contains(date) && step.cost >= 0.15 && step.luck < 0.0 =>
        {
            Some((share_removed(before, after), date, before))
        }
        _ => None,
    });
    let (share, date, before) = misses.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(format!(
        "{} removed only {} of the range. When you are unsure, guess the middle: {} would have removed half.",
        spelt(date),
        percent(share),
        spelt(before.middle())
    ))
}
