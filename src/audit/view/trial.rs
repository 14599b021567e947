//! What a new model of one appliance would save, and when it would have paid for itself.

use egui::{Ui, vec2};
use egui_plot::{Bar, BarChart, GridMark, HLine};

use super::checked;
use super::work::Work;
use crate::audit::Shown;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::field::{Field, Word, optional, or};
use crate::audit::text::Saving;
use crate::audit::view::retyping;
use crate::audit::{Appliance, Cost, Currency, Money, Payback, Standby, text};
use crate::ui::chart::drawn;
use crate::ui::widgets::{self, form, grown};
use crate::ui::{Desk, Offer, Tone, chart, theme};
use crate::words::{Language, phrase, words};

const YEARS_SHOWN: u8 = 10;

pub(super) struct Trial {
    pub(super) row: usize,
    /// The appliance as it was when the trial began.
    pub(super) old: Appliance,
    /// An efficient kind from the catalogue, or else `old` again.
    suggested: Appliance,
    power: String,
    hours: String,
    standby: String,
    price: String,
}

impl Trial {
    pub(super) fn of(row: usize, old: Appliance) -> Self {
        let upgrade = upgrade(&old);
        let power = upgrade.as_ref().map(|new| Field::Power.text(new)).unwrap_or_default();
        let suggested = upgrade.unwrap_or_else(|| old.clone());
        let (hours, standby) = (Field::Hours.text(&suggested), suggested.standby.shown());
        Self { row, old, suggested, power, hours, standby, price: String::new() }
    }

    /// After the language has changed from the one that it `was`.
    pub(super) fn reword(&mut self, was: Language) {
        self.suggested = upgrade(&self.old).unwrap_or_else(|| self.old.clone());
        for (field, text) in [
            (Field::Power, &mut self.power),
            (Field::Hours, &mut self.hours),
            (Field::Standby, &mut self.standby),
        ] {
            if *text == was.during(|| field.text(&self.suggested)) {
                *text = field.text(&self.suggested);
            } else {
                retyping::figures(text, was);
            }
        }
        retyping::figures(&mut self.price, was);
    }

    fn new_model(&self) -> Option<Appliance> {
        let typed =
            [(Field::Power, &self.power), (Field::Hours, &self.hours), (Field::Standby, &self.standby)];
        typed.into_iter().try_fold(self.suggested.clone(), |new, (field, text)| {
            // A figure that is left as suggested stays marked as an estimate.
            if *text == field.text(&new) {
                Some(new)
            } else {
                field.set(&new, text).ok().map(|entry| entry.value)
            }
        })
    }

