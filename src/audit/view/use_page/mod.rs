//! The home as its meter saw it.

mod bills;
mod findings;
mod headline;
mod hour_map;
mod invitation;
mod month_chart;
#[cfg(test)]
mod tests;

use bills::BillsDialog;
use egui::{Align, Button, Layout, Rect, Ui};
use hour_map::MapView;
use month_chart::MonthChart;

use super::Go;
use super::work::Work;
use crate::audit::Audit;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::readings::Readings;
use crate::audit::usage::{MonthUse, Period, Usage, text};
use crate::audit::view::fit;
use crate::engine::job::Job;
use crate::ui::theme::size;
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, Icon, Offer};
use crate::words::{Language, phrase};

/// Under this width the findings go beneath the charts.
const SIDE_BY_SIDE: f32 = 900.0;

/// What a button of the page asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Compare,
    File,
    Bills,
    Remove,
    Appliance,
}

#[derive(Default)]
pub(super) struct UsePage {
    /// The audit that was last sent to be looked at.
    asked: Option<Audit>,
    job: Option<Job<Usage>>,
    usage: Option<Usage>,
    charts: Charts,
    bills: Option<BillsDialog>,
}

#[derive(Default)]
struct Charts {
    /// Which twelve months are shown, counted back from the latest.
    years_back: usize,
    months: MonthChart,
    map: MapView,
}

impl UsePage {
    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        self.follow(work.audit(), desk);
        let wish = if work.audit().readings.is_empty() {
            invitation::show(ui, room)
        } else {
            self.portrait(ui, room, work.audit())
        };
        self.bills = self.bills.take().and_then(|dialog| dialog.show(ui.ctx(), work, desk));
        match wish? {
            Wish::Compare => return Some(Go::Compare),
            Wish::File => return Some(Go::MeterFile),
            Wish::Appliance => return Some(Go::Add),
            Wish::Bills => self.bills = Some(BillsDialog::default()),
            Wish::Remove => {
                work.edit(Edit::Readings(Readings::default()), Deed::RemovingReadings, desk);
                desk.say(phrase!("use-removed"));
            }
        }
        None
    }

    pub(super) fn reword(&mut self, was: Language) {
        self.charts.map.forget_picture();
        if let Some(bills) = &mut self.bills {
            bills.reword(was);
        }
    }

    pub(super) fn status(&self, work: &Work) -> String {
        if work.audit().readings.is_empty() { phrase!("use-status-empty") } else { phrase!("use-status") }
            .to_owned()
    }

    /// What was read and what is always on, once that is worked out.
    pub(super) fn in_words(&self, audit: &Audit) -> Option<String> {
        let usage = self.usage.as_ref().filter(|_| !audit.readings.is_empty())?;
        let sentences = [usage.totals_in_words(), usage.always_on_in_words(&audit.currency)];
        Some(Vec::from_iter(sentences.into_iter().chain(usage.explained_in_words())).join(" "))
    }

    fn follow(&mut self, audit: &Audit, desk: &Desk) {
        if self.asked.as_ref() != Some(audit) {
            let is_other_home = self.asked.as_ref().is_none_or(|asked| asked.readings != audit.readings);
            // Behind the bills the old picture stays until the new one is there, so that it does not flash.
            if is_other_home && self.bills.is_none() {
                self.usage = None;
                self.charts = Charts::default();
            }
            let audit = self.asked.insert(audit.clone()).clone();
            self.job = Some(Job::spawn(&desk.waker, move |_| Usage::of(&audit)));
        }
        if let Some(usage) = self.job.as_mut().and_then(Job::take) {
            self.usage = Some(usage);
            self.charts.map.forget_picture();
        }
    }

    fn portrait(&mut self, ui: &mut Ui, room: Rect, audit: &Audit) -> Option<Wish> {
        let (body, foot) = fit::above_buttons(ui, room, &buttons().map(|(label, _)| label));
        let has_failed = self.job.as_ref().is_some_and(Job::has_failed);
        let wish = match self.usage.as_ref().filter(|_| !has_failed) {
            Some(usage) => self.charts.with_findings(ui, body, usage, audit),
            None => {
                let state = if has_failed { phrase!("use-failed") } else { phrase!("use-working") };
                widgets::plate(ui, "waiting", body)
                    .centered_and_justified(|ui| widgets::live(&ui.label(state)));
                None
            }
        };
        widgets::part(ui, "foot", foot).horizontal_wrapped(show_buttons).inner.or(wish)
    }
}

