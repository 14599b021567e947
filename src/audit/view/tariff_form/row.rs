//! The rows of a tariff's form, and what a screen reader calls them.

use egui::{Button, Ui};

use crate::audit::Rates;
use crate::ui::widgets::{self, form};
use crate::ui::{Icon, Offer};
use crate::words::{phrase, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Energy,
    Export,
    Demand,
}

/// Whose hours or tiers some rows are. Numbers count from 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum Owner {
    Tariff,
    OtherTimes,
    Band(Purpose, usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Row {
    Hours(Owner, usize),
    Tier(Owner, usize),
    DayKind(usize),
}

/// Where a name stands, which changes its capital letter or its article.
#[derive(Clone, Copy)]
enum Place {
    Alone,
    AfterRemove,
}

impl Place {
    fn key(self) -> &'static str {
        match self {
            Self::Alone => "alone",
            Self::AfterRemove => "removed",
        }
    }
}

impl Owner {
    fn name_in(self, place: Place) -> Option<String> {
        let place = place.key();
        Some(match self {
            Self::Tariff => return None,
            Self::OtherTimes => words!("tariff-other-times", place),
            Self::Band(Purpose::Energy, number) => words!("tariff-window", number, place),
            Self::Band(Purpose::Export, number) => words!("tariff-export-window", number, place),
            Self::Band(Purpose::Demand, number) => words!("tariff-demand-window", number, place),
        })
    }

    /// A button that reads alike on every band, and tells a screen reader whose it is.
    pub(super) fn button(self, ui: &mut Ui, label: &str, offer: Offer) -> bool {
        let response = widgets::offered(ui, Button::new(label), offer);
        if let Some(owner) = self.name_in(Place::Alone) {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_label(words!("tariff-for", label, owner))
            });
        }
        response.clicked()
    }
}

impl Row {
    pub(super) fn name(self) -> String {
        self.name_in(Place::Alone)
    }

    fn name_in(self, place: Place) -> String {
        match self {
            Self::Hours(owner, 1) => owner.name_in(place).unwrap_or_default(),
            Self::Hours(owner, number) => {
                words!("tariff-more-hours", owner = owner.name_in(place).unwrap_or_default(), number)
            }
            Self::Tier(owner, number) => match owner.name_in(place) {
                Some(owner) => words!("tariff-tier-of", owner, number),
                None => words!("tariff-tier", number, place = place.key()),
            },
            Self::DayKind(number) => words!("tariff-day-kind", number, place = place.key()),
        }
    }

    /// That of the field in which typing begins.
    pub(super) fn first_key(self) -> String {
        self.key("first")
    }

    pub(super) fn key(self, field: &str) -> String {
        format!("{self:?} {field}")
    }

    pub(super) fn focus(self, ui: &Ui) {
        widgets::focus(ui.ctx(), form::id_of(&self.first_key()));
    }

    pub(super) fn remove_button(self, ui: &mut Ui, offer: Offer) -> bool {
        let name = words!("tariff-remove", what = self.name_in(Place::AfterRemove));
        widgets::icon_button(ui, Icon::Close, &name, offer).on_hover_text(&name).clicked()
    }
}

pub(super) fn room_for(count: usize) -> Offer {
    Offer::when(count < Rates::LIMIT, phrase!("tariff-no-more-rows"))
}
