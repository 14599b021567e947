//! Choosing a board of one's own.

use egui::{Grid, Slider, Ui};

use crate::mastermind::{Board, Level, Repeats};
use crate::ui::{RulesForm, theme, widgets};
use crate::words::{phrase, words};

/// The dialog's figures, which need not make a board yet.
struct Figures {
    stones: usize,
    colours: usize,
    rows: usize,
    repeats: bool,
}

pub(super) fn form(level: &Level) -> Box<dyn RulesForm<Level>> {
    let board = level.board();
    let repeats = board.repeats() == Repeats::Allowed;
    Box::new(Figures { stones: board.stones(), colours: board.colours(), rows: board.rows(), repeats })
}

impl RulesForm<Level> for Figures {
    fn show(&mut self, ui: &mut Ui) -> Result<Level, &'static str> {
        ui.spacing_mut().slider_width = 180.0;
        Grid::new("figures").show(ui, |ui| {
            let sliders = [
                (phrase!("mastermind-custom-stones"), &mut self.stones, Board::STONES),
                (phrase!("mastermind-custom-colours"), &mut self.colours, Board::COLOURS),
                (phrase!("mastermind-custom-rows"), &mut self.rows, Board::ROWS),
            ];
            for (name, value, range) in sliders {
                let label = ui.label(name);
                ui.label_inputs_by(label.id, |ui| ui.add(Slider::new(value, range)));
                ui.end_row();
            }
        });
        widgets::switch(ui, &mut self.repeats, phrase!("mastermind-custom-repeats"));
        let repeats = if self.repeats { Repeats::Allowed } else { Repeats::Forbidden };
        let board = Board::new(self.stones, self.colours, self.rows, repeats);
        widgets::live(&match &board {
            Ok(board) => ui.weak(words!("mastermind-custom-codes", count = board.code_count())),
            Err(error) => ui.colored_label(theme::palette(ui.ctx()).bad, error.to_string()),
        });
        board.map(Level::from).or(Err(phrase!("mastermind-no-such-board")))
    }
}
