//! Typing a pack in. Every change is kept at once.

use std::collections::HashSet;
use std::sync::Arc;

use egui::{Button, Context, Key, Label, Response, RichText, ScrollArea, Sides, Ui, vec2};

use super::{Page, Step, WIDTH, keep};
use crate::engine::DateOrder;
use crate::guessmaster::date_entry::read_typed;
use crate::guessmaster::shelf::{Kept, Shelf};
use crate::guessmaster::text::spelt;
use crate::guessmaster::view::birthdays;
use crate::guessmaster::view::entry::{explained, in_full};
use crate::guessmaster::{DateError, Entity, Imported, Level, Pack};
use crate::ui::theme::{self, size};
use crate::ui::{Desk, FileKind, FileRequest, Icon, Offer, dialog, widgets};
use crate::words::{grouped, phrase, words};

#[derive(Default)]
pub(super) struct Editor {
    /// `None` until a new pack has its first entity.
    kept: Option<Kept>,
    title: String,
    form: Form,
    /// Why the last change was refused.
    refusal: Option<String>,
    /// What the last import or paste had to say.
    notes: Vec<String>,
    /// The last entity removed and where it was, so that it can be put back.
    removed: Option<(usize, Entity)>,
    is_deleting: bool,
}

/// The fields of the entity being added or changed.
#[derive(Default)]
struct Form {
    name: String,
    born: String,
    about: String,
    replaces: Option<usize>,
    /// Whether the keyboard has been sent to the name.
    has_called: bool,
}

impl Form {
    fn of(index: usize, entity: &Entity) -> Self {
        let (name, about) = (entity.name().to_owned(), entity.about().to_owned());
        Self { name, born: spelt(entity.born()), about, replaces: Some(index), has_called: false }
    }

    fn entity(&self, order: DateOrder) -> Result<Entity, String> {
        let born = read_typed(&self.born, order).map_err(|error| explained(&error))?;
        Entity::new(&self.name, born)
            .and_then(|entity| entity.described(&self.about))
            .map_err(|error| error.to_string())
    }
}

impl Editor {
    pub(super) fn blank() -> Self {
        Self { title: phrase!("pack-untitled").to_owned(), ..Self::default() }
    }

    pub(super) fn of(kept: Kept, notes: Vec<String>) -> Self {
        Self { title: kept.pack.title().to_owned(), kept: Some(kept), notes, ..Self::default() }
    }

    pub(super) fn show(&mut self, ctx: &Context, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        if self.is_deleting {
            return self.confirm_deletion(ctx, shelf, desk);
        }
        let contents = |ui: &mut Ui| {
            let pasted = widgets::pasted_rows(ui);
            self.heading(ui, shelf, desk);
            widgets::card(ui, |ui| self.form(ui, shelf, desk));
            let notes = self.notes.iter().map(|note| widgets::note(ui, note).rect.height() + size::GAP).sum();
            self.rows(ui, notes, shelf, desk);
            let step = dialog::buttons(ui, |ui| self.buttons(ui, desk));
            pasted.map_or(step, Step::Paste)
        };
        dialog::show(ctx, phrase!("pack-editor-title"), WIDTH, contents).unwrap_or(Step::Turn(Page::List))
    }

    /// Adds pasted rows, but for those that the pack has.
    pub(super) fn add_all(&mut self, Imported { pack, notes }: Imported, shelf: &mut Shelf, desk: &mut Desk) {
        let known: HashSet<&Entity> = self.entities().iter().collect();
        let new: Vec<Entity> =
            pack.entities().iter().filter(|entity| !known.contains(entity)).cloned().collect();
        let count = new.len();
        self.form.has_called = false;
        if self.change(shelf, desk, |entities| entities.extend(new)) {
            self.notes = notes;
            desk.say(words!("pack-paste-done", count, number = grouped(count)));
        }
    }

    /// Forgets what it has said, which is in another language now.
    pub(super) fn drop_remarks(&mut self) {
        self.refusal = None;
        self.notes.clear();
    }

    fn entities(&self) -> &[Entity] {
        self.kept.as_ref().map_or(&[], |kept| kept.pack.entities())
    }

    /// Applies `edit` and keeps the pack. Returns whether that was allowed.
    fn change(&mut self, shelf: &mut Shelf, desk: &Desk, edit: impl FnOnce(&mut Vec<Entity>)) -> bool {
        let mut entities = self.entities().to_vec();
        edit(&mut entities);
        let changed = Pack::new(&self.title, entities).map(|pack| match self.kept.take() {
            Some(kept) => Kept { pack: Arc::new(pack), ..kept },
            None => Kept::new(pack),
        });
        self.refusal = changed
            .map(|kept| keep(shelf, self.kept.insert(kept), desk))
            .err()
            .map(|error| error.to_string());
        self.refusal.is_none()
    }

