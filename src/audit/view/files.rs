//! What has to be asked or told before a file changes the audit.

use std::path::Path;

use egui::{Button, Context, Ui};

use crate::audit::{Appliance, Audit, Sheet};
use crate::engine::job::Job;
use crate::engine::table::TableError;
use crate::engine::text::{counted, excerpt};
use crate::ui::dialog::{self, Answer};
use crate::ui::{Desk, Offer, widgets};

/// How many lines of a report are laid out at first, and then added at a time.
const LINES_AT_A_TIME: usize = 50;

/// A change that the user has agreed to.
pub(super) enum Agreed {
    Open(Box<Audit>),
    Add(Vec<Appliance>),
    Replace(Vec<Appliance>),
}

enum Question {
    Discard(Box<Audit>),
    Import { file: String, appliances: Vec<Appliance>, warnings: Report },
    Refused { file: String, problems: Report },
}

struct Report {
    lines: Vec<String>,
    shown: usize,
}

impl Report {
    fn of<T: ToString>(lines: impl IntoIterator<Item = T>) -> Self {
        Self { lines: lines.into_iter().map(|line| line.to_string()).collect(), shown: LINES_AT_A_TIME }
    }

    fn show(&mut self, ui: &mut Ui) {
        if self.lines.is_empty() {
            return;
        }
        widgets::card(ui, |ui| {
            ui.horizontal(|ui| {
                let hidden = self.lines.len().saturating_sub(self.shown);
                if hidden > 0
                    && widgets::offered(
                        ui,
                        Button::new(format!("Show more of the other {hidden}")),
                        Offer::Yes,
                    )
                    .clicked()
                {
                    self.shown += LINES_AT_A_TIME;
                }
                if widgets::offered(ui, Button::new("Copy all"), Offer::Yes).clicked() {
                    ui.ctx().copy_text(self.lines.join("\n"));
                }
            });
            for line in self.lines.iter().take(self.shown) {
                ui.label(line);
            }
        });
    }
}

#[derive(Default)]
pub(super) struct Files {
    reading: Option<(String, Job<Result<Sheet, TableError>>)>,
    question: Option<Question>,
}

impl Files {
    pub(super) fn ask_before_opening(&mut self, audit: Audit) {
        self.question = Some(Question::Discard(Box::new(audit)));
    }

    pub(super) fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        let file = excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
        desk.say(format_args!("Reading {file}…"));
        self.reading = Some((file, Job::spawn(&desk.waker, move |_| Some(Sheet::read(&bytes)))));
    }

    /// Collects a file that has been read, and asks what is to be asked.
    pub(super) fn show(&mut self, ctx: &Context, audit: &Audit, desk: &mut Desk) -> Option<Agreed> {
        if let Some(outcome) = self.reading.as_mut().and_then(|(_, job)| job.take()) {
            let (file, _) = self.reading.take()?;
            desk.hush();
            self.question = Some(match outcome {
                Ok(sheet) if sheet.warnings.is_empty() && audit.appliances().is_empty() => {
                    return Some(Agreed::Add(sheet.appliances));
                }
                Ok(Sheet { appliances, warnings }) => {
                    Question::Import { file, appliances, warnings: Report::of(warnings) }
                }
                Err(error) => Question::Refused { file, problems: Report::of(error.to_string().lines()) },
            });
        }
        if let Some((file, _)) = self.reading.take_if(|(_, job)| job.has_failed()) {
            desk.refuse(format_args!("Reading {file} failed, through a fault in Parlour."));
        }
        let mut question = self.question.take()?;
        match (question.ask(ctx, audit), question) {
            (None, question) => self.question = Some(question),
            (Some(Choice::Replace), Question::Discard(audit)) => return Some(Agreed::Open(audit)),
            (Some(Choice::Replace), Question::Import { appliances, .. }) => {
                return Some(Agreed::Replace(appliances));
            }
            (Some(Choice::Add), Question::Import { appliances, .. }) => return Some(Agreed::Add(appliances)),
            (Some(_), _) => {}
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Add,
    Replace,
    Cancel,
}

impl Question {
    /// Returns the answer, once there is one.
    fn ask(&mut self, ctx: &Context, audit: &Audit) -> Option<Choice> {
        let here = counted(audit.appliances().len(), "appliance", "appliances");
        let answer = match self {
            Self::Discard(_) => {
                let text = format!("This audit of {here} has changes that are not saved to a file.");
                let answer = dialog::confirm(ctx, "Replace this audit?", &text, "Replace")?;
                return Some(if answer == Answer::Yes { Choice::Replace } else { Choice::Cancel });
            }
            Self::Import { file, appliances, warnings } => dialog::show(ctx, "Import", 520.0, |ui| {
                let count = counted(appliances.len(), "appliance", "appliances");
                widgets::live(&ui.label(format!("{file} has {count}, and your home has {here}.")));
                warnings.show(ui);
                let replace = (!audit.appliances().is_empty()).then_some((Choice::Replace, "Replace mine"));
                buttons(
                    ui,
                    (Choice::Add, "Add them"),
                    replace.into_iter().chain([(Choice::Cancel, "Cancel")]),
                )
            }),
            Self::Refused { file, problems } => dialog::show(ctx, "Nothing was imported", 520.0, |ui| {
                widgets::live(&ui.label(format!("Mend {file}, and import it again.")));
                problems.show(ui);
                buttons(ui, (Choice::Cancel, "OK"), [])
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
