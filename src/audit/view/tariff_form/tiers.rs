//! The rows of a price's tiers.

use egui::Ui;

use super::bands::Setting;
use super::row::{Owner, Row, room_for};
use super::{Touched, ask_price};
use crate::audit::Shown;
use crate::audit::field::entered;
use crate::audit::view::checked;
use crate::audit::view::retyping;
use crate::audit::{Kwh, Remark, Tier, Value};
use crate::ui::Offer;
use crate::ui::theme::size;
use crate::ui::widgets::form;
use crate::words::{Language, phrase, words};

struct TierRow {
    kwh: String,
    price: String,
}

pub(super) struct TiersForm(Vec<TierRow>);

impl TiersForm {
    pub(super) fn of(tiers: &[Tier]) -> Self {
        Self(tiers.iter().map(|tier| TierRow { kwh: tier.kwh.shown(), price: tier.price.shown() }).collect())
    }

    pub(super) fn read(&self) -> Result<Vec<Tier>, Remark> {
        self.0.iter().map(|row| Ok(Tier { kwh: entered(&row.kwh)?, price: entered(&row.price)? })).collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn reword(&mut self, was: Language) {
        for TierRow { kwh, price } in &mut self.0 {
            retyping::figures(kwh, was);
            retyping::figures(price, was);
        }
    }

    pub(super) fn button(&self, ui: &mut Ui, owner: Owner) -> bool {
        owner.button(ui, phrase!("tariff-add-tier"), room_for(self.0.len()))
    }

    pub(super) fn add(&mut self, ui: &Ui, owner: Owner, setting: &Setting, touched: &mut Touched) {
        self.0.push(TierRow { kwh: "250".to_owned(), price: setting.usual_price() });
        touched.clicked(true);
        Row::Tier(owner, self.0.len()).focus(ui);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, owner: Owner, setting: &Setting, touched: &mut Touched) {
        let mut removed = None;
        for (index, TierRow { kwh, price }) in self.0.iter_mut().enumerate() {
            let row = Row::Tier(owner, index + 1);
            let head = |label| if index == 0 { label } else { "" };
            let asks = [
                checked::ask(&row.first_key(), head(phrase!("tariff-tier-size")), kwh, Kwh::typed)
                    .named(words!("tariff-field-kwh", row = row.name()))
                    .prefix(if index == 0 {
                        phrase!("tariff-tier-first")
                    } else {
                        phrase!("tariff-tier-next")
                    })
                    .suffix("kWh"),
                ask_price(&row.key("price"), head(phrase!("tariff-tier-price")), price, setting.currency)
                    .named(words!("tariff-field-price", row = row.name())),
            ];
            touched.typed(&form::row_with(ui, asks, size::ICON_BUTTON, |ui| {
                removed = removed.or(row.remove_button(ui, Offer::Yes).then_some(index));
            }));
        }
        touched.clicked(removed.map(|index| self.0.remove(index)).is_some());
    }
}
