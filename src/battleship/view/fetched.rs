//! Something from the data folder, read beside the UI thread each time that it comes into view.

use crate::engine::job::Job;
use crate::engine::keeper::Folder;
use crate::ui::Desk;

pub(super) struct Fetched<T> {
    value: Option<T>,
    job: Option<Job<T>>,
    /// The last frame in which it was asked for.
    seen_in: Option<u64>,
}

impl<T> Default for Fetched<T> {
    fn default() -> Self {
        Self { value: None, job: None, seen_in: None }
    }
}

impl<T: Send + 'static> Fetched<T> {
    /// The last that `read` gave.
    pub(super) fn get(&mut self, desk: &Desk, read: fn(&Folder) -> T) -> Option<&T> {
        let frame = desk.ctx.cumulative_frame_nr();
        if self.seen_in.replace(frame).is_none_or(|last| last + 1 < frame) {
            let (flush, folder) = (desk.keeper.flusher(), desk.keeper.folder().clone());
            self.job = Some(Job::spawn(&desk.waker, move |_| {
                flush();
                Some(read(&folder))
            }));
        }
        self.value = self.job.as_mut().and_then(Job::take).or(self.value.take());
        self.value.as_ref()
    }

    /// Has it read again, after whatever the keeper has been given.
    pub(super) fn refresh(&mut self, desk: &Desk) {
        self.seen_in = None;
        desk.ctx.request_repaint();
    }
}
