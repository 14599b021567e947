//! The page of what-ifs: the tips, a trial of one appliance, and a real bill.

use egui::{Rect, Ui};

use super::real_bill::RealBill;
use super::trial::Trial;
use super::work::Work;
use super::{Go, fit, home_page, ranking, tips};
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::text::Saving;
use crate::audit::{Appliance, Audit, Shift, Step, Tariff, Timing};
use crate::engine::text::excerpt;
use crate::ui::widgets::{self, grown};
use crate::ui::{Desk, Offer, Tone};
use crate::words::{Language, phrase, series, words};

/// How many of the costliest appliances the list offers.
const CHOICES: usize = 200;

pub(super) struct WhatIfPage {
    trial: Option<Trial>,
    real_bill: RealBill,
    /// The height of the card under the tips in the last frame, which the tips leave free.
    bill_height: f32,
}

impl WhatIfPage {
    pub(super) fn of(audit: &Audit) -> Self {
        Self { trial: None, real_bill: RealBill::of(audit), bill_height: 0.0 }
    }

    /// After the audit was changed from outside this page.
    pub(super) fn follow(&mut self, audit: &Audit) {
        self.real_bill = RealBill::of(audit);
    }

    pub(super) fn reword(&mut self, was: Language) {
        self.real_bill.reword(was);
        if let Some(trial) = &mut self.trial {
            trial.reword(was);
        }
    }

