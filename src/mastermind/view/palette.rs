//! The tray of colours beside the board.

use egui::{Rect, Response, Sense, Stroke, Ui, Vec2, vec2};

use super::layout::Layout;
use super::pieces::{self, Marks};
use crate::mastermind::Colour;
use crate::ui::{Roving, motion, paint, theme};
use crate::words::words;

const PITCH: f32 = 1.25;
const RIM: f32 = 0.2;

fn columns(colours: usize) -> usize {
    if colours > 6 { 2 } else { 1 }
}

/// The tray's size, in rows.
pub(super) fn size(colours: usize) -> Vec2 {
    let columns = columns(colours);
    vec2(columns as f32, colours.div_ceil(columns) as f32) * PITCH + Vec2::splat(2.0 * RIM)
}

/// Draws the tray, whose arrow keys move `chosen`. Returns each colour's response.
pub(super) fn show(
    ui: &Ui,
    layout: &Layout,
    colours: &[Colour],
    chosen: &mut usize,
    marks: Marks,
) -> Vec<Response> {
    let (unit, columns) = (layout.unit, columns(colours.len()));
    let place = |index: usize| {
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(
            layout.tray.min + (cell * PITCH + Vec2::splat(RIM)) * unit,
            Vec2::splat(PITCH * unit),
        )
    };
    let id = ui.scope_id().with("palette");
    let grid = Roving::new(ui, id, chosen, colours.len(), columns);
    pieces::slab(ui.painter(), layout.tray, unit);
    // In units, so that the ring does not trail behind when the window is resized.
    let within = motion::slide(ui, id, ((place(*chosen).center() - layout.tray.min) / unit).to_pos2());
    let ring = Stroke::new((unit * 0.06).max(2.0), theme::BRASS);
    ui.painter().circle(layout.tray.min + within.to_vec2() * unit, unit * 0.55, theme::WOOD_DARK, ring);

    let stone = |(index, &colour): (usize, &Colour)| {
        let name = || {
            if index == *chosen {
                words!("mastermind-tray-colour-chosen", colour = colour.name())
            } else {
                words!("mastermind-tray-colour", colour = colour.name())
            }
        };
        let response = grid.cell(ui, index, place(index), Sense::click_and_drag(), name);
        let lift = if response.hovered() { 0.47 } else { 0.44 };
        pieces::stone(ui.painter(), place(index).center(), unit * lift, colour, marks);
        if response.has_focus() {
            paint::focus_ring(ui.painter(), place(index).expand(unit * 0.03), unit);
        }
        response.on_hover_ui(|ui| {
            let [letter, digit] = [colour.letter(), colour.digit()].map(String::from);
            ui.label(words!("mastermind-colour-tip", colour = colour.title(), letter, digit));
        })
    };
    colours.iter().enumerate().map(stone).collect()
}
