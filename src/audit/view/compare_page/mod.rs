//! The answer: which tariff is cheapest, by how much, and why.

mod by_month;
mod ranking;

use by_month::ByMonth;
use egui::{Rect, RichText, Ui};

use super::tariff_form::Which;
use super::work::Work;
use super::{Go, tariff_page};
use crate::audit::comparison::{Basis, Comparison};
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::view::fit;
use crate::audit::{Audit, Currency, Spread, Tariff};
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, FileKind, Offer};
use crate::words::phrase;

/// Under this width the months go beneath the ranking.
const SIDE_BY_SIDE: f32 = 900.0;

#[derive(Default)]
pub(super) struct ComparePage {
    by_month: ByMonth,
}

impl ComparePage {
    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        if work.audit().appliances().is_empty() && work.audit().readings.is_empty() {
            return widgets::column(ui, "nothing", room, |ui| {
                widgets::page_card(ui, 0.0, tariff_page::nothing_to_price)
            });
        }
        work.compare(desk);
        let (body, foot) = fit::above_buttons(ui, room, &buttons().map(|(label, _)| label));
        let mut spread = work.audit().spread;
        let go = match work.comparison() {
            Some(comparison) => self.answer(ui, body, comparison, work.audit(), &mut spread),
            None => {
                let state = work.why_no_comparison();
                widgets::plate(ui, "waiting", body)
                    .centered_and_justified(|ui| widgets::live(&ui.label(state)));
                None
            }
        };
        if spread != work.audit().spread {
            work.edit(Edit::Spread(spread), Deed::Hours, desk);
        }
        let pressed = |ui: &mut Ui| {
            buttons().map(|(label, then)| widgets::button(ui, label, Offer::Yes).then_some(then))
        };
        widgets::part(ui, "foot", foot).horizontal_wrapped(pressed).inner.into_iter().flatten().next().or(go)
    }

    fn answer(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        comparison: &Comparison,
        audit: &Audit,
        spread: &mut Spread,
    ) -> Option<Go> {
        let mut first = |ui: &mut Ui| {
            let asked = widgets::page_card(ui, 0.0, |ui| verdict(ui, comparison, audit, spread));
            widgets::next_card(ui);
            ranking::show(ui, comparison, &audit.currency).or(asked)
        };
        if room.width() < grown(ui, SIDE_BY_SIDE) {
            return widgets::column(ui, "compare", room, |ui| {
                let go = first(ui);
                widgets::next_card(ui);
                self.by_month.show(ui, comparison, &audit.currency);
                go
            });
        }
        let (main, side) = widgets::beside(ui, room, room.width() * 0.56);
        let go = widgets::column(ui, "compare", main, first);
        widgets::column(ui, "by month", side, |ui| self.by_month.show(ui, comparison, &audit.currency));
        go
    }
}

/// The verdict, and the tariffs in their order.
pub(super) fn in_words(comparison: &Comparison, currency: &Currency) -> String {
    let sentences = comparison.verdict.iter().chain(&comparison.doubt).cloned();
    Vec::from_iter(sentences.chain(ranking::in_words(comparison, currency))).join(" ")
}

fn verdict(ui: &mut Ui, comparison: &Comparison, audit: &Audit, spread: &mut Spread) -> Option<Go> {
    let palette = theme::palette(ui.ctx());
    let go = if comparison.ranked.len() == 1 { invitation(ui, audit) } else { None };
    let mut sentences = comparison.verdict.iter();
    if let Some(headline) = sentences.next().filter(|_| comparison.ranked.len() > 1) {
        widgets::live(&ui.label(RichText::new(headline).font(widgets::bold(ui, size::HEADING_TEXT + 3.0))));
    }
    for sentence in sentences {
        widgets::finding(ui, sentence, palette.good);
    }
    if let Some(doubt) = &comparison.doubt {
        ui.colored_label(palette.warning, doubt);
    }
    widgets::note(ui, comparison.grounds.join(" "));
    let hours_matter = audit.tariffs().any(Tariff::has_hours);
    if hours_matter && comparison.ranked.iter().all(|ranked| ranked.moved.is_none()) {
        widgets::note(ui, phrase!("compare-nothing-waits"));
    }
    if hours_matter && comparison.basis == Basis::Estimates {
        let mut is_usual = *spread == Spread::Usual;
        widgets::switch(ui, &mut is_usual, phrase!("compare-usual-hours"));
        *spread = if is_usual { Spread::Usual } else { Spread::Even };
    }
    go
}

fn invitation(ui: &mut Ui, audit: &Audit) -> Option<Go> {
    widgets::heading(ui, phrase!("compare-invitation-title"));
    let (text, label, go) = if audit.tariff == Tariff::default() {
        (phrase!("compare-invitation-own"), phrase!("compare-enter-own"), Go::Tariff(Which::Own))
    } else {
        (phrase!("compare-invitation-offer"), phrase!("tariff-add-offer"), Go::NewTariff)
    };
    ui.label(text);
    widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked().then_some(go)
}

fn buttons() -> [(&'static str, Go); 4] {
    [
        (phrase!("tariff-add"), Go::NewTariff),
        (phrase!("compare-import"), Go::TariffFile),
        (phrase!("compare-report"), Go::Write(FileKind::Page)),
        (phrase!("compare-workbook"), Go::Write(FileKind::Workbook)),
    ]
}
