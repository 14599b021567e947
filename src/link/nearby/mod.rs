//! Games on the local network, by multicast DNS. Nothing is sent unless one of these types is alive.

#[cfg(not(test))]
mod mdns;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use super::address::{Address, rank};
use super::secret::Secret;
#[cfg(test)]
use super::stand_in::air as mdns;
use crate::engine::job::Waker;
use crate::engine::text::printable;
use crate::words::first_letters;

const BEACON: &str = "_parlour-back._tcp.local.";
/// How many games a list holds, whatever the network says.
const LIST_LIMIT: usize = 64;
/// DNS allows a name 63 bytes, and a clash adds a number.
const NAME_BYTES: usize = 56;

/// A kind of game, such as `_parlour._tcp.local.`.
pub(crate) type Service = &'static str;

/// What a host tells the local network. None of it is secret.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advert {
    /// A free seat, for the lists of these services.
    Seat { name: String, services: Vec<Service> },
    /// Only its address, under a name that no list shows and only the holder of this token can work out.
    Beacon(Secret),
}

/// One service of one machine.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) service: Service,
    pub(super) name: String,
    pub(super) machine: String,
    pub(super) addresses: Vec<IpAddr>,
    pub(super) port: u16,
}

/// What the network says, of the record with this full name.
pub(super) enum News {
    Found(String, Record),
    Lost(String),
}

/// It is taken back when dropped.
pub(super) struct Announcement {
    advert: Advert,
    voice: Option<mdns::Voice>,
}

impl Announcement {
    pub(super) fn begin(advert: Advert, port: u16) -> Self {
        let (name, services, machine) = match &advert {
            Advert::Seat { name, services } => (name.clone(), services.clone(), machine(&Secret::random())),
            Advert::Beacon(token) => (label(token), vec![BEACON], machine(token)),
        };
        let name = &name[..name.floor_char_boundary(NAME_BYTES)];
        let record = |service| Record {
            service,
            name: name.to_owned(),
            machine: machine.clone(),
            addresses: Vec::new(),
            port,
        };
        Self { voice: mdns::Voice::raise(services.into_iter().map(record).collect()), advert }
    }

    pub(super) fn advert(&self) -> &Advert {
        &self.advert
    }

    pub(super) fn has_failed(&self) -> bool {
        self.voice.is_none()
    }
}

fn label(token: &Secret) -> String {
    format!("parlour-{:.12}", Secret::digest(&format!("parlour 1 beacon {token}")))
}

fn machine(token: &Secret) -> String {
    format!("{}.local.", label(token))
}

/// Where the host of the game with this token is now. This blocks for a few seconds.
pub(super) fn locate(token: &Secret) -> Option<IpAddr> {
    best(mdns::resolve(&machine(token)))
}

fn best(addresses: Vec<IpAddr>) -> Option<IpAddr> {
    // One for a single link needs the name of an interface, which an address does not carry.
    let is_whole = |ip: &IpAddr| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    addresses.into_iter().filter(is_whole).min_by_key(|ip| (rank(*ip), *ip))
}

/// A game in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    /// One printable line.
    pub(crate) name: String,
    pub(crate) service: Service,
    pub(crate) address: Address,
}

/// It listens until it is dropped.
pub(crate) struct Browser {
    services: &'static [Service],
    records: Arc<Mutex<BTreeMap<String, Record>>>,
    _ear: mdns::Ear,
}

impl Browser {
    /// `None` if the system allows no multicast.
    pub(crate) fn open(services: &'static [Service], waker: Waker) -> Option<Self> {
        let records = Arc::<Mutex<BTreeMap<_, _>>>::default();
        let heard = Arc::clone(&records);
        let hear = move |news| {
            let mut records = heard.lock().unwrap_or_else(PoisonError::into_inner);
            match news {
                News::Found(key, _) if records.len() >= LIST_LIMIT && !records.contains_key(&key) => return,
                News::Found(key, record) => records.insert(key, record),
                News::Lost(key) => records.remove(&key),
            };
            waker.wake();
        };
        Some(Self { services, records, _ear: mdns::Ear::open(services, Arc::new(hear))? })
    }

    /// By name. A host with several of the services is listed under the first.
    pub(crate) fn games(&self) -> Vec<Found> {
        let records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
        let mut records = Vec::from_iter(records.values());
        let place = |record: &Record| self.services.iter().position(|service| *service == record.service);
        records.sort_by_key(|record| (&record.machine, record.port, place(record)));
        records.dedup_by_key(|record| (&record.machine, record.port));
        let found = |record: &Record| {
            let host = best(record.addresses.clone())?.to_string();
            let name = first_letters(&printable(&record.name), NAME_BYTES).to_owned();
            Some(Found { name, service: record.service, address: Address { host, port: record.port } })
        };
        let mut games = Vec::from_iter(records.into_iter().filter_map(found));
        games.sort_by_key(|game| game.name.to_lowercase());
        games
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_listed_once_and_only_while_it_is_announced() {
        const SERVICES: &[Service] = &["_ours", "_theirs"];
        let browser = Browser::open(SERVICES, Waker::new(|| {})).unwrap();
        let advert = Advert::Seat { name: "Ann\x1b".to_owned(), services: vec!["_theirs", "_ours"] };
        let announcement = Announcement::begin(advert, 9);
        let address = Address::to_listen_on("9").unwrap();
        assert_eq!(browser.games(), [Found { name: "Ann\u{fffd}".to_owned(), service: "_ours", address }]);
        drop(announcement);
        assert_eq!(browser.games(), []);
    }

    #[test]
    fn a_beacon_is_found_by_its_token_which_it_does_not_give_away() {
        let token = Secret::random();
        let _beacon = Announcement::begin(Advert::Beacon(token.clone()), 9);
        assert!(locate(&token).is_some() && locate(&Secret::random()).is_none());
        assert!(!machine(&token).contains(&format!("{token:.8}")));
    }
}
