//! A card for each tariff, the cheapest first.

use egui::{Align2, Button, Id, Rect, Ui, vec2};

use crate::audit::comparison::{Comparison, Ranked};
use crate::audit::view::Go;
use crate::audit::view::tariff_form::Which;
use crate::audit::{Cost, Currency, text};
use crate::ui::Offer;
use crate::ui::chart::drawn;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, currency: &Currency) -> Option<Go> {
    let own = comparison.at(0)?.total();
    let dearest = comparison.ranked.last()?.total();
    let mut go = None;
    for (number, ranked) in (1..).zip(&comparison.ranked) {
        if number > 1 {
            widgets::next_card(ui);
        }
        let card = Card { number, ranked, own, dearest, currency };
        go = ui.push_id(ranked.place, |ui| widgets::page_card(ui, 0.0, |ui| card.show(ui))).inner.or(go);
    }
    go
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
        ui.horizontal(|ui| {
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

    /// Its place, name and sum, over a bar of that sum.
    fn head(&self, ui: &mut Ui) {
        let Self { number, ranked, currency, .. } = *self;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, 46.0)));
        let painter = ui.painter();
        let palette = theme::palette(ui.ctx());
        let (words, under) = rect.split_top_bottom_at_fraction(0.56);
        let figures = rect.right() - (rect.width() * 0.4).min(grown(ui, 210.0));
        let large = widgets::bold(ui, size::HEADING_TEXT);
        let name = words!("compare-ranked", number, name = ranked.name);
        let sum = currency.a_year(ranked.total());
        widgets::write(
            painter,
            words.with_max_x(figures),
            Align2::LEFT_CENTER,
            &name,
            large.clone(),
            palette.text,
        );
        widgets::write_figure(
            painter,
            words.with_min_x(figures),
            Align2::RIGHT_CENTER,
            &sum,
            large,
            palette.text,
        );

        let saving = self.own - ranked.total();
        let against =
            if ranked.is_own() { words!("compare-yours-now") } else { text::saving(saving, currency) };
        let colour = if saving > Cost::ZERO { palette.good } else { palette.weak };
        let font = widgets::bold(ui, size::BODY_TEXT);
        widgets::write_figure(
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
        let spoken = || words!("compare-ranked-spoken", name, sum, against);
        widgets::describe(ui, Id::unique(("ranked tariff", ranked.place)), rect, spoken);
    }
}
