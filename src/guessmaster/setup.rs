//! What was dealt: an entity, and its place in a shuffle of its pack.

use serde::{Deserialize, Serialize};

use super::{Entity, GuessMaster, Level, PackError, RuleError, Span};
use crate::engine::{Deal, DealNumber, Dice, History, Origin};

/// One game's entity and range, and all that is needed to deal the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    entity: Entity,
    range: Span,
    shuffle: DealNumber,
    /// The index in the pack of an entity that was asked for, and so moved to the front.
    opener: Option<usize>,
    /// How many games came before this one. It counts on when the pack is shuffled again.
    place: u32,
    level: Level,
}

impl Setup {
    /// The first game of shuffle `number`: a random entity.
    pub fn shuffled(level: &Level, number: DealNumber) -> Self {
        Self::placed(level, number, None, 0)
    }

    /// A game of the entity at `index` in the pack, if there is one. The rest follow as shuffled.
    pub fn at(level: &Level, index: usize, number: DealNumber) -> Option<Self> {
        (index < level.pack().entities().len()).then(|| Self::placed(level, number, Some(index), 0))
    }

    /// A game of `entity`, which must be in the pack. The rest follow as shuffled.
    pub fn given(level: &Level, entity: &Entity, number: DealNumber) -> Result<Self, PackError> {
        let index = level.pack().entities().iter().position(|other| other == entity);
        let setup = index.and_then(|index| Self::at(level, index, number));
        setup.ok_or_else(|| PackError::NotFound(entity.name().to_owned()))
    }

    /// The game after this one. No entity comes again until the pack is used up, nor twice running.
    pub fn next(&self) -> Self {
        Self::placed(&self.level, self.shuffle, self.opener, self.place.wrapping_add(1))
    }

    /// Whose birthday is to be found.
    pub fn entity(&self) -> &Entity {
        &self.entity
    }

    /// The days that are possible at the start, over which par is counted.
    pub fn range(&self) -> Span {
        self.range
    }

    /// The category or pack.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Which game of the pack this is, from 1, and how many the pack has.
    pub fn progress(&self) -> (usize, usize) {
        let count = self.level.pack().entities().len();
        (self.place as usize % count + 1, count)
    }

    /// How many times the pack has been used up.
    pub fn rounds_played(&self) -> usize {
        self.place as usize / self.progress().1
    }

    /// The same game, begun from fewer days.
    #[cfg(feature = "gui")]
    pub(super) fn within(self, range: Span) -> Self {
        Self { range, ..self }
    }

    /// Whether this is the entity that the deal's code starts with.
    pub(super) fn is_first_of_its_code(&self) -> bool {
        !matches!(self.level, Level::Own(_))
            && self.entity == Self::shuffled(&self.level, self.shuffle).entity
    }

    fn placed(level: &Level, shuffle: DealNumber, opener: Option<usize>, place: u32) -> Self {
        let entities = level.pack().entities();
        let (round, turn) = (place as usize / entities.len(), place as usize % entities.len());
        let order = |round| order(entities.len(), shuffle, opener, round);
        // Two entities can only take turns.
        let round = if entities.len() > 2 { round } else { 0 };
        let mut indices = order(round);
        if round > 0 && indices.first() == order(round - 1).last() {
            indices.swap(0, 1);
        }
        let entity = entities[indices[turn]].clone();
        Self { entity, range: level.range(), shuffle, opener, place, level: level.clone() }
    }
}

fn order(count: usize, shuffle: DealNumber, opener: Option<usize>, round: usize) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    Dice::new(&format!("guessmaster/{round}"), shuffle.0).shuffle(&mut indices);
    if let Some(at) = indices.iter().position(|&index| round == 0 && Some(index) == opener) {
        indices[..=at].rotate_right(1);
    }
    indices
}

