//! Runs an endpoint against the world: the link, the clock and a file.

mod connection;
mod meeting;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use connection::Connection;
pub(crate) use meeting::{KDE_SERVICE, Plan, SERVICES};
use meeting::{Notices, Post};

use super::agreement::Feature;
use super::endpoint::{Endpoint, Offer, REVEAL_PATIENCE, Role, Standing};
use super::event::Event;
use super::keepsake::Keepsake;
use super::round::Turn;
use super::session::Action;
use super::unfinished::{Shelf, Slot};
use crate::link::{Channel, Console, Digits, Hangup, Invitation, Privacy, SocketError, Venue, Verdict};

enum Input {
    #[cfg(any(feature = "gui", test))]
    Act(Action),
    Answer(Digits, Verdict),
    Nudge,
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

    /// Answers the knock that came with these digits.
    pub(crate) fn answer(&self, digits: Digits, verdict: Verdict) {
        let _ = self.0.send(Input::Answer(digits, verdict));
    }

    /// Makes [`Driver::step`] return.
    pub(crate) fn nudge(&self) {
        let _ = self.0.send(Input::Nudge);
    }
}

pub(crate) struct Driver {
    endpoint: Endpoint,
    remote: Remote,
    inputs: Receiver<Input>,
    connection: Option<Connection>,
    connections_made: u64,
    /// `None` on the console, and once all is over.
    post: Option<Post>,
    /// As it was when the post was given up.
    last_venue: Option<Venue>,
    notices: Notices,
    slot: Option<Slot>,
    stored_revision: u64,
    storing_failed: bool,
    events: Vec<Event>,
    /// The latest finished game that is not yet for the library, since its verdict may still come.
    finished: Option<(u32, Keepsake)>,
    keepsakes: Vec<Keepsake>,
    /// The number of the last game that has gone there.
    kept: u32,
}

impl Driver {
    /// Starts to host, join or use the console. Only a host can fail so soon.
    pub(crate) fn open(plan: &Plan, mut offer: Offer, shelf: &Shelf) -> Result<Self, SocketError> {
        match plan {
            Plan::Console => return Ok(Self::over(Arc::new(Console::open()), offer)),
            Plan::Host(..) | Plan::HostByCode(_) => _ = offer.features.remove(&Feature::Beacon),
            _ => {}
        }
        let driver = Self::new(Endpoint::new(plan.role(), offer, Instant::now()));
        let post = plan.post(&driver.remote)?;
        Ok(Self { slot: post.as_ref().map(|post| shelf.slot(post.venue())), post, ..driver })
    }

    /// Plays the plain protocol over a channel that is already open.
    pub(super) fn over(channel: Arc<dyn Channel>, offer: Offer) -> Self {
        let now = Instant::now();
        let mut driver = Self::new(Endpoint::new(Role::Console, offer, now));
        driver.connect(channel, now);
        driver.endpoint.admit(None, Privacy::Plain, now);
        driver
    }

    fn new(endpoint: Endpoint) -> Self {
        let (sender, inputs) = channel();
        let remote = Remote(sender);
        // So that the first step does not wait before it has called anyone.
        remote.nudge();
        Self {
            endpoint,
            remote,
            inputs,
            connection: None,
            connections_made: 0,
            post: None,
            last_venue: None,
            notices: Notices::default(),
            slot: None,
            stored_revision: 0,
            storing_failed: false,
            events: Vec::new(),
            finished: None,
            keepsakes: Vec::new(),
            kept: 0,
        }
    }

    /// Takes up the unfinished game at this port, at this relay or with this invitation, and says whether
    /// there was one.
    pub(crate) fn resume(&mut self, shelf: &Shelf) -> Result<bool, String> {
        if let Some(Venue::RelayHost { relay, .. }) = self.venue().cloned() {
            let is_there =
                |venue: &Venue| matches!(venue, Venue::RelayHost { relay: its, .. } if *its == relay);
            return Ok(Self::resume_one(shelf, is_there)?.map(|resumed| *self = resumed).is_some());
        }
        let Some(stored) = self.slot.as_mut().map(Slot::load).transpose()?.flatten() else {
            return Ok(false);
        };
        self.endpoint = Endpoint::restore(stored.game, Instant::now());
        Ok(true)
    }

