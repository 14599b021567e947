//! A CSV file on its way to being a pack: read beside the window, asked about, or refused.

use std::path::Path;
use std::sync::Arc;

use egui::{Button, Context, Ui};

use super::editor::Editor;
use super::{Page, Step, WIDTH, ask_for_file, keep};
use crate::engine::DateOrder;
use crate::engine::job::Job;
use crate::engine::table::{Decoded, Encoding};
use crate::engine::text::excerpt;
use crate::guessmaster::shelf::{Kept, Shelf};
use crate::guessmaster::text::spelt;
use crate::guessmaster::{ImportError, Imported, OpenOrder, Pack};
use crate::ui::widgets::ImportReport;
use crate::ui::{Desk, Offer, dialog, widgets};
use crate::words::{grouped, phrase, words};

pub(super) struct Importing {
    source: Source,
    reading: Option<Job<Outcome>>,
    /// Of the last reading. It stays in view during the next.
    outcome: Option<Box<Outcome>>,
}

/// The file, and what the player has said about it.
#[derive(Clone)]
struct Source {
    title: String,
    bytes: Arc<[u8]>,
    encoding: Option<Encoding>,
    order: Option<DateOrder>,
}

enum Outcome {
    Read(Imported, ImportReport),
    Asking(OpenOrder),
    Refused(ImportReport),
}

enum Answer {
    Accept,
    Encoding(Encoding),
    Order(DateOrder),
}

impl Source {
    fn read(&self, desk: &Desk) -> Job<Outcome> {
        let Self { title, bytes, encoding, order } = self.clone();
        Job::spawn(&desk.waker, move |_| {
            let file = Decoded::new(&bytes, encoding);
            Some(match Pack::from_decoded(&title, &file, order) {
                // The editor shows the notes.
                Ok(imported) => Outcome::Read(imported, ImportReport::new(&file, None::<&str>)),
                Err(ImportError::Order(open)) => Outcome::Asking(open),
                Err(error) => Outcome::Refused(ImportReport::new(&file, error.to_string().lines())),
            })
        })
    }
}

impl Importing {
    pub(super) fn start(path: &Path, bytes: Vec<u8>, desk: &Desk) -> Self {
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let source = Source { title, bytes: bytes.into(), encoding: None, order: None };
        Self { reading: Some(source.read(desk)), source, outcome: None }
    }

    pub(super) fn show(&mut self, ctx: &Context, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        let file = excerpt(&self.source.title, 40);
        match self.reading.as_mut().and_then(Job::take) {
            Some(Outcome::Read(imported, report)) if report.is_empty() => {
                return accept(imported, shelf, desk);
            }
            Some(outcome) => (self.outcome, self.reading) = (Some(Box::new(outcome)), None),
            None if self.reading.as_ref().is_some_and(Job::has_failed) => {
                desk.alert(words!("pack-import-refused", file), phrase!("pack-import-failed"));
                return Step::Turn(Page::List);
            }
            None => {}
        }
        let Some(answer) = self.ask(ctx, &file, desk) else { return Step::Turn(Page::List) };
        match answer {
            Some(Answer::Encoding(encoding)) => self.source.encoding = Some(encoding),
            Some(Answer::Order(order)) => self.source.order = Some(order),
            Some(Answer::Accept) if self.reading.is_none() => {
                return match self.outcome.take().map(|outcome| *outcome) {
                    Some(Outcome::Read(imported, _)) => accept(imported, shelf, desk),
                    _ => Step::Turn(Page::List),
                };
            }
            Some(Answer::Accept) | None => return Step::Stay,
        }
        self.reading = Some(self.source.read(desk));
        Step::Stay
    }

    /// `None` once the player closes the dialog.
    fn ask(&mut self, ctx: &Context, file: &str, desk: &mut Desk) -> Option<Option<Answer>> {
        let title = phrase!("pack-import-title");
        match self.outcome.as_deref_mut() {
            None => dialog::show(ctx, title, 420.0, |ui| {
                ui.label(words!("pack-import-reading", file));
                None
            }),
            Some(Outcome::Read(imported, report)) => {
                dialog::show(ctx, title, WIDTH, |ui| confirm(ui, file, &imported.pack, report))
            }
            Some(Outcome::Asking(open)) => {
                dialog::show(ctx, phrase!("pack-import-order-title"), 460.0, |ui| ask_order(ui, open))
            }
            Some(Outcome::Refused(report)) => {
                dialog::show(ctx, &words!("pack-import-refused", file), WIDTH, |ui| refuse(ui, report, desk))
            }
        }
    }
}

fn accept(Imported { pack, notes }: Imported, shelf: &mut Shelf, desk: &mut Desk) -> Step {
    let count = pack.entities().len();
    desk.say(words!("pack-import-done", count, number = grouped(count), title = pack.title()));
    // The same file twice is one pack.
    let same = shelf.packs.iter().find(|kept| *kept.pack == pack).map(|kept| kept.file.clone());
    let fresh = Kept::new(pack);
    let kept = Kept { file: same.unwrap_or(fresh.file), pack: fresh.pack };
    keep(shelf, &kept, desk);
    Step::Turn(Page::Editor(Box::new(Editor::of(kept, notes))))
}

fn confirm(ui: &mut Ui, file: &str, pack: &Pack, report: &mut ImportReport) -> Option<Answer> {
    let count = pack.entities().len();
    widgets::live(&ui.label(words!("pack-import-count", file, count, number = grouped(count))));
    let encoding = report.show(ui);
    let accept = dialog::buttons(ui, |ui| {
        widgets::offered(ui, widgets::primary(ui, phrase!("pack-import-accept")), Offer::Yes)
    });
    dialog::focus_by_default(ui, &accept);
    encoding.map(Answer::Encoding).or(accept.clicked().then_some(Answer::Accept))
}

fn ask_order(ui: &mut Ui, open: &OpenOrder) -> Option<Answer> {
    widgets::live(&ui.label(words!(
        "pack-import-order-question",
        problem = open.to_string(),
        name = open.name
    )));
    let choices = [
        (
            DateOrder::MonthFirst,
            words!("pack-import-month-first", date = spelt(open.month_first).to_string()),
        ),
        (DateOrder::DayFirst, words!("pack-import-day-first", date = spelt(open.day_first).to_string())),
    ];
    let mut answer = None;
    for (order, label) in choices {
        let button = Button::new(label).min_size(egui::vec2(ui.available_width(), 36.0));
        if widgets::offered(ui, button, Offer::Yes).clicked() {
            answer = Some(Answer::Order(order));
        }
    }
    answer
}

fn refuse(ui: &mut Ui, report: &mut ImportReport, desk: &mut Desk) -> Option<Answer> {
    widgets::live(&ui.label(words!("pack-import-problems", count = report.line_count())));
    let encoding = report.show(ui);
    dialog::buttons(ui, |ui| {
        if widgets::offered(ui, widgets::primary(ui, phrase!("pack-import-choose")), Offer::Yes).clicked() {
            ask_for_file(desk);
        }
    });
    encoding.map(Answer::Encoding)
}
