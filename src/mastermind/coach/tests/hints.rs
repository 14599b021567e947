//! Hints.

use super::super::adviser::Adviser;
use super::super::openings::Book;
use super::super::position::Position;
use super::super::search::{Arena, EVERY_GUESS, NO_LIMIT, Search};
use super::super::{Aim, Basis, Hint, hint};
use super::{BruteForce, parts, wandered};
use crate::engine::{Cancel, Coached, Game};
use crate::mastermind::tests::{board, clues, code, played};
use crate::mastermind::{Clues, Code, Level, Move, Row};

fn advised(clues: &Clues) -> Hint {
    hint(clues, &Cancel::new()).unwrap()
}

#[test]
fn a_hint_does_not_depend_on_the_secret() {
    let guesses = ["RRGG", "BBYY"];
    let seen = played(Level::Medium.board(), "RGBY", &guesses).game().clone();
    let expected = seen.hint(&Cancel::new()).unwrap();
    assert!(expected.remaining > 10);
    for secret in seen.clues().codes().into_iter().step_by(5) {
        let game = played(Level::Medium.board(), &secret.to_string(), &guesses).game().clone();
        assert_eq!(game.hint(&Cancel::new()).unwrap(), expected);
    }
}

fn is_optimal(clues: &Clues, brute: &mut BruteForce) {
    let (hint, codes) = (advised(clues), clues.codes());
    let optimum = brute.total(&codes);
    assert_eq!(brute.total_after(hint.guess, &codes), Some(optimum), "{clues:?}");
    assert_eq!(
        (hint.aim, hint.basis),
        (Aim::Speed { expected: optimum as f64 / codes.len() as f64 }, Basis::Optimal)
    );
}

#[test]
fn a_hint_is_optimal_after_any_guesses() {
    for size in ["3x4x20", "4x3x20", "2x7x20", "3x5x20-norepeats"] {
        let mut brute = BruteForce::new(board(size));
        (0..6).for_each(|seed| is_optimal(&wandered(board(size), 1 + seed as usize % 2, seed), &mut brute));
    }
}

#[test]
#[ignore = "brute force on the classic board"]
fn a_hint_on_the_classic_board_is_optimal_after_any_guesses() {
    let board = Level::Medium.board();
    let positions = (0..).map(|seed| wandered(board, 1 + seed as usize % 3, seed));
    let mut brute = BruteForce::new(board);
    positions
        .filter(|clues| (6..=13).contains(&clues.remaining().count))
        .take(8)
        .for_each(|clues| is_optimal(&clues, &mut brute));
}

#[test]
#[ignore = "searches larger boards twice"]
fn a_hint_is_called_optimal_only_if_a_full_search_agrees() {
    let (cancel, mut proved, mut unproved) = (Cancel::new(), 0, 0);
    for size in ["5x6x20", "4x10x20-norepeats", "4x8x20"] {
        let arena = Arena::whole(board(size));
        for position in (0..40).map(|seed| Position::new(&wandered(board(size), 2, seed))) {
            let (hint, count) = (advised(&position.clues), position.codes.len());
            if hint.basis != Basis::Optimal {
                unproved += 1;
                continue;
            }
            let mut search = Search::new(&arena, &position.played(), u64::MAX, &cancel);
            let optimum = search.solve(&position.codes, NO_LIMIT, EVERY_GUESS).ok().flatten().unwrap().total;
            assert_eq!(hint.aim, Aim::Speed { expected: f64::from(optimum) / count as f64 });
            proved += 1;
        }
    }
    assert!(proved > 20 && unproved > 5, "{proved} and {unproved}");
}

#[test]
fn the_tables_answer_every_first_guess_whatever_its_colours() {
    for level in [Level::Medium, Level::Hard, Level::Super, Level::Bulls] {
        for seed in 0..3 {
            let clues = wandered(level.board(), 1, seed);
            let (Row { guess, reply }, codes) = (clues.rows()[0], clues.codes());
            let (plan, _) = Book::of(level.board()).look_up(clues.rows()).unwrap();
            // The same position, with the stones in reverse order.
            let mirror = |code: Code| {
                Code::from_fn(code.stones().len(), |at| code.stones()[code.stones().len() - 1 - at])
            };
            let mirrored = Clues::of(level.board(), [Row { guess: mirror(guess), reply }]);
            let (twin, _) = Book::of(level.board()).look_up(mirrored.rows()).unwrap();
            let shape = |guess, codes: &[Code]| parts(guess, codes).iter().map(Vec::len).collect::<Vec<_>>();
            assert_eq!(shape(plan.guess.code(), &codes), shape(twin.guess.code(), &mirrored.codes()));
            assert_eq!((plan.total, level.board().check(plan.guess.code())), (twin.total, Ok(())));
        }
    }
}

