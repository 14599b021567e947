//! `parlour-cli solve`: a whole strategy, and the guesses that it needs.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::command_line::within;
use crate::engine::Cancel;
use crate::mastermind::coach::{self, Solution, SolveError, Strategy};
use crate::mastermind::{Board, Code, Repeats};
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    #[command(about = phrase!("about-solve-mastermind"))]
    Mastermind(MastermindArgs),
}

#[derive(clap::Args)]
struct MastermindArgs {
    #[arg(help = phrase!("flag-solve-stones"))]
    #[arg(long, value_name = "N", default_value_t = 4)]
    stones: usize,
    #[arg(help = phrase!("flag-solve-colours"))]
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 6)]
    colours: usize,
    #[arg(help = phrase!("flag-solve-no-repeats"))]
    #[arg(long)]
    no_repeats: bool,
    #[arg(help = phrase!("flag-solve-strategy"), value_name = phrase!("value-name"))]
    #[arg(long, default_value = "best", value_parser = strategies(), ignore_case = true)]
    strategy: Strategy,
    #[arg(help = phrase!("flag-solve-games"))]
    #[arg(long)]
    games: bool,
    #[arg(help = phrase!("flag-solve-threads"))]
    #[arg(long, value_name = "N", value_parser = within(1..=256_u16))]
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
        named.copied().ok_or(phrase!("solve-no-such-strategy"))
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
    writeln!(output, "{}", words!("solve-result", total = solution.total(), worst = solution.worst()))?;
    Ok(output.flush()?)
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn solve_with_progress(board: Board, strategy: Strategy) -> Result<Solution, SolveError> {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_message(words!("solve-progress", codes = board.code_count(), strategy = strategy.name()));
    bar.enable_steady_tick(Duration::from_millis(120));
    let solution =
        coach::solve(board, strategy, &Cancel::new(), &|done| bar.set_position((done * STEPS as f64) as u64));
    bar.finish_and_clear();
    solution
}