fn buttons() -> [(&'static str, Wish); 4] {
    [
        (phrase!("use-compare"), Wish::Compare),
        (phrase!("use-add-file"), Wish::File),
        (phrase!("use-type-bills"), Wish::Bills),
        (phrase!("use-remove"), Wish::Remove),
    ]
}

fn show_buttons(ui: &mut Ui) -> Option<Wish> {
    let mut wish = None;
    for (label, then) in buttons() {
        let button = if then == Wish::Compare { widgets::primary(ui, label) } else { Button::new(label) };
        if widgets::offered(ui, button, Offer::Yes).clicked() {
            wish = Some(then);
        }
    }
    wish
}

impl Charts {
    fn with_findings(&mut self, ui: &mut Ui, room: Rect, usage: &Usage, audit: &Audit) -> Option<Wish> {
        if room.width() < grown(ui, SIDE_BY_SIDE) {
            return widgets::column(ui, "use", room, |ui| {
                self.show(ui, usage);
                widgets::next_card(ui);
                findings::show(ui, usage, audit)
            });
        }
        let (main, side) = widgets::beside(ui, room, room.width() * 0.7);
        widgets::column(ui, "use", main, |ui| self.show(ui, usage));
        widgets::column(ui, "findings", side, |ui| findings::show(ui, usage, audit))
    }

    fn show(&mut self, ui: &mut Ui, usage: &Usage) {
        headline::show(ui, usage);
        widgets::next_card(ui);
        let years = usage.years();
        self.years_back = self.years_back.min(years.len().saturating_sub(1));
        let Some(&year) = years.iter().rev().nth(self.years_back) else { return };
        let Some(period) = MonthUse::period_of(year) else { return };

        let has_map = usage.import_map.is_some() || usage.export_map.is_some();
        // One bar would only say again what the headline has said.
        if usage.months.len() > 1 || !has_map {
            let share = if has_map { 0.44 } else { 1.0 };
            let height = (widgets::height_left(ui) * share).floor().max(grown(ui, 190.0));
            card(ui, "months", height, |ui| {
                title(ui, phrase!("usage-title-months"), |ui| self.pager(ui, period, years.len()));
                self.months.show(ui, year, usage);
            });
            if has_map {
                widgets::next_card(ui);
            }
        }
        if has_map {
            let height = widgets::height_left(ui).max(grown(ui, 250.0));
            card(ui, "hours", height, |ui| self.map.show(ui, usage, period));
        }
    }

    fn pager(&mut self, ui: &mut Ui, period: Period, count: usize) {
        if count < 2 {
            return;
        }
        let turn = |ui: &mut Ui, icon, name, offer| {
            widgets::icon_button(ui, icon, name, offer).on_hover_text(name).clicked()
        };
        let months = text::months(period);
        let width = fit::text_width(ui, &months, widgets::regular(ui, size::BODY_TEXT)).max(grown(ui, 170.0));
        // From the left, so that Tab meets them in the order in which they stand.
        let room =
            egui::vec2(width + 2.0 * (size::ICON_BUTTON + ui.spacing().item_spacing.x), size::ICON_BUTTON);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            let earlier = Offer::when(self.years_back + 1 < count, phrase!("use-no-earlier"));
            let later = Offer::when(self.years_back > 0, phrase!("use-no-later"));
            if turn(ui, Icon::Back, phrase!("use-earlier"), earlier) {
                self.years_back += 1;
            }
            widgets::live(&ui.add_sized([width, size::ICON_BUTTON], egui::Label::new(months)));
            if turn(ui, Icon::Forward, phrase!("use-later"), later) {
                self.years_back = self.years_back.saturating_sub(1);
            }
        });
    }
}

/// A card of exactly `height`, for a chart that fills it.
fn card(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width().max(0.0), height));
    contents(&mut widgets::plate(ui, name, rect));
}

/// A card's heading, with `controls` at its right.
fn title(ui: &mut Ui, heading: &str, controls: impl FnOnce(&mut Ui)) {
    egui::Sides::new().height(grown(ui, 24.0)).show(ui, |ui| widgets::heading(ui, heading), controls);
}
