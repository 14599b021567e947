//! What a home's appliances come to on a tariff.

use std::cmp::Reverse;

use rust_decimal::Decimal;

use serde::{Deserialize, Serialize};

use super::draw::Draw;
use super::pricing::{Charges, Extent, Load, Part, Tally, Timetable};
use super::{Appliance, Carbon, Cost, Energy, Tariff};

/// At which hours an appliance without a start time is taken to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Spread {
    /// At all hours alike.
    #[default]
    Even,
    /// At those that are usual for its kind.
    Usual,
}

impl Spread {
    pub(super) fn draw(self, appliance: &Appliance) -> Draw {
        match self {
            Self::Even => appliance.draw(),
            Self::Usual => appliance.likely_draw(),
        }
    }

    pub(super) fn loads(self, appliance: &Appliance) -> impl Iterator<Item = Load> + use<> {
        Load::of(self.draw(appliance))
    }
}

/// A year's energy and what it costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The energy.
    pub energy: Energy,
    /// Its cost.
    pub cost: Cost,
}

/// A year's bill, with a line for each appliance.
#[derive(Clone, Debug)]
pub struct Bill {
    carbon: Option<Carbon>,
    pub(super) spread: Spread,
    pub(super) timetable: Timetable,
    lines: Vec<Line>,
    energy: Energy,
    home: Home,
}

/// A whole home's use, and what that comes to.
#[derive(Clone, Debug)]
struct Home {
    /// Each as a year of its like.
    months: [Tally; 12],
    year: Charges,
    /// The year at each price that has tiers, which appliances share by their energy.
    tiered: Vec<Line>,
}

impl Home {
    fn new(months: [Tally; 12], timetable: &Timetable) -> Self {
        let year = Charges::mean_of(&timetable.charge(months.iter().map(|month| (month, Extent::YEAR))));
        let mut tiered =
            vec![Line::default(); months.iter().map(|month| month.tiered.len()).max().unwrap_or(0)];
        for month in &months {
            let costs = timetable.tiered_costs(month, Extent::YEAR);
            for ((line, &energy), cost) in tiered.iter_mut().zip(&month.tiered).zip(costs) {
                *line = Line { energy: line.energy + energy, cost: line.cost + cost };
            }
        }
        Self { months, year, tiered }
    }

    /// What one appliance's year costs in this home.
    fn share_of(&self, year: &Tally) -> Cost {
        // Both sums are twelve times the year's, which their ratio does not mind.
        let share = |(all, &part): (&Line, &Energy)| all.cost.shared(part, all.energy.max(part));
        year.untiered + self.tiered.iter().zip(&year.tiered).map(share).sum()
    }
}

impl Carbon {
    /// The kilograms that `energy` gives off in a year.
    pub(crate) fn kg_of(self, energy: Energy) -> Decimal {
        energy.kwh_per_year() * self.get() / Decimal::ONE_THOUSAND
    }
}

impl Bill {
    /// The bill of `appliances` on `tariff`. An [`Audit`](super::Audit) limits their number, and
    /// with it the sums.
    pub(super) fn new(appliances: &[Appliance], tariff: &Tariff, spread: Spread) -> Self {
        let timetable = Timetable::of(tariff);
        let draws: Vec<Draw> = appliances.iter().map(|appliance| spread.draw(appliance)).collect();
        let home = Home::new(timetable.months(draws.iter().copied().flat_map(Load::of)), &timetable);
        let line = |&draw: &Draw| Line {
            energy: draw.standby + draw.running,
            cost: home.share_of(&timetable.year(Load::of(draw))),
        };
        let lines: Vec<Line> = draws.iter().map(line).collect();
        let energy = lines.iter().map(|line| line.energy).sum();
        Self { carbon: tariff.carbon, spread, timetable, lines, energy, home }
    }

    /// A line for each appliance, in their order, without standing charge or tax.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The places of the appliances in [`lines`](Self::lines), the costliest first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.lines.len()).collect();
        places.sort_by_key(|&place| Reverse((self.lines[place].cost, self.lines[place].energy)));
        places
    }

    /// What the lines add up to.
    pub fn energy_cost(&self) -> Cost {
        self.home.year.get(Part::Energy)
    }

    /// The standing charge, before tax.
    pub fn standing_charge(&self) -> Cost {
        self.home.year.get(Part::Standing)
    }

    /// The tax on energy and standing charge.
    pub fn tax(&self) -> Cost {
        self.home.year.get(Part::Tax)
    }

    /// What the total has besides the lines, by name, leaving out what is nothing.
    pub(crate) fn charges(&self) -> Vec<(&'static str, Cost)> {
        let others = self.home.year.lines().filter(|&(part, _)| part != Part::Energy);
        others.map(|(part, cost)| (part.label(), cost)).collect()
    }

    /// All the energy, and all there is to pay.
    pub fn total(&self) -> Line {
        Line { energy: self.energy, cost: self.home.year.total() }
    }

    /// The kilograms of CO2 that `energy` gives off in a year, if the tariff says.
    pub fn co2_kg(&self, energy: Energy) -> Option<Decimal> {
        self.carbon.map(|carbon| carbon.kg_of(energy))
    }

    /// The line that `new` would have, in place of `old` or else as one more appliance.
    pub fn line_for(&self, new: &Appliance, old: Option<&Appliance>) -> Line {
        let removed = old.into_iter().flat_map(|old| self.spread.loads(old));
        let home = self.changed(removed, self.spread.loads(new));
        Line { energy: new.energy(), cost: home.share_of(&self.timetable.year(self.spread.loads(new))) }
    }

    /// How much the whole bill would fall with `added` in place of `removed`.
    pub(super) fn fall(
        &self,
        removed: impl Iterator<Item = Load>,
        added: impl Iterator<Item = Load>,
    ) -> Cost {
        self.total().cost - self.changed(removed, added).year.total()
    }

    fn changed(&self, removed: impl Iterator<Item = Load>, added: impl Iterator<Item = Load>) -> Home {
        let mut months = self.timetable.months(removed.map(Load::taken_away).chain(added));
        for (month, before) in months.iter_mut().zip(&self.home.months) {
            *month += before;
        }
        Home::new(months, &self.timetable)
    }
}
