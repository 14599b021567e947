//! What earlier fleets tell about where a player likes to hide ships.
//!
//! Each [`Aspect`] sorts a ship's places into kinds. A liking is the ratio of the ships seen in a
//! kind to those expected there by chance, and it counts only as far as it has foretold the player's
//! ships better than chance did. So a player who places at random is met with no prejudice.

use std::collections::BTreeMap;

use super::Habit;
use crate::battleship::puzzle::Puzzle;
use crate::battleship::{Cell, Direction, Fleet, Ship};

/// A player's likings. The default is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    /// A weight for each place of each length; empty when all are equal.
    weights: BTreeMap<Ship, u32>,
    clearest: Option<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aspect {
    Spot,
    Depth,
    Side,
    Height,
    Heading,
}

impl Aspect {
    const ALL: [Self; 5] = [Self::Spot, Self::Depth, Self::Side, Self::Height, Self::Heading];

    fn kind(self, ship: Ship) -> usize {
        let (start, end) = (ship.start(), ship.end());
        let inland = |line: u8| line.min(Cell::SIDE - 1 - line);
        let (columns, rows) =
            ([start.column(), end.column()].map(inland), [start.row(), end.row()].map(inland));
        match self {
            Self::Spot => {
                (usize::from(ship.length()) * Cell::COUNT + start.index()) * 2 + Self::Heading.kind(ship)
            }
            Self::Depth => {
                let sideways = if ship.direction() == Direction::Across { rows[0] } else { columns[0] };
                let nearest = columns.into_iter().chain(rows).min().unwrap_or(0);
                let on_rim = sideways == 0 || (ship.length() == 1 && nearest == 0);
                if on_rim { 0 } else { 1 + usize::from(nearest.min(2)) }
            }
            Self::Side => usize::from(start.column() + end.column() >= Cell::SIDE),
            Self::Height => usize::from(start.row() + end.row() >= Cell::SIDE),
            Self::Heading => usize::from(ship.direction() == Direction::Down),
        }
    }

    fn habit(self, kind: usize) -> Habit {
        match (self, kind) {
            (Self::Spot, _) => Habit::SamePlaces,
            (Self::Depth, 0) => Habit::AlongEdge,
            (Self::Depth, 1) => Habit::EndAtEdge,
            (Self::Depth, 2) => Habit::NearEdge,
            (Self::Depth, _) => Habit::Middle,
            (Self::Side, 0) => Habit::Left,
            (Self::Side, _) => Habit::Right,
            (Self::Height, 0) => Habit::Top,
            (Self::Height, _) => Habit::Bottom,
            (Self::Heading, 0) => Habit::Across,
            (Self::Heading, _) => Habit::Down,
        }
    }

    /// The share of a ship's places that is of each kind.
    fn shares(self, length: u8) -> BTreeMap<usize, f64> {
        let (mut shares, places) = (BTreeMap::new(), Ship::every(length));
        places
            .iter()
            .for_each(|way| *shares.entry(self.kind(way.0)).or_default() += 1.0 / places.len() as f64);
        shares
    }
}

/// The ships seen so far, under one aspect.
struct Tally {
    aspect: Aspect,
    seen: BTreeMap<usize, f64>,
    expected: BTreeMap<usize, f64>,
    /// The odds that the player has a liking here at all.
    odds: f64,
}

impl Tally {
    /// The odds of a liking before any ship is seen.
    const FIRST_ODDS: f64 = 0.05;
    /// How many ships, laid by chance, every tally starts with.
    const DOUBT: f64 = 1.0;

    fn of(aspect: Aspect, ships: &[Ship]) -> Self {
        let mut tally =
            Self { aspect, seen: BTreeMap::new(), expected: BTreeMap::new(), odds: Self::FIRST_ODDS };
        for &ship in ships {
            let (kind, shares) = (aspect.kind(ship), aspect.shares(ship.length()));
            tally.odds *= tally.liking(kind, shares[&kind]);
            *tally.seen.entry(kind).or_default() += 1.0;
            shares.into_iter().for_each(|(kind, share)| *tally.expected.entry(kind).or_default() += share);
        }
        tally
    }

    fn liking(&self, kind: usize, share: f64) -> f64 {
        let count = |counts: &BTreeMap<usize, f64>| counts.get(&kind).unwrap_or(&0.0) + Self::DOUBT * share;
        count(&self.seen) / count(&self.expected)
    }

    fn factor(&self, ship: Ship, shares: &BTreeMap<usize, f64>) -> f64 {
        let kind = self.aspect.kind(ship);
        (1.0 + self.odds * self.liking(kind, shares[&kind])) / (1.0 + self.odds)
    }

    fn habit(&self) -> Option<Habit> {
        let excess = |kind: &usize| self.seen[kind] - self.expected[kind];
        let favourite = self.seen.keys().max_by(|a, b| excess(a).total_cmp(&excess(b)))?;
        Some(self.aspect.habit(*favourite))
    }
}

impl Habits {
    /// How many of the latest fleets count, so that an old habit is forgotten.
    pub const MEMORY: usize = 10;
    /// The likeliest place is at most this many times as likely as the least: none is ruled out.
    const RANGE: f64 = 200.0;

    /// The habits that show in `fleets`, oldest first.
    pub fn learn(fleets: &[Fleet]) -> Self {
        let latest = &fleets[fleets.len().saturating_sub(Self::MEMORY)..];
        let ships: Vec<Ship> = latest.iter().flat_map(Fleet::ships).copied().collect();
        let tallies = Aspect::ALL.into_iter().map(|aspect| Tally::of(aspect, &ships));
        let telling: Vec<Tally> = tallies.filter(|tally| tally.odds > 2.0).collect();
        let Some(clearest) = telling.iter().max_by(|a, b| a.odds.total_cmp(&b.odds)) else {
            return Self::default();
        };
        let weights = (1..=Cell::SIDE).flat_map(|length| Self::weights(&telling, length)).collect();
        Self { weights, clearest: clearest.habit() }
    }

    fn weights(tallies: &[Tally], length: u8) -> Vec<(Ship, u32)> {
        let shares: Vec<_> = tallies.iter().map(|tally| tally.aspect.shares(length)).collect();
        let liking =
            |ship| tallies.iter().zip(&shares).map(|(tally, shares)| tally.factor(ship, shares)).product();
        let likings: Vec<(Ship, f64)> =
            Ship::every(length).iter().map(|way| (way.0, liking(way.0))).collect();
        let most = likings.iter().map(|liked| liked.1).fold(0.0, f64::max);
        likings
            .into_iter()
            .map(|(ship, liking)| (ship, (Self::RANGE * liking / most).round().max(1.0) as u32))
            .collect()
    }

    /// Where the player most clearly likes ships, such as "along the edge", if anywhere.
    pub fn remark(&self) -> Option<&'static str> {
        self.clearest.map(Habit::label)
    }

    pub(crate) fn clearest(&self) -> Option<Habit> {
        self.clearest
    }

    pub(super) fn weigh(&self, puzzle: &mut Puzzle) {
        for place in puzzle.groups.iter_mut().flat_map(|group| &mut group.places) {
            place.weight = self.weights.get(&place.ship).copied().unwrap_or(1);
        }
    }
}
