mod draft;
mod extremes;
mod files;
mod forms;
mod table;
mod tariffs;

use egui::{Key, Modifiers};

use super::AUTOSAVE;
use crate::app::rig::{Choice, Rig};
use crate::audit::Audit;
use crate::audit::testing::{appliance, home};
use crate::engine::storage;
use crate::ui::Command;

const FIXTURE: &str = include_str!("../../../../tests/fixtures/v1/audit.ron");

/// The audit as it has been autosaved.
fn kept(rig: &mut Rig) -> Audit {
    Audit::from_save(&rig.stored(AUTOSAVE)).unwrap()
}

/// Writes a file, and has the next dialog choose it.
fn offer_file(rig: &Rig, name: &str, text: &str) {
    std::fs::write(rig.path(name), text).unwrap();
    rig.will_choose(Choice::File(rig.path(name)));
}

fn opened(save: &str) -> Rig {
    let mut rig = Rig::open("audit");
    offer_file(&rig, "home.ron", save);
    rig.shortcut(Command::Load);
    rig
}

fn fill(rig: &mut Rig, field: &str, text: &str) {
    rig.click(field);
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.type_text(text);
}

#[track_caller]
fn assert_sees(rig: &Rig, part: &str) {
    assert!(rig.sees(part), "no {part:?} in {:#?}", rig.names());
}
