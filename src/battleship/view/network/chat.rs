//! The card of remarks.

use egui::{Label, ScrollArea, Ui};

use super::lobby::entered;
use super::table::Match;
use crate::battleship::net::{Action, CHAT_LIMIT, Feature, Side};
use crate::ui::theme::{self, size};
use crate::ui::{Offer, widgets};
use crate::words::{phrase, words};

const CHAT_HEIGHT: f32 = 150.0;

pub(super) fn show(table: &mut Match, ui: &mut Ui) {
    if !table.game.session.terms().has(Feature::Chat) {
        return;
    }
    widgets::card(ui, |ui| {
        let label = widgets::caption(ui, phrase!("network-chat"));
        if table.game.session.chat().len() > 0 {
            let area = ScrollArea::vertical().max_height(CHAT_HEIGHT).min_scrolled_height(0.0);
            area.auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| remarks(table, ui));
        }
        let open = Offer::when(table.ending().is_none(), phrase!("network-closed"));
        let field = widgets::text_field(&mut table.remark)
            .hint_text(phrase!("network-say-something"))
            .char_limit(CHAT_LIMIT);
        // A fixed id keeps the keyboard here when a card above comes or goes.
        let field = ui.add_enabled(
            open == Offer::Yes,
            field.id(egui::Id::unique("network chat")).desired_width(f32::INFINITY),
        );
        let field = widgets::explain(field.labelled_by(label.id), open);
        let typed = !table.remark.trim().is_empty();
        if entered(&field) || (typed && widgets::button(ui, phrase!("network-send"), open)) {
            let remark = std::mem::take(&mut table.remark);
            if typed {
                table.act(Action::Chat(remark));
            }
            // Or the next line would be typed at the chart.
            field.request_focus();
        }
    });
}

fn remarks(table: &Match, ui: &mut Ui) {
    let (palette, name) = (theme::palette(ui.ctx()), table.opponent());
    ui.spacing_mut().item_spacing.y = 4.0;
    for remark in table.game.session.chat() {
        let (who, colour) = if remark.by == Side::Us {
            (phrase!("net-you"), palette.weak)
        } else {
            (name.as_str(), palette.accent)
        };
        let mut job = egui::text::LayoutJob::default();
        let speaker = words!("network-speaker", name = who) + " ";
        job.append(&speaker, 0.0, egui::TextFormat::simple(theme::bold(size::BODY_TEXT), colour));
        job.append(
            &remark.text,
            0.0,
            egui::TextFormat::simple(theme::regular(size::BODY_TEXT), palette.text),
        );
        ui.add(Label::new(job).wrap());
    }
}
