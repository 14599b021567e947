//! The rules, the deals, the saves and the reverse game.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::{Cancel, Deal, DealNumber, Dealt, Dice, Game, History, LoadError, Status, TextGame};

const SAVE: &str = include_str!("../../tests/fixtures/v1/mastermind.ron");
const REVERSE_SAVE: &str = include_str!("../../tests/fixtures/v1/mastermind-reverse.ron");

pub(super) fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// The board of a custom level, such as `4x6x10`.
pub(super) fn board(size: &str) -> Board {
    format!("custom-{size}").parse::<Level>().unwrap().board()
}

pub(super) fn clues(board: Board, rows: &[(&str, u8, u8)]) -> Clues {
    Clues::of(
        board,
        rows.iter()
            .map(|&(guess, exact, misplaced)| Row { guess: code(guess), reply: Reply { exact, misplaced } }),
    )
}

pub(super) fn played(board: Board, secret: &str, guesses: &[&str]) -> History<Mastermind> {
    let mut history =
        History::new(Setup { board, secret: code(secret) }, Deal::chosen(DealNumber(1))).unwrap();
    guesses.iter().for_each(|guess| history.play(Move::Guess(code(guess))).unwrap());
    history
}

fn medium() -> Board {
    Level::Medium.board()
}

fn answered(rows: &[(&str, u8, u8)]) -> Reverse {
    let mut game = Reverse::new(medium());
    for &(guess, exact, misplaced) in rows {
        game.ask(code(guess)).unwrap();
        game.answer(Reply { exact, misplaced }).unwrap();
    }
    game
}

#[test]
fn a_repeated_colour_scores_once_per_match() {
    for (secret, guess, exact, misplaced) in
        [("1234", "1122", 1, 1), ("1234", "1111", 1, 0), ("1222", "2111", 0, 2), ("11223", "22111", 0, 4)]
    {
        assert_eq!(code(secret).reply_to(code(guess)), Reply { exact, misplaced }, "{secret} {guess}");
    }
}

#[test]
fn four_stones_have_14_replies_and_five_have_20() {
    assert_eq!((Reply::all(4).count(), Reply::all(5).count()), (14, 20));
    let codes = Clues::new(medium()).codes();
    let seen: BTreeSet<Reply> = codes.iter().map(|secret| secret.reply_to(code("RGBY"))).collect();
    assert!(seen.into_iter().eq(Reply::all(4)));
}

#[test]
fn the_remaining_codes_are_counted_and_named_when_few() {
    assert_eq!(clues(medium(), &[("1122", 1, 1)]).remaining().to_string(), "208 codes remain.");
    assert_eq!(clues(medium(), &[("1122", 0, 4)]).remaining().to_string(), "1 code remains: GGRR.");
    assert_eq!(Clues::new(Level::Bulls.board()).codes().len(), 5040);
}

#[test]
fn a_contradiction_names_the_first_row_that_shows_it() {
    let clues = played(medium(), "RGBY", &["WWPP", "RRGG", "BBYY"]).game().clues().clone();
    assert_eq!(clues.contradiction(code("RGBY")), None);
    assert_eq!(
        clues.contradiction(code("RRRR")).unwrap().to_string(),
        "That cannot be the code: row 2 (RRGG) would have earned 2 red and 0 white pegs, not 1 and 1."
    );
}

#[test]
fn a_code_is_typed_as_letters_or_digits() {
    for text in ["RGBN", "rgbn", " r g b n ", "1230", "1, 2, b, N"] {
        assert_eq!(code(text).to_string(), "RGBN");
    }
    assert_eq!(" ".parse::<Code>(), Err(ParseCodeError::Empty));
    assert_eq!("RRRRRRR".parse::<Code>(), Err(ParseCodeError::TooLong));
    assert!("RG\x1bB".parse::<Code>().unwrap_err().to_string().starts_with("\"\u{fffd}\" is not a colour"));
}

#[test]
fn a_reply_is_two_numbers() {
    for text in ["1 2", "12", "(1, 2)", "1,2", "1 exact, 2 misplaced"] {
        assert_eq!(text.parse(), Ok(Reply::new(1, 2)));
    }
    for text in ["", "1", "é", "1 2 3", "-1 2", "999 0", "one two"] {
        assert!(text.parse::<Reply>().is_err(), "{text}");
    }
}

