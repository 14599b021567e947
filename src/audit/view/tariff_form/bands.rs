//! Rows of prices with their times and tiers: for energy, exports and demand alike.

use egui::Ui;

use super::tiers::TiersForm;
use super::times::{Days, TimeRow};
use super::{Touched, ask_price};
use crate::audit::tariff::{Band, ListedDays};
use crate::audit::view::checked;
use crate::audit::{Currency, Price, Remark, Span, TimeOfDay, Value, WindowDays};
use crate::ui::widgets::{self, form};

use super::row::{Owner, Purpose, Row, room_for};
use crate::audit::Shown;
use crate::audit::field::entered;
use crate::audit::view::fit;
use crate::audit::view::retyping;
use crate::words::{Language, phrase, words};

/// What rows need to know of the rest of the form.
pub(super) struct Setting<'a> {
    pub(super) currency: &'a Currency,
    /// The names of the listed kinds of day, as they are typed.
    pub(super) lists: &'a [String],
    /// The price of a new row, so that adding it changes no cost.
    pub(super) usual: String,
}

impl Setting<'_> {
    pub(super) fn usual_price(&self) -> String {
        entered(&self.usual).unwrap_or(Price::TYPICAL).shown()
    }
}

impl Purpose {
    fn price_label(self, tiers: &TiersForm) -> &'static str {
        match self {
            Self::Energy if !tiers.is_empty() => phrase!("tariff-band-price-beyond"),
            Self::Energy | Self::Export => phrase!("tariff-band-price"),
            Self::Demand => phrase!("tariff-demand-price"),
        }
    }

    fn more(self) -> &'static str {
        match self {
            Self::Energy => phrase!("tariff-add-window"),
            Self::Export => phrase!("tariff-add-export-window"),
            Self::Demand => phrase!("tariff-add-demand"),
        }
    }
}

struct BandRows {
    times: Vec<TimeRow>,
    tiers: TiersForm,
    price: String,
}

pub(super) struct BandsForm {
    purpose: Purpose,
    bands: Vec<BandRows>,
}

impl BandsForm {
    pub(super) fn of(purpose: Purpose, bands: &[Band], lists: &[ListedDays]) -> Self {
        let rows = |band: &Band| BandRows {
            times: band.times.iter().map(|when| TimeRow::of(when, lists)).collect(),
            tiers: TiersForm::of(&band.tiers),
            price: band.price.shown(),
        };
        Self { purpose, bands: bands.iter().map(rows).collect() }
    }

    pub(super) fn read(&self, lists: &[ListedDays]) -> Result<Vec<Band>, Remark> {
        let band = |rows: &BandRows| {
            let times = rows.times.iter().map(|row| row.read(lists)).collect::<Result<_, _>>()?;
            Ok(Band { price: entered(&rows.price)?, tiers: rows.tiers.read()?, times })
        };
        self.bands.iter().map(band).collect()
    }

