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
#[cfg(test)]
mod walk;
mod writing;

use std::ffi::OsString;
use std::process::ExitCode;

use args::{Cli, Command};
use failure::Failure;

use crate::command_line::{self, LanguageFlag};
use crate::crash;
use crate::engine::storage::DataDir;
use crate::words::words;

/// Runs `parlour-cli` on this process's arguments and standard streams.
pub fn run_terminal() -> ExitCode {
    run(std::env::args_os().collect())
}

fn run(arguments: Vec<OsString>) -> ExitCode {
    LanguageFlag::among(&arguments).unwrap_or_else(terminal::language).speak();
    crash::log_panics(DataDir::locate(), |crash| {
        failure::warn(words!("fault-in-the-terminal", cause = crash.cause));
        failure::warn(crash.whereabouts());
    });
    let command = match command_line::parse::<Cli>(arguments) {
        Ok(cli) => cli.command,
        Err(answer) => return answer.print(),
    };
    let outcome = match command {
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
