//! Runs an endpoint against the world: a channel, a listening port, the clock and a file.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::address::{Address, Invitation};
use super::channel::{Channel, Console, Hangup, Tcp};
use super::door::{self, Arrival, Door};
use super::endpoint::{Endpoint, Guests, Offer, REVEAL_PATIENCE, Role, Standing};
use super::event::{Ending, Event};
use super::round::Turn;
use super::secret::Secret;
use super::session::Action;
use super::socket::{self, SocketError};
use super::unfinished::{Shelf, Slot, Venue};

const REDIAL: Duration = Duration::from_millis(500);
/// How many lines may be read ahead. A faster peer waits in the system's buffers, not in ours.
const READ_AHEAD: usize = 16;
/// After a write fails, how long the lines that the peer sent before it left have to come in.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// How to find the opponent.
#[derive(Clone, Debug)]
pub(crate) enum Plan {
    Console,
    Host(Address, Guests),
    Join(Invitation),
}

enum Input {
    #[cfg(any(feature = "gui", test))]
    Act(Action),
    Nudge,
    Dialled(Result<Tcp, SocketError>),
    /// From the connection with this number.
    Read(u64, Result<String, Hangup>),
}

/// Reaches a driver from another thread, and never blocks.
#[derive(Clone)]
pub(crate) struct Remote(Sender<Input>);

impl Remote {
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn act(&self, action: Action) {
        let _ = self.0.send(Input::Act(action));
    }

    /// Makes [`Driver::step`] return.
    pub(crate) fn nudge(&self) {
        let _ = self.0.send(Input::Nudge);
    }
}

/// A channel in use, with a thread that reads it.
struct Connection {
    number: u64,
    channel: Arc<dyn Channel>,
    /// Holds one token for each line read ahead.
    read_ahead: Receiver<()>,
    failed_at: Option<Instant>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.channel.close();
    }
}

pub(crate) struct Driver {
    endpoint: Endpoint,
    remote: Remote,
    inputs: Receiver<Input>,
    connection: Option<Connection>,
    connections_made: u64,
    door: Option<Door>,
    venue: Option<Venue>,
    /// When a joiner may next dial; `None` while it is dialling.
    dial_at: Option<Instant>,
    slot: Option<Slot>,
    stored_revision: u64,
    storing_failed: bool,
    events: Vec<Event>,
}

impl Driver {
    /// Starts to host, join or use the console. Only a host can fail so soon.
    pub(crate) fn open(plan: &Plan, offer: Offer, shelf: &Shelf) -> Result<Self, SocketError> {
        let now = Instant::now();
        let (role, door, venue) = match plan {
            Plan::Console => return Ok(Self::over(Arc::new(Console::open()), offer)),
            Plan::Join(invitation) => {
                (Role::Joiner { code: invitation.code.clone() }, None, Venue::Join(invitation.clone()))
            }
            Plan::Host(address, guests) => {
                let door = Door::new(socket::listen(address)?, now);
                let bound = door
                    .address()
                    .map_err(|error| SocketError::CannotListen(address.clone(), error.kind()))?;
                let role = Role::Host { code: Secret::code(), token: Secret::random(), guests: *guests };
                (role, Some(door), Venue::Host(bound))
            }
        };
        let slot = Some(shelf.slot(&venue));
        Ok(Self { door, slot, venue: Some(venue), ..Self::new(Endpoint::new(role, offer, now)) })
    }

    /// Plays the plain protocol over a channel that is already open.
    pub(super) fn over(channel: Arc<dyn Channel>, offer: Offer) -> Self {
        let now = Instant::now();
        let mut driver = Self::new(Endpoint::new(Role::Console, offer, now));
        driver.connect(channel, now);
        driver.endpoint.admit(None, now);
        driver
    }

    fn new(endpoint: Endpoint) -> Self {
        let (sender, inputs) = channel();
        Self {
            endpoint,
            remote: Remote(sender),
            inputs,
            connection: None,
            connections_made: 0,
            door: None,
            venue: None,
            dial_at: Some(Instant::now()),
            slot: None,
            stored_revision: 0,
            storing_failed: false,
            events: Vec::new(),
        }
    }

