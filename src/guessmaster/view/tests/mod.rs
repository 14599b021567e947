//! The classic game in the window, and what the other tests share.

mod listening;
mod packs;
mod quizzes;

use std::fs;

use egui::accesskit::{Live, Role};
use egui::{Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::app::rig::{Choice, Rig};
use crate::engine::{DealNumber, Dealt, Game, Status};
use crate::guessmaster::quiz::{self, Quiz};
use crate::guessmaster::rules::tests::played;
use crate::guessmaster::{GuessMaster, Level, Move, Pack, When, date};
use crate::ui::{BoardView, Command};

/// The window with a game of `name` loaded.
fn playing(name: &str) -> Rig {
    let mut rig = Rig::open("guessmaster");
    fs::write(rig.path("game.ron"), played(name, &[]).to_save()).unwrap();
    rig.will_choose(Choice::File(rig.path("game.ron")));
    rig.shortcut(Command::Load);
    rig
}

fn game(rig: &mut Rig) -> GuessMaster {
    rig.game::<GuessMaster>().game().clone()
}

fn read_days_first(rig: &mut Rig) {
    rig.click("Settings");
    rig.click("Day first");
    rig.press(Key::Escape);
}

#[test]
fn the_three_known_birthdays_give_bingo_and_enter_goes_on() {
    for (name, typed) in
        [("Justin Trudeau", "12/25/1971"), ("Celine Dion", "03/30/1968"), ("United States", "07/04/1776")]
    {
        let mut rig = playing(name);
        rig.type_text("1/1/2000\n");
        assert!(rig.sees("Incorrect. Try an earlier date."));
        rig.type_text(&format!("{typed}\n"));
        assert!(rig.sees("BINGO. You got it!!") && rig.status().starts_with(&format!("You won. {name}: ")));
        rig.press(Key::Enter);
        assert_eq!(game(&mut rig).setup().progress(), (2, 522));
    }
}

#[test]
fn the_reading_follows_the_typing_and_the_date_order() {
    let mut rig = playing("Celine Dion");
    rig.type_text("3/4/19");
    assert!(rig.sees("four digits"));
    rig.type_text("68");
    assert!(rig.sees("Monday, March 4, 1968"));
    read_days_first(&mut rig);
    assert!(rig.sees("Wednesday, April 3, 1968"));
}

#[test]
fn a_refused_date_costs_nothing_and_stays_to_be_mended() {
    let mut rig = playing("Celine Dion");
    rig.type_text("30/3/1968\n");
    assert!(rig.status().contains("The order is in Settings") && game(&mut rig).score() == 0);
    read_days_first(&mut rig);
    rig.click("Guess");
    assert_eq!((game(&mut rig).status(), game(&mut rig).score()), (Status::Won, 1));
}

#[test]
fn clicking_the_middle_of_the_timeline_wins_by_halving_in_the_smallest_window() {
    let mut rig = playing("Eiffel Tower");
    rig.resize(crate::ui::theme::size::LEAST_ROOM);
    for _ in 0..18 {
        rig.click_at(rig.rect("Timeline").center(), PointerButton::Primary);
    }
    assert_eq!(game(&mut rig).status(), Status::Won);
}

#[test]
fn a_drag_guesses_where_it_is_let_go_unless_that_is_off_the_timeline() {
    let mut rig = playing("Celine Dion");
    let tape = rig.rect("Timeline");
    let (away, end) = (rig.rect("1 of 522").center(), tape.right_center() - vec2(2.0, 0.0));
    rig.hold(tape.center(), away);
    rig.release(away);
    assert_eq!(game(&mut rig).score(), 0);
    rig.hold(tape.center(), end);
    rig.release(end);
    assert_eq!(rig.game::<GuessMaster>().moves(), [Move::Guess(date(2025, 12, 31))]);
}

#[test]
fn the_arrows_move_the_date_from_the_middle() {
    let mut rig = playing("Celine Dion");
    (0..3).for_each(|_| rig.click("Tell me the "));
    rig.press(Key::ArrowUp);
    rig.press(Key::ArrowUp);
    rig.press(Key::ArrowUp);
    rig.press_with(Modifiers::SHIFT, Key::ArrowDown);
    rig.press(Key::Enter);
    assert_eq!(rig.game::<GuessMaster>().moves().last(), Some(&Move::Guess(date(1968, 3, 17))));
}

#[test]
fn a_clue_gives_the_decade_and_undo_takes_it_back_from_the_empty_field() {
    let mut rig = playing("Celine Dion");
    rig.click("Tell me the decade");
    assert!(rig.sees("It is in the 1960s."));
    rig.shortcut(Command::Undo);
    assert!(game(&mut rig).turns().is_empty() && rig.game::<GuessMaster>().is_assisted());
}

#[test]
fn the_review_shows_a_guess_against_halving() {
    let mut rig = playing("Celine Dion");
    rig.type_text("1/1/2000\n");
    rig.menu("Game", Command::GiveUp);
    rig.shortcut(Command::Review);
    rig.press(Key::Home);
    assert!(rig.sees("Your guess removed 9%") && rig.sees("Halving removes 50%"));
}

#[test]
fn nothing_on_screen_depends_on_the_secret() {
    let told = |born| {
        let mut rig = Rig::open("guessmaster");
        let save =
            played("Celine Dion", &[Move::Guess(date(1900, 1, 1))]).to_save().replace("1968-03-30", born);
        fs::write(rig.path("game.ron"), save).unwrap();
        rig.will_choose(Choice::File(rig.path("game.ron")));
        rig.shortcut(Command::Load);
        rig.names()
    };
    // Halving finds the second with two guesses.
    assert_eq!(told("1968-03-30"), told("1956-12-31"));
}

#[test]
fn a_bare_year_moves_the_marker_and_costs_no_guess() {
    let mut rig = playing("Celine Dion");
    rig.type_text("1968\n");
    assert!(rig.status().starts_with("The marker is at July 1, 1968") && game(&mut rig).score() == 0);
    rig.press(Key::Enter);
    assert_eq!(rig.game::<GuessMaster>().moves(), [Move::Guess(date(1968, 7, 1))]);
}

#[test]
fn the_answer_is_no_better_move_once_it_has_been_seen() {
    let mut rig = Rig::open("guessmaster --deal 42");
    let (born, first) = (game(&mut rig).entity().born(), game(&mut rig).possible().first());
    rig.type_text(&format!("{first}\n{born}\n"));
    rig.shortcut(Command::Review);
    rig.click("Find the better move");
    rig.type_text(&format!("{born}\n"));
    assert!(rig.sees("could not have known it") && !rig.sees("You found"));
}
