//! A press does not carry over into what it opens, and one that comes before the screen is ready is not lost.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::app::rig::{Rig, keystrokes};
use crate::battleship::duel::Duel;
use crate::guessmaster::GuessMaster;
use crate::mastermind::Mastermind;

fn double_click(rig: &mut Rig, name: &str) {
    let (pos, button, modifiers) = (rig.rect(name).center(), PointerButton::Primary, Modifiers::NONE);
    rig.pass_time(1.0);
    rig.harness.hover_at(pos);
    for pressed in [true, false, true, false] {
        rig.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        rig.harness.step();
    }
    rig.settle();
}

#[test]
fn enter_held_on_the_winning_date_leaves_the_result_in_view() {
    let mut rig = Rig::open("guessmaster --deal 42");
    let game = rig.game::<GuessMaster>();
    rig.type_text(&game.setup().entity().born().to_string());
    for repeat in [false, true, true, true, true] {
        let (key, modifiers) = (Key::Enter, Modifiers::NONE);
        rig.harness.event(Event::Key { key, physical_key: None, pressed: true, repeat, modifiers });
        rig.settle();
    }
    assert!(rig.sees("BINGO") && rig.game::<GuessMaster>().id() == game.id());
}

#[test]
fn a_double_click_on_the_cover_lays_no_ship_and_one_on_ready_fires_no_shot() {
    let mut rig = Rig::open("battleship");
    rig.click("Two players");
    rig.click("Random");
    rig.click("Ready");
    double_click(&mut rig, "I am Player");
    assert!(rig.game::<Duel>().game().placing().unwrap().placed().is_empty());
    rig.click("Random");
    double_click(&mut rig, "Ready");
    assert!(rig.sees("Player 2's A1") && rig.game::<Duel>().game().battle().log().is_empty());
}

#[test]
fn a_double_click_on_a_card_does_not_answer_the_offer_of_a_lesson() {
    let mut rig = Rig::newcomer("");
    double_click(&mut rig, "Mastermind. ");
    assert!(rig.sees("New to Mastermind?"));
}

#[test]
fn two_quick_clicks_on_a_button_that_stays_both_count() {
    let mut rig = Rig::open("mastermind");
    double_click(&mut rig, "Colour blue");
    assert_eq!(rig.status(), "Row 1: blue, blue, empty, empty.");
}

fn click_on(rig: &Rig, name: &str) -> Vec<Event> {
    let (pos, button, modifiers) = (rig.rect(name).center(), PointerButton::Primary, Modifiers::NONE);
    let presses = [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    [&[Event::PointerMoved(pos)], &presses[..]].concat()
}

/// As one slow frame gathers them.
fn all_at_once(rig: &mut Rig, events: &[Vec<Event>]) {
    rig.harness.input_mut().events.extend(events.concat());
    rig.settle();
}

#[test]
fn what_is_typed_while_a_dialog_closes_reaches_the_board_whole() {
    for by_mouse in [true, false] {
        let mut rig = Rig::newcomer("");
        rig.press_with(Modifiers::COMMAND, Key::Num1);
        let close = if by_mouse { click_on(&rig, "Just play") } else { keystrokes("\x1b") };
        all_at_once(&mut rig, &[close, keystrokes("rg")]);
        assert!(rig.status().starts_with("Row 1: red, green, empty"), "{}", rig.status());
    }
}

#[test]
fn a_button_takes_a_click_straight_after_the_one_that_enables_it() {
    let mut rig = Rig::open("mastermind --deal 42");
    rig.type_text("rgb");
    let clicks = ["Colour yellow", "Check"].map(|name| click_on(&rig, name));
    all_at_once(&mut rig, &clicks);
    assert_eq!(rig.game::<Mastermind>().moves().len(), 1);
}

#[test]
fn enter_straight_after_the_right_date_goes_on_to_the_next_name() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    all_at_once(&mut rig, &[keystrokes("1991-06-25\n\n")]);
    assert!(rig.sees("2 of 5") && !rig.sees("Next name"));
}
