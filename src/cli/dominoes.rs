//! `parlour-cli dominoes`.

use super::Failure;
use super::start::{Parlour, Puzzles, Start};
use crate::dominoes::Level;
use crate::engine::Activity;
use crate::words::phrase;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-dominoes-level"), value_name = "L")]
    #[arg(long, conflicts_with = "load")]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if let Some(level) = args.puzzles.puzzle {
        return args.start.play_puzzles(Activity::Dominoes, level);
    }
    args.start.play(&mut Parlour::open(), Activity::Dominoes, args.level.map(|level| level.to_string()))
}
