//! What a player comes back to: home, the calendar, the statistics and the library.

use super::{look_and_close, walk};
use crate::app::rig::Rig;
use crate::app::tests::make_a_move;
use crate::engine::Activity;
use crate::engine::puzzle::Puzzle;
use crate::mastermind::Mastermind;
use crate::mastermind::puzzle::CodeRiddle;
use crate::ui::Command;

fn win(rig: &mut Rig, guesses: usize) {
    let secret = rig.game::<Mastermind>().setup().secret.to_string();
    let wrong = ["RRGG", "GGRR"].into_iter().filter(|&row| row != secret).take(guesses - 1);
    wrong.chain([secret.as_str()]).for_each(|row| rig.type_text(&format!("{row}\n")));
}

#[test]
fn home_and_the_records_of_a_player() {
    walk(|| {
        let mut rig = Rig::open("mastermind --daily");
        for _ in 0..2 {
            while !rig.sees("New game") {
                make_a_move(&mut rig);
            }
            rig.run(Command::New);
        }
        make_a_move(&mut rig);
        rig.run(Command::Open(Activity::Dominoes));
        make_a_move(&mut rig);
        rig.run(Command::Home);
        rig.look();
        for command in [Command::Statistics, Command::Calendar] {
            rig.run(command);
            look_and_close(&mut rig);
        }
        rig.run(Command::Library);
        rig.look();
        rig.click("Delete");
        rig.look();
        rig.click("Finished");
        look_and_close(&mut rig);
        rig.run(Command::Statistics);
        rig.click("Reset");
        rig.look();
    });
}

#[test]
fn a_run_of_wins() {
    walk(|| {
        let mut rig = Rig::open("mastermind --level easy");
        for guesses in [2; 11].into_iter().chain([1]) {
            rig.run(Command::New);
            win(&mut rig, guesses);
        }
        assert!(rig.sees("wins in a row"));
        rig.look();
        rig.run(Command::Statistics);
        assert!(rig.sees("game by game") && rig.sees("Show more"));
        rig.look_at_all_of_it();
    });
}

#[test]
fn a_day_that_is_played_late() {
    walk(|| {
        let mut rig = Rig::open("");
        rig.run(Command::Calendar);
        rig.click("Thursday, December 24. ");
        rig.click("Play Mastermind");
        win(&mut rig, 1);
        assert!(rig.sees("Played late"));
        rig.look();
        rig.run(Command::Calendar);
        rig.click("Thursday, December 24. ");
        assert!(rig.sees("(late)"));
        rig.look();
    });
}

#[test]
fn puzzles_and_their_rating() {
    walk(|| {
        let mut rig = Rig::newcomer("");
        rig.click("Today's puzzle of Mastermind");
        rig.run(Command::Hint);
        assert!(rig.sees("A hint counts as a miss"));
        rig.look();
        rig.click("Not now");
        for _ in 0..2 {
            let code = rig.game::<Puzzle<CodeRiddle>>().game().riddle().clues().codes()[0];
            rig.type_text(&format!("{code}\n"));
            rig.look();
            rig.click("Next puzzle");
        }
        rig.run(Command::Statistics);
        assert!(rig.sees("puzzle by puzzle"));
        rig.look_at_all_of_it();
    });
}
