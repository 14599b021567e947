//! The list of commands. Each one's flags are in its own file.

use clap::{Parser, Subcommand};

use super::{
    audit, battleship, bot, dominoes, games, guessmaster, manuals, mastermind, nearby, solve, stats,
};
use crate::command_line::LanguageFlag;
use crate::words::phrase;

#[derive(Parser)]
#[command(name = "parlour-cli", version, about = phrase!("about-terminal"), after_help = phrase!("about-terminal-end"))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
    #[command(flatten)]
    _language: LanguageFlag,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(about = phrase!("about-mastermind"))]
    Mastermind(mastermind::Args),
    #[command(about = phrase!("about-dominoes"))]
    Dominoes(dominoes::Args),
    #[command(about = phrase!("about-battleship"))]
    Battleship(battleship::Args),
    #[command(about = phrase!("about-guessmaster"))]
    Guessmaster(guessmaster::Args),
    #[command(about = phrase!("about-audit"))]
    Audit(Box<audit::Args>),
    #[command(about = phrase!("about-bot"))]
    Bot(bot::Args),
    #[command(about = phrase!("about-nearby"))]
    Nearby(nearby::Args),
    #[command(about = phrase!("about-solve"))]
    Solve(solve::Args),
    #[command(about = phrase!("about-games"))]
    Games(games::Args),
    #[command(about = phrase!("about-stats"))]
    Stats(stats::Args),
    #[command(about = phrase!("about-manuals"))]
    Manuals(manuals::Args),
}