    /// Takes up the unfinished game at this port or with this invitation, and says whether there was one.
    pub(crate) fn resume(&mut self) -> Result<bool, String> {
        let Some(stored) = self.slot.as_mut().map(Slot::load).transpose()?.flatten() else {
            return Ok(false);
        };
        self.endpoint = Endpoint::restore(stored.game, Instant::now());
        Ok(true)
    }

    /// Takes up the latest unfinished game on `shelf` that no other running copy has.
    #[cfg(feature = "gui")]
    pub(crate) fn resume_latest(shelf: &Shelf) -> Result<Option<Self>, String> {
        let now = Instant::now();
        for mut slot in shelf.slots() {
            let Some(stored) = slot.load()? else { continue };
            let door = match stored.venue {
                Venue::Host(address) => Some(Door::new(
                    socket::listen(&address.into()).map_err(|error| {
                        crate::words::words!("net-cannot-resume", cause = error.to_string())
                    })?,
                    now,
                )),
                Venue::Join(_) => None,
            };
            let driver = Self::new(Endpoint::restore(stored.game, now));
            return Ok(Some(Self { door, slot: Some(slot), venue: Some(stored.venue), ..driver }));
        }
        Ok(None)
    }

    /// Gives up on a lost link after `patience`, and not only when the player leaves.
    pub(crate) fn limit_patience(&mut self, patience: Duration) {
        self.endpoint.limit_patience(patience);
    }

    pub(crate) fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    pub(crate) fn remote(&self) -> Remote {
        self.remote.clone()
    }

    /// Where a host listens.
    pub(crate) fn bound(&self) -> Option<SocketAddr> {
        if let Some(Venue::Host(address)) = self.venue { Some(address) } else { None }
    }

    /// A host's invitations, the likeliest to work first.
    pub(crate) fn invitations(&self) -> Vec<Invitation> {
        self.bound()
            .zip(self.endpoint.code())
            .map(|(bound, code)| Invitation::all_to(bound, code))
            .unwrap_or_default()
    }

    /// Grows whenever the session changes.
    #[cfg(feature = "gui")]
    pub(crate) fn revision(&self) -> u64 {
        self.endpoint.revision()
    }

