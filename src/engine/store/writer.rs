//! The thread that writes the data folder, and tries again whatever failed.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::{fs, iter};

use crate::engine::job::Waker;
use crate::engine::statistics::{Entry, ledger};
use crate::engine::storage::{self, DataDir, WriteError};

type Text = Box<dyn FnOnce() -> String + Send>;

pub(super) enum Task {
    Write(PathBuf, Text),
    Remove(PathBuf),
    Record(Entry),
    /// Dropped once everything before it has been tried.
    Flush(Sender<()>),
    Stop,
}

pub(super) struct Writer {
    tasks: Sender<Task>,
    troubles: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub(super) fn start(data: DataDir, waker: Waker) -> Self {
        let (tasks, queue) = channel();
        let (report, troubles) = channel();
        let thread = std::thread::spawn(move || {
            work(&data, &queue, |error| {
                let advice =
                    "You can go on, and Save to another folder; Parlour tries again at every change.";
                let _ = report.send(format!("Parlour cannot keep your progress. {error} {advice}"));
                waker.wake();
            });
        });
        Self { tasks, troubles, thread: Some(thread) }
    }

    pub(super) fn send(&self, task: Task) {
        let _ = self.tasks.send(task);
    }

    pub(super) fn flusher(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = channel();
        self.send(Task::Flush(done));
        move || _ = wait.recv()
    }

    pub(super) fn trouble(&self) -> Option<String> {
        self.troubles.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.send(Task::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// What is still to be written.
#[derive(Default)]
struct Backlog {
    entries: Vec<Entry>,
    /// In the order asked for, and each path once: only its latest text matters.
    files: Vec<(PathBuf, Text)>,
}

fn work(data: &DataDir, queue: &Receiver<Task>, report: impl Fn(WriteError)) {
    let mut backlog = Backlog::default();
    let (mut failing, mut stopping) = (false, false);
    while !stopping && let Ok(first) = queue.recv() {
        let mut waiting = Vec::new();
        for task in iter::once(first).chain(queue.try_iter()) {
            match task {
                Task::Write(path, text) => {
                    backlog.files.retain(|(other, _)| *other != path);
                    backlog.files.push((path, text));
                }
                Task::Remove(path) => {
                    backlog.files.retain(|(other, _)| *other != path);
                    let _ = fs::remove_file(path);
                }
                Task::Record(entry) => backlog.entries.push(entry),
                Task::Flush(waiter) => waiting.push(waiter),
                Task::Stop => stopping = true,
            }
        }
        let failure = backlog.write(data);
        let was_failing = std::mem::replace(&mut failing, failure.is_some());
        if let Some(error) = failure.filter(|_| !was_failing) {
            report(error);
        }
    }
}

impl Backlog {
    /// Writes all that it can and keeps the rest; returns one of the failures.
    fn write(&mut self, data: &DataDir) -> Option<WriteError> {
        let mut failure = None;
        self.entries
            .retain(|entry| ledger::append(data, entry).map_err(|error| failure = Some(error)).is_err());
        for (path, text) in std::mem::take(&mut self.files) {
            let text = text();
            if let Err(error) = storage::store(&path, &text) {
                failure = Some(error);
                self.files.push((path, Box::new(|| text)));
            }
        }
        failure
    }
}
