//! Before there is an opponent: the two ways to find one, and a place to paste a code.

mod advanced;
mod nearby;
mod relay;

use egui::{Key, Response, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use crate::battleship::duel::{Duel, NAME_LIMIT, Rivals};
use crate::battleship::net::Plan;
use crate::battleship::view::fetched::Fetched;
use crate::battleship::view::fold;
use crate::battleship::view::rules_form::{self, FleetForm};
use crate::battleship::{Terms, duel};
use crate::engine::{Dealt, Mode};
use crate::link::Ticket;
use crate::ui::theme::{self, size};
use crate::ui::{Desk, Offer, OtherRules, other_rules, paint, widgets};
use crate::words::{phrase, words};
use advanced::Advanced;
use nearby::List;
use relay::{Purpose, RelayChoice};

const WIDTH: f32 = 600.0;
/// The most that the card needs, so that it stays put when a way is chosen.
const HEIGHT: f32 = 470.0;
const RECORDS_SHOWN: usize = 8;
const EXAMPLE_CODE: &str = "4822-amber-otter";

/// What to do, or why that cannot be done.
pub(super) type Wish = Result<Plan, String>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    SameNetwork,
    Elsewhere,
}

#[derive(Default)]
pub(super) struct Lobby {
    way: Option<Way>,
    ticket: String,
    list: List,
    relay: RelayChoice,
    advanced: Advanced,
    pub(super) terms: Terms,
    /// The dialog for other rules, while it is open.
    custom: OtherRules<Terms>,
    rivals: Fetched<Rivals>,
    /// Why the last try failed.
    pub(super) trouble: Option<String>,
}

impl Lobby {
    /// Every frame, also while it is not shown.
    pub(super) fn poll(&mut self, desk: &Desk) {
        self.list.close_if_unseen(desk);
    }

    /// The network is not looked at while there is a table.
    pub(super) fn close(&mut self) {
        self.list = List::default();
    }

    pub(super) fn status(&self) -> &'static str {
        match self.way {
            None => phrase!("network-status-lobby"),
            Some(Way::SameNetwork) => phrase!("lobby-status-same-network"),
            Some(Way::Elsewhere) => phrase!("lobby-status-elsewhere"),
        }
    }

    pub(super) fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        let (room, growth) = (ui.max_rect(), widgets::growth(ui.ctx().content_rect().size()));
        let spare = (room.size() - vec2(WIDTH, HEIGHT) * growth).max(egui::Vec2::ZERO);
        let place = room.shrink2(vec2(spare.x / 2.0, 0.0)).with_min_y(room.top() + spare.y * 0.4);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("lobby").max_rect(place));
        widgets::grow_by(ui, growth);
        let wish = ScrollArea::vertical().show(ui, |ui| widgets::card(ui, |ui| self.card(ui, desk))).inner;
        wish.or_else(|| self.relay.consent(desk).map(Ok))
    }

    fn card(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        widgets::heading(ui, phrase!("lobby-title"));
        field(
            ui,
            "name",
            phrase!("lobby-name"),
            &mut desk.settings.player_name,
            phrase!("lobby-name-hint"),
            NAME_LIMIT,
        );
        widgets::caption(ui, phrase!("lobby-where"));
        let ways = [
            (Way::SameNetwork, phrase!("lobby-same-network"), phrase!("lobby-same-network-needs")),
            (Way::Elsewhere, phrase!("lobby-elsewhere"), phrase!("lobby-elsewhere-needs")),
        ];
        let height = ways.iter().map(|(_, _, needs)| tile_height(ui, needs)).fold(0.0, f32::max);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, (way, title, needs)) in columns.iter_mut().zip(ways) {
                if tile(ui, title, needs, height, self.way == Some(way)) {
                    (self.way, self.trouble) = (Some(way), None);
                }
            }
        });
        if let Some(trouble) = &self.trouble {
            let told = ui.label(RichText::new(trouble).color(theme::palette(ui.ctx()).bad));
            widgets::live(&told);
        }
        ui.add_space(size::GAP);
        match self.way {
            None => self.ticket_field(ui, desk, phrase!("lobby-ticket"), phrase!("lobby-ticket-hint")),
            Some(Way::SameNetwork) => self.same_network(ui, desk),
            Some(Way::Elsewhere) => self.elsewhere(ui, desk),
        }
    }

    fn same_network(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        let wish = ui.columns_const(|[left, right]| {
            let hosts = left.vertical(|ui| host(ui, phrase!("lobby-host"), phrase!("lobby-host-how"))).inner;
            let picked = right.vertical(|ui| self.list.show(ui, desk)).inner;
            hosts.then(|| self.advanced.announced()).or(picked.map(Ok))
        });
        ui.separator();
        wish.or(self.ticket_field(ui, desk, phrase!("lobby-not-listed"), phrase!("lobby-ticket-hint")))
    }

    fn elsewhere(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        let (hosts, joins) = ui.columns_const(|[left, right]| {
            let hosts =
                left.vertical(|ui| host(ui, phrase!("lobby-get-code"), phrase!("lobby-get-code-how"))).inner;
            let join = |ui: &mut Ui| {
                self.ticket_field(
                    ui,
                    desk,
                    phrase!("lobby-code"),
                    &words!("lobby-code-hint", example = EXAMPLE_CODE),
                )
            };
            (hosts, right.vertical(join).inner)
        });
        ui.separator();
        self.relay.show(ui, desk);
        if hosts { self.relay.plan(Purpose::Host, desk) } else { joins }
    }

    fn ticket_field(&mut self, ui: &mut Ui, desk: &mut Desk, name: &str, hint: &str) -> Option<Wish> {
        let field = field(ui, "ticket", name, &mut self.ticket, hint, 400);
        let offer = Offer::when(!self.ticket.trim().is_empty(), phrase!("lobby-ticket-first"));
        let is_asked = widgets::offered(ui, widgets::primary(ui, phrase!("lobby-join")), offer).clicked();
        if !is_asked && !entered(&field) {
            return None;
        }
        match self.ticket.parse() {
            Ok(code @ Ticket::Code(_)) => self.join(code, desk),
            _ if self.way == Some(Way::Elsewhere) && !self.ticket.contains([':', '/']) => {
                Some(Err(words!("lobby-not-a-code", example = EXAMPLE_CODE)))
            }
            Ok(invitation) => self.join(invitation, desk),
            Err(error) => Some(Err(error.to_string())),
        }
    }

    /// `None` while the player is asked about the relay.
    pub(super) fn join(&mut self, ticket: Ticket, desk: &mut Desk) -> Option<Wish> {
        match ticket {
            Ticket::Invitation(invitation) => Some(Ok(Plan::Join(invitation))),
            Ticket::Code(code) => {
                (self.way, self.ticket) = (Some(Way::Elsewhere), code.to_string());
                self.relay.plan(Purpose::Join(code), desk)
            }
        }
    }

    pub(super) fn side(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Wish> {
        widgets::card(ui, |ui| {
            let starts = [phrase!("battleship-you-start"), phrase!("lobby-friend-starts")];
            rules_form::summary(ui, &self.terms, self.terms.opener.pick(starts));
            self.choose_turns(ui);
            widgets::note(ui, phrase!("lobby-hosts-rules"));
            if other_rules::button(ui) {
                let sides = || [phrase!("battleship-log-you"), phrase!("lobby-your-friend")];
                self.custom.open(Box::new(FleetForm::of(self.terms, sides)));
            }
        });
        let chosen =
            self.custom.show(ui.ctx(), phrase!("other-rules-title"), phrase!("battleship-use-these-rules"));
        self.terms = chosen.unwrap_or(self.terms);
        let wish = widgets::card(ui, |ui| {
            fold::show(ui, "advanced", phrase!("lobby-advanced"), |ui| self.advanced.show(ui))
        });
        let records = self.rivals.get(desk, Rivals::read).map(Rivals::records).unwrap_or_default();
        let mut records = records.iter().filter(|record| record.place == duel::Place::Network).peekable();
        if records.peek().is_some() {
            widgets::card(ui, |ui| {
                widgets::caption(ui, phrase!("lobby-record"));
                records.take(RECORDS_SHOWN).for_each(|record| _ = ui.label(record.to_string()));
            });
        }
        wish.flatten()
    }

    /// The levels of a game for two, which differ only in their turns.
    fn choose_turns(&mut self, ui: &mut Ui) {
        let chosen = Duel::level_name(&self.terms);
        let list = widgets::drop_down("turns").width(ui.available_width());
        let choices = |ui: &mut Ui| {
            for listed in Duel::levels() {
                let level = Terms { opener: self.terms.opener, ..listed };
                ui.selectable_value(&mut self.terms, level, Duel::level_name(&level));
            }
        };
        list.selected_text(chosen)
            .show_ui(ui, choices)
            .response
            .accessible_name(phrase!("battleship-rules-caption"));
    }
}

