//! The status line: the last event, or what to do now.

use egui::{Align, Button, Layout, TextFormat, Ui};

use crate::app::shell::Shell;
use crate::ui::theme::{self, size};
use crate::ui::{Offer, Panel, Tone, widgets};
use crate::words::{phrase, words};

impl Shell {
    /// The words in the status line.
    pub(in crate::app) fn status(&self) -> (String, Tone) {
        match self.desk.notice() {
            Some((notice, _)) => (notice.text.clone(), notice.tone),
            None => (self.standing(), Tone::Plain),
        }
    }

    /// What to do now.
    pub(in crate::app) fn standing(&self) -> String {
        self.panel().map_or_else(|| words!("home-status"), Panel::status)
    }

    pub(super) fn status_line(&mut self, ui: &mut Ui, rows: usize) {
        let palette = theme::palette(ui.ctx());
        let (spoken, tone) = self.status();
        // A refusal is read beside its cause for as long as it is shown there.
        let (text, tone) = match self.panel().filter(|_| self.desk.is_refusing() && self.sheet.is_none()) {
            Some(panel) => {
                (Some(panel.status()).filter(|status| *status != spoken).unwrap_or_default(), Tone::Plain)
            }
            None => (spoken.clone(), tone),
        };
        let colour = match tone {
            Tone::Plain => palette.text,
            Tone::Good => palette.good,
            Tone::Refusal => palette.bad,
        };
        // Children that take no room, so that no sentence can make the bar grow and the board jump.
        let mut room = ui.max_rect();
        let part = |ui: &mut Ui, name: &str, rect, layout| {
            ui.new_child(
                egui::UiBuilder::new().scope_id(egui::Id::unique(name)).max_rect(rect).layout(layout),
            )
        };
        if let Some(failure) = self.desk.keeper.folder().failure() {
            let end = &mut part(ui, "not saved", room, Layout::right_to_left(Align::Center));
            let label = widgets::strong(phrase!("shell-not-saving")).color(palette.bad);
            let sign =
                widgets::offered(end, Button::new(label).stroke((1.5, palette.bad)).small(), Offer::Yes);
            widgets::live(&sign);
            room.max.x = (sign.rect.left() - size::GAP).max(room.left());
            if sign.on_hover_text(&failure).clicked() {
                self.desk.alert(phrase!("shell-file-trouble"), failure);
            }
        }
        if let Some((mode, call)) = self.call_from_elsewhere() {
            let end = &mut part(ui, "call", room, Layout::right_to_left(Align::Center));
            let button =
                widgets::primary(ui, words!("shell-call", activity = mode.activity.title(), call)).small();
            let button = widgets::offered(end, button, Offer::Yes);
            widgets::live(&button);
            room.max.x = (button.rect.left() - size::GAP).max(room.left());
            if button.clicked() {
                self.show(Some(mode));
            }
        }
        // A button may have taken some of its room.
        let fits = widgets::text_width(ui.painter(), &text, theme::regular(size::BODY_TEXT))
            <= room.width() * rows as f32;
        let format =
            TextFormat::simple(theme::regular(if fits { size::BODY_TEXT } else { size::SMALL_TEXT }), colour);
        let piece = |word: &str| self.panel()?.notation()(word, &self.desk.settings);
        // A widget for each notice, so that the same words are spoken again when they are said again.
        let name = format!("status-{}", self.desk.notices_so_far());
        let line = &mut part(ui, &name, room, Layout::left_to_right(Align::Center));
        let line = widgets::illustrated_as(line, &text, format, rows, piece);
        ui.ctx().accesskit_node_builder(line.id, |node| node.set_value(spoken));
        // When a notice goes, what was there before it is no news.
        let standing = self.standing();
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.desk.notice().is_some() || standing != self.last_standing && !is_covered {
            widgets::headline(&line);
        }
        self.last_standing = standing;
        ui.take_available_space();
    }
}
