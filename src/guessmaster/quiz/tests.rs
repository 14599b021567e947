use chrono::Datelike;

use super::neighbour::Relation;
use super::party::Party;
use super::round::points;
use super::*;
use crate::engine::{Cancel, Coached, Deal, DealNumber, Dealt, Game, History, Status, TextGame};
use crate::guessmaster::{Entity, Level, Pack, When, date};

fn dealt(number: u64) -> Quiz {
    Quiz::start(&Quiz::deal(&Level::All, DealNumber(number))).unwrap()
}

fn scores(player: impl Fn(&Quiz) -> Move) -> Vec<u32> {
    let play_out = |number| {
        let mut quiz = dealt(number);
        while !quiz.status().is_over() {
            quiz = quiz.play(&player(&quiz)).unwrap();
        }
        quiz.score()
    };
    (1..=200).map(play_out).collect()
}

fn own(count: u32) -> Level {
    let cousin = |day| Entity::new(&format!("Cousin {day}"), date(2001, 5, day)).unwrap();
    Pack::new("Cousins", (1..=count).map(cousin).collect()).unwrap().into()
}

#[test]
fn knowing_beats_halving() {
    let born = |quiz: &Quiz| quiz.current().unwrap().entity.born();
    assert_eq!(scores(|quiz| Move::Guess(When::Day(born(quiz)))), [500; 200]);
    assert_eq!(scores(|quiz| Move::Guess(When::Year(born(quiz).year()))), [375; 200]);
    let by_days = scores(|quiz| quiz.follow(&quiz.hint(&Cancel::new()).unwrap()).unwrap());
    let by_years = scores(|quiz| Move::Guess(When::Year(quiz.current().unwrap().possible().middle().year())));
    let means = [by_days, by_years].map(|scores| scores.iter().sum::<u32>() / 200);
    assert!(means.iter().all(|mean| *mean < 200), "{means:?}");
    println!("Blind halving averages {means:?}.");
}

#[test]
fn points_never_rise_with_distance_and_only_the_day_earns_all() {
    assert_eq!([0, 1, 15, 183, 5479, u32::MAX].map(points), [100, 99, 90, 75, 0, 0]);
    assert!((0..6000).all(|days| points(days) >= points(days + 1)));
}

#[test]
fn a_year_scores_by_how_many_years_out_it_is_whatever_the_month() {
    for quiz in (0..20).map(dealt) {
        let year = quiz.current().unwrap().entity.born().year();
        let score = |out: i32| {
            quiz.play(&Move::Guess(When::Year(year + out))).unwrap().play(&Move::Reveal).unwrap().score()
        };
        assert_eq!([0, 1, -1, 2, -5, 10, 15].map(score), [75, 60, 60, 45, 18, 4, 0]);
    }
}

#[test]
fn a_deal_number_asks_the_same_for_ever() {
    let asked = |number| {
        let told = |round: &Round| format!("{} {}", round.entity.name(), round.range.first().year());
        dealt(number).rounds().iter().map(told).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        [1, 42, u64::MAX].map(asked),
        [
            "Croatia 1950, Didier Drogba 1950, Sony Walkman 1950, Celine Dion 1890, Iceland 1910",
            "Mexico 1770, Robert Lewandowski 1920, Roald Dahl 1870, Iceland 1860, Ernest Hemingway 1850",
            "Naruhito 1900, Cristiano Ronaldo 1950, China 1870, United Nations 1880, Oscar Niemeyer 1860"
        ]
    );
}

#[test]
fn a_range_is_whole_decades_and_no_name_comes_twice() {
    for quiz in (0..200).map(dealt) {
        for (index, round) in quiz.rounds().iter().enumerate() {
            let (first, last) = (round.range.first().year(), round.range.last().year());
            assert!(first % 10 == 0 && (75..100).contains(&(last - first)) && last <= 2025, "{round:?}");
            assert!(quiz.rounds()[..index].iter().all(|earlier| earlier.entity != round.entity));
        }
    }
}

#[test]
fn the_closest_guess_counts_and_nothing_tells_of_it_before_the_name_is_done() {
    let quiz = dealt(1);
    let year = quiz.current().unwrap().entity.born().year();
    let close = quiz.play(&Move::Guess(When::Year(year))).unwrap();
    assert_eq!(
        (close.score(), close.current().unwrap().closest(), close.current().unwrap().possible().days() > 364),
        (0, None, true)
    );
    let done = close.play(&Move::Guess(When::Year(year + 30))).unwrap().play(&Move::Reveal).unwrap();
    assert_eq!((done.score(), done.done().len()), (75, 1));
    assert!(
        [When::Year(0), When::Year(i32::MAX), When::Month(1950, 13)]
            .iter()
            .all(|when| quiz.play(&Move::Guess(*when)).is_err())
    );
}

#[test]
fn every_neighbour_is_true_to_the_dates_and_spoils_no_name_of_the_quiz() {
    for quiz in (0..200).map(dealt) {
        for round in quiz.rounds() {
            let (neighbour, born) = (quiz.neighbour(round).unwrap(), round.entity.born());
            assert!(quiz.rounds().iter().all(|asked| asked.entity != neighbour.other));
            let reached = match neighbour.relation {
                Relation::DaysAfter(days) => Some(neighbour.other.born() + chrono::TimeDelta::days(days)),
                Relation::YearsAfter(years) => {
                    neighbour.other.born().with_year(neighbour.other.born().year() + years)
                }
            };
            assert_eq!(reached, Some(born));
        }
    }
}

#[test]
fn a_small_pack_makes_a_short_quiz() {
    let quiz = Quiz::start(&Quiz::deal(&own(2), DealNumber(1))).unwrap();
    let done = quiz.play(&Move::Reveal).unwrap().play(&Move::Reveal).unwrap();
    assert_eq!((done.status(), done.situation().as_str()), (Status::Won, "Quiz score: 0 of 200"));
}

#[test]
fn players_take_turns_at_names_of_their_own() {
    let names = ["Ann", " Bob "].map(String::from);
    let mut history =
        History::<Party>::dealt(&Gathering::new(own(5), &names).unwrap(), Deal::random()).unwrap();
    while let Some(round) = history.game().quiz().current() {
        let is_bobs =
            history.game().quiz().player_at(history.game().quiz().done().len()).as_deref() == Some("Bob");
        history
            .play(if is_bobs { Move::Guess(When::Day(round.entity.born())) } else { Move::Reveal })
            .unwrap();
    }
    assert_eq!(history.game().situation(), "Bob wins with 200 points. Ann 0, Bob 200.");
    assert_eq!(History::<Party>::from_save(&history.to_save()).unwrap().game(), history.game());
    assert!(History::<Party>::dealt(&Gathering::new(own(1), &names).unwrap(), Deal::random()).is_err());
    for wrong in [&["Ann"][..], &["Ann", "Ann"], &["Ann", " "], &["Ann"; 7]] {
        assert!(Gathering::new(own(5), &Vec::from_iter(wrong.iter().map(|name| name.to_string()))).is_err());
    }
}

#[test]
fn a_player_without_a_name_is_shown_in_the_language_and_stored_in_english() {
    crate::words::Language::PSEUDO.during(|| {
        let typed = [player::shown("Player 1"), player::shown("Ann")];
        assert!(typed[0] != "Player 1" && typed[1] == "Ann");
        let history =
            History::<Party>::dealt(&Gathering::new(own(5), &typed).unwrap(), Deal::random()).unwrap();
        assert_eq!(history.game().quiz().player_at(0).as_ref(), Some(&typed[0]));
        assert!(history.to_save().contains("Player 1"));
    });
}
