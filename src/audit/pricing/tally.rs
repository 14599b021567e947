//! Use, sorted as one tariff needs it. Every figure is in proportion to the use, so tallies add up.

use std::ops::{AddAssign, SubAssign};

use rust_decimal::Decimal;

use crate::audit::{Cost, Energy};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// What the home takes.
    pub(crate) energy: Energy,
    /// The part of that at the month's lowest price, if it has several.
    pub(crate) cheap: Energy,
    /// What is taken off it before the tiers are filled.
    pub(crate) netted: Energy,
    /// The cost of the energy whose price has no tiers.
    pub(crate) untiered: Cost,
    /// The energy at each price that has tiers. A shorter list ends in zeros.
    pub(crate) tiered: Vec<Energy>,
    pub(crate) demand: Cost,
    /// What exports earn.
    pub(crate) export: Cost,
}

impl Tally {
    /// Multiplies first, so that a share that has an exact decimal keeps it.
    pub(crate) fn scaled(self, times: impl Into<Decimal>, over: impl Into<Decimal>) -> Self {
        let (times, over) = (times.into(), over.into());
        if times == over {
            return self;
        }
        Self {
            energy: self.energy.scaled(times, over),
            cheap: self.cheap.scaled(times, over),
            netted: self.netted.scaled(times, over),
            untiered: self.untiered.scaled(times, over),
            tiered: self.tiered.iter().map(|energy| energy.scaled(times, over)).collect(),
            demand: self.demand.scaled(times, over),
            export: self.export.scaled(times, over),
        }
    }

    /// What this use would take off another if it were exported and netted.
    pub(crate) fn as_netted(&self) -> Self {
        let mut netted = Self { netted: self.energy, ..Self::default() };
        netted -= &Self { energy: Energy::default(), cheap: Energy::default(), ..self.clone() };
        netted
    }
}

macro_rules! combines {
    ($trait:ident, $method:ident, $sign:tt) => {
        impl $trait<&Self> for Tally {
            fn $method(&mut self, other: &Self) {
                self.energy = self.energy $sign other.energy;
                self.cheap = self.cheap $sign other.cheap;
                self.netted = self.netted $sign other.netted;
                self.untiered = self.untiered $sign other.untiered;
                self.demand = self.demand $sign other.demand;
                self.export = self.export $sign other.export;
                self.tiered.resize(self.tiered.len().max(other.tiered.len()), Energy::default());
                for (own, &theirs) in self.tiered.iter_mut().zip(&other.tiered) {
                    *own = *own $sign theirs;
                }
            }
        }
    };
}

combines!(AddAssign, add_assign, +);
combines!(SubAssign, sub_assign, -);

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let add = |mut sum: Self, tally: Self| {
            sum += &tally;
            sum
        };
        tallies.reduce(add).unwrap_or_default()
    }
}
