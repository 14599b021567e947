//! Files on their way into the audit. Each is looked at beside the window, and they arrive in order.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use super::AUTOSAVE;
use super::draft::Draft;
use crate::audit::tariff::file::{self, Found};
use crate::audit::{Audit, Sheet, meter};
use crate::engine::LoadError;
use crate::engine::job::Job;
use crate::engine::text::excerpt;
use crate::ui::Desk;
use crate::words::words;

/// A save up to this size opens within a frame, and so without one in which the audit is not there.
const SMALL: u64 = 128 << 10;

pub(super) type Kept = Option<(Audit, Option<Draft>)>;

/// What a file is taken for if nothing in it says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Appliances,
    Readings,
    Tariff,
}

pub(super) enum Arrival {
    Kept(Box<Kept>),
    Saved(Result<Box<Audit>, LoadError>),
    Tariffs {
        name: String,
        found: Result<Found, String>,
    },
    Readings {
        name: String,
        bytes: Arc<[u8]>,
    },
    Appliances {
        path: Box<Path>,
        bytes: Vec<u8>,
    },
    /// The job has panicked.
    Lost,
}

#[derive(Default)]
pub(super) struct Arrivals {
    jobs: VecDeque<Job<Arrival>>,
}

impl Arrivals {
    /// The autosave, or `None` if it will arrive.
    pub(super) fn restore(&mut self, desk: &Desk) -> Option<Kept> {
        let folder = Arc::clone(desk.keeper.folder());
        let is_large = folder.data().join(AUTOSAVE).metadata().is_ok_and(|file| file.len() > SMALL);
        let restore = move || folder.restore(AUTOSAVE, Audit::from_save_with::<Draft>);
        if !is_large {
            return Some(restore());
        }
        self.expect(desk, move || Arrival::Kept(Box::new(restore())));
        None
    }

    /// The audit in `text`, or `None` if it will arrive.
    pub(super) fn open(&mut self, text: &str, desk: &Desk) -> Option<Result<Audit, LoadError>> {
        if self.jobs.is_empty() && text.len() as u64 <= SMALL {
            return Some(Audit::from_save(text));
        }
        let text = text.to_owned();
        self.expect(desk, move || Arrival::Saved(Audit::from_save(&text).map(Box::new)));
        None
    }

    pub(super) fn import(&mut self, path: &Path, bytes: Vec<u8>, expected: Expected, desk: &Desk) {
        let path: Box<Path> = path.into();
        self.expect(desk, move || sort(path, bytes, expected));
    }

    fn expect(&mut self, desk: &Desk, work: impl FnOnce() -> Arrival + Send + 'static) {
        self.jobs.push_back(Job::spawn(&desk.waker, move |_| Some(work())));
    }

    pub(super) fn next(&mut self) -> Option<Arrival> {
        let job = self.jobs.front_mut()?;
        let arrival = job.take().or_else(|| job.has_failed().then_some(Arrival::Lost))?;
        self.jobs.pop_front();
        Some(arrival)
    }
}

fn sort(path: Box<Path>, bytes: Vec<u8>, expected: Expected) -> Arrival {
    let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
    if let Some(found) = file::read(&path, &bytes) {
        return Arrival::Tariffs { name, found };
    }
    if meter::recognises(&bytes) {
        return Arrival::Readings { name, bytes: bytes.into() };
    }
    match expected {
        _ if expected == Expected::Appliances || Sheet::read(&bytes).is_ok() => {
            Arrival::Appliances { path, bytes }
        }
        Expected::Tariff => Arrival::Tariffs { name, found: Err(words!("tariff-file-unknown")) },
        Expected::Appliances | Expected::Readings => Arrival::Readings { name, bytes: bytes.into() },
    }
}