    fn heading(&mut self, ui: &mut Ui, shelf: &mut Shelf, desk: &mut Desk) {
        ui.columns_const(|[left, right]| {
            let width = left.available_width();
            if field(left, phrase!("pack-title"), &mut self.title, width, Pack::TITLE_LIMIT).changed()
                && self.kept.is_some()
            {
                self.change(shelf, desk, |_| {});
            }
            right.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                date_order(ui, desk);
            });
        });
    }

    fn form(&mut self, ui: &mut Ui, shelf: &mut Shelf, desk: &mut Desk) {
        let order = desk.date_order();
        let width = ((ui.available_width() - 2.0 * size::GAP) / 3.0).floor();
        let form = &mut self.form;
        let fields = ui.horizontal_top(|ui| {
            [
                field(ui, phrase!("pack-field-name"), &mut form.name, width, Entity::NAME_LIMIT),
                field(ui, phrase!("pack-field-born"), &mut form.born, width, 60),
                field(ui, phrase!("pack-field-about"), &mut form.about, width, Entity::ABOUT_LIMIT),
            ]
        });
        let fields = fields.inner;
        if !ui.is_sizing_pass() && !std::mem::replace(&mut form.has_called, true) {
            fields[0].request_focus();
        }
        if fields.iter().any(Response::changed) {
            self.refusal = None;
        }
        let entered =
            fields.iter().any(Response::has_focus) && ui.input(|input| input.key_pressed(Key::Enter));
        let reading = match (&self.refusal, read_typed(&form.born, order)) {
            (Some(refusal), _) => RichText::new(refusal).color(theme::palette(ui.ctx()).bad),
            (None, Ok(date)) => RichText::new(in_full(date)),
            (None, Err(DateError::Empty)) => RichText::new(phrase!("pack-paste-hint")).weak(),
            (None, Err(error)) => RichText::new(explained(&error)).weak(),
        };
        let is_news = self.refusal.is_some() || read_typed(&form.born, order).is_ok();
        let (reading, clicked) = Sides::new().height(size::CONTROL_HEIGHT).shrink_left().wrap().show(
            ui,
            |ui| ui.label(reading),
            |ui| {
                let label =
                    if form.replaces.is_some() { phrase!("pack-change") } else { phrase!("pack-add") };
                let clicked = widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked();
                if form.replaces.is_some()
                    && widgets::offered(ui, Button::new(phrase!("pack-change-cancel")), Offer::Yes).clicked()
                {
                    *form = Form::default();
                }
                clicked
            },
        );
        if is_news {
            widgets::live(&reading);
        }
        if entered && self.form.born.is_empty() && fields[0].has_focus() {
            fields[1].request_focus();
        } else if entered || clicked {
            self.submit(shelf, desk);
        }
    }

    fn submit(&mut self, shelf: &mut Shelf, desk: &mut Desk) {
        let entity = match self.form.entity(desk.date_order()) {
            Ok(entity) => entity,
            Err(refusal) => return self.refusal = Some(refusal),
        };
        let (replaces, words) = (self.form.replaces, words!("pack-kept", entity = entity.to_string()));
        let put = |entities: &mut Vec<Entity>| match replaces.and_then(|index| entities.get_mut(index)) {
            Some(old) => *old = entity,
            None => entities.push(entity),
        };
        if self.change(shelf, desk, put) {
            self.form = Form::default();
            desk.say(words);
        }
    }

    /// The entities, the latest first. Only those in sight are laid out.
    fn rows(&mut self, ui: &mut Ui, notes_height: f32, shelf: &mut Shelf, desk: &mut Desk) {
        let Some(pack) = self.kept.as_ref().map(|kept| Arc::clone(&kept.pack)) else { return };
        let count = pack.entities().len();
        ui.horizontal_wrapped(|ui| {
            widgets::caption(ui, birthdays(count));
            widgets::note(ui, phrase!("pack-rows-hint"));
            self.put_back_button(ui, shelf, desk);
        });
        let height = (ui.ctx().content_rect().height() - 420.0 - notes_height).clamp(100.0, 360.0);
        let area = ScrollArea::vertical().id_salt("rows").max_height(height).min_scrolled_height(height);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, size::ICON_BUTTON, count, |ui, rows| {
                for (index, entity) in
                    pack.entities().iter().enumerate().rev().skip(rows.start).take(rows.len())
                {
                    let (changes, removes) = ui.push_id(index, |ui| row(ui, entity, count)).inner;
                    if changes {
                        (self.form, self.refusal) = (Form::of(index, entity), None);
                    } else if removes
                        && self.change(shelf, desk, |entities| entities.retain(|other| other != entity))
                    {
                        self.removed = Some((index, entity.clone()));
                        self.form.replaces = self
                            .form
                            .replaces
                            .filter(|&at| at != index)
                            .map(|at| at - usize::from(at > index));
                        desk.say(words!("pack-removed", name = entity.name()));
                    }
                }
            });
        });
    }

    fn put_back_button(&mut self, ui: &mut Ui, shelf: &mut Shelf, desk: &Desk) {
        let Some((index, entity)) = self.removed.clone() else { return };
        if widgets::offered(
            ui,
            Button::new(words!("pack-put-back", name = entity.name())).truncate(),
            Offer::Yes,
        )
        .clicked()
            && self.change(shelf, desk, |entities| entities.insert(index.min(entities.len()), entity))
        {
            self.removed = None;
            self.form.replaces = self.form.replaces.map(|at| at + usize::from(at >= index));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, desk: &mut Desk) -> Step {
        let offer = Offer::when(self.kept.is_some(), phrase!("pack-needs-one"));
        let play = widgets::offered(ui, widgets::primary(ui, phrase!("pack-play-this")), offer).clicked();
        let done = widgets::offered(ui, Button::new(phrase!("pack-done")), Offer::Yes).clicked();
        let export = widgets::offered(ui, Button::new(phrase!("pack-export")), offer).clicked();
        self.is_deleting = widgets::offered(ui, Button::new(phrase!("pack-delete-open")), offer).clicked();
        // Leaving must not lose a birthday that was typed but not yet added.
        if (play || done) && !(self.form.name.trim().is_empty() && self.form.born.trim().is_empty()) {
            self.refusal = Some(phrase!("pack-not-kept").to_owned());
            self.form.has_called = false;
            return Step::Stay;
        }
        match &self.kept {
            Some(kept) if play => return Step::Play(Level::Own(Arc::clone(&kept.pack))),
            Some(Kept { pack, .. }) if export => {
                let name = pack.title().replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
                desk.ask_file(FileRequest::Write { kind: FileKind::Table, name, bytes: pack.to_csv() });
            }
            _ => {}
        }
        if done { Step::Turn(Page::List) } else { Step::Stay }
    }

    fn confirm_deletion(&mut self, ctx: &Context, shelf: &mut Shelf, desk: &mut Desk) -> Step {
        let Some(Kept { file, pack }) = &self.kept else { return Step::Turn(Page::List) };
        let count = pack.entities().len();
        let text = words!("pack-delete-warning", title = pack.title(), count, number = grouped(count));
        match dialog::confirm(ctx, phrase!("pack-delete-title"), &text, phrase!("pack-delete")) {
            Some(dialog::Answer::Yes) => {
                desk.keeper.forget(file);
                shelf.packs.retain(|kept| kept.file != *file);
                desk.say(words!("pack-deleted", title = pack.title()));
                return Step::Turn(Page::List);
            }
            Some(dialog::Answer::No) => self.is_deleting = false,
            None => {}
        }
        Step::Stay
    }
}

