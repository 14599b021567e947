//! A whole fleet, legally placed.

use serde::{Deserialize, Serialize};

use super::{Cell, Cells, FleetRules, Ship, Spacing};
use crate::engine::Dice;
use crate::words::{all_of, words};

/// Ships that don't overlap, longest first.
///
/// It is stored as a list of ships without its rules: [`check`](Self::check) one that was read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Ship>", into = "Vec<Ship>")]
pub struct Fleet(Vec<Ship>);

/// Why ships cannot lie like that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// Another ship is in the way.
    #[error("{}", words!(
        "battleship-ship-in-the-way", class = Ship::class(.0.length()), length = .0.length(),
        cell = .0.start().to_string()
    ))]
    Overlaps(Ship),
    /// Another ship is too close.
    #[error("{}", words!(
        "battleship-ship-touches", class = Ship::class(.0.length()), length = .0.length(),
        cell = .0.start().to_string()
    ))]
    Touches(Ship),
    /// These are not the ships that the rules ask for.
    #[error("{}", words!("battleship-wrong-ships", lengths = all_of(.0.lengths())))]
    WrongShips(FleetRules),
    /// Ships of these lengths are still in the dock.
    #[error("{}", words!("battleship-ships-unplaced", lengths = all_of(.0)))]
    Unplaced(Vec<u8>),
}

impl Fleet {
    /// How many whole fleets are drawn before a crowded one is stirred instead. Deals depend on it.
    const DRAWS: usize = 200_000;

    /// The fleet of `ships`, if they obey `rules`.
    pub fn new(rules: &FleetRules, ships: impl IntoIterator<Item = Ship>) -> Result<Self, FleetError> {
        let fleet = Self::try_from(ships.into_iter().collect::<Vec<_>>())?;
        fleet.check(rules).map(|()| fleet)
    }

    /// A fleet drawn so that every legal one is as likely as the next.
    ///
    /// Where legal fleets are too rare to be drawn, one is made by moving ships about at random,
    /// which is only roughly even.
    pub fn random(rules: &FleetRules, dice: &mut Dice) -> Self {
        let drawn = (0..Self::DRAWS).find_map(|_| draw(rules, dice));
        Self::sorted(drawn.unwrap_or_else(|| stir(rules, dice, |_| ())))
    }

    /// Whether [`random`](Self::random) is near enough even for chances to rest on it. It is not where
    /// fleets are too rare to be drawn, and also too tight for stirring to turn their ships.
    pub(super) fn is_dealt_evenly(rules: &FleetRules) -> bool {
        let mut dice = Dice::new("battleship evenness", 0);
        let mut is_drawn_within = |draws| (0..draws).any(|_| draw(rules, &mut dice).is_some());
        is_drawn_within(Self::DRAWS / 100) || stirs_freely(rules) || is_drawn_within(Self::DRAWS / 10)
    }

    fn sorted(mut ships: Vec<Ship>) -> Self {
        ships.sort_by_key(|ship| (std::cmp::Reverse(ship.length()), ship.start()));
        Self(ships)
    }

    /// Whether this fleet obeys `rules`.
    pub fn check(&self, rules: &FleetRules) -> Result<(), FleetError> {
        if !self.0.iter().map(|ship| ship.length()).eq(rules.lengths().iter().copied()) {
            return Err(FleetError::WrongShips(*rules));
        }
        check_spacing(&self.0, rules.spacing())
    }

    /// The ships, longest first.
    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    /// Every cell that holds a ship.
    pub fn cells(&self) -> Cells {
        self.0.iter().copied().collect()
    }

    /// The ship on `cell`.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.0.iter().copied().find(|ship| ship.cells().contains(cell))
    }
}

/// Lays each ship anywhere, and gives up at the first clash. Trying that ship again would favour
/// fleets that leave the later ships little room.
fn draw(rules: &FleetRules, dice: &mut Dice) -> Option<Vec<Ship>> {
    let mut claimed = Cells::NONE;
    let lay = |&length: &u8| {
        let &(ship, cells) = dice.pick(Ship::every(length)).filter(|(_, cells)| !cells.meets(claimed))?;
        claimed |= rules.spacing().claim(cells);
        Some(ship)
    };
    rules.lengths().iter().map(lay).collect()
}

/// Calls `turned` with the length of each ship that changes direction.
fn stir(rules: &FleetRules, dice: &mut Dice, mut turned: impl FnMut(u8)) -> Vec<Ship> {
    let mut ships = rules.packing().unwrap_or_default();
    for _ in 0..100 * ships.len() {
        let moved = ships.swap_remove(dice.below(ships.len()));
        let claimed = rules.spacing().claim(ships.iter().copied().collect());
        let open: Vec<_> = Ship::every(moved.length()).iter().filter(|way| !way.1.meets(claimed)).collect();
        let laid = dice.pick(&open).map_or(moved, |way| way.0);
        if laid.direction() != moved.direction() {
            turned(laid.length());
        }
        ships.push(laid);
    }
    ships
}

