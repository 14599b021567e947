//! Work that runs beside the UI thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::Cancel;

/// Tells the window that a worker has something for it.
#[derive(Clone)]
pub(crate) struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Counted so that tests can wait for them all.
    running_jobs: Arc<AtomicUsize>,
    /// Makes every job panic.
    #[cfg(test)]
    pub(crate) is_jinxed: bool,
}

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            running_jobs: Arc::default(),
            #[cfg(test)]
            is_jinxed: false,
        }
    }

    pub(crate) fn wake(&self) {
        (self.wake)();
    }

    #[cfg(any(test, feature = "internals"))]
    pub(crate) fn has_running_jobs(&self) -> bool {
        self.running_jobs.load(Ordering::SeqCst) > 0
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
    Running(Receiver<Option<T>>),
    Finished,
    Failed,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which returns `None` if it was cancelled or has nothing to say.
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let cancel = Cancel::new();
        let (flag, waker) = (cancel.clone(), waker.clone());
        waker.running_jobs.fetch_add(1, Ordering::SeqCst);
        // If the system refuses a thread, the sender is dropped and the job has failed.
        let _ = std::thread::Builder::new().name("job".to_owned()).spawn(move || {
            let work = AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!waker.is_jinxed, "the test wants this job to fail");
                work(&flag)
            });
            if let Ok(answer) = panic::catch_unwind(work) {
                let _ = sender.send(answer);
            }
            drop(sender);
            if !flag.is_cancelled() {
                waker.wake();
            }
            waker.running_jobs.fetch_sub(1, Ordering::SeqCst);
        });
        Self { worker: Worker::Running(receiver), answer: None, cancel }
    }

    /// The answer, once it is there.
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
    pub(crate) fn is_running(&self) -> bool {
        matches!(self.worker, Worker::Running(_))
    }

    /// Whether the last `get` or `take` found that the worker had panicked, or had never started.
    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.worker, Worker::Failed)
    }

    fn receive(&mut self) {
        let Worker::Running(receiver) = &self.worker else { return };
        match receiver.try_recv() {
            Ok(answer) => (self.worker, self.answer) = (Worker::Finished, answer),
            Err(TryRecvError::Disconnected) => self.worker = Worker::Failed,
            Err(TryRecvError::Empty) => {}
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
