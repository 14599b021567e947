//! A tariff while it is being typed in.

use egui::{Id, Ui};

use super::checked;
use super::work::Work;
use crate::audit::editor::Edit;
use crate::audit::field::{optional, or};
use crate::audit::{
    Audit, Carbon, Currency, Kwh, Money, Price, Rates, Remark, Span, Standing, Tariff, Tax, Tier, TimeOfDay,
    Value, Window, WindowDays,
};
use crate::ui::theme::size;
use crate::ui::widgets::form::{self, Ask};
use crate::ui::widgets::{self, Check, grown};
use crate::ui::{Icon, Offer};
use crate::words::english::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Which {
    Own,
    Other,
}

impl Which {
    pub(super) fn of(self, audit: &Audit) -> &Tariff {
        audit.other_tariff.as_ref().filter(|_| self == Self::Other).unwrap_or(&audit.tariff)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Flat,
    Tiers,
    Windows,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Per {
    Day,
    Month,
}

struct TierRow {
    kwh: String,
    price: String,
}

struct WindowRow {
    from: String,
    to: String,
    days: WindowDays,
    price: String,
}

impl WindowRow {
    fn of(window: &Window) -> Self {
        let (from, to) = (window.span.start().to_string(), window.span.end().to_string());
        Self {
            from,
            to: if to == "00:00" { "24:00".to_owned() } else { to },
            days: window.days,
            price: window.price.to_string(),
        }
    }

    fn read(&self) -> Result<Window, Remark> {
        Ok(Window {
            span: Span::new(self.from.parse()?, self.to.parse()?)?,
            days: self.days,
            price: self.price.parse()?,
        })
    }
}

/// The rows of the kind that is not chosen are kept, so that a look at another kind loses nothing.
pub(super) struct TariffForm {
    pub(super) price: String,
    kind: Kind,
    tiers: Vec<TierRow>,
    windows: Vec<WindowRow>,
    standing: String,
    per: Per,
    tax: String,
    carbon: String,
}

pub(super) fn ask_price<'a>(label: &'a str, text: &'a mut String, currency: &'a Currency) -> Ask<'a> {
    checked::ask(label, text, |text| Ok(Price::typed(text)?.doubting(|price| price.doubt(currency))))
        .prefix(currency.as_str())
}

impl TariffForm {
    pub(super) fn of(tariff: &Tariff) -> Self {
        let (tiers, windows) = (tariff.rates.tiers(), tariff.rates.windows());
        let (standing, per) = match tariff.standing {
            Standing::Daily(charge) => (charge, Per::Day),
            Standing::Monthly(charge) | Standing::Yearly(charge) => (charge, Per::Month),
        };
        let unless = |is_none: bool, text: String| if is_none { String::new() } else { text };
        Self {
            price: tariff.price.to_string(),
            kind: match (tiers, windows) {
                ([], []) => Kind::Flat,
                ([], _) => Kind::Windows,
                _ => Kind::Tiers,
            },
            tiers: tiers
                .iter()
                .map(|tier| TierRow { kwh: tier.kwh.to_string(), price: tier.price.to_string() })
                .collect(),
            windows: windows.iter().map(WindowRow::of).collect(),
            standing: unless(standing == Money::ZERO, standing.to_string()),
            per,
            tax: unless(tariff.tax == Tax::NONE, tariff.tax.to_string()),
            carbon: tariff.carbon.map(|carbon| carbon.to_string()).unwrap_or_default(),
        }
    }

    fn rates(&self) -> Result<Rates, Remark> {
        let tier = |row: &TierRow| Ok(Tier { kwh: row.kwh.parse()?, price: row.price.parse()? });
        let rates = match self.kind {
            Kind::Flat => Ok(Rates::default()),
            Kind::Tiers => {
                Rates::new(self.tiers.iter().map(tier).collect::<Result<_, Remark>>()?, Vec::new())
            }
            Kind::Windows => {
                Rates::new(Vec::new(), self.windows.iter().map(WindowRow::read).collect::<Result<_, _>>()?)
            }
        };
        rates.map_err(|error| Remark::new(error.to_string()))
    }

