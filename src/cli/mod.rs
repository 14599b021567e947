//! `parlour-cli`: every activity in a terminal.

mod args;
mod audit;
mod battleship;
mod bot;
mod dominoes;
mod failure;
mod games;
mod guessmaster;
mod manuals;
mod mastermind;
mod nearby;
mod network;
mod repl;
#[cfg(all(test, feature = "gui"))]
pub(crate) mod rig;
mod solve;
mod start;
mod stats;
mod terminal;
mod writing;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::Failure;

use crate::crash;
use crate::engine::storage::DataDir;

/// Runs `parlour-cli` on this process's arguments and standard streams.
pub fn run_terminal() -> ExitCode {
    crash::log_panics(DataDir::locate(), |crash| {
        failure::warn(format_args!("Parlour has failed, through no fault of yours: {}", crash.cause));
        failure::warn(crash.whereabouts());
    });
    let outcome = match Cli::parse().command {
        Command::Mastermind(args) => mastermind::run(args),
        Command::Dominoes(args) => dominoes::run(args),
        Command::Battleship(args) => battleship::run(args),
        Command::Guessmaster(args) => guessmaster::run(args),
        Command::Audit(args) => audit::run(*args),
        Command::Bot(args) => bot::run(args),
        Command::Nearby(args) => nearby::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Games(args) => games::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Manuals(args) => manuals::run(args),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
