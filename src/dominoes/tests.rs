//! The rules, the deals, the solver and the saves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::position::Position;
use super::text::row;
use super::*;
use crate::engine::{Cancel, Deal, DealNumber, Dealt, Dice, Game, History, Status, TextGame};

pub(super) fn tiles(text: &str) -> Vec<Tile> {
    text.split_whitespace().map(|tile| tile.parse().unwrap()).collect()
}

/// A game whose bag begins with `first`, and goes on with the rest of the set in order.
pub(super) fn stacked(level: Level, first: &str) -> History<Dominoes> {
    let mut bag = tiles(first);
    bag.extend((level.tiles() - bag.iter().copied().collect()).iter());
    History::new(Setup::new(level, bag), Deal::chosen(DealNumber(1))).unwrap()
}

pub(super) fn dealt(level: Level, number: u64) -> History<Dominoes> {
    History::dealt(&level, Deal::chosen(DealNumber(number))).unwrap()
}

pub(super) fn after(mut history: History<Dominoes>, moves: &[Move]) -> History<Dominoes> {
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    history
}

/// Lays the tile in slot `index`, from 0, as it stands.
pub(super) fn place(index: usize) -> Move {
    Move::Place { slot: Slot::at(index), flip: false, refill: false }
}

/// Lays the leftmost tile that fits, with a full hand, until `laid` are down or the game is over.
pub(super) fn play_leftmost(mut history: History<Dominoes>, laid: u32) -> History<Dominoes> {
    history.play(Move::Fill).unwrap();
    while !history.game().status().is_over() && history.game().score() < laid {
        let game = history.game();
        let (slot, _) = game.hand().tiles().find(|&(_, tile)| game.fit(tile).is_some()).unwrap();
        history.play(game.placing(slot, true)).unwrap();
    }
    history
}

fn hand(game: &Dominoes) -> String {
    let slot = |(_, tile): (Slot, Option<Tile>)| tile.map_or("-".to_owned(), String::from);
    game.hand().slots().map(slot).collect::<Vec<_>>().join(" ")
}

fn shift(from: usize, to: usize) -> Move {
    Move::Shift { from: Slot::at(from), to: Slot::at(to) }
}

#[test]
fn a_tile_follows_when_its_top_or_its_bottom_matches() {
    let history = after(stacked(Level::Standard, "3|5 3|1 2|5 0|3 5|4 2|4"), &[Move::Fill, place(0)]);
    let lay = |index| history.game().play(&place(index));
    assert!(lay(1).is_ok() && lay(2).is_ok());
    for index in [3, 4] {
        assert!(matches!(lay(index), Err(Illegal::UpsideDown { .. })));
        assert!(after(history.clone(), &[Move::Flip(Slot::at(index))]).play(place(index)).is_ok());
    }
    assert_eq!(lay(5).unwrap_err().to_string(), "2|4 does not match 3|5. You need a tile with a 3 or a 5.");
}

#[test]
fn in_a_chain_the_new_top_meets_the_last_bottom() {
    let history = after(stacked(Level::Chain, "3|5 5|1 2|5 3|1"), &[Move::Fill, place(0)]);
    assert!(history.game().play(&place(1)).is_ok());
    assert!(matches!(history.game().play(&place(2)), Err(Illegal::UpsideDown { .. })));
    assert!(matches!(history.game().play(&place(3)), Err(Illegal::NoMatch { .. })));
}

#[test]
fn pickup_fills_the_leftmost_gap_and_no_more() {
    let moves = [Move::Fill, place(2), place(1), Move::Pickup];
    let history = after(stacked(Level::Puzzle, "0|1 0|2 0|3 0|4 6|5"), &moves);
    assert_eq!(hand(history.game()), "0|1 6|5 - 0|4");
    assert_eq!(after(history, &[Move::Pickup]).play(Move::Pickup), Err(Illegal::HandFull));
}

#[test]
fn a_dragged_tile_is_inserted_at_a_tile_and_just_goes_to_a_space() {
    let full = after(stacked(Level::Puzzle, "0|1 0|2 0|3 0|4"), &[Move::Fill]);
    let hand_after = |moves: &[Move]| hand(after(full.clone(), moves).game());
    assert_eq!(hand_after(&[shift(0, 2)]), "0|2 0|3 0|1 0|4");
    assert_eq!(hand_after(&[shift(3, 1)]), "0|1 0|4 0|2 0|3");
    assert_eq!(hand_after(&[place(3), shift(0, 3)]), "- 0|2 0|3 0|1");
}

