//! How much of a shot is wasted by not taking the advice.

#[cfg(test)]
mod fitting;

use super::Advice;
use crate::battleship::{Cell, FleetRules, Sinkings};

/// A smaller cost is within the coach's own doubt.
pub(in crate::battleship) const TOLERANCE: f64 = 0.06;

/// A way to waste shots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::battleship) enum Fault {
    /// No ship could be there.
    Hopeless,
    /// It left a wounded ship.
    Strayed,
    /// It followed a hit the less likely way.
    WrongWay,
    /// It searched where few ships fit.
    Cramped,
}

impl Fault {
    pub(in crate::battleship) const ALL: [Self; 4] =
        [Self::Hopeless, Self::Strayed, Self::WrongWay, Self::Cramped];
}

/// How a shot falls short of the advised one, from 0 for as good to 1 for useless.
#[derive(Clone, Copy, Debug)]
pub(in crate::battleship) struct Shortfall {
    pub(in crate::battleship) fault: Fault,
    in_chance: f64,
    in_search: f64,
}

impl Shortfall {
    /// `None` for the advised shot itself.
    pub(in crate::battleship) fn of(advice: &Advice, cell: Cell) -> Option<Self> {
        let odds = advice.odds();
        let fault = match (odds.is_chase(cell), odds.is_chase(advice.cell())) {
            _ if cell == advice.cell() => return None,
            _ if odds.is_ruled_out(cell) => Fault::Hopeless,
            (true, _) => Fault::WrongWay,
            (false, true) => Fault::Strayed,
            (false, false) => Fault::Cramped,
        };
        let in_chance = (1.0 - odds.chance(cell) / odds.chance(advice.cell())).max(0.0);
        Some(Self { fault, in_chance, in_search: 1.0 - advice.search_merit(cell) })
    }
}

/// Turns a shortfall into shots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::battleship) struct Prices {
    /// What the worst shot beside a hit costs, short of a hopeless one. It still helps to place the ship.
    chase: f64,
    /// A fair cell would often have needed a shot later anyway, so a search costs this power of its shortfall.
    search_power: f64,
    /// What it costs to search well while a wounded ship waits: it will still be there.
    delay: f64,
}

impl Prices {
    // From `fitting`.
    const ANNOUNCED: Self = Self { chase: 0.4, search_power: 2.0, delay: 0.075 };
    const SILENT: Self = Self { chase: 0.3, search_power: 2.0, delay: 0.125 };
    const CROWDED: Self = Self { chase: 0.3, search_power: 3.0, delay: 0.075 };

    pub(in crate::battleship) fn under(rules: &FleetRules, sinkings: Sinkings) -> Self {
        match sinkings {
            _ if rules.is_crowded() => Self::CROWDED,
            Sinkings::Announced => Self::ANNOUNCED,
            Sinkings::Silent => Self::SILENT,
        }
    }

    /// The part of a shot that is wasted, or `None` if it is too small to tell.
    pub(in crate::battleship) fn cost(
        self,
        Shortfall { fault, in_chance, in_search }: Shortfall,
    ) -> Option<f64> {
        let poor_search = || in_search.powf(self.search_power);
        let cost = match fault {
            Fault::Hopeless => 1.0,
            Fault::WrongWay => self.chase * in_chance,
            Fault::Strayed => in_chance.min(self.delay + (1.0 - self.delay) * poor_search()),
            Fault::Cramped => poor_search(),
        };
        (cost >= TOLERANCE).then_some(cost)
    }
}
