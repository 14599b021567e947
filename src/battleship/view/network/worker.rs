//! The driver on a thread of its own, and the copy of its game that the window draws.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::battleship::net::{self, Action, Driver, Event, Keepsake, Remote, Session, Standing};
use crate::engine::Cancel;
use crate::engine::job::Waker;
use crate::engine::keeper::Keeper;
use crate::engine::library::GameKey;
use crate::link::{Digits, Invitation, Venue, Verdict};
use crate::ui::Desk;

/// How many events wait for a window that is not drawing. Older ones are dropped.
const EVENT_LIMIT: usize = 64;
/// How long a closing window waits for the last line to be stored and sent.
const PARTING: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) session: Session,
    pub(super) standing: Standing,
    /// A host's, while it has no opponent at hand.
    pub(super) invitations: Vec<Invitation>,
}

impl Snapshot {
    pub(super) fn of(driver: &Driver) -> Self {
        let standing = driver.endpoint().standing();
        let invitations = if standing == Standing::Connected { Vec::new() } else { driver.invitations() };
        Self { session: driver.endpoint().session().clone(), standing, invitations }
    }
}

pub(super) struct Update {
    pub(super) snapshot: Snapshot,
    pub(super) events: Vec<Event>,
    /// The place in the library of a game that has just ended.
    pub(super) kept: Option<GameKey>,
}

pub(super) struct Worker {
    pub(super) venue: Option<Venue>,
    remote: Remote,
    update: Arc<Mutex<Option<Update>>>,
    closing: Cancel,
    /// Disconnects when the thread ends.
    finished: Receiver<()>,
}

impl Worker {
    pub(super) fn spawn(mut driver: Driver, desk: &Desk) -> std::io::Result<Self> {
        let (venue, remote) = (driver.venue().cloned(), driver.remote());
        let (update, closing, (running, finished)) = (Arc::default(), Cancel::new(), channel());
        let (outbox, flag, waker) = (Arc::clone(&update), closing.clone(), desk.waker.clone());
        let keeper = desk.keeper.clone();
        std::thread::Builder::new().name("network".to_owned()).spawn(move || {
            run(&mut driver, &outbox, &flag, &waker, &keeper);
            drop((driver, running));
        })?;
        Ok(Self { venue, remote, update, closing, finished })
    }

    pub(super) fn act(&self, action: Action) {
        self.remote.act(action);
    }

    pub(super) fn answer(&self, digits: Digits, verdict: Verdict) {
        self.remote.answer(digits, verdict);
    }

    /// What has changed since this was last called.
    pub(super) fn take(&self) -> Option<Update> {
        self.update.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.closing.cancel();
        self.remote.nudge();
        let _ = self.finished.recv_timeout(PARTING);
    }
}

fn run(
    driver: &mut Driver,
    outbox: &Mutex<Option<Update>>,
    closing: &Cancel,
    waker: &Waker,
    keeper: &Keeper,
) {
    let mut published = driver.revision();
    while !matches!(driver.endpoint().standing(), Standing::Ended(_)) {
        if closing.is_cancelled() {
            // An unfinished game stays stored for the next start, and the opponent waits for it.
            if driver.endpoint().session().round().outcome().is_some() {
                driver.act(Action::Leave);
                keep_finished_games(driver, keeper);
            }
            return;
        }
        if driver.endpoint().standing() == Standing::Parting {
            driver.limit_patience(net::PARTING);
        }
        driver.step(None);
        let (fresh, kept) = (driver.take_events(), keep_finished_games(driver, keeper));
        if std::mem::replace(&mut published, driver.revision()) != driver.revision()
            || !fresh.is_empty()
            || kept.is_some()
        {
            let snapshot = Snapshot::of(driver);
            let mut outbox = outbox.lock().unwrap_or_else(PoisonError::into_inner);
            let (mut events, earlier) =
                outbox.take().map(|update| (update.events, update.kept)).unwrap_or_default();
            events.extend(fresh);
            events.drain(..events.len().saturating_sub(EVENT_LIMIT));
            *outbox = Some(Update { snapshot, events, kept: kept.or(earlier) });
            drop(outbox);
            waker.wake();
        }
    }
}

/// Returns the place of the last.
fn keep_finished_games(driver: &mut Driver, keeper: &Keeper) -> Option<GameKey> {
    let games = driver.take_keepsakes();
    let key = games.last().map(Keepsake::key);
    games.into_iter().for_each(|game| keeper.chore(None, move |folder| game.keep(folder)));
    key
}
