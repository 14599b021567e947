//! The rows of a price's tiers.

use egui::Ui;

use super::bands::{Setting, owned_button, remove_button, room_for};
use super::{Touched, ask_price};
use crate::audit::view::checked;
use crate::audit::{Kwh, Remark, Tier, Value};
use crate::ui::theme::size;
use crate::ui::widgets::{self, form};
use crate::words::{phrase, words};

struct TierRow {
    kwh: String,
    price: String,
}

pub(super) struct TiersForm(Vec<TierRow>);

impl TiersForm {
    pub(super) fn of(tiers: &[Tier]) -> Self {
        Self(
            tiers
                .iter()
                .map(|tier| TierRow { kwh: tier.kwh.to_string(), price: tier.price.to_string() })
                .collect(),
        )
    }

    pub(super) fn read(&self) -> Result<Vec<Tier>, Remark> {
        self.0.iter().map(|row| Ok(Tier { kwh: row.kwh.parse()?, price: row.price.parse()? })).collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn name(owner: &str, number: usize) -> String {
        if owner.is_empty() { words!("tariff-tier", number) } else { words!("tariff-tier-of", owner, number) }
    }

    pub(super) fn button(&self, ui: &mut Ui, owner: &str) -> bool {
        owned_button(ui, phrase!("tariff-add-tier"), owner, room_for(self.0.len()))
    }

    pub(super) fn add(&mut self, ui: &Ui, owner: &str, setting: &Setting, touched: &mut Touched) {
        self.0.push(TierRow { kwh: "250".to_owned(), price: setting.usual_price() });
        touched.clicked(true);
        widgets::focus(
            ui.ctx(),
            form::id_of(&words!("tariff-field-kwh", row = Self::name(owner, self.0.len()))),
        );
    }

    pub(super) fn show(&mut self, ui: &mut Ui, owner: &str, setting: &Setting, touched: &mut Touched) {
        let mut removed = None;
        for (index, TierRow { kwh, price }) in self.0.iter_mut().enumerate() {
            let row = Self::name(owner, index + 1);
            let head = |label| if index == 0 { label } else { "" };
            let asks = [
                checked::ask(head(phrase!("tariff-tier-size")), kwh, Kwh::typed)
                    .named(words!("tariff-field-kwh", row))
                    .prefix(if index == 0 {
                        phrase!("tariff-tier-first")
                    } else {
                        phrase!("tariff-tier-next")
                    })
                    .suffix("kWh"),
                ask_price(head(phrase!("tariff-tier-price")), price, setting.currency)
                    .named(words!("tariff-field-price", row)),
            ];
            touched.typed(&form::row_with(ui, asks, size::ICON_BUTTON, |ui| {
                removed = removed.or(remove_button(ui, &row).then_some(index));
            }));
        }
        touched.clicked(removed.map(|index| self.0.remove(index)).is_some());
    }
}
