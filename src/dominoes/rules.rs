//! The bag, the hand, the table, and the moves between them.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::solver::{self, Verdict};
use super::{Hand, Illegal, Level, Sight, Slot, Tile, TileSet};
use crate::engine::{Activity, Cancel, DealNumber, Dealt, Dice, Game, Status};

/// What was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// The level.
    pub level: Level,
    /// Each tile of the level's set once, in the order and the way up in which they are picked up.
    pub bag: Vec<Tile>,
}

impl Setup {
    /// A setup of one's own, which [`Game::start`] checks. It need not be winnable.
    pub fn new(level: Level, bag: Vec<Tile>) -> Self {
        Self { level, bag }
    }
}

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Move {
    /// Moves the next tile of the bag to the leftmost empty slot.
    Pickup,
    /// Picks up as many tiles as there is room for.
    Fill,
    /// Turns a tile over.
    Flip(Slot),
    /// Swaps a slot with its neighbour on the left, tile or space.
    Left(Slot),
    /// Swaps a slot with its neighbour on the right, tile or space.
    Right(Slot),
    /// Moves a tile into a space, or inserts it at another tile, which moves along.
    Shift {
        /// Where the tile is.
        from: Slot,
        /// Where it ends up.
        to: Slot,
    },
    /// Lays a tile at the end of the table.
    Place {
        /// Where the tile is.
        slot: Slot,
        /// Whether it is turned over on the way.
        flip: bool,
        /// Whether the hand is filled afterwards, in the same move.
        refill: bool,
    },
    /// Resigns.
    GiveUp,
}

impl Move {
    /// The slot that the move leaves the player's attention on: a selection follows it there.
    pub(super) fn ends_at(self) -> Option<Slot> {
        match self {
            Self::Flip(slot) | Self::Place { slot, .. } | Self::Shift { to: slot, .. } => Some(slot),
            Self::Left(slot) => slot.index().checked_sub(1).map(Slot::at),
            Self::Right(slot) => slot.index().checked_add(1).map(Slot::at),
            Self::Pickup | Self::Fill | Self::GiveUp => None,
        }
    }
}

/// A game of solitaire Dominoes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dominoes {
    level: Level,
    /// The next tile comes first.
    bag: Vec<Tile>,
    hand: Hand,
    table: Vec<Tile>,
    gave_up: bool,
}

impl Dominoes {
    /// With `table` laid, and the hand filled from `rest`. The caller has checked both.
    pub(super) fn midway(level: Level, table: Vec<Tile>, rest: Vec<Tile>) -> Self {
        let mut game = Self { level, bag: rest, hand: Hand::empty(level.slots()), table, gave_up: false };
        game.fill();
        game
    }

    /// The tiles in the bag, the next one first. Only the puzzle level shows them to the player.
    pub fn bag(&self) -> &[Tile] {
        &self.bag
    }

    /// The hand.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The tiles laid, in order.
    pub fn table(&self) -> &[Tile] {
        &self.table
    }

    /// Whether the player resigned.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Whether the hand has a gap and the bag a tile for it.
    pub fn can_pick_up(&self) -> bool {
        self.hand.first_gap().is_some() && !self.bag.is_empty()
    }

    /// Whether a tile in hand fits, one way up or the other.
    pub fn can_lay(&self) -> bool {
        self.hand.tiles().any(|(_, tile)| self.fit(tile).is_some())
    }

    /// `tile` the way up in which it could be laid now, as it stands if that will do.
    pub fn fit(&self, tile: Tile) -> Option<Tile> {
        self.level.matching().fit(self.table.last().copied(), tile)
    }

    /// The move that lays the tile in `slot`, flipping it if it must.
    pub fn placing(&self, slot: Slot, refill: bool) -> Move {
        let flip = self.hand.get(slot).is_some_and(|tile| self.fit(tile).is_some_and(|way| way != tile));
        Move::Place { slot, flip, refill }
    }

    /// What the player can see, which is all that the coach is given.
    pub fn sight(&self) -> Sight {
        Sight {
            level: self.level,
            hand: self.hand.clone(),
            table: self.table.clone(),
            unseen: self.bag.iter().copied().collect(),
            order: self.level.shows_bag().then(|| self.bag.clone()),
            gave_up: self.gave_up,
        }
    }

