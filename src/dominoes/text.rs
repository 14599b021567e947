//! Dominoes in words.

use super::illegal::wanted;
use super::{Dominoes, Move, Slot, Tile};
use crate::engine::text::{TextGame, listed};
use crate::engine::{Dealt, Game, Status};

impl TextGame for Dominoes {
    fn situation(&self) -> String {
        let (laid, all) = (self.score(), self.level().tiles().len());
        let can_lay = self.can_lay();
        let wanted = self.table().last().map(|&last| wanted(self.level().matching(), last));
        match (self.status(), wanted) {
            (Status::Won, _) => format!("You won: all {all} tiles are on the table."),
            (Status::Lost, wanted) => {
                let cause = match wanted.filter(|_| !self.gave_up()) {
                    Some(wanted) => format!("no tile in your hand has {wanted}"),
                    None => "you gave up".to_owned(),
                };
                let bag = if self.bag().is_empty() {
                    String::new()
                } else {
                    format!(" The bag held {}.", row(self.bag()))
                };
                format!("You lost with {laid} of {all} tiles laid: {cause}.{bag}")
            }
            (Status::Playing, None) if !can_lay => "Pick up tiles from the bag to begin.".to_owned(),
            (Status::Playing, None) => "Any tile may open.".to_owned(),
            (Status::Playing, Some(wanted)) if !can_lay => {
                format!("Pick up: you need a tile with {wanted}.")
            }
            (Status::Playing, Some(wanted)) => format!("Lay a tile with {wanted}."),
        }
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        let drawn = self.bag().iter().take(self.bag().len().saturating_sub(after.bag().len()));
        let held = |slot: Slot| {
            self.hand().get(slot).map_or_else(|| "the space".to_owned(), |tile| tile.to_string())
        };
        match *mv {
            Move::Pickup | Move::Fill => format!("Picked up {}.", listed(drawn)),
            Move::Flip(slot) => format!("Slot {slot} is now {}.", listed(after.hand().get(slot))),
            Move::Left(from) | Move::Right(from) | Move::Shift { from, .. } => {
                format!("Moved {} to slot {}.", held(from), listed(mv.ends_at()))
            }
            Move::Place { .. } => {
                let refill = if drawn.len() == 0 {
                    String::new()
                } else {
                    format!(", and picked up {}", listed(drawn))
                };
                format!("Placed {} at position {}{refill}.", listed(after.table().last()), after.score())
            }
            Move::GiveUp => "You gave up.".to_owned(),
        }
    }

    fn spoiler_free(&self) -> String {
        let (laid, all) = (self.table().len(), self.level().tiles().len());
        let marks: Vec<&str> = (0..all).map(|index| if index < laid { "■" } else { "□" }).collect();
        let rows: Vec<String> = marks.chunks(7).map(<[&str]>::concat).collect();
        format!("{laid} of {all} tiles laid\n{}", rows.join("\n"))
    }
}

/// "3|5 3|1".
pub(super) fn row(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}