#[test]
fn a_level_parses_back_from_its_word() {
    let custom = [board("4x6x10"), board("6x10x1-norepeats")].map(Level::Custom);
    for &level in Level::PRESETS.iter().chain(&custom) {
        let board = level.board();
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        assert_eq!(Board::new(board.stones(), board.colours(), board.rows(), board.repeats()), Ok(board));
    }
    assert_eq!(custom[1].to_string(), "custom-6x10x1-norepeats");
    assert_eq!("custom-7x6x10".parse::<Level>(), Err(BoardError::Stones(7).into()));
    assert_eq!("custom-4x3x9-norepeats".parse::<Level>(), Err(BoardError::TooFewColours(4).into()));
    assert!(matches!("custom-4x6".parse::<Level>(), Err(ParseLevelError::Unknown(_))));
}

#[test]
fn a_guess_that_does_not_belong_is_refused_with_a_reason_and_uses_no_row() {
    let refusal = |level: Level, guess| {
        let mut history = played(level.board(), "RGBY", &[]);
        let error = history.play(Move::Guess(code(guess))).unwrap_err();
        assert!(history.game().rows().is_empty());
        error.to_string()
    };
    assert!(refusal(Level::Bulls, "1123").starts_with("Red is repeated"));
    assert!(refusal(Level::Medium, "RGB").starts_with("That is 3 stones"));
    assert_eq!(
        refusal(Level::Medium, "RGBO"),
        "Orange is not in this game. Choose from R, G, B, Y, W and P."
    );
}

#[test]
fn the_code_is_shown_only_when_the_game_is_over() {
    let after = |guesses| played(board("4x6x2"), "RGBY", guesses).game().clone();
    assert_eq!(after(&["RRRR"]).secret(), None);
    assert_eq!(after(&["RRRR", "RGBY"]).situation(), "You won in 2 guesses. The code was RGBY.");
    let lost = after(&["RRRR", "GRBP"]);
    assert_eq!(lost.situation(), "You lost: the rows ran out. The code was RGBY.");
    assert_eq!(lost.spoiler_free(), "X/2\n🔴⚫⚫⚫\n🔴⚪⚪⚫");
    assert_eq!(lost.play(&Move::Guess(code("RGBY"))), Err(RuleError::Over));
}

#[test]
fn giving_up_then_undoing_is_not_an_unaided_win() {
    let mut history = played(medium(), "RGBY", &[]);
    history.play(Move::GiveUp).unwrap();
    let secret = history.game().secret().unwrap();
    history.undo();
    history.play(Move::Guess(secret)).unwrap();
    assert_eq!((history.game().status(), history.is_assisted()), (Status::Won, true));
}

#[test]
fn numbered_deals_never_change() {
    let levels = Level::PRESETS.iter().copied().chain([Level::Custom(board("6x10x20"))]);
    let secrets = |level| {
        [1, 42, u64::MAX].map(|number| Mastermind::deal(&level, DealNumber(number)).secret.to_string())
    };
    let dealt: Vec<String> = levels.map(|level| format!("{level} {}", secrets(level).join(" "))).collect();
    assert_eq!(
        dealt,
        [
            "easy BBGY YGBP WRRY",
            "medium WGRP BWGW GPWW",
            "hard YGPBG RGPGG GRYGP",
            "extreme RPPYP WBRWR YYPWY",
            "super BWCBC PBYPR CRBPW",
            "bulls WGCP OKNC BWGR",
            "custom-6x10x20 YKYOCO GGKWRW YGKKKR"
        ]
    );
}

#[test]
fn the_first_save_format_still_loads() {
    let mut history = History::<Mastermind>::from_save(SAVE).unwrap();
    assert_eq!(
        history.to_save(),
        include_str!("../../tests/fixtures/v2/mastermind.ron").replace("\r\n", "\n")
    );
    assert_eq!(*history.setup(), Mastermind::deal(&Level::Medium, DealNumber(42)));
    assert_eq!((history.game().rows().len(), history.game().level()), (2, Level::Medium));
    assert!(history.redo() && history.redo() && history.game().gave_up());
}

