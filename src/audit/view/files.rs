//! What has to be asked or told before a file changes the audit.

use std::path::Path;
use std::sync::Arc;

use egui::{Button, Context, Ui};

use crate::audit::{Appliance, Audit, Sheet};
use crate::engine::job::Job;
use crate::engine::table::{Decoded, Encoding};
use crate::engine::text::excerpt;
use crate::ui::dialog::{self, Answer};
use crate::ui::widgets::ImportReport;
use crate::ui::{Desk, Offer, widgets};
use crate::words::{phrase, words};

const WIDTH: f32 = 520.0;

/// A change that the user has agreed to.
pub(super) enum Agreed {
    Open(Box<Audit>),
    Add(Vec<Appliance>),
    Replace(Vec<Appliance>),
}

enum Question {
    Discard(Box<Audit>),
    Import(Vec<Appliance>, ImportReport),
    Refused(ImportReport),
}

#[derive(Clone, Copy)]
enum Choice {
    Add,
    Replace,
    Reread(Encoding),
    Cancel,
}

#[derive(Default)]
pub(super) struct Files {
    /// The name and the bytes of the table that was last chosen.
    name: String,
    bytes: Arc<[u8]>,
    reading: Option<Job<Question>>,
    question: Option<Question>,
}

impl Files {
    pub(super) fn ask_before_opening(&mut self, audit: Audit) {
        (self.question, self.reading) = (Some(Question::Discard(Box::new(audit))), None);
    }

    pub(super) fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.name = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
        self.bytes = bytes.into();
        self.question = None;
        self.read(None, desk);
    }

    fn read(&mut self, encoding: Option<Encoding>, desk: &mut Desk) {
        desk.say(words!("audit-import-reading", file = self.name));
        let bytes = Arc::clone(&self.bytes);
        let read = move |_: &_| Some(Question::about(&Decoded::new(&bytes, encoding)));
        self.reading = Some(Job::spawn(&desk.waker, read));
    }

    /// Collects a file that has been read, and asks what is to be asked.
    pub(super) fn show(&mut self, ctx: &Context, audit: &Audit, desk: &mut Desk) -> Option<Agreed> {
        if let Some(question) = self.reading.as_mut().and_then(Job::take) {
            desk.hush();
            (self.reading, self.question) = (None, None);
            match question {
                Question::Import(appliances, report)
                    if report.is_empty() && audit.appliances().is_empty() =>
                {
                    return Some(Agreed::Add(appliances));
                }
                question => self.question = Some(question),
            }
        }
        if self.reading.take_if(|job| job.has_failed()).is_some() {
            desk.refuse(words!("audit-import-failed", file = self.name));
        }
        match self.question.as_mut()?.ask(ctx, &self.name, audit)? {
            Choice::Reread(encoding) => self.read(Some(encoding), desk),
            Choice::Cancel => (self.question, self.reading) = (None, None),
            // The rows in view are about to give way to another reading.
            Choice::Add | Choice::Replace if self.reading.is_some() => {}
            choice @ (Choice::Add | Choice::Replace) => return self.question.take()?.agreed(choice),
        }
        None
    }
}

impl Question {
    fn about(file: &Decoded) -> Self {
        match Sheet::of(file) {
            Ok(Sheet { appliances, warnings }) => Self::Import(appliances, ImportReport::new(file, warnings)),
            Err(error) => Self::Refused(ImportReport::new(file, error.to_string().lines())),
        }
    }

    fn agreed(self, choice: Choice) -> Option<Agreed> {
        match (self, choice) {
            (Self::Discard(audit), Choice::Replace) => Some(Agreed::Open(audit)),
            (Self::Import(appliances, _), Choice::Replace) => Some(Agreed::Replace(appliances)),
            (Self::Import(appliances, _), Choice::Add) => Some(Agreed::Add(appliances)),
            _ => None,
        }
    }

    /// Returns the answer, once there is one.
    fn ask(&mut self, ctx: &Context, file: &str, audit: &Audit) -> Option<Choice> {
        let here = audit.appliances().len();
        let answer = match self {
            Self::Discard(_) => {
                let title = phrase!("audit-discard-title");
                let text = words!("audit-discard-unsaved", here);
                let answer = dialog::confirm(ctx, title, &text, phrase!("audit-discard-replace"))?;
                return Some(if answer == Answer::Yes { Choice::Replace } else { Choice::Cancel });
            }
            Self::Import(appliances, report) => {
                dialog::show(ctx, phrase!("audit-import-title"), WIDTH, |ui| {
                    widgets::live(&ui.label(words!(
                        "audit-import-counts",
                        file,
                        count = appliances.len(),
                        here
                    )));
                    let reread = report.show(ui).map(Choice::Reread);
                    let replace = (here > 0).then_some((Choice::Replace, phrase!("audit-import-replace")));
                    let others =
                        replace.into_iter().chain([(Choice::Cancel, phrase!("audit-import-cancel"))]);
                    buttons(ui, (Choice::Add, phrase!("audit-import-add")), others).or(reread)
                })
            }
            Self::Refused(report) => dialog::show(ctx, phrase!("audit-import-refused"), WIDTH, |ui| {
                widgets::live(&ui.label(words!("audit-import-mend", file)));
                let reread = report.show(ui).map(Choice::Reread);
                buttons(ui, (Choice::Cancel, phrase!("audit-import-dismiss")), []).or(reread)
            }),
        };
        answer.unwrap_or(Some(Choice::Cancel))
    }
}

fn buttons(
    ui: &mut Ui,
    (choice, label): (Choice, &str),
    others: impl IntoIterator<Item = (Choice, &'static str)>,
) -> Option<Choice> {
    dialog::buttons(ui, |ui| {
        let first = widgets::offered(ui, widgets::primary(ui, label), Offer::Yes);
        dialog::focus_by_default(ui, &first);
        let mut chosen = first.clicked().then_some(choice);
        for (choice, label) in others {
            chosen =
                chosen.or(widgets::offered(ui, Button::new(label), Offer::Yes).clicked().then_some(choice));
        }
        chosen
    })
}
