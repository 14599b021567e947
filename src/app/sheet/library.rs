//! The list of every game begun, to reopen or to delete.

use egui::{Button, Context, Label, Role, Ui, WidgetInfo};

use crate::engine::job::Job;
use crate::engine::library::{GameKey, Listed, Listing};
use crate::modes::Told;
use crate::ui::{Desk, Offer, dialog, theme, widgets};
use crate::words::{date, phrase, words};

/// How many more games each press of the last button lists.
const BATCH: usize = 20;

/// Lists the library beside the UI thread, after any move still on its way there.
fn read_library(desk: &Desk) -> Job<Listing> {
    let (flush, folder) = (desk.keeper.flusher(), desk.keeper.folder().clone());
    Job::spawn(&desk.waker, move |_| {
        flush();
        Some(Listing::read(&folder))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Unfinished,
    Finished,
}

impl Shelf {
    fn of(game: &Listed) -> Self {
        if game.card.status.is_over() { Self::Finished } else { Self::Unfinished }
    }
}

enum Wish {
    Open,
    AskToDelete,
    Delete,
    Keep,
}

pub(in crate::app) struct Page {
    reading: Job<Listing>,
    listing: Option<Listing>,
    shelf: Shelf,
    shown: usize,
    /// The game whose deletion is waiting for a second press.
    doomed: Option<GameKey>,
}

impl Page {
    pub(super) fn open(desk: &Desk) -> Self {
        Self {
            reading: read_library(desk),
            listing: None,
            shelf: Shelf::Unfinished,
            shown: BATCH,
            doomed: None,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        if let Some(listing) = self.reading.take() {
            if self.listing.is_none() && listing.unfinished().next().is_none() && !listing.games.is_empty() {
                self.shelf = Shelf::Finished;
            }
            self.listing = Some(listing);
        }
        let Some(wish) = dialog::show(ctx, phrase!("command-library"), 640.0, |ui| self.list(ui, desk))
        else {
            return false;
        };
        let Some((game, wish)) = wish else { return true };
        self.doomed = None;
        match wish {
            Wish::Open => {
                desk.resume(&game);
                return false;
            }
            Wish::AskToDelete => self.doomed = Some(game.key),
            Wish::Keep => {}
            Wish::Delete => {
                let key = game.key;
                desk.keeper.chore(None, move |folder| {
                    key.delete(folder).unwrap_or_else(|error| folder.report(error.to_string()));
                });
                desk.say(words!("library-deleted", game = Told::of(&game).title));
                self.reading = read_library(desk);
            }
        }
        true
    }

    fn list(&mut self, ui: &mut Ui, desk: &Desk) -> Option<(Listed, Wish)> {
        let Some(listing) = &self.listing else {
            ui.weak(phrase!("library-reading"));
            return None;
        };
        let unfinished = listing.unfinished().count();
        let open = words!("library-unfinished", count = unfinished);
        let done = words!("library-finished", count = listing.games.len() - unfinished);
        if widgets::segmented(ui, &mut self.shelf, &[(Shelf::Unfinished, &open), (Shelf::Finished, &done)]) {
            self.shown = BATCH;
        }
        let mut games = listing.games.iter().filter(|game| Shelf::of(game) == self.shelf).peekable();
        if games.peek().is_none() {
            let empty = match self.shelf {
                Shelf::Unfinished => phrase!("library-none-unfinished"),
                Shelf::Finished => phrase!("library-none-finished"),
            };
            widgets::note(ui, empty);
        }
        // Room for the scroll bar, which floats.
        ui.set_max_width(ui.available_width() - 8.0);
        let mut wish = None;
        for game in games.by_ref().take(self.shown) {
            let is_doomed = self.doomed == Some(game.key);
            let asked =
                ui.push_id(game.key, |ui| widgets::card(ui, |ui| row(ui, game, is_doomed, desk))).inner;
            wish = wish.or(asked.map(|asked| (game.clone(), asked)));
        }
        if games.next().is_some()
            && widgets::offered(ui, Button::new(phrase!("library-more")), Offer::Yes).clicked()
        {
            self.shown += BATCH;
        }
        for message in listing.unreadable.iter().take(BATCH) {
            widgets::note(ui, message);
        }
        wish
    }
}

fn row(ui: &mut Ui, game: &Listed, is_doomed: bool, desk: &Desk) -> Option<Wish> {
    let Told { title, which, standing } = Told::of(game);
    let button = |ui: &mut Ui, button: Button, label: &str| {
        let response = widgets::offered(ui, button, Offer::Yes);
        let name = words!("library-button", label, title, which, standing);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        response
    };
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(widgets::strong(format_args!("{title} · {which}"))).wrap());
            let detail = if is_doomed {
                words!("library-really")
            } else {
                format!("{standing} · {}", day(game, desk))
            };
            ui.add(Label::new(egui::RichText::new(detail).weak()).wrap());
        });
    };
    // From the right. Keep takes the place of Delete, so that a double click deletes nothing.
    let buttons = |ui: &mut Ui| {
        let (outer, inner) = match (is_doomed, Shelf::of(game)) {
            (true, _) => (phrase!("library-keep"), phrase!("library-delete-for-good")),
            (false, Shelf::Unfinished) => (phrase!("library-delete"), phrase!("library-continue")),
            (false, Shelf::Finished) => (phrase!("library-delete"), phrase!("library-open")),
        };
        let outer = button(ui, Button::new(outer).min_size(egui::vec2(68.0, 0.0)), outer).clicked();
        let danger = Button::new(widgets::strong(inner).color(theme::palette(ui.ctx()).bad));
        let inner = button(ui, if is_doomed { danger } else { widgets::primary(ui, inner) }, inner).clicked();
        match (is_doomed, outer, inner) {
            (true, true, _) => Some(Wish::Keep),
            (true, _, true) => Some(Wish::Delete),
            (false, true, _) => Some(Wish::AskToDelete),
            (false, _, true) => Some(Wish::Open),
            (_, false, false) => None,
        }
    };
    egui::Sides::new().height(36.0).shrink_left().show(ui, words, buttons).1
}

/// When the game was last played.
fn day(game: &Listed, desk: &Desk) -> String {
    let played = game.card.played.with_timezone(&chrono::Local);
    let time = played.format("%R").to_string();
    match (desk.today() - played.date_naive()).num_days() {
        0 => words!("library-today", time),
        1 => words!("library-yesterday", time),
        _ => date::short(played.date_naive()),
    }
}
