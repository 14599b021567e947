//! What a screen reader is told. `tests/window` asks the real Orca.

use egui::accesskit::Live;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{climb_the_ladder, make_a_move, open};
use crate::app::rig::Rig;
use crate::engine::Activity;
use crate::ui::{Command, Delivery, Herald};

fn listened_to(activity: Activity, delivery: Delivery) -> Rig {
    let mut rig = open(activity);
    rig.harness.ctx.add_plugin(Herald::new(delivery));
    rig.settle();
    rig.pass_time(1.0);
    rig
}

/// The name and the description of what has the focus.
fn at_the_focus(rig: &Rig) -> (String, String) {
    let focus = rig.harness.get_by(|node| node.is_focused());
    let focus = focus.accesskit_node();
    (focus.label().unwrap_or_default(), focus.description().unwrap_or_default())
}

fn live_regions(rig: &Rig) -> Vec<String> {
    let regions = rig.harness.query_all_by(|node| node.live() != Live::Off);
    regions.filter_map(|region| region.accesskit_node().value()).collect()
}

#[test]
fn a_move_is_told_once_with_the_focus_and_in_no_live_region() {
    let mut rig = listened_to(Activity::Mastermind, Delivery::WithTheFocus);
    assert!(at_the_focus(&rig).0.starts_with("Parlour. Mastermind"));
    rig.type_text("rrgg");
    rig.press(Key::Enter);
    let (name, description) = at_the_focus(&rig);
    assert_eq!(
        format!("{name} {description}").matches("Row 1: red, red, green, green").count(),
        1,
        "{name} {description}"
    );
    assert_eq!(live_regions(&rig), [""; 0]);
}

#[test]
fn elsewhere_all_the_news_is_in_one_live_region() {
    let mut rig = listened_to(Activity::Mastermind, Delivery::LiveRegion);
    rig.type_text("rrgg\n");
    assert!(matches!(&live_regions(&rig)[..], [news] if news.contains("Row 1: red, red, green, green")));
    assert!(!at_the_focus(&rig).0.contains("green"));
}

#[test]
fn the_same_words_again_are_a_change_and_so_are_spoken() {
    let mut rig = listened_to(Activity::Mastermind, Delivery::WithTheFocus);
    let mut heard = Vec::new();
    for command in [Command::Undo, Command::Undo, Command::SayAgain] {
        rig.shortcut(command);
        heard.push(at_the_focus(&rig).1);
    }
    assert!(heard.iter().all(|news| news.trim() == "There is nothing to undo."), "{heard:?}");
    assert!(heard[0] != heard[1] && heard[1] != heard[2]);
}

#[test]
fn a_key_reads_the_position_of_each_game() {
    for (activity, part) in [
        (Activity::Mastermind, "Row 1"),
        (Activity::Dominoes, "Table"),
        (Activity::Battleship, "Enemy waters: carrier (5)"),
        (Activity::GuessMaster, "between"),
    ] {
        let mut rig = listened_to(activity, Delivery::LiveRegion);
        (0..2).for_each(|_| make_a_move(&mut rig));
        rig.shortcut(Command::SayPosition);
        assert!(live_regions(&rig)[0].contains(part), "{:?}", live_regions(&rig));
    }
}

#[test]
fn hint_once_more_goes_to_the_button_that_follows_it() {
    let mut rig = listened_to(Activity::Mastermind, Delivery::LiveRegion);
    make_a_move(&mut rig);
    climb_the_ladder(&mut rig);
    rig.shortcut(Command::Hint);
    assert_eq!(at_the_focus(&rig).0, "Play it");
}

#[test]
fn tab_reaches_the_log_the_coach_and_the_ships_afloat() {
    let mut rig = listened_to(Activity::Battleship, Delivery::LiveRegion);
    (0..3).for_each(|_| make_a_move(&mut rig));
    climb_the_ladder(&mut rig);
    let stops = Vec::from_iter((0..40).map(|_| {
        rig.press_with(Modifiers::NONE, Key::Tab);
        at_the_focus(&rig).0
    }));
    for part in ["Hint: the move", "afloat", "Computer at"] {
        assert!(stops.iter().any(|stop| stop.contains(part)), "{part} in {stops:#?}");
    }
    assert!(stops.iter().all(|stop| !stop.is_empty()), "{stops:#?}");
}
