//! `parlour-cli mastermind`.

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::usage("This command is not built yet."))
}
