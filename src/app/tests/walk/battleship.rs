//! Battleship: against the computer, and at one screen.

use egui::Key;

use super::{look_and_close, walk};
use crate::app::rig::Rig;
use crate::battleship::view::steps::fill;
use crate::battleship::{Battleship, Cell, Cells};
use crate::ui::Command;

fn solo(level: &str) -> Rig {
    Rig::open(&format!("battleship --level {level} --deal 42"))
}

pub(super) fn set_sail(rig: &mut Rig) {
    rig.click("Random");
    rig.click("Ready");
}

fn enemy_cells(rig: &mut Rig) -> Cells {
    rig.game::<Battleship>().setup().enemy.cells()
}

fn shoot(rig: &mut Rig, cells: Cells) {
    rig.type_text(&String::from_iter(cells.iter().map(|cell| format!("{cell}\n"))));
}

#[test]
fn placing_a_fleet() {
    walk(|| {
        let mut rig = solo("easy-apart-6.5.4.3.2.1");
        rig.look();
        rig.click("Battleship (4)");
        rig.press(Key::R);
        rig.press(Key::Escape);
        rig.type_text("a1\na2\n");
        rig.look();
        rig.type_text("a1\n\x1bk9\n");
        rig.click("Random");
        rig.click("Keep this fleet");
        rig.shortcut(Command::Hint);
        rig.look();
    });
}

#[test]
fn the_help_the_levels_and_other_rules() {
    walk(|| {
        let mut rig = solo("casual");
        rig.run(Command::Help);
        look_and_close(&mut rig);
        rig.click("Level");
        look_and_close(&mut rig);
        rig.click("Other rules");
        rig.click("Salvo");
        fill(&mut rig, "Lengths of the ships", "?");
        rig.look();
    });
}

#[test]
fn what_the_computer_has_learned() {
    walk(|| {
        let mut rig = Rig::open("battleship --level hard-5.4.3");
        for _ in 0..5 {
            rig.type_text("a1\nf1\na10\n\na1\n");
            rig.run(Command::GiveUp);
            rig.desk().keeper.flush();
            rig.run(Command::New);
        }
        assert!(rig.sees("has learned"));
        rig.look();
    });
}

#[test]
fn hints_notes_and_chances() {
    walk(|| {
        let mut rig = solo("easy-3.2");
        set_sail(&mut rig);
        rig.look();
        for shots in [Cells::NONE, enemy_cells(&mut rig).first().unwrap().into()] {
            shoot(&mut rig, shots);
            for _ in 0..3 {
                rig.shortcut(Command::Hint);
                rig.look();
            }
        }
        rig.type_text("j9m");
        rig.click("Check my notes");
        rig.click("Show each cell's chance");
        rig.look();
    });
}

#[test]
fn a_win_and_its_review() {
    walk(|| {
        let mut rig = solo("easy-3.2");
        set_sail(&mut rig);
        let ships = enemy_cells(&mut rig);
        shoot(&mut rig, (!ships).iter().take(2).collect());
        shoot(&mut rig, ships);
        rig.click("Enemy J10");
        rig.look();
        rig.shortcut(Command::Review);
        rig.look();
        rig.click("Go through them");
        rig.look();
    });
}

#[test]
fn a_loss_in_silence_and_the_coach_at_play() {
    walk(|| {
        let mut rig = solo("easy-silent-second-2");
        set_sail(&mut rig);
        shoot(&mut rig, Cell::all().step_by(13).collect());
        rig.type_text("a1\n");
        rig.look();
        rig.run(Command::GiveUp);
        rig.look();
        rig.run(Command::Watch);
        rig.look();
    });
}

#[test]
fn a_salvo() {
    walk(|| {
        let mut rig = solo("easy-salvo-3.2");
        rig.look();
        set_sail(&mut rig);
        rig.type_text("a1\n");
        rig.look();
        rig.type_text("b2\n");
        (0..3).for_each(|_| rig.shortcut(Command::Hint));
        rig.look();
        rig.run(Command::GiveUp);
        rig.shortcut(Command::Review);
        rig.click("Go through them");
        rig.look();
    });
}

#[test]
fn the_lesson() {
    walk(|| {
        let mut rig = solo("easy");
        rig.run(Command::Lesson);
        rig.look();
        set_sail(&mut rig);
        for cells in ["a1", "c3", "f5", "a1\nf4", "f6", "b6", "c6"] {
            rig.type_text(&format!("{cells}\n"));
            rig.look();
        }
        assert!(rig.sees("Lesson finished"));
    });
}

#[test]
fn two_players() {
    walk(|| {
        let mut rig = solo("easy");
        rig.click("Two players");
        rig.click("Level");
        rig.look();
        rig.click("Hit shoots again");
        rig.look();
        rig.type_text("a1\na2\na3\na4\na5\n\n");
        rig.look();
        rig.press(Key::Space);
        set_sail(&mut rig);
        assert!(rig.sees("Player 2's J9: untried"));
        rig.type_text("j9\na1\n");
        rig.look();
        rig.run(Command::GiveUp);
        rig.look();
        rig.shortcut(Command::Review);
        rig.look();
        rig.press(Key::Home);
        rig.look();
    });
}
