//! The bag, the buttons and the keys: everything that asks for an action other than a drag.

use egui::{
    Button, CursorIcon, Key, Modifiers, Rect, RichText, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::layout::Layout;
use super::{KEEP_FILLED, piece};
use crate::dominoes::{Dominoes, Move, Slot};
use crate::engine::session::Denial;
use crate::engine::{Game, Status};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, Offer, Roving, Scene, Viewing, keys, paint, widgets};
use crate::words::{phrase, words};

/// What the switch under the bag takes beside its label.
const SWITCH_WITHOUT_LABEL: f32 = 54.0;
const SWITCH_TEXT: f32 = size::BODY_TEXT - 1.0;

/// What the player asks for. Those about a tile mean the selected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Pickup,
    Fill,
    /// Flipping it if it must.
    Lay,
    Flip,
    Left,
    Right,
    Select(Slot),
    Suggest,
    Restart,
}

pub(super) fn offer(action: Action, scene: &Scene<Dominoes>) -> Offer {
    match (&scene.viewing, action) {
        (Viewing::Play, Action::Restart) => Offer::Yes,
        // After a loss it says why there is no move.
        (Viewing::Play, Action::Suggest) if scene.game.status() == Status::Lost => Offer::Yes,
        (Viewing::Watch | Viewing::Review { .. }, _) => Offer::No(Denial::Elsewhere.words()),
        (Viewing::Lesson(_) | Viewing::Retry, Action::Suggest | Action::Restart) => {
            Offer::No(phrase!("dominoes-not-in-practice"))
        }
        _ => Offer::when(scene.is_live(), Denial::Over.words()),
    }
}

/// The button to press now, if one is: picking up costs nothing, so it comes first, as the coach would say.
fn next(game: &Dominoes, selected: Slot) -> Option<Action> {
    if game.can_pick_up() {
        Some(Action::Pickup)
    } else {
        game.fit(game.hand().get(selected)?).map(|_| Action::Lay)
    }
}

pub(super) fn buttons(
    ui: &mut Ui,
    layout: &Layout,
    selected: Slot,
    scene: &Scene<Dominoes>,
) -> Option<Action> {
    let (game, row) = (scene.game, layout.buttons);
    let must_flip = matches!(game.placing(selected, false), Move::Place { flip: true, .. });
    let places = [phrase!("dominoes-button-place"), phrase!("dominoes-button-flip-and-place")];
    let in_the_row = [
        (Action::Pickup, phrase!("dominoes-button-pickup"), phrase!("dominoes-tip-pickup")),
        (Action::Lay, places[usize::from(must_flip)], phrase!("dominoes-tip-place")),
        (Action::Flip, phrase!("dominoes-button-flip"), phrase!("dominoes-tip-flip")),
        (Action::Suggest, phrase!("dominoes-button-suggest"), phrase!("dominoes-tip-suggest")),
        (Action::Restart, phrase!("dominoes-button-restart"), phrase!("dominoes-tip-restart")),
    ];
    let gap = (row.width() * 0.012).round();
    let usual_size = (row.height() * 0.44).max(size::SMALL_TEXT + 1.0).round();
    // Each has a share of the row by its label. Place has room for either of its own, so that nothing moves.
    let width = |label| widgets::text_width(ui.painter(), label, theme::bold(usual_size));
    let widths = in_the_row.map(|(action, label, _)| {
        usual_size + if action == Action::Lay { width(places[0]).max(width(places[1])) } else { width(label) }
    });
    let wanted: f32 = widths.iter().sum();
    let room = row.width() - gap * (widths.len() - 1) as f32;
    let text_size = widgets::shrunk(usual_size, wanted, room);
    let spare = (room - wanted).max(0.0) / widths.len() as f32;
    let leading = next(game, selected).filter(|_| scene.is_live());
    let (mut chosen, mut left) = (None, row.left());
    for ((action, label, tip), width) in in_the_row.into_iter().zip(widths) {
        let rect =
            Rect::from_x_y_ranges(left..=left + width * (room / wanted).min(1.0) + spare, row.y_range());
        left = rect.right() + gap;
        let button = if leading == Some(action) {
            widgets::brass_sized(label, text_size)
        } else {
            Button::new(RichText::new(label).font(theme::bold(text_size)))
        };
        let response = widgets::offered_in(ui, rect, &format!("{action:?}"), button, offer(action, scene));
        let tip = if leading == Some(action) { words!("dominoes-press-now", tip) } else { tip.to_owned() };
        chosen = chosen.or(response.on_hover_text(tip).clicked().then_some(action));
    }
    chosen.or(reorder(ui, layout, scene))
}