/// A new game of the entity that follows the one in `history`.
pub fn sequel(history: &History<GuessMaster>) -> Result<History<GuessMaster>, RuleError> {
    let deal = match history.deal() {
        // Only its first entity is the game of the day.
        Deal { number, origin: Origin::Daily(_) } => Deal::chosen(number),
        deal => deal,
    };
    History::new(history.setup().next(), deal)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::iter::successors;

    use super::*;
    use crate::guessmaster::{Move, Pack, date};

    fn own(count: i32) -> Level {
        let entities =
            (0..count).map(|n| Entity::new(&format!("Cousin {n}"), date(1950 + n % 70, 1, 1)).unwrap());
        Pack::new("Cousins", entities.collect()).unwrap().into()
    }

    fn run(first: Setup, games: usize) -> Vec<Entity> {
        successors(Some(first), |setup| Some(setup.next())).take(games).map(|setup| setup.entity).collect()
    }

    #[test]
    fn deals_never_change() {
        let opening = |level: &Level| {
            [1, 42, u64::MAX]
                .map(|number| Setup::shuffled(level, DealNumber(number)).entity.name().to_owned())
                .join("; ")
        };
        assert_eq!(
            Level::BUILT_IN.each_ref().map(opening),
            [
                "Airbus A380; George Orwell; Audrey Hepburn",
                "A. P. J. Abdul Kalam; Miles Davis; Johan Cruyff",
                "Bolivia; Singapore; Ukraine",
                "Gateway Arch; Panama Canal; Akashi Kaikyō Bridge",
                "RMS Titanic; UNICEF; Curiosity rover"
            ]
        );
        let cousins = run(Setup::shuffled(&own(4), DealNumber(42)), 8);
        assert_eq!(cousins.iter().map(|entity| &entity.name()[7..]).collect::<String>(), "32013120");
    }

    #[test]
    fn nobody_comes_again_until_the_pack_is_used_up_nor_twice_running() {
        for (count, number) in (1..6).flat_map(|count| (0..20).map(move |number| (count, number))) {
            let first = Setup::at(&own(count), count as usize - 1, DealNumber(number)).unwrap();
            let dealt = run(first, 4 * count as usize);
            assert_eq!(dealt[0].name(), format!("Cousin {}", count - 1));
            assert!(
                dealt
                    .chunks(count as usize)
                    .all(|round| round.iter().collect::<HashSet<_>>().len() == round.len())
            );
            assert!(count == 1 || dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
        let all = run(Setup::shuffled(&Level::All, DealNumber(1)), 522);
        assert_eq!(all.iter().collect::<HashSet<_>>().len(), 522);
    }

    #[test]
    fn only_an_entity_of_the_pack_can_be_played() {
        assert_eq!(Setup::at(&own(3), 3, DealNumber(1)), None);
        assert!(Setup::given(&Level::Countries, &own(1).pack().entities()[0], DealNumber(1)).is_err());
    }

    #[test]
    fn a_save_holds_the_place_in_a_pack_of_ones_own() {
        let first = History::<GuessMaster>::dealt(&own(7), Deal::chosen(DealNumber(5))).unwrap();
        let second = sequel(&first).unwrap();
        let loaded = History::<GuessMaster>::from_save(&second.to_save()).unwrap();
        assert_eq!(run(loaded.setup().clone(), 6), run(first.setup().clone(), 7)[1..]);
    }

    #[test]
    fn the_largest_pack_fits_in_a_save() {
        let entity = |n| Entity::new(&format!("{n:0100}"), date(1950, 1, 1))?.described(&"\"".repeat(107));
        let pack = Pack::new("Large", (0..10_000).map(entity).collect::<Result<_, _>>().unwrap()).unwrap();
        let mut history = History::<GuessMaster>::dealt(&pack.into(), Deal::chosen(DealNumber(1))).unwrap();
        (0..GuessMaster::GUESS_LIMIT).for_each(|_| history.play(Move::Guess(date(1900, 1, 1))).unwrap());
        assert!(history.to_save().len() < crate::engine::table::SIZE_LIMIT);
    }

    #[test]
    fn only_the_first_entity_of_a_daily_deal_is_the_game_of_the_day() {
        let daily = History::<GuessMaster>::dealt(&Level::All, Deal::daily(date(2026, 12, 25))).unwrap();
        assert_eq!(sequel(&daily).unwrap().deal(), Deal::chosen(DealNumber(20_261_225)));
    }
}
