//! How much of the range each guess removed, against halving it.

use chrono::NaiveDate;

use super::remarks::{Comment, Lesson};
use super::{expected_guesses, total_guesses};
use crate::engine::grade::{Badge, Skill, Yardstick};
use crate::engine::{Game, History, Review, ReviewStep, Status};
use crate::guessmaster::text::{share_removed, spelt};
use crate::guessmaster::{Answer, GuessMaster, Span, Turn};
use crate::words::{phrase, words};

/// A cost in guesses that is not worth a word.
const SLIGHT: f64 = 0.05;

const YARDSTICK: Yardstick = Yardstick { slip: SLIGHT, mistake: 0.4, blunder: 0.95 };
/// The grade of a game level with par, and what each guess under par adds: only knowing earns an A.
const SKILL_AT_PAR: f64 = 65.0;
const SKILL_A_GUESS: f64 = 5.0;

/// The coach's account of the moves so far. What the player knew of the entity counts as luck.
pub fn review(history: &History<GuessMaster>) -> Review {
    let game = history.game();
    let born = game.status().is_over().then(|| game.entity().born());
    let mut steps: Vec<ReviewStep> =
        game.turns().iter().enumerate().map(|(position, &turn)| step(position, turn, born)).collect();
    if game.status() == Status::Lost {
        steps.push(giving_up(steps.len(), game.possible()));
    }
    let mut review = Review {
        steps,
        measure: phrase!("guessmaster-review-measure"),
        opening: expected_guesses(game.setup().range()),
        unit: phrase!("guessmaster-review-unit"),
        lesson: String::new(),
        skill: game.against_par().map(|over| Skill::new(SKILL_AT_PAR - SKILL_A_GUESS * over as f64)),
    };
    let lessons: Vec<String> = lessons(&review, game).iter().map(Lesson::to_string).collect();
    review.lesson = lessons.join(" ");
    review
}

/// `born` is known once the game is over.
fn step(position: usize, turn: Turn, born: Option<NaiveDate>) -> ReviewStep {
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
            let luck = per_day(total) - 1.0 - standing;
            let is_near = |born: NaiveDate| (date - born).abs() * 4 < (before.middle() - born).abs();
            let knew = cost >= SLIGHT && before.contains(date) && born.is_some_and(is_near);
            let comment = comment(date, answer, before, after).to_string();
            ReviewStep {
                // A bold guess that paid, or came near, was most likely knowledge.
                badge: if luck > cost || knew { Badge::Best } else { YARDSTICK.badge(cost) },
                position,
                played: spelt(date),
                better: (cost >= SLIGHT).then(|| spelt(before.middle())),
                comment: if knew { words!("guessmaster-comment-knew", comment) } else { comment },
                cost,
                luck,
                standing,
            }
        }
        Turn::Clue { clue, after } => {
            aside(position, words!("guessmaster-played-clue"), Comment::Clue { clue, after }, after)
        }
    }
}

fn giving_up(position: usize, possible: Span) -> ReviewStep {
    ReviewStep {
        better: Some(spelt(possible.middle())),
        badge: Badge::Slip,
        ..aside(position, words!("guessmaster-played-give-up"), Comment::GaveUp(possible), possible)
    }
}

/// A step that is no guess, and so has neither cost nor luck.
fn aside(position: usize, played: String, comment: Comment, left: Span) -> ReviewStep {
    let comment = comment.to_string();
    let standing = expected_guesses(left);
    ReviewStep { position, played, better: None, comment, cost: 0.0, luck: 0.0, standing, badge: Badge::Best }
}

fn comment(date: NaiveDate, answer: Answer, before: Span, after: Span) -> Comment {
    match answer {
        Answer::Bingo => Comment::Found(before),
        _ if !before.contains(date) => Comment::RuledOut(before),
        _ => Comment::Narrowed { before, after },
    }
}

fn lessons(review: &Review, game: &GuessMaster) -> Vec<Lesson> {
    let is_wasted =
        |turn: &&Turn| matches!(turn, Turn::Guess { date, before, .. } if !before.contains(*date));
    let wasted = game.turns().iter().filter(is_wasted).count();
    let (cost, luck) = (review.total_cost(), review.total_luck());
    let mut lessons = Vec::new();
    if wasted > 0 {
        lessons.push(Lesson::Wasted(wasted));
    }
    lessons.extend(narrowest_miss(review, game));
    if luck > cost + 1.0 && cost >= 0.5 {
        lessons.push(Lesson::GamblePaid);
    }
    if game.status() == Status::Lost {
        lessons.push(Lesson::KeepGoing(game.possible()));
    }
    if lessons.is_empty() {
        lessons.push(match game.score() {
            0 => Lesson::NoGuesses,
            _ if luck > 3.0 => Lesson::KnewMore,
            _ if game.against_par().is_some_and(i64::is_negative) => Lesson::BeatPar,
            _ => Lesson::WastedNothing,
        });
    }
    lessons
}

/// Advice from the possible date that removed least, if it was far from the middle.
fn narrowest_miss(review: &Review, game: &GuessMaster) -> Option<Lesson> {
    let misses = game.turns().iter().zip(&review.steps).filter_map(|(turn, step)| match *turn {
        Turn::Guess { date, before, after, .. }
            if before.contains(date) && step.cost >= 0.15 && step.luck < 0.0 && step.badge > Badge::Best =>
        {
            Some((share_removed(before, after), date, before))
        }
        _ => None,
    });
    let (share, date, before) = misses.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Lesson::FarFromMiddle { date, share, before })
}
