use proptest::prelude::*;

use super::*;
use crate::engine::{Deal, History};
use crate::guessmaster::{date, seeded, sequel};

/// A game of the built-in entity `name`, after `moves`.
pub(in crate::guessmaster) fn played(name: &str, moves: &[Move]) -> History<GuessMaster> {
    let setup = Setup::given(&Level::All, Level::All.pack().find(name).unwrap(), DealNumber(1)).unwrap();
    let mut history = History::new(setup, Deal::chosen(DealNumber(1))).unwrap();
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    history
}

pub(in crate::guessmaster) fn guess(year: i32, month: u32, day: u32) -> Move {
    Move::Guess(date(year, month, day))
}

#[test]
fn the_days_beside_the_birthday_are_not_the_birthday() {
    let history = played("Celine Dion", &[guess(1968, 3, 29), guess(1968, 3, 31), guess(1968, 3, 30)]);
    let answers = history.game().turns().iter().map(|turn| match turn {
        Turn::Guess { answer, .. } => answer.to_string(),
        Turn::Clue { .. } => String::new(),
    });
    assert!(answers.eq([
        "Incorrect. Try a later date.",
        "Incorrect. Try an earlier date.",
        "BINGO. You got it!!"
    ]));
    assert_eq!(history.game().play(&Move::GiveUp), Err(RuleError::Over));
}

#[test]
fn clues_give_the_decade_then_the_year_then_the_month() {
    let history = played("Celine Dion", &[Move::Clue; 3]);
    let left: Vec<Span> = history.positions()[1..].iter().map(GuessMaster::possible).collect();
    assert_eq!(left, [Span::years(1960, 1969), Span::years(1968, 1968), Span::month_of(date(1968, 3, 1))]);
    assert_eq!((history.game().score(), history.is_assisted()), (0, true));
    assert_eq!(history.game().play(&Move::Clue), Err(RuleError::NoClue));
}

#[test]
fn a_clue_never_tells_what_is_known() {
    let history = played("Celine Dion", &[guess(1962, 1, 1), guess(1969, 1, 1)]);
    assert_eq!(history.game().next_clue(), Some(Clue::Year));
}

#[test]
fn only_a_win_is_scored_against_par() {
    let won = played("Justin Trudeau", &[guess(1971, 12, 25)]);
    assert_eq!(won.game().against_par(), Some(1 - i64::from(won.game().par())));
    let lost = played("Justin Trudeau", &[Move::GiveUp]);
    assert_eq!((lost.game().status(), lost.game().against_par()), (Status::Lost, None));
}

#[test]
fn a_save_edited_against_the_rules_is_refused() {
    let save = played("Celine Dion", &[guess(1970, 1, 1)]).to_save();
    let refusal =
        |from, to| History::<GuessMaster>::from_save(&save.replace(from, to)).unwrap_err().to_string();
    assert!(refusal("1968-03-30", "1668-03-30").contains("outside the game's range"));
    assert!(refusal("1750-01-01", "2750-01-01").contains("a range runs from"));
    assert!(refusal("1970-01-01", "-1970-01-01").contains("Move 1"));
    assert!(refusal("level: all", "level: own((title: \"A\", entities: []))").contains("at least one"));
}

#[test]
fn saves_of_the_first_format_still_open() {
    let mut history =
        History::<GuessMaster>::from_save(include_str!("../../../tests/fixtures/v1/guessmaster.ron"))
            .unwrap();
    assert_eq!(history.game().possible().to_string(), "January 2, 1965 to December 31, 1969");
    assert!(history.redo() && history.game().score() == 3);

    let own =
        History::<GuessMaster>::from_save(include_str!("../../../tests/fixtures/v1/guessmaster-own.ron"))
            .unwrap();
    assert_eq!((own.setup().progress(), own.can_redo()), ((2, 3), true));
    assert_eq!(sequel(&own).unwrap().game().entity().name(), "Grandpa");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_possible_days_shrink_and_always_hold_the_birthday(number: u64, days in prop::collection::vec(600_000..760_000, 0..30)) {
        let mut game = GuessMaster::start(&Setup::shuffled(&Level::All, DealNumber(number))).unwrap();
        for day in days {
            let mv = if day % 9 == 0 { Move::Clue } else { Move::Guess(NaiveDate::from_num_days_from_ce_opt(day).unwrap()) };
            let Ok(next) = game.play(&mv) else { continue };
            prop_assert!(next.possible().contains(game.entity().born()));
            prop_assert_eq!(next.possible().within(game.possible()), Some(next.possible()));
            game = next;
        }
    }
}
