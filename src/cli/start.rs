//! The flags that choose which game to start.

use std::path::{Path, PathBuf};

use super::Failure;
use crate::engine::{Deal, DealNumber, Dealt, Game, History, storage};

#[derive(clap::Args)]
pub(super) struct Start {
    /// Play this numbered deal
    #[arg(long, value_name = "N", conflicts_with_all = ["daily", "load"])]
    pub(super) deal: Option<u64>,
    /// Play today's deal, the same for everyone
    #[arg(long, conflicts_with = "load")]
    pub(super) daily: bool,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub(super) load: Option<PathBuf>,
}

impl Start {
    /// The deal asked for, or a random one.
    pub(super) fn deal(&self) -> Deal {
        match self.deal {
            Some(number) => Deal::chosen(DealNumber(number)),
            None if self.daily => Deal::daily(chrono::Local::now().date_naive()),
            None => Deal::random(),
        }
    }

    /// The saved game, or a new one at `level`.
    pub(super) fn history<G: Dealt>(&self, level: Option<G::Level>) -> Result<History<G>, Failure> {
        if let Some(path) = &self.load {
            return load(path);
        }
        let level = level.unwrap_or_default();
        let mut deal = self.deal();
        // There is one daily deal a game; its number at another level is an ordinary deal.
        if self.daily && level != G::Level::default() {
            deal = Deal::chosen(deal.number);
        }
        History::dealt(&level, deal).map_err(Failure::usage)
    }
}

pub(super) fn load<G: Game>(path: &Path) -> Result<History<G>, Failure> {
    storage::read_text(path)
        .and_then(|text| History::from_save(&text))
        .map_err(|error| Failure::in_file(path, error))
}
