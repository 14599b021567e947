//! Tiles that travel to where they belong.

use egui::{Rect, Ui};

use super::piece::Pose;
use crate::dominoes::Tile;
use crate::ui::motion::Once;

#[derive(Clone, Copy)]
struct Glide {
    from: Pose,
    to: Pose,
    timer: Once,
}

/// The journey of each tile of the set.
#[derive(Default)]
pub(super) struct Glides {
    tiles: [Option<Glide>; Tile::ALL.len()],
    board: Option<Rect>,
}

impl Glides {
    /// When the board changes size, tiles keep their places at once.
    pub(super) fn on_board(&mut self, board: Rect) {
        if self.board != Some(board) {
            *self = Self { board: Some(board), ..Self::default() };
        }
    }

    /// Puts `tile` at `pose` with no journey.
    pub(super) fn put(&mut self, tile: Tile, pose: Pose) {
        self.tiles[tile.index()] = Some(Glide { from: pose, to: pose, timer: Once::default() });
    }

    /// Where `tile` is now, if it is still on its way to `to`.
    pub(super) fn under_way(&mut self, ui: &Ui, tile: Tile, to: Pose) -> Option<Pose> {
        let glide = self.tiles[tile.index()].get_or_insert(Glide { from: to, to, timer: Once::default() });
        if glide.to != to {
            let from = glide.from.towards(glide.to, glide.timer.progress(ui));
            *glide = Glide { from, to, timer: Once::start(ui.ctx()) };
        }
        let part = glide.timer.progress(ui);
        (part < 1.0).then(|| glide.from.towards(to, part))
    }
}
