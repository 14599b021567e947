//! Where the parts of the board lie.

use egui::{Align2, Color32, Rect, Response, Ui, vec2};

use crate::ui::motion::Once;
use crate::ui::{theme, widgets};

/// The board's four parts, from the top, and the size of a point in them.
pub(super) struct Layout {
    pub(super) unit: f32,
    pub(super) card: Rect,
    pub(super) answer: Rect,
    pub(super) timeline: Rect,
    pub(super) entry: Rect,
}

impl Layout {
    pub(super) fn fit(room: Rect) -> Self {
        const HEIGHTS: [f32; 3] = [124.0, 56.0, 206.0];
        const ENTRY: f32 = 84.0;
        /// The field and the two rows under it stop shrinking before the rest does.
        const LEAST_ENTRY: f32 = 72.0;
        let upper: f32 = HEIGHTS.iter().sum();
        let unit = (room.size() / vec2(590.0, upper + ENTRY + 50.0)).min_elem();
        let unit = unit.min((room.height() - LEAST_ENTRY) / (upper + 20.0)).clamp(0.2, 3.0);
        let [card, answer, timeline] = HEIGHTS.map(|height| height * unit);
        let heights = [card, answer, timeline, (ENTRY * unit).max(LEAST_ENTRY)];
        let height: f32 = heights.iter().sum();
        let gap = ((room.height() - height) / 5.0).clamp(0.0, 32.0 * unit);
        let across = room.x_range().shrink((room.width() - 780.0 * unit).max(0.0) / 2.0);
        let mut top = room.center().y - (height + 3.0 * gap) / 2.0;
        let [card, answer, timeline, entry] = heights.map(|height| {
            let part = Rect::from_x_y_ranges(across, top..=top + height);
            top = part.bottom() + gap;
            part
        });
        Self { unit, card, answer, timeline, entry }
    }

    /// What the game last said, and a line about it. It rises into place while `arrival` runs.
    pub(super) fn say(
        &self,
        ui: &Ui,
        (headline, detail): (String, String),
        colour: Color32,
        arrival: Once,
    ) -> Response {
        let (rect, unit, progress) = (self.answer, self.unit, arrival.progress(ui));
        let rise = if detail.is_empty() { 0.0 } else { 9.0 };
        let upper = rect.translate(vec2(0.0, (1.0 - progress) * 10.0 - rise) * unit);
        let (large, small) = (theme::bold(23.0 * unit), theme::regular((14.0 * unit).max(12.0)));
        widgets::write_fitted(
            ui.painter(),
            upper,
            Align2::CENTER_CENTER,
            &headline,
            large,
            colour.gamma_multiply(progress),
        );
        let lower = rect.translate(vec2(0.0, 19.0 * unit));
        widgets::write_fitted(
            ui.painter(),
            lower,
            Align2::CENTER_CENTER,
            &detail,
            small,
            theme::ON_TABLE_WEAK,
        );
        widgets::describe(ui, ui.scope_id().with("answer"), rect, || {
            format!("{headline} {detail}").trim().to_owned()
        })
    }
}
