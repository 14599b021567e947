//! The player's code in the reverse game, laid out so that wrong answers can be pointed at.
//!
//! It is only a draft of the view's, so the computer, which guesses from the game alone, cannot see it.

use egui::{Rect, Sense, Ui, vec2};

use super::draft::Draft;
use super::pieces::{self, Marks};
use crate::engine::settings::Settings;
use crate::mastermind::{Board, Clues, Code, Repeats, Row};
use crate::ui::{Offer, Roving, paint, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct OwnCode {
    pub(super) stones: Draft,
    cursor: usize,
}

impl OwnCode {
    /// The indexes of the rows whose answers do not fit the code, once that is complete.
    pub(super) fn wrong_answers(&self, clues: &Clues) -> Vec<usize> {
        let is_wrong = |code: Code, row: &Row| code.reply_to(row.guess) != row.reply;
        let rows = clues.rows().iter().enumerate();
        rows.filter(|(_, row)| self.stones.code().is_some_and(|code| is_wrong(code, row)))
            .map(|(index, _)| index)
            .collect()
    }

    pub(super) fn objection(&self, clues: &Clues) -> Option<String> {
        let index = *self.wrong_answers(clues).first()?;
        let guess = clues.rows().get(index)?.guess;
        Some(words!(
            "reverse-wrong-answer",
            number = index + 1,
            guess,
            reply = self.stones.code()?.reply_to(guess)
        ))
    }

    pub(super) fn spoken(&self) -> String {
        words!("reverse-code-laid", stones = self.stones.spoken())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, board: Board, settings: &Settings) {
        widgets::note(ui, phrase!("reverse-lay-it"));
        let columns = if board.colours() > 6 { board.colours().div_ceil(2) } else { board.colours() };
        let pitch = (ui.available_width() / columns as f32).min(widgets::grown(ui, 40.0));
        let (id, room) =
            ui.allocate_space(vec2(columns as f32, board.colours().div_ceil(columns) as f32) * pitch);
        let grid = Roving::new(ui, id, &mut self.cursor, board.colours(), columns);
        for (index, &colour) in board.palette().iter().enumerate() {
            let corner = room.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            let rect = Rect::from_min_size(corner, vec2(pitch, pitch));
            let response = grid.cell(ui, index, rect, Sense::click(), || {
                words!("reverse-add-stone", colour = colour.name())
            });
            pieces::stone(
                ui.painter(),
                rect.center(),
                pitch * if response.hovered() { 0.46 } else { 0.42 },
                colour,
                Marks::of(settings),
            );
            if response.has_focus() {
                paint::focus_ring(ui.painter(), rect, pitch);
            }
            let is_allowed =
                board.repeats() == Repeats::Allowed || !self.stones.holes().contains(&Some(colour));
            if let Some(hole) = self.stones.first_empty().filter(|_| response.clicked() && is_allowed) {
                self.stones.put(hole, colour);
            }
        }
        if !self.stones.is_empty() && widgets::button(ui, phrase!("reverse-clear"), Offer::Yes) {
            self.stones = Draft::empty(board.stones());
        }
    }
}
