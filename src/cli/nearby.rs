//! `parlour-cli nearby`: the games that are announced on the local network.

use std::time::Duration;

use super::Failure;
use super::failure::warn;
use super::terminal::say;
use crate::battleship::net::{KDE_SERVICE, SERVICES, name_or_nameless};
use crate::command_line::within;
use crate::engine::job::Waker;
use crate::link::nearby::Browser;
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-nearby-seconds"))]
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = within(1..=600_u64))]
    seconds: u64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let browser =
        Browser::open(SERVICES, Waker::new(|| {})).ok_or_else(|| Failure::Failed(words!("net-no-list")))?;
    std::thread::sleep(Duration::from_secs(args.seconds));
    let games = browser.games();
    for game in &games {
        let program = if game.service == KDE_SERVICE { "KDE Naval Battle" } else { "Parlour" };
        say(format_args!("{}  {}  {program}", name_or_nameless(&game.name), game.address))?;
    }
    warn(words!("terminal-nearby", count = games.len()));
    Ok(())
}
