//! What is always on, what the list explains, and what the readings miss.

use egui::{RichText, Ui, vec2};
use rust_decimal::Decimal;

use super::Wish;
use crate::audit::Audit;
use crate::audit::usage::Usage;
use crate::ui::chart::drawn;
use crate::ui::widgets::{self, grown};
use crate::ui::{Offer, theme};
use crate::words::phrase;

pub(super) fn show(ui: &mut Ui, usage: &Usage, audit: &Audit) -> Option<Wish> {
    widgets::page_card(ui, 0.0, |ui| always_on(ui, usage, audit));
    widgets::next_card(ui);
    let wish = widgets::page_card(ui, 0.0, |ui| explained(ui, usage, audit));
    widgets::next_card(ui);
    widgets::page_card(ui, widgets::height_left(ui), |ui| gaps(ui, usage));
    wish
}

fn always_on(ui: &mut Ui, usage: &Usage, audit: &Audit) {
    widgets::heading(ui, phrase!("usage-title-always-on"));
    if let Some(percent) = usage.always_on_percent() {
        share(ui, percent);
    }
    let words = RichText::new(usage.always_on_in_words(&audit.currency));
    ui.label(if usage.always_on.is_some() { words.font(widgets::bold(ui, 14.0)) } else { words });
    for sentence in usage.always_on_grounds() {
        widgets::note(ui, sentence);
    }
}

fn explained(ui: &mut Ui, usage: &Usage, audit: &Audit) -> Option<Wish> {
    widgets::heading(ui, phrase!("usage-title-explained"));
    if let Some(explained) = usage.explained {
        share(ui, explained.percent);
    }
    ui.label(usage.explained_in_words().unwrap_or_else(|| {
        if audit.appliances().is_empty() {
            phrase!("use-no-appliances")
        } else {
            phrase!("use-nothing-to-explain")
        }
        .to_owned()
    }));
    let is_short = usage.explained.is_none_or(|explained| explained.percent < Decimal::ONE_HUNDRED);
    (is_short && widgets::button(ui, phrase!("use-add-appliance"), Offer::Yes)).then_some(Wish::Appliance)
}

fn gaps(ui: &mut Ui, usage: &Usage) {
    widgets::heading(ui, phrase!("usage-title-gaps"));
    ui.label(usage.gaps_in_words().unwrap_or_else(|| phrase!("use-no-gaps").to_owned()));
    ui.spacing_mut().item_spacing.y /= 2.0;
    for gap in usage.longest_gaps() {
        widgets::note(ui, gap);
    }
}

/// A bar for a share that the sentence beside it gives. What is over 100 stands out at its end.
fn share(ui: &mut Ui, percent: Decimal) {
    let palette = theme::palette(ui.ctx());
    let fraction = drawn(percent) as f32 / 100.0;
    let (_, bar) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 10.0)));
    let (filled, track) =
        if fraction > 1.005 { (fraction.recip(), palette.bad) } else { (fraction.min(1.0), palette.border) };
    ui.painter().rect_filled(bar, 4, track);
    ui.painter().rect_filled(bar.split_left_right_at_fraction(filled).0, 4, palette.series[0]);
}
