//! Making puzzles: by number, and from a game that was played.

use std::ops::ControlFlow;

use super::finding::{Finding, Reason};
use super::riddle::Mistake;
use super::solver;
use crate::engine::grade::Badge;
use crate::engine::{Cancel, DealNumber, Dice, Grade};
use crate::mastermind::{Board, Clues, Code, Level, Repeats, Row, coach};

/// More would not fit on the smallest window with the notes.
pub(super) const MOST_ROWS: usize = 7;
/// On a larger board the solver would keep the player waiting.
pub(super) const MOST_CODES: usize = 32_768;
/// A puzzle from a game keeps at least so many of its rows.
const OWN_ROWS: usize = 2;
/// How many ways to complete them are tried.
const ATTEMPTS: usize = 40;

fn board_of(grade: Grade) -> Board {
    if grade == Grade::FIVE { Level::Hard.board() } else { Level::Medium.board() }
}

/// Puzzle `number` of `grade`: answered rows that fit exactly one code, with none to spare. It never
/// changes from one release to the next.
pub fn puzzle(grade: Grade, number: DealNumber) -> Clues {
    let mut dice = Dice::new(&format!("mastermind-puzzle/{}", grade.number()), number.0);
    let board = board_of(grade);
    loop {
        let secret = board.draw(&mut dice);
        let clues = completed(board, &[], secret, &mut dice);
        if plain_grade(&clues, grade) == Some(grade) {
            return clues;
        }
    }
}

/// The grade, if it is at most `ceiling` and the proof is easy to follow: few suppositions, and no step
/// that has to go through cases.
fn plain_grade(clues: &Clues, ceiling: Grade) -> Option<Grade> {
    let most_suppositions = if ceiling == Grade::FIVE { 3 } else { 2 };
    if !(2..=MOST_ROWS).contains(&clues.rows().len()) {
        return None;
    }
    let mut suppositions = 0;
    let is_plain = |step: &Finding| {
        suppositions += usize::from(matches!(step.reason, Reason::Suppose(_)));
        suppositions <= most_suppositions && !matches!(step.reason, Reason::Trial(..))
    };
    solver::grade_of(&Vec::from_iter(solver::steps(clues, ceiling).take_while(is_plain)))
}

/// `rows` and random others until only `secret` fits, less any to spare. The first rows are the last to go.
pub(super) fn completed(board: Board, rows: &[Row], secret: Code, dice: &mut Dice) -> Clues {
    let mut rows = rows.to_vec();
    while !fits_one(&Clues::of(board, rows.iter().copied())) {
        let guess = board.draw(dice);
        rows.extend((guess != secret).then(|| Row { guess, reply: secret.reply_to(guess) }));
    }
    for index in (0..rows.len()).rev() {
        let row = rows.remove(index);
        if !fits_one(&Clues::of(board, rows.iter().copied())) {
            rows.insert(index, row);
        }
    }
    Clues::of(board, rows)
}

pub(super) fn fits_one(clues: &Clues) -> bool {
    let mut fitting = 0;
    let _ = clues.visit(|_| {
        fitting += 1;
        if fitting > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    fitting == 1
}

/// The rows before one of the game's mistakes, the costliest that makes a puzzle.
pub(super) fn from_mistake(game: &Clues) -> Option<(Clues, Grade, Mistake)> {
    let board = game.board();
    if board.repeats() == Repeats::Forbidden || board.code_count() > MOST_CODES {
        return None;
    }
    let mut mistakes = coach::review(game, &Cancel::new())?.steps;
    mistakes.retain(|step| step.badge >= Badge::Mistake && step.position >= OWN_ROWS);
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    mistakes.iter().find_map(|step| {
        let (own, later) = game.rows().split_at_checked(step.position)?;
        let (clues, grade) = around(own, game)?;
        let mistake = Mistake { own_rows: count_of(own, &clues), played: later.first()?.guess };
        Some((clues, grade, mistake))
    })
}

/// How many of `own` the puzzle has kept. They come first.
fn count_of(own: &[Row], puzzle: &Clues) -> usize {
    puzzle.rows().iter().take_while(|row| own.contains(row)).count()
}

/// Some of `own`, the first rows of `game`, with others added where they leave several codes.
fn around(own: &[Row], game: &Clues) -> Option<(Clues, Grade)> {
    let board = game.board();
    let mut codes = Clues::of(board, own.iter().copied()).codes();
    // The player has seen the game's own code, so any other that fits is the better answer.
    if codes.len() > 1
        && let [seen] = game.codes()[..]
    {
        codes.retain(|code| *code != seen);
    }
    let mut dice = Dice::new("mastermind-puzzle/mistake", 0);
    (0..ATTEMPTS).find_map(|_| {
        let secret = *dice.pick(&codes)?;
        let clues = completed(board, own, secret, &mut dice);
        let grade = plain_grade(&clues, Grade::FIVE)?;
        (count_of(own, &clues) >= OWN_ROWS).then_some((clues, grade))
    })
}
