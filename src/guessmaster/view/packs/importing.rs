//! A file or pasted rows on their way into a pack: read beside the window, asked about, or refused.

mod dialogs;

use std::path::Path;
use std::sync::Arc;

use egui::Context;

use super::editor::Editor;
use super::{Page, Step, keep};
use crate::engine::DateOrder;
use crate::engine::job::Job;
use crate::engine::table::{Assignment, Decoded, Encoding, Mapping};
use crate::guessmaster::import::{self, columns};
use crate::guessmaster::shelf::{Kept, Shelf};
use crate::guessmaster::{ImportError, Imported, OpenOrder, Pack};
use crate::ui::Desk;
use crate::ui::widgets::ImportReport;
use crate::words::{grouped, phrase, words};

pub(super) struct Importing {
    source: Source,
    reading: Option<Job<Reading>>,
    /// It stays in view during the next.
    last: Option<Box<Reading>>,
    /// The editor into which the rows were pasted.
    editor: Option<Box<Editor>>,
}

/// The rows, and what the player has said about them.
#[derive(Clone)]
struct Source {
    rows: Rows,
    encoding: Option<Encoding>,
    order: Option<DateOrder>,
    /// `None` until the player has chosen a sheet or the role of a column.
    assignments: Option<Vec<Assignment>>,
}

#[derive(Clone)]
enum Rows {
    File { title: String, bytes: Arc<[u8]> },
    Pasted(Arc<str>),
}

struct Reading {
    outcome: Outcome,
    report: ImportReport,
    /// The columns, if the player may have something to say about them.
    mapping: Option<Mapping>,
    assignments: Vec<Assignment>,
}

enum Outcome {
    Read(Imported),
    Asking(OpenOrder),
    /// The columns for the name or the birthday are not known.
    Unmapped,
    Refused,
}

enum Answer {
    Accept,
    Close,
    Encoding(Encoding),
    Order(DateOrder),
    Columns(Vec<Assignment>),
}

impl Source {
    fn read(self) -> Reading {
        let (title, file) = match &self.rows {
            Rows::File { title, bytes } => (title.as_str(), import::decode(bytes, self.encoding)),
            Rows::Pasted(text) => (phrase!("pack-untitled"), Decoded::pasted(text)),
        };
        let is_mapped = self.assignments.is_some();
        let assignments = self.assignments.unwrap_or_else(|| match self.rows {
            Rows::File { .. } => Vec::new(),
            Rows::Pasted(_) => columns::by_position(&file),
        });
        let (outcome, lines) = match Pack::from_decoded(title, &file, &assignments, self.order) {
            // The editor shows the notes.
            Ok(imported) => (Outcome::Read(imported), String::new()),
            Err(ImportError::Order(open)) => (Outcome::Asking(open), String::new()),
            Err(ImportError::Table(error)) if error.is_about_columns() => {
                (Outcome::Unmapped, error.to_string())
            }
            Err(error) => (Outcome::Refused, error.to_string()),
        };
        let mapping = import::mapping(&file, &assignments).filter(|mapping| {
            let is_guessed = !mapping.has_header() && !matches!(outcome, Outcome::Read(_));
            let is_open = mapping.has_unknown() || mapping.has_twins() || mapping.chosen_sheet().is_some();
            is_mapped || is_guessed || is_open || matches!(outcome, Outcome::Unmapped)
        });
        let (outcome, lines) = match (outcome, &mapping) {
            (Outcome::Unmapped, Some(_)) => (Outcome::Unmapped, String::new()),
            (Outcome::Unmapped, None) => (Outcome::Refused, lines),
            (outcome, _) => (outcome, lines),
        };
        Reading { outcome, report: ImportReport::new(&file, lines.lines()), mapping, assignments }
    }
}

impl Importing {
    pub(super) fn of_file(path: &Path, bytes: Vec<u8>, desk: &Desk) -> Self {
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self::start(Rows::File { title, bytes: bytes.into() }, None, desk)
    }

    /// Rows for the pack in `editor`, or else for a new one.
    pub(super) fn of_paste(text: &str, editor: Option<Box<Editor>>, desk: &Desk) -> Self {
        Self::start(Rows::Pasted(text.into()), editor, desk)
    }

    fn start(rows: Rows, editor: Option<Box<Editor>>, desk: &Desk) -> Self {
        let source = Source { rows, encoding: None, order: None, assignments: None };
        let mut importing = Self { source, reading: None, last: None, editor };
        importing.read(desk);
        importing
    }

    pub(super) fn read(&mut self, desk: &Desk) {
        let source = self.source.clone();
        self.reading = Some(Job::spawn(&desk.waker, move |_| Some(source.read())));
    }

    pub(super) fn show(&mut self, ctx: &Context, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        if let Some(reading) = self.reading.as_mut().and_then(Job::take) {
            let is_read = matches!(reading.outcome, Outcome::Read(_));
            let has_nothing_to_check = reading.report.is_empty() && reading.mapping.is_none();
            (self.last, self.reading) = (Some(Box::new(reading)), None);
            if is_read && has_nothing_to_check {
                return self.accept(shelf, desk);
            }
        } else if self.reading.as_ref().is_some_and(Job::has_failed) {
            desk.alert(dialogs::refusal_title(&self.source.rows), phrase!("pack-import-failed"));
            return self.leave();
        }
        match dialogs::ask(ctx, &self.source.rows, self.last.as_deref_mut(), desk) {
            Some(Answer::Encoding(encoding)) => self.source.encoding = Some(encoding),
            Some(Answer::Order(order)) => self.source.order = Some(order),
            Some(Answer::Columns(assignments)) => self.source.assignments = Some(assignments),
            Some(Answer::Close) => return self.leave(),
            Some(Answer::Accept) if self.reading.is_none() => return self.accept(shelf, desk),
            Some(Answer::Accept) | None => return Step::Stay,
        }
        self.read(desk);
        Step::Stay
    }

    fn leave(&mut self) -> Step {
        Step::Turn(self.editor.take().map_or(Page::List, Page::Editor))
    }

    fn accept(&mut self, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        let Some(Outcome::Read(imported)) = self.last.take().map(|last| last.outcome) else {
            return self.leave();
        };
        if let Some(editor) = &mut self.editor {
            editor.add_all(imported, shelf, desk);
            return self.leave();
        }
        let Imported { pack, notes } = imported;
        let count = pack.entities().len();
        desk.say(words!("pack-import-done", count, number = grouped(count), title = pack.title()));
        // The same file twice is one pack.
        let same = shelf.packs.iter().find(|kept| *kept.pack == pack).map(|kept| kept.file.clone());
        let fresh = Kept::new(pack);
        let kept = Kept { file: same.unwrap_or(fresh.file), pack: fresh.pack };
        keep(shelf, &kept, desk);
        Step::Turn(Page::Editor(Box::new(Editor::of(kept, notes))))
    }
}
