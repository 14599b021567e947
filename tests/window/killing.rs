//! Kills the window while it saves.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::time::{Duration, Instant};

use parlour::engine::{Deal, DealNumber, Dice, History};
use parlour::mastermind::{Level, Mastermind, Move};

use crate::screen::Screen;

fn names(screen: &Screen) -> Vec<OsString> {
    let entries = fs::read_dir(screen.path("data/games")).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name()).collect()
}

/// How many moves the library holds of each deal. Every file must be whole, and no game there twice.
fn library(screen: &Screen) -> BTreeMap<u64, usize> {
    let mut games = BTreeMap::new();
    for name in names(screen) {
        if name != "index.ron" && name.to_string_lossy().ends_with(".ron") {
            let text = fs::read_to_string(screen.path("data/games").join(name)).unwrap();
            let game = History::<Mastermind>::from_save(&text).unwrap();
            assert_eq!(games.insert(game.deal().number.0, game.moves().len()), None);
        }
    }
    games
}

/// Each run opens a new game, or the last with a move more, and is killed a random moment after it has
/// begun to write that to the library.
fn kill_while_saving(runs: u64) {
    let (screen, mut dice) = (Screen::bare(), Dice::new("kill", runs));
    let deal =
        |number| History::<Mastermind>::dealt(&Level::Medium, Deal::chosen(DealNumber(number))).unwrap();
    let (mut game, mut interrupted) = (deal(0), 0);
    for run in 0..runs {
        if run % 4 == 0 {
            game = deal(run);
        }
        let guess = if game.setup().secret.to_string() == "RRGG" { "RRRR" } else { "RRGG" };
        game.play(Move::Guess(guess.parse().unwrap())).unwrap();
        fs::write(screen.path("game.parlour"), game.to_save()).unwrap();
        let (before, litter) = (library(&screen), names(&screen));
        let mut after = before.clone();
        after.insert(game.deal().number.0, game.moves().len());

        let mut window = screen.parlour(&screen.path("game.parlour").display().to_string());
        let deadline = Instant::now() + Duration::from_secs(90);
        let own_file = screen.path(&format!("data/games/{}.ron", game.id()));
        let (old_text, is_new) = (fs::read(&own_file).ok(), |name: &OsString| !litter.contains(name));
        while !names(&screen)
            .iter()
            .any(|name| is_new(name) && name.to_string_lossy().starts_with(".parlour-tmp"))
            && fs::read(&own_file).ok() == old_text
        {
            assert!(Instant::now() < deadline, "the window never saved");
            std::thread::sleep(Duration::from_micros(100));
        }
        let longest = 1 << dice.below(15);
        std::thread::sleep(Duration::from_micros(dice.below(longest) as u64));
        window.0.kill().unwrap();
        window.0.wait().unwrap();

        let found = library(&screen);
        assert!(found == after || found == before, "run {run} left {found:?} after {before:?}");
        assert!(screen.open_game::<Mastermind>().is_none_or(|open| !open.is_assisted()));
        interrupted += u64::from(found != after);
    }
    println!("{runs} kills: {interrupted} left the next-to-last state and {} the last", runs - interrupted);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_window_leaves_the_last_state_or_the_one_before() {
    kill_while_saving(20);
}

#[test]
#[ignore = "needs Xvfb, and takes some minutes"]
fn by_hand_500_kills_lose_nothing() {
    kill_while_saving(500);
}
