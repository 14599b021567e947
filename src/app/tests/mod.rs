//! The shell and what all games share, driven as a player would drive them.

mod desktop;
mod every_mode;
mod files;
mod games;
mod habit;
mod languages;
mod learning;
mod library;
mod listening;
mod monkey;
mod presses;
mod puzzles;
mod shell;
mod sounds;
mod upgrade;
mod walk;

use std::fs;
use std::path::{Path, PathBuf};

use super::rig::Rig;
use crate::engine::console::Console;
use crate::engine::{Activity, Mode, ModeId};
use crate::modes::{self, FromConsole};
use crate::ui::Command;

fn games() -> impl Iterator<Item = Activity> {
    Activity::ALL.iter().copied().filter(|activity| activity.is_a_game())
}

/// A game of deal 42 at the easiest level, whose coach is quickest.
fn open(activity: Activity) -> Rig {
    let level = match activity {
        Activity::Dominoes => "--level beginner",
        Activity::Battleship => "--level easy",
        _ => "",
    };
    Rig::open(&format!("{} --deal 42 {level}", activity.key()))
}

/// Makes a move in any game, by asking the coach for it.
fn make_a_move(rig: &mut Rig) {
    climb_the_ladder(rig);
    rig.click("Play it");
}

fn climb_the_ladder(rig: &mut Rig) {
    (0..3).for_each(|_| rig.shortcut(Command::Hint));
}

/// A mode, and the way to the save of the game that the window has open in it.
struct Reader(ModeId, fn(&mut Rig) -> String);

impl FromConsole for Reader {
    fn of<C: Console>() -> Self {
        Self(C::Game::ID, |rig| rig.game::<C::Game>().to_save())
    }
}

fn kept(rig: &mut Rig, mode: ModeId) -> String {
    modes::by_console::<Reader>().iter().find(|reader| reader.0 == mode).unwrap().1(rig)
}

fn autosave(rig: &mut Rig, activity: Activity) -> String {
    kept(rig, ModeId::solo(activity))
}

/// Runs a command, and gives what it put on the clipboard.
fn copied(rig: &mut Rig, command: Command) -> Option<String> {
    rig.desk().run(command);
    rig.harness.step();
    let text = |command: &_| {
        if let egui::OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
    };
    rig.harness.output().platform_output.commands.iter().find_map(text)
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

/// The fixtures that a player could open.
fn saves() -> Vec<PathBuf> {
    let paths = fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path());
    let mut saves: Vec<_> =
        paths.filter(|path| fs::read_to_string(path).is_ok_and(|text| text.contains("activity:"))).collect();
    saves.sort();
    saves
}
