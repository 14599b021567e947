//! The chart of a finished game: how many codes were left at the start, and after each row.

use egui::{Align2, Sense, Ui, vec2};

use crate::mastermind::Remaining;
use crate::ui::theme::{self, size};
use crate::ui::widgets;
use crate::words::{all_of, grouped, phrase, words};

const BAR_PITCH: f32 = 19.0;

/// A bar for each step, whose length is the number of halvings still needed.
pub(super) fn show(ui: &mut Ui, steps: &[Remaining]) {
    widgets::caption(ui, phrase!("mastermind-funnel"));
    let palette = theme::palette(ui.ctx());
    let font = widgets::regular(ui, size::SMALL_TEXT);
    let pitch = widgets::grown(ui, BAR_PITCH);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), steps.len() as f32 * pitch), Sense::hover());
    widgets::describe(ui, response.id, rect, || finding(steps));

    let painter = ui.painter();
    let all = phrase!("mastermind-funnel-all");
    let all_width = widgets::text_width(painter, all, font.clone());
    let inset = widgets::grown(ui, 24.0).max(all_width + 6.0);
    let room = (rect.width() - inset - widgets::grown(ui, 55.0)).max(0.0);
    let length = |step: &Remaining| (step.count as f32).log2() + 0.4;
    let longest = steps.first().map_or(1.0, length);
    for (row, step) in steps.iter().enumerate() {
        let left = rect.left_top() + vec2(0.0, (row as f32 + 0.5) * pitch);
        let label = if row == 0 { all.to_owned() } else { row.to_string() };
        painter.text(left, Align2::LEFT_CENTER, label, font.clone(), palette.weak);
        let size = vec2(room * length(step) / longest, pitch / 2.0);
        let bar = Align2::LEFT_CENTER.anchor_size(left + vec2(inset, 0.0), size);
        painter.rect_filled(bar, 3, palette.series[0]);
        let end = bar.right_center() + vec2(6.0, 0.0);
        painter.text(end, Align2::LEFT_CENTER, grouped(step.count), font.clone(), palette.text);
    }
}

/// The row that left the smallest share of the codes, and then every count.
fn finding(steps: &[Remaining]) -> String {
    let counts = words!("mastermind-funnel-counts", counts = all_of(steps.iter().map(|step| step.count)));
    let rows = (1..).zip(steps.windows(2)).map(|(row, pair)| (row, pair[0].count, pair[1].count));
    let share = |&(_, before, after): &(usize, usize, usize)| after as f64 / before as f64;
    match rows.min_by(|a, b| share(a).total_cmp(&share(b))) {
        Some((row, before, after)) => {
            format!("{} {counts}", words!("mastermind-funnel-best", row, before, after))
        }
        None => counts,
    }
}
