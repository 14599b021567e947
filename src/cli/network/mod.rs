//! Battleship over a network: the flags that `battleship` and `bot` share, and the game for a person.

mod keyboard;
mod player;

use std::time::Duration;

use super::Failure;
use super::failure::warn;
use crate::battleship::net::{Address, Driver, Ending, Guests, Invitation, Offer, Plan, Shelf};
use crate::battleship::{FleetRules, Sinkings};
use crate::engine::DealNumber;
use crate::engine::storage::DataDir;
pub(super) use player::play;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Network", group = clap::ArgGroup::new("network").args(["host", "join"]))]
pub(super) struct NetworkArgs {
    /// Wait for an opponent; a bare port is for this machine only, 0.0.0.0:PORT for the network
    #[arg(long, value_name = "[ADDR:]PORT", value_parser = Address::to_listen_on)]
    host: Option<Address>,
    /// Seat only someone who has the invitation's code
    #[arg(long, requires = "host", conflicts_with = "join")]
    invite_only: bool,
    /// Join a host: its invitation, or just its address if it is not Parlour
    #[arg(long, value_name = "ADDRESS")]
    join: Option<Invitation>,
    /// The name that the opponent sees
    #[arg(long, requires = "network")]
    name: Option<String>,
    /// How long to wait for a lost connection to come back
    #[arg(long, value_name = "SECONDS", default_value_t = 60, requires = "network")]
    wait: u32,
    /// Start a new game, although one is unfinished at this port or with this invitation
    #[arg(long, requires = "network")]
    fresh: bool,
}

impl NetworkArgs {
    pub(super) fn is_given(&self) -> bool {
        self.host.is_some() || self.join.is_some()
    }

    /// An offer of these rules, from a player who is called `name` unless the flags say otherwise.
    pub(super) fn offer(&self, name: String, rules: FleetRules, sinkings: Sinkings) -> Offer {
        Offer::new(self.name.clone().unwrap_or(name), rules, sinkings)
    }

    /// Hosts, joins or takes the console, and resumes `owner`'s unfinished game there if it has one.
    pub(super) fn open(&self, offer: Offer, owner: &'static str) -> Result<Driver, Failure> {
        let guests = if self.invite_only { Guests::InvitedOnly } else { Guests::Anyone };
        let plan = match (&self.host, &self.join) {
            (Some(address), _) => Plan::Host(address.clone(), guests),
            (None, Some(invitation)) => Plan::Join(invitation.clone()),
            (None, None) => Plan::Console,
        };
        let shelf = Shelf::new(&DataDir::locate(), owner);
        let mut driver = Driver::open(&plan, offer, &shelf).map_err(Failure::failed)?;
        // Port 0 asks for any port, and so for no game in particular.
        let fresh = self.fresh || self.host.as_ref().is_some_and(|address| address.port == 0);
        let resumed = if fresh { Ok(false) } else { driver.resume() };
        driver.limit_patience(Duration::from_secs(self.wait.into()));
        driver.bound().iter().for_each(|address| warn(format_args!("Listening on {address}")));
        for (index, invitation) in driver.invitations().iter().enumerate() {
            warn(format_args!("{}: {invitation}", if index == 0 { "Invitation" } else { "Or" }));
        }
        match resumed {
            Ok(true) => warn("Resuming the unfinished game. To start a new one instead, add --fresh."),
            Ok(false) => {}
            Err(trouble) => warn(trouble),
        }
        Ok(driver)
    }
}

/// The number that random fleets come from. It is not a short one, which an opponent could guess.
pub(super) fn deal(chosen: Option<u64>) -> DealNumber {
    DealNumber(chosen.unwrap_or_else(rand::random))
}

/// Success if the game was played out or the player chose to leave, and otherwise the cause.
pub(super) fn conclude(driver: &Driver, ending: &Ending) -> Result<(), Failure> {
    match (ending, driver.bound()) {
        _ if driver.endpoint().session().round().outcome().is_some() => Ok(()),
        (Ending::Left, _) => Ok(()),
        (Ending::OutOfPatience, Some(address)) => {
            Err(Failure::failed(format_args!("{ending} To resume the game, use --host {address}.")))
        }
        (Ending::OutOfPatience, None) => {
            Err(Failure::failed(format_args!("{ending} To resume the game, join with the same invitation.")))
        }
        _ => Err(Failure::failed(ending)),
    }
}
