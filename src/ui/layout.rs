//! The two parts of every panel: the table in the middle and the coach at its side.

use egui::{Align2, Context, Frame, Painter, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};

use super::theme::{self, size};
use super::{Desk, Tone, paint, widgets};

/// How long a refusal stays on the board, in seconds. The status line then has it.
pub(crate) const REFUSAL_SHOWN: f32 = 6.0;
const BUBBLE_MARGIN: Vec2 = vec2(16.0, 9.0);

/// What an activity is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    Felt,
    Sea,
    /// The window's own colour, for forms and tables.
    Paper,
}

impl Surface {
    /// In the middle and at the edge.
    pub(crate) fn colours(self, ctx: &Context) -> [egui::Color32; 2] {
        let palette = theme::palette(ctx);
        match self {
            Self::Felt => palette.felt,
            Self::Sea => palette.sea,
            Self::Paper => [palette.window; 2],
        }
    }
}

/// A [`stage`] with a panel at its right, which scrolls if it must. Both parts get `state`. The
/// stage comes first, for Tab and for a screen reader.
pub(crate) fn stage_and_side<S>(
    ui: &mut Ui,
    surface: Surface,
    desk: &mut Desk,
    state: &mut S,
    on_stage: impl FnOnce(&mut S, &mut Ui, &mut Desk),
    at_side: impl FnOnce(&mut S, &mut Ui, &mut Desk),
) {
    let whole = ui.available_rect_before_wrap();
    let growth = widgets::growth(whole.size());
    let width =
        (whole.width() * size::SIDE_SHARE).clamp(*size::SIDE_WIDTH.start(), size::SIDE_WIDTH.end() * growth);
    let (left, right) = whole.split_left_right_at_x((whole.right() - width).round().max(whole.left()));
    stage(&mut part(ui, "stage", left), surface, desk, |ui, desk| on_stage(state, ui, desk));

    let palette = theme::palette(ui.ctx());
    ui.painter().rect_filled(right, 0, palette.panel);
    ui.painter().vline(right.left(), right.y_range(), (1.0, palette.border));
    ScrollArea::vertical().auto_shrink(false).show(&mut part(ui, "side", right), |ui| {
        widgets::grow_by(ui, growth);
        Frame::new().inner_margin(widgets::gutter(ui)).show(ui, |ui| at_side(state, ui, desk));
    });
}

fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

/// Fills the space with `surface`, then `contents` within a margin, then any fresh refusal.
pub(crate) fn stage<R>(
    ui: &mut Ui,
    surface: Surface,
    desk: &mut Desk,
    contents: impl FnOnce(&mut Ui, &mut Desk) -> R,
) -> R {
    let rect = ui.available_rect_before_wrap();
    // Paper is what the window is cleared to, and a software renderer pays for every fill.
    if surface != Surface::Paper {
        paint::vignette(ui.painter(), rect, surface.colours(ui.ctx()));
    }
    let margin = (rect.size().min_elem() * 0.025).clamp(0.0, 24.0).round();
    let answer = contents(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(margin))), desk);
    refusal(ui.painter(), rect, desk);
    answer
}

/// Not by `read_response`, which takes the keyboard from a field that a click has just opened.
fn field_in_use(ctx: &Context) -> Option<Rect> {
    ctx.output(|output| Some(output.ime?.rect))
}

fn refusal(painter: &Painter, stage: Rect, desk: &Desk) {
    let Some((notice, age)) = desk.notice() else { return };
    if notice.tone == Tone::Refusal && age < REFUSAL_SHOWN {
        painter.ctx().request_repaint_after_secs(REFUSAL_SHOWN - age);
        let palette = theme::palette(painter.ctx());
        let growth = widgets::growth(painter.ctx().content_rect().size());
        let font = theme::bold(size::BODY_TEXT * growth);
        let width = (stage.width() - 72.0).clamp(40.0, 520.0 * growth);
        let words = painter.layout(notice.text.clone(), font, palette.on_accent, width);
        let over = |bottom: f32| {
            Align2::CENTER_BOTTOM
                .anchor_size(pos2(stage.center().x, bottom), words.size() + 2.0 * BUBBLE_MARGIN)
        };
        let usual = over(stage.bottom() - 11.0);
        // What was refused must stay in view, to be corrected.
        let covered = field_in_use(painter.ctx()).filter(|field| field.intersects(usual));
        let bubble = covered.map_or(usual, |field| over(field.top() - size::GAP));
        paint::shadow(painter, bubble, size::CARD_RADIUS, 6.0);
        painter.rect_filled(bubble, size::CARD_RADIUS, palette.bad);
        painter.galley(bubble.min + BUBBLE_MARGIN, words, palette.on_accent);
    }
}
