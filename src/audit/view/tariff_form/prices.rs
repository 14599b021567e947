//! The part of a tariff's form that says what a kilowatt-hour costs.

use egui::Ui;

use super::bands::{BandsForm, Setting};
use super::row::{Owner, Purpose};
use super::tiers::TiersForm;
use super::{Touched, ask_price};
use crate::audit::Remark;
use crate::audit::tariff::{PriceList, Terms, TierPeriod, describe};
use crate::audit::view::fit;
use crate::ui::Offer;
use crate::ui::widgets::{self, form};
use crate::words::{Language, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Flat,
    Tiers,
    Timed,
    Listed,
}

/// The rows of the kinds that are not chosen are kept, so that a look at another kind loses nothing.
pub(super) struct PricesForm {
    kind: Kind,
    tiers: TiersForm,
    /// The tiers of the price that holds outside the bands.
    other_tiers: TiersForm,
    tier_period: TierPeriod,
    bands: BandsForm,
    pub(super) list: Option<PriceList>,
}

impl PricesForm {
    pub(super) fn of(terms: &Terms) -> Self {
        let kind = match (&terms.price_list, terms.bands.as_slice(), terms.tiers.as_slice()) {
            (Some(_), ..) => Kind::Listed,
            (None, [], []) => Kind::Flat,
            (None, [], _) => Kind::Tiers,
            _ => Kind::Timed,
        };
        let tiers_if = |wanted| TiersForm::of(if kind == wanted { &terms.tiers } else { &[] });
        Self {
            kind,
            tiers: tiers_if(Kind::Tiers),
            other_tiers: tiers_if(Kind::Timed),
            tier_period: terms.tier_period,
            bands: BandsForm::of(Purpose::Energy, &terms.bands, &terms.listed_days),
            list: terms.price_list.clone(),
        }
    }

    /// Adds the prices to `terms`, which have all the rest.
    pub(super) fn read(&self, terms: Terms) -> Result<Terms, Remark> {
        let tier_period = if self.has_tiers() { self.tier_period } else { TierPeriod::default() };
        Ok(match self.kind {
            Kind::Flat => terms,
            Kind::Tiers => Terms { tiers: self.tiers.read()?, tier_period, ..terms },
            Kind::Timed => {
                let bands = self.bands.read(&terms.listed_days)?;
                Terms { tiers: self.other_tiers.read()?, bands, tier_period, ..terms }
            }
            Kind::Listed => Terms { price_list: self.list.clone(), ..terms },
        })
    }

    pub(super) fn reword(&mut self, was: Language) {
        self.tiers.reword(was);
        self.other_tiers.reword(was);
        self.bands.reword(was);
    }

    fn has_tiers(&self) -> bool {
        match self.kind {
            Kind::Tiers => !self.tiers.is_empty(),
            Kind::Timed => !self.other_tiers.is_empty() || self.bands.has_tiers(),
            Kind::Flat | Kind::Listed => false,
        }
    }

    pub(super) fn is_listed(&self) -> bool {
        self.kind == Kind::Listed
    }

    pub(super) fn uses_list(&self, list: usize) -> bool {
        self.kind == Kind::Timed && self.bands.uses_list(list)
    }

    pub(super) fn forget_list(&mut self, list: usize) {
        self.bands.forget_list(list);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, price: &mut String, setting: &Setting, touched: &mut Touched) {
        let kinds = [
            (Kind::Flat, phrase!("tariff-kind-flat")),
            (Kind::Tiers, phrase!("tariff-kind-tiers")),
            (Kind::Timed, phrase!("tariff-kind-timed")),
            (Kind::Listed, phrase!("tariff-kind-listed")),
        ];
        let switched = touched.clicked(fit::choice(
            ui,
            "kind of prices",
            phrase!("tariff-kind"),
            &mut self.kind,
            &kinds,
            ui.available_width(),
        ));
        let mut ask = |ui: &mut Ui, label, touched: &mut Touched| {
            touched.typed(&form::row(ui, [ask_price("tariff price", label, price, setting.currency)]));
        };
        match self.kind {
            Kind::Flat => ask(ui, phrase!("tariff-price"), touched),
            Kind::Tiers => {
                self.tiers.show(ui, Owner::Tariff, setting, touched);
                if self.tiers.button(ui, Owner::Tariff) || switched && self.tiers.is_empty() {
                    self.tiers.add(ui, Owner::Tariff, setting, touched);
                }
                ask(ui, phrase!("tariff-price-beyond"), touched);
            }
            Kind::Timed => {
                if switched && self.bands.is_empty() {
                    self.bands.add(ui, setting, touched);
                }
                self.bands.show(ui, setting, touched);
                ui.separator();
                let owner = Owner::OtherTimes;
                self.other_tiers.show(ui, owner, setting, touched);
                ask(ui, phrase!("tariff-price-otherwise"), touched);
                if self.other_tiers.button(ui, owner) {
                    self.other_tiers.add(ui, owner, setting, touched);
                }
            }
            Kind::Listed => self.price_file(ui, touched),
        }
        if self.has_tiers() {
            let periods = [
                (TierPeriod::Month, phrase!("tariff-tiers-monthly")),
                (TierPeriod::Day, phrase!("tariff-tiers-daily")),
            ];
            touched.clicked(fit::choice(
                ui,
                "tier period",
                phrase!("tariff-tier-period"),
                &mut self.tier_period,
                &periods,
                ui.available_width(),
            ));
        }
    }

    fn price_file(&self, ui: &mut Ui, touched: &mut Touched) {
        match &self.list {
            Some(list) => ui.label(describe::price_list(list)),
            None => ui.label(phrase!("tariff-list-invitation")),
        };
        touched.wants_price_file = widgets::button(ui, phrase!("tariff-list-choose"), Offer::Yes);
    }
}
