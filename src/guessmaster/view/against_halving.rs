//! In a review: what a guess removed, beside what halving would have.

use egui::{Align2, Rect, Ui, vec2};

use crate::guessmaster::text::{percent, share_removed};
use crate::guessmaster::{Answer, GuessMaster, Turn};
use crate::ui::{theme, widgets};

/// Two bars for the last guess of `game`.
pub(super) fn show(ui: &Ui, rect: Rect, unit: f32, game: &GuessMaster) {
    let Some(&Turn::Guess { answer, before, after, .. }) = game.turns().last() else { return };
    let own = if answer == Answer::Bingo { 1.0 } else { share_removed(before, after) };
    // The guess and the smaller side, since the answer may point to the larger.
    let halving = f64::from(before.days().div_ceil(2)) / f64::from(before.days());
    let bars = [("Your guess removed", own, theme::BRASS), ("Halving removes", halving, theme::COACH)];
    let size = (14.0 * unit).max(12.0);
    for ((label, share, colour), down) in bars.into_iter().zip([22.0, 52.0]) {
        let centre = rect.center_top() + vec2(44.0, down) * unit;
        let bar = Rect::from_center_size(centre, vec2(300.0, 14.0) * unit);
        let (painter, gap) = (ui.painter(), vec2(12.0 * unit, 0.0));
        painter.rect_filled(bar, 7.0 * unit, theme::SHADOW);
        painter.rect_filled(bar.split_left_right_at_fraction(share as f32).0, 7.0 * unit, colour);
        painter.text(
            bar.left_center() - gap,
            Align2::RIGHT_CENTER,
            label,
            theme::regular(size),
            theme::ON_TABLE,
        );
        painter.text(
            bar.right_center() + gap,
            Align2::LEFT_CENTER,
            percent(share),
            theme::bold(size),
            theme::ON_TABLE,
        );
        widgets::describe(ui, ui.scope_id().with(label), bar, || format!("{label} {}", percent(share)));
    }
}