    /// What has happened since this was last called.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.events.append(&mut self.endpoint.take_events());
        std::mem::take(&mut self.events)
    }

    pub(crate) fn act(&mut self, action: Action) {
        let now = Instant::now();
        self.endpoint.act(action, now);
        self.flush(now);
    }

    /// Waits for one thing to happen, but not past `until`, and deals with it. It may return early.
    pub(crate) fn step(&mut self, until: Option<Instant>) {
        let now = Instant::now();
        self.dial_if_due(now);
        let wakings = [
            until,
            self.endpoint.deadline(),
            self.door.as_ref().map(|_| now + door::POLL),
            self.dial_at.filter(|_| self.address_to_dial().is_some()),
            self.connection.as_ref().and_then(|connection| Some(connection.failed_at? + LAST_WORDS)),
        ];
        let input = match wakings.into_iter().flatten().min() {
            Some(when) => self.inputs.recv_timeout(when.saturating_duration_since(now)).ok(),
            None => self.inputs.recv().ok(),
        };
        let now = Instant::now();
        self.take_in(input.unwrap_or(Input::Nudge), now);
        self.endpoint.tick(now);
        self.flush(now);
        let arrival =
            self.door.as_mut().and_then(|door| door.poll(now, |opening| self.endpoint.judge(opening)));
        if let Some(Arrival { channel, opening }) = arrival {
            self.connect(Arc::new(channel), now);
            self.endpoint.admit(opening.as_deref(), now);
            self.flush(now);
        }
    }

    /// Leaves, after a short wait for the answer to a last shot and for both fleets to be checked.
    pub(crate) fn wind_up(&mut self) {
        let start = Instant::now();
        while !matches!(self.endpoint.standing(), Standing::Ended(_)) {
            let patience = match self.endpoint.session().round().turn() {
                Turn::TheirAnswer(_) => Duration::from_secs(2),
                Turn::Over(_) if !self.endpoint.is_settled() => REVEAL_PATIENCE,
                _ => Duration::ZERO,
            };
            if start.elapsed() >= patience {
                return self.act(Action::Leave);
            }
            self.step(Some(start + patience));
            // Only what bears on the result is still of interest, and a peer's chatter must not pile up.
            self.events.retain(|event| !matches!(event, Event::Chat(_) | Event::Named(_)));
        }
    }

    fn take_in(&mut self, input: Input, now: Instant) {
        let current = self.connection.as_ref();
        match input {
            #[cfg(any(feature = "gui", test))]
            Input::Act(action) => self.endpoint.act(action, now),
            Input::Read(number, read) if current.is_some_and(|current| current.number == number) => {
                match read {
                    Ok(line) => {
                        let _ = current.map(|current| current.read_ahead.try_recv());
                        self.endpoint.hear(&line, now);
                    }
                    Err(hangup) => self.endpoint.hung_up(&hangup, now),
                }
            }
            Input::Dialled(dialled) => {
                self.dial_at = Some(now + REDIAL);
                match (dialled, self.endpoint.standing()) {
                    (Ok(channel), Standing::Waiting | Standing::Reconnecting) => {
                        self.endpoint.dialled(now);
                        self.connect(Arc::new(channel), now);
                    }
                    (Err(error), Standing::Waiting) => self.endpoint.end(Ending::Socket(error)),
                    _ => {}
                }
            }
            Input::Nudge | Input::Read(..) => {}
        }
        if self.connection.as_ref().and_then(|it| it.failed_at).is_some_and(|when| now >= when + LAST_WORDS) {
            self.endpoint.hung_up(&Hangup::Closed(String::new()), now);
        }
    }

    /// Stores the game and only then sends its lines, so that a crash never takes back a line.
    fn flush(&mut self, now: Instant) {
        self.events.append(&mut self.endpoint.take_events());
        let lines = self.endpoint.take_lines();
        // Lines that are heard and not answered can wait for the next heartbeat: the peer keeps them
        // until then. So a peer cannot make us write as fast as it can talk.
        if !lines.is_empty() || self.endpoint.standing() != Standing::Connected {
            self.store();
        }
        if let Some(connection) = self.connection.as_mut().filter(|connection| connection.failed_at.is_none())
        {
            let written = lines.iter().try_for_each(|line| connection.channel.write_line(line));
            connection.failed_at = written.is_err().then_some(now);
        }
        if !self.endpoint.is_linked() {
            self.connection = None;
        }
        if matches!(self.endpoint.standing(), Standing::Ended(_)) {
            self.door = None;
        }
    }

    fn store(&mut self) {
        let (Some(slot), Some(venue)) = (&mut self.slot, &self.venue) else { return };
        if std::mem::replace(&mut self.stored_revision, self.endpoint.revision()) == self.endpoint.revision()
        {
            return;
        }
        let Some(state) = self.endpoint.resumable_state() else { return slot.clear() };
        let failure = slot.save(venue, state).err();
        if !std::mem::replace(&mut self.storing_failed, failure.is_some()) {
            self.events.extend(failure.map(|error| Event::NotStored(error.to_string())));
        }
    }

    fn connect(&mut self, channel: Arc<dyn Channel>, now: Instant) {
        self.connections_made += 1;
        let (number, source, inputs) = (self.connections_made, channel.clone(), self.remote.0.clone());
        let (permit, read_ahead) = sync_channel(READ_AHEAD);
        let reader = thread::Builder::new().name("network reader".to_owned()).spawn(move || {
            while permit.send(()).is_ok() {
                let read = source.read_line();
                let last = read.is_err();
                if inputs.send(Input::Read(number, read)).is_err() || last {
                    return;
                }
            }
        });
        self.connection =
            Some(Connection { number, channel, read_ahead, failed_at: reader.is_err().then_some(now) });
    }

    fn address_to_dial(&self) -> Option<&Address> {
        let wanted = self.connection.is_none() && !matches!(self.endpoint.standing(), Standing::Ended(_));
        if let (Some(Venue::Join(invitation)), true) = (&self.venue, wanted) {
            Some(&invitation.address)
        } else {
            None
        }
    }

    fn dial_if_due(&mut self, now: Instant) {
        let due = self.dial_at.is_some_and(|when| when <= now);
        let Some(address) = self.address_to_dial().filter(|_| due).cloned() else { return };
        let inputs = self.remote.0.clone();
        let dialler = thread::Builder::new().name("network dialler".to_owned()).spawn(move || {
            let _ = inputs.send(Input::Dialled(socket::dial(&address)));
        });
        self.dial_at = dialler.is_err().then_some(now + REDIAL);
    }
}
