//! One file at a time, from choosing it to having read or written it, all off the UI thread.

use std::path::{Path, PathBuf};

use egui::{Button, Context, Key, Ui};

use super::chooser::{Choice, Chooser};
use crate::engine::job::{Job, Waker};
use crate::engine::storage::{self, WriteError};
use crate::engine::{Activity, LoadError};
use crate::ui::dialog::{self, Answer};
use crate::ui::{FileKind, FileRequest, Offer, widgets};

/// A file that has been read or written, or has failed to be.
pub(super) struct Done {
    /// The panel that was open when it was asked for.
    pub(super) asker: Option<Activity>,
    pub(super) path: PathBuf,
    pub(super) kind: FileKind,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    Read(Result<Vec<u8>, LoadError>),
    Written(Result<(), WriteError>),
}

enum Stage {
    Choosing(Job<Choice>),
    /// The system has no dialog, so the player types the path.
    Typing(String),
    /// The file is there, and no dialog has asked about replacing it.
    Confirming(PathBuf),
}

pub(super) struct Files {
    chooser: Box<dyn Chooser>,
    waker: Waker,
    asking: Option<(Option<Activity>, FileRequest, Stage)>,
    transfers: Vec<Job<Done>>,
}

impl Files {
    pub(super) fn new(chooser: Box<dyn Chooser>, waker: Waker) -> Self {
        Self { chooser, waker, asking: None, transfers: Vec::new() }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub(super) fn ask(&mut self, asker: Option<Activity>, request: FileRequest) {
        let pending = match &request {
            FileRequest::Open(kind) => self.chooser.choose(*kind, None),
            FileRequest::Write { kind, name, .. } => {
                self.chooser.choose(*kind, Some(&format!("{name}.{}", kind.extension())))
            }
        };
        self.asking = Some((asker, request, Stage::Choosing(Job::spawn(&self.waker, |_| Some(pending())))));
    }

    /// Reads a file that was dropped on the window or named on the command line.
    pub(super) fn read(&mut self, asker: Option<Activity>, path: &Path) {
        let is_table = |extension: &std::ffi::OsStr| {
            ["csv", "tsv"].iter().any(|ours| extension.eq_ignore_ascii_case(ours))
        };
        let kind = if path.extension().is_some_and(is_table) { FileKind::Table } else { FileKind::Save };
        self.transfer(asker, FileRequest::Open(kind), path.to_owned());
    }

    fn transfer(&mut self, asker: Option<Activity>, request: FileRequest, path: PathBuf) {
        self.transfers.push(Job::spawn(&self.waker, move |_| {
            let (kind, outcome) = match request {
                FileRequest::Open(kind) => (kind, Outcome::Read(storage::read_bytes(&path))),
                FileRequest::Write { kind, bytes, .. } => {
                    (kind, Outcome::Written(storage::write_save(&path, &bytes)))
                }
            };
            Some(Done { asker, path, kind, outcome })
        }));
    }

    pub(super) fn poll(&mut self) -> Vec<Done> {
        let mut done = Vec::new();
        self.transfers.retain_mut(|job| {
            done.extend(job.take());
            job.is_running()
        });
        done
    }

    /// Takes the choice of a file a step further.
    pub(super) fn ui(&mut self, ctx: &Context) {
        let Some((asker, request, mut stage)) = self.asking.take() else { return };
        let (choice, confirmed) = match &mut stage {
            Stage::Choosing(job) => (job.take().or((!job.is_running()).then_some(Choice::Unavailable)), true),
            Stage::Typing(text) => (path_field(ctx, &request, text), false),
            Stage::Confirming(path) => (confirm_replacing(ctx, path), true),
        };
        match (choice, &request) {
            (None, _) => {}
            (Some(Choice::Cancelled), _) => return,
            (Some(Choice::Unavailable), _) => stage = Stage::Typing(first_guess(&request)),
            (Some(Choice::File(path)), FileRequest::Open(_)) => return self.transfer(asker, request, path),
            (Some(Choice::File(path)), FileRequest::Write { kind, .. }) => {
                let named = if path.extension().is_some() {
                    path.clone()
                } else {
                    path.with_extension(kind.extension())
                };
                if (confirmed && named == path) || !named.exists() {
                    return self.transfer(asker, request, named);
                }
                stage = Stage::Confirming(named);
                ctx.request_repaint();
            }
        }
        self.asking = Some((asker, request, stage));
    }
}

fn first_guess(request: &FileRequest) -> String {
    let home = directories::UserDirs::new().map(|folders| folders.home_dir().to_owned()).unwrap_or_default();
    match request {
        FileRequest::Open(_) => home.join(""),
        FileRequest::Write { kind, name, .. } => home.join(format!("{name}.{}", kind.extension())),
    }
    .display()
    .to_string()
}

fn confirm_replacing(ctx: &Context, path: &Path) -> Option<Choice> {
    let text = format!("{} is already there.", path.display());
    dialog::confirm(ctx, "Replace the file?", &text, "Replace").map(|answer| match answer {
        Answer::Yes => Choice::File(path.to_owned()),
        Answer::No => Choice::Cancelled,
    })
}

fn path_field(ctx: &Context, request: &FileRequest, text: &mut String) -> Option<Choice> {
    let (title, action) = match request {
        FileRequest::Open(_) => ("Open a file", "Open file"),
        FileRequest::Write { .. } => ("Save to a file", "Save file"),
    };
    let form = |ui: &mut Ui| {
        widgets::note(ui, "This system has no file dialog, so type where the file is.");
        let label = ui.label("Path");
        let field = ui.add(widgets::text_field(text).desired_width(f32::INFINITY)).labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        dialog::focus_by_default(ui, &field);
        let path = PathBuf::from(text.trim());
        let offer = Offer::when(path.file_name().is_some(), "Type the path of a file first.");
        dialog::buttons(ui, |ui| {
            let accepted = widgets::offered(ui, widgets::primary(ui, action), offer).clicked();
            let cancelled = widgets::offered(ui, Button::new("Cancel"), Offer::Yes).clicked();
            let chosen = (accepted || entered && offer == Offer::Yes).then_some(Choice::File(path));
            chosen.or(cancelled.then_some(Choice::Cancelled))
        })
    };
    dialog::show(ctx, title, 520.0, form).unwrap_or(Some(Choice::Cancelled))
}
