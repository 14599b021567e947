//! The right-click menu, in the fields of the real window.

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand, ViewportId};
use egui_kittest::kittest::NodeT;

use crate::app::rig::Rig;

fn text(rig: &Rig, field: &str) -> String {
    rig.find(field).value().unwrap_or_default()
}

fn open_menu(rig: &mut Rig, field: &str) {
    rig.click_at(rig.rect(field).center(), PointerButton::Secondary);
}

/// Stops at the frame of the release, so that its output can be read.
fn click_briefly(rig: &mut Rig, pos: Pos2) {
    rig.pass_time(1.0);
    rig.harness.hover_at(pos);
    for pressed in [true, false] {
        let button = PointerButton::Primary;
        rig.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }
    rig.harness.step();
}

/// Chooses from the menu of `field`, and does with `clipboard` what eframe does with the system's.
fn choose(rig: &mut Rig, field: &str, item: &str, clipboard: &mut String) {
    open_menu(rig, field);
    click_briefly(rig, rig.rect(item).center());
    for command in rig.harness.output().viewport_output[&ViewportId::ROOT].commands.clone() {
        match command {
            ViewportCommand::RequestCut => rig.harness.event(Event::Cut),
            ViewportCommand::RequestCopy => rig.harness.event(Event::Copy),
            ViewportCommand::RequestPaste => rig.harness.event(Event::Paste(clipboard.clone())),
            _ => {}
        }
    }
    rig.harness.step();
    for command in &rig.harness.output().platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            clipboard.clone_from(text);
        }
    }
    rig.settle();
}

fn assert_menu_edits(rig: &mut Rig, field: &str) {
    let mut clipboard = "12".to_owned();
    choose(rig, field, "Paste", &mut clipboard);
    rig.type_text("3");
    assert_eq!(text(rig, field), "123");

    rig.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    choose(rig, field, "Copy", &mut clipboard);
    assert_eq!(clipboard, "3");

    choose(rig, field, "Select all", &mut clipboard);
    choose(rig, field, "Cut", &mut clipboard);
    assert_eq!((text(rig, field).as_str(), clipboard.as_str()), ("", "123"));
}

#[test]
fn an_invitation_can_be_pasted_by_mouse() {
    let mut rig = Rig::open("battleship");
    rig.click("Network");
    assert_menu_edits(&mut rig, "Already have a code or an invitation?");
}

#[test]
fn the_menu_edits_in_a_form_on_a_board_and_in_a_dialog() {
    assert_menu_edits(&mut Rig::open("audit"), "Power in kW");
    assert_menu_edits(&mut Rig::open("guessmaster"), "Your guess");
    let mut rig = Rig::open("mastermind");
    rig.shortcut(crate::ui::Command::Settings);
    assert_menu_edits(&mut rig, "Currency");
}

#[test]
fn a_cell_stays_open_under_its_menu() {
    let mut rig = Rig::open("audit");
    rig.type_text("Kettle\n\n\n");
    rig.click("My home");
    rig.click("Electric kettle, quantity");
    rig.press(Key::F2);
    rig.press(Key::Delete);
    assert_menu_edits(&mut rig, "Electric kettle, quantity");
}

#[test]
fn escape_closes_only_the_menu_and_nothing_is_cut_without_a_selection() {
    let mut rig = Rig::open("audit");
    open_menu(&mut rig, "Power in kW");
    let is_enabled = |item| !rig.find(item).accesskit_node().is_disabled();
    assert_eq!(["Cut", "Copy", "Paste", "Select all"].map(is_enabled), [false, false, true, false]);
    rig.press(Key::Escape);
    assert!(!rig.sees("Select all"));
    rig.type_text("2");
    assert_eq!(text(&rig, "Power in kW"), "2");
}
