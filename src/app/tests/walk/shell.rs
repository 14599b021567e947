//! Home, the menus and the sheets.

use egui::Key;

use super::walk;
use crate::app::rig::{Choice, Rig};
use crate::app::tests::make_a_move;
use crate::engine::Activity;
use crate::guessmaster::Level;
use crate::ui::Command;
use crate::words::phrase;

fn look_and_close(rig: &mut Rig) {
    rig.look();
    rig.press(Key::Escape);
}

#[test]
fn the_menus_and_the_sheets_of_a_newcomer() {
    walk(|| {
        let mut rig = Rig::newcomer("");
        rig.look();
        for menu in ["Game menu", "Edit menu", "View menu", "Help menu"] {
            rig.click(menu);
            look_and_close(&mut rig);
        }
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
fn home_and_the_records_of_a_player() {
    walk(|| {
        let mut rig = Rig::open("mastermind --daily");
        for _ in 0..2 {
            while !rig.sees("New game") {
                make_a_move(&mut rig);
            }
            rig.run(Command::New);
        }
        make_a_move(&mut rig);
        rig.run(Command::Open(Activity::Dominoes));
        make_a_move(&mut rig);
        rig.run(Command::Home);
        rig.look();
        for command in [Command::Statistics, Command::Calendar] {
            rig.run(command);
            look_and_close(&mut rig);
        }
        rig.run(Command::Library);
        rig.look();
        rig.click("Delete");
        rig.look();
        rig.click("Finished");
        look_and_close(&mut rig);
        rig.run(Command::Statistics);
        rig.click("Reset");
        rig.look();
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
        rig.run(Command::Hint);
        rig.look();
        rig.click(phrase!("consent-help-me"));
        rig.look();
        rig.run(Command::Watch);
        rig.click("Pause");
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
        }
    });
}
