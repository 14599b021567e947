//! The game and its refusals in words.

use std::fmt;

use fluent_bundle::FluentValue;

use super::level::Wanted;
use super::{Dominoes, Illegal, Level, Move, ParseLevelError, ParseTileError, Slot, Tile};
use crate::engine::{Dealt, Game, History, Status, TextGame};
use crate::words::{Argument, all_of, words};

/// Whether the order of the bag is told.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bag {
    Shown,
    Hidden,
}

impl Bag {
    pub(super) fn at(level: Level) -> Self {
        if level.shows_bag() { Self::Shown } else { Self::Hidden }
    }
}

impl TextGame for Dominoes {
    fn situation(&self) -> String {
        let wanted = self.table().last().map(|&last| self.level().matching().wanted(last));
        match self.status() {
            Status::Won => words!("dominoes-won", all = self.level().tiles().len()),
            Status::Lost if self.bag().is_empty() => loss(self),
            Status::Lost => {
                format!("{} {}", loss(self), words!("dominoes-bag-held", tiles = row(self.bag())))
            }
            Status::Playing if self.can_lay() => match wanted {
                None => words!("dominoes-any-tile-opens"),
                Some(Wanted::One(pips)) => words!("dominoes-lay-one", pips),
                Some(Wanted::Either(top, bottom)) => words!("dominoes-lay-either", top, bottom),
            },
            Status::Playing => match wanted {
                None => words!("dominoes-pick-up-to-begin"),
                Some(Wanted::One(pips)) => words!("dominoes-pick-up-for-one", pips),
                Some(Wanted::Either(top, bottom)) => words!("dominoes-pick-up-for-either", top, bottom),
            },
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let drawn = self.bag().iter().take(self.bag().len().saturating_sub(after.bag().len()));
        match *mv {
            Move::Pickup | Move::Fill => words!("dominoes-picked-up", drawn = all_of(drawn)),
            Move::Flip(slot) => {
                let tile = after.hand().get(slot).map(String::from).unwrap_or_default();
                words!("dominoes-flipped", slot, tile)
            }
            Move::Left(from) | Move::Right(from) | Move::Shift { from, .. } => {
                let slot = mv.ends_at().unwrap_or(from);
                match self.hand().get(from) {
                    Some(tile) => words!("dominoes-moved-tile", tile, slot),
                    None => words!("dominoes-moved-space", slot),
                }
            }
            Move::Place { .. } => {
                let tile = after.table().last().map(Tile::to_string).unwrap_or_default();
                let position = after.score();
                match drawn.len() {
                    0 => words!("dominoes-placed", tile, position),
                    _ => words!("dominoes-placed-and-picked-up", tile, position, drawn = all_of(drawn)),
                }
            }
            Move::GiveUp => words!("dominoes-gave-up"),
        }
    }

    fn spoiler_free(&self) -> String {
        words!("dominoes-shared-score", laid = self.table().len(), all = self.level().tiles().len())
    }
}

/// A square for each tile, coloured by how many in the hand fitted when it was laid. That names no tile.
pub(super) fn shared(history: &History<Dominoes>) -> String {
    let game = history.game();
    let laying = history.positions().windows(2).filter(|pair| pair[1].score() > pair[0].score());
    let square = |pair: &[Dominoes]| match pair[0].sight().position().playable().len() {
        1 => '🟥',
        2 => '🟨',
        _ => '🟩',
    };
    let squares: Vec<char> =
        laying.map(square).chain(std::iter::repeat('⬛')).take(game.level().tiles().len()).collect();
    let rows: Vec<String> = squares.chunks(7).map(String::from_iter).collect();
    let narrow = squares.iter().filter(|square| **square == '🟥').count();
    format!("{}\n{}\n{}", game.spoiler_free(), rows.join("\n"), words!("dominoes-shared-key", narrow))
}

pub(super) fn loss(game: &Dominoes) -> String {
    let wanted = game.table().last().map(|&last| game.level().matching().wanted(last));
    let laid = game.score();
    let all = game.level().tiles().len();
    match wanted.filter(|_| !game.gave_up()) {
        None => words!("dominoes-lost-by-giving-up", laid, all),
        Some(Wanted::One(pips)) => words!("dominoes-lost-without-one", laid, all, pips),
        Some(Wanted::Either(top, bottom)) => words!("dominoes-lost-without-either", laid, all, top, bottom),
    }
}

/// "3|5 3|1".
pub(super) fn row(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(feature = "gui")]
impl Tile {
    /// For a screen reader: "6 over 5".
    pub(crate) fn spoken(self) -> String {
        words!("dominoes-tile-spoken", top = self.top(), bottom = self.bottom())
    }
}

impl Argument for Tile {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Slot {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Over => words!("dominoes-game-over"),
            Self::HandFull => words!("dominoes-hand-full"),
            Self::BagEmpty => words!("dominoes-bag-empty"),
            Self::SlotZero => words!("dominoes-slot-zero"),
            Self::NoSuchSlot { slot, slots } => words!("dominoes-no-such-slot", slot, slots),
            Self::EmptySlot(slot) => words!("dominoes-slot-is-empty", slot),
            Self::LeftEnd => words!("dominoes-at-left-end"),
            Self::RightEnd => words!("dominoes-at-right-end"),
            Self::UpsideDown { tile, last } => words!("dominoes-upside-down", tile, last),
            Self::NoMatch { tile, last, matching } => match matching.wanted(last) {
                Wanted::One(pips) => words!("dominoes-no-match-for-one", tile, last, pips),
                Wanted::Either(top, bottom) => {
                    words!("dominoes-no-match-for-either", tile, last, top, bottom)
                }
            },
            Self::ForeignTile(tile, level) => {
                words!("dominoes-foreign-tile", tile, level = level.to_string())
            }
            Self::RepeatedTile(tile) => words!("dominoes-repeated-tile", tile),
            Self::MissingTile(tile) => words!("dominoes-missing-tile", tile),
        })
    }
}

impl fmt::Display for ParseTileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("dominoes-not-a-tile", typed = self.0))
    }
}

impl fmt::Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words!("dominoes-no-such-level", typed = self.0, levels = all_of(Level::ALL)))
    }
}
