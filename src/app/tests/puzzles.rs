//! Puzzles in the window.

use egui::{Key, Modifiers, PointerButton, vec2};

use crate::app::rig::Rig;
use crate::dominoes::Verdict;
use crate::dominoes::puzzle::LineRiddle;
use crate::engine::puzzle::{Puzzle, Source};
use crate::engine::{Cancel, Game, Mode, Origin, Status};
use crate::mastermind::puzzle::CodeRiddle;
use crate::ui::Command;

fn riddle(rig: &mut Rig) -> CodeRiddle {
    rig.game::<Puzzle<CodeRiddle>>().game().riddle().clone()
}

fn line(rig: &mut Rig) -> LineRiddle {
    rig.game::<Puzzle<LineRiddle>>().game().riddle().clone()
}

/// Reads every part of every hint, and follows it.
fn solve_by_hints(rig: &mut Rig) {
    while !rig.sees("Next puzzle") {
        let follows = ["Mark my notes", "Give that answer", "Lay that tile"];
        let mut told = Vec::new();
        while told != rig.names() {
            told = rig.names();
            rig.shortcut(Command::Hint);
        }
        rig.click(follows.into_iter().find(|label| rig.sees(label)).unwrap());
    }
}

#[test]
fn hints_alone_solve_a_puzzle_and_its_explanation_can_be_read_to_the_end() {
    for (code, last) in
        [("mastermind-puzzle/4/1", "so the code is"), ("dominoes-puzzle/4/1", "lays them all")]
    {
        let mut rig = Rig::open(code);
        solve_by_hints(&mut rig);
        assert!(rig.status().contains("You won") && rig.sees("Down 1 for this puzzle"), "{}", rig.status());
        assert!(!rig.sees("first try!") && !rig.status().contains("first try"));
        rig.click("Explain");
        assert!(rig.sees("The proof") && rig.sees("1 of "));
        (0..30).for_each(|_| rig.press(Key::ArrowRight));
        let is_last = |name: &String| name.split_once(" of ").is_some_and(|(at, count)| at == count);
        assert!(rig.names().iter().any(is_last) && rig.sees(last), "{:?}", rig.names());
        rig.click("Close");
        assert!(!rig.sees("The proof"));
    }
}

#[test]
fn notes_fill_the_answer_and_are_free_and_kept() {
    let mut rig = Rig::open("mastermind-puzzle/2/1");
    let code = riddle(&mut rig).solution().unwrap();
    let cell = |hole: usize| format!("Hole {}, {}: ", hole + 1, code.stones()[hole]);
    rig.click(&cell(0));
    assert!(rig.sees(&format!("{}crossed out", cell(0))));
    rig.shortcut(Command::Undo);
    (0..3).for_each(|hole| rig.click_at(rig.rect(&cell(hole)).center(), PointerButton::Secondary));
    rig.click(&cell(0));
    assert!(rig.status().contains("last colour left"), "{}", rig.status());

    let mut rig = rig.reopen("");
    assert!(
        rig.sees(&format!("stone 3: {}", code.stones()[2]))
            && rig.sees(&format!("{}the only colour left", cell(1)))
    );
    rig.click_at(rig.rect(&cell(3)).center(), PointerButton::Secondary);
    rig.click("Check");
    assert!(rig.sees("Solved at the first try!") && rig.sees("885\nyour rating") && rig.sees("Up 85"));
}

#[test]
fn the_notes_can_be_kept_by_keyboard() {
    let mut rig = Rig::open("mastermind-puzzle/2/1");
    rig.find("Cross out red").focus();
    rig.settle();
    rig.press(Key::Enter);
    [Key::ArrowDown, Key::ArrowRight, Key::Enter, Key::ArrowRight].into_iter().for_each(|key| rig.press(key));
    rig.press_with(Modifiers::SHIFT, Key::Enter);
    assert_eq!(riddle(&mut rig).notes().to_string(), "BYWP G GBYWP GBYWP");
}

#[test]
fn a_step_stays_on_the_board_while_it_is_marked_by_hand() {
    let mut rig = Rig::open("mastermind-puzzle/4/1");
    (0..2).for_each(|_| rig.shortcut(Command::Hint));
    let going = |rig: &Rig| {
        Vec::from_iter(rig.names().into_iter().filter(|name| name.ends_with("this step crosses it out")))
    };
    let cells = going(&rig);
    assert!(cells.len() > 1);
    for (index, cell) in cells.iter().enumerate() {
        assert!(going(&rig) == cells[index..] && rig.sees("\nSo "));
        rig.click(cell);
    }
    assert!(going(&rig).is_empty() && !rig.sees("\nSo "));
}

#[test]
fn a_wrong_answer_shows_its_row_until_it_is_changed() {
    let mut rig = Rig::open("mastermind-puzzle/1/1");
    rig.type_text("rrrr\n");
    let (_, miss) = riddle(&mut rig).miss().unwrap();
    assert!(
        rig.sees(&format!("That cannot be the code: row {}", miss.index + 1)) && rig.sees("750\nyour rating")
    );
    rig.type_text("g");
    assert!(!rig.sees("That cannot be the code"));
}

