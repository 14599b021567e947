//! Records are true.

use super::*;

fn streak(data: &TempDir) -> usize {
    statistics(data.path()).of_medium_mastermind().streak
}

#[test]
fn what_was_seen_outlasts_the_game_and_its_deletion() {
    for look in [Input::Watch, Input::Hint, Input::Play(Move::GiveUp)] {
        let (data, mut sitting) = first_start(&deal(7));
        sitting.act(look);
        drop(sitting);
        library(data.path())[0].0.delete(&Folder::new(DataDir::at(data.path()))).unwrap();
        let mut again = start(data.path(), Seat::Terminal, &deal(7));
        again.win();
        assert!(shared_result(again.history()).contains("assisted"));
        assert_eq!(statistics(data.path()).of_medium_mastermind().best, None);
    }
}

#[test]
fn a_game_that_is_saved_and_loaded_where_it_stood_is_still_unaided() {
    let (data, mut sitting) = first_start(&deal(7));
    sitting.guess("1122");
    let save = Opening::Save(sitting.history().to_save());
    sitting.next().unwrap();
    sitting.open(&save).unwrap();
    sitting.win();
    assert_eq!((streak(&data), library(data.path()).len()), (1, 1));
}

#[test]
fn a_game_left_for_a_later_one_ends_the_streak_until_it_is_won() {
    let (data, mut sitting) = first_start(&deal(1));
    sitting.win();
    sitting.next().unwrap();
    sitting.next().unwrap();
    sitting.guess("1122");
    assert_eq!(streak(&data), 1, "a game that was only looked at, or is in play, costs nothing");
    let left = Opening::Kept(library(data.path())[0].0);
    sitting.next().unwrap();
    sitting.settle();
    assert_eq!(streak(&data), 0);
    sitting.win();
    assert_eq!(streak(&data), 1);
    sitting.open(&left).unwrap();
    sitting.win();
    assert_eq!(streak(&data), 3);
}

#[test]
fn quitting_and_starting_another_game_is_leaving_too() {
    let (data, mut sitting) = first_start(&deal(1));
    sitting.win();
    drop(sitting);
    start(data.path(), Seat::Terminal, &deal(2)).guess("1122");
    start(data.path(), Seat::Terminal, &deal(3)).win();
    assert_eq!(streak(&data), 1);
}
