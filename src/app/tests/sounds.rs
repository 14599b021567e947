//! Which event makes which sound.

use super::open;
use crate::app::rig::keystrokes;
use crate::battleship::Battleship;
use crate::engine::Activity;
use crate::mastermind::Mastermind;
use crate::ui::{Command, Cue};

#[test]
fn stones_pegs_a_refusal_and_a_win_are_heard_unless_muted() {
    let mut rig = open(Activity::Mastermind);
    let secret = rig.game::<Mastermind>().setup().secret;
    assert_eq!(rig.cues(), []);
    rig.type_text("\n");
    assert_eq!(rig.cues(), [Cue::Refusal]);
    rig.type_text(&format!("{secret}\n"));
    assert_eq!(rig.cues(), [&[Cue::Stone; 4][..], &[Cue::Peg; 4], &[Cue::Win]].concat());

    rig.menu("View", Command::Mute);
    let mut rig = rig.reopen("mastermind --deal 42");
    rig.type_text(&format!("\n{secret}\n"));
    assert!(rig.sees("You won") && rig.cues().is_empty());
}

#[test]
fn a_shot_is_heard_at_once_and_the_answer_a_beat_later() {
    let mut rig = open(Activity::Battleship);
    rig.click("Random");
    rig.click("Ready");
    let enemy = rig.game::<Battleship>().setup().enemy.clone();
    let destroyer = enemy.ships().iter().find(|ship| ship.length() == 2).unwrap().cells();
    for (cell, cue) in destroyer.iter().zip([Cue::Hit, Cue::Sinking]) {
        rig.cues();
        rig.click(&format!("Enemy {cell}:"));
        let heard = rig.heard.take();
        assert!(
            matches!(&heard[..], [ours, theirs] if (ours.cue, ours.delay) == (cue, 0.0) && theirs.delay > 0.3)
        );
    }
}

#[test]
fn a_sound_waits_until_the_frame_that_shows_its_move_is_over() {
    let mut rig = open(Activity::Mastermind);
    rig.harness.input_mut().events.extend(keystrokes("r"));
    while !rig.sees("Row 1: red, empty") {
        rig.harness.step();
        assert_eq!(rig.cues(), []);
    }
    rig.harness.step();
    assert_eq!(rig.cues(), [Cue::Stone]);
}
