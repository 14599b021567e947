//! `parlour-cli solve`: a whole strategy, and the guesses that it needs.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::engine::Cancel;
use crate::mastermind::coach::{self, Solution, SolveError, Strategy};
use crate::mastermind::{Board, Code, Repeats};
use crate::words::phrase;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Play a strategy against every code; prints the total of guesses and the longest game
    Mastermind(MastermindArgs),
}

#[derive(clap::Args)]
struct MastermindArgs {
    /// Stones in a code, 2 to 6
    #[arg(long, value_name = "N", default_value_t = 4)]
    stones: usize,
    /// Colours, 2 to 10
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 6)]
    colours: usize,
    /// No colour twice in a code or a guess, as in Bulls and Cows
    #[arg(long)]
    no_repeats: bool,
    /// How each guess is chosen
    #[arg(long, default_value = "best", value_parser = strategies(), ignore_case = true)]
    strategy: Strategy,
    /// First print a line for each code: the guesses made, the last being the code
    #[arg(long)]
    games: bool,
    /// Threads to use, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let values = Strategy::ALL.iter().map(|strategy| {
        PossibleValue::new(strategy.name()).help(match strategy {
            Strategy::Knuth => phrase!("mastermind-strategy-knuth"),
            Strategy::MostParts => phrase!("mastermind-strategy-most-parts"),
            Strategy::Entropy => phrase!("mastermind-strategy-entropy"),
            Strategy::Best => phrase!("mastermind-strategy-best"),
            Strategy::Optimal => phrase!("mastermind-strategy-optimal"),
        })
    });
    PossibleValuesParser::new(values).try_map(|name| {
        let named = Strategy::ALL.iter().find(|strategy| strategy.name().eq_ignore_ascii_case(&name));
        named.copied().ok_or("There is no such strategy.")
    })
}

pub(super) fn run(Args { game: Game::Mastermind(args) }: Args) -> Result<(), Failure> {
    let repeats = if args.no_repeats { Repeats::Forbidden } else { Repeats::Allowed };
    let board = Board::new(args.stones, args.colours, *Board::ROWS.end(), repeats).map_err(Failure::usage)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let threads = threads.build().map_err(Failure::failed)?;
    let solution = threads.install(|| solve_with_progress(board, args.strategy)).map_err(Failure::usage)?;

    let mut output = BufWriter::new(io::stdout().lock());
    if args.games {
        for game in solution.games() {
            writeln!(output, "{}", game.iter().map(Code::to_string).collect::<Vec<_>>().join(" "))?;
        }
    }
    writeln!(output, "total {} worst {}", solution.total(), solution.worst())?;
    Ok(output.flush()?)
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn solve_with_progress(board: Board, strategy: Strategy) -> Result<Solution, SolveError> {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_message(format!("Solving {} codes with {strategy}", board.code_count()));
    bar.enable_steady_tick(Duration::from_millis(120));
    let solution =
        coach::solve(board, strategy, &Cancel::new(), &|done| bar.set_position((done * STEPS as f64) as u64));
    bar.finish_and_clear();
    solution
}
