//! Which names a quiz asks for, and the range that each starts from.

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::NAMES;
use crate::engine::{DealNumber, Dice};
use crate::guessmaster::{Entity, Level, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    /// The players take these in turn.
    pub(super) questions: Vec<Question>,
    /// Empty for one player alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) players: Vec<String>,
    pub(super) level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    pub(super) entity: Entity,
    pub(super) range: Span,
}

impl Setup {
    /// Every player gets as many names, and no name comes twice.
    pub(super) fn dealt(level: &Level, players: &[String], number: DealNumber) -> Self {
        let mut dice = Dice::new("guessmaster/quiz", number.0);
        let mut entities: Vec<&Entity> = level.pack().entities().iter().collect();
        dice.shuffle(&mut entities);
        let seats = players.len().max(1);
        entities.truncate(NAMES.min(entities.len() / seats) * seats);
        let latest = level.range().last().year();
        let ask = |entity: &Entity| Question {
            entity: entity.clone(),
            range: range(entity.born().year(), latest, &mut dice),
        };
        Self {
            questions: entities.into_iter().map(ask).collect(),
            players: players.to_vec(),
            level: level.clone(),
        }
    }
}

/// Whole decades round `year`, which may be in any of them, so that the middle is no clue. Older dates get more.
fn range(year: i32, latest: i32, dice: &mut Dice) -> Span {
    let decades = if year < 1900 { 10 } else { 8 };
    let first = year / 10 - dice.below(decades as usize) as i32;
    let first = first.min(latest / 10 + 1 - decades);
    Span::years(first * 10, ((first + decades) * 10 - 1).min(latest))
}
