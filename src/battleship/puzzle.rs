//! Reports restated as a puzzle: give each ship one of its places, so that none clash and every hit is covered.

use super::{Cell, Cells, FleetRules, Intel, Ship, Sinkings};

/// One way in which a ship may lie, judged by itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) ship: Ship,
    pub(super) cells: Cells,
    /// The cells that it keeps other ships out of.
    pub(super) claim: Cells,
    /// How likely it was before any shot, against other places of the same ship.
    pub(super) weight: u32,
}

/// Ships that the reports cannot tell apart: one sunk ship, or all those afloat of one length.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) length: u8,
    /// One bit for each of its ships, which are numbered through the whole fleet.
    pub(super) ships: u16,
    /// First those that cover no hit, then the rest.
    pub(super) places: Vec<Place>,
    /// How many places cover no hit.
    pub(super) hidden: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) groups: Vec<Group>,
    pub(super) hits: Cells,
}

/// Some of the ships, laid without a clash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// For each ship laid, the index of its place in its group.
    pub(super) places: [u8; FleetRules::MAX_SHIPS],
    /// One bit for each ship not yet laid.
    pub(super) unlaid: u16,
    pub(super) claimed: Cells,
}

pub(super) enum Search {
    Found(Layout),
    Impossible,
    CouldNotTell,
}

impl Layout {
    /// This layout with the next ship of `group` at its place number `index`.
    #[inline]
    pub(super) fn with(mut self, group: &Group, index: usize) -> Self {
        let ship = (self.unlaid & group.ships).trailing_zeros();
        self.places[ship as usize] = index as u8;
        self.unlaid &= !(1 << ship);
        self.claimed |= group.places[index].claim;
        self
    }
}

impl Puzzle {
    /// How many layouts [`search`](Self::search) may look at.
    const BUDGET: u32 = 30_000;

    /// `None` if ships were reported sunk that the fleet does not have.
    pub(super) fn new(intel: &Intel) -> Option<Self> {
        let (sunk, afloat) = (intel.sunk_ships(), intel.afloat());
        if sunk.len() + afloat.len() != intel.rules().lengths().len() {
            return None;
        }
        let mut puzzle = Self { groups: Vec::new(), hits: intel.hits() };
        let closed = intel.misses() | sunk.iter().map(|&(cell, _)| cell).collect::<Cells>();
        for (_, ways) in &sunk {
            puzzle.add(intel, ways.first()?.length(), 1, ways.iter().map(|&ship| (ship, ship.cells())));
        }
        let silent = intel.sinkings() == Sinkings::Silent;
        for twins in afloat.chunk_by(|a, b| a == b) {
            let open = |(_, cells): &(Ship, Cells)| {
                !cells.meets(closed) && (silent || !cells.is_within(intel.hits()))
            };
            puzzle.add(intel, twins[0], twins.len(), Ship::every(twins[0]).iter().copied().filter(open));
        }
        Some(puzzle)
    }

    fn add(&mut self, intel: &Intel, length: u8, count: usize, ways: impl Iterator<Item = (Ship, Cells)>) {
        let spacing = intel.rules().spacing();
        let (mut places, found): (Vec<Place>, Vec<Place>) = ways
            .map(|(ship, cells)| Place { ship, cells, claim: spacing.claim(cells), weight: 1 })
            .filter(|place| !(place.claim - place.cells).meets(self.hits))
            .partition(|place| !place.cells.meets(self.hits));
        let hidden = places.len();
        places.extend(found);
        let ships = (((1_u32 << count) - 1) << self.empty().unlaid.count_ones()) as u16;
        self.groups.push(Group { length, ships, places, hidden });
    }

    /// The layout of no ships.
    pub(super) fn empty(&self) -> Layout {
        let unlaid = self.groups.iter().fold(0, |ships, group| ships | group.ships);
        Layout { places: [0; FleetRules::MAX_SHIPS], unlaid, claimed: Cells::NONE }
    }

    /// The groups that have ships not yet laid, with how many.
    pub(super) fn unlaid(&self, layout: &Layout) -> impl Iterator<Item = (&Group, u32)> {
        let counted = self.groups.iter().map(|group| (group, (group.ships & layout.unlaid).count_ones()));
        counted.filter(|&(_, count)| count > 0)
    }

    /// The place of each ship of a whole fleet.
    pub(super) fn places(&self, layout: &Layout) -> impl Iterator<Item = &Place> {
        let groups = self.groups.iter().flat_map(|group| (0..group.ships.count_ones()).map(move |_| group));
        groups.zip(layout.places).map(|(group, index)| &group.places[usize::from(index)])
    }

    /// The cells of the ships that are laid.
    pub(super) fn cells(&self, layout: &Layout) -> Cells {
        let mut cells = Cells::NONE;
        for group in &self.groups {
            let first = group.ships.trailing_zeros() as usize;
            for &index in &layout.places[first..][..(group.ships & !layout.unlaid).count_ones() as usize] {
                cells |= group.places[usize::from(index)].cells;
            }
        }
        cells
    }

    /// Each way to lay one more ship over `hit` that leaves ships enough for the other hits, with
    /// its weight.
    pub(super) fn coverings(&self, layout: &Layout, hit: Cell) -> impl Iterator<Item = (Layout, u32)> {
        let room: u32 = self.unlaid(layout).map(|(group, count)| u32::from(group.length) * count).sum();
        let uncovered = self.hits - layout.claimed;
        self.unlaid(layout).flat_map(move |(group, count)| {
            let fits = move |(_, place): &(usize, &Place)| {
                place.cells.contains(hit)
                    && !place.cells.meets(layout.claimed)
                    && (uncovered - place.cells).len() as u32 + u32::from(group.length) <= room
            };
            let found = group.places.iter().enumerate().skip(group.hidden);
            found.filter(fits).map(move |(index, place)| (layout.with(group, index), count * place.weight))
        })
    }

    /// Looks for one whole fleet.
    pub(super) fn search(&self) -> Search {
        let mut budget = Self::BUDGET;
        let has_room = self.groups.iter().all(|group| !group.places.is_empty());
        match has_room.then(|| self.complete(&self.empty(), &mut budget)).flatten() {
            Some(layout) => Search::Found(layout),
            None if budget == 0 => Search::CouldNotTell,
            None => Search::Impossible,
        }
    }

    /// Whether it is proved that no fleet has a ship on `cell`.
    #[cfg(feature = "gui")]
    pub(super) fn rules_out(&self, cell: Cell) -> bool {
        let mut budget = Self::BUDGET;
        let mut through = self.groups.iter().flat_map(|group| {
            let covering = group.places.iter().enumerate().filter(|(_, place)| place.cells.contains(cell));
            covering.map(|(index, _)| self.empty().with(group, index))
        });
        through.all(|layout| self.complete(&layout, &mut budget).is_none()) && budget > 0
    }

    fn complete(&self, layout: &Layout, budget: &mut u32) -> Option<Layout> {
        *budget = budget.checked_sub(1)?;
        if let Some(hit) = (self.hits - layout.claimed).first() {
            return self.coverings(layout, hit).find_map(|(next, _)| self.complete(&next, budget));
        }
        let Some((group, _)) = self.unlaid(layout).next() else { return Some(*layout) };
        let mut open = (0..group.hidden).filter(|&index| !group.places[index].cells.meets(layout.claimed));
        open.find_map(|index| self.complete(&layout.with(group, index), budget))
    }
}