#[test]
fn a_wrong_tile_is_refuted_on_the_table_and_can_be_tried_again() {
    let mut rig = Rig::open("dominoes-puzzle/3/1");
    let game = line(&mut rig).game().clone();
    let loses = |slot| {
        game.play(&game.placing(slot, true))
            .is_ok_and(|next| next.verdict(&Cancel::new()) == Verdict::Unwinnable)
    };
    let (slot, _) = game.hand().tiles().find(|(slot, _)| loses(*slot)).unwrap();
    rig.drag(&format!("Slot {slot}"), "Table");
    assert!(
        rig.sees("That strands") && rig.sees("Position 21") && !rig.sees("Position 19"),
        "{:?}",
        rig.names()
    );
    rig.press(Key::PageDown);
    assert!(rig.sees("Why not ") && rig.sees("Suppose that you lay"));
    rig.press(Key::Enter);
    assert!(!rig.sees("Why not ") && !rig.sees("Position 21"));
    let after = line(&mut rig);
    assert_eq!((after.game(), after.score(), after.status()), (&game, 1, Status::Playing));
}

#[test]
fn after_a_hint_place_lays_the_tile_that_wins() {
    for number in 1..=4 {
        let mut rig = Rig::open(&format!("dominoes-puzzle/2/{number}"));
        while !rig.sees("Lay that tile") {
            rig.shortcut(Command::Hint);
        }
        rig.click("Place");
        assert_eq!((line(&mut rig).game().table().len(), line(&mut rig).score()), (22, 0));
    }
}

#[test]
fn home_leads_to_todays_puzzle_and_knows_when_it_is_done() {
    let mut rig = Rig::open("");
    rig.click("Today's puzzle of Mastermind: Play");
    assert!(matches!(rig.game::<Puzzle<CodeRiddle>>().deal().origin, Origin::Daily(_)));
    let code = riddle(&mut rig).solution().unwrap();
    rig.type_text(&format!("{code}\n"));
    rig.shortcut(Command::Home);
    assert!(rig.sees("Today's puzzle of Mastermind: Open") && rig.sees("Today's puzzle of Dominoes: Play"));
}

#[test]
fn the_games_lesson_can_be_taken_from_its_puzzles() {
    let mut rig = Rig::open("dominoes-puzzle/1/1");
    rig.click("Help menu");
    rig.click("Take the lesson");
    assert!(rig.sees("Lesson") && !rig.sees("your rating"), "{:?}", rig.names());
}

#[test]
fn help_is_asked_about_only_while_the_rating_is_at_stake() {
    let mut rig = Rig::newcomer("mastermind-puzzle/1/1");
    rig.shortcut(Command::Hint);
    assert!(rig.sees("your rating drops by 50") && rig.sees("800\nyour rating"));
    rig.click("Not now");
    rig.type_text("rrrr\n");
    rig.shortcut(Command::Hint);
    assert!(rig.sees("Hint: where to look"));
}

#[test]
fn the_tab_opens_on_the_ladder_which_also_follows_the_daily_puzzle() {
    let mut rig = Rig::open("dominoes");
    let served = |rig: &mut Rig| {
        let history = rig.game::<Puzzle<LineRiddle>>();
        let tag = history.game().puzzle().unwrap();
        (tag.grade.number(), tag.source, matches!(history.deal().origin, Origin::Daily(_)))
    };
    rig.click("Puzzles");
    assert_eq!(served(&mut rig), (1, Source::Rating, false));
    rig.click("Today's puzzle");
    assert_eq!(served(&mut rig), (3, Source::Grade, true));
    rig.shortcut(Command::New);
    assert_eq!(served(&mut rig), (1, Source::Rating, false));
    rig.click("Level");
    rig.click("Grade 4");
    rig.shortcut(Command::New);
    assert_eq!(served(&mut rig), (4, Source::Grade, false));
    rig.click("Level");
    rig.click("My mistakes");
    assert!(rig.status().contains("no new mistake"));
    assert_eq!(served(&mut rig), (4, Source::Grade, false));
}

#[test]
fn a_puzzle_is_made_beside_the_window_which_outlives_a_failure_there() {
    let mut rig = Rig::open("mastermind-puzzle/5/1");
    let before = riddle(&mut rig).clues().clone();
    rig.desk().waker.is_jinxed = true;
    rig.shortcut(Command::New);
    assert!(rig.status().contains("No puzzle could be made") && *riddle(&mut rig).clues() == before);
}

#[test]
fn the_smallest_window_holds_the_toolbar_and_the_largest_puzzle() {
    for code in ["mastermind-puzzle/5/1", "dominoes-puzzle/5/1"] {
        let mut rig = Rig::open(code);
        rig.resize(vec2(720.0, 440.0));
        let ends =
            ["Hint", "Hole 5, purple", "Next in the bag", "Table"].into_iter().filter(|name| rig.sees(name));
        for rect in ends.map(|name| rig.rect(name)) {
            assert!(rect.right() <= 720.0 && rect.bottom() <= 396.0, "{code}: {rect}");
        }
    }
}

#[test]
fn in_the_smallest_window_the_proof_is_scrolled_into_view() {
    let mut rig = Rig::open("mastermind-puzzle/4/7");
    rig.resize(vec2(720.0, 440.0));
    rig.click("Game menu");
    rig.click("Give up");
    (0..3).for_each(|_| rig.pass_time(0.5));
    let words = rig.rect("Row 1 has no pegs");
    assert!(words.top() > 70.0 && words.bottom() < 396.0, "{words}");
}
