//! `parlour-cli battleship`.

use super::start::{Parlour, Start};
use super::{Failure, network};
use crate::battleship::duel::Duel;
use crate::battleship::{FleetRules, Level, ParseLevelError, Player, Sinkings, Spacing, Terms, Turns};
use crate::engine::{Activity, Game};
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-battleship-level"))]
    #[arg(long, value_name = "L", conflicts_with_all = ["load", "network"])]
    level: Option<Level>,
    #[arg(help = phrase!("flag-battleship-fleet"))]
    #[arg(long, value_name = phrase!("value-lengths"), value_delimiter = ',', conflicts_with_all = ["load", "join"])]
    fleet: Option<Vec<u8>>,
    #[arg(help = phrase!("flag-battleship-apart"))]
    #[arg(long, conflicts_with_all = ["load", "join"])]
    apart: bool,
    #[arg(help = phrase!("flag-battleship-silent"))]
    #[arg(long, conflicts_with_all = ["load", "join"])]
    silent: bool,
    #[arg(help = phrase!("flag-battleship-turns"))]
    #[arg(long, value_name = phrase!("value-rule"), value_parser = network::turns, conflicts_with = "load")]
    turns: Option<Turns>,
    #[arg(help = phrase!("flag-battleship-second"))]
    #[arg(long, conflicts_with_all = ["load", "join"])]
    second: bool,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    network: network::NetworkArgs,
}

impl Args {
    fn level(&self) -> Result<Level, Failure> {
        let named = self.level.unwrap_or_default();
        let lengths = self.fleet.as_deref().unwrap_or(named.rules.lengths());
        let spacing = if self.apart { Spacing::Apart } else { named.rules.spacing() };
        let sinkings = if self.silent { Sinkings::Silent } else { named.sinkings };
        let rules = FleetRules::new(lengths, spacing).map_err(Failure::usage)?;
        let opener = if self.second { Player::Second } else { named.opener };
        let terms = Terms { rules, sinkings, turns: self.turns.unwrap_or(named.turns), opener }.check();
        Ok(Level::of(named.gunner, terms.map_err(|_| Failure::usage(ParseLevelError::SilentSalvo))?))
    }
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let level = args.level()?;
    if args.network.is_given() {
        return network::play(&args.network, &args.start, level.terms());
    }
    let is_between_two = args.start.mode.as_ref().is_some_and(|mode| mode.eq_ignore_ascii_case(Duel::MODE));
    let name = match args.level {
        Some(_) if is_between_two => return Err(Failure::Usage(words!("start-two-have-no-level"))),
        None if level == Level::default() => None,
        _ if is_between_two => Some(level.terms().to_string()),
        _ => Some(level.to_string()),
    };
    args.start.play(&mut Parlour::open(), Activity::Battleship, name)
}
