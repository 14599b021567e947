//! Lessons, the rungs of a hint, and finding the better move.

use egui::Key;

use super::{games, open};
use crate::app::rig::Rig;
use crate::dominoes::{self, Dominoes};
use crate::engine::library::Listing;
use crate::engine::statistics::ledger;
use crate::engine::{Activity, Dealt};
use crate::mastermind::{self, Mastermind};
use crate::ui::Command;

#[test]
fn a_lesson_is_offered_once_and_stays_in_the_menu() {
    let mut rig = Rig::newcomer("");
    for activity in games() {
        rig.shortcut(Command::Open(activity));
        assert!(rig.sees(&format!("New to {activity}?")));
        rig.click("Just play");
        rig.shortcut(Command::Home);
    }
    let mut rig = rig.reopen("");
    for activity in games() {
        rig.shortcut(Command::Open(activity));
        assert!(!rig.sees("New to"));
        rig.menu("Help", Command::Lesson);
        assert!(rig.sees("Lesson, step 1 of"));
        rig.click("Skip the lesson");
        assert!(!rig.sees("Lesson, step"));
    }
}

#[test]
fn a_game_named_on_the_command_line_opens_at_once() {
    assert!(games().all(|activity| !Rig::newcomer(activity.key()).sees("New to")));
}

#[test]
fn a_lesson_is_played_counts_for_nothing_and_leads_to_an_easy_game() {
    let mut rig = Rig::newcomer("");
    rig.click("Mastermind. ");
    rig.press(Key::Enter);
    rig.type_text("rrrr\n");
    assert!(rig.status().starts_with("For now, play") && rig.sees("step 1 of 4"));
    (0..4).for_each(|_| rig.press(Key::Backspace));
    rig.type_text("yyww\nryyy\ngrbb\nrgbb\n");
    rig.click("Play a real game");
    let history = rig.game::<Mastermind>();
    assert!(history.moves().is_empty() && history.game().level() == mastermind::Level::Easy);
    assert!(Listing::read(&rig.disk()).games.is_empty());
    assert!(ledger::read(rig.disk().data()).unwrap().records().is_empty());
}

#[test]
fn a_lesson_leaves_the_game_in_hand_as_it_was() {
    let mut rig = open(Activity::Mastermind);
    rig.type_text("1122\n34");
    rig.menu("Help", Command::Lesson);
    rig.type_text("yyww\nr");
    rig.press(Key::Escape);
    assert!(rig.sees("Row 1: red, red") && rig.sees("Row 2, stone 2: yellow"));
    assert!(!rig.game::<Mastermind>().is_assisted());
}

#[test]
fn the_first_game_of_dominoes_is_beginner_with_the_hand_filled() {
    let mut rig = Rig::newcomer("");
    rig.click("Dominoes. ");
    rig.click("Just play");
    let game = rig.game::<Dominoes>().game().clone();
    assert_eq!((game.level(), game.hand().tiles().count()), (dominoes::Level::Beginner, 6));
}

#[test]
fn the_first_help_waits_for_consent_and_a_hint_is_climbed_a_rung_at_a_time() {
    let mut rig = Rig::newcomer("mastermind --deal 42");
    rig.type_text("1122\n");
    for asking in [Command::Hint, Command::Undo] {
        rig.shortcut(asking);
        assert!(rig.sees("marked as helped") && !rig.sees("Hint: "));
        rig.click("Not now");
        assert!(!rig.game::<Mastermind>().is_assisted());
    }
    rig.shortcut(Command::Hint);
    rig.click("Help me");
    assert!(rig.sees("Look at row 1.") && !rig.sees("Row 1 shows") && rig.game::<Mastermind>().is_assisted());
    rig.click("Tell me more");
    assert!(rig.sees("Row 1 shows") && !rig.sees("Try "));
    rig.click("Show the move");
    rig.click("Play it");
    assert_eq!(rig.game::<Mastermind>().moves().len(), 2);
}

#[test]
fn a_review_leads_with_a_grade_and_asks_for_the_better_move() {
    let mut rig = open(Activity::Mastermind);
    let secret = rig.game::<Mastermind>().setup().secret;
    rig.type_text(&format!("1111\n1111\n\n{secret}\n"));
    let won = rig.game::<Mastermind>().to_save();
    rig.click("Review");
    assert!(rig.sees("Grade ") && rig.sees("Move 2 cost you most") && !rig.sees("Coach: "));
    rig.click("Move 1: ");
    rig.click("Try it again");
    rig.type_text("2222\n");
    assert!(rig.sees("That is no better"));
    rig.type_text("1123\n");
    assert!(rig.sees("You found a better move"));
    rig.click("On with the review");
    assert!(rig.sees("Move 1 of 3") && rig.game::<Mastermind>().to_save() == won);
}
