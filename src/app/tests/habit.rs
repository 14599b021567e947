//! Reasons to come back: the daily games, the result sheet and the statistics.

use super::{copied, games, make_a_move, open};
use crate::app::rig::Rig;
use crate::engine::{Activity, Deal, Dealt, Origin};
use crate::mastermind::{Level, Mastermind};
use crate::ui::Command;

fn win(rig: &mut Rig) {
    let secret = rig.game::<Mastermind>().setup().secret;
    rig.type_text(&format!("{secret}\n"));
}

#[test]
fn home_turns_to_the_new_day_at_midnight() {
    let mut rig = Rig::open("mastermind --daily");
    win(&mut rig);
    rig.shortcut(Command::Home);
    assert!(rig.sees("December 25") && rig.sees("Daily Mastermind: Won") && rig.sees("1 played, 1 won"));
    rig.today.set(rig.today.get().succ_opt().unwrap());
    rig.settle();
    assert!(rig.sees("December 26") && rig.sees("Daily Mastermind: Not played yet. 1-day streak"));
}

#[test]
fn a_past_day_is_its_own_deal_is_marked_late_and_mends_no_streak() {
    let mut rig = Rig::open("");
    let yesterday = rig.today.get().pred_opt().unwrap();
    rig.click("Calendar. ");
    rig.click("Thursday, December 24. ");
    rig.click("Play Mastermind");
    assert_eq!(rig.game::<Mastermind>().deal(), Deal::daily(yesterday));
    win(&mut rig);
    assert!(rig.sees("Played late"));
    rig.shortcut(Command::Daily);
    win(&mut rig);
    assert!(rig.sees("A streak begins"));
    rig.menu("View", Command::Calendar);
    assert!(rig.sees("December 24. Mastermind: Won, 1 guess (late)"));
}

#[test]
fn either_kind_of_guessmaster_keeps_its_streak() {
    let mut rig = Rig::open("guessmaster --daily");
    let classic = rig.game::<crate::guessmaster::GuessMaster>();
    assert!(matches!(classic.deal().origin, Origin::Daily(_)));
    rig.type_text(&format!("{}\n", classic.setup().entity().born()));
    rig.today.set(rig.today.get().succ_opt().unwrap());
    rig.shortcut(Command::Home);
    rig.click("Daily GuessMaster: Not played yet. 1-day streak");
    for _ in 0..4 {
        rig.click("Show me the date");
        rig.click("Next name");
    }
    rig.click("Show me the date");
    assert!(rig.sees("2 days in a row"));
}

#[test]
fn every_game_ends_in_a_result_sheet() {
    for activity in games() {
        let mut rig = open(activity);
        make_a_move(&mut rig);
        rig.menu("Game", Command::GiveUp);
        let parts = ["Not this time", "for comparison", "Share", "Review", "Still to play"];
        assert!(parts.iter().all(|part| rig.sees(part)) && !rig.sees("still playing"), "{:?}", rig.names());
    }
}

#[test]
fn the_next_level_is_suggested_after_two_wins_without_help() {
    let mut rig = Rig::open("mastermind --level easy");
    win(&mut rig);
    assert!(!rig.sees("You are ready"));
    rig.click("New game");
    win(&mut rig);
    rig.click("Try Medium");
    assert_eq!(rig.game::<Mastermind>().game().level(), Level::Medium);
}

#[test]
fn two_wins_at_dominoes_are_shared_differently() {
    let squares = |deal: u64| {
        let mut rig = Rig::open(&format!("dominoes --level beginner --deal {deal}"));
        while !rig.sees("Share") {
            rig.click("Suggest");
            rig.click("Play it");
        }
        assert!(rig.sees("You won!"));
        copied(&mut rig, Command::CopyResult).unwrap().replace(|letter: char| letter.is_ascii(), "")
    };
    assert_ne!(squares(7), squares(42));
}

#[test]
fn statistics_open_on_the_level_just_played_and_lead_to_its_review() {
    let mut rig = Rig::open("mastermind --level easy");
    win(&mut rig);
    let mut rig = rig.reopen("mastermind --level hard --deal 3");
    rig.type_text("11223\n");
    win(&mut rig);
    rig.shortcut(Command::Open(Activity::Audit));
    rig.shortcut(Command::Statistics);
    assert!(rig.sees("2\nfewest guesses"));
    rig.click("Review: Won, 2 guesses");
    assert!(rig.sees("Your moves") && rig.game::<Mastermind>().deal().number.0 == 3);
}

#[test]
fn the_calendar_opens_in_a_very_low_window() {
    let mut rig = Rig::open("");
    rig.menu("View", Command::Calendar);
    rig.resize(egui::vec2(720.0, 160.0));
    assert!(rig.sees(Command::Calendar.label()));
}
