//! Work that runs beside the UI thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::Cancel;

/// Tells the window that a worker has something for it.
#[derive(Clone)]
pub(crate) struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Counted so that tests can wait for them all.
    begun_jobs: Arc<AtomicUsize>,
    ended_jobs: Arc<AtomicUsize>,
    /// Makes every job panic.
    #[cfg(test)]
    pub(crate) is_jinxed: bool,
}

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            begun_jobs: Arc::default(),
            ended_jobs: Arc::default(),
            #[cfg(test)]
            is_jinxed: false,
        }
    }

    pub(crate) fn wake(&self) {
        (self.wake)();
    }

    /// How many jobs there have been, if all have ended. A job can begin and end between two looks,
    /// so only the same count twice shows that nothing happened in between.
    #[cfg(any(test, feature = "internals"))]
    pub(crate) fn jobs_if_idle(&self) -> Option<usize> {
        let ended = self.ended_jobs.load(Ordering::SeqCst);
        (ended == self.begun_jobs.load(Ordering::SeqCst)).then_some(ended)
    }
}

/// One piece of background work and its answer. Dropping the job cancels it and never waits, so an
/// answer about an old position cannot arrive.
pub(crate) struct Job<T> {
    worker: Worker<T>,
    answer: Option<T>,
    cancel: Cancel,
}

enum Worker<T> {
    /// The worker holds this too until it ends, and leaves it empty if it fails.
    Running(Arc<Mutex<Option<Outcome<T>>>>),
    Finished,
    Failed,
}

type Outcome<T> = Option<T>;

/// Not generic: a thread and a channel for each type of answer add much to the time of a build.
fn run_beside(waker: Waker, cancel: Cancel, work: Box<dyn FnOnce(&Cancel) + Send>) {
    waker.begun_jobs.fetch_add(1, Ordering::SeqCst);
    // If the system refuses a thread, `work` is dropped and the job has failed.
    let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
        let _ = panic::catch_unwind(AssertUnwindSafe(|| {
            #[cfg(test)]
            assert!(!waker.is_jinxed, "the test wants this job to fail");
            work(&cancel);
        }));
        if !cancel.is_cancelled() {
            waker.wake();
        }
        waker.ended_jobs.fetch_add(1, Ordering::SeqCst);
    });
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which returns `None` if it was cancelled or has nothing to say.
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Cancel) -> Outcome<T> + Send + 'static) -> Self {
        let (slot, cancel) = (Arc::new(Mutex::new(None)), Cancel::new());
        let worker = Worker::Running(Arc::clone(&slot));
        let work = move |cancel: &Cancel| {
            let outcome = work(cancel);
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(outcome);
        };
        run_beside(waker.clone(), cancel.clone(), Box::new(work));
        Self { worker, answer: None, cancel }
    }

    /// The answer, once it is there.
    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn get(&mut self) -> Option<&T> {
        self.receive();
        self.answer.as_ref()
    }

    /// The answer, once only.
    pub(crate) fn take(&mut self) -> Option<T> {
        self.receive();
        self.answer.take()
    }

    /// Whether the last `get` or `take` found the worker still at work.
    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn is_running(&self) -> bool {
        matches!(self.worker, Worker::Running(_))
    }

    /// Whether the last `get` or `take` found that the worker had panicked, or had never started.
    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.worker, Worker::Failed)
    }

    fn receive(&mut self) {
        let Worker::Running(slot) = &mut self.worker else { return };
        let Some(slot) = Arc::get_mut(slot) else { return };
        match slot.get_mut().ok().and_then(Option::take) {
            Some(answer) => (self.worker, self.answer) = (Worker::Finished, answer),
            None => self.worker = Worker::Failed,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn the_answer_is_there_when_the_window_is_woken() {
        let (wake, woken) = channel();
        let mut job = Job::spawn(&Waker::new(move || wake.send(()).unwrap()), |_| Some(7));
        woken.recv().unwrap();
        assert_eq!(job.get(), Some(&7));
        assert!(!job.is_running());
        assert_eq!((job.take(), job.take()), (Some(7), None));
    }

    #[test]
    fn a_panic_wakes_the_window_and_differs_from_having_nothing_to_say() {
        for panics in [true, false] {
            let (wake, woken) = channel();
            let mut job = Job::<()>::spawn(&Waker::new(move || wake.send(()).unwrap()), move |_| {
                assert!(!panics);
                None
            });
            woken.recv().unwrap();
            assert_eq!((job.take(), job.is_running(), job.has_failed()), (None, false, panics));
        }
    }

    #[test]
    fn dropping_a_job_cancels_it_without_waiting() {
        let (release, released) = channel();
        let (report, reported) = channel();
        let job = Job::spawn(&Waker::new(|| {}), move |cancel| {
            released.recv().unwrap();
            report.send(cancel.is_cancelled()).ok()
        });
        drop(job);
        release.send(()).unwrap();
        assert!(reported.recv().unwrap());
    }
}
