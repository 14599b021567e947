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

fn import(rig: &mut Rig, text: &str) {
    fs::write(rig.path("Team.csv"), text).unwrap();
    rig.will_choose(Choice::File(rig.path("Team.csv")));
    rig.click("My packs…");
    rig.click("Import…");
}

fn paste(rig: &mut Rig, rows: &str) {
    rig.harness.event(egui::Event::Paste(rows.to_owned()));
    rig.settle();
}

fn kept(rig: &mut Rig) -> Vec<String> {
    rig.desk().keeper.flush();
    let shelf = crate::guessmaster::shelf::Shelf::read(rig.desk().keeper.data());
    shelf.packs.iter().flat_map(|kept| kept.pack.entities()).map(ToString::to_string).collect()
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
fn a_pack_typed_in_is_kept_and_its_place_outlasts_the_window() {
    let mut rig = Rig::open("guessmaster");
    rig.click("Classic");
    rig.click("My packs…");
    rig.click("New pack");
    rig.type_text("Ann\n2/30/1980\n");
    assert!(rig.sees("no day 30") && kept(&mut rig).is_empty());
    (0..7).for_each(|_| rig.press(Key::Backspace));
    rig.type_text("3/1980\n");
    rig.type_text("Zoé\n5 May 1990\n");
    assert_eq!(kept(&mut rig), ["Ann, born on February 3, 1980", "Zoé, born on May 5, 1990"]);
    rig.click("Play this pack");
    let first = game(&mut rig).entity().clone();

    let mut rig = rig.reopen("guessmaster");
    rig.shortcut(Command::New);
    assert!(*game(&mut rig).entity() != first && game(&mut rig).setup().progress() == (2, 2));
    rig.click("My packs…");
    assert!(rig.sees("Play My pack"));
}

#[test]
fn a_birthday_can_be_changed_removed_and_put_back_and_the_pack_exported_and_deleted() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,1980-02-03\nBo,1990-05-05\n");
    rig.click("Change Bo");
    rig.click("Remove Ann");
    rig.click("Name");
    rig.type_text("b\n");
    assert_eq!(kept(&mut rig), ["Bob, born on May 5, 1990"]);
    rig.click("Put back Ann");
    rig.will_choose(Choice::File(rig.path("out.csv")));
    rig.click("Export CSV…");
    let exported = Pack::from_csv("Team", &fs::read(rig.path("out.csv")).unwrap(), None).unwrap().pack;
    assert_eq!(exported.entities().iter().map(|entity| entity.name()).collect::<Vec<_>>(), ["Ann", "Bob"]);
    rig.click("Delete pack…");
    rig.click("Delete");
    assert!(kept(&mut rig).is_empty());
}

#[test]
fn an_import_that_leaves_the_order_open_asks() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,3/4/1985\n");
    assert!(rig.sees("Month first: March 4, 1985") && kept(&mut rig).is_empty());
    rig.click("Day first: April 3, 1985");
    assert_eq!(kept(&mut rig), ["Ann, born on April 3, 1985"]);
}

#[test]
fn an_import_that_is_not_unicode_can_be_read_again_in_another_encoding() {
    let mut rig = Rig::open("guessmaster");
    fs::write(rig.path("Team.csv"), b"name;born\nJi\xf8\xed Dvo\xf8\xe1k;1984-07-09\n").unwrap();
    rig.will_choose(Choice::File(rig.path("Team.csv")));
    rig.click("My packs…");
    rig.click("Import…");
    assert!(rig.sees("read as windows-1252") && rig.sees("Jiøí") && kept(&mut rig).is_empty());
    rig.click("Encoding");
    rig.click("Central European (windows-1250)");
    rig.click("Import");
    assert_eq!(kept(&mut rig), ["Jiří Dvořák, born on July 9, 1984"]);
}

#[test]
fn an_import_with_bad_rows_names_them_and_keeps_nothing() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "name,born\nAnn,1985-03-04\nBo,soon\n,1985-03-04\n");
    assert!(rig.sees("Line 3, column born") && rig.sees("Line 4, column name") && kept(&mut rig).is_empty());
}

#[test]
fn columns_that_are_not_known_are_chosen_in_the_import() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "Quién;Edad;Nacimiento\nAna;41;1985-03-04\n");
    assert!(rig.sees("Choose the columns") && rig.sees("1985-03-04"));
    rig.click("What Edad holds");
    rig.click("Birthday");
    rig.click("What Quién holds");
    rig.click("Name");
    assert!(rig.sees("Line 2, column Edad") && kept(&mut rig).is_empty());
    rig.click("What Nacimiento holds");
    rig.click("Birthday");
    assert!(rig.sees("Team has 1 birthday."));
    rig.click("Import");
    assert_eq!(kept(&mut rig), ["Ana, born on March 4, 1985"]);
}

#[test]
fn an_address_book_says_who_is_left_out() {
    let mut rig = Rig::open("guessmaster");
    import(&mut rig, "BEGIN:VCARD\nFN:Ann\nBDAY:19840709\nEND:VCARD\nBEGIN:VCARD\nFN:Bob\nEND:VCARD\n");
    assert!(rig.sees("Left out, with no birthday: Bob."));
    assert_eq!(kept(&mut rig), ["Ann, born on July 9, 1984"]);
}

