//! The quiz and the party.

use super::*;

#[test]
fn the_quiz_comes_first_and_shows_each_date_among_the_names_met() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    rig.type_text("1890\n");
    assert!(rig.status().starts_with("1890 is ruled out") && !rig.sees("guess 2 of 3"));
    (0..4).for_each(|_| rig.press(Key::Backspace));
    rig.type_text("1991\n");
    assert!(rig.sees("Right year!") && !rig.sees("Didier Drogba"));
    rig.click("Show me the date");
    assert!(rig.sees("+75 points") && rig.sees("The true date is "));
    rig.press(Key::Enter);
    rig.type_text("11 March 1978\n");
    assert!(rig.sees("+100 points") && rig.sees("Didier Drogba 1978") && rig.sees("Croatia 1991"));
    for _ in 0..3 {
        rig.click("Next name");
        rig.click("Show me the date");
    }
    assert!(rig.status() == "Quiz score: 175 of 500" && rig.sees("New quiz"));

    let mut rig = rig.reopen("guessmaster --quiz --deal 42");
    rig.click("Show me the date");
    assert!(!rig.sees("Iceland 1944"), "it is still to be asked");
    assert!(rig.sees("Celine Dion 1968"), "it was met in the last quiz");
    assert!(Rig::open("guessmaster").sees("Name 1 of 5"));
}

#[test]
fn a_party_takes_turns_under_its_own_names() {
    let mut rig = Rig::open("guessmaster");
    rig.click("Party");
    rig.click("Players…");
    rig.click("Add a player");
    rig.click("Player 1");
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.type_text("Ann");
    rig.click("Start");
    assert!(rig.sees("Ann's turn."));
    for next in ["Player 2", "Player 3", "Ann"] {
        rig.click("Show me the date");
        rig.click(&format!("Next: {next}"));
    }
    assert!(rig.status().starts_with("Name 2 of 5"));
}

#[test]
fn the_quiz_asks_for_what_is_left_and_spends_no_guess_on_a_repeat() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    rig.type_text("1991\n");
    assert!(rig.sees("The year can be left out") && !rig.sees("A year will do"));
    rig.type_text("1991\n");
    assert!(rig.sees("You have tried 1991 already"));
    rig.type_text("June\n");
    assert!(rig.sees("The day alone will do") && rig.sees("guess 3 of 3"));
}

#[test]
fn asked_again_in_a_review_the_right_year_will_do() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    for _ in 0..4 {
        rig.click("Show me the date");
        rig.click("Next name");
    }
    rig.click("Show me the date");
    rig.shortcut(Command::Review);
    rig.press(Key::Home);
    rig.click("Try it again");
    rig.type_text("1991\n");
    assert!(rig.sees("You remembered it"));
}

#[test]
fn a_player_who_is_added_gets_a_name_that_is_free() {
    let mut rig = Rig::open("guessmaster");
    for control in ["Party", "Players…", "Add a player"] {
        rig.click(control);
    }
    let first = rig.harness.query_all_by_label("Remove").next().unwrap().rect();
    rig.click_at(first.center(), PointerButton::Primary);
    rig.click("Add a player");
    rig.click("Start");
    assert!(rig.sees("Player 2's turn.") && rig.sees("Player 4"));
}

#[test]
fn a_refusal_never_covers_what_was_typed() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    rig.resize(crate::ui::theme::size::LEAST_ROOM);
    rig.type_text("2/29/1900\n");
    let (field, red) = (rig.rect("Your guess"), crate::ui::theme::palette(&rig.harness.ctx).bad);
    let bubble = rig.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        egui::Shape::Rect(shape) if shape.fill == red => Some(shape.rect),
        _ => None,
    });
    assert!(bubble.unwrap().bottom() < field.top(), "{bubble:?} {field:?}");
}
