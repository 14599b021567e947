//! A game gone through row by row, with skill told apart from luck.
//!
//! The standing is the number of guesses that the coach would still need on average. A row takes
//! one guess; what it fails to take off the standing is the cost of the choice, less the luck of the
//! reply. So the guesses of a won game are the opening standing, plus the costs, less the luck.

use super::adviser::{Advice, Adviser};
use super::hint::{Aim, Hint, outcomes};
use super::judgement::{Fault, Judgement, Outcome};
use super::lesson::Lesson;
use super::packed::Packed;
use super::position::Position;
use crate::engine::grade::{Badge, Skill, Yardstick};
use crate::engine::{Cancel, Review, ReviewStep};
use crate::mastermind::{Clues, Row};
use crate::words::phrase;

/// A smaller cost would print as 0.0, and on large boards is within the error of the search.
const NOTICEABLE: f64 = 0.05;

const YARDSTICK: Yardstick = Yardstick { slip: NOTICEABLE, mistake: 0.3, blunder: 0.85 };
/// The guesses given away that halve the grade.
const HALVING: f64 = 2.0;

/// The coach's account of the rows played. `None` if cancelled, or if the answers conflict.
pub fn review(clues: &Clues, cancel: &Cancel) -> Option<Review> {
    let adviser = Adviser::new(clues.board(), cancel);
    let mut position = Position::opening(clues.board());
    let mut advice = adviser.advise(&position)?;
    let (opening, mut steps, mut verdicts) = (advice.expected, Vec::new(), Vec::new());
    for (index, &row) in clues.rows().iter().enumerate() {
        let judgement = judge(&adviser, &position, &advice, row)?;
        let (before, won) = (advice.expected, row.reply == clues.board().winning_reply());
        position = position.after(Packed::new(row.guess), row.reply);
        if !won {
            advice = adviser.advise(&position)?;
        }
        let standing = if won { 0.0 } else { advice.expected };
        let luck = before + judgement.cost - 1.0 - standing;
        let outcome = Outcome::of(judgement.better.remaining, position.codes.len(), luck);
        steps.push(ReviewStep {
            position: index,
            played: row.guess.to_string(),
            better: judgement.fault.as_ref().map(|_| judgement.better.guess.to_string()),
            comment: format!("{} {outcome}", judgement.remark()),
            cost: judgement.cost,
            luck,
            standing,
            badge: match judgement.fault {
                // It gave away a chance to win in time.
                Some(_) if judgement.cost == 0.0 => Badge::Mistake,
                _ => YARDSTICK.badge(judgement.cost),
            },
        });
        verdicts.push(judgement);
        if won {
            break;
        }
    }
    let lesson = Lesson::of(clues, &verdicts, advice.expected).to_string();
    let is_played_out = clues.is_solved() || clues.rows_left() == 0;
    Some(Review {
        skill: is_played_out.then(|| Skill::after_losing(steps.iter().map(|step| step.cost).sum(), HALVING)),
        steps,
        measure: phrase!("mastermind-review-measure"),
        opening,
        unit: phrase!("mastermind-review-unit"),
        lesson,
    })
}

fn judge(adviser: &Adviser, position: &Position, advice: &Advice, row: Row) -> Option<Judgement> {
    let played = Packed::new(row.guess);
    let (better, parts) = (Hint::new(adviser, position, advice)?, outcomes(played, &position.codes));
    let regret = adviser.regret(position, played, advice)?;
    let possible = position.allows(played);
    // Where the rows were running out, a slower guess was no fault if it won as often.
    let safe = match better.aim {
        Aim::Survival { rows: 1, .. } => Some(possible),
        Aim::Survival { rows: 2, wins } => Some(parts.len() >= wins),
        Aim::Survival { .. } | Aim::Speed { .. } => (better.guess == row.guess).then_some(true),
    };
    let cost = if safe == Some(true) || regret < NOTICEABLE { 0.0 } else { regret };
    let fault =
        (cost > 0.0 || safe == Some(false)).then(|| Fault::of(position, played, &better, parts.len()));
    let worst_case = parts.iter().map(|&(_, codes)| codes).max().unwrap_or(0);
    Some(Judgement {
        number: position.clues.rows().len() + 1,
        guess: row.guess,
        groups: parts.len(),
        worst_case,
        better,
        cost,
        fault,
    })
}
