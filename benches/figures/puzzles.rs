//! How long a puzzle takes to make, and how many of each grade a simple player solves.

use parlour::dominoes::{self, Dominoes};
use parlour::engine::{DealNumber, Dice, Game, Grade, Status};
use parlour::mastermind::{self, Clues, Code, Colour, Row};

use crate::sample::Sample;

const PUZZLES: u64 = 1000;
/// How often a player, who goes partly by chance, is given each puzzle afresh.
const TRIES: u32 = 10;
/// How many things a Mastermind player tries out before it answers.
const THOUGHTS: usize = 100;

/// A name, and whether it solves a puzzle.
type Player<P> = (&'static str, fn(&P, &mut Dice) -> bool);

pub(crate) fn run(_: &[String]) {
    table("Mastermind", mastermind::puzzle, &[("tinkers", tinkers), ("crosses out", crosses_out)]);
    table("Dominoes", dominoes::puzzle, &[("plays on", plays_on)]);
}

fn table<P>(game: &str, make: fn(Grade, DealNumber) -> P, players: &[Player<P>]) {
    println!("{game} puzzles 1 to {PUZZLES}; times are CPU milliseconds");
    for grade in Grade::ALL {
        let mut times = Sample::default();
        let puzzles =
            Vec::from_iter((1..=PUZZLES).map(|number| times.time(|| make(grade, DealNumber(number)))));
        let [median, most, longest] = [50.0, 99.0, 100.0].map(|percent| times.percentile(percent));
        print!(
            "  grade {}: median {median:.2}, 99th percentile {most:.1}, longest {longest:.1}",
            grade.number()
        );
        for (name, solves) in players {
            let mut dice = Dice::new("simple player", 0);
            let share = |puzzle| {
                (0..TRIES).map(|_| 100.0 * f64::from(solves(puzzle, &mut dice))).sum::<f64>()
                    / f64::from(TRIES)
            };
            let solved: Sample = puzzles.iter().map(share).collect();
            print!("; {name} {:.1}% ± {:.1}", solved.mean(), solved.standard_error());
        }
        println!();
    }
}

/// It begins with any code and changes a stone at a time, keeping each change that leaves it no more pegs out.
fn tinkers(clues: &Clues, dice: &mut Dice) -> bool {
    let board = clues.board();
    let pegs_out = |stones: &[Colour]| {
        let out = |code: Code, row: &Row| {
            let reply = code.reply_to(row.guess);
            usize::from(reply.exact.abs_diff(row.reply.exact)) + reply.hints().abs_diff(row.reply.hints())
        };
        Code::new(stones).map_or(usize::MAX, |code| clues.rows().iter().map(|row| out(code, row)).sum())
    };
    let any_colour = |dice: &mut Dice| board.palette()[dice.below(board.colours())];
    let mut stones = Vec::from_iter((0..board.stones()).map(|_| any_colour(dice)));
    for _ in 0..THOUGHTS {
        let mut changed = stones.clone();
        changed[dice.below(board.stones())] = any_colour(dice);
        if pegs_out(&changed) <= pegs_out(&stones) {
            stones = changed;
        }
    }
    pegs_out(&stones) == 0
}

/// It picks a colour in a hole and a row, or one time in five two rows, and crosses the colour out if no code
/// in its notes fits. In the end it guesses from what is left.
fn crosses_out(clues: &Clues, dice: &mut Dice) -> bool {
    let mut codes = Clues::new(clues.board()).codes();
    for _ in 0..THOUGHTS {
        let hole = dice.below(clues.board().stones());
        let Some(colour) = dice.pick(&codes).map(|code| code.stones()[hole]) else { return false };
        let mut rows = clues.rows().to_vec();
        dice.shuffle(&mut rows);
        rows.truncate(if dice.below(5) == 0 { 2 } else { 1 });
        let fits = |code: &Code| rows.iter().all(|row| code.reply_to(row.guess) == row.reply);
        if !codes.iter().any(|code| code.stones()[hole] == colour && fits(code)) {
            codes.retain(|code| code.stones()[hole] != colour);
        }
    }
    dice.pick(&codes).is_some_and(|code| clues.contradiction(*code).is_none())
}

/// At each turn it plays every tile that fits on at random, twice, and lays the one that got furthest.
fn plays_on(puzzle: &Dominoes, dice: &mut Dice) -> bool {
    let mut game = puzzle.clone();
    loop {
        let mut options = onward(&game);
        dice.shuffle(&mut options);
        let furthest = |next: &Dominoes| at_random(next, dice).max(at_random(next, dice));
        let reached = Vec::from_iter(options.iter().map(furthest));
        match options.into_iter().zip(reached).max_by_key(|(_, reached)| *reached) {
            Some((next, _)) => game = next,
            None => return game.status() == Status::Won,
        }
    }
}

fn onward(game: &Dominoes) -> Vec<Dominoes> {
    game.hand().tiles().filter_map(|(slot, _)| game.play(&game.placing(slot, true)).ok()).collect()
}

/// How many tiles lie on the table when random play ends.
fn at_random(game: &Dominoes, dice: &mut Dice) -> u32 {
    let options = onward(game);
    dice.pick(&options).map_or(game.score(), |next| at_random(next, dice))
}
