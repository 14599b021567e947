//! The bag, the buttons and the keys: everything that asks for an action other than a drag.

use egui::{
    Button, CursorIcon, Key, Modifiers, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::layout::Layout;
use super::{KEEP_FILLED, piece};
use crate::dominoes::{Dominoes, Slot};
use crate::ui::theme::{self, size};
use crate::ui::{Offer, Roving, Scene, Viewing, keys, paint, widgets};
use crate::words::english::counted;

/// What the player asks for. Those about a tile mean the selected one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Pickup,
    Fill,
    /// As it stands.
    Place,
    /// Flipping it if it must.
    Lay,
    Flip,
    Left,
    Right,
    Select(Slot),
    Suggest,
    Restart,
}

const BUTTONS: [(Action, &str, &str); 7] = [
    (Action::Pickup, "Pickup", "Take the next tile from the bag (P)"),
    (Action::Place, "Place", "Lay the selected tile as it stands. Enter also flips it if it must"),
    (Action::Flip, "Flip", "Turn the selected tile over (F)"),
    (Action::Left, "Left", "Swap the selected slot with the one on its left (Shift+Left)"),
    (Action::Right, "Right", "Swap the selected slot with the one on its right (Shift+Right)"),
    (Action::Suggest, "Suggest", "The coach's tile and its reason. The game then counts as assisted (S)"),
    (Action::Restart, "Restart", "Put every tile back in the bag, in the same order"),
];

fn offer(action: Action, scene: &Scene<Dominoes>) -> Offer {
    if !matches!(scene.viewing, Viewing::Play) {
        return Offer::No("Go back to your game first, with Escape.");
    }
    Offer::when(scene.is_live() || matches!(action, Action::Suggest | Action::Restart), "The game is over.")
}

pub(super) fn buttons(ui: &mut Ui, row: Rect, scene: &Scene<Dominoes>) -> Option<Action> {
    let gap = (row.width() * 0.009).round();
    let width = (row.width() + gap) / BUTTONS.len() as f32 - gap;
    let text_size = (width * 0.2).min(row.height() * 0.42).max(size::SMALL_TEXT).round();
    let next = if scene.game.hand().tiles().next().is_none() { Action::Pickup } else { Action::Place };
    let mut chosen = None;
    for (index, (action, label, tip)) in BUTTONS.into_iter().enumerate() {
        let rect =
            Rect::from_min_size(row.min + vec2(index as f32 * (width + gap), 0.0), vec2(width, row.height()));
        let button = if action == next {
            widgets::brass_sized(label, text_size)
        } else {
            Button::new(RichText::new(label).font(theme::bold(text_size)))
        };
        if widgets::offered_in(ui, rect, label, button, offer(action, scene)).on_hover_text(tip).clicked() {
            chosen = Some(action);
        }
    }
    chosen
}

/// The bag, and the switch that keeps the hand filled.
pub(super) fn bag(ui: &mut Ui, layout: &Layout, scene: &mut Scene<Dominoes>) -> Option<Action> {
    let (count, is_live) = (scene.game.bag().len(), scene.is_live());
    let sense = if is_live { Sense::click() } else { Sense::hover() };
    let mut response = ui.interact(layout.bag, ui.scope_id().with("bag"), sense);
    let name = || format!("Bag: {}. Fill the hand", counted(count, "tile", "tiles"));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_live, name()));
    piece::bag(ui.painter(), layout.bag, count, is_live && response.hovered());
    if response.has_focus() {
        paint::focus_ring(ui.painter(), layout.bag, size::CARD_RADIUS);
    }
    if is_live {
        response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text("Fill the hand (Space)");
    }

    // The switch's colours are made for a panel, not for felt.
    ui.painter().rect_filled(layout.switch, layout.switch.height() / 2.0, theme::palette(ui.ctx()).panel);
    let inside = layout.switch.shrink2(vec2(5.0, 2.0));
    let mut cell = ui.new_child(UiBuilder::new().id_salt("keep filled").max_rect(inside));
    let label = RichText::new("Keep filled").size(size::BODY_TEXT - 1.0);
    let switch = widgets::preference(&mut cell, &mut scene.desk.settings, KEEP_FILLED, label);
    let turned_on = switch.on_hover_text("Pick up after every tile that you lay").changed()
        && scene.desk.settings.is_on(KEEP_FILLED);
    (is_live && (response.clicked() || (turned_on && scene.game.can_pick_up()))).then_some(Action::Fill)
}

pub(super) fn key(ui: &Ui, hand: &Roving, scene: &Scene<Dominoes>) -> Option<Action> {
    const DIGITS: [Key; 8] =
        [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    let slots =
        DIGITS.into_iter().zip(scene.game.hand().slots()).map(|(key, (slot, _))| (key, Action::Select(slot)));
    let letters = [(Key::P, Action::Pickup), (Key::F, Action::Flip), (Key::S, Action::Suggest)];
    let shifted = [(Key::ArrowLeft, Action::Left), (Key::ArrowRight, Action::Right)];
    let in_hand = [(Key::Enter, Action::Lay), (Key::Space, Action::Fill), (Key::ArrowUp, Action::Flip)];
    let offered = |action| offer(action, scene) == Offer::Yes;
    let found =
        letters.into_iter().chain(slots).find(|&(key, action)| offered(action) && keys::pressed(ui, key));
    let shift =
        |&(key, action): &(Key, Action)| offered(action) && keys::pressed_with(ui, Modifiers::SHIFT, key);
    let found = found.or_else(|| shifted.into_iter().find(shift));
    let found =
        found.or_else(|| in_hand.into_iter().find(|&(key, action)| offered(action) && hand.pressed(ui, key)));
    found.map(|(_, action)| action)
}