#[test]
fn a_save_edited_into_an_illegal_game_is_refused_by_its_cause() {
    for (from, to, cause) in [
        ("stones: 4", "stones: 40", "2 to 6 stones"),
        ("stones: 4", "stones: 5", "The setup: That is 4 stones"),
        ("rows: 10", "rows: 1", "Move 2: The game is over"),
        ("RRGB", "RRGX", "\"X\" is not a colour"),
        ("RRGB", "RRGK", "Move 1: Black is not in this game"),
    ] {
        let error = History::<Mastermind>::from_save(&SAVE.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_impossible_answer_is_refused_at_once() {
    let mut game = Reverse::new(medium());
    game.ask(code("1111")).unwrap();
    assert_eq!(game.answer(Reply::new(3, 1)), Err(AnswerError::NowhereToGo));
    assert_eq!(game.answer(Reply::new(255, 255)), Err(AnswerError::TooManyHints(4)));
    assert!(matches!(game.answer(Reply::new(0, 1)), Err(AnswerError::NoSuchCode(_))));
    assert_eq!(game.situation(), "Guess 1: RRRR");
}

#[test]
fn answers_that_conflict_are_named_and_either_can_be_corrected() {
    let game = answered(&[("1111", 0, 0), ("3333", 1, 0), ("1122", 3, 0)]);
    assert_eq!(*game.turn(), Turn::Conflict(vec![0, 2]));
    assert!(
        game.situation().starts_with(
            "Answers 1 (RRRR: 0 exact, 0 misplaced) and 3 (RRGG: 3 exact, 0 misplaced) conflict"
        )
    );
    for (index, exact) in [(0, 1), (2, 2)] {
        let mut game = game.clone();
        game.correct(index, Reply::new(exact, 0)).unwrap();
        assert_eq!((game.turn(), game.clues().rows().len()), (&Turn::Thinking, 3));
    }
    assert_eq!(game.clone().correct(3, Reply::new(0, 0)), Err(AnswerError::NoSuchRow(3)));
}

#[test]
fn undo_asks_the_last_guess_again() {
    let mut game = answered(&[("1111", 0, 0), ("1122", 3, 0)]);
    assert!(game.undo());
    assert_eq!(game.situation(), "Guess 2: RRGG");
    assert!(game.undo() && !game.undo());
}

#[test]
fn a_winning_answer_must_fit_the_others() {
    assert_eq!(*answered(&[("1111", 0, 0), ("1122", 4, 0)]).turn(), Turn::Conflict(vec![0, 1]));
    let mut game = answered(&[("1111", 0, 0), ("2233", 1, 0)]);
    game.correct(0, Reply::new(4, 0)).unwrap();
    assert_eq!(game.situation(), "Solved in 1 guess. Your code is RRRR.");
}

#[test]
fn the_computer_breaks_a_code_however_few_rows_there_are() {
    let (mut game, secret) = (Reverse::new(board("4x6x1")), code("PWPY"));
    while let Some(guess) = game.think(&Cancel::new()) {
        game.ask(guess).unwrap();
        game.answer(secret.reply_to(guess)).unwrap();
    }
    assert_eq!(*game.turn(), Turn::Solved(secret));
}

#[test]
fn a_reverse_game_is_saved_as_it_stands() {
    let game = Reverse::from_save(REVERSE_SAVE).unwrap();
    assert_eq!(
        (game.situation().as_str(), game.to_save()),
        ("Guess 3: BWGY", REVERSE_SAVE.replace("\r\n", "\n"))
    );
    assert!(Reverse::is_save(REVERSE_SAVE) && !Reverse::is_save(SAVE));
    for game in [answered(&[]), answered(&[("1111", 0, 0), ("1122", 3, 0)]), answered(&[("1234", 4, 0)])] {
        assert_eq!(Reverse::from_save(&game.to_save()).unwrap(), game);
    }
    let too_many = "(\"RRGB\", 0, 2), ".repeat(41);
    for (from, to) in [
        ("0, 2", "3, 1"),
        ("0, 2", "4, 0"),
        ("RRGB", "RRG"),
        ("BWGY", "KKKK"),
        ("(\"RRGB\", 0, 2), ", &too_many),
    ] {
        assert!(
            matches!(Reverse::from_save(&REVERSE_SAVE.replace(from, to)), Err(LoadError::Illegal(_))),
            "{to}"
        );
    }
}

fn small_boards() -> impl Strategy<Value = Board> {
    let repeats = prop_oneof![Just(Repeats::Allowed), Just(Repeats::Forbidden)];
    (2..=6_usize, 2..=10_usize, repeats).prop_filter_map("too large", |(stones, colours, repeats)| {
        Board::new(stones, colours, 6, repeats).ok().filter(|board| board.code_count() <= 1296)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn scoring_is_crossing_off_stones(pairs in prop::collection::vec((0..4_usize, 0..4_usize), 1..=6)) {
        let secret = Code::from_fn(pairs.len(), |at| Colour::ALL[pairs[at].0]);
        let guess = Code::from_fn(pairs.len(), |at| Colour::ALL[pairs[at].1]);
        let (mut left, asked): (Vec<usize>, Vec<usize>) = pairs.iter().filter(|(a, b)| a != b).copied().unzip();
        let crossed = asked.iter().filter_map(|colour| Some(left.remove(left.iter().position(|other| other == colour)?)));
        let expected = Reply::new((pairs.len() - asked.len()) as u8, crossed.count() as u8);
        prop_assert_eq!((secret.reply_to(guess), guess.reply_to(secret)), (expected, expected));
    }

    #[test]
    fn the_remaining_codes_are_those_that_no_row_contradicts(board in small_boards(), seed: u64, rows in 0..4_usize) {
        let mut dice = Dice::new("test", seed);
        // Each row has its own secret, so that the rows often conflict.
        let rows = (0..rows).map(|_| board.draw(&mut dice)).collect::<Vec<_>>();
        let clues = Clues::of(board, rows.into_iter().map(|guess| Row { guess, reply: board.draw(&mut dice).reply_to(guess) }));
        let all = Clues::new(board).codes();
        prop_assert!(all.is_sorted() && all.len() == board.code_count());
        let expected: Vec<Code> = all.into_iter().filter(|&code| clues.contradiction(code).is_none()).collect();
        prop_assert_eq!((clues.remaining().count, clues.is_consistent()), (expected.len(), !expected.is_empty()));
        prop_assert_eq!(clues.codes(), expected);
    }

    #[test]
    fn a_conflict_needs_every_answer_that_it_names(board in small_boards(), seed: u64) {
        let (mut dice, mut game) = (Dice::new("test", seed), Reverse::new(board));
        while *game.turn() == Turn::Thinking {
            let guess = board.draw(&mut dice);
            game.ask(guess).unwrap();
            game.answer(board.draw(&mut dice).reply_to(guess)).unwrap();
        }
        if let Turn::Conflict(named) = game.turn() {
            let without = |spared| Clues::of(board, named.iter().filter(|&&at| at != spared).map(|&at| game.clues().rows()[at]));
            prop_assert!(!without(usize::MAX).is_consistent());
            prop_assert!(named.iter().all(|&spared| without(spared).is_consistent()));
        }
    }

    #[test]
    fn a_save_and_undo_give_back_every_position(board in small_boards(), seed: u64, undone in 0..4_usize) {
        let mut history = History::<Mastermind>::dealt(&Level::Custom(board), Deal::chosen(DealNumber(seed))).unwrap();
        let mut dice = Dice::new("test", seed);
        while history.play(Move::Guess(board.draw(&mut dice))).is_ok() {}
        let positions = history.positions().to_vec();
        (0..undone).for_each(|_| _ = history.undo());
        let mut loaded = History::<Mastermind>::from_save(&history.to_save()).unwrap();
        prop_assert_eq!(loaded.game(), &positions[positions.len().saturating_sub(undone + 1)]);
        while loaded.redo() {}
        prop_assert_eq!(loaded.positions(), positions);
    }
}

/// The compiler checks a message's arguments, but not the names of its variants.
#[test]
fn each_colour_chooses_its_own_variant() {
    for colour in Colour::ALL {
        let stones =
            |count: u8| crate::words::words!("mastermind-puzzle-so-many", count, colour = colour.key());
        assert_eq!([stones(1), stones(2)], [format!("one {colour} stone"), format!("2 {colour} stones")]);
    }
}
