//! Choosing a language, and changing it with everything open.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{autosave, climb_the_ladder, games, make_a_move, open};
use crate::app::rig::Rig;
use crate::engine::Activity;
use crate::ui::Command;
use crate::words::{Language, pseudo};

#[test]
fn a_language_is_chosen_in_the_settings_takes_effect_at_once_and_is_kept() {
    pseudo::speaking(Language::ENGLISH, || {
        let mut rig = Rig::open("mastermind --deal 42");
        rig.shortcut(Command::Settings);
        rig.click("Language");
        rig.click("Deutsch");
        assert!(rig.harness.query_all_by_label("Einstellungen").next().is_some());
        assert!(rig.stored("settings.ron").contains(r#"language: "de""#));
        Language::ENGLISH.speak();
        let mut rig = rig.reopen("");
        assert_eq!(Language::current().tag(), "de");

        rig.launch_again(["--lang", "fr"]);
        assert_eq!(Language::current().tag(), "fr");
        assert!(rig.stored("settings.ron").contains(r#"language: "de""#));
    });
}

/// The proofreader finds whatever was worded before the change and has been kept.
#[test]
fn nothing_stays_in_the_old_language_and_nothing_is_lost() {
    pseudo::speaking(Language::ENGLISH, || {
        for activity in games() {
            for is_over in [false, true] {
                Language::ENGLISH.speak();
                let mut rig = open(activity);
                rig.supplies(&["George Orwell"]);
                (0..2).for_each(|_| make_a_move(&mut rig));
                if is_over {
                    [Command::GiveUp, Command::Review].into_iter().for_each(|command| rig.run(command));
                    rig.press(Key::ArrowRight);
                } else if activity != Activity::GuessMaster {
                    climb_the_ladder(&mut rig);
                }
                let before = autosave(&mut rig, activity);
                rig.launch_again(["--lang", Language::PSEUDO.tag()]);
                assert_eq!(Language::current(), Language::PSEUDO);
                assert_eq!(autosave(&mut rig, activity), before);
                rig.run(Command::Home);
                rig.run(Command::Library);
            }
        }
    });
}
