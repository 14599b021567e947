//! The player's own packs: the list of them, and the way to the editor and to importing.

mod editor;
mod importing;

use std::path::Path;
use std::sync::Arc;

use egui::{Button, Context, Label, RichText, Sides, Ui};

use self::editor::Editor;
use self::importing::Importing;
use super::birthdays;
use crate::engine::job::Job;
use crate::engine::text::excerpt;
use crate::guessmaster::Level;
use crate::guessmaster::shelf::{Kept, Shelf};
use crate::ui::{Desk, FileKind, FileRequest, Offer, dialog, theme, widgets};
use crate::words::{Language, phrase, words};

const WIDTH: f32 = 620.0;

#[derive(Default)]
pub(super) struct Packs {
    shelf: Shelf,
    /// The shelf being read from the data folder; `None` until the board is first shown.
    reading: Option<Job<Shelf>>,
    page: Page,
    /// A pack picked in the list of levels.
    picked: Option<Level>,
    /// The language of whatever the shelf and the page have put into words.
    worded_in: Language,
}

#[derive(Default)]
enum Page {
    #[default]
    Closed,
    List,
    Editor(Box<Editor>),
    Importing(Box<Importing>),
}

/// What a page asks for.
enum Step {
    Stay,
    Turn(Page),
    Play(Level),
    Paste(String),
}

pub(super) fn ask_for_file(desk: &mut Desk) {
    desk.ask_file(FileRequest::Open(FileKind::Table));
}

impl Packs {
    fn open(&mut self) {
        self.page = Page::List;
    }

    /// Reads the shelf again, since another mode may have changed it.
    pub(super) fn refresh(&mut self) {
        if !self.is_open() {
            *self = Self::default();
        }
    }

    /// The way to the packs, in the side panel.
    pub(super) fn card(&mut self, ui: &mut Ui) {
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("guessmaster-own-packs"));
            if widgets::button(ui, phrase!("guessmaster-my-packs"), Offer::Yes) {
                self.open();
            }
        });
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self.page, Page::Closed)
    }

    pub(super) fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &Desk) {
        self.page = Page::Importing(Box::new(Importing::of_file(path, bytes, desk)));
    }

    /// The packs as entries in the list of levels.
    pub(super) fn menu(&mut self, ui: &mut Ui) {
        ui.separator();
        for Kept { pack, .. } in &self.shelf.packs {
            let count = RichText::new(birthdays(pack.entities().len())).small().weak();
            if ui
                .add(Button::selectable(false, excerpt(pack.title(), 24)).right_text(count).gap(12.0))
                .clicked()
            {
                self.picked = Some(Level::Own(Arc::clone(pack)));
            }
        }
        if ui.add(Button::selectable(false, phrase!("guessmaster-my-packs"))).clicked() {
            self.open();
        }
        if self.picked.is_some() || self.is_open() {
            ui.close();
            ui.ctx().request_repaint();
        }
    }

    /// Shows the open page, if there is one. Returns a pack to play.
    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) -> Option<Level> {
        self.keep_language(desk);
        self.read_shelf(desk);
        let shelf = &mut self.shelf;
        let step = match &mut self.page {
            Page::Closed => Step::Stay,
            Page::List => dialog::show(ctx, phrase!("pack-list-title"), WIDTH, |ui| list(ui, shelf, desk))
                .unwrap_or(Step::Turn(Page::Closed)),
            Page::Editor(editor) => editor.show(ctx, shelf, desk),
            Page::Importing(importing) => importing.show(ctx, shelf, desk),
        };
        match step {
            Step::Stay => return self.picked.take(),
            Step::Turn(page) => self.page = page,
            Step::Paste(rows) => {
                let editor = match std::mem::take(&mut self.page) {
                    Page::Editor(editor) => Some(editor),
                    _ => None,
                };
                self.page = Page::Importing(Box::new(Importing::of_paste(&rows, editor, desk)));
            }
            Step::Play(level) => (self.page, self.picked) = (Page::Closed, Some(level)),
        }
        ctx.request_repaint();
        self.picked.take()
    }

    fn keep_language(&mut self, desk: &Desk) {
        if std::mem::replace(&mut self.worded_in, Language::current()) == Language::current() {
            return;
        }
        self.reading = None;
        match &mut self.page {
            Page::Closed | Page::List => {}
            Page::Editor(editor) => editor.drop_remarks(),
            Page::Importing(importing) => importing.read(desk),
        }
    }

    fn read_shelf(&mut self, desk: &Desk) {
        let reading = self.reading.get_or_insert_with(|| {
            let (flush, data) = (desk.keeper.flusher(), desk.keeper.data().clone());
            Job::spawn(&desk.waker, move |_| {
                flush();
                Some(Shelf::read(&data))
            })
        });
        if let Some(read) = reading.take() {
            // An import may have come first.
            for kept in std::mem::replace(&mut self.shelf, read).packs {
                place(&mut self.shelf, kept);
            }
        }
    }
}

fn place(shelf: &mut Shelf, kept: Kept) {
    shelf.packs.retain(|other| other.file != kept.file);
    shelf.packs.push(kept);
    shelf.packs.sort_by_cached_key(|kept| kept.pack.title().to_lowercase());
}

/// Puts a new or changed pack on the shelf and in its file.
fn keep(shelf: &mut Shelf, kept: &Kept, desk: &Desk) {
    place(shelf, kept.clone());
    let copy = kept.clone();
    desk.keeper.keep(&kept.file, move || copy.text());
}

fn list(ui: &mut Ui, shelf: &Shelf, desk: &mut Desk) -> Step {
    let mut step = widgets::pasted_rows(ui).map_or(Step::Stay, Step::Paste);
    ui.label(phrase!("pack-import-ways"));
    for kept in &shelf.packs {
        let title = kept.pack.title();
        let words = |ui: &mut Ui| {
            ui.add(Label::new(widgets::strong(title)).truncate());
            ui.weak(birthdays(kept.pack.entities().len()));
        };
        let buttons = |ui: &mut Ui| {
            if widgets::offered(ui, Button::new(phrase!("pack-edit")), Offer::Yes)
                .accessible_name(words!("pack-edit-named", title))
                .clicked()
            {
                step = Step::Turn(Page::Editor(Box::new(Editor::of(kept.clone(), Vec::new()))));
            }
            if widgets::offered(ui, widgets::primary(ui, phrase!("pack-play")), Offer::Yes)
                .accessible_name(words!("pack-play-named", title))
                .clicked()
            {
                step = Step::Play(Level::Own(Arc::clone(&kept.pack)));
            }
        };
        widgets::card(ui, |ui| {
            Sides::new().height(theme::size::CONTROL_HEIGHT).shrink_left().truncate().show(ui, words, buttons)
        });
    }
    for trouble in &shelf.unreadable {
        ui.colored_label(theme::palette(ui.ctx()).bad, trouble);
    }
    dialog::buttons(ui, |ui| {
        let new = widgets::offered(ui, widgets::primary(ui, phrase!("pack-new")), Offer::Yes);
        dialog::focus_by_default(ui, &new);
        if new.clicked() {
            step = Step::Turn(Page::Editor(Box::new(Editor::blank())));
        }
        if widgets::offered(ui, Button::new(phrase!("pack-import-open")), Offer::Yes).clicked() {
            ask_for_file(desk);
        }
    });
    step
}