    /// Takes up the latest unfinished game on `shelf` that is `wanted`, and that no other driver has.
    pub(crate) fn resume_one(shelf: &Shelf, wanted: impl Fn(&Venue) -> bool) -> Result<Option<Self>, String> {
        for mut slot in shelf.slots() {
            let Some(stored) = slot.load()?.filter(|stored| wanted(&stored.venue)) else { continue };
            let driver = Self::new(Endpoint::restore(stored.game, Instant::now()));
            let post = Post::at(stored.venue, &driver.remote)
                .map_err(|error| crate::words::words!("net-cannot-resume", cause = error.to_string()))?;
            return Ok(Some(Self { post: Some(post), slot: Some(slot), ..driver }));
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

    pub(crate) fn venue(&self) -> Option<&Venue> {
        self.post.as_ref().map(Post::venue).or(self.last_venue.as_ref())
    }

    /// Where a host listens.
    pub(crate) fn bound(&self) -> Option<SocketAddr> {
        self.venue()?.bound()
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

    /// The games that have been finished since this was last called.
    pub(crate) fn take_keepsakes(&mut self) -> Vec<Keepsake> {
        std::mem::take(&mut self.keepsakes)
    }

    pub(crate) fn act(&mut self, action: Action) {
        let now = Instant::now();
        self.endpoint.act(action, now);
        self.flush(now);
    }

    /// Waits for one thing to happen, but not past `until`, and deals with it. It may return early.
    pub(crate) fn step(&mut self, until: Option<Instant>) {
        let now = Instant::now();
        let door = if let Some(Post::Host(host, _)) = &self.post { host.deadline(now) } else { None };
        let wakings =
            [until, self.endpoint.deadline(), door, self.connection.as_ref().and_then(Connection::deadline)];
        let input = match wakings.into_iter().flatten().min() {
            Some(when) => self.inputs.recv_timeout(when.saturating_duration_since(now)).ok(),
            None => self.inputs.recv().ok(),
        };
        let now = Instant::now();
        self.take_in(input.unwrap_or(Input::Nudge), now);
        self.endpoint.tick(now);
        self.flush(now);
        self.meet(now);
        self.flush(now);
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
        match (input, &self.connection) {
            #[cfg(any(feature = "gui", test))]
            (Input::Act(action), _) => self.endpoint.act(action, now),
            (Input::Answer(digits, verdict), _) => {
                if let Some(Post::Host(host, _)) = &mut self.post {
                    host.answer(digits, verdict);
                }
            }
            (Input::Read(number, read), Some(current)) if current.number == number => match read {
                Ok(line) => {
                    current.read_on();
                    self.endpoint.hear(&line, now);
                }
                Err(hangup) => self.endpoint.hung_up(&hangup, now),
            },
            (Input::Nudge | Input::Read(..), _) => {}
        }
        if self.connection.as_ref().and_then(Connection::deadline).is_some_and(|when| now >= when) {
            self.endpoint.hung_up(&Hangup::Closed(String::new()), now);
        }
    }

    /// Stores the game and only then sends its lines, so that a crash never takes back a line.
    fn flush(&mut self, now: Instant) {
        self.events.append(&mut self.endpoint.take_events());
        self.note_a_finished_game();
        let lines = self.endpoint.take_lines();
        // Lines that are heard and not answered can wait for the next heartbeat: the peer keeps them
        // until then. So a peer cannot make us write as fast as it can talk.
        if !lines.is_empty() || self.endpoint.standing() != Standing::Connected {
            self.store();
        }
        if let Some(connection) = &mut self.connection {
            connection.write(&lines, now);
        }
        if !self.endpoint.is_linked() {
            self.connection = None;
        }
        if let Some(post) = self.post.take_if(|_| matches!(self.endpoint.standing(), Standing::Ended(_))) {
            self.last_venue = Some(post.venue().clone());
        }
    }

    /// A game is ready for the library once it has its verdict, or once the next has begun.
    fn note_a_finished_game(&mut self) {
        let (state, number) = (self.endpoint.state(), self.endpoint.session().game_number());
        if number > self.kept && state.session.round().outcome().is_some() {
            self.finished = Keepsake::of(&state.session, &state.offer.name).map(|game| (number, game));
        }
        let has_verdict = state.session.round().verdict().is_some();
        if let Some((finished, keepsake)) = self.finished.take_if(|(its, _)| has_verdict || *its < number) {
            self.kept = finished;
            self.keepsakes.push(keepsake);
        }
    }

    fn store(&mut self) {
        let (Some(slot), Some(post)) = (&mut self.slot, &self.post) else { return };
        if std::mem::replace(&mut self.stored_revision, self.endpoint.revision()) == self.endpoint.revision()
        {
            return;
        }
        let Some(state) = self.endpoint.resumable_state() else { return slot.clear() };
        let failure = slot.save(post.venue(), state).err();
        if !std::mem::replace(&mut self.storing_failed, failure.is_some()) {
            self.events.extend(failure.map(|error| Event::NotStored(error.to_string())));
        }
    }

    fn connect(&mut self, channel: Arc<dyn Channel>, now: Instant) {
        self.connections_made += 1;
        self.connection = Some(Connection::open(self.connections_made, channel, self.remote(), now));
    }
}
