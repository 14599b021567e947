//! Controls that choose among a few values.

use egui::{
    Button, Color32, Frame, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, TextStyle,
    TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, pos2, vec2,
};

use super::{offered, outline_focus};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, Offer, motion};

/// An on-or-off switch with its label, which wraps.
pub(crate) fn switch(ui: &mut Ui, on: &mut bool, label: impl Into<WidgetText>) -> Response {
    const TRACK: Vec2 = vec2(34.0, 20.0);
    let room = (ui.available_width() - TRACK.x - size::GAP).max(40.0);
    let words = label.into().into_galley(ui, Some(TextWrapMode::Wrap), room, TextStyle::Body);
    let wanted = vec2(TRACK.x + size::GAP + words.size().x, words.size().y.max(TRACK.y + 4.0));
    let (rect, mut response) = ui.allocate_exact_size(wanted, Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, words.text()));

    let palette = theme::palette(ui.ctx());
    let along = motion::ease(ui, response.id, f32::from(u8::from(*on)));
    let track = Rect::from_min_size(pos2(rect.left(), rect.center().y - TRACK.y / 2.0), TRACK);
    let outline = Stroke::new(1.0, palette.weak.lerp_to_gamma(palette.accent, along));
    ui.painter().rect(
        track,
        10,
        palette.control.lerp_to_gamma(palette.accent, along),
        outline,
        StrokeKind::Inside,
    );
    let knob = pos2(egui::lerp(track.left() + 10.0..=track.right() - 10.0, along), track.center().y);
    ui.painter().circle_filled(knob, 6.5, palette.weak.lerp_to_gamma(palette.on_accent, along));
    ui.painter().galley(
        pos2(track.right() + size::GAP, rect.center().y - words.size().y / 2.0),
        words,
        palette.text,
    );
    outline_focus(ui, &response.clone().with_new_rect(rect.expand2(vec2(3.0, 0.0))));
    response
}

/// A [`switch`] for a preference that is kept.
pub(crate) fn preference(
    ui: &mut Ui,
    settings: &mut crate::engine::settings::Settings,
    preference: crate::engine::settings::Switch,
    label: impl Into<WidgetText>,
) -> Response {
    let mut on = settings.is_on(preference);
    let response = switch(ui, &mut on, label);
    if response.changed() {
        settings.set(preference, on);
    }
    response
}

/// A row of choices of which one is on. Returns whether it changed.
pub(crate) fn segmented<T: Clone + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) -> bool {
    let palette = theme::palette(ui.ctx());
    let before = value.clone();
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (choice, label) in choices {
            let on = *choice == before;
            let (ink, fill) =
                if on { (palette.on_accent, palette.accent) } else { (palette.text, Color32::TRANSPARENT) };
            let button = Button::new(RichText::new(*label).color(ink)).fill(fill).stroke(Stroke::NONE);
            let response = offered(ui, button.wrap_mode(TextWrapMode::Extend), Offer::Yes);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), on, *label));
            if response.clicked() {
                *value = choice.clone();
            }
        }
    };
    let frame = Frame::new().fill(palette.control).corner_radius(size::CONTROL_RADIUS + 1).inner_margin(1);
    frame.show(ui, |ui| ui.horizontal(row));
    *value != before
}

/// A [`drop_down`] in a toolbar, as wide as its choice up to a limit, and at least `least`.
pub(crate) fn toolbar_list(
    ui: &mut Ui,
    id: &str,
    chosen: &str,
    least: f32,
    entries: impl FnOnce(&mut Ui),
) -> Response {
    const WIDEST: f32 = 230.0;
    let list = drop_down(id).width(least).selected_text(chosen);
    ui.allocate_ui(vec2(WIDEST, ui.available_height()), |ui| list.show_ui(ui, entries).response).inner
}

/// A drop-down list with Parlour's arrow. Name it with `accessible_name`.
pub(crate) fn drop_down(id: &str) -> egui::ComboBox<'static> {
    egui::ComboBox::from_id_salt(id).truncate().icon(|ui, rect, visuals, _open| {
        Icon::Down.paint(ui.painter(), rect, visuals.fg_stroke.color);
    })
}
