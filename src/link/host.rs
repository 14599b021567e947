//! The hosting end: a listening port or a place at a relay, and what the local network is told.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use super::address::Address;
use super::code::Code;
use super::door::{self, Admission, Door, Verdict, Visit, Visitor};
use super::framer::Framer;
use super::nearby::{Advert, Announcement};
use super::relay::{self, End, Rendezvous};
use super::seal::{Digits, Locks, Privacy};
use super::secret::Secret;
use super::socket::{self, SocketError};
use crate::engine::job::{Job, Waker};

/// How many wrong tries a short code outlasts. Its words are one pair of 65,536.
pub(crate) const WRONG_CODE_LIMIT: u32 = 10;
/// A relay may drop a connection after a minute, and one that has gone dead says nothing.
const RELAY_PATIENCE: Duration = Duration::from_secs(20);
const REDIAL: Duration = Duration::from_secs(1);

/// Whom a host expects just now.
pub(crate) struct Reception<'a> {
    /// The code of its invitation.
    pub(crate) code: &'a Secret,
    /// The token of its game, if that is sealed.
    pub(crate) token: Option<&'a Secret>,
    pub(crate) takes_knocks: bool,
    pub(crate) awaits_newcomer: bool,
    pub(crate) awaits_return: bool,
    pub(crate) advert: Option<Advert>,
}

/// A wait at the relay.
#[derive(Default)]
struct Vigil {
    job: Option<Job<Result<Option<TcpStream>, SocketError>>>,
    /// Whether the last one came to nothing.
    should_pause: bool,
}

pub(crate) struct Host {
    door: Door,
    relay: Option<(Address, Code)>,
    for_newcomer: Vigil,
    for_return: Vigil,
    /// Until then, a relay that cannot be reached is a mistake and not an outage.
    has_reached_relay: bool,
    announcement: Option<Announcement>,
    port: Option<u16>,
    waker: Waker,
}

impl Host {
    /// Starts to listen, and returns where.
    pub(crate) fn listen(
        address: &Address,
        framer: Framer,
        waker: Waker,
    ) -> Result<(Self, SocketAddr), SocketError> {
        let listener = socket::listen(address)?;
        let bound = listener
            .local_addr()
            .map_err(|error| SocketError::CannotListen(address.clone(), error.kind()))?;
        let host = Self::new(Door::new(Some(listener), framer, Instant::now()), waker);
        Ok((Self { port: Some(bound.port()), ..host }, bound))
    }

    pub(crate) fn at_relay(relay: Address, code: Code, waker: Waker) -> Self {
        let host = Self::new(Door::new(None, Framer::default(), Instant::now()), waker);
        Self { relay: Some((relay, code)), ..host }
    }

    fn new(door: Door, waker: Waker) -> Self {
        Self {
            door,
            relay: None,
            for_newcomer: Vigil::default(),
            for_return: Vigil::default(),
            has_reached_relay: false,
            announcement: None,
            port: None,
            waker,
        }
    }

    /// When [`poll`](Self::poll) is next due, if the waker does not say so first.
    pub(crate) fn deadline(&self, now: Instant) -> Option<Instant> {
        (self.relay.is_none() || !self.door.is_empty()).then_some(now + door::POLL)
    }

    pub(crate) fn visitor(&self) -> Option<&Visitor> {
        self.door.visitor()
    }

    pub(crate) fn answer(&mut self, digits: Digits, verdict: Verdict) {
        self.door.answer(digits, verdict);
    }

    /// Whether the local network cannot be told what it should be.
    pub(crate) fn is_unheard(&self) -> bool {
        self.announcement.as_ref().is_some_and(Announcement::has_failed)
    }

    /// Hears the callers. The error is that of a relay that has never answered.
    pub(crate) fn poll(
        &mut self,
        now: Instant,
        reception: &Reception,
        judge: impl Fn(Option<&str>, Privacy) -> Admission,
    ) -> Result<Option<Visit>, SocketError> {
        if self.announcement.as_ref().map(Announcement::advert) != reception.advert.as_ref() {
            self.announcement = None;
            let advert = reception.advert.clone().zip(self.port);
            self.announcement = advert.map(|(advert, port)| Announcement::begin(advert, port));
        }
        let code =
            self.relay.as_ref().map_or_else(|| reception.code.to_string(), |(_, code)| code.password());
        let takes_knocks = reception.takes_knocks && self.relay.is_none();
        let locks = Locks { code: Some(code), token: reception.token.cloned(), takes_knocks };
        let is_relayed = self.relay.is_some();
        let visit = self.door.poll(now, &locks, |opening, privacy| match privacy {
            Privacy::Plain if is_relayed => Admission::Ignore,
            _ => judge(opening, privacy),
        });
        if !matches!(visit, Some(Visit::Arrival { .. })) {
            self.keep_vigil(now, reception)?;
        }
        Ok(visit)
    }

    /// Nobody is waited for while someone is at the door, so guesses come one at a time.
    fn keep_vigil(&mut self, now: Instant, reception: &Reception) -> Result<(), SocketError> {
        let Some((relay, code)) = &self.relay else { return Ok(()) };
        let to_pair = reception.awaits_newcomer.then(|| Rendezvous::to_pair(code));
        let to_resume = reception.token.filter(|_| reception.awaits_return).map(Rendezvous::to_resume);
        for (vigil, rendezvous) in [(&mut self.for_newcomer, to_pair), (&mut self.for_return, to_resume)] {
            let Some(rendezvous) = rendezvous else {
                *vigil = Vigil::default();
                continue;
            };
            if let Some(outcome) = vigil.job.as_mut().and_then(Job::take) {
                *vigil = Vigil { job: None, should_pause: !matches!(outcome, Ok(Some(_))) };
                match outcome {
                    Err(error) if !self.has_reached_relay && reception.token.is_none() => return Err(error),
                    Err(_) => {}
                    Ok(stream) => {
                        self.has_reached_relay = true;
                        if let Some(stream) = stream {
                            self.door.usher(stream, now);
                        }
                    }
                }
            }
            if vigil.job.is_none() && self.door.is_empty() {
                let (relay, pause) =
                    (relay.clone(), if vigil.should_pause { REDIAL } else { Duration::ZERO });
                vigil.job = Some(Job::spawn(&self.waker, move |cancel| {
                    std::thread::sleep(pause);
                    cancel.check()?;
                    Some(relay::meet(&relay, &rendezvous, End::Host, RELAY_PATIENCE, cancel))
                }));
            }
        }
        Ok(())
    }
}
