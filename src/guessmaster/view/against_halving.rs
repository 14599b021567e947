//! In a review: what a guess removed, beside what halving would have.

use egui::{Align, Align2, Rect, Ui, vec2};

use super::lettering::Lettering;
use crate::guessmaster::text::{percent, share_removed};
use crate::guessmaster::{Answer, GuessMaster, Turn};
use crate::ui::{theme, widgets};
use crate::words::phrase;

/// Two bars for the last guess of `game`.
pub(super) fn show(ui: &Ui, rect: Rect, unit: f32, game: &GuessMaster) {
    let Some(&Turn::Guess { answer, before, after, .. }) = game.turns().last() else { return };
    let own = if answer == Answer::Bingo { 1.0 } else { share_removed(before, after) };
    // The guess and the smaller side, since the answer may point to the larger.
    let halving = f64::from(before.days().div_ceil(2)) / f64::from(before.days());
    let bars = [
        (phrase!("guessmaster-bar-own"), own, theme::BRASS, 22.0),
        (phrase!("guessmaster-bar-halving"), halving, theme::COACH, 52.0),
    ];
    let (painter, size, gap) = (ui.painter(), (14.0 * unit).max(12.0), 12.0 * unit);
    for (index, (label, share, colour, down)) in bars.into_iter().enumerate() {
        let centre = rect.center_top() + vec2(44.0, down) * unit;
        let bar = Rect::from_center_size(centre, vec2(240.0, 14.0) * unit);
        painter.rect_filled(bar, 7.0 * unit, theme::SHADOW);
        painter.rect_filled(bar.split_left_right_at_fraction(share as f32).0, 7.0 * unit, colour);
        let lettering =
            Lettering::line(theme::regular(size), theme::ON_TABLE, bar.left() - gap - rect.left());
        let words = lettering.fitted(painter, label, Align::RIGHT);
        painter.galley(bar.left_center() - vec2(gap, words.size().y / 2.0), words, theme::ON_TABLE);
        let (share, after) = (percent(share), bar.right_center() + vec2(gap, 0.0));
        painter.text(after, Align2::LEFT_CENTER, &share, theme::bold(size), theme::ON_TABLE);
        widgets::describe(ui, ui.scope_id().with(("bar", index)), bar, || format!("{label} {share}"));
    }
}
