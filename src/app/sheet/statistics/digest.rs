//! All that the statistics show, worked out once beside the UI thread.

use std::collections::HashMap;

use crate::engine::grade::Skill;
use crate::engine::job::Job;
use crate::engine::library::{GameKey, Listed, Listing};
use crate::engine::puzzle::Rating;
use crate::engine::statistics::{Record, Statistics, Summary};
use crate::engine::{LoadError, ModeId};
use crate::modes::Kind;
use crate::ui::Desk;

pub(super) struct Digest {
    pub(super) games: Vec<GameDigest>,
    /// The mode of the game that was finished last.
    pub(super) latest: Option<ModeId>,
    pub(super) csv: Vec<u8>,
    pub(super) warning: Option<String>,
}

pub(super) struct GameDigest {
    pub(super) kind: Kind,
    pub(super) levels: Vec<LevelDigest>,
    /// The index of the level that was played last.
    pub(super) latest: usize,
    pub(super) daily_streak: usize,
    /// For a kind of puzzle.
    pub(super) rating: Option<Rating>,
}

pub(super) struct LevelDigest {
    pub(super) name: String,
    pub(super) summary: Summary,
    /// The latest first.
    pub(super) past: Vec<PastGame>,
}

pub(super) struct PastGame {
    pub(super) record: Record,
    pub(super) skill: Option<Skill>,
    /// Unless it has been deleted, taken up again, or was played before games were kept.
    pub(super) kept: Option<Listed>,
}

impl Digest {
    pub(super) fn read(desk: &Desk) -> Job<Self> {
        let (today, folder) = (desk.today(), desk.keeper.folder().clone());
        desk.read_statistics(move |read| {
            let failure = read.as_ref().err().map(LoadError::to_string);
            let statistics = read.unwrap_or_default();
            let finished = Listing::read(&folder).games.into_iter().filter(|game| game.card.status.is_over());
            let kept: HashMap<GameKey, Listed> = finished.map(|game| (game.key, game)).collect();
            let of_game = |kind: Kind| {
                let levels = statistics.levels(kind.id);
                let latest = statistics.of(kind.id).next_back().map(|record| record.level.as_str());
                GameDigest {
                    kind,
                    latest: levels.iter().position(|level| Some(*level) == latest).unwrap_or_default(),
                    levels: levels
                        .into_iter()
                        .map(|level| LevelDigest::of(&statistics, kind, level, &kept))
                        .collect(),
                    daily_streak: statistics.daily_streak(kind.id, today),
                    rating: kind.id.is_puzzle().then(|| statistics.rating(kind.id.activity)),
                }
            };
            let modes = Kind::recorded();
            let last = statistics.records().last();
            Self {
                latest: modes
                    .iter()
                    .map(|kind| kind.id)
                    .find(|mode| last.is_some_and(|record| record.is_of(*mode))),
                games: modes.into_iter().map(of_game).collect(),
                csv: statistics.to_csv(),
                warning: failure.or(statistics.warning()),
            }
        })
    }
}

impl LevelDigest {
    fn of(statistics: &Statistics, kind: Kind, level: &str, kept: &HashMap<GameKey, Listed>) -> Self {
        let past = |record: &Record| PastGame {
            record: record.clone(),
            skill: statistics.skill(record.id),
            kept: kept.get(&GameKey::first_for(record.id)).cloned(),
        };
        Self {
            name: kind.level_name(level),
            summary: statistics.summary(kind.id, level, kind.scoring),
            past: statistics.of(kind.id).rev().filter(|record| record.level == level).map(past).collect(),
        }
    }
}