fn date_order(ui: &mut Ui, desk: &mut Desk) {
    widgets::caption(ui, phrase!("pack-date-order"));
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        let orders = [
            (DateOrder::MonthFirst, phrase!("pack-month-first")),
            (DateOrder::DayFirst, phrase!("pack-day-first")),
        ];
        let mut order = desk.date_order();
        if widgets::segmented(ui, &mut order, &orders) {
            desk.settings.chosen_date_order = Some(order);
        }
    });
}

/// A text field under its caption.
fn field(ui: &mut Ui, caption: &str, text: &mut String, width: f32, limit: usize) -> Response {
    let add = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let caption = widgets::caption(ui, caption);
        let edit = widgets::text_field(text).char_limit(limit).return_key(None);
        ui.add_sized(vec2(width.max(20.0), size::CONTROL_HEIGHT), edit).labelled_by(caption.id)
    };
    ui.vertical(add).inner
}

/// One entity. Returns whether it is to be changed, and whether to be removed.
fn row(ui: &mut Ui, entity: &Entity, count: usize) -> (bool, bool) {
    let name = entity.name();
    let words = |ui: &mut Ui| {
        ui.add(Label::new(widgets::strong(name)).truncate());
        if !entity.about().is_empty() && ui.available_width() > 40.0 {
            ui.add(Label::new(RichText::new(entity.about()).weak()).truncate());
        }
    };
    let buttons = |ui: &mut Ui| {
        let removable = Offer::when(count > 1, phrase!("pack-last-birthday"));
        let removes = widgets::icon_button(ui, Icon::Close, &words!("pack-remove-named", name), removable)
            .on_hover_text(phrase!("pack-remove"));
        let date = Button::new(spelt(entity.born())).frame_when_inactive(false);
        let changes = widgets::offered(ui, date, Offer::Yes)
            .accessible_name(words!("pack-change-named", entity = entity.to_string()))
            .on_hover_text(phrase!("pack-change"));
        (changes.clicked(), removes.clicked())
    };
    Sides::new().height(size::ICON_BUTTON).shrink_left().truncate().show(ui, words, buttons).1
}
