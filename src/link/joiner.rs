//! The joining end: it dials and shakes hands beside the game, and again whenever the link is lost.

use std::net::TcpStream;
use std::time::Duration;

use super::address::Address;
use super::channel::{Channel, Tcp};
use super::framer::Framer;
use super::nearby;
use super::refusal::Refusal;
use super::relay::{self, End, Rendezvous};
use super::seal::{self, Failure, Pass, Privacy};
use super::secret::Secret;
use super::socket::{self, SocketError};
use super::venue::Venue;
use crate::engine::Cancel;
use crate::engine::job::{Job, Waker};

const REDIAL: Duration = Duration::from_millis(500);
/// A host is at the relay before it reads its code out, and steps away only for a moment.
const RELAY_PATIENCE: Duration = Duration::from_secs(12);
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(5);

/// What a connection is for.
#[derive(Clone, Debug)]
pub(crate) enum Errand {
    /// To meet the host. The name is for a knock.
    Meet { name: String },
    Resume {
        token: Secret,
        privacy: Privacy,
        /// Whether the host can be asked for on the local network, should it have moved.
        has_beacon: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DialError {
    Socket(SocketError),
    /// The relay has no host under this number.
    NobodyThere,
    /// Nothing proves that it is the host who says so.
    Refused(Refusal),
    Broken,
}

/// A connection, who can read it, and where the host was found if it has moved.
type Dialled = Result<(Tcp, Privacy, Option<Address>), DialError>;

pub(crate) struct Joiner {
    job: Option<Job<Dialled>>,
    pause: Duration,
    framer: Framer,
    waker: Waker,
}

impl Joiner {
    pub(crate) fn new(framer: Framer, waker: Waker) -> Self {
        Self { job: None, pause: Duration::ZERO, framer, waker }
    }

    /// Sets out on `errand`, unless it is under way. The waker says when it is done.
    pub(crate) fn dial(&mut self, venue: &Venue, errand: Errand) {
        if self.job.is_none() {
            let (venue, framer) = (venue.clone(), self.framer.clone());
            let pause = std::mem::replace(&mut self.pause, REDIAL);
            self.job = Some(Job::spawn(&self.waker, move |cancel| {
                std::thread::sleep(pause);
                cancel.check()?;
                Some(connect(&venue, &errand, framer, cancel))
            }));
        }
    }

    /// What has come of it. `venue` follows a host that has moved.
    pub(crate) fn take(&mut self, venue: &mut Venue) -> Option<Result<(Tcp, Privacy), DialError>> {
        let job = self.job.as_mut()?;
        let dialled = job.take().or_else(|| job.has_failed().then_some(Err(DialError::Broken)))?;
        self.job = None;
        Some(dialled.map(|(channel, privacy, moved)| {
            match (venue, moved) {
                (Venue::Join(invitation), Some(moved)) => invitation.address = moved,
                (Venue::Knock(address), Some(moved)) => *address = moved,
                _ => {}
            }
            (channel, privacy)
        }))
    }
}

fn connect(venue: &Venue, errand: &Errand, framer: Framer, cancel: &Cancel) -> Dialled {
    let (stream, moved) = reach(venue, errand, cancel)?;
    let channel = Tcp::open(stream, framer).map_err(|_| DialError::Broken)?;
    let Some(pass) = pass(venue, errand) else { return Ok((channel, Privacy::Plain, moved)) };
    let sealed = seal::call(&pass, |line| channel.exchange(line, HANDSHAKE_PATIENCE));
    let sealed = sealed.map_err(|failure| match (failure, venue, errand) {
        // Only the host and the relay know that rendezvous, and the host would not refuse.
        (Failure::Broken, ..) | (_, Venue::RelayJoin { .. }, Errand::Resume { .. }) => DialError::Broken,
        (Failure::Refused(why), ..) => DialError::Refused(why),
    })?;
    sealed.opening.iter().try_for_each(|line| channel.write_line(line)).map_err(|_| DialError::Broken)?;
    Ok((channel.sealed(Some(sealed.cipher)), sealed.privacy, moved))
}

fn reach(venue: &Venue, errand: &Errand, cancel: &Cancel) -> Result<(TcpStream, Option<Address>), DialError> {
    let address = match venue {
        Venue::Join(invitation) => &invitation.address,
        Venue::Knock(address) => address,
        Venue::RelayJoin { relay, code } => {
            let rendezvous = match errand {
                Errand::Meet { .. } => Rendezvous::to_pair(code),
                Errand::Resume { token, .. } => Rendezvous::to_resume(token),
            };
            let met = relay::meet(relay, &rendezvous, End::Joiner, RELAY_PATIENCE, cancel);
            return Ok((met.map_err(DialError::Socket)?.ok_or(DialError::NobodyThere)?, None));
        }
        Venue::Host(_) | Venue::Announced(_) | Venue::RelayHost { .. } => return Err(DialError::Broken),
    };
    match (socket::dial(address), errand) {
        (Ok(stream), _) => Ok((stream, None)),
        (Err(error), Errand::Resume { token, has_beacon: true, .. }) => {
            let ip = nearby::locate(token).ok_or(DialError::Socket(error))?;
            let moved = Address { host: ip.to_string(), port: address.port };
            Ok((socket::dial(&moved).map_err(DialError::Socket)?, Some(moved)))
        }
        (Err(error), _) => Err(DialError::Socket(error)),
    }
}

/// `None` for a host that speaks only plain text, which is never met through a relay.
fn pass(venue: &Venue, errand: &Errand) -> Option<Pass> {
    match (errand, venue) {
        (Errand::Resume { privacy: Privacy::Plain, .. }, Venue::Join(_)) => None,
        (Errand::Resume { token, .. }, _) => Some(Pass::Token(token.clone())),
        (Errand::Meet { .. }, Venue::RelayJoin { code, .. }) => Some(Pass::Code(code.password())),
        (Errand::Meet { .. }, Venue::Join(invitation)) => {
            invitation.code.as_ref().filter(|code| code.is_sealing()).map(|code| Pass::Code(code.to_string()))
        }
        (Errand::Meet { name }, _) => Some(Pass::Knock(name.clone())),
    }
}
