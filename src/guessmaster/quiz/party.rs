//! The quiz for several people at one screen. Each gets names of their own, since an answer helps whoever hears it.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use super::deal::Setup;
use super::{Move, PLAYERS, Quiz, QuizError, Quizzing, player};
use crate::engine::text::printable;
use crate::engine::{Activity, Contest, DealNumber, Dealt, Game, Mode, Scoring, Status, TextGame};
use crate::guessmaster::{Level, UnknownLevel};
use crate::words::{Language, all_of, fits, phrase, words};

pub(crate) type Console = super::console::QuizConsole<Party>;
#[cfg(feature = "gui")]
pub(crate) type View = crate::guessmaster::view::QuizView<Party>;

/// The most letters in a player's name.
pub(crate) const NAME_LIMIT: usize = 16;

/// Who plays, and from which pack. It prints and parses as the pack's level alone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gathering {
    pub(crate) level: Level,
    players: Vec<String>,
}

impl Gathering {
    pub(crate) fn new(level: Level, names: &[String]) -> Result<Self, QuizError> {
        let players: Vec<String> = names.iter().map(|name| player::stored(&printable(name.trim()))).collect();
        let is_sound = |(seat, name): (usize, &String)| {
            !name.is_empty() && fits(name, NAME_LIMIT) && !players[..seat].contains(name)
        };
        if !PLAYERS.contains(&players.len()) || !players.iter().enumerate().all(is_sound) {
            return Err(QuizError::Players);
        }
        Ok(Self { level, players })
    }

    #[cfg(feature = "gui")]
    pub(crate) fn players(&self) -> &[String] {
        &self.players
    }

    #[cfg(feature = "gui")]
    pub(crate) fn with_level(&self, level: Level) -> Self {
        Self { level, players: self.players.clone() }
    }
}

impl From<Level> for Gathering {
    fn from(level: Level) -> Self {
        Self { level, players: (1..=*PLAYERS.start()).map(player::unnamed).collect() }
    }
}

impl Default for Gathering {
    fn default() -> Self {
        Level::default().into()
    }
}

impl fmt::Display for Gathering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level.fmt(f)
    }
}

impl FromStr for Gathering {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        word.parse::<Level>().map(Self::from)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Party(Quiz);

impl Quizzing for Party {
    fn quiz(&self) -> &Quiz {
        &self.0
    }
}

impl Game for Party {
    const ACTIVITY: Activity = Activity::GuessMaster;
    const MODE: &'static str = "party";
    const GIVE_UP: Move = Move::GiveUp;
    type Setup = Setup;
    type Move = Move;
    type Error = QuizError;

    fn start(setup: &Setup) -> Result<Self, QuizError> {
        // Someone may really be called what another language calls a player without a name.
        let gathering = Language::ENGLISH.during(|| Gathering::new(setup.level.clone(), &setup.players))?;
        if gathering.players != setup.players {
            return Err(QuizError::Players);
        }
        Quiz::of(setup).map(Self)
    }

    fn play(&self, mv: &Move) -> Result<Self, QuizError> {
        self.0.play(mv).map(Self)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    /// The leader's.
    fn score(&self) -> u32 {
        (0..self.0.players().len()).map(|seat| self.0.points_of(seat)).max().unwrap_or_default()
    }

    fn reveals(&self, mv: &Move) -> bool {
        self.0.reveals(mv)
    }
}

impl Dealt for Party {
    type Level = Gathering;

    fn levels() -> Vec<Gathering> {
        Quiz::levels().into_iter().map(Gathering::from).collect()
    }

    fn deal(gathering: &Gathering, number: DealNumber) -> Setup {
        Setup::dealt(&gathering.level, &gathering.players, number)
    }

    fn level(&self) -> Gathering {
        Gathering { level: self.0.level(), players: self.0.players().to_vec() }
    }
}

impl TextGame for Party {
    fn situation(&self) -> String {
        if !self.status().is_over() {
            return self.0.situation();
        }
        let (players, points) = (self.0.players(), self.score());
        let leaders: Vec<String> = (0..)
            .zip(players)
            .filter(|(seat, _)| self.0.points_of(*seat) == points)
            .map(|(_, name)| player::shown(name))
            .collect();
        words!(
            "quiz-party-over",
            count = leaders.len(),
            names = all_of(leaders),
            points,
            scores = self.0.standing()
        )
    }

    fn narrate(&self, mv: &Move, after: &Self) -> String {
        self.0.narrate(mv, &after.0)
    }

    fn spoiler_free(&self) -> String {
        self.0.standing()
    }
}

impl Mode for Party {
    type Hint = Infallible;
    type Fact = Infallible;

    const SCORING: Scoring = Scoring::Points;
    const CONTEST: Contest = Contest::BetweenPlayers;

    fn label() -> &'static str {
        phrase!("quiz-party-mode")
    }

    fn level_name(gathering: &Gathering) -> String {
        Quiz::level_name(&gathering.level)
    }

    fn caption(&self) -> String {
        all_of(self.0.players().iter().map(|name| super::player::shown(name)))
    }
}
