//! A press does not carry over into what it opens.

use egui::{Event, Key, Modifiers, PointerButton};

use crate::app::rig::Rig;
use crate::battleship::duel::Duel;
use crate::guessmaster::GuessMaster;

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
fn a_double_click_on_the_cover_fires_no_shot() {
    let mut rig = Rig::open("battleship");
    rig.click("Same screen");
    for _ in 0..2 {
        if rig.sees("I am Player") {
            rig.click("I am Player");
        }
        rig.click("Random");
        rig.click("Ready");
    }
    double_click(&mut rig, "I am Player");
    assert!(rig.sees("Enemy A1") && rig.game::<Duel>().game().log().is_empty());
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