#[test]
fn left_and_right_swap_with_tile_or_space_but_never_off_an_end() {
    let mut history = after(stacked(Level::Puzzle, "0|1 0|2"), &[Move::Pickup, Move::Pickup]);
    assert_eq!(history.play(Move::Left(Slot::at(0))), Err(Illegal::LeftEnd));
    assert_eq!(history.play(Move::Right(Slot::at(3))), Err(Illegal::RightEnd));
    assert!(matches!(history.play(Move::Right(Slot::at(usize::MAX))), Err(Illegal::NoSuchSlot { .. })));
    let history = after(history, &[Move::Right(Slot::at(1)), Move::Left(Slot::at(1))]);
    assert_eq!(hand(history.game()), "- 0|1 0|2 -");
}

#[test]
fn the_game_is_lost_only_when_nothing_fits_and_nothing_can_be_picked_up() {
    let history = after(stacked(Level::Puzzle, "6|6 0|1 0|2 0|3 0|4"), &[Move::Fill, place(0)]);
    assert_eq!(history.game().status(), Status::Playing);
    let mut history = after(history, &[Move::Pickup]);
    assert!(
        history
            .game()
            .situation()
            .starts_with("You lost with 1 of 28 tiles laid: no tile in your hand has a 6.")
    );
    assert_eq!(history.play(Move::Flip(Slot::at(0))), Err(Illegal::Over));
}

#[test]
fn a_tile_and_its_replacement_are_one_undo_step() {
    let mut history = after(dealt(Level::Standard, 42), &[Move::Fill]);
    let before = history.game().clone();
    history.play(before.placing(Slot::at(2), true)).unwrap();
    assert_eq!(history.game().bag().len(), 21);
    history.undo();
    assert_eq!(history.game(), &before);
}

#[test]
fn taking_back_a_pickup_is_help_unless_the_bag_is_shown() {
    for (level, is_help) in [(Level::Standard, true), (Level::Puzzle, false)] {
        let mut history = after(dealt(level, 1), &[Move::Fill, place(0)]);
        history.undo();
        assert!(!history.is_assisted());
        history.undo();
        assert_eq!(history.is_assisted(), is_help);
    }
}

#[test]
fn restarting_a_reopened_game_gives_the_same_bag_every_time() {
    let bag = Dominoes::deal(&Level::Standard, DealNumber(42)).bag;
    let saved = after(dealt(Level::Standard, 42), &[Move::Pickup, Move::Pickup, place(1)]).to_save();
    let mut history = History::<Dominoes>::from_save(&saved).unwrap();
    for _ in 0..2 {
        history.restart();
        assert_eq!((history.game().bag(), hand(history.game()).as_str()), (&bag[..], "- - - - - -"));
        history.play(Move::Fill).unwrap();
    }
}

#[test]
fn deals_never_change() {
    let mut listing = String::new();
    for level in Level::ALL {
        for number in [DealNumber(1), DealNumber(42), DealNumber::MAX] {
            listing += &format!("{level} {number}: {}\n", row(&Dominoes::deal(level, number).bag));
        }
    }
    assert_eq!(listing, include_str!("../../tests/fixtures/v1/dominoes-deals.txt").replace('\r', ""));
}

const FIXTURE: &str = include_str!("../../tests/fixtures/v1/dominoes.ron");

#[test]
fn a_version_1_save_opens_with_its_undone_move() {
    let mut history = History::<Dominoes>::from_save(FIXTURE).unwrap();
    assert_eq!(
        (row(history.game().table()), hand(history.game())),
        ("5|5 2|5 2|3 6|3".into(), "0|6 4|4 4|1 2|2 6|6 1|1".into())
    );
    assert!(history.redo() && history.game().gave_up());
}

