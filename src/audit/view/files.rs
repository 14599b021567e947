//! What has to be asked or told before a file or pasted rows change the audit.

mod review;

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Ui};
use review::{Choice, Review};

use super::work::Work;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::{Appliance, Audit, Sheet};
use crate::engine::job::Job;
use crate::engine::table::{Assignment, Decoded, Encoding};
use crate::engine::text::excerpt;
use crate::ui::dialog::{self, Answer};
use crate::ui::{Desk, Tone, widgets};
use crate::words::{phrase, words};

/// A change that the user has agreed to.
pub(super) enum Agreed {
    Open(Box<Audit>),
    Add(Vec<Appliance>),
    Replace(Vec<Appliance>),
}

#[derive(Clone)]
enum Source {
    File { name: String, bytes: Arc<[u8]>, encoding: Option<Encoding> },
    Pasted(Arc<str>),
}

#[derive(Default)]
pub(super) struct Files {
    /// An audit that would replace one with unsaved changes.
    opening: Option<Box<Audit>>,
    source: Option<Source>,
    reading: Option<Job<Review>>,
    review: Option<Review>,
}

impl Files {
    pub(super) fn ask_before_opening(&mut self, audit: Audit) {
        *self = Self { opening: Some(Box::new(audit)), ..Self::default() };
    }

    pub(super) fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        let name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
        self.begin(Source::File { name, bytes: bytes.into(), encoding: None }, desk);
    }

    /// Reads the rows that are pasted on a page, and adds them. Returns whether that changed the home.
    pub(super) fn take_paste(&mut self, ui: &Ui, work: &mut Work, desk: &mut Desk) -> bool {
        if ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
            && let Some(text) = widgets::pasted_rows(ui)
        {
            self.begin(Source::Pasted(text.into()), desk);
        }
        let here = work.audit().appliances().len();
        let (replaced, rows) = match self.show(ui.ctx(), work.audit(), desk) {
            Some(Agreed::Add(rows)) => (0, rows),
            Some(Agreed::Replace(rows)) => (here, rows),
            Some(Agreed::Open(_)) | None => return false,
        };
        // The first row shows in what unit the powers were read.
        let news = rows.first().map(|first| {
            let power = first.routine().rating.with_unit();
            words!("audit-pasted", count = rows.len(), name = first.name.as_str(), power)
        });
        let edit = Edit::Rows { at: here - replaced, count: replaced, rows };
        let is_made = work.edit(edit, Deed::Paste, desk);
        if let Some(news) = news.filter(|_| is_made) {
            desk.announce(Tone::Good, news);
        }
        is_made
    }

    /// Reads the table again, since what is said of it is in the language before.
    pub(super) fn reword(&mut self, desk: &mut Desk) {
        self.read(self.review.as_ref().map(|review| review.assignments.clone()), desk);
    }

    fn begin(&mut self, source: Source, desk: &mut Desk) {
        *self = Self { source: Some(source), ..Self::default() };
        self.read(None, desk);
    }

    /// Reads the source with what the user has said of its columns, once there is any.
    fn read(&mut self, assignments: Option<Vec<Assignment>>, desk: &mut Desk) {
        let Some(source) = self.source.clone() else { return };
        desk.say(words!("audit-import-reading", file = source.name()));
        self.reading = Some(Job::spawn(&desk.waker, move |_: &_| Some(source.review(assignments))));
    }

    /// Collects a file that has been read, and asks what is to be asked.
    pub(super) fn show(&mut self, ctx: &Context, audit: &Audit, desk: &mut Desk) -> Option<Agreed> {
        if self.opening.is_some() {
            let text = words!("audit-discard-unsaved", here = audit.appliances().len());
            let answer = dialog::confirm(
                ctx,
                phrase!("audit-discard-title"),
                &text,
                phrase!("audit-discard-replace"),
            )?;
            return self.opening.take().filter(|_| answer == Answer::Yes).map(Agreed::Open);
        }
        if let Some(mut review) = self.reading.as_mut().and_then(Job::take) {
            desk.hush();
            self.reading = None;
            review.follow(self.review.as_ref(), audit);
            let is_pasted = matches!(self.source, Some(Source::Pasted(_)));
            if self.review.is_none() && review.is_clear() && (is_pasted || audit.appliances().is_empty()) {
                self.source = None;
                return review.agreed(Choice::Add);
            }
            self.review = Some(review);
        }
        let source = self.source.as_mut()?;
        if self.reading.take_if(|job| job.has_failed()).is_some() {
            desk.refuse(words!("audit-import-failed", file = source.name()));
        }
        let review = self.review.as_mut()?;
        match review.ask(ctx, source.name(), audit.appliances().len())? {
            Choice::Reread(chosen) => {
                if let (Source::File { encoding, .. }, Some(chosen)) = (source, chosen) {
                    *encoding = Some(chosen);
                }
                let assignments = review.assignments.clone();
                self.read(Some(assignments), desk);
            }
            Choice::Cancel => *self = Self::default(),
            // The rows in view are about to give way to another reading.
            _ if self.reading.is_some() => {}
            choice => return std::mem::take(self).review?.agreed(choice),
        }
        None
    }
}

impl Source {
    fn name(&self) -> &str {
        match self {
            Self::File { name, .. } => name,
            Self::Pasted(_) => phrase!("audit-import-clipboard"),
        }
    }

    fn review(&self, assignments: Option<Vec<Assignment>>) -> Review {
        match self {
            Self::File { bytes, encoding, .. } => {
                Review::of(&Decoded::new(bytes, *encoding), assignments.unwrap_or_default())
            }
            Self::Pasted(text) => {
                let rows = Decoded::pasted(text);
                Review::of(&rows, assignments.unwrap_or_else(|| Sheet::by_position(&rows)))
            }
        }
    }
}
