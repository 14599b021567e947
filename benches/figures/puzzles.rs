//! How long a puzzle takes to make, and how many of each grade a simple player solves.

use cpu_time::ThreadTime;
use parlour::dominoes::{self, Dominoes};
use parlour::engine::{DealNumber, Dice, Game, Grade, Status};
use parlour::mastermind::{self, Clues, Code, Colour};

use crate::sample::Sample;

const PUZZLES: u64 = 1000;

pub fn run(_: &[String]) {
    table("Mastermind", mastermind::puzzle, |c, d| solves_code(c, d, 100));
    table("Mastermind", mastermind::puzzle, |c, d| climbs(c, d));
    table("Dominoes", dominoes::puzzle, finds_line);
}

fn table<P>(game: &str, make: fn(Grade, DealNumber) -> P, solves: fn(&P, &mut Dice) -> bool) {
    println!(
        "\n| {game} | Median, ms | 99th percentile | Longest | Solved |\n| --- | --- | --- | --- | --- |"
    );
    for grade in Grade::ALL {
        let (mut times, mut solved) = (Sample::default(), Sample::default());
        for number in 1..=PUZZLES {
            let start = ThreadTime::now();
            let puzzle = make(grade, DealNumber(number));
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            solved.push(if solves(&puzzle, &mut Dice::new("simple player", number)) { 100.0 } else { 0.0 });
        }
        let [median, most, longest] = [50.0, 99.0, 100.0].map(|percent| times.percentile(percent));
        let (share, error) = (solved.mean(), solved.standard_error());
        println!(
            "| grade {} | {median:.2} | {most:.1} | {longest:.1} | {share:.1}% ± {error:.1} |",
            grade.number()
        );
    }
}

fn climbs(clues: &Clues, dice: &mut Dice) -> bool {
    let board = clues.board();
    let off = |s: &[Colour]| {
        let c = Code::new(s).unwrap();
        clues
            .rows()
            .iter()
            .map(|r| {
                let p = c.reply_to(r.guess);
                p.exact.abs_diff(r.reply.exact) as usize + p.hints().abs_diff(r.reply.hints())
            })
            .sum::<usize>()
    };
    let mut s: Vec<Colour> = (0..board.stones()).map(|_| *dice.pick(board.palette()).unwrap()).collect();
    for _ in 0..100 {
        let mut t = s.clone();
        let h = dice.below(s.len());
        t[h] = *dice.pick(board.palette()).unwrap();
        if off(&t) <= off(&s) {
            s = t;
        }
    }
    off(&s) == 0
}

/// It knows none of the solver's rules. So many times, it picks a colour in a hole and one to three rows,
/// and crosses the colour out if no code in its notes fits them. Then it guesses from what is left.
fn solves_code(clues: &Clues, dice: &mut Dice, thoughts: usize) -> bool {
    let mut codes = Clues::new(clues.board()).codes();
    for _ in 0..thoughts {
        let hole = dice.below(clues.board().stones());
        let Some(colour) = dice.pick(&codes).map(|code| code.stones()[hole]) else { return false };
        let mut rows = clues.rows().to_vec();
        dice.shuffle(&mut rows);
        rows.truncate([1, 1, 1, 1, 1, 1, 1, 1, 2, 2][dice.below(10)]);
        let fits = |code: &Code| rows.iter().all(|row| code.reply_to(row.guess) == row.reply);
        if !codes.iter().any(|code| code.stones()[hole] == colour && fits(code)) {
            codes.retain(|code| code.stones()[hole] != colour);
        }
    }
    dice.pick(&codes).is_some_and(|code| clues.contradiction(*code).is_none())
}

/// At each turn it plays every tile that fits on at random, twice, and lays the one that got furthest.
fn finds_line(puzzle: &Dominoes, dice: &mut Dice) -> bool {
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