    fn charges(&self) -> (Option<Standing>, Option<Tax>, Option<Option<Carbon>>) {
        let standing = or(&self.standing, Money::ZERO).ok().map(|charge| match self.per {
            Per::Day => Standing::Daily(charge.value),
            Per::Month => Standing::Monthly(charge.value),
        });
        (
            standing,
            or(&self.tax, Tax::NONE).ok().map(|tax| tax.value),
            optional(&self.carbon).ok().map(|carbon| carbon.value),
        )
    }

    pub(super) fn is_valid(&self) -> bool {
        Price::typed(&self.price).is_ok()
            && self.rates().is_ok()
            && matches!(self.charges(), (Some(_), Some(_), Some(_)))
    }

    /// Puts what is right in the form into the audit, after a change to `field`.
    pub(super) fn apply(&self, which: Which, field: Id, work: &mut Work) {
        work.typing(field, "changing the tariff", |audit| {
            let (old, (standing, tax, carbon)) = (which.of(audit), self.charges());
            let new = Tariff {
                price: self.price.parse().unwrap_or(old.price),
                rates: self.rates().unwrap_or_else(|_| old.rates.clone()),
                standing: standing.unwrap_or(old.standing),
                tax: tax.unwrap_or(old.tax),
                carbon: carbon.unwrap_or(old.carbon),
                ..old.clone()
            };
            Some(Edit::tariff(audit, which as usize, new))
        });
    }

    /// The prices. Returns what was changed.
    pub(super) fn show_prices(&mut self, ui: &mut Ui, currency: &Currency) -> Option<Id> {
        let kinds =
            [(Kind::Flat, "One price"), (Kind::Tiers, "Monthly tiers"), (Kind::Windows, "Time of use")];
        let switched = widgets::segmented(ui, &mut self.kind, &kinds);
        let is_bare = self.kind == Kind::Tiers && self.tiers.is_empty()
            || self.kind == Kind::Windows && self.windows.is_empty();
        let (mut changed, label) = match self.kind {
            Kind::Flat => (None, "Price of a kWh"),
            Kind::Tiers => (self.tier_rows(ui, currency), "Price of a kWh beyond the tiers"),
            Kind::Windows => (self.window_rows(ui, currency), "Price of a kWh at all other times"),
        };
        let room = Offer::when(self.rates().is_ok(), "Mend the rows above first.");
        let (count, more) = if self.kind == Kind::Tiers {
            (self.tiers.len(), "Add a tier")
        } else {
            (self.windows.len(), "Add a window")
        };
        let room = if count < Rates::LIMIT { room } else { Offer::No("A tariff has up to 48.") };
        if self.kind != Kind::Flat && widgets::button(ui, more, room) || switched && is_bare {
            self.add_row(ui);
            changed = Some(Id::NULL);
        }
        let price = form::row(ui, [ask_price(label, &mut self.price, currency)]);
        changed.or(form::changed(&price)).or(switched.then_some(Id::NULL))
    }

    /// A new row starts out valid and at the usual price, so that adding it changes no cost.
    fn add_row(&mut self, ui: &Ui) {
        let price = self.price.parse().unwrap_or(Price::TYPICAL);
        if self.kind == Kind::Tiers {
            self.tiers.push(TierRow { kwh: "250".to_owned(), price: price.to_string() });
            return widgets::focus(ui.ctx(), form::id_of(&format!("Tier {} kWh", self.tiers.len())));
        }
        let taken: Vec<Span> = self.windows.iter().filter_map(|row| Some(row.read().ok()?.span)).collect();
        let half_hours = (0..48).map(|half| (half, half + 1));
        let spans = [(46, 14), (32, 38)].into_iter().chain(half_hours);
        let at = |half: u16| TimeOfDay::after_midnight(half * 30);
        let mut spans = spans.filter_map(|(from, to)| Span::new(at(from), at(to)).ok());
        let row = match spans.find(|span| !taken.iter().any(|other| other.overlaps(*span))) {
            Some(span) => WindowRow::of(&Window { span, days: WindowDays::Every, price }),
            None => WindowRow {
                from: String::new(),
                to: String::new(),
                days: WindowDays::Every,
                price: price.to_string(),
            },
        };
        self.windows.push(row);
        widgets::focus(ui.ctx(), form::id_of(&format!("Window {} from", self.windows.len())));
    }

