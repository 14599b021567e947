//! A game gone over tile by tile.
//!
//! The cost of a choice is the chance that it gave up, judged by what could be seen. Luck is how
//! the chance then moved with what was picked up. Together they lead from the opening chance to
//! the result.

use super::reason::Reason;
use super::search::Outlook;
use super::{Chance, Choice, choices, outlook};
use crate::dominoes::{Dominoes, Move, Sight, Tile, last_winnable};
use crate::engine::{Cancel, Game, History, Review, ReviewStep, Status};

/// A difference of fewer percentage points is within the error of the coach's own estimates.
const NOISE: f64 = 1.0;
/// A pickup that moves the chance by this many points is worth a remark.
const NOTABLE: f64 = 5.0;

/// What the player did at one turn, set against the best.
struct Decision {
    position: usize,
    /// The number of the tile that was to be laid, from 1.
    turn: usize,
    played: String,
    /// The chance with the best play, and with the player's.
    best: Chance,
    taken: Chance,
    comment: String,
    fault: Option<Fault>,
}

struct Fault {
    better: String,
    habit: &'static str,
}

impl Decision {
    fn cost(&self) -> f64 {
        if self.fault.is_some() { self.best.percent() - self.taken.percent() } else { 0.0 }
    }
}

/// The coach's account of the moves played so far; `None` if cancelled.
pub fn review(history: &History<Dominoes>, cancel: &Cancel) -> Option<Review> {
    let mut decisions = Vec::new();
    for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
        if matches!(mv, Move::Place { .. } | Move::GiveUp) {
            let sight = pair[0].sight();
            let laid = pair[1].table().get(sight.table.len()).copied();
            decisions.push(judge(position, &sight, &outlook(&sight, cancel)?, laid));
        }
    }
    let game = history.game();
    let now = match game.status() {
        Status::Playing => Chance(outlook(&game.sight(), cancel)?.best).percent(),
        Status::Won => 100.0,
        Status::Lost => 0.0,
    };
    let mut standings = decisions.iter().map(|decision| decision.best.percent()).chain([now]);
    let opening = standings.next()?;
    let steps =
        decisions.iter().zip(standings).map(|(decision, standing)| step(decision, standing)).collect();
    let lesson = lesson(history, &decisions, cancel);
    cancel.check()?;
    Some(Review { steps, measure: "Chance of winning (%)", opening, unit: "points", lesson })
}

/// Judges laying `laid`, or giving up if there is none.
fn judge(position: usize, sight: &Sight, outlook: &Outlook, laid: Option<Tile>) -> Decision {
    let before = sight.position();
    let choices = choices(sight, outlook);
    let mine = laid.and_then(|laid| {
        let (slot, tile) = sight.hand.find(laid)?;
        let &(_, chance) = outlook.moves.iter().find(|(tile, _)| before.lay(*tile) == before.lay(laid))?;
        Some(Choice { slot, tile, flip: tile != laid, chance: Chance(chance) })
    });
    let (best, taken) = (Chance(outlook.best), mine.map_or(Chance(0.0), |mine| mine.chance));
    let fault = |better: String, habit| Some(Fault { better, habit });
    let (comment, fault) = match (mine, choices.first()) {
        _ if best.0 == 0.0 => ("No play could win from here.".to_owned(), None),
        (None, _) => (
            format!("Good play still had a chance of {best}."),
            fault("Play on".to_owned(), "Play on while anything fits: a poor chance is better than none."),
        ),
        (Some(_), _) if best.percent() - taken.percent() < NOISE => {
            let is_forced = choices.len() == 1;
            (if is_forced { "The only tile that fitted." } else { "As good as any." }.to_owned(), None)
        }
        (Some(_), _) if sight.can_pick_up() => (
            format!("Your hand had a gap. Filling it first gave a chance of {best}, against {taken}."),
            fault("Pick up first".to_owned(), "Fill your hand before every tile: picking up costs nothing."),
        ),
        (Some(mine), Some(&better)) if better.slot != mine.slot => {
            let reason = Reason::explain(sight, better, Some(mine));
            let comment =
                format!("That left a chance of {taken}, where {} gave {best}. {reason}", better.tile);
            (comment, fault(format!("Lay {}", better.tile), reason.fact.habit()))
        }
        (Some(mine), _) => (
            format!("The other way up gave a chance of {best}, against {taken}."),
            fault(format!("Lay {}", mine.laid().flipped()), "Open with the end that your hand can follow."),
        ),
    };
    let played = mine.map_or_else(|| "Gave up".to_owned(), |mine| format!("Laid {}", mine.tile));
    Decision { position, turn: sight.table.len() + 1, played, best, taken, comment, fault }
}

fn step(decision: &Decision, standing: f64) -> ReviewStep {
    let cost = decision.cost();
    let luck = standing - (decision.best.percent() - cost);
    let fortune = match luck {
        NOTABLE.. => format!(" The bag was then kind: {luck:.0} points gained."),
        _ if luck <= -NOTABLE => format!(" The bag was then unkind: {:.0} points lost.", -luck),
        _ => String::new(),
    };
    ReviewStep {
        position: decision.position,
        played: decision.played.clone(),
        better: decision.fault.as_ref().map(|fault| fault.better.clone()),
        comment: format!("{}{fortune}", decision.comment),
        cost,
        luck,
        standing,
    }
}

fn lesson(history: &History<Dominoes>, decisions: &[Decision], cancel: &Cancel) -> String {
    let game = history.game();
    let worst = decisions.iter().rev().max_by(|a, b| a.cost().total_cmp(&b.cost()));
    let mut lesson = match worst.and_then(|worst| Some((worst, worst.fault.as_ref()?))) {
        Some((Decision { turn, played, best, taken, .. }, fault)) => {
            let (played, better) = (played.to_lowercase(), fault.better.to_lowercase());
            format!(
                "{} Your costliest choice was at tile {turn}, where you {played}: your chance fell from \
                 {best} to {taken}. It was better to {better}.",
                fault.habit
            )
        }
        None if decisions.is_empty() => "Lay a tile, and there will be something to review.".to_owned(),
        None if game.status() == Status::Lost => {
            "You chose as well as the coach; the bag was against you.".to_owned()
        }
        None => "You chose as well as the coach at every turn.".to_owned(),
    };
    if game.status() == Status::Lost
        && !game.gave_up()
        && game.sight().order.is_none()
        && let Some(last) = last_winnable(history, cancel).and_then(|kept| history.positions().get(kept))
    {
        lesson += &format!(" Knowing the bag, the game could still be won until tile {}.", last.score() + 1);
    }
    lesson
}
