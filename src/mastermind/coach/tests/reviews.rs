//! Reviews.

use super::super::review;
use super::{BruteForce, wandered};
use crate::engine::{Cancel, Coached, Review};
use crate::mastermind::tests::{board, code, played};
use crate::mastermind::{Clues, Level, Mastermind, Setup};

fn reviewed(size: &str, secret: &str, guesses: &[&str]) -> Review {
    Mastermind::review(&played(board(size), secret, guesses), &Cancel::new()).unwrap()
}

#[test]
fn the_coach_finds_no_fault_with_its_own_game() {
    let setup = Setup { board: Level::Medium.board(), secret: code("PWPY") };
    let game = Mastermind::coach_plays(&setup, &Cancel::new()).unwrap();
    let review = review(game.clues(), &Cancel::new()).unwrap();
    assert!(review.steps.iter().all(|step| step.cost == 0.0 && step.better.is_none()));
    assert_eq!(review.lesson, "Every guess was as good as the coach's. There is nothing to change.");
}

#[test]
fn the_guesses_of_a_won_game_are_the_opening_standing_plus_cost_less_luck() {
    let review = reviewed("4x6x10", "RGBY", &["WWWW", "RRGG", "BBYY", "RRGG", "YBGR", "RGBY"]);
    assert!((review.opening + review.total_cost() - review.total_luck() - 6.0).abs() < 1e-9);
    assert!((review.steps[0].cost - f64::from(6318 - 5625) / 1296.0).abs() < 1e-9);
    assert_eq!(
        (review.steps[3].cost, review.steps[3].luck.abs() < 1e-9, review.steps[5].standing),
        (1.0, true, 0.0)
    );
}

#[test]
fn a_cost_is_what_brute_force_says_that_the_guess_gave_away() {
    let mut brute = BruteForce::new(board("3x4x20"));
    for clues in (0..4).map(|seed| wandered(board("3x4x20"), 3, seed)) {
        for (step, row) in review(&clues, &Cancel::new()).unwrap().steps.iter().zip(clues.rows()) {
            let codes = Clues::of(clues.board(), clues.rows()[..step.position].iter().copied()).codes();
            let best = brute.total(&codes);
            let regret = brute
                .total_after(row.guess, &codes)
                .map_or(1.0, |total| (total - best) as f64 / codes.len() as f64);
            assert!((step.cost - regret).abs() < 1e-9 || (step.cost == 0.0 && regret < 0.05), "{clues:?}");
        }
    }
}

#[test]
fn skill_does_not_depend_on_the_answer_and_luck_evens_out() {
    let first_steps = Clues::new(board("2x4x9"))
        .codes()
        .into_iter()
        .map(|secret| reviewed("2x4x9", &secret.to_string(), &["RR"]));
    let (costs, lucks): (Vec<f64>, Vec<f64>) =
        first_steps.map(|review| (review.total_cost(), review.total_luck())).unzip();
    assert!(costs[0] > 0.0 && costs.iter().all(|&cost| cost == costs[0]));
    assert!(lucks[0] > 1.0 && lucks.iter().sum::<f64>().abs() < 1e-9);
}

#[test]
fn the_turning_point_names_its_fault() {
    for (guesses, row, fault) in [
        (&["RRRR"][..], 1, "RRRR tested only 1 colour"),
        (&["RRGB", "RRGB"], 2, "RRGB repeated row 1"),
        (&["WWPP", "WPPR"], 2, "used white and purple"),
        (&["RRGB", "YBGR", "RRBY", "GBYR"], 4, "could not be the code: row 1 (RRGB)"),
    ] {
        let review = reviewed("4x6x10", "RGBY", guesses);
        let step = &review.steps[review.turning_point().unwrap()];
        assert!(step.position + 1 == row && step.comment.contains(fault), "{step:?}");
    }
}

#[test]
fn the_lesson_names_the_costliest_habits_and_their_remedies() {
    let guesses = ["RRRR", "GGGG", "BBBB", "YYYY", "PPPP", "GBWW", "WGBW", "WWGB", "GWBW", "BGWW"];
    let lesson = reviewed("4x6x10", "BWGW", &guesses).lesson;
    for part in [
        "Rows 1, 2, 3, 4 and 5 tested too few colours, which cost",
        "play three or four colours",
        "Rows 8, 9 and 10 could not be the code, which cost 3.0 guesses. Before you play a row",
    ] {
        assert!(lesson.contains(part), "{lesson}");
    }
}

#[test]
fn a_last_row_that_cannot_win_is_a_fault_however_much_it_tells() {
    let review = reviewed("2x6x2", "RG", &["RR", "GB"]);
    assert!(review.steps[1].better.is_some() && review.steps[1].comment.contains("could not be the code"));
}

#[test]
fn a_game_given_up_at_once_still_has_a_lesson() {
    let review = reviewed("4x6x10", "RGBY", &[]);
    assert!(review.steps.is_empty() && review.lesson.starts_with("You made no guess"));
}
