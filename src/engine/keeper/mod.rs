//! The thread that writes the data folder, so that no front end waits for a disk.

mod folder;
#[cfg(test)]
mod tests;

use std::iter;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

pub(crate) use folder::Folder;

use super::storage::DataDir;

/// How long after a failure the keeper tries again by itself.
const RETRY: Duration = Duration::from_secs(5);

/// What a chore is about. Of those that wait with one topic, only the last is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    File(PathBuf),
    /// A number that whoever sends the chores has drawn.
    Numbered(u64),
}

enum Task {
    Chore(Option<Topic>, Box<dyn FnOnce(&Folder) + Send>),
    /// Dropped once everything before it has been tried.
    Flush(Sender<()>),
}

/// Clones share the thread, which finishes its work when the last of them is dropped.
#[derive(Clone)]
pub(crate) struct Keeper {
    folder: Arc<Folder>,
    // Before the thread, whose queue must be closed when it is waited for.
    tasks: Sender<Task>,
    _thread: Arc<Joined>,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

impl Keeper {
    /// `wake` is called when saving begins to fail or works again.
    pub(crate) fn start(data: DataDir, wake: impl Fn() + Send + 'static) -> Self {
        let folder = Arc::new(Folder::new(data));
        let (tasks, queue) = channel();
        let shared = Arc::clone(&folder);
        let thread = std::thread::spawn(move || work(&shared, &queue, &wake));
        Self { folder, tasks, _thread: Arc::new(Joined(Some(thread))) }
    }

    /// For reading. Changes go through [`chore`](Self::chore), which keeps them in order.
    pub(crate) fn folder(&self) -> &Arc<Folder> {
        &self.folder
    }

    pub(crate) fn chore(&self, topic: Option<Topic>, chore: impl FnOnce(&Folder) + Send + 'static) {
        let _ = self.tasks.send(Task::Chore(topic, Box::new(chore)));
    }

    /// Something that waits, on any thread, until all that was sent before has been tried.
    pub(crate) fn flusher(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = channel();
        let _ = self.tasks.send(Task::Flush(done));
        move || _ = wait.recv()
    }

    pub(crate) fn flush(&self) {
        self.flusher()();
    }
}

#[cfg(feature = "gui")]
impl Keeper {
    pub(crate) fn data(&self) -> &DataDir {
        self.folder.data()
    }

    /// Writes a file soon. `text` runs on the keeper's thread, and not at all if a later one follows.
    pub(crate) fn keep(&self, name: impl Into<PathBuf>, text: impl FnOnce() -> String + Send + 'static) {
        let name = name.into();
        self.chore(Some(Topic::File(name.clone())), move |folder| folder.write(name, text()));
    }

    /// Deletes a file, in place of any write to it that is waiting.
    pub(crate) fn forget(&self, name: impl Into<PathBuf>) {
        let name = name.into();
        self.chore(Some(Topic::File(name.clone())), move |folder| {
            folder.remove(name).unwrap_or_else(|error| folder.report(error.to_string()));
        });
    }
}

fn work(folder: &Folder, queue: &Receiver<Task>, wake: &dyn Fn()) {
    loop {
        let was_failing = folder.failure().is_some();
        let first = match queue.recv_timeout(if was_failing { RETRY } else { Duration::MAX }) {
            Ok(task) => Some(task),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) if was_failing => return folder.retry(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut chores, mut waiting) = (Vec::new(), Vec::new());
        for task in first.into_iter().chain(iter::from_fn(|| queue.try_recv().ok())) {
            match task {
                Task::Chore(topic, chore) => {
                    chores.retain(|(earlier, _)| topic.is_none() || *earlier != topic);
                    chores.push((topic, chore));
                }
                Task::Flush(waiter) => waiting.push(waiter),
            }
        }
        chores.into_iter().for_each(|(_, chore)| chore(folder));
        if was_failing {
            folder.retry();
        }
        if was_failing != folder.failure().is_some() {
            wake();
        }
    }
}