#[test]
fn pasted_rows_make_a_pack_and_add_to_the_open_one() {
    let mut rig = Rig::open("guessmaster");
    rig.click("My packs…");
    paste(&mut rig, "Ann\tJuly 9, 1984\r\nBo\t1990-05-05\r\n");
    assert_eq!(kept(&mut rig), ["Ann, born on July 9, 1984", "Bo, born on May 5, 1990"]);
    paste(&mut rig, "Cy\tTest\t3/4/1985");
    rig.click("Day first: April 3, 1985");
    paste(&mut rig, "Birthday\tName\n1990-05-05\tBo\n1991-06-06\tDi\n");
    assert_eq!(kept(&mut rig)[2..], ["Cy Test, born on April 3, 1985", "Di, born on June 6, 1991"]);
    paste(&mut rig, "Ed\t2/30/1970");
    assert!(rig.sees("Line 1, column B"));
    rig.click("Cancel");
    assert!(rig.sees("4 birthdays") && rig.sees("Play this pack"));
}

#[test]
fn the_editor_lays_out_only_the_rows_in_sight() {
    let mut rig = Rig::open("guessmaster");
    let rows: String = (0..10_000).map(|number| format!("Pupil {number},2010-01-01\n")).collect();
    import(&mut rig, &format!("name,born\n{rows}"));
    let shown = rig.names().iter().filter(|name| name.starts_with("Remove Pupil")).count();
    assert!(rig.sees("10,000 birthdays") && (5..30).contains(&shown), "{shown}");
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
fn the_answer_is_no_better_move_once_it_has_been_seen() {
    let mut rig = Rig::open("guessmaster --deal 42");
    let (born, first) = (game(&mut rig).entity().born(), game(&mut rig).possible().first());
    rig.type_text(&format!("{first}\n{born}\n"));
    rig.shortcut(Command::Review);
    rig.click("Find the better move");
    rig.type_text(&format!("{born}\n"));
    assert!(rig.sees("could not have known it") && !rig.sees("You found"));
}

/// What a screen reader would speak if it changed.
fn live(rig: &Rig) -> Vec<String> {
    let nodes = rig.harness.query_all_by(|node| node.live() != Live::Off && node.role() != Role::TextRun);
    nodes.filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value())).collect()
}

/// What a screen reader speaks of these keys, once the last has been struck.
fn heard(rig: &mut Rig, keys: &str) -> String {
    let before = live(rig);
    rig.type_text(keys);
    Vec::from_iter(live(rig).into_iter().filter(|text| !before.contains(text))).join("\n")
}

#[test]
fn a_classic_game_can_be_played_by_ear() {
    let mut rig = playing("Celine Dion");
    assert!(live(&rig).concat().contains("Guess the birthday of Celine Dion (Canadian singer)."));
    assert!(heard(&mut rig, "1/1/2000\n").contains("January 1, 2000: too late."));
    let won = heard(&mut rig, "3/30/1968\n");
    assert!(won.contains("You won.") && won.matches("Celine Dion").count() == 1, "{won}");
    let (next, entity) = (heard(&mut rig, "\n"), game(&mut rig).entity().clone());
    assert!(entity.name() != "Celine Dion" && next.matches(entity.name()).count() == 1, "{next}");
    rig.run(Command::GiveUp);
    assert!(live(&rig).concat().contains(&crate::guessmaster::text::solution(&entity)));
}

#[test]
fn a_quiz_can_be_played_by_ear() {
    let mut rig = Rig::open("guessmaster --quiz --deal 1");
    assert!(live(&rig).concat().contains("Guess the birthday of Croatia"));
    assert!(heard(&mut rig, "1995\n").contains("Earlier than 1995"));
    assert!(heard(&mut rig, "1991\n").contains("Right year!"));
    let scored = heard(&mut rig, "June\n");
    assert!(scored.contains("+90 points") && scored.contains("Croatia: June 25, 1991."), "{scored}");
    for (name, born) in [
        ("Didier Drogba", "1978-03-11"),
        ("Sony Walkman", "1979-07-01"),
        ("Celine Dion", "1968-03-30"),
        ("Iceland", "1918-12-01"),
    ] {
        assert!(heard(&mut rig, "\n").contains(&format!("Guess the birthday of {name}")));
        assert!(heard(&mut rig, &format!("{born}\n")).contains("+100 points"));
    }
    assert!(live(&rig).concat().contains("Quiz score: 490 of 500"));
}

#[test]
fn the_position_has_the_name_the_guesses_and_the_points() {
    let quiz = Quiz::start(&Quiz::deal(&Level::All, DealNumber(1))).unwrap();
    let quiz = quiz.play(&quiz::Move::Guess(When::Year(1995))).unwrap();
    assert_eq!(
        super::QuizView::<Quiz>::default().position(&quiz),
        "Guess the birthday of Croatia (independence declared from Yugoslavia). \
         1995: Incorrect. Try an earlier date. It is between January 1, 1950 and December 31, 1994. \
         Name 1 of 5. 2 guesses left. Quiz score: 0 of 500"
    );
    let classic = played("Celine Dion", &[Move::Guess(date(2000, 1, 1))]);
    let told = super::GuessMasterView::default().position(classic.game());
    assert!(told.contains("Celine Dion") && told.ends_with("January 1, 2000: too late."), "{told}");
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
