//! One file at a time, from choosing it to having read or written it, all off the UI thread.

use std::path::{Path, PathBuf};

use egui::{Button, Context, Key, Ui};

use super::chooser::{Choice, Chooser, Purpose, Question};
use crate::engine::job::{Job, Waker};
use crate::engine::storage::{self, WriteError};
use crate::engine::{LoadError, ModeId, user_file};
use crate::ui::dialog::{self, Answer};
use crate::ui::{FileKind, FileRequest, Offer, widgets};
use crate::words::{phrase, words};

/// A file that has been read or written, or has failed to be.
pub(super) struct Done {
    /// The panel that was open when it was asked for.
    pub(super) asker: Option<ModeId>,
    pub(super) path: PathBuf,
    pub(super) kind: FileKind,
    pub(super) source: Source,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The player chose it, so the next dialog starts beside it.
    Dialog,
    /// It was dropped on the window or named on the command line.
    Given,
}

pub(super) enum Outcome {
    Read(Result<Vec<u8>, LoadError>),
    Written(Result<(), WriteError>),
}

enum Stage {
    /// `was_seen`: a dialog has taken the keyboard from the window, so there was one.
    Choosing { job: Job<Choice>, was_seen: bool },
    /// The system has no dialog, so the player types the path.
    Typing(String),
    /// The file is there, and no dialog has asked about replacing it.
    Confirming(PathBuf),
}

struct Asking {
    asker: Option<ModeId>,
    request: FileRequest,
    first_guess: PathBuf,
    stage: Stage,
}

pub(super) struct Files {
    chooser: Box<dyn Chooser>,
    waker: Waker,
    asking: Option<Asking>,
    transfers: Vec<Job<Done>>,
}

impl Files {
    pub(super) fn new(chooser: Box<dyn Chooser>, waker: Waker) -> Self {
        Self { chooser, waker, asking: None, transfers: Vec::new() }
    }

    pub(super) fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub(super) fn ask(&mut self, asker: Option<ModeId>, request: FileRequest, last_folder: Option<&str>) {
        let (kind, purpose) = match &request {
            FileRequest::Open(kind) => (*kind, Purpose::Open),
            FileRequest::Write { kind, name, .. } => {
                (*kind, Purpose::SaveAs(format!("{name}.{}", kind.extension())))
            }
        };
        let question = Question { purpose, kind, folder: last_folder.map_or_else(documents, PathBuf::from) };
        let first_guess = question.first_guess();
        let pending = self.chooser.choose(question);
        let stage = Stage::Choosing { job: Job::spawn(&self.waker, |_| Some(pending())), was_seen: false };
        self.asking = Some(Asking { asker, request, first_guess, stage });
    }

    /// Reads a file that was dropped on the window or named on the command line.
    pub(super) fn read(&mut self, asker: Option<ModeId>, path: &Path) {
        self.transfer(asker, FileRequest::Open(FileKind::Save), path.to_owned(), Source::Given);
    }

    fn transfer(&mut self, asker: Option<ModeId>, request: FileRequest, path: PathBuf, source: Source) {
        self.transfers.push(Job::spawn(&self.waker, move |_| {
            let (kind, outcome) = match request {
                FileRequest::Open(asked) => {
                    let read = storage::read_bulky(&path);
                    (read.as_ref().map_or(asked, |bytes| FileKind::of(&path, bytes)), Outcome::Read(read))
                }
                FileRequest::Write { kind, bytes, .. } => {
                    let written =
                        user_file::spare_newer(&path).and_then(|()| storage::replace(&path, &bytes));
                    (kind, Outcome::Written(written))
                }
            };
            Some(Done { asker, path, kind, source, outcome })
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
        let Some(Asking { asker, request, first_guess, mut stage }) = self.asking.take() else { return };
        let (choice, confirmed) = match &mut stage {
            Stage::Choosing { job, was_seen } => {
                *was_seen |= !ctx.input(|input| input.focused);
                match job.take() {
                    Some(Choice::ClosedOrFailed) if *was_seen => return,
                    choice => (choice.or(job.has_failed().then_some(Choice::Unavailable)), true),
                }
            }
            Stage::Typing(text) => (path_field(ctx, &request, text), false),
            Stage::Confirming(path) => (confirm_replacing(ctx, path), true),
        };
        match (choice, &request) {
            (None, _) => {}
            (Some(Choice::Cancelled), _) => return,
            (Some(Choice::Unavailable | Choice::ClosedOrFailed), _) => {
                stage = Stage::Typing(first_guess.display().to_string());
                ctx.request_repaint();
            }
            (Some(Choice::File(path)), FileRequest::Open(_)) => {
                return self.transfer(asker, request, path, Source::Dialog);
            }
            (Some(Choice::File(path)), FileRequest::Write { kind, .. }) => {
                let named = if path.extension().is_some() {
                    path.clone()
                } else {
                    path.with_extension(kind.extension())
                };
                if (confirmed && named == path) || !named.exists() {
                    return self.transfer(asker, request, named, Source::Dialog);
                }
                stage = Stage::Confirming(named);
                ctx.request_repaint();
            }
        }
        self.asking = Some(Asking { asker, request, first_guess, stage });
    }
}

fn documents() -> PathBuf {
    let folders = directories::UserDirs::new();
    folders.map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned()).unwrap_or_default()
}

fn confirm_replacing(ctx: &Context, path: &Path) -> Option<Choice> {
    let text = words!("chooser-exists", path = path.display().to_string());
    dialog::confirm(ctx, phrase!("chooser-replace-title"), &text, phrase!("chooser-replace")).map(|answer| {
        match answer {
            Answer::Yes => Choice::File(path.to_owned()),
            Answer::No => Choice::Cancelled,
        }
    })
}

fn path_field(ctx: &Context, request: &FileRequest, text: &mut String) -> Option<Choice> {
    let (title, action) = match request {
        FileRequest::Open(_) => (phrase!("chooser-open-title"), phrase!("chooser-open-file")),
        FileRequest::Write { .. } => (phrase!("chooser-save-title"), phrase!("chooser-save-file")),
    };
    let form = |ui: &mut Ui| {
        widgets::note(ui, phrase!("chooser-no-dialog"));
        let label = ui.label(phrase!("chooser-path"));
        let field = ui.add(widgets::text_field(text).desired_width(f32::INFINITY)).labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        dialog::focus_by_default(ui, &field);
        let path = user_file::typed_path(text.trim());
        let offer = Offer::when(path.file_name().is_some(), phrase!("chooser-no-path"));
        dialog::buttons(ui, |ui| {
            let accepted = widgets::offered(ui, widgets::primary(ui, action), offer).clicked();
            let cancelled = widgets::offered(ui, Button::new(phrase!("dialog-cancel")), Offer::Yes).clicked();
            let chosen = (accepted || entered && offer == Offer::Yes).then_some(Choice::File(path));
            chosen.or(cancelled.then_some(Choice::Cancelled))
        })
    };
    dialog::show(ctx, title, 520.0, form).unwrap_or(Some(Choice::Cancelled))
}