    pub(super) fn select(&mut self, row: usize, work: &Work) {
        let appliance = work.audit().appliances().get(row);
        if !self.trial.as_ref().is_some_and(|trial| trial.row == row && Some(&trial.old) == appliance) {
            self.trial = appliance.map(|old| Trial::of(row, old.clone()));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, room: Rect, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        let figures = work.figures();
        let best = figures.tips.iter().find(|tip| matches!(tip.step, Step::Replace(_))).map(|tip| tip.row);
        let kept = self.trial.as_ref().map(|trial| trial.row).filter(|&row| row < figures.ranking.len());
        let Some(row) = kept.or(best).or(figures.ranking.first().copied()) else {
            return home_page::invitation(ui, room, desk);
        };
        self.select(row, work);
        let (left, right) =
            widgets::beside(ui, room, (room.width() * 0.38).max(grown(ui, 320.0)).min(room.width() / 2.0));
        widgets::column(ui, "tips", left, |ui| self.tips_and_bill(ui, row, work));
        widgets::column(ui, "trial", right, |ui| self.trial(ui, work, desk))
    }

    fn tips_and_bill(&mut self, ui: &mut Ui, selected: usize, work: &mut Work) {
        let height =
            (widgets::height_left(ui) - self.bill_height - widgets::gutter(ui)).max(grown(ui, 200.0));
        let inside = height - 2.0 * widgets::gutter(ui);
        let chosen = widgets::page_card(ui, height, |ui| {
            let bottom = ui.cursor().top() + inside;
            let tip = tips::show(ui, work, inside, Some(selected)).map(|tip| tip.row);
            // Where the tips are few, the chart offers the other appliances.
            let rest = ui
                .available_rect_before_wrap()
                .with_min_y(ui.cursor().top() + widgets::gutter(ui))
                .with_max_y(bottom);
            let has_room = rest.height() > grown(ui, 130.0);
            has_room.then(|| ranking::show(&mut widgets::part(ui, "ranking", rest), work)).flatten().or(tip)
        });
        if let Some(row) = chosen {
            self.select(row, work);
        }
        widgets::next_card(ui);
        let top = ui.cursor().top();
        widgets::page_card(ui, 0.0, |ui| self.real_bill.show(ui, work));
        let height = (ui.min_rect().bottom() - top).ceil();
        if (std::mem::replace(&mut self.bill_height, height) - height).abs() > 1.0 {
            ui.ctx().request_repaint();
        }
    }

    fn trial(&mut self, ui: &mut Ui, work: &mut Work, desk: &mut Desk) -> Option<Go> {
        let go = widgets::page_card(ui, 0.0, |ui| {
            self.choose(ui, work);
            let trial = self.trial.as_ref()?;
            habits(ui, trial.row, &trial.old, work, desk)
        });
        widgets::next_card(ui);
        let (trial, height) = (self.trial.as_mut()?, widgets::height_left(ui));
        widgets::page_card(ui, height, |ui| {
            let heading =
                widgets::heading(ui, phrase!("what-if-title")).rect.height() + ui.spacing().item_spacing.y;
            trial.show(ui, height - heading - 2.0 * widgets::gutter(ui), work, desk);
        });
        go
    }

    fn choose(&mut self, ui: &mut Ui, work: &Work) {
        let Some(mut chosen) = self.trial.as_ref().map(|trial| trial.row) else { return };
        let (appliances, figures) = (work.audit().appliances(), work.figures());
        let words = |row: usize| {
            series([
                excerpt(appliances[row].name.as_str(), 48),
                work.currency().a_year(figures.bill.lines()[row].cost),
            ])
        };
        let room = ui.available_width() - fit::list_width(ui, [""]);
        let font = widgets::fitting(ui.painter(), &words(chosen), widgets::bold(ui, 14.0), room);
        let list = widgets::drop_down("appliance").width(ui.available_width());
        let list = list.selected_text(egui::RichText::new(words(chosen)).font(font)).show_ui(ui, |ui| {
            for &row in figures.ranking.iter().take(CHOICES) {
                let choice = ui.selectable_value(&mut chosen, row, words(row));
                if choice.gained_focus() {
                    choice.scroll_to_me(None);
                }
                if choice.clicked() {
                    ui.close();
                }
            }
        });
        ui.ctx().accesskit_node_builder(list.response.id, |node| node.set_label(phrase!("what-if-chooser")));
        self.select(chosen, work);
    }
}

/// What costs nothing: the cheap hours, and the switch on the wall.
fn habits(ui: &mut Ui, row: usize, appliance: &Appliance, work: &mut Work, desk: &mut Desk) -> Option<Go> {
    let timing = appliance.kind().map(|kind| kind.timing).filter(|_| !appliance.can_wait());
    let shift = work.figures().bill.shift(appliance).filter(|_| timing != Some(Timing::Constant));
    let mut go = None;
    if timing == Some(Timing::Constant) {
        ui.weak(phrase!("what-if-constant"));
    } else if !work.audit().tariff.has_hours() {
        let (text, button, then) = if work.audit().tariffs().any(Tariff::has_hours) {
            (phrase!("what-if-hours-elsewhere"), phrase!("what-if-see-offers"), Go::Compare)
        } else {
            (phrase!("what-if-no-hours"), phrase!("what-if-try-tariff"), Go::NewTariff)
        };
        go = line(ui, text, button).then_some(then);
    } else if shift.is_none() {
        ui.weak(phrase!("what-if-no-cheaper-start"));
    }
    let shift = shift.map(|Shift { start, .. }| Step::Shift(start));
    for step in shift.into_iter().chain([Step::Unplug]) {
        let new = step.applied_to(appliance);
        let Saving { way, sum } =
            Saving::of(work.figures().bill.saving(appliance, &new).cost, work.currency());
        let (sentence, button) = match step {
            Step::Shift(start) => {
                let start = start.to_string();
                (words!("what-if-shift", start, way, sum), words!("what-if-shift-button", start))
            }
            _ => (words!("what-if-unplug", way, sum), words!("what-if-unplug-button")),
        };
        if new != *appliance && line(ui, &sentence, &button) {
            work.edit(Edit::set(row, new), Deed::Habit(appliance.name.clone()), desk);
            let news = if work.audit().readings.is_empty() {
                words!("what-if-done", sentence)
            } else {
                words!("what-if-done-beside-readings", sentence)
            };
            desk.announce(Tone::Good, news);
        }
    }
    go
}

/// A sentence with a button at its end.
fn line(ui: &mut Ui, words: &str, button: &str) -> bool {
    egui::Sides::new()
        .shrink_left()
        .wrap()
        .show(ui, |ui| ui.label(words), |ui| widgets::button(ui, button, Offer::Yes))
        .1
}
