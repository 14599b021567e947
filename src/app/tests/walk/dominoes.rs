//! Dominoes and its puzzles, with the lesson, hints, reviews and refusals.

use egui::Key;

use super::mastermind::{look_at_the_help_and_the_levels, speak_english};
use super::walk;
use crate::app::rig::Rig;
use crate::dominoes::puzzle::LineRiddle;
use crate::dominoes::{Dominoes, Slot, Verdict};
use crate::engine::puzzle::Puzzle;
use crate::engine::{Cancel, Game};
use crate::ui::Command;

/// A slot whose tile leads to the `wanted` verdict, or else any that fits.
fn slot_for(game: &Dominoes, wanted: Verdict) -> Slot {
    let next = |slot| Some((slot, game.play(&game.placing(slot, true)).ok()?.verdict(&Cancel::new())));
    let playable = Vec::from_iter(game.hand().tiles().filter_map(|(slot, _)| next(slot)));
    playable.iter().find(|(_, verdict)| *verdict == wanted).unwrap_or(&playable[0]).0
}

/// Twice, if a beginner is warned of the tile.
fn lay(rig: &mut Rig, wanted: Verdict) {
    let slot = slot_for(rig.game::<Dominoes>().game(), wanted);
    rig.type_text(&format!("{slot}\n"));
    if rig.status().starts_with("Careful") {
        rig.look();
        rig.press(Key::Enter);
    }
}

fn play_out(rig: &mut Rig, wanted: Verdict) {
    while !rig.game::<Dominoes>().game().status().is_over() {
        lay(rig, wanted);
    }
}

#[test]
fn the_help_and_the_boards_that_differ() {
    walk(|| {
        for level in ["puzzle", "chain"] {
            let mut rig = Rig::open(&format!("dominoes --level {level} --deal 42"));
            rig.look();
            rig.type_text("p\npp");
            assert!(rig.sees("Table: 1 of 28 tiles, ending with") && rig.sees("Of the 25 in the bag"));
            rig.look();
        }
        look_at_the_help_and_the_levels(&mut Rig::open("dominoes"));
    });
}

#[test]
fn hints_aids_refusals_and_a_win() {
    walk(|| {
        let mut rig = Rig::open("dominoes --level beginner --deal 7");
        rig.press(Key::Enter);
        assert!(rig.status().contains("is empty"), "{}", rig.status());
        rig.look();
        for switch in ["Keep filled", "Show each tile's chance", "Show if it can be won"] {
            rig.click(switch);
        }
        rig.press(Key::Escape);
        lay(&mut rig, Verdict::Winnable);
        for _ in 0..3 {
            rig.shortcut(Command::Hint);
            rig.look();
        }
        play_out(&mut rig, Verdict::Winnable);
        assert!(rig.status().contains("You won"), "{}", rig.status());
        rig.look();
    });
}

#[test]
fn a_loss_and_its_review() {
    walk(|| {
        let mut rig = Rig::open("dominoes --level beginner --deal 7");
        rig.click("Keep filled");
        rig.press(Key::Escape);
        play_out(&mut rig, Verdict::Unwinnable);
        assert!(rig.sees("Go back to where it could"));
        rig.look();
        rig.run(Command::Review);
        rig.look();
        rig.press(Key::End);
        rig.look();
        rig.press(Key::Home);
        while !rig.sees("Try it again") {
            rig.press(Key::ArrowRight);
        }
        rig.look();
        rig.click("Try it again");
        rig.look();
    });
}

#[test]
fn the_lesson() {
    walk(|| {
        let mut rig = Rig::newcomer("dominoes");
        rig.look();
        rig.run(Command::Lesson);
        for key in [Key::Space, Key::Enter, Key::Enter] {
            rig.look();
            rig.press(key);
        }
        assert!(rig.sees("Lay a double"));
        for _ in 0..8 {
            rig.look();
            rig.press(Key::Enter);
        }
    });
}

fn lay_a_wrong_tile(rig: &mut Rig) {
    let slot = slot_for(rig.game::<Puzzle<LineRiddle>>().game().riddle().game(), Verdict::Unwinnable);
    rig.type_text(&format!("{slot}\n"));
}

#[test]
fn a_puzzle_with_a_wrong_tile_and_hints() {
    walk(|| {
        let mut rig = Rig::open("dominoes-puzzle/3/1");
        look_at_the_help_and_the_levels(&mut rig);
        lay_a_wrong_tile(&mut rig);
        rig.look();
        rig.click("Try again");
        assert!(rig.sees(", would lose"));
        for _ in 0..2 {
            rig.shortcut(Command::Hint);
            rig.look();
        }
        while !rig.sees("Lay that tile") {
            rig.shortcut(Command::Hint);
        }
        rig.look();
        let game = rig.game::<Puzzle<LineRiddle>>().game().riddle().game().clone();
        let tile = game.hand().get(slot_for(&game, Verdict::Winnable)).unwrap();
        rig.click(&format!("Lay that tile: {}-{}", tile.top(), tile.bottom()));
        assert!(rig.status().contains("is right"), "{}", rig.status());
        rig.look();
    });
}

#[test]
fn a_proof_with_a_choice_in_it() {
    walk(|| {
        let mut rig = Rig::open("dominoes-puzzle/5/1");
        rig.run(Command::GiveUp);
        rig.look();
        let has_chosen = (0..20).any(|_| {
            rig.press(Key::PageDown);
            rig.sees("Go back to just after")
        });
        assert!(has_chosen);
        rig.look();
    });
}

#[test]
fn another_language_words_afresh_why_a_tile_loses() {
    walk(|| {
        let mut rig = Rig::open("dominoes-puzzle/3/1");
        lay_a_wrong_tile(&mut rig);
        rig.press(Key::PageDown);
        speak_english(&mut rig);
        assert!(rig.sees("Not that one") && rig.sees("Suppose that you lay"));
        rig.click("Try again");
        assert!(rig.sees(", would lose"));
    });
}
