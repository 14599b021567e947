//! The terms that few tariffs have: exports, demand, a minimum and special days.

use egui::Ui;

use super::bands::{BandsForm, Setting};
use super::row::{Purpose, Row};
use super::{ChargeField, Touched, ask_price};
use crate::audit::Shown;
use crate::audit::field::entered;
use crate::audit::field::optional;
use crate::audit::tariff::{Dates, Export, ListedDays, PeakMinutes, Terms};
use crate::audit::view::checked;
use crate::audit::view::fit;
use crate::audit::view::retyping;
use crate::audit::{Currency, Money, Name, Remark, Standing, TimeOfDay, Value};
use crate::ui::Offer;
use crate::ui::theme::size;
use crate::ui::widgets::{self, form};
use crate::words::{Language, phrase, words};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exports {
    Unpaid,
    Paid,
    Netted,
}

struct ListRow {
    name: String,
    dates: String,
}

pub(super) struct ExtrasForm {
    is_open: bool,
    exports: Exports,
    export_price: String,
    export_bands: BandsForm,
    demand: BandsForm,
    peak_minutes: PeakMinutes,
    minimum: ChargeField,
    holidays: String,
    lists: Vec<ListRow>,
    removed_list: Option<usize>,
    day_start: String,
}

impl ExtrasForm {
    pub(super) fn of(terms: &Terms) -> Self {
        let (exports, export_price) = match &terms.export {
            Export::Unpaid => (Exports::Unpaid, "0".to_owned()),
            Export::Paid { price, .. } => (Exports::Paid, price.shown()),
            Export::Netted => (Exports::Netted, "0".to_owned()),
        };
        let list = |list: &ListedDays| ListRow { name: list.name.to_string(), dates: list.dates.shown() };
        let has_days = !terms.holidays.is_empty() || !terms.listed_days.is_empty();
        Self {
            is_open: exports != Exports::Unpaid
                || !terms.demand.is_empty()
                || terms.minimum.is_some()
                || has_days,
            exports,
            export_price,
            export_bands: BandsForm::of(Purpose::Export, terms.export.bands(), &terms.listed_days),
            demand: BandsForm::of(Purpose::Demand, &terms.demand, &terms.listed_days),
            peak_minutes: terms.peak_minutes,
            minimum: ChargeField::of(terms.minimum.unwrap_or(Standing::Monthly(Money::ZERO))),
            holidays: terms.holidays.shown(),
            lists: terms.listed_days.iter().map(list).collect(),
            removed_list: None,
            day_start: terms.day_start.map(|start| start.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn read(&self) -> Result<Terms, Remark> {
        let list = |row: &ListRow| Ok(ListedDays { name: row.name.parse()?, dates: row.dates.parse()? });
        let listed_days: Vec<ListedDays> = self.lists.iter().map(list).collect::<Result<_, Remark>>()?;
        Ok(Terms {
            export: match self.exports {
                Exports::Unpaid => Export::Unpaid,
                Exports::Paid => Export::Paid {
                    price: entered(&self.export_price)?,
                    bands: self.export_bands.read(&listed_days)?,
                },
                Exports::Netted => Export::Netted,
            },
            demand: self.demand.read(&listed_days)?,
            peak_minutes: self.peak_minutes,
            minimum: Some(self.minimum.read()?).filter(|minimum| minimum.money() != Money::ZERO),
            holidays: self.holidays.parse()?,
            day_start: if listed_days.is_empty() { None } else { optional(&self.day_start)?.value },
            listed_days,
            ..Terms::default()
        })
    }

    pub(super) fn reword(&mut self, was: Language) {
        retyping::figures(&mut self.export_price, was);
        retyping::figures(&mut self.minimum.text, was);
        self.export_bands.reword(was);
        self.demand.reword(was);
        for dates in self.lists.iter_mut().map(|row| &mut row.dates).chain([&mut self.holidays]) {
            retyping::value::<Dates>(dates, was);
        }
    }

    pub(super) fn list_names(&self) -> Vec<String> {
        self.lists.iter().map(|row| row.name.clone()).collect()
    }

    pub(super) fn take_removed_list(&mut self) -> Option<usize> {
        self.removed_list.take()
    }

    /// `is_priced` says whether the rest of the form has a price for a kind of day.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        currency: &Currency,
        is_priced: impl Fn(usize) -> bool,
        touched: &mut Touched,
    ) {
        widgets::switch(ui, &mut self.is_open, phrase!("tariff-extras"));
        // A wrong field must not hide.
        self.is_open |= self.read().is_err();
        if !self.is_open {
            return;
        }
        let lists = self.list_names();
        self.show_exports(
            ui,
            &Setting { currency, lists: &lists, usual: self.export_price.clone() },
            touched,
        );
        ui.separator();
        self.show_demand(ui, &Setting { currency, lists: &lists, usual: "0".to_owned() }, touched);
        ui.separator();
        self.minimum.show(ui, "minimum", phrase!("tariff-minimum"), currency, touched);
        ui.separator();
        self.show_days(ui, is_priced, touched);
    }

    fn show_exports(&mut self, ui: &mut Ui, setting: &Setting, touched: &mut Touched) {
        widgets::caption(ui, phrase!("tariff-exports"));
        let choices = [
            (Exports::Unpaid, phrase!("tariff-exports-unpaid")),
            (Exports::Paid, phrase!("tariff-exports-paid")),
            (Exports::Netted, phrase!("tariff-exports-netted")),
        ];
        touched.clicked(fit::choice(
            ui,
            "exports",
            phrase!("tariff-exports"),
            &mut self.exports,
            &choices,
            ui.available_width(),
        ));
        if self.exports == Exports::Paid {
            let price = ask_price(
                "export price",
                phrase!("tariff-export-price"),
                &mut self.export_price,
                setting.currency,
            );
            touched.typed(&form::row(ui, [price]));
            self.export_bands.show(ui, setting, touched);
        }
    }

    fn show_demand(&mut self, ui: &mut Ui, setting: &Setting, touched: &mut Touched) {
        widgets::caption(ui, phrase!("tariff-demand"));
        self.demand.show(ui, setting, touched);
        if !self.demand.is_empty() {
            widgets::note(ui, phrase!("tariff-peak-over"));
            let labels =
                PeakMinutes::ALL.map(|minutes| words!("tariff-peak-minutes", minutes = minutes as u8));
            let choices: Vec<_> =
                PeakMinutes::ALL.into_iter().zip(labels.iter().map(String::as_str)).collect();
            touched.clicked(fit::choice(
                ui,
                "peak",
                phrase!("tariff-peak-over"),
                &mut self.peak_minutes,
                &choices,
                ui.available_width(),
            ));
        }
    }

    fn show_days(&mut self, ui: &mut Ui, is_priced: impl Fn(usize) -> bool, touched: &mut Touched) {
        let example = phrase!("tariff-dates-example");
        let holidays = checked::ask("holidays", phrase!("tariff-holidays"), &mut self.holidays, Dates::typed)
            .hint(example);
        touched.typed(&form::row(ui, [holidays.long()]));
        for (index, ListRow { name, dates }) in self.lists.iter_mut().enumerate() {
            let row = Row::DayKind(index + 1);
            let has_export = self.exports == Exports::Paid && self.export_bands.uses_list(index);
            let is_used = is_priced(index) || has_export || self.demand.uses_list(index);
            let name = checked::ask(&row.first_key(), phrase!("tariff-day-name"), name, Name::typed)
                .named(words!("tariff-field-name", row = row.name()));
            touched.typed(&form::row_with(ui, [name], size::ICON_BUTTON, |ui| {
                let offer = Offer::when(!is_used, phrase!("tariff-day-in-use"));
                if row.remove_button(ui, offer) {
                    self.removed_list = Some(index);
                }
            }));
            let dates = checked::ask(&row.key("dates"), "", dates, Dates::typed)
                .named(words!("tariff-field-dates", row = row.name()))
                .hint(example);
            touched.typed(&form::row(ui, [dates.long()]));
        }
        if let Some(removed) = self.removed_list {
            self.lists.remove(removed);
            self.export_bands.forget_list(removed);
            self.demand.forget_list(removed);
            touched.clicked(true);
        }
        if !self.lists.is_empty() {
            let start = checked::ask(
                "day start",
                phrase!("tariff-day-start"),
                &mut self.day_start,
                optional::<TimeOfDay>,
            );
            touched.typed(&form::row(ui, [start.hint("00:00")]));
            widgets::note(ui, phrase!("tariff-day-note"));
        }
        let room = Offer::when(self.lists.len() < Terms::LISTS, phrase!("tariff-no-more-rows"));
        if touched.clicked(widgets::button(ui, phrase!("tariff-add-day-kind"), room)) {
            let number = self.lists.len() + 1;
            self.lists.push(ListRow { name: words!("tariff-day-new", number), dates: String::new() });
            Row::DayKind(number).focus(ui);
        }
    }
}
