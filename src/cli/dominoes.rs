//! `parlour-cli dominoes`.

use super::start::Start;
use super::{Failure, repl};
use crate::dominoes::Level;
use crate::dominoes::console::DominoesConsole;

#[derive(clap::Args)]
pub(super) struct Args {
    /// beginner, easy, standard (the default), hard, puzzle or chain
    #[arg(long, conflicts_with = "load")]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    repl::play(DominoesConsole::default(), args.start.history(args.level)?)
}
