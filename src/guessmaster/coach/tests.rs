use proptest::prelude::*;

use super::*;
use crate::engine::{Deal, DealNumber, Status};
use crate::guessmaster::rules::tests::{guess, played};
use crate::guessmaster::{Level, Setup, seeded};

#[test]
fn no_way_of_guessing_beats_halving() {
    // The least total over every choice of first guess, by brute force.
    let mut best = vec![0];
    for days in 1..300 {
        let least = (0..days).map(|before| best[before] + best[days - 1 - before]).min().unwrap();
        best.push(days as u32 + least);
        assert_eq!(total_guesses(days as u32), best[days]);
    }
}

#[test]
fn the_coach_plays_every_entity_to_par_within_17_guesses() {
    for index in 0..522 {
        let setup = Setup::at(&Level::All, index, DealNumber(1)).unwrap();
        let end = GuessMaster::coach_plays(&setup, &Cancel::new()).unwrap();
        assert!(end.against_par() == Some(0) && end.score() <= 17, "{}", end.entity());
    }
}

#[test]
fn the_hint_does_not_depend_on_the_secret() {
    let hint = |name| played(name, &[guess(1950, 1, 1)]).game().hint(&Cancel::new()).unwrap();
    assert_eq!(hint("Celine Dion"), hint("Justin Trudeau"));
}

#[test]
fn the_review_sets_each_guess_against_halving() {
    let moves = [guess(2000, 1, 1), guess(2010, 1, 1), Move::Clue, Move::GiveUp];
    let review = review(&played("Celine Dion", &moves));
    assert_eq!(
        review.steps.iter().map(|step| &*step.comment).collect::<Vec<_>>(),
        [
            "It removed 9% of the 100,807 days, leaving 91,310 days; halving removes at least half.",
            "That date was ruled out already, so it removed none of the 91,310 days.",
            "It gave away the 1960s, which left 3,653 days.",
            "With 3,653 days left, halving needed at most 12 more guesses.",
        ]
    );
    assert_eq!((review.steps[1].cost, review.turning_point()), (1.0, Some(1)));
    assert!(review.lesson.starts_with("1 guess was already ruled out") && review.lesson.contains("only 9%"));
}

#[test]
fn the_right_guess_is_never_the_turning_point() {
    let review = review(&played("Celine Dion", &[guess(1968, 3, 30)]));
    assert_eq!((review.turning_point(), &review.steps[0].better), (None, &None));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn skill_and_luck_add_up_to_the_guesses_made(number: u64, days in prop::collection::vec(630_000..750_000, 0..8)) {
        let mut history = History::<GuessMaster>::dealt(&Level::All, Deal::chosen(DealNumber(number))).unwrap();
        let mut dates = days.into_iter().filter_map(NaiveDate::from_num_days_from_ce_opt);
        while history.game().status() == Status::Playing {
            history.play(Move::Guess(dates.next().unwrap_or(history.game().possible().middle()))).unwrap();
        }
        let review = review(&history);
        let accounted = review.opening + review.total_cost() - review.total_luck();
        prop_assert!((accounted - f64::from(history.game().score())).abs() < 1e-9);
    }
}