#[test]
fn when_rows_run_short_a_hint_plays_for_the_win() {
    let mut rescued = 0;
    for (size, rows) in
        [("3x4x2", 0), ("3x4x2", 1), ("3x4x3", 0), ("2x7x3", 1), ("2x7x4", 1), ("4x3x3", 1), ("2x6x4", 0)]
    {
        let mut brute = BruteForce::new(board(size));
        for clues in (0..1 + 2 * rows as u64).map(|seed| wandered(board(size), rows, seed)) {
            let (hint, codes, left) = (advised(&clues), clues.codes(), clues.rows_left());
            let most = brute.wins(&codes, left);
            assert_eq!(brute.wins_after(hint.guess, &codes, left), most, "{clues:?}");
            if let Aim::Survival { wins, .. } = hint.aim {
                assert_eq!(wins, most);
                rescued += 1;
            }
        }
    }
    assert!(rescued >= 5);
}

#[test]
fn the_last_row_is_never_spent_on_a_guess_that_cannot_win() {
    let rows = [("RRRR", 3, 0)];
    let (roomy, last) = (advised(&clues(board("4x6x10"), &rows)), advised(&clues(board("4x6x2"), &rows)));
    assert!(!roomy.could_win() && last.could_win());
    assert_eq!(last.reason(), "On the last row only a code that fits can win, and this is one of the 20.");
}

#[test]
fn a_hint_gives_its_reason() {
    let said = |rows| advised(&clues(Level::Medium.board(), rows)).to_string();
    assert_eq!(
        said(&[]),
        "RRGB. It could be the code, and it splits the 1296 codes that fit into 14 groups of at most 276. \
         Nothing is quicker: 4.3 guesses from here on average."
    );
    assert_eq!(said(&[("RRGG", 0, 4)]), "GGRR. It is the only code that fits every answer.");
}

#[test]
fn there_is_no_hint_when_cancelled_or_when_nothing_is_left_to_guess() {
    let cancel = Cancel::new();
    assert_eq!(hint(&clues(Level::Medium.board(), &[("RRRR", 0, 0), ("RRGG", 3, 0)]), &cancel), None);
    let game = played(Level::Medium.board(), "RGBY", &[]).game().clone();
    for mv in [Move::GiveUp, Move::Guess(code("RGBY"))] {
        assert_eq!(game.play(&mv).unwrap().hint(&cancel), None);
    }
    cancel.cancel();
    assert_eq!(game.hint(&cancel), None);
}

#[test]
#[ignore = "searches to the end of the budget"]
fn hints_are_the_same_on_every_machine() {
    let hints = ["5x6x10", "5x8x12", "4x10x10-norepeats", "6x7x12"]
        .map(|size| advised(&wandered(board(size), 2, 7)).guess.to_string());
    assert_eq!(hints, ["PPWYR", "GPCRB", "RBOP", "RRGBWB"]);
}

#[test]
#[ignore = "plays a game of a million codes"]
fn on_the_largest_board_a_hint_says_when_it_comes_from_a_sample() {
    let mut game = played(board("6x10x12"), "NKRRPC", &[]).game().clone();
    let mut bases = Vec::new();
    while let Some(hint) = game.hint(&Cancel::new()) {
        assert_eq!(hint.to_string().contains("sample"), hint.basis == Basis::Sampled);
        bases.push(hint.basis);
        game = game.play(&Move::Guess(hint.guess)).unwrap();
    }
    assert!(game.clues().is_solved() && game.rows().len() <= 9);
    // Symmetry leaves so few openings that each meets every code.
    assert_eq!((bases[0], bases[2], bases[bases.len() - 1]), (Basis::Rated, Basis::Sampled, Basis::Optimal));
}

#[test]
fn a_search_among_finalists_proves_nothing() {
    let (cancel, position) = (Cancel::new(), Position::new(&clues(board("6x6x20"), &[("RRGGBB", 4, 1)])));
    let adviser = Adviser::new(position.board(), &cancel);
    assert!(!adviser.with_search(&position, |search| search.arena.whole));
    assert_eq!(adviser.basis(&position, Basis::Optimal), Basis::Searched);
}
