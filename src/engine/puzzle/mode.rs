//! A riddle with its grade, under the one session.

use serde::{Deserialize, Serialize};

use super::{Advice, Grade, Level, MODE, Part, Rating, Riddle, Source, Tag, serving};
use crate::engine::keeper::Folder;
use crate::engine::{
    Activity, Cancel, Coach, Coached, Deal, DealNumber, Dealt, Game, History, Mode, Origin, Review, Scoring,
    Status, TextGame,
};
use crate::words::{phrase, words};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle<R> {
    tag: Tag,
    riddle: R,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup<S> {
    pub(super) grade: Grade,
    pub(super) source: Source,
    pub(super) given: S,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal<E> {
    #[error(transparent)]
    Rules(E),
    #[error("{0}")]
    NoMistakes(String),
}

impl<R> Puzzle<R> {
    pub(crate) fn riddle(&self) -> &R {
        &self.riddle
    }
}

impl<R: Riddle> Game for Puzzle<R> {
    const ACTIVITY: Activity = R::ACTIVITY;
    const MODE: &'static str = MODE;
    const GIVE_UP: R::Move = R::GIVE_UP;
    type Setup = Setup<R::Setup>;
    type Move = R::Move;
    type Error = Refusal<R::Error>;

    fn start(setup: &Self::Setup) -> Result<Self, Self::Error> {
        let tag = Tag { grade: setup.grade, source: setup.source };
        Ok(Self { tag, riddle: R::start(&setup.given).map_err(Refusal::Rules)? })
    }

    fn play(&self, mv: &R::Move) -> Result<Self, Self::Error> {
        Ok(Self { tag: self.tag, riddle: self.riddle.play(mv).map_err(Refusal::Rules)? })
    }

    fn status(&self) -> Status {
        self.riddle.status()
    }

    fn score(&self) -> u32 {
        self.riddle.score()
    }

    fn reveals(&self, mv: &R::Move) -> bool {
        self.riddle.reveals(mv)
    }
}

impl<R: Riddle> Dealt for Puzzle<R> {
    type Level = Level;

    fn levels() -> Vec<Level> {
        [Level::Rated].into_iter().chain(Grade::ALL.map(Level::Grade)).chain([Level::Mistakes]).collect()
    }

    /// Without the player's records to go by, they are a newcomer.
    fn deal(level: &Level, number: DealNumber) -> Self::Setup {
        match *level {
            Level::Grade(grade) => Setup { grade, source: Source::Grade, given: R::compose(grade, number) },
            Level::Rated | Level::Mistakes => serving::near::<R>(&Rating::default(), number),
        }
    }

    fn level(&self) -> Level {
        if self.tag.source == Source::Mistake { Level::Mistakes } else { Level::Grade(self.tag.grade) }
    }
}

impl<R: Riddle> TextGame for Puzzle<R> {
    fn situation(&self) -> String {
        self.riddle.situation()
    }

    fn narrate(&self, mv: &R::Move, after: &Self) -> String {
        self.riddle.narrate(mv, &after.riddle)
    }

    fn spoiler_free(&self) -> String {
        words!("puzzle-shared", grade = self.tag.grade.number(), result = self.riddle.spoiler_free())
    }
}

impl<R: Riddle> Mode for Puzzle<R> {
    type Hint = Advice<R>;
    type Fact = Part<R::Picture>;

    const SCORING: Scoring = Scoring::Tries;

    fn label() -> &'static str {
        phrase!("puzzle-mode")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    fn puzzle(&self) -> Option<Tag> {
        Some(self.tag)
    }

    fn level_name(level: &Level) -> String {
        match level {
            Level::Rated => words!("puzzle-level-rated"),
            Level::Grade(grade) => words!("puzzle-level-grade", grade = grade.number()),
            Level::Mistakes => words!("puzzle-level-mistakes"),
        }
    }

    /// The quickest to make.
    #[cfg(feature = "gui")]
    fn first_level() -> Level {
        Level::Grade(Grade::ONE)
    }

    fn series(history: &History<Self>) -> Level {
        let is_daily = matches!(history.deal().origin, Origin::Daily(_));
        if is_daily || history.setup().source == Source::Rating {
            Level::Rated
        } else {
            history.game().level()
        }
    }

    fn new_game(level: &Level, deal: Deal, folder: &Folder) -> Result<History<Self>, Self::Error> {
        match level {
            Level::Grade(_) => History::dealt(level, deal),
            Level::Rated => {
                History::new(serving::near::<R>(&serving::rating::<R>(folder), deal.number), deal)
            }
            Level::Mistakes => {
                serving::mistake(None, folder).ok_or_else(|| Refusal::NoMistakes(R::no_mistakes()))
            }
        }
    }

    fn next_game(history: &History<Self>, folder: &Folder) -> Result<History<Self>, Self::Error> {
        match Self::series(history) {
            Level::Mistakes => serving::mistake(Some(history.deal().number), folder)
                .ok_or_else(|| Refusal::NoMistakes(R::no_mistakes())),
            level => Self::new_game(&level, Deal::random(), folder),
        }
    }

    fn has_code(level: &Level) -> bool {
        *level != Level::Mistakes
    }
}

impl<R: Riddle> Coached for Puzzle<R> {
    type Seat = R;

    fn seat(&self) -> Option<R> {
        Some(self.riddle.clone())
    }

    fn advise(riddle: &R, cancel: &Cancel) -> Option<Advice<R>> {
        riddle.advice(cancel)
    }

    fn deduce(_: &R, advice: &Advice<R>, _: &Cancel) -> Option<Part<R::Picture>> {
        advice.pointer.clone()
    }

    fn follow(&self, advice: &Advice<R>) -> Option<R::Move> {
        Some(advice.mv.clone())
    }

    /// The explanation takes its place.
    fn review(_: &History<Self>, _: &Cancel) -> Option<Review> {
        None
    }
}
