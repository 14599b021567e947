//! `parlour-cli battleship`.

use super::start::Start;
use super::{Failure, network, repl};
use crate::battleship::{FleetRules, Level, Sinkings, SoloConsole, Spacing};
use crate::engine::storage::DataDir;
use crate::engine::{Deal, Origin};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How well the computer shoots: easy, medium (the default) or hard
    #[arg(long, value_name = "L", conflicts_with_all = ["load", "network"])]
    level: Option<Level>,
    /// The ships' lengths, such as 4,3,2,1 [default: 5,4,3,3,2]
    #[arg(long, value_name = "LENGTHS", value_delimiter = ',', conflicts_with_all = ["load", "join"])]
    fleet: Option<Vec<u8>>,
    /// Ships may not touch, even at corners
    #[arg(long, conflicts_with_all = ["load", "join"])]
    apart: bool,
    /// Answer only hit or miss, and announce no sinkings
    #[arg(long, conflicts_with_all = ["load", "join"])]
    silent: bool,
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
        Ok(Level { rules: FleetRules::new(lengths, spacing).map_err(Failure::usage)?, sinkings, ..named })
    }
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let level = args.level()?;
    if args.network.is_given() {
        return network::play(&args.network, &args.start, level.rules, level.sinkings);
    }
    let console = SoloConsole { data: DataDir::locate() };
    let history = match args.start.deal() {
        deal @ Deal { origin: Origin::Random, .. } if args.start.load.is_none() => {
            console.deal(&level, deal).map_err(Failure::usage)?
        }
        _ => args.start.history(Some(level))?,
    };
    repl::play(console, history)
}
