//! The shell, driven as a player would drive it.

use super::rig::Rig;
use crate::ui::Command;

#[test]
fn the_first_start_shows_home() {
    let mut rig = Rig::open("");
    assert!(rig.sees("Today's deals"));
    rig.menu("Edit", Command::Settings);
    rig.click("Dark");
    rig.press(egui::Key::Escape);
    rig.shortcut(Command::Statistics);
    assert!(rig.sees("Finish a game"));
    assert_eq!(rig.reopen("").harness.ctx.theme(), egui::Theme::Dark);
}