/// Left and Right, at the ends of the hand that they reorder.
fn reorder(ui: &mut Ui, layout: &Layout, scene: &Scene<Dominoes>) -> Option<Action> {
    let ways = [
        (Action::Left, phrase!("dominoes-button-left"), phrase!("dominoes-tip-left"), Icon::Back),
        (Action::Right, phrase!("dominoes-button-right"), phrase!("dominoes-tip-right"), Icon::Forward),
    ];
    let room = layout.ends[0].width();
    let points = (room * 0.3).max(11.0);
    let widest = ways
        .iter()
        .map(|way| widgets::text_width(ui.painter(), way.1, theme::bold(points)))
        .fold(0.0, f32::max);
    let points = widgets::shrunk(points, widest, room - 2.0);
    // Smaller words could not be read, and the arrows say enough.
    let has_words = points >= 9.0;
    let mut chosen = None;
    for ((action, label, tip, icon), rect) in ways.into_iter().zip(layout.ends) {
        let words = if has_words { format!("\n{label}") } else { String::new() };
        let words = RichText::new(words).font(theme::bold(points)).color(theme::ON_TABLE);
        let button = Button::new(words).fill(theme::WOOD).stroke((1.0, theme::WOOD_LIGHT));
        let response = widgets::offered_in(ui, rect, &format!("{action:?}"), button, offer(action, scene))
            .accessible_name(label);
        let arrow = Rect::from_center_size(
            rect.center() - vec2(0.0, if has_words { rect.width() * 0.25 } else { 0.0 }),
            Vec2::splat(rect.width() * 0.5),
        );
        icon.paint(ui.painter(), arrow, theme::ON_TABLE);
        chosen = chosen.or(response.on_hover_text(tip).clicked().then_some(action));
    }
    chosen
}

/// As wide as its label asks, but not so wide that it crowds the hand.
pub(super) fn switch_width(ui: &Ui) -> f32 {
    let label =
        widgets::text_width(ui.painter(), phrase!("dominoes-keep-filled"), theme::regular(SWITCH_TEXT));
    (SWITCH_WITHOUT_LABEL + label).ceil().clamp(124.0, 156.0)
}

/// The bag, and the switch that keeps the hand filled.
pub(super) fn bag(ui: &mut Ui, layout: &Layout, scene: &mut Scene<Dominoes>) -> Option<Action> {
    let (count, is_live) = (scene.game.bag().len(), scene.is_live());
    let sense = if is_live { Sense::click() } else { Sense::hover() };
    let mut response = ui.interact(layout.bag, ui.scope_id().with("bag"), sense);
    let name = || words!("dominoes-bag-name", count);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_live, name()));
    piece::bag(ui.painter(), layout.bag, count, is_live && response.hovered());
    if scene.pointed() == Some(&Move::Fill) {
        ui.painter().rect_stroke(
            layout.bag,
            size::CARD_RADIUS,
            (3.0, theme::COACH),
            egui::StrokeKind::Inside,
        );
    }
    if response.has_focus() {
        paint::focus_ring(ui.painter(), layout.bag, size::CARD_RADIUS);
    }
    if is_live {
        response =
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(phrase!("dominoes-tip-bag"));
    }

    // A lesson keeps the hand filled.
    if matches!(scene.viewing, Viewing::Lesson(_)) {
        return (is_live && response.clicked()).then_some(Action::Fill);
    }
    // The switch's colours are made for a panel, not for felt.
    ui.painter().rect_filled(layout.switch, layout.switch.height() / 2.0, theme::palette(ui.ctx()).panel);
    let inside = layout.switch.shrink2(vec2(5.0, 2.0));
    let mut cell = ui.new_child(UiBuilder::new().id_salt("keep filled").max_rect(inside));
    let label = phrase!("dominoes-keep-filled");
    let wanted = widgets::text_width(ui.painter(), label, theme::regular(SWITCH_TEXT));
    let label = RichText::new(label).size(widgets::shrunk(
        SWITCH_TEXT,
        wanted,
        layout.switch.width() - SWITCH_WITHOUT_LABEL,
    ));
    let switch = widgets::preference(&mut cell, &mut scene.desk.settings, KEEP_FILLED, label);
    let turned_on = switch.on_hover_text(phrase!("dominoes-tip-keep-filled")).changed()
        && scene.desk.settings.is_on(KEEP_FILLED);
    (is_live && (response.clicked() || (turned_on && scene.game.can_pick_up()))).then_some(Action::Fill)
}

pub(super) fn key(
    ui: &Ui,
    hand: &Roving,
    game: &Dominoes,
    offered: impl Fn(Action) -> bool,
) -> Option<Action> {
    const DIGITS: [Key; 8] =
        [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    let slots =
        DIGITS.into_iter().zip(game.hand().slots()).map(|(key, (slot, _))| (key, Action::Select(slot)));
    let letters = [(Key::P, Action::Pickup), (Key::F, Action::Flip), (Key::S, Action::Suggest)];
    let shifted = [(Key::ArrowLeft, Action::Left), (Key::ArrowRight, Action::Right)];
    let in_hand = [(Key::Enter, Action::Lay), (Key::Space, Action::Fill), (Key::ArrowUp, Action::Flip)];
    let found =
        letters.into_iter().chain(slots).find(|&(key, action)| offered(action) && keys::pressed(ui, key));
    let shift =
        |&(key, action): &(Key, Action)| offered(action) && keys::pressed_with(ui, Modifiers::SHIFT, key);
    let found = found.or_else(|| shifted.into_iter().find(shift));
    let found =
        found.or_else(|| in_hand.into_iter().find(|&(key, action)| offered(action) && hand.pressed(ui, key)));
    found.map(|(_, action)| action)
}
