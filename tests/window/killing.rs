//! Kills the window while it saves.

use std::fs;
use std::time::{Duration, Instant};

use parlour::engine::{Dice, History};
use parlour::mastermind::Mastermind;

use crate::screen::Screen;

fn saved_deal(screen: &Screen, name: &str) -> Option<u64> {
    let text = fs::read_to_string(screen.path("data/autosave").join(name)).ok()?;
    Some(History::<Mastermind>::from_save(&text).unwrap().deal().number.0)
}

fn temporary_files(screen: &Screen) -> Vec<std::ffi::OsString> {
    let names = fs::read_dir(screen.path("data/autosave"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name());
    names.filter(|name| name.to_string_lossy().starts_with(".parlour-tmp")).collect()
}

/// Each run deals a new game, and is killed a random moment after its first write has begun.
fn kill_while_saving(runs: u64) {
    let (screen, mut dice) = (Screen::bare(), Dice::new("kill", runs));
    let (mut last, mut interrupted) = (None, 0);
    for deal in 1..=runs {
        let litter = temporary_files(&screen);
        let mut window = screen.parlour(&format!("mastermind --deal {deal}"));
        let deadline = Instant::now() + Duration::from_secs(90);
        while temporary_files(&screen).iter().all(|name| litter.contains(name))
            && saved_deal(&screen, "mastermind.ron") != Some(deal)
        {
            assert!(Instant::now() < deadline, "the window never saved");
            std::thread::sleep(Duration::from_micros(100));
        }
        let longest = 1 << dice.below(15);
        std::thread::sleep(Duration::from_micros(dice.below(longest) as u64));
        window.0.kill().unwrap();
        window.0.wait().unwrap();

        let found = saved_deal(&screen, "mastermind.ron");
        assert!(found == Some(deal) || found == last, "run {deal} left {found:?} after {last:?}");
        assert!(temporary_files(&screen).len() <= 1, "half-written files pile up");
        interrupted += u64::from(found != Some(deal));
        last = found;
    }
    let names: Vec<_> =
        fs::read_dir(screen.path("data/autosave")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(!format!("{names:?}").contains("unreadable"), "{names:?}");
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
