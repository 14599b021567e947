//! The driver on a thread of its own, and the copy of its game that the window draws.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::battleship::net::{Action, Driver, Event, Invitation, Remote, Session, Standing};
use crate::engine::Cancel;
use crate::engine::job::Waker;

/// How many events wait for a window that is not drawing. Older ones are dropped.
const EVENT_LIMIT: usize = 64;
/// How long a closing window waits for the last line to be stored and sent.
const PARTING: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) session: Session,
    pub(super) standing: Standing,
}

impl Snapshot {
    pub(super) fn of(driver: &Driver) -> Self {
        Self { session: driver.endpoint().session().clone(), standing: driver.endpoint().standing() }
    }
}

pub(super) struct Update {
    pub(super) snapshot: Snapshot,
    pub(super) events: Vec<Event>,
}

pub(super) struct Worker {
    /// Empty for a joiner.
    pub(super) invitations: Vec<Invitation>,
    remote: Remote,
    update: Arc<Mutex<Option<Update>>>,
    closing: Cancel,
    /// Disconnects when the thread ends.
    finished: Receiver<()>,
}

impl Worker {
    pub(super) fn spawn(mut driver: Driver, waker: &Waker) -> std::io::Result<Self> {
        let (invitations, remote) = (driver.invitations(), driver.remote());
        let (update, closing, (running, finished)) = (Arc::default(), Cancel::new(), channel());
        let (outbox, flag, waker) = (Arc::clone(&update), closing.clone(), waker.clone());
        std::thread::Builder::new().name("network".to_owned()).spawn(move || {
            run(&mut driver, &outbox, &flag, &waker);
            drop((driver, running));
        })?;
        Ok(Self { invitations, remote, update, closing, finished })
    }

    pub(super) fn act(&self, action: Action) {
        self.remote.act(action);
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

fn run(driver: &mut Driver, outbox: &Mutex<Option<Update>>, closing: &Cancel, waker: &Waker) {
    let mut published = driver.revision();
    while !matches!(driver.endpoint().standing(), Standing::Ended(_)) {
        if closing.is_cancelled() {
            // An unfinished game stays stored for the next start, and the opponent waits for it.
            if driver.endpoint().session().round().outcome().is_some() {
                driver.act(Action::Leave);
            }
            return;
        }
        driver.step(None);
        let fresh = driver.take_events();
        if std::mem::replace(&mut published, driver.revision()) != driver.revision() || !fresh.is_empty() {
            let snapshot = Snapshot::of(driver);
            let mut outbox = outbox.lock().unwrap_or_else(PoisonError::into_inner);
            let mut events = outbox.take().map(|update| update.events).unwrap_or_default();
            events.extend(fresh);
            events.drain(..events.len().saturating_sub(EVENT_LIMIT));
            *outbox = Some(Update { snapshot, events });
            drop(outbox);
            waker.wake();
        }
    }
}
