//! Changes to the list of tariffs.

use super::tariff_form::{self, Which};
use super::tariff_page::TariffPage;
use super::{AuditPanel, Page};
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::tariff::file::Found;
use crate::audit::{Audit, Tariff};
use crate::ui::widgets::{self, form};
use crate::ui::{Desk, Tone};
use crate::words::{phrase, words};

impl AuditPanel {
    fn tariffs(&self) -> Vec<Tariff> {
        self.work.audit().tariffs().cloned().collect()
    }

    /// Returns whether there was room for them.
    fn set_tariffs(&mut self, tariffs: Vec<Tariff>, what: Deed, desk: &mut Desk) -> bool {
        let has_room = Audit::check_room(&tariffs).inspect_err(|full| desk.refuse(full)).is_ok();
        has_room && self.work.edit(Edit::Tariffs(tariffs), what, desk)
    }

    pub(super) fn edit_tariff(&mut self, which: Which, desk: &mut Desk) {
        self.turn_to(Page::Tariff, desk);
        self.tariff = TariffPage::of(self.work.audit(), which);
    }

    pub(super) fn add_tariff(&mut self, desk: &mut Desk) {
        let mut tariffs = self.tariffs();
        let place = tariffs.len();
        tariffs.push(Tariff { name: None, ..self.work.audit().tariff.clone() });
        if self.set_tariffs(tariffs, Deed::AddingTariff, desk) {
            self.edit_tariff(Which::at(place), desk);
            widgets::focus(&desk.ctx, form::id_of(tariff_form::NAME));
            desk.say(phrase!("tariff-added"));
        }
    }

    pub(super) fn remove_tariff(&mut self, place: usize, desk: &mut Desk) {
        let name = self.work.audit().tariff_name(place);
        let kept = (0..).zip(self.tariffs()).filter(|&(other, _)| other != place).map(|(_, tariff)| tariff);
        self.set_tariffs(kept.collect(), Deed::RemovingTariff(name.clone()), desk);
        self.tariff = TariffPage::of(self.work.audit(), Which::Own);
        desk.say(words!("tariff-removed", name));
    }

    /// The one that the home had takes its place among the others.
    pub(super) fn adopt_tariff(&mut self, place: usize, desk: &mut Desk) {
        let name = self.work.audit().tariff_name(place);
        let mut tariffs = self.tariffs();
        let Ok([own, other]) = tariffs.get_disjoint_mut([0, place]) else { return };
        own.name = own.name.take().or(phrase!("tariff-former").parse().ok());
        std::mem::swap(own, other);
        self.set_tariffs(tariffs, Deed::Adopting(name.clone()), desk);
        self.tariff = TariffPage::of(self.work.audit(), Which::Own);
        desk.announce(Tone::Good, words!("tariff-adopted", name));
    }

    pub(super) fn take_tariffs(&mut self, file: &str, found: Found, desk: &mut Desk) {
        let list = found.tariffs.first().and_then(|tariff| tariff.further.price_list.clone());
        if let Some(list) = list.filter(|_| self.page == Page::Tariff && self.tariff.awaits_price_list()) {
            match Audit::check_room(&[self.tariffs(), found.tariffs].concat()) {
                Ok(()) => self.tariff.take_price_list(list, &mut self.work),
                Err(full) => desk.refuse(full),
            }
            return;
        }
        let doubt = found.other_currency(file, self.work.currency());
        // A typical price that nobody has touched is no tariff to rank.
        let mut tariffs = self.tariffs();
        let becomes_own = tariffs == [Tariff::default()];
        tariffs.retain(|_| !becomes_own);
        let place = tariffs.len();
        let count = found.tariffs.len();
        tariffs.extend(found.tariffs);
        if !self.set_tariffs(tariffs, Deed::Importing(file.to_owned()), desk) {
            return;
        }
        self.turn_to(if self.page == Page::Compare { Page::Compare } else { Page::Tariff }, desk);
        self.tariff = TariffPage::of(self.work.audit(), Which::at(place));
        let name = self.work.audit().tariff_name(place);
        let news = if becomes_own {
            words!("tariff-imported-own", name)
        } else {
            words!("tariff-imported", name, count)
        };
        desk.announce(Tone::Good, news);
        if let Some(doubt) = doubt {
            desk.alert(phrase!("tariff-other-currency-title"), doubt);
        }
    }
}
