//! A CSV file on its way to being a pack: read beside the window, asked about, or refused.

use std::path::Path;
use std::sync::Arc;

use egui::{Button, Context, Ui};

use super::editor::Editor;
use super::{Page, Step, WIDTH, ask_for_file, keep};
use crate::engine::DateOrder;
use crate::engine::job::Job;
use crate::engine::text::{counted, excerpt};
use crate::guessmaster::shelf::{Kept, Shelf};
use crate::guessmaster::text::spelt;
use crate::guessmaster::view::birthdays;
use crate::guessmaster::{ImportError, Imported, OpenOrder, Pack};
use crate::ui::{Desk, Offer, dialog, widgets};

/// The most problems laid out; the rest can be copied.
const SHOWN: usize = 30;

pub(super) struct Importing {
    title: String,
    bytes: Arc<[u8]>,
    state: State,
}

enum State {
    Reading(Job<Result<Imported, ImportError>>),
    Asking(OpenOrder),
    /// The reasons, one to a line, and how many there are.
    Refused(String, usize),
}

impl Importing {
    pub(super) fn start(path: &Path, bytes: Vec<u8>, desk: &Desk) -> Self {
        let (title, bytes) =
            (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), bytes.into());
        Self { state: read(&title, &bytes, None, desk), title, bytes }
    }

    pub(super) fn show(&mut self, ctx: &Context, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        if let State::Reading(job) = &mut self.state {
            match job.take() {
                Some(Ok(imported)) => return accept(imported, shelf, desk),
                Some(Err(ImportError::Order(open))) => self.state = State::Asking(open),
                Some(Err(error)) => {
                    let reasons = error.to_string();
                    let count = reasons.lines().count();
                    self.state = State::Refused(reasons, count);
                }
                None if job.has_failed() => {
                    self.state =
                        State::Refused("Reading it failed, through a fault in Parlour.".to_owned(), 1);
                }
                None => {}
            }
        }
        let name = excerpt(&self.title, 40);
        let open = match &self.state {
            State::Reading(_) => {
                dialog::show(ctx, "Importing", 420.0, |ui| drop(ui.label(format!("Reading {name}…"))))
            }
            State::Asking(open) => {
                dialog::show(ctx, "Month or day first?", 460.0, |ui| ask(ui, open)).map(|answer| {
                    if answer.is_some() {
                        self.state = read(&self.title, &self.bytes, answer, desk);
                    }
                })
            }
            State::Refused(reasons, count) => {
                dialog::show(ctx, &format!("{name} was not imported"), WIDTH, |ui| {
                    refuse(ui, reasons, *count, desk)
                })
            }
        };
        if open.is_some() { Step::Stay } else { Step::Turn(Page::List) }
    }
}

fn read(title: &str, bytes: &Arc<[u8]>, order: Option<DateOrder>, desk: &Desk) -> State {
    let (title, bytes) = (title.to_owned(), Arc::clone(bytes));
    State::Reading(Job::spawn(&desk.waker, move |_| Some(Pack::from_csv(&title, &bytes, order))))
}

fn accept(Imported { pack, notes }: Imported, shelf: &mut Shelf, desk: &mut Desk) -> Step {
    desk.say(format_args!("Imported {} as the pack {}.", birthdays(pack.entities().len()), pack.title()));
    // The same file twice is one pack.
    let same = shelf.packs.iter().find(|kept| *kept.pack == pack).map(|kept| kept.file.clone());
    let fresh = Kept::new(pack);
    let kept = Kept { file: same.unwrap_or(fresh.file), pack: fresh.pack };
    keep(shelf, &kept, desk);
    Step::Turn(Page::Editor(Box::new(Editor::of(kept, notes))))
}

fn ask(ui: &mut Ui, open: &OpenOrder) -> Option<DateOrder> {
    widgets::live(&ui.label(format!(
        "{open} When is the birthday of {}? The answer holds for the whole file.",
        open.name
    )));
    let choices = [
        (DateOrder::MonthFirst, "Month first", open.month_first),
        (DateOrder::DayFirst, "Day first", open.day_first),
    ];
    let mut answer = None;
    for (order, name, date) in choices {
        let button =
            Button::new(format!("{name}: {}", spelt(date))).min_size(egui::vec2(ui.available_width(), 36.0));
        if widgets::offered(ui, button, Offer::Yes).clicked() {
            answer = Some(order);
        }
    }
    answer
}

fn refuse(ui: &mut Ui, reasons: &str, count: usize, desk: &mut Desk) {
    let heading = format!("Nothing was changed. The file has {}:", counted(count, "problem", "problems"));
    widgets::live(&ui.label(heading));
    widgets::card(ui, |ui| {
        reasons.lines().take(SHOWN).for_each(|reason| drop(ui.label(reason)));
        if count > SHOWN {
            ui.weak(format!("And {} more. Copy the list to see them all.", count - SHOWN));
        }
    });
    dialog::buttons(ui, |ui| {
        if widgets::offered(ui, widgets::primary(ui, "Choose a file…"), Offer::Yes).clicked() {
            ask_for_file(desk);
        }
        if widgets::offered(ui, Button::new("Copy the list"), Offer::Yes).clicked() {
            ui.ctx().copy_text(reasons.to_owned());
            desk.say("Copied the list of problems.");
        }
    });
}
