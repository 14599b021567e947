//! A card for each tariff, the cheapest first.

use egui::{Align2, Button, Id, Rect, Ui, vec2};

use crate::audit::comparison::{Comparison, Ranked};
use crate::audit::text::Saving;
use crate::audit::view::Go;

use crate::audit::view::tariff_form::Which;
use crate::audit::{Cost, Currency};
use crate::ui::Offer;
use crate::ui::chart::drawn;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, currency: &Currency) -> Option<Go> {
    let mut go = None;
    for card in cards(comparison, currency) {
        if card.number > 1 {
            widgets::next_card(ui);
        }
        go = ui.push_id(card.ranked.place, |ui| widgets::page_card(ui, 0.0, |ui| card.show(ui))).inner.or(go);
    }
    go
}

/// A sentence for each tariff.
pub(super) fn in_words(comparison: &Comparison, currency: &Currency) -> Vec<String> {
    cards(comparison, currency).map(|card| card.spoken()).collect()
}

fn cards<'a>(comparison: &'a Comparison, currency: &'a Currency) -> impl Iterator<Item = Card<'a>> {
    let [own, dearest] =
        [comparison.at(0), comparison.ranked.last()].map(|it| it.map_or(Cost::ZERO, Ranked::total));
    (1..).zip(&comparison.ranked).map(move |(number, ranked)| Card { number, ranked, own, dearest, currency })
}

struct Card<'a> {
    number: usize,
    ranked: &'a Ranked,
    own: Cost,
    dearest: Cost,
    currency: &'a Currency,
}

impl Card<'_> {
    fn show(&self, ui: &mut Ui) -> Option<Go> {
        let ranked = self.ranked;
        self.head(ui);
        for sentence in ranked.reason.iter().chain(&ranked.on_moving) {
            ui.label(sentence);
        }
        for caution in &ranked.cautions {
            ui.colored_label(theme::palette(ui.ctx()).warning, caution);
        }
        ui.horizontal_wrapped(|ui| {
            let adopt = !ranked.is_own() && self.button(ui, phrase!("tariff-adopt"));
            let edit = self.button(ui, phrase!("compare-edit"));
            adopt.then_some(Go::Adopt(ranked.place)).or(edit.then_some(Go::Tariff(Which::at(ranked.place))))
        })
        .inner
    }

    fn button(&self, ui: &mut Ui, label: &str) -> bool {
        let response = widgets::offered(ui, Button::new(label), Offer::Yes);
        let name = || words!("tariff-for", label, owner = self.ranked.name);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name()));
        response.clicked()
    }

    /// Its place with its name, its sum, and how that stands to the home's own.
    fn texts(&self) -> [String; 3] {
        let Self { number, ranked, currency, .. } = *self;
        let Saving { way, sum } = Saving::of(self.own - ranked.total(), currency);
        let against =
            if ranked.is_own() { words!("compare-yours-now") } else { words!("compare-against", way, sum) };
        [words!("compare-ranked", number, name = ranked.name), currency.a_year(ranked.total()), against]
    }

    fn spoken(&self) -> String {
        let [name, sum, against] = self.texts();
        words!("compare-ranked-spoken", name, sum, against)
    }

    /// Its place, name and sum, over a bar of that sum.
    fn head(&self, ui: &mut Ui) {
        let ranked = self.ranked;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 46.0)));
        let painter = ui.painter();
        let palette = theme::palette(ui.ctx());
        let (words, under) = rect.split_top_bottom_at_fraction(0.56);
        let figures = rect.right() - (rect.width() * 0.4).min(grown(ui, 210.0));
        let large = widgets::bold(ui, size::HEADING_TEXT);
        let [name, sum, against] = self.texts();
        widgets::write(
            painter,
            words.with_max_x(figures),
            Align2::LEFT_CENTER,
            &name,
            large.clone(),
            palette.text,
        );
        widgets::write_fitted(
            painter,
            words.with_min_x(figures),
            Align2::RIGHT_CENTER,
            &sum,
            large,
            palette.text,
        );

        let saving = self.own - ranked.total();

        let colour = if saving > Cost::ZERO { palette.good } else { palette.weak };
        let font = widgets::bold(ui, size::BODY_TEXT);
        widgets::write_fitted(
            painter,
            under.with_min_x(figures),
            Align2::RIGHT_CENTER,
            &against,
            font,
            colour,
        );

        let track = Rect::from_center_size(under.center(), vec2(under.width(), grown(ui, 10.0)))
            .with_max_x(figures - size::GAP);
        let share = ranked.total().percent_of(self.dearest).filter(|_| self.dearest > Cost::ZERO);
        let length = share.map_or(0.0, |share| drawn(share) as f32 / 100.0).clamp(0.0, 1.0);
        painter.rect_filled(track, track.height() / 2.0, palette.border);
        let fill = palette.series[usize::from(!ranked.is_own())];
        painter.rect_filled(track.split_left_right_at_fraction(length).0, track.height() / 2.0, fill);
        widgets::describe(ui, Id::unique(("ranked tariff", ranked.place)), rect, || self.spoken());
    }
}