/// Whether ships of every length turn often enough to forget how they were first packed.
fn stirs_freely(rules: &FleetRules) -> bool {
    const STIRS: usize = 3;
    const TURNS_A_SHIP: usize = 2;
    let (mut dice, mut turns) = (Dice::new("battleship stirring", 0), [0; Cell::SIDE as usize + 1]);
    for _ in 0..STIRS {
        stir(rules, &mut dice, |length| turns[usize::from(length)] += 1);
    }
    let mut twins = rules.lengths().chunk_by(|a, b| a == b).filter(|twins| twins[0] > 1);
    twins.all(|twins| turns[usize::from(twins[0])] >= STIRS * TURNS_A_SHIP * twins.len())
}

fn check_spacing(ships: &[Ship], spacing: Spacing) -> Result<(), FleetError> {
    ships.iter().enumerate().try_for_each(|(index, &ship)| check_room(ship, &ships[..index], spacing))
}

/// Whether `ship` may join `others`.
pub(super) fn check_room(ship: Ship, others: &[Ship], spacing: Spacing) -> Result<(), FleetError> {
    let meeting = |cells: Cells| others.iter().copied().find(|other| other.cells().meets(cells));
    let overlap = meeting(ship.cells()).map(FleetError::Overlaps);
    overlap.or_else(|| meeting(spacing.claim(ship.cells())).map(FleetError::Touches)).map_or(Ok(()), Err)
}

impl TryFrom<Vec<Ship>> for Fleet {
    type Error = FleetError;

    fn try_from(ships: Vec<Ship>) -> Result<Self, FleetError> {
        check_spacing(&ships, Spacing::MayTouch).map(|()| Self::sorted(ships))
    }
}

impl From<Fleet> for Vec<Ship> {
    fn from(fleet: Fleet) -> Self {
        fleet.0
    }
}

#[cfg(test)]
impl Fleet {
    /// The fleet of ships written as "2 A1 across, 4 C1 down".
    pub(crate) fn of(ships: &str) -> Self {
        Self::try_from(ships.split(',').map(|ship| ship.parse().unwrap()).collect::<Vec<Ship>>()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_fleets_have_the_known_chances_at_corner_and_centre() {
        let mut dice = Dice::new("test", 1);
        let fleets: Vec<Cells> =
            (0..20_000).map(|_| Fleet::random(&FleetRules::CLASSIC, &mut dice).cells()).collect();
        let chance = |names: [&str; 4]| {
            let cells: Cells = names.iter().map(|name| name.parse::<Cell>().unwrap()).collect();
            fleets.iter().map(|&fleet| (fleet & cells).len()).sum::<usize>() as f64 / 80_000.0
        };
        assert!((chance(["A1", "J1", "A10", "J10"]) - 0.0800).abs() < 0.003);
        assert!((chance(["E5", "F5", "E6", "F6"]) - 0.2136).abs() < 0.006);
    }

    #[test]
    fn random_fleets_are_legal_however_crowded() {
        let fleets: [&[u8]; 3] = [&[1], &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], &[4; 10]];
        for lengths in fleets {
            let rules = FleetRules::new(lengths, Spacing::Apart).unwrap();
            assert_eq!(Fleet::random(&rules, &mut Dice::new("test", 1)).check(&rules), Ok(()));
        }
    }

    #[test]
    fn only_fleets_too_tight_to_stir_are_dealt_unevenly() {
        let is_even =
            |lengths: &[u8]| Fleet::is_dealt_evenly(&FleetRules::new(lengths, Spacing::Apart).unwrap());
        assert!(is_even(&[5, 4, 3, 3, 2]) && is_even(&[10; 5]) && is_even(&[4; 9]));
        assert!(!is_even(&[4; 10]) && !is_even(&[5; 8]));
    }

    #[test]
    fn ships_may_touch_only_where_the_rules_say() {
        let corner_to_corner = Fleet::of("2 A1 across, 3 C2 down");
        let under = |spacing| corner_to_corner.check(&FleetRules::new(&[3, 2], spacing).unwrap());
        assert_eq!(under(Spacing::MayTouch), Ok(()));
        assert!(matches!(under(Spacing::Apart), Err(FleetError::Touches(_))));
        assert!(matches!(corner_to_corner.check(&FleetRules::CLASSIC), Err(FleetError::WrongShips(_))));
    }

    #[test]
    fn overlapping_ships_are_refused_from_a_file() {
        assert!(ron::from_str::<Fleet>(r#"["2 A1 across", "3 C1 down"]"#).is_ok());
        assert!(ron::from_str::<Fleet>(r#"["2 A1 across", "3 B1 down"]"#).is_err());
    }
}
