//! Battleship over a network: the flags that `battleship` and `bot` share, and the game for a person.

mod keyboard;
mod player;

use std::time::Duration;

use super::Failure;
use super::failure::warn;
use crate::battleship::net::{Driver, Ending, Event, Guests, Offer, Plan, Shelf};
use crate::battleship::{Terms, Turns};
use crate::engine::DealNumber;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::link::{Address, Relay, Ticket, Venue, Verdict};
use crate::words::{one_of, phrase, words};
pub(super) use player::play;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = phrase!("flags-heading-network"), group = clap::ArgGroup::new("network").args(["host", "host_code", "join"]))]
pub(super) struct NetworkArgs {
    #[arg(help = phrase!("flag-network-host"))]
    #[arg(long, value_name = phrase!("value-addr-port"), value_parser = Address::to_listen_on)]
    host: Option<Address>,
    #[arg(help = phrase!("flag-network-invite-only"))]
    #[arg(long, requires = "host", conflicts_with_all = ["join", "host_code"])]
    invite_only: bool,
    #[arg(help = phrase!("flag-network-announce"))]
    #[arg(long, requires = "host", conflicts_with_all = ["join", "host_code", "invite_only"])]
    announce: bool,
    #[arg(help = phrase!("flag-network-host-code"))]
    #[arg(long)]
    host_code: bool,
    #[arg(help = phrase!("flag-network-join"))]
    #[arg(long, value_name = phrase!("value-address-code"), num_args = 1..=3)]
    join: Option<Vec<String>>,
    #[arg(help = phrase!("flag-network-knock"))]
    #[arg(long, requires = "join", conflicts_with_all = ["host", "host_code"])]
    knock: bool,
    #[arg(help = phrase!("flag-network-relay"))]
    #[arg(long, value_name = phrase!("value-relay"), requires = "network", conflicts_with = "host")]
    relay: Option<Relay>,
    #[arg(help = phrase!("flag-network-name"), value_name = phrase!("value-name"))]
    #[arg(long, requires = "network")]
    name: Option<String>,
    #[arg(help = phrase!("flag-network-wait"))]
    #[arg(long, value_name = phrase!("value-seconds"), default_value_t = 60, requires = "network")]
    wait: u32,
    #[arg(help = phrase!("flag-network-fresh"))]
    #[arg(long, requires = "network")]
    fresh: bool,
}

impl NetworkArgs {
    pub(super) fn is_given(&self) -> bool {
        self.host.is_some() || self.host_code || self.join.is_some()
    }

    /// An offer of these rules, from a player who is called `name` unless the flags say otherwise.
    pub(super) fn offer(&self, name: String, terms: Terms) -> Offer {
        Offer::new(self.name.clone().unwrap_or(name), terms)
    }

    /// No relay is contacted that the player has not named, here or in the window.
    fn relay(&self) -> Result<Address, Failure> {
        let agreed = || Settings::peek(&DataDir::locate()).relay.parse().ok();
        let relay = self.relay.clone().or_else(agreed).map(|relay| relay.address());
        relay.ok_or_else(|| Failure::Usage(words!("terminal-name-a-relay", public = one_of(Relay::PUBLIC))))
    }

    fn plan(&self) -> Result<Plan, Failure> {
        let guests = if self.invite_only { Guests::InvitedOnly } else { Guests::Anyone };
        let ticket =
            self.join.as_ref().map(|words| words.join(" ").parse()).transpose().map_err(Failure::usage)?;
        Ok(match (self.host.clone(), ticket) {
            (Some(address), _) if self.announce => Plan::Announce(address, guests),
            (Some(address), _) => Plan::Host(address, guests),
            (None, Some(Ticket::Invitation(invitation))) if self.knock => Plan::Knock(invitation.address),
            (None, Some(Ticket::Invitation(invitation))) => Plan::Join(invitation),
            (None, Some(Ticket::Code(code))) => Plan::JoinByCode(self.relay()?, code),
            (None, None) if self.host_code => Plan::HostByCode(self.relay()?),
            (None, None) => Plan::Console,
        })
    }

    /// Hosts, joins or takes the console, and resumes `owner`'s unfinished game there if it has one.
    pub(super) fn open(&self, offer: Offer, owner: &'static str) -> Result<Driver, Failure> {
        let shelf = Shelf::new(&DataDir::locate(), owner);
        let mut driver = Driver::open(&self.plan()?, offer, &shelf).map_err(Failure::failed)?;
        // Port 0 asks for any port, and so for no game in particular.
        let fresh = self.fresh || self.host.as_ref().is_some_and(|address| address.port == 0);
        let resumed = if fresh { Ok(false) } else { driver.resume(&shelf) };
        driver.limit_patience(Duration::from_secs(self.wait.into()));
        tell_where(&driver);
        match resumed {
            Ok(true) => warn(phrase!("wire-resuming")),
            Ok(false) => {}
            Err(trouble) => warn(trouble),
        }
        Ok(driver)
    }
}

/// What a host passes on to the opponent.
fn tell_where(driver: &Driver) {
    if let Some(address) = driver.bound() {
        warn(words!("wire-listening", address = address.to_string()));
    }
    for (index, invitation) in driver.invitations().iter().map(ToString::to_string).enumerate() {
        warn(match index {
            0 => words!("wire-invitation", invitation),
            _ => words!("wire-other-invitation", invitation),
        });
    }
    if let Some(Venue::RelayHost { code, .. }) = driver.venue() {
        warn(words!("wire-code", code = code.to_string()));
    }
}

/// For the flag `--turns`.
pub(super) fn turns(word: &str) -> Result<Turns, String> {
    Turns::named(word).ok_or_else(|| words!("terminal-no-such-turns", rules = one_of(Turns::ALL)))
}

/// What has happened. A terminal host seats whoever calls first, and so accepts any knock.
pub(super) fn events(driver: &mut Driver) -> Vec<Event> {
    let events = driver.take_events();
    for event in &events {
        if let Event::Knock(Some(visitor)) = event {
            driver.remote().answer(visitor.digits, Verdict::Accept);
        }
    }
    events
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
        (Ending::OutOfPatience, Some(address)) => Err(Failure::Failed(words!(
            "wire-resume-by-hosting",
            ending = ending.to_string(),
            address = address.to_string()
        ))),
        (Ending::OutOfPatience, None) if driver.venue().is_some_and(Venue::is_a_hosts) => {
            Err(Failure::Failed(words!("terminal-resume-by-code", ending = ending.to_string())))
        }
        (Ending::OutOfPatience, None) => {
            Err(Failure::Failed(words!("wire-resume-by-joining", ending = ending.to_string())))
        }
        _ => Err(Failure::failed(ending)),
    }
}
