//! The list of commands. Each one's flags are in its own file.

use clap::{Parser, Subcommand};

use super::{
    audit, battleship, bot, dominoes, games, guessmaster, manuals, mastermind, nearby, solve, stats,
};

/// Parlour in a terminal: four games and a home energy audit.
#[derive(Parser)]
#[command(name = "parlour-cli", version, after_help = "In any game, type `help` for its commands.")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Find a hidden row of coloured stones, or have the computer find yours
    Mastermind(mastermind::Args),
    /// Lay a whole bag of dominoes
    Dominoes(dominoes::Args),
    /// Sink the other fleet first, against the computer or over a network
    Battleship(battleship::Args),
    /// Find a birthday
    Guessmaster(guessmaster::Args),
    /// Work out what a home's appliances cost to run
    Audit(Box<audit::Args>),
    /// A computer Battleship player that speaks the plain protocol
    Bot(bot::Args),
    /// List the Battleship games that are announced on the local network
    Nearby(nearby::Args),
    /// Build a whole strategy and count its guesses
    Solve(solve::Args),
    /// List, reopen or delete the games that you have begun, here or in the window
    Games(games::Args),
    /// Print, export or reset the statistics
    Stats(stats::Args),
    /// Write man pages and shell completions into a folder
    Manuals(manuals::Args),
}