/// Returns whether the player hosts.
fn host(ui: &mut Ui, label: &str, how: &str) -> bool {
    widgets::caption(ui, phrase!("lobby-one-hosts"));
    widgets::note(ui, how);
    widgets::offered(ui, widgets::primary(ui, label), Offer::Yes).clicked()
}

const TILE_MARGIN: f32 = 12.0;

fn tile_height(ui: &Ui, needs: &str) -> f32 {
    let (margin, width) =
        (widgets::grown(ui, TILE_MARGIN), (ui.available_width() - ui.spacing().item_spacing.x) / 2.0);
    let font = widgets::regular(ui, size::BODY_TEXT);
    let words = ui.painter().layout(needs.to_owned(), font, theme::INK, width - 2.0 * margin);
    words.size().y + widgets::grown(ui, 26.0) + 2.0 * margin
}

/// One of two large choices. Returns whether it was pressed.
fn tile(ui: &mut Ui, title: &str, needs: &str, height: f32, is_chosen: bool) -> bool {
    let (palette, margin) = (theme::palette(ui.ctx()), widgets::grown(ui, TILE_MARGIN));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, format!("{title}. {needs}"))
    });
    let (fill, ink) =
        if is_chosen { (palette.accent, palette.on_accent) } else { (palette.control, palette.text) };
    let outline = if response.hovered() { (2.0, palette.accent) } else { (1.0, palette.border) };
    ui.painter().rect(rect, size::CARD_RADIUS, fill, outline, StrokeKind::Inside);
    let (inside, painter) = (rect.shrink(margin), ui.painter());
    let heading =
        widgets::fitted_line(painter, title, widgets::bold(ui, size::HEADING_TEXT), ink, inside.width());
    painter.galley(inside.min, heading, ink);
    let words = painter.layout(needs.to_owned(), widgets::regular(ui, size::BODY_TEXT), ink, inside.width());
    painter.galley(inside.min + vec2(0.0, widgets::grown(ui, 26.0)), words, ink);
    if response.has_focus() {
        paint::focus_ring(painter, rect, size::CARD_RADIUS);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn field(ui: &mut Ui, id: &str, name: &str, text: &mut String, hint: &str, limit: usize) -> Response {
    let label = widgets::caption(ui, name);
    let edit = widgets::text_field(text).id_salt(id).hint_text(hint).char_limit(limit);
    ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id)
}

/// Whether Enter was pressed in a text field.
pub(super) fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}
