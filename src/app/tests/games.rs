//! What every game gets from the shared panel.

use egui::{Event, Key, Modifiers};

use super::{autosave, copied, games, make_a_move, open};
use crate::app::rig::{Choice, Rig};
use crate::engine::statistics::{Statistics, ledger};
use crate::engine::{Activity, Deal, DealNumber, Dealt, Game, Status};
use crate::mastermind::{Level, Mastermind};
use crate::ui::Command;

fn statistics(rig: &mut Rig) -> Statistics {
    rig.desk().keeper.flush();
    ledger::read(rig.desk().keeper.data()).unwrap()
}

#[test]
fn every_game_is_resumed_after_closing() {
    for activity in games() {
        let mut rig = open(activity);
        make_a_move(&mut rig);
        rig.shortcut(Command::Open(activity));
        let (status, save) = (rig.status(), autosave(&mut rig, activity));
        let mut rig = rig.reopen("");
        assert_eq!((rig.status(), autosave(&mut rig, activity)), (status, save));
        rig.click("Undo");
        assert!(rig.status().starts_with("Undone"), "{activity}: {}", rig.status());
    }
}

#[test]
fn a_save_opens_in_its_own_game() {
    for activity in games() {
        let mut rig = open(activity);
        make_a_move(&mut rig);
        rig.will_choose(Choice::File(rig.path("my game")));
        rig.shortcut(Command::Save);
        let saved = autosave(&mut rig, activity);
        rig.click("New");
        assert_ne!(autosave(&mut rig, activity), saved);
        rig.menu("Game", Command::Open(Activity::Audit));
        rig.will_choose(Choice::File(rig.path("my game.parlour")));
        rig.shortcut(Command::Load);
        assert_eq!((rig.harness.state().activity(), autosave(&mut rig, activity)), (Some(activity), saved));
    }
}

#[test]
fn new_keeps_the_unfinished_game_even_across_a_restart() {
    for activity in games() {
        let mut rig = open(activity);
        make_a_move(&mut rig);
        let begun = autosave(&mut rig, activity);
        rig.click("New");
        rig.click("New");
        let mut rig = rig.reopen("");
        rig.shortcut(Command::Library);
        rig.click("Continue: ");
        assert_eq!(autosave(&mut rig, activity), begun, "{activity}");
    }
}

#[test]
fn five_undos_and_five_redos_in_one_frame_leave_the_same_position() {
    let mut rig = open(Activity::Dominoes);
    (0..6).for_each(|_| make_a_move(&mut rig));
    let before = autosave(&mut rig, Activity::Dominoes);
    for key in [[Key::Z; 5], [Key::Y; 5]].concat() {
        let event = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        rig.harness.input_mut().events.push(event);
    }
    rig.settle();
    assert!(rig.status().starts_with("Redone"));
    assert_eq!(autosave(&mut rig, Activity::Dominoes), before);
}

#[test]
fn a_hint_for_an_old_position_never_appears() {
    for activity in games().filter(|&activity| activity != Activity::GuessMaster) {
        let mut rig = open(activity);
        make_a_move(&mut rig);
        for ready in [false, true] {
            rig.desk().run(Command::Hint);
            if ready {
                super::climb_the_ladder(&mut rig);
                assert!(rig.sees("Play it"));
            }
            rig.desk().run(if ready { Command::Redo } else { Command::Undo });
            rig.settle();
            assert!(!rig.sees("Hint: "), "{activity}");
        }
    }
}

#[test]
fn watching_the_coach_leaves_the_game_as_it_was_but_assisted() {
    let mut rig = open(Activity::Mastermind);
    rig.type_text("1122\n");
    rig.menu("Help", Command::Watch);
    rig.wait_until(|rig| rig.sees("The coach won"));
    rig.press(Key::Escape);
    let history = rig.game::<Mastermind>();
    assert_eq!((history.moves().len(), history.is_assisted()), (1, true));
    assert!(rig.sees("The code: hidden") && statistics(&mut rig).records().is_empty());
}

