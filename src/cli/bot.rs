//! `parlour-cli bot`: the computer, speaking the protocol on the console or over TCP.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use super::failure::warn;
use super::{Failure, network};
use crate::battleship::gunner::Gunner;
use crate::battleship::net::{Bot, Dialect, Driver, Event, Feature, Outcome, Round, Side, Standing, Turn};
use crate::battleship::text::{boards, narrate_shot};
use crate::battleship::{Report, Sinkings, Terms, Turns};
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-bot-level"), value_name = "L")]
    #[arg(long, default_value = "hard")]
    level: Gunner,
    #[arg(help = phrase!("flag-bot-deal"))]
    #[arg(long, value_name = "N")]
    deal: Option<u64>,
    #[arg(help = phrase!("flag-bot-second"))]
    #[arg(long)]
    second: bool,
    #[arg(help = phrase!("flag-bot-turns"))]
    #[arg(long, value_name = phrase!("value-rule"), value_parser = network::turns, default_value_t)]
    turns: Turns,
    #[arg(help = phrase!("flag-bot-sunk"))]
    #[arg(long)]
    sunk: bool,
    #[command(flatten)]
    network: network::NetworkArgs,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    // It goes to the opponent, so it is the same in every language.
    let name = format!("Parlour bot ({})", args.level);
    let mut offer = args.network.offer(name, Terms { turns: args.turns, ..Terms::default() });
    offer.features.remove(&Feature::Rematch);
    offer.opener = if args.second { Side::Them } else { Side::Us };
    let has_salvos = args.turns == Turns::Salvo && !args.network.is_given();
    offer.plain_sinkings = if args.sunk || has_salvos { Sinkings::Announced } else { Sinkings::Silent };
    let mut driver = args.network.open(offer, "bot")?;
    let patience = args.network.is_given().then_some(Bot::NETWORK_PATIENCE);
    let mut bot = Bot::new(args.level, network::deal(args.deal), patience);
    let (prompting, mut prompted) = (!args.network.is_given() && io::stdin().is_terminal(), None);
    loop {
        let (events, round) = (network::events(&mut driver), driver.endpoint().session().round());
        events.iter().for_each(|event| report(event, round));
        if let Standing::Ended(ending) = driver.endpoint().standing() {
            sum_up(round);
            return network::conclude(&driver, &ending);
        }
        if round.outcome().is_some() {
            driver.wind_up();
        } else if let Some(action) = bot.decide(driver.endpoint(), Instant::now()) {
            driver.act(action);
        } else {
            if prompting && prompted.replace(round.turn()) != Some(round.turn()) {
                prompt(&driver);
            }
            driver.step(bot.deadline());
        }
    }
}

/// Events are worded for the player in the seat, but here it is the opponent who reads them.
fn report(event: &Event, round: &Round) {
    let told = |report: Report| match round.terms().sinkings() {
        Sinkings::Silent if report != Report::Miss => Report::Hit,
        _ => report,
    };
    match event {
        Event::Shot(shot) => match (shot.by, shot.report) {
            (Side::Us, Some(report)) => warn(narrate_shot(phrase!("bot-itself"), shot.cell, report)),
            (Side::Them, Some(report)) => {
                warn(narrate_shot(phrase!("bot-opponent"), shot.cell, told(report)))
            }
            _ => warn(event),
        },
        Event::Named(name) => warn(words!("bot-opponent-named", name)),
        Event::Placed | Event::Over(_) | Event::Honesty(_) | Event::Ended(_) => {}
        _ => warn(event),
    }
}

/// Tells a person at the console which line is due.
fn prompt(driver: &Driver) {
    let round = driver.endpoint().session().round();
    match round.turn() {
        Turn::TheirAnswer(cell) => warn(words!("bot-answer-due", cell = cell.to_string())),
        Turn::TheirShot => {
            print_boards(round);
            warn(phrase!("bot-shot-due"));
        }
        _ => warn(phrase!("bot-hand-over-due")),
    }
}

/// The bot's ships stay hidden until they sink or the game ends.
fn print_boards(round: &Round) {
    let (mut own, enemy) = round.seas();
    if round.outcome().is_none() {
        own.ships.clear();
        own.silent = !round.terms().has(Feature::Sinkings);
    }
    let boards = boards(&[(phrase!("bot-waters"), &own), (phrase!("bot-opponents-waters"), &enemy)]);
    let _ = writeln!(anstream::stderr(), "{boards}");
}

fn sum_up(round: &Round) {
    let Some(outcome) = round.outcome() else { return };
    print_boards(round);
    match outcome {
        Outcome::Won => warn(words!("bot-won", shots = round.shots_by(Side::Us))),
        Outcome::TheyGaveUp => warn(phrase!("bot-won-by-resignation")),
        _ => warn(words!("bot-lost", shots = round.shots_by(Side::Them))),
    }
    if let (Dialect::Invited, Some(verdict)) = (round.terms().dialect, round.verdict()) {
        warn(format_args!("{}\n{verdict}", verdict.reason()));
    }
}
