//! The fast paths give what the rules give.

use std::collections::BTreeSet;

use fearless_simd::Level;

use super::super::hint::outcomes;
use super::super::packed::{Packed, pack};
use super::super::pool::Pool;
use super::super::position::Position;
use super::super::scales::logarithms;
use super::super::symmetry::Symmetry;
use super::{parts, wandered};
use crate::engine::Dice;
use crate::mastermind::tests::board;
use crate::mastermind::{Clues, Code, Reply};

#[test]
fn the_kernel_counts_parts_as_the_rules_do_with_every_instruction_set() {
    let sizes = [
        "2x10x9",
        "3x5x9",
        "4x6x9",
        "4x10x9-norepeats",
        "5x3x9",
        "5x8x9",
        "6x3x9",
        "6x10x9",
        "6x7x9-norepeats",
    ];
    for (size, count) in
        sizes.into_iter().zip([300, 7].into_iter().cycle()).chain([("6x4x9", 600), ("5x4x9", 300)])
    {
        let (board, mut dice) = (board(size), Dice::new(size, 1));
        let guesses: Vec<Code> = (0..70).map(|_| board.draw(&mut dice)).collect();
        let codes: Vec<Code> =
            (0..count).map(|_| board.draw(&mut dice)).chain([guesses[3], guesses[69]]).collect();
        let sizes_of = |guess: Code| {
            let replies: Vec<Reply> = codes.iter().map(|code| code.reply_to(guess)).collect();
            Reply::all(board.stones())
                .map(|reply| replies.iter().filter(|&&given| given == reply).count())
                .collect()
        };
        let expected: Vec<Vec<usize>> = guesses.iter().map(|&guess| sizes_of(guess)).collect();
        for level in [Level::new(), Level::baseline()] {
            let (pool, packed, mut found) =
                (Pool::at_level(board, pack(guesses.clone()), level), pack(codes.clone()), Vec::new());
            pool.sizes(&packed, &mut |guesses, sizes| {
                found.extend(
                    (0..guesses.len())
                        .map(|lane| sizes.iter().map(|sizes| sizes[lane] as usize).collect::<Vec<_>>()),
                );
            });
            assert_eq!(found, expected, "{size}");
            let merits = pool.merits(&packed, u8::MAX);
            for (index, sizes) in expected.iter().enumerate() {
                let merit =
                    2 * sizes.iter().filter(|&&size| size > 0).count() + usize::from(sizes.last() > Some(&0));
                assert!(merits.with(merit as u8).any(|found| found == index), "{size}: {}", guesses[index]);
            }
        }
        let given = Reply::all(board.stones()).zip(expected[3].iter().copied()).filter(|&(_, size)| size > 0);
        assert_eq!(outcomes(Packed::new(guesses[3]), &pack(codes.clone())), given.collect::<Vec<_>>());
    }
}

#[test]
fn symmetry_leaves_one_opening_for_each_pattern() {
    let openings = |size| {
        let start = Position::opening(board(size));
        let symmetry = Symmetry::of(start.board(), &[], &start.codes);
        start
            .codes
            .iter()
            .filter(|guess| symmetry.is_lowest(guess))
            .map(|guess| guess.code().to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(openings("4x6x9"), ["RRRR", "RRRG", "RRGG", "RRGB", "RGBY"]);
    assert_eq!(openings("4x6x9-norepeats"), ["RGBY"]);
}

#[test]
fn symmetry_spares_only_guesses_that_have_a_lower_twin() {
    for size in ["3x6x9", "4x4x9", "3x7x9-norepeats"] {
        for seed in 0..6 {
            let position = Position::new(&wandered(board(size), 1 + seed as usize % 2, seed));
            let (symmetry, codes) =
                (Symmetry::of(board(size), &position.played(), &position.codes), position.clues.codes());
            let mut shapes = BTreeSet::new();
            for guess in Clues::new(board(size)).codes() {
                let shape: Vec<usize> = parts(guess, &codes).iter().map(Vec::len).collect();
                assert!(
                    !shapes.insert(shape) || symmetry.is_lowest(&Packed::new(guess)),
                    "{guess} in {:?}",
                    position.clues
                );
            }
        }
    }
}

#[test]
fn the_series_gives_logarithms() {
    assert!((1..=100_000).zip(logarithms()).all(|(number, ln)| (ln - f64::from(number).ln()).abs() < 1e-10));
}
