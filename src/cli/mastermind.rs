//! `parlour-cli mastermind`.

use super::start::Start;
use super::{Failure, breaker, repl};
use crate::engine::storage;
use crate::mastermind::console::MastermindConsole;
use crate::mastermind::{Board, Level, Repeats, Reverse};

#[derive(clap::Args)]
pub(super) struct Args {
    /// easy, medium (the default), hard, extreme, super, bulls or custom
    #[arg(long, value_name = "L", conflicts_with = "load", value_parser = level)]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
    /// Stones in the code, 2 to 6
    #[arg(long, value_name = "N", conflicts_with = "load")]
    stones: Option<usize>,
    /// Colours to choose from, 2 to 10
    #[arg(long, value_name = "N", alias = "colors", conflicts_with = "load")]
    colours: Option<usize>,
    /// Guesses allowed, 1 to 20
    #[arg(long, value_name = "N", conflicts_with = "load")]
    rows: Option<usize>,
    /// No colour twice, in the code or in a guess
    #[arg(long, conflicts_with = "load")]
    no_repeats: bool,
    /// The computer guesses your code
    #[arg(long = "break", conflicts_with_all = ["deal", "daily"])]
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

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let board = args.board()?;
    let Some(path) = &args.start.load else {
        return if args.reverse {
            breaker::play(Reverse::new(board))
        } else {
            repl::play(MastermindConsole, args.start.history(Some(board.into()))?)
        };
    };
    let refuse = |error| Failure::in_file(path, error);
    let text = storage::read_text(path).map_err(refuse)?;
    if args.reverse || Reverse::is_save(&text) {
        breaker::play(Reverse::from_save(&text).map_err(refuse)?)
    } else {
        repl::play(MastermindConsole, crate::engine::History::from_save(&text).map_err(refuse)?)
    }
}
