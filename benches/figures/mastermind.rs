//! Mastermind's figures. Further words pick among `totals`, `six`, `proofs`, `speed`, `hints` and
//! `memory`. `largest` is long, and runs only when named.

mod plain;

use std::time::Instant;

use cpu_time::ProcessTime;
use parlour::engine::{Cancel, DealNumber, Dealt, Dice, Game};
use parlour::mastermind::coach::{self, Basis, Strategy};
use parlour::mastermind::{Board, Clues, Level, Mastermind, Move, Repeats};

use crate::sample::Sample;

pub(crate) fn run(words: &[String]) {
    let parts: [(&str, fn()); 6] = [
        ("memory", memory),
        ("totals", totals),
        ("six", six_stones),
        ("proofs", proofs),
        ("speed", speed),
        ("hints", hints),
    ];
    for (name, run) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("Mastermind: {name}");
            run();
        }
    }
    if words.iter().any(|word| word == "largest") {
        println!("Mastermind: largest");
        for board in boards(&[(6, 10, Repeats::Allowed)]) {
            print_total(board, Strategy::MostParts);
        }
    }
}

fn boards(sizes: &[(usize, usize, Repeats)]) -> impl Iterator<Item = Board> {
    sizes.iter().filter_map(|&(stones, colours, repeats)| Board::new(stones, colours, 12, repeats).ok())
}

/// The result of `work`, the CPU seconds of all threads, and the seconds on the clock.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64, f64) {
    let (cpu, clock) = (ProcessTime::now(), Instant::now());
    (work(), cpu.elapsed().as_secs_f64(), clock.elapsed().as_secs_f64())
}

fn solve(board: Board, strategy: Strategy, threads: usize) -> Option<((usize, usize), f64, f64)> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()?;
    let (solution, cpu, clock) =
        timed(|| threads.install(|| coach::solve(board, strategy, &Cancel::new(), &|_| {})));
    solution.ok().map(|solution| ((solution.total(), solution.worst()), cpu, clock))
}

fn print_total(board: Board, strategy: Strategy) {
    let size = format!("{}x{} {:?}", board.stones(), board.colours(), board.repeats());
    match solve(board, strategy, 1) {
        Some(((total, worst), cpu, _)) => {
            println!("  {size:<14} {strategy:<10} {total:>7} ({worst})  {cpu:.2} CPU s")
        }
        None => println!("  {size:<14} {strategy:<10} failed"),
    }
}

fn print_totals(sizes: &[(usize, usize, Repeats)]) {
    for board in boards(sizes) {
        for strategy in [Strategy::Knuth, Strategy::MostParts, Strategy::Entropy, Strategy::Best] {
            print_total(board, strategy);
        }
    }
}

fn totals() {
    use Repeats::{Allowed, Forbidden};
    print_totals(&[(4, 6, Allowed), (4, 7, Allowed), (5, 6, Allowed), (5, 8, Allowed), (4, 10, Forbidden)]);
}

fn six_stones() {
    print_totals(&[6, 7, 8].map(|colours| (6, colours, Repeats::Allowed)));
}

fn proofs() {
    boards(&[(4, 6, Repeats::Allowed), (4, 7, Repeats::Allowed), (4, 10, Repeats::Forbidden)])
        .for_each(|board| print_total(board, Strategy::Optimal));
}

/// The 5x8 most-parts tree. The solvers take turns, so that a busy spell slows both.
fn speed() {
    let board = Level::Super.board();
    let [mut baseline, mut one, mut one_clock, mut two, mut two_clock] =
        std::array::from_fn(|_| Sample::default());
    for _ in 0..3 {
        let (expected, cpu, _) = timed(|| plain::Plain::new(5, 8, true).solve(plain::empty_parts));
        baseline.push(cpu);
        for _ in 0..3 {
            for (threads, cpus, clocks) in [(1, &mut one, &mut one_clock), (2, &mut two, &mut two_clock)] {
                let Some((found, cpu, clock)) = solve(board, Strategy::MostParts, threads) else { return };
                assert_eq!(found, expected);
                cpus.push(cpu);
                clocks.push(clock);
            }
        }
    }
    let seconds = |sample: &Sample| format!("{:.3} ± {:.3} s", sample.mean(), sample.standard_error());
    println!("  plain scalar solver  CPU {}", seconds(&baseline));
    println!("  one thread           CPU {}, clock {}", seconds(&one), seconds(&one_clock));
    println!("  two threads          CPU {}, clock {}", seconds(&two), seconds(&two_clock));
    println!("  one thread is {:.1} times as fast as the plain solver", baseline.mean() / one.mean());
    println!("  two threads are {:.2} times as fast as one", one_clock.mean() / two_clock.mean());
}

fn levels() -> Vec<(Level, u64)> {
    let sizes = [6, 7, 8, 10].map(|colours| (6, colours, Repeats::Allowed));
    let six_stones = boards(&sizes).map(|board| (Level::Custom(board), 24));
    Level::PRESETS.iter().map(|&level| (level, 80)).chain(six_stones).collect()
}

/// The game of a player who mixes hints, codes that fit and guesses at random, so that most
/// positions are in no opening table. `hint` is asked in every position.
fn wander(level: Level, deal: u64, mut hint: impl FnMut(&Clues) -> Option<coach::Hint>) -> Option<Clues> {
    let mut dice = Dice::new("figures/mastermind", deal);
    let mut game = Mastermind::start(&Mastermind::deal(&level, DealNumber(deal))).ok()?;
    while !game.status().is_over() {
        let advised = hint(game.clues())?.guess;
        let guess = match dice.below(3) {
            0 => advised,
            1 => *dice.pick(&game.clues().codes())?,
            _ => Mastermind::deal(&level, DealNumber(dice.word())).secret,
        };
        game = game.play(&Move::Guess(guess)).ok()?;
    }
    Some(game.clues().clone())
}

fn hints() {
    for (level, deals) in levels() {
        let (mut hints, mut reviews, mut proved) = (Sample::default(), Sample::default(), Sample::default());
        for deal in 1..=deals {
            let clues = wander(level, deal, |clues| {
                let (hint, cpu, _) = timed(|| coach::hint(clues, &Cancel::new()));
                hints.push(1000.0 * cpu);
                proved.push(if hint.as_ref()?.basis == Basis::Optimal { 100.0 } else { 0.0 });
                hint
            });
            if let Some(clues) = clues.filter(|_| deal % 8 == 1) {
                reviews.push(1000.0 * timed(|| coach::review(&clues, &Cancel::new())).1);
            }
        }
        println!(
            "  {level:<14} hint: mean {:.1} ± {:.1} ms, 99th percentile {:.1}, longest {:.1}, {:.0}% proved; longest review {:.0} ms",
            hints.mean(),
            hints.standard_error(),
            hints.percentile(99.0),
            hints.percentile(100.0),
            proved.mean(),
            reviews.percentile(100.0),
        );
    }
}

/// The peak of the whole process, which only Linux reports.
fn memory() {
    let peak = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
        Some(kilobytes.parse::<f64>().ok()? / 1024.0)
    };
    for (level, deals) in levels() {
        // Starts the peak afresh.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        for deal in 1..=deals.div_ceil(8) {
            wander(level, deal, |clues| coach::hint(clues, &Cancel::new()));
        }
        println!(
            "  {level:<14} peak {}",
            peak().map_or("unknown".to_owned(), |peak| format!("{peak:.1} MB"))
        );
    }
}
