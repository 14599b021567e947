//! The whole home: its total, its table, and where the money goes.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

use super::files::Files;
use super::table::{ApplianceList, Aspect};
use super::work::Work;
use super::{Go, help, meter, ranking, tips};
use crate::audit::Estimated;
use crate::audit::text::{self, number};
use crate::audit::view::fit;
use crate::ui::theme::size;
use crate::ui::widgets::{self, grown};
use crate::ui::{Command, Desk, Offer};
use crate::words::{phrase, words};

/// Under this width the table and the chart take turns.
const SIDE_BY_SIDE: f32 = 1020.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Table(Aspect),
    Chart,
}

#[derive(Default)]
pub(super) struct HomePage {
    pub(super) table: ApplianceList,
    aspect: Aspect,
    /// Whether the chart has its turn, in a narrow window.
    shows_chart: bool,
    pasted: Files,
}

impl HomePage {
    pub(super) fn reword(&mut self, desk: &mut Desk) {
        self.table.reset();
        self.pasted.reword(desk);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        if self.pasted.take_paste(ui, work, desk) {
            self.table.reset();
        }
        if work.audit().appliances().is_empty() {
            return invitation(ui, room, desk);
        }
        let is_wide = room.width() >= grown(ui, SIDE_BY_SIDE);
        let (main, side) =
            if is_wide { widgets::beside(ui, room, room.width() * 0.67) } else { (room, Rect::NOTHING) };
        let (top, rest) =
            widgets::above(ui, main, (main.height() * 0.15).clamp(grown(ui, 70.0), grown(ui, 96.0)));
        let (middle, foot) = widgets::above(
            ui,
            rest,
            rest.height() - ui.spacing().interact_size.y - widgets::gutter(ui) - 2.0,
        );

        let mut go = if is_wide || !self.shows_chart {
            self.table.show(ui, middle, self.aspect, work, desk);
            None
        } else {
            self.table.reset();
            let (left, right) = widgets::beside(ui, middle, middle.width() * 0.48);
            let tip = tips::show(
                &mut widgets::plate(ui, "tips", left),
                work,
                left.height() - 2.0 * widgets::gutter(ui),
                None,
            );
            ranking::show(&mut widgets::plate(ui, "ranking", right), work).map(Go::Row).or(tip.map(Go::Tip))
        };
        total(ui, top, work, self.table.has_wrong_entry());
        go = go.or(self.foot(ui, foot, is_wide, work, desk));
        if is_wide && !work.audit().appliances().is_empty() {
            go = go.or(widgets::column(ui, "advice", side, |ui| advice(ui, work)));
        }
        go
    }

    fn foot(&mut self, ui: &mut Ui, rect: Rect, is_wide: bool, work: &Work, desk: &mut Desk) -> Option<Go> {
        let ui = &mut ui.new_child(
            UiBuilder::new().id_salt("foot").max_rect(rect).layout(Layout::left_to_right(Align::Center)),
        );
        let add = widgets::offered(ui, widgets::primary(ui, phrase!("home-add")), Offer::Yes).clicked();
        for command in [Command::Import, Command::Export] {
            if widgets::button(ui, command.label(), Offer::Yes) {
                desk.run(command);
            }
        }
        let choices = [
            (Shown::Table(Aspect::Figures), phrase!("audit-show-figures")),
            (Shown::Table(Aspect::Habits), phrase!("audit-show-habits")),
            (Shown::Chart, phrase!("audit-show-chart")),
        ];
        let choices = if is_wide { &choices[..2] } else { &choices[..] };
        let room = ui.available_width();
        let width = fit::choice_width(ui, choices, room);
        let mark =
            fit::text_width(ui, phrase!("audit-estimate-mark"), widgets::regular(ui, size::SMALL_TEXT));
        if room - width > mark + 2.0 * ui.spacing().item_spacing.x
            && work.audit().appliances().iter().any(|row| row.estimated != Estimated::Nothing)
        {
            widgets::note(ui, phrase!("audit-estimate-mark"));
        }
        ui.add_space((ui.available_width() - width).max(0.0));
        let mut shown = if self.shows_chart && !is_wide { Shown::Chart } else { Shown::Table(self.aspect) };
        if fit::choice(ui, "shown", phrase!("home-chooser"), &mut shown, choices, room) {
            self.shows_chart = shown == Shown::Chart;
            if let Shown::Table(aspect) = shown {
                self.aspect = aspect;
            }
        }
        add.then_some(Go::Add)
    }
}

/// What the home costs, and what to replace first.
pub(super) fn in_words(work: &Work) -> String {
    words!(
        "home-spoken",
        costs = text::costs(work.figures().bill.total(), work.currency()),
        answer = tips::answer(work)
    )
}

fn total(ui: &Ui, rect: Rect, work: &Work, has_wrong_entry: bool) {
    let bill = &work.figures().bill;
    let has_charges = !bill.charges().is_empty();
    let co2 = bill.co2_kg(bill.total().energy);
    let what = match (has_charges, work.audit().readings.is_empty()) {
        (true, true) => phrase!("home-total-charged"),
        (false, true) => phrase!("home-total"),
        (true, false) => phrase!("home-total-listed-charged"),
        (false, false) => phrase!("home-total-listed"),
    };
    let caption = match co2 {
        _ if has_wrong_entry => words!("home-mend-cell"),
        Some(kg) => words!("home-total-carbon", total = what, kg = number(kg, 0)),
        None => what.to_owned(),
    };
    meter::show(ui, rect, &caption, (!has_wrong_entry).then(|| bill.total()), work.currency());
}

fn advice(ui: &mut Ui, work: &Work) -> Option<Go> {
    let height = widgets::height_left(ui) * 0.38;
    let tip = widgets::page_card(ui, 0.0, |ui| tips::show(ui, work, height, None));
    widgets::next_card(ui);
    let (_, rect) = ui.allocate_space(egui::vec2(
        ui.available_width().max(0.0),
        widgets::height_left(ui).max(grown(ui, 160.0)),
    ));
    ranking::show(&mut widgets::plate(ui, "ranking", rect), work).map(Go::Row).or(tip.map(Go::Tip))
}

/// What stands in for a page that needs appliances.
pub(super) fn invitation(ui: &mut Ui, room: Rect, desk: &mut Desk) -> Option<Go> {
    let ui = &mut widgets::plate(ui, "invitation", room);
    let inside = ui.max_rect();
    let (top, rest) = inside.split_top_bottom_at_y(
        inside.bottom() - (inside.height() * 0.42).max(grown(ui, 190.0)).min(inside.height()),
    );
    help::picture(ui.painter(), crate::ui::paint::fit(top.shrink(top.height() * 0.06), egui::vec2(1.9, 1.0)));
    let words =
        Rect::from_center_size(rest.center(), egui::vec2(rest.width().min(grown(ui, 480.0)), rest.height()));
    let mut add = false;
    widgets::part(ui, "words", words).vertical_centered(|ui| {
        widgets::heading(ui, phrase!("home-empty"));
        ui.label(phrase!("audit-invitation"));
        add = widgets::offered(ui, widgets::primary(ui, phrase!("home-add")), Offer::Yes).clicked();
        if widgets::button(ui, Command::Import.label(), Offer::Yes) {
            desk.run(Command::Import);
        }
    });
    add.then_some(Go::Add)
}
