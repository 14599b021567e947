//! `parlour-cli mastermind`.

use super::Failure;
use super::start::{Parlour, Puzzles, Start};
use crate::engine::{Activity, Game};
use crate::mastermind::reverse::Breaking;
use crate::mastermind::{Board, Level, Repeats};
use crate::words::phrase;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-mastermind-level"))]
    #[arg(long, value_name = "L", conflicts_with = "load", value_parser = level)]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    puzzles: Puzzles,
    #[arg(help = phrase!("flag-mastermind-stones"))]
    #[arg(long, value_name = "N", conflicts_with_all = ["load", "puzzle"])]
    stones: Option<usize>,
    #[arg(help = phrase!("flag-mastermind-colours"))]
    #[arg(long, value_name = "N", alias = "colors", conflicts_with_all = ["load", "puzzle"])]
    colours: Option<usize>,
    #[arg(help = phrase!("flag-mastermind-rows"))]
    #[arg(long, value_name = "N", conflicts_with_all = ["load", "puzzle"])]
    rows: Option<usize>,
    #[arg(help = phrase!("flag-mastermind-no-repeats"))]
    #[arg(long, conflicts_with_all = ["load", "puzzle"])]
    no_repeats: bool,
    #[arg(help = phrase!("flag-mastermind-reverse"))]
    #[arg(long = "break", conflicts_with_all = ["deal", "daily", "mode", "puzzle"])]
    reverse: bool,
}

/// A bare `custom` is the default board, for the other flags to change.
fn level(name: &str) -> Result<Level, <Level as std::str::FromStr>::Err> {
    if name.eq_ignore_ascii_case("custom") { Ok(Level::default()) } else { name.parse() }
}

impl Args {
    /// The level's board, with whatever the other flags change.
    fn board(&self) -> Result<Board, Failure> {
        let base = self.level.unwrap_or_default().board();
        let repeats = if self.no_repeats { Repeats::Forbidden } else { base.repeats() };
        let (stones, colours) =
            (self.stones.unwrap_or(base.stones()), self.colours.unwrap_or(base.colours()));
        Board::new(stones, colours, self.rows.unwrap_or(base.rows()), repeats).map_err(Failure::usage)
    }
}

pub(super) fn run(mut args: Args) -> Result<(), Failure> {
    if let Some(level) = args.puzzles.puzzle {
        return args.start.play_puzzles(Activity::Mastermind, level);
    }
    let level = Level::from(args.board()?);
    if args.reverse {
        args.start.mode = Some(Breaking::MODE.to_owned());
    }
    let is_asked_for = args.level.is_some() || level != Level::default();
    args.start.play(&mut Parlour::open(), Activity::Mastermind, is_asked_for.then(|| level.to_string()))
}
