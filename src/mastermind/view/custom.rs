//! Choosing a board of one's own.

use egui::{Context, Grid, Slider, Ui};

use crate::mastermind::{Board, Repeats};
use crate::ui::{Offer, dialog, theme, widgets};

/// The dialog's figures, which need not make a board yet.
#[derive(Default)]
pub(super) struct Custom(Option<Figures>);

struct Figures {
    stones: usize,
    colours: usize,
    rows: usize,
    repeats: bool,
}

impl Custom {
    /// The entry in the list of levels that opens the dialog at `board`.
    pub(super) fn entry(&mut self, ui: &mut Ui, board: Board) {
        if ui.add(egui::Button::selectable(false, "Custom…")).clicked() {
            let repeats = board.repeats() == Repeats::Allowed;
            self.0 = Some(Figures {
                stones: board.stones(),
                colours: board.colours(),
                rows: board.rows(),
                repeats,
            });
            ui.close();
        }
    }

    /// Shows the dialog if it is open. Returns the board once it is chosen.
    pub(super) fn show(&mut self, ctx: &Context) -> Option<Board> {
        let figures = self.0.as_mut()?;
        let answer = dialog::show(ctx, "A custom board", 340.0, |ui| figures.form(ui));
        if !matches!(answer, Some(None)) {
            self.0 = None;
        }
        answer.flatten()
    }
}

impl Figures {
    fn form(&mut self, ui: &mut Ui) -> Option<Board> {
        ui.spacing_mut().slider_width = 180.0;
        Grid::new("figures").show(ui, |ui| {
            let sliders = [
                ("Stones", &mut self.stones, Board::STONES),
                ("Colours", &mut self.colours, Board::COLOURS),
                ("Rows", &mut self.rows, Board::ROWS),
            ];
            for (name, value, range) in sliders {
                let label = ui.label(name);
                ui.label_inputs_by(label.id, |ui| ui.add(Slider::new(value, range)));
                ui.end_row();
            }
        });
        widgets::switch(ui, &mut self.repeats, "A colour may be repeated");
        let repeats = if self.repeats { Repeats::Allowed } else { Repeats::Forbidden };
        let board = Board::new(self.stones, self.colours, self.rows, repeats);
        widgets::live(&match &board {
            Ok(board) => ui.weak(format!("{} possible codes.", board.code_count())),
            Err(error) => ui.colored_label(theme::palette(ui.ctx()).bad, error.to_string()),
        });
        let offer = Offer::when(board.is_ok(), "These figures make no board.");
        let start = dialog::buttons(ui, |ui| widgets::offered(ui, widgets::primary(ui, "Start"), offer));
        board.ok().filter(|_| start.clicked())
    }
}
