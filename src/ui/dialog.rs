//! Boxes that lie over the window until they are answered.

use egui::{
    Align, Button, Context, Frame, Id, Layout, Modal, Response, Role, ScrollArea, Sense, Ui, WidgetInfo,
};

use super::theme::{self, size};
use super::{Icon, Offer, keys, widgets};
use crate::words::phrase;

/// A titled box at most `width` wide, whose contents scroll if they must. Returns `None` once the
/// player closes it with its cross, Escape or a click outside.
pub(crate) fn show<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let mut answer = None;
    show_boxed(ctx, title, width, Box::new(|ui| answer = Some(contents(ui))))?;
    answer
}

/// Not generic, so that all this is compiled once and not for each dialog.
fn show_boxed(ctx: &Context, title: &str, width: f32, contents: Box<dyn FnOnce(&mut Ui) + '_>) -> Option<()> {
    let palette = theme::palette(ctx);
    let room = ctx.content_rect().size();
    let frame = Frame::window(&ctx.global_style()).fill(palette.panel).inner_margin(16);
    let id = Id::unique(("dialog", title));
    let modal = Modal::new(id)
        .area(Modal::default_area(id).accessible_name(title))
        .frame(frame)
        .backdrop_color(theme::BACKDROP)
        .show(ctx, |ui| {
            let growth = widgets::growth(room);
            widgets::grow_by(ui, growth);
            ui.set_width((width * growth).min(room.x - 64.0).max(100.0));
            let (heading, closed) =
                egui::Sides::new().height(size::ICON_BUTTON).shrink_left().truncate().show(
                    ui,
                    |ui| heading(ui, id, title),
                    |ui| widgets::icon_button(ui, Icon::Close, phrase!("dialog-close"), Offer::Yes).clicked(),
                );
            let height = (room.y - 104.0).max(60.0);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            let within = |ui: &mut Ui| widgets::passage(ui, contents);
            area.auto_shrink([false, true]).show(ui, |ui| Frame::new().inner_margin(4).show(ui, within));
            // So that a screen reader starts at the title, unless the contents have asked for the keyboard.
            if has_just_opened(ctx, id) {
                focus_by_default(ui, &heading);
            }
            closed
        });
    (!modal.should_close() && !modal.inner).then_some(())
}

/// A title that can take the keyboard, without the underline that a label would then get.
fn heading(ui: &mut Ui, id: Id, title: &str) -> Response {
    let colour = ui.visuals().text_color();
    let words = ui.painter().layout_no_wrap(title.to_owned(), widgets::bold(ui, size::HEADING_TEXT), colour);
    let (_, rect) = ui.allocate_space(words.size().min(ui.available_size()));
    ui.painter_at(rect).galley(rect.min, words, colour);
    let response = ui.interact(rect, id.with("title"), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
    response
}

/// Whether this is one of the dialog's first frames. The very first only measures it.
fn has_just_opened(ctx: &Context, id: Id) -> bool {
    let now = ctx.cumulative_frame_nr();
    ctx.data_mut(|data| {
        let (first, last) = data.get_temp_mut_or(id, (now, now));
        if now > *last + 1 {
            *first = now;
        }
        *last = now;
        now <= *first + 1
    })
}

/// The row of buttons at the foot of a dialog, from the right.
pub(crate) fn buttons<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(size::GAP);
    let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), contents).inner
}

/// Gives `response` the keyboard while nothing else has it.
pub(crate) fn focus_by_default(ui: &Ui, response: &Response) {
    if keys::nothing_focused(ui) && response.enabled() && !ui.is_sizing_pass() {
        response.request_focus();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    No,
}

/// Asks before something that cannot be taken back; `action` labels the button that goes ahead.
/// Call it every frame until it answers.
pub(crate) fn confirm(ctx: &Context, title: &str, text: &str, action: &str) -> Option<Answer> {
    let ask = |ui: &mut Ui| {
        widgets::live(&ui.label(text));
        buttons(ui, |ui| {
            let yes = widgets::offered(ui, widgets::primary(ui, action), Offer::Yes);
            let no = widgets::offered(ui, Button::new(phrase!("dialog-cancel")), Offer::Yes);
            focus_by_default(ui, &no);
            yes.clicked().then_some(Answer::Yes).or(no.clicked().then_some(Answer::No))
        })
    };
    show(ctx, title, 420.0, ask).unwrap_or(Some(Answer::No))
}

/// Shows a message. Returns whether it is still open.
pub(crate) fn message(ctx: &Context, title: &str, text: &str) -> bool {
    let tell = |ui: &mut Ui| {
        widgets::live(&ui.label(text));
        buttons(ui, |ui| {
            let ok = widgets::offered(
                ui,
                widgets::primary(ui, phrase!("dialog-ok")).min_size(egui::vec2(72.0, 0.0)),
                Offer::Yes,
            );
            focus_by_default(ui, &ok);
            !ok.clicked()
        })
    };
    show(ctx, title, 460.0, tell).unwrap_or(false)
}
