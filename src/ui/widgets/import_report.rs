//! What there is to say about a table that was read, and the way to read it in another encoding.

use egui::{Label, Ui};

use super::{button, caption, card, drop_down, note};
use crate::engine::table::{Decoded, Encoding};
use crate::engine::text::excerpt;
use crate::ui::Offer;
use crate::words::{phrase, words};

/// How many lines are laid out at first, and then added at a time.
const LINES_AT_A_TIME: usize = 50;

/// How many of the file's own lines show how its letters came out.
const SAMPLES: usize = 3;

pub(crate) struct ImportReport {
    /// How the file was read, if another way could be the right one.
    encoding: Option<Encoding>,
    samples: Vec<String>,
    lines: Vec<String>,
    shown: usize,
}

impl ImportReport {
    /// `lines` are the problems of `file`, or the warnings about it.
    pub(crate) fn new<T: ToString>(file: &Decoded, lines: impl IntoIterator<Item = T>) -> Self {
        Self {
            encoding: file.open_encoding(),
            samples: file.telling_lines().take(SAMPLES).map(|line| excerpt(line, 100)).collect(),
            lines: lines.into_iter().map(|line| line.to_string()).collect(),
            shown: LINES_AT_A_TIME,
        }
    }

    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Whether the user has nothing to check.
    pub(crate) fn is_empty(&self) -> bool {
        self.encoding.is_none() && self.lines.is_empty()
    }

    /// Returns an encoding in which to read the file again.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Encoding> {
        let chosen = self.encoding.and_then(|used| card(ui, |ui| self.choose_encoding(ui, used)));
        if !self.lines.is_empty() {
            card(ui, |ui| self.list(ui));
        }
        chosen
    }

    fn choose_encoding(&self, ui: &mut Ui, used: Encoding) -> Option<Encoding> {
        let mut chosen = used;
        let label = caption(ui, phrase!("import-encoding"));
        let list = drop_down("encoding").selected_text(used.to_string()).width(ui.available_width());
        let list = list.show_ui(ui, |ui| {
            for (encoding, script) in Encoding::common() {
                let name = words!("import-encoding-choice", script, encoding = encoding.to_string());
                ui.selectable_value(&mut chosen, encoding, name);
            }
        });
        list.response.labelled_by(label.id);
        note(ui, words!("import-read-as", encoding = used.to_string()));
        for sample in &self.samples {
            ui.add(Label::new(sample).truncate());
        }
        (chosen != used).then_some(chosen)
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let hidden = self.lines.len().saturating_sub(self.shown);
            if hidden > 0 && button(ui, &words!("import-show-more", hidden), Offer::Yes) {
                self.shown += LINES_AT_A_TIME;
            }
            if button(ui, phrase!("import-copy-all"), Offer::Yes) {
                ui.ctx().copy_text(self.lines.join("\n"));
            }
        });
        for line in self.lines.iter().take(self.shown) {
            ui.label(line);
        }
    }
}
