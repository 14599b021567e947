//! The card of favourite fleets, beside a fleet that is being placed.

use egui::{Painter, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::fetched::Fetched;
use super::hull::Hull;
use crate::battleship::text::span;
use crate::battleship::{Cell, Edit, Favourites, Fleet, Placing};
use crate::ui::theme::{self, navy, size};
use crate::ui::{Desk, Offer, Roving, Tone, paint, widgets};
use crate::words::{phrase, series, words};

const COLUMNS: usize = 3;

#[derive(Default)]
pub(super) struct FavouritesCard {
    kept: Fetched<Favourites>,
    cursor: usize,
}

impl FavouritesCard {
    /// Returns the edit that lays one.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk, placing: &Placing) -> Option<Edit> {
        let kept = self
            .kept
            .get(desk, Favourites::read)
            .map(|kept| kept.fitting(placing.rules()))
            .unwrap_or_default();
        let placed = placing.fleet().ok();
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("battleship-favourites"));
            let is_kept = placed.as_ref().is_some_and(|fleet| kept.contains(fleet));
            let (label, offer) = match &placed {
                Some(_) if is_kept => (phrase!("battleship-forget-fleet"), Offer::Yes),
                Some(_) => {
                    let has_room = kept.len() < Favourites::LIMIT;
                    (
                        phrase!("battleship-keep-fleet"),
                        Offer::when(has_room, phrase!("battleship-favourites-full")),
                    )
                }
                None => (phrase!("battleship-keep-fleet"), Offer::No(phrase!("battleship-place-first"))),
            };
            let is_pressed = widgets::button(ui, label, offer);
            let chosen = self.pictures(ui, &kept, placed.as_ref());
            if let Some(fleet) = placed.filter(|_| is_pressed) {
                let change = if is_kept { Favourites::forget } else { Favourites::keep };
                desk.keeper
                    .chore(None, move |folder| Favourites::change(folder, |kept| change(kept, &fleet)));
                self.kept.refresh(desk);
                desk.announce(
                    Tone::Plain,
                    if is_kept {
                        phrase!("battleship-fleet-forgotten")
                    } else {
                        phrase!("battleship-fleet-kept")
                    },
                );
            }
            chosen.map(Edit::Arrange)
        })
    }

    fn pictures(&mut self, ui: &mut Ui, kept: &[Fleet], placed: Option<&Fleet>) -> Option<Fleet> {
        if kept.is_empty() {
            return None;
        }
        let pitch = (ui.available_width() + size::GAP) / COLUMNS as f32;
        let rows = kept.len().div_ceil(COLUMNS) as f32;
        let (id, room) = ui.allocate_space(vec2(COLUMNS as f32, rows) * pitch - Vec2::splat(size::GAP));
        let grid = Roving::new(ui, id, &mut self.cursor, kept.len(), COLUMNS);
        let mut chosen = None;
        for (index, fleet) in kept.iter().enumerate() {
            let corner = room.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * pitch;
            let rect = Rect::from_min_size(corner, Vec2::splat(pitch - size::GAP));
            let name = || {
                words!(
                    "battleship-favourite",
                    number = index + 1,
                    ships = series(fleet.ships().iter().copied().map(span))
                )
            };
            let response = grid.cell(ui, index, rect, Sense::click(), name);
            picture(ui.painter(), rect, fleet);
            if placed == Some(fleet) || response.hovered() {
                ui.painter().rect_stroke(rect, 4, (2.5, theme::BRASS), StrokeKind::Outside);
            }
            if response.has_focus() {
                paint::focus_ring(ui.painter(), rect, 4);
            }
            chosen = chosen
                .or(response.on_hover_text(phrase!("battleship-lay-fleet")).clicked().then(|| fleet.clone()));
        }
        chosen
    }
}

fn picture(painter: &Painter, rect: Rect, fleet: &Fleet) {
    painter.rect_filled(rect, 4, navy::chart(painter.ctx()).water[1]);
    let (water, side) = (rect.shrink(2.0), (rect.width() - 4.0) / f32::from(Cell::SIDE));
    for ship in fleet.ships() {
        let corner = water.min + vec2(ship.start().column().into(), ship.start().row().into()) * side;
        let hull = Hull::new(Rect::from_min_size(corner, Vec2::splat(side)), ship.length(), ship.direction());
        hull.silhouette(painter, theme::ON_TABLE, egui::Stroke::NONE);
    }
}