    fn tier_rows(&mut self, ui: &mut Ui, currency: &Currency) -> Option<Id> {
        let (mut changed, mut removed) = (None, None);
        for (index, TierRow { kwh, price }) in self.tiers.iter_mut().enumerate() {
            let (name, head) = (format!("Tier {}", index + 1), |label| if index == 0 { label } else { "" });
            let asks = [
                checked::ask(head("Each month"), kwh, Kwh::typed)
                    .named(format!("{name} kWh"))
                    .prefix(if index == 0 { "first" } else { "next" })
                    .suffix("kWh"),
                ask_price(head("Price of a kWh"), price, currency).named(format!("{name} price")),
            ];
            let touches = form::row_with(ui, asks, size::ICON_BUTTON, |ui| {
                removed = removed.or(remove_button(ui, &name).then_some(index))
            });
            changed = changed.or(form::changed(&touches));
        }
        removed.map(|index| self.tiers.remove(index)).map(|_| Id::NULL).or(changed)
    }

    fn window_rows(&mut self, ui: &mut Ui, currency: &Currency) -> Option<Id> {
        let (mut changed, mut removed, days_width) = (None, None, grown(ui, 108.0));
        for (index, WindowRow { from, to, days, price }) in self.windows.iter_mut().enumerate() {
            let (name, head) = (format!("Window {}", index + 1), |label| if index == 0 { label } else { "" });
            let (start, days_before) = (from.parse::<TimeOfDay>().ok(), *days);
            let read_end = |text: &str| {
                let end = TimeOfDay::typed(text)?;
                start.map(|start| Span::new(start, end.value)).transpose().map(|_| end)
            };
            let asks = [
                checked::ask(head("From"), from, TimeOfDay::typed).named(format!("{name} from")),
                checked::ask(head("To"), to, read_end).named(format!("{name} to")),
                ask_price(head("Price"), price, currency).named(format!("{name} price")),
            ];
            let touches = form::row_with(ui, asks, days_width + size::ICON_BUTTON + 2.0, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                choose_days(ui, &name, days, days_width);
                removed = removed.or(remove_button(ui, &name).then_some(index));
            });
            changed = changed.or(form::changed(&touches)).or((*days != days_before).then_some(Id::NULL));
        }
        if let (true, Err(clash)) = (self.windows.iter().all(|row| row.read().is_ok()), self.rates()) {
            widgets::remark(ui, &Check::Wrong(clash.into()));
        }
        removed.map(|index| self.windows.remove(index)).map(|_| Id::NULL).or(changed)
    }

    /// The standing charge, the tax and the CO2. Returns what was changed.
    pub(super) fn show_charges(&mut self, ui: &mut Ui, currency: &Currency) -> Option<Id> {
        let standing = checked::ask("Standing charge", &mut self.standing, |text| or(text, Money::ZERO));
        let mut switched = false;
        let standing =
            form::row_with(ui, [standing.prefix(currency.as_str()).hint("0")], grown(ui, 136.0), |ui| {
                switched =
                    widgets::segmented(ui, &mut self.per, &[(Per::Day, "a day"), (Per::Month, "a month")]);
            });
        let others = form::row(
            ui,
            [
                checked::ask("Tax", &mut self.tax, |text| or(text, Tax::NONE))
                    .named("Tax in percent")
                    .hint("0")
                    .suffix("%"),
                checked::ask("CO2 of a kWh", &mut self.carbon, optional::<Carbon>)
                    .hint("unknown")
                    .suffix("g"),
            ],
        );
        form::changed(&standing).or(form::changed(&others)).or(switched.then_some(Id::NULL))
    }
}

fn remove_button(ui: &mut Ui, name: &str) -> bool {
    let name = format!("Remove {}", name.to_lowercase());
    widgets::icon_button(ui, Icon::Close, &name, Offer::Yes).on_hover_text(&name).clicked()
}

fn choose_days(ui: &mut Ui, name: &str, days: &mut WindowDays, width: f32) {
    let words = |days: WindowDays| capitalised(&days.to_string());
    ui.spacing_mut().button_padding.x = 6.0;
    let list = widgets::drop_down(name)
        .wrap_mode(egui::TextWrapMode::Extend)
        .width(width)
        .selected_text(words(*days))
        .show_ui(ui, |ui| {
            for choice in [WindowDays::Every, WindowDays::Weekdays, WindowDays::Weekends] {
                if ui.selectable_value(days, choice, words(choice)).clicked() {
                    ui.close();
                }
            }
        });
    ui.ctx().accesskit_node_builder(list.response.id, |node| node.set_label(format!("{name} days")));
}