    /// Fills `height` or more.
    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, work: &mut Work, desk: &mut Desk) {
        let (top, currency, palette) = (ui.cursor().top(), work.currency().clone(), theme::palette(ui.ctx()));
        self.fields(ui, &currency);
        let (new, each) = (self.new_model(), optional::<Money>(&self.price).ok().map(|entry| entry.value));
        let outcome =
            new.zip(each).map(|(new, each)| (work.figures().bill.saving(&self.old, &new), new, each));
        match &outcome {
            Some((saving, _, each)) => {
                let payback =
                    each.map(|each| text::payback(Payback::of(each, self.old.quantity, saving.cost)));
                let Saving { way, sum } = Saving::of(saving.cost, &currency);
                let words = match payback {
                    Some(payback) => words!("trial-pays-back", way, sum, payback),
                    None => words!("trial-saving", way, sum),
                };
                widgets::finding(
                    ui,
                    words,
                    if saving.cost > Cost::ZERO { palette.good } else { palette.text },
                );
            }
            None if self.power.trim().is_empty() => {
                widgets::finding(ui, phrase!("trial-no-power"), palette.weak)
            }
            None => widgets::finding(ui, phrase!("trial-mend"), palette.weak),
        }
        let foot = ui.spacing().interact_size.y + 2.0 * ui.spacing().item_spacing.y;
        let room = height - (ui.cursor().top() - top) - foot;
        if room > grown(ui, 96.0) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), room));
            if let Some((saving, _, each)) = outcome.as_ref().filter(|(saving, ..)| saving.cost != Cost::ZERO)
            {
                let outlay = each.map_or_else(Default::default, |each| each.get() * self.old.quantity.get());
                balance_chart(&mut widgets::part(ui, "balance", rect), saving.cost, outlay, &currency);
            }
        }
        let is_other = outcome.as_ref().is_some_and(|(_, new, _)| *new != self.old);
        if widgets::button(ui, phrase!("trial-replace"), Offer::when(is_other, phrase!("trial-no-figures")))
            && let Some((saving, new, _)) = outcome
        {
            work.edit(Edit::set(self.row, new), Deed::Replacing(self.old.name.clone()), desk);
            let Saving { way, sum } = Saving::of(saving.cost, &currency);
            desk.announce(Tone::Good, words!("trial-replaced", name = self.old.name.as_str(), way, sum));
        }
    }

    fn fields(&mut self, ui: &mut Ui, currency: &Currency) {
        let (old, suggested) = (&self.old, &self.suggested);
        let rating = Field::Power.with_unit(old);
        let now = match old.routine().rating.power() {
            Some(_) => words!("audit-trial-now", power = rating, hours = Field::Hours.with_unit(old)),
            None => words!("audit-trial-now-label", label = rating),
        };
        let note = if suggested == old {
            now
        } else {
            words!("audit-trial-estimates", now, kind = suggested.name.as_str())
        };
        widgets::note(ui, note);
        // Hours may be left empty only beside a label.
        let rated =
            Field::Power.set(suggested, &self.power).map_or_else(|_| suggested.clone(), |entry| entry.value);
        let power = checked::ask("trial power", phrase!("trial-power"), &mut self.power, |text| {
            Field::Power.set(old, text)
        })
        .suffix("kW")
        .patient();
        let hours = checked::ask("trial hours", phrase!("trial-hours"), &mut self.hours, |text| {
            Field::Hours.set(&rated, text)
        })
        .suffix(Word::Hours.shown());
        let standby = checked::ask("trial standby", phrase!("trial-standby"), &mut self.standby, |text| {
            or(text, Standby::NONE)
        })
        .suffix("W");
        let price = checked::ask("trial price", phrase!("trial-price"), &mut self.price, optional::<Money>);
        let price = checked::in_money(price, currency).hint(phrase!("trial-price-hint"));
        if ui.available_width() > grown(ui, 520.0) {
            form::row(ui, [power, hours, standby, price]);
        } else {
            let mut remarks = form::Remarks::default();
            remarks.row(ui, [power, hours]);
            remarks.row(ui, [standby, price]);
            remarks.show(ui);
        }
    }
}

/// An efficient kind in the place of `old`, if one uses less.
fn upgrade(old: &Appliance) -> Option<Appliance> {
    old.kind()?.upgraded(old).filter(|new| new.energy() < old.energy())
}

/// How far ahead or behind the buyer is at the end of each year.
fn balance_chart(ui: &mut Ui, saving: Cost, outlay: rust_decimal::Decimal, currency: &Currency) {
    let palette = theme::palette(ui.ctx());
    let after = |years: u8| saving.per_year() * rust_decimal::Decimal::from(years) - outlay;
    let (first, last) = (drawn(after(0)), drawn(after(YEARS_SHOWN)));
    let (low, high) = (first.min(last).min(0.0), first.max(last).max(0.0));
    let margin = ((high - low) * 0.04).max(0.01);
    let way = if last < 0.0 { "behind" } else { "ahead" };
    let sum = currency.sum(after(YEARS_SHOWN).abs());
    let words = if outlay.is_zero() {
        words!("trial-balance-unpriced", years = YEARS_SHOWN, way, sum)
    } else {
        words!("trial-balance", years = YEARS_SHOWN, way, sum)
    };
    widgets::note(ui, &words);

    let bar = |years: u8| {
        let balance = drawn(after(years));
        Bar::new(years.into(), balance)
            .width(0.72)
            .fill(palette.series[usize::from(balance < 0.0)])
            .stroke(egui::Stroke::NONE)
    };
    let bars = BarChart::new("", (0..=YEARS_SHOWN).map(bar).collect()).allow_hover(false);
    let years = |_| (0..=YEARS_SHOWN).map(|year| GridMark { value: year.into(), step_size: 40.0 }).collect();
    let plot = chart::plot(ui, "audit balance", ui.available_height().max(1.0))
        .x_grid_spacer(years)
        .y_grid_spacer(chart::whole_numbers(5.0));
    let plot = plot
        .x_axis_formatter(|mark, _| {
            if mark.value == 0.0 { phrase!("trial-now").to_owned() } else { mark.value.to_string() }
        })
        .y_axis_formatter(|mark, _| text::mark(mark.value));
    let shown = plot.show(ui, move |plot| {
        plot.set_plot_bounds_x(-0.6..=f64::from(YEARS_SHOWN) + 0.6);
        plot.set_plot_bounds_y(low - margin..=high + margin);
        plot.bar_chart(bars);
        plot.hline(HLine::new("", 0.0).color(palette.weak).allow_hover(false));
    });
    chart::describe(&shown.response, || words.clone());
}