#[test]
fn a_save_edited_into_an_illegal_game_is_refused_by_its_cause() {
    let saved = after(stacked(Level::Easy, "1|2 3|4"), &[Move::Fill, Move::Flip(Slot::at(1))]).to_save();
    for (from, to, cause) in [
        ("\"3|4\"", "\"2|1\"", "has 2|1 twice"),
        ("\"3|4\"", "\"3|6\"", "not in the easy level's set"),
        ("\"3|4\"", "\"3|9\"", "is not a tile"),
        ("\"3|4\",", "", "lacks 3|4"),
        ("Flip(2)", "Flip(0)", "Slots count from 1"),
        ("Flip(2)", "Flip(7)", "There is no slot 7"),
    ] {
        let refusal = History::<Dominoes>::from_save(&saved.replace(from, to)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Tries every line through the rules themselves.
fn can_be_won(game: &Dominoes) -> bool {
    let game = game.play(&Move::Fill).unwrap_or_else(|_| game.clone());
    let lay = |slot, flip| game.play(&Move::Place { slot, flip, refill: false }).ok();
    let mut next = game.hand().tiles().flat_map(|(slot, _)| [lay(slot, false), lay(slot, true)]).flatten();
    game.status() == Status::Won || next.any(|next| can_be_won(&next))
}

#[test]
fn the_solver_agrees_with_trying_every_line() {
    let mut verdicts = Vec::new();
    for level in [Level::Beginner, Level::Easy, Level::Chain] {
        for number in 1..=150 {
            let history = play_leftmost(dealt(level, number), level.tiles().len() as u32 - 9);
            let verdict = history.game().verdict(&Cancel::new());
            assert_eq!(verdict == Verdict::Winnable, can_be_won(history.game()), "{level} {number}");
            verdicts.extend((!history.game().status().is_over()).then_some(verdict));
        }
    }
    let count = |verdict| verdicts.iter().filter(|&&each| each == verdict).count();
    assert!(count(Verdict::Winnable) > 30 && count(Verdict::Unwinnable) > 30 && count(Verdict::Unknown) == 0);
}

#[test]
fn every_deal_can_be_won_by_keeping_it_winnable() {
    for (&level, number) in Level::ALL.iter().cycle().zip(1..=18) {
        let mut game = dealt(level, number).game().play(&Move::Fill).unwrap();
        while game.status() != Status::Won {
            let lay = |slot, flip| game.play(&Move::Place { slot, flip, refill: true }).ok();
            let next =
                game.hand().tiles().flat_map(|(slot, _)| [lay(slot, false), lay(slot, true)]).flatten();
            let winnable = { next }.find(|next| next.verdict(&Cancel::new()) == Verdict::Winnable);
            game = winnable.unwrap();
        }
    }
}

#[test]
fn a_solver_out_of_budget_says_that_it_could_not_tell() {
    let Setup { level, bag } = Dominoes::deal(&Level::Standard, DealNumber(1));
    let start = Position::new(level.matching(), None, TileSet::EMPTY, level.tiles());
    assert_eq!(solver::decide(start, &bag, level.slots(), 10, &Cancel::new()), Verdict::Unknown);
}

#[test]
fn going_back_stops_just_before_the_tile_that_lost_the_game() {
    let mut history = play_leftmost(dealt(Level::Hard, 3), 28);
    assert_eq!(history.game().status(), Status::Lost);
    history.rewind(last_winnable(&history, &Cancel::new()).unwrap());
    assert_eq!(history.game().verdict(&Cancel::new()), Verdict::Winnable);
    history.redo();
    assert_eq!(history.game().verdict(&Cancel::new()), Verdict::Unwinnable);
}

fn any_move(dice: &mut Dice) -> Move {
    let (slot, to) = (Slot::at(dice.below(9)), Slot::at(dice.below(9)));
    let others = [
        Move::Pickup,
        Move::Fill,
        Move::Flip(slot),
        Move::Left(slot),
        Move::Right(slot),
        Move::Shift { from: slot, to },
    ];
    let place = Move::Place { slot, flip: dice.below(2) == 0, refill: dice.below(2) == 0 };
    others.get(dice.below(14)).copied().unwrap_or(place)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn moves_and_undos_keep_each_tile_once_and_survive_a_save(
        level in prop::sample::select(Level::ALL), number: u64,
    ) {
        let (mut history, mut dice) = (dealt(level, number), Dice::new("test", number));
        for _ in 0..300 {
            let before = history.game().clone();
            match dice.below(16) {
                0 => drop(history.undo()),
                1 => drop(history.redo()),
                _ if history.play(any_move(&mut dice)).is_err() => prop_assert_eq!(history.game(), &before),
                _ => {
                    history.undo();
                    prop_assert_eq!(history.game(), &before);
                    history.redo();
                }
            }
            let game = history.game();
            let held = game.hand().tiles().map(|(_, tile)| tile);
            let all: Vec<Tile> = game.bag().iter().chain(game.table()).copied().chain(held).collect();
            prop_assert_eq!(all.len(), level.tiles().len());
            prop_assert_eq!(all.into_iter().collect::<TileSet>(), level.tiles());
            prop_assert!(game.table().windows(2).all(|pair| level.matching().allows(pair[0], pair[1])));
        }
        let loaded = History::<Dominoes>::from_save(&history.to_save()).unwrap();
        prop_assert_eq!((loaded.positions(), loaded.can_redo()), (history.positions(), history.can_redo()));
    }
}
