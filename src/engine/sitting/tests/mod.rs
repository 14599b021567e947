//! Games of Mastermind on a real folder, with no front end.

mod at_random;
mod keeping;
mod records;

use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::engine::deal_code::shared_result;
use crate::engine::keeper::Folder;
use crate::engine::library::{GameKey, Listing};
use crate::engine::statistics::{Statistics, ledger};
use crate::engine::storage::DataDir;
use crate::engine::{Deal, DealNumber};
use crate::mastermind::{Code, Mastermind, Move};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
const DAILY: Opening = Opening::todays(TODAY);

fn deal(number: u64) -> Opening {
    Opening::Deal { level: None, deal: Deal::chosen(DealNumber(number)) }
}

/// A program, as it starts on the data folder `data`.
fn start(data: &Path, seat: Seat, opening: &Opening) -> Sitting<Mastermind> {
    let keeper = Keeper::start(DataDir::at(data), || {});
    let found = Found::open(opening, keeper.folder()).unwrap();
    Sitting::new(keeper, seat, found)
}

fn first_start(opening: &Opening) -> (TempDir, Sitting<Mastermind>) {
    let data = tempfile::tempdir().unwrap();
    let sitting = start(data.path(), Seat::Window, opening);
    (data, sitting)
}

/// Every game on the disk.
fn library(data: &Path) -> Vec<(GameKey, History<Mastermind>)> {
    let folder = Folder::new(DataDir::at(data));
    let listing = Listing::read(&folder);
    assert_eq!(listing.unreadable, [""; 0]);
    let open = |key| Found::open(&Opening::Kept(key), &folder).unwrap().into_history();
    listing.games.iter().map(|game| (game.key, open(game.key))).collect()
}

fn statistics(data: &Path) -> Statistics {
    ledger::read(&DataDir::at(data)).unwrap()
}

impl Sitting<Mastermind> {
    /// Applies `input` and has it written, as a front end does before it waits for the player.
    fn act(&mut self, input: Input<Mastermind>) -> Vec<Event<Mastermind>> {
        self.apply(input, TODAY);
        self.settle();
        self.take_events()
    }

    fn play(&mut self, code: Code) {
        let events = self.act(Input::Play(Move::Guess(code)));
        assert!(events.iter().any(|event| matches!(event, Event::Played { .. })));
    }

    /// Wrong guesses, also when a random deal has one of them for its secret.
    fn guess(&mut self, codes: &str) {
        for code in codes.split(' ') {
            let tries = [code, "6666"].map(|code| code.parse().unwrap());
            self.play(tries.into_iter().find(|code| *code != self.history().setup().secret).unwrap());
        }
    }

    fn win(&mut self) {
        self.play(self.history().setup().secret);
    }
}