    /// Whether the rest can still be laid. This looks into the bag, so to tell the player is help.
    pub fn verdict(&self, cancel: &Cancel) -> Verdict {
        if self.gave_up {
            return Verdict::Unwinnable;
        }
        solver::decide(self.position(), &self.bag, self.level.slots(), solver::BUDGET, cancel)
    }

    fn position(&self) -> Position {
        let bag = self.bag.iter().copied().collect();
        Position::new(self.level.matching(), self.table.last().copied(), self.hand.set(), bag)
    }

    fn pick_up(&mut self) -> Result<(), Illegal> {
        self.hand.add(*self.bag.first().ok_or(Illegal::BagEmpty)?)?;
        self.bag.remove(0);
        Ok(())
    }

    fn fill(&mut self) {
        while self.pick_up().is_ok() {}
    }

    fn lay(&mut self, tile: Tile) -> Result<(), Illegal> {
        let matching = self.level.matching();
        match self.table.last() {
            Some(&last) if self.fit(tile).is_none() => Err(Illegal::NoMatch { tile, last, matching }),
            Some(&last) if !matching.allows(last, tile) => Err(Illegal::UpsideDown { tile, last }),
            _ => {
                self.table.push(tile);
                Ok(())
            }
        }
    }
}

impl Game for Dominoes {
    const ACTIVITY: Activity = Activity::Dominoes;
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = Illegal;

    fn start(Setup { level, bag }: &Setup) -> Result<Self, Illegal> {
        let (set, mut seen) = (level.tiles(), TileSet::EMPTY);
        for &tile in bag {
            if !set.contains(tile) {
                return Err(Illegal::ForeignTile(tile, *level));
            }
            if seen.contains(tile) {
                return Err(Illegal::RepeatedTile(tile));
            }
            seen = seen.with(tile);
        }
        if let Some(tile) = (set - seen).iter().next() {
            return Err(Illegal::MissingTile(tile));
        }
        let hand = Hand::empty(level.slots());
        Ok(Self { level: *level, bag: bag.clone(), hand, table: Vec::new(), gave_up: false })
    }

    fn play(&self, mv: &Move) -> Result<Self, Illegal> {
        if self.status().is_over() {
            return Err(Illegal::Over);
        }
        let mut next = self.clone();
        match *mv {
            Move::Pickup => next.pick_up()?,
            Move::Fill => {
                next.pick_up()?;
                next.fill();
            }
            Move::Flip(slot) => next.hand.flip(slot)?,
            Move::Left(slot) => next.hand.swap_left(slot)?,
            Move::Right(slot) => next.hand.swap_right(slot)?,
            Move::Shift { from, to } => next.hand.shift(from, to)?,
            Move::Place { slot, flip, refill } => {
                let tile = next.hand.take(slot)?;
                next.lay(if flip { tile.flipped() } else { tile })?;
                if refill {
                    next.fill();
                }
            }
            Move::GiveUp => next.gave_up = true,
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        if self.bag.is_empty() && self.hand.tiles().next().is_none() {
            Status::Won
        } else if !self.gave_up && (self.can_lay() || self.can_pick_up()) {
            Status::Playing
        } else {
            Status::Lost
        }
    }

    fn score(&self) -> u32 {
        self.table.len() as u32
    }

    fn reveals(&self, mv: &Move) -> bool {
        let picks_up = matches!(mv, Move::Pickup | Move::Fill | Move::Place { refill: true, .. });
        picks_up && !self.bag.is_empty() && !self.level.shows_bag()
    }
}

impl Dealt for Dominoes {
    type Level = Level;

    fn levels() -> Vec<Level> {
        Level::ALL.to_vec()
    }

    /// The first shuffle of stream `number` that can be won.
    fn deal(&level: &Level, number: DealNumber) -> Setup {
        let mut dice = Dice::new(&format!("dominoes/{level}"), number.0);
        let start = Position::new(level.matching(), None, TileSet::EMPTY, level.tiles());
        loop {
            let any_way_up = |tile: Tile| if dice.below(2) == 0 { tile } else { tile.flipped() };
            let mut bag: Vec<Tile> = level.tiles().iter().map(any_way_up).collect();
            dice.shuffle(&mut bag);
            // Without a budget, so that a faster or slower solver deals the same.
            if solver::decide(start, &bag, level.slots(), usize::MAX, &Cancel::new()) == Verdict::Winnable {
                return Setup { level, bag };
            }
        }
    }

    fn level(&self) -> Level {
        self.level
    }
}
