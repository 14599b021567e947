//! The menu bar, the toolbar and the status line.

mod menus;
mod status_line;
mod toolbar;

use egui::{Align, Frame, Layout, Margin, Ui};

use super::shell::Shell;
use crate::ui::theme::{self, size};
use crate::ui::{Command, Offer};

/// Narrower than this, the toolbar drops the title and the status line gets a second row.
const ROOMY: f32 = 900.0;

impl Shell {
    pub(super) fn bars(&mut self, ui: &mut Ui) {
        let frame = |margin| Frame::new().fill(theme::palette(ui.ctx()).panel).inner_margin(margin);
        let (top, bottom) =
            (frame(Margin { left: 8, right: 8, top: 2, bottom: 6 }), frame(Margin::symmetric(12, 0)));
        let roomy = ui.available_width() >= ROOMY;
        egui::Panel::top("bars").resizable(false).frame(top).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.menu_bar(ui);
            let row = egui::vec2(ui.available_width(), size::ICON_BUTTON);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                self.toolbar(ui, roomy)
            });
        });
        let status =
            egui::Panel::bottom("status").resizable(false).exact_size(if roomy { 32.0 } else { 44.0 });
        status.frame(bottom).show(ui, |ui| self.status_line(ui, if roomy { 1 } else { 2 }));
    }

    /// Those of `commands` that mean something here.
    fn shown(&self, commands: &[Command]) -> Vec<(Command, Offer)> {
        commands
            .iter()
            .map(|&command| (command, self.offers(command)))
            .filter(|(_, offer)| *offer != Offer::Never)
            .collect()
    }
}
