//! Controls and text in Parlour's style.

mod import_report;

use std::fmt::Display;

pub(crate) use import_report::ImportReport;

use egui::{
    Button, Color32, Frame, Id, Label, Margin, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind,
    TextEdit, TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, pos2, vec2,
};

use super::theme::{self, size};
use super::{Icon, Offer, motion};

/// A raised box as wide as the space allows.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = theme::palette(ui.ctx());
    let frame =
        Frame::new().fill(palette.card).stroke((1.0, palette.border)).corner_radius(size::CARD_RADIUS);
    let wide = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    frame.inner_margin(size::MARGIN).show(ui, wide).inner
}

pub(crate) fn strong(text: impl Display) -> RichText {
    RichText::new(text.to_string()).font(theme::bold(size::BODY_TEXT))
}

/// The small heading of a card or a group of controls.
pub(crate) fn caption(ui: &mut Ui, text: impl Display) -> Response {
    let weak = theme::palette(ui.ctx()).weak;
    ui.label(RichText::new(text.to_string()).font(theme::bold(size::SMALL_TEXT)).color(weak))
}

/// Small print.
pub(crate) fn note(ui: &mut Ui, text: impl Display) -> Response {
    ui.add(Label::new(RichText::new(text.to_string()).small().weak()).wrap())
}

/// A large figure with what it is beneath, which a screen reader takes as one.
pub(crate) fn figure(ui: &mut Ui, value: impl Display, meaning: &str) -> Response {
    let palette = theme::palette(ui.ctx());
    let mut job = egui::text::LayoutJob::default();
    job.append(
        &format!("{value}\n"),
        0.0,
        egui::TextFormat::simple(theme::bold(size::TITLE_TEXT), palette.text),
    );
    job.append(meaning, 0.0, egui::TextFormat::simple(theme::regular(size::SMALL_TEXT), palette.weak));
    ui.label(job)
}

/// The button that most people want next.
pub(crate) fn primary(ui: &Ui, label: impl Display) -> Button<'static> {
    let palette = theme::palette(ui.ctx());
    Button::new(strong(label).color(palette.on_accent)).fill(palette.accent).stroke(Stroke::NONE)
}

/// The button that most people want next, on felt, sea or wood.
pub(crate) fn brass(label: impl Display) -> Button<'static> {
    Button::new(strong(label).color(theme::INK)).fill(theme::BRASS).stroke(Stroke::NONE)
}

/// A brass button that fills `rect` and so grows with the board that it lies on.
pub(crate) fn table_button(ui: &mut Ui, rect: Rect, label: &str, offer: Offer) -> Response {
    let enabled = offer == Offer::Yes;
    let response =
        ui.interact(rect, ui.scope_id().with(label), if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    let (fill, ink) = match (enabled, response.hovered()) {
        (true, true) => (theme::BRASS.lerp_to_gamma(Color32::WHITE, 0.3), theme::INK),
        (true, false) => (theme::BRASS, theme::INK),
        (false, _) => (theme::WOOD_DARK, theme::ON_TABLE.lerp_to_gamma(theme::WOOD_DARK, 0.35)),
    };
    ui.painter().rect_filled(rect, rect.height() * 0.22, fill);
    super::paint::label(ui.painter(), rect.center(), label, (rect.height() * 0.45).max(11.0), ink);
    outline_focus(ui, &response);
    match offer {
        Offer::No(reason) => explain(response, offer).on_hover_text(reason),
        Offer::Yes | Offer::Never => response,
    }
}

/// Adds `button`, which says why when it is disabled and shows when it has the keyboard.
pub(crate) fn offered(ui: &mut Ui, button: Button, offer: Offer) -> Response {
    let response = ui.add_enabled(offer == Offer::Yes, button);
    outline_focus(ui, &response);
    explain(response, offer)
}

/// Tells the pointer and a screen reader why a control is disabled.
pub(crate) fn explain(response: Response, offer: Offer) -> Response {
    let Offer::No(reason) = offer else { return response };
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(reason));
    response.on_disabled_hover_text(reason)
}

fn outline_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        super::paint::focus_ring(ui.painter(), response.rect.expand(1.0), size::CONTROL_RADIUS + 1);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }
}

/// An icon that a screen reader calls `name`. Add a tooltip.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, name: &str, offer: Offer) -> Response {
    let add = |ui: &mut Ui| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size::ICON_BUTTON), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
        let palette = theme::palette(ui.ctx());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, size::CONTROL_RADIUS, palette.control_hovered);
        }
        // Opaque, since the strokes of an icon overlap.
        let mut painter = ui.painter().clone();
        painter.set_opacity(1.0);
        let colour =
            if ui.is_enabled() { palette.text } else { palette.text.lerp_to_gamma(palette.panel, 0.68) };
        icon.paint(&painter, rect.shrink(6.0), colour);
        outline_focus(ui, &response);
        response
    };
    explain(ui.add_enabled(offer == Offer::Yes, add), offer)
}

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

/// A drop-down list with Parlour's arrow. Name it with `accessible_name`.
pub(crate) fn drop_down(id: &str) -> egui::ComboBox<'static> {
    egui::ComboBox::from_id_salt(id).truncate().icon(|ui, rect, visuals, _open| {
        Icon::Down.paint(ui.painter(), rect, visuals.fg_stroke.color);
    })
}

/// A one-line text field of the usual height and a bounded length. Name it with `labelled_by`.
pub(crate) fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(8, 5)).char_limit(1024)
}

/// Tells a screen reader what is painted in `rect`.
pub(crate) fn describe(ui: &Ui, id: Id, rect: Rect, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words()));
    response
}

/// Has a screen reader speak this widget whenever its text changes.
pub(crate) fn live(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