    pub(super) fn reword(&mut self, was: Language) {
        for band in &mut self.bands {
            retyping::figures(&mut band.price, was);
            band.tiers.reword(was);
            for row in &mut band.times {
                row.reword(was);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bands.is_empty()
    }

    pub(super) fn has_tiers(&self) -> bool {
        self.bands.iter().any(|band| !band.tiers.is_empty())
    }

    fn times(&self) -> impl Iterator<Item = &TimeRow> {
        self.bands.iter().flat_map(|band| &band.times)
    }

    pub(super) fn uses_list(&self, list: usize) -> bool {
        self.times().any(|row| row.days == Days::Listed(list))
    }

    pub(super) fn forget_list(&mut self, removed: usize) {
        for row in self.bands.iter_mut().flat_map(|band| &mut band.times) {
            row.days = match row.days {
                Days::Listed(list) if list == removed => Days::Week(WindowDays::Every),
                Days::Listed(list) if list > removed => Days::Listed(list - 1),
                days => days,
            };
        }
    }

    /// The night, the evening, or else any hours that no row has yet.
    fn free_hours(&self) -> TimeRow {
        let taken: Vec<Span> = self.times().filter_map(|row| row.span().ok()).collect();
        let at = |half: u16| TimeOfDay::after_midnight(half * 30);
        let usual = if self.purpose == Purpose::Demand { [(0, 0), (32, 38)] } else { [(46, 14), (32, 38)] };
        let spans = usual.into_iter().chain((0..48).map(|half| (half, half + 1)));
        let mut spans = spans.filter_map(|(from, to)| Span::new(at(from), at(to)).ok());
        let free = spans.find(|span| !taken.iter().any(|other| other.overlaps(*span)));
        TimeRow::during(free.unwrap_or(Span::ALL_DAY))
    }

    pub(super) fn add(&mut self, ui: &Ui, setting: &Setting, touched: &mut Touched) {
        let times = vec![self.free_hours()];
        self.bands.push(BandRows { times, tiers: TiersForm::of(&[]), price: setting.usual_price() });
        touched.clicked(true);
        Row::Hours(Owner::Band(self.purpose, self.bands.len()), 1).focus(ui);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, setting: &Setting, touched: &mut Touched) {
        for index in 0..self.bands.len() {
            if index > 0 {
                ui.separator();
            }
            let owner = Owner::Band(self.purpose, index + 1);
            if self.bands[index].show(ui, owner, self.purpose, setting, touched) {
                let hours = self.free_hours();
                let times = &mut self.bands[index].times;
                times.push(hours);
                Row::Hours(owner, times.len()).focus(ui);
                touched.clicked(true);
            }
        }
        self.bands.retain(|band| !band.times.is_empty());
        if widgets::button(ui, self.purpose.more(), room_for(self.bands.len())) {
            self.add(ui, setting, touched);
        }
    }
}

impl BandRows {
    /// Returns whether it is to have more hours.
    fn show(
        &mut self,
        ui: &mut Ui,
        owner: Owner,
        purpose: Purpose,
        setting: &Setting,
        touched: &mut Touched,
    ) -> bool {
        let mut removed = None;
        for (index, row) in self.times.iter_mut().enumerate() {
            if row.show(ui, Row::Hours(owner, index + 1), index == 0, setting, touched) {
                removed = Some(index);
            }
        }
        touched.clicked(removed.map(|index| self.times.remove(index)).is_some());
        self.tiers.show(ui, owner, setting, touched);

        let label = purpose.price_label(&self.tiers);
        let row = Row::Hours(owner, 1);
        let key = row.key("price");
        let price = match purpose {
            Purpose::Demand => {
                checked::in_money(checked::ask(&key, label, &mut self.price, Price::typed), setting.currency)
            }
            Purpose::Energy | Purpose::Export => ask_price(&key, label, &mut self.price, setting.currency),
        };
        let price = price.named(words!("tariff-field-price", row = row.name()));
        let labels = [phrase!("tariff-add-hours"), phrase!("tariff-add-tier")];
        let width = fit::buttons_width(ui, if purpose == Purpose::Energy { &labels } else { &labels[..1] });
        let mut wants_hours = false;
        let mut wants_tier = false;
        let mut buttons = |ui: &mut Ui| {
            wants_hours = owner.button(ui, phrase!("tariff-add-hours"), room_for(self.times.len()));
            wants_tier = purpose == Purpose::Energy && self.tiers.button(ui, owner);
        };
        if width < ui.available_width() * 0.6 {
            touched.typed(&form::row_with(ui, [price], width, buttons));
        } else {
            touched.typed(&form::row(ui, [price]));
            ui.horizontal_wrapped(&mut buttons);
        }
        if wants_tier {
            self.tiers.add(ui, owner, &Setting { usual: self.price.clone(), ..*setting }, touched);
        }
        wants_hours
    }
}