#[test]
fn every_lost_game_can_be_reviewed_and_played_on() {
    for activity in games() {
        let mut rig = open(activity);
        (0..4).for_each(|_| make_a_move(&mut rig));
        if !rig.sees("You won") {
            rig.menu("Game", Command::GiveUp);
        }
        rig.click("Review");
        assert!(rig.sees("Your moves"), "{activity}");
        rig.press(Key::Home);
        assert!(rig.sees("Move 1 of"), "{activity}");
        rig.click("Play on from here");
        assert!(rig.status().contains("for practice") && !rig.sees("Close review"), "{activity}");
    }
}

#[test]
fn a_game_counts_once_whatever_is_undone_or_reloaded() {
    let mut rig = open(Activity::Mastermind);
    let secret = Mastermind::deal(&Level::Medium, DealNumber(42)).secret;
    rig.will_choose(Choice::File(rig.path("start.ron")));
    rig.shortcut(Command::Save);
    rig.menu("Game", Command::GiveUp);
    rig.click("Undo");
    rig.type_text(&format!("{secret}\n"));
    let mut rig = rig.reopen("");
    rig.will_choose(Choice::File(rig.path("start.ron")));
    rig.shortcut(Command::Load);
    rig.type_text(&format!("{secret}\n"));
    assert_eq!(rig.game::<Mastermind>().game().status(), Status::Won);
    let summary = statistics(&mut rig).of_medium_mastermind();
    assert_eq!((summary.played, summary.won_unaided, summary.duels.len()), (1, 0, 1));
}

#[test]
fn a_daily_deal_begun_before_midnight_counts_for_its_own_day() {
    let mut rig = Rig::open("");
    let first = rig.today.get();
    let secret = |date| Mastermind::deal(&Level::Medium, Deal::daily(date).number).secret;
    rig.click("Daily Mastermind");
    let second = first.succ_opt().unwrap();
    rig.today.set(second);
    rig.type_text(&format!("{}\n", secret(first)));
    let shared = copied(&mut rig, Command::CopyResult).unwrap();
    assert!(shared.contains("2026-12-25") && !shared.contains(&secret(first).to_string()), "{shared}");

    rig.shortcut(Command::Home);
    rig.click("Daily Mastermind: Not played yet. 1-day streak");
    rig.type_text(&format!("{}\n", secret(second)));
    rig.shortcut(Command::Home);
    assert!(rig.sees("Daily Mastermind: Won, 1 guess. 2-day streak"));
}

#[test]
fn a_copied_deal_code_plays_the_same_game_elsewhere() {
    let setup = |save: String| save[save.find("setup").unwrap()..].to_owned();
    for activity in games() {
        let mut rig = open(activity);
        let mut friend = Rig::open("");
        friend.harness.event(Event::Paste(copied(&mut rig, Command::CopyDeal).unwrap()));
        friend.settle();
        assert_eq!(setup(autosave(&mut friend, activity)), setup(autosave(&mut rig, activity)));
    }
}

#[test]
fn statistics_are_shown_exported_and_reset() {
    let mut rig = open(Activity::Mastermind);
    rig.type_text(&format!("1122\n{}\n", Mastermind::deal(&Level::Medium, DealNumber(42)).secret));
    rig.click("Statistics");
    assert!(rig.sees("1\nwon without help") && rig.sees("on average: you 2,"));
    rig.will_choose(Choice::File(rig.path("out.csv")));
    rig.click("Export CSV");
    assert!(
        std::fs::read_to_string(rig.path("out.csv"))
            .unwrap()
            .contains("mastermind,medium,42,no,won,no,2,won")
    );
    rig.click("Statistics");
    rig.click("Reset…");
    rig.click("Reset statistics");
    assert!(rig.sees("Mastermind: finish a game"));
}
