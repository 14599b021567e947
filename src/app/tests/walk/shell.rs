//! Home, the menus and the sheets.

use egui::{Key, PointerButton};

use super::{look_and_close, walk};
use crate::app::rig::{Choice, Rig};
use crate::engine::Activity;
use crate::engine::text::excerpt;
use crate::guessmaster::Level;
use crate::ui::Command;
use crate::words::phrase;

fn look_at_the_menus(rig: &mut Rig) {
    let first = if rig.sees("File menu") { "File menu" } else { "Game menu" };
    for menu in [first, "Edit menu", "View menu", "Help menu"] {
        rig.click(menu);
        look_and_close(rig);
    }
}

#[test]
fn the_menus_and_the_sheets_of_a_newcomer() {
    walk(|| {
        let mut rig = Rig::newcomer("");
        rig.look();
        look_at_the_menus(&mut rig);
        use Command::*;
        for command in [Help, Settings, Statistics, Calendar, Library, About] {
            rig.run(command);
            look_and_close(&mut rig);
        }
        rig.run(PlayDeal);
        rig.type_text("7\n");
        look_and_close(&mut rig);
        rig.will_choose(Choice::Unavailable);
        rig.run(Load);
        rig.look();
        rig.click("Open file");
        look_and_close(&mut rig);
    });
}

#[test]
fn what_every_game_shares() {
    walk(|| {
        let mut rig = Rig::newcomer("");
        rig.run(Command::Open(Activity::Mastermind));
        rig.look();
        rig.click("Take the lesson");
        look_and_close(&mut rig);
        rig.launch_again(["mastermind/easy/42"]);
        rig.type_text("rrrr\n");
        rig.run(Command::Undo);
        assert!(rig.sees("You have seen what that move showed"));
        rig.look();
        rig.run(Command::Hint);
        rig.look();
        rig.click(phrase!("consent-help-me"));
        rig.look();
        rig.run(Command::Watch);
        rig.click("Pause");
        look_and_close(&mut rig);
        rig.run(Command::Watch);
        rig.wait_until(|rig| rig.sees("The coach won"));
        look_and_close(&mut rig);
        rig.run(Command::GiveUp);
        rig.look();
        rig.run(Command::Review);
        rig.look();
        rig.press(Key::ArrowRight);
        rig.look();
        rig.supplies(&Vec::from_iter(Level::People.pack().entities().iter().map(|person| person.name())));
        for &activity in Activity::ALL {
            rig.run(Command::Open(activity));
            rig.press(Key::Escape);
            rig.run(Command::Help);
            look_and_close(&mut rig);
            look_at_the_menus(&mut rig);
        }
    });
}

#[test]
fn the_licences() {
    walk(|| {
        let mut rig = Rig::open("");
        // The libraries' names, as the list has them.
        let lines = include_str!("../../../../assets/notices.txt").split("####\n").skip(1);
        let names = Vec::from_iter(lines.filter_map(|part| Some(excerpt(part.lines().next()?, 64))));
        rig.supplies(&Vec::from_iter(names.iter().map(String::as_str)));
        rig.run(Command::About);
        rig.click(phrase!("credits-libraries"));
        assert!(rig.sees("accesskit"));
        rig.look();
    });
}

#[test]
fn a_fields_menu_and_saving_without_a_dialog() {
    walk(|| {
        let mut rig = Rig::open("audit");
        rig.click_at(rig.rect("Power in kW").center(), PointerButton::Secondary);
        assert!(rig.sees("Select all"));
        look_and_close(&mut rig);
        std::fs::write(rig.path("1.parlour"), "1").unwrap();
        rig.will_choose(Choice::Unavailable);
        rig.run(Command::Save);
        rig.look();
        rig.press_with(egui::Modifiers::COMMAND, Key::A);
        rig.harness.event(egui::Event::Text(rig.path("1.parlour").display().to_string()));
        rig.click("Save file");
        assert!(rig.sees("Replace the file?"));
        rig.look();
    });
}
