//! Paints the timeline's ivory tape and the flags that stand on it.

use egui::{Align2, Color32, CornerRadius, Painter, Rangef, Rect, Shape, Stroke, pos2, vec2};

use super::scale::{Period, Scale, Stretch};
use crate::guessmaster::Span;
use crate::ui::theme::calendar::{BANDS, RULED_OUT, TICK};
use crate::ui::{paint, theme};
use crate::words::date;

/// How much of the tape's height the shorter periods take.
const TICKS_SHARE: f32 = 0.62;

pub(super) struct Ruler<'a> {
    painter: &'a Painter,
    rect: Rect,
    unit: f32,
    pub(super) scale: Scale,
}

impl<'a> Ruler<'a> {
    pub(super) fn new(painter: &'a Painter, rect: Rect, unit: f32, stretch: Stretch) -> Self {
        Self { painter, rect, unit, scale: Scale { stretch, across: rect.x_range() } }
    }

    /// The tape, dark outside `possible`.
    pub(super) fn tape(&self, possible: Span) {
        paint::shadow(self.painter, self.rect, 3, 5.0 * self.unit);
        self.painter.rect_filled(self.rect, 0, theme::IVORY);
        let (fine, coarse) = Period::pair(self.scale, 7.0 * self.unit);
        let (upper, lower) = self.rect.split_top_bottom_at_fraction(TICKS_SHARE);
        let open = self.scale.extent(possible);
        self.bands(coarse, lower, open);
        self.ticks(fine, upper, open);
        self.shade(self.rect.x_range(), possible, RULED_OUT);
    }

    /// Tints what a move took from `before`.
    pub(super) fn removed(&self, before: Span, after: Span) {
        self.shade(self.scale.extent(before), after, RULED_OUT.gamma_multiply(0.5));
    }

    fn shade(&self, across: Rangef, spared: Span, colour: Color32) {
        let spared = self.scale.extent(spared);
        for side in [across.min..=spared.min, spared.max..=across.max] {
            if side.start() < side.end() {
                self.painter.rect_filled(Rect::from_x_y_ranges(side, self.rect.y_range()), 0, colour);
            }
        }
    }

    fn text_size(&self) -> f32 {
        12.5 * self.unit.max(0.85)
    }

    fn bands(&self, period: Period, row: Rect, open: Rangef) {
        for (start, extent) in self.scale.periods(period) {
            let band = Rect::from_x_y_ranges(extent, row.y_range());
            self.painter.rect_filled(band, 0, BANDS[usize::from(period.count(start) % 2 != 0)]);
            if extent.min > self.rect.left() {
                self.painter.vline(extent.min, self.rect.y_range(), (1.0, TICK));
            }
            let name = self.painter.layout_no_wrap(
                period.long_name(start),
                theme::bold(self.text_size()),
                theme::INK,
            );
            let lit = Rect::from_x_y_ranges(extent.intersection(open), row.y_range());
            if name.size().x + 6.0 < lit.width() {
                self.painter.galley(lit.center() - name.size() / 2.0, name, theme::INK);
            }
        }
    }

    fn ticks(&self, period: Period, row: Rect, open: Rangef) {
        let (letters, strides): (f32, &[i32]) = match period {
            Period::Day => (1.6, &[1, 5]),
            Period::Month => (longest_short_month().max(3.0) * 0.8, &[1, 3, 6]),
            Period::Years(_) => (3.2, &[1, 2, 5, 10]),
        };
        let (needed, width) = (letters * self.text_size(), self.scale.width_of(period));
        let stride = strides.iter().copied().find(|&stride| stride as f32 * width >= needed);
        for (start, extent) in self.scale.periods(period) {
            let is_named = stride.is_some_and(|stride| period.count(start) % stride == 0);
            // Where every period has room for its name, each is a cell; elsewhere names hang from ticks.
            let (length, at) = match stride {
                Some(1) if !matches!(period, Period::Years(2..)) => {
                    (1.0, pos2(extent.center(), row.center().y))
                }
                _ if period == Period::Day => (0.3, pos2(extent.center(), egui::lerp(row.y_range(), 0.68))),
                _ => (if is_named { 0.44 } else { 0.24 }, pos2(extent.min, egui::lerp(row.y_range(), 0.72))),
            };
            if extent.min > self.rect.left() {
                let colour = if length < 1.0 { TICK } else { BANDS[1] };
                self.painter.vline(extent.min, row.top()..=row.top() + row.height() * length, (1.0, colour));
            }
            // A name must not lie across the edge of the shade or of the tape.
            let is_clear = [open.min, open.max, row.left(), row.right()]
                .iter()
                .all(|edge| (edge - at.x).abs() > needed * 0.4);
            if is_named && is_clear {
                let name = self.painter.layout_no_wrap(
                    period.short_name(start),
                    theme::regular(self.text_size()),
                    theme::INK,
                );
                let place = Align2::CENTER_CENTER.anchor_size(at, name.size());
                self.painter.rect_filled(place, 0, theme::IVORY);
                self.painter.galley(place.min, name, theme::INK);
            }
        }
    }

    /// A needle through the days of `span`, under a flag that says `words`, raised by `tier` flags.
    pub(super) fn flag(&self, span: Span, words: &str, colour: Color32, tier: u8) {
        let (extent, unit) = (self.scale.extent(span), self.unit);
        let words =
            self.painter.layout_no_wrap(words.to_owned(), theme::bold(self.text_size() + unit), theme::INK);
        let size = words.size() + vec2(18.0, 9.0) * unit;
        // A date that is out of sight stands just inside the nearer end.
        let x = extent.center().min(self.rect.right() - 12.0 * unit).max(self.rect.left() + 12.0 * unit);
        let foot = pos2(x, self.rect.top() - 8.0 * unit - f32::from(tier) * (size.y + 4.0 * unit));
        let left = (foot.x - size.x / 2.0).min(self.rect.right() - size.x).max(self.rect.left());
        let flag = Rect::from_min_size(pos2(left, foot.y - size.y), size);

        let depth = egui::lerp(self.rect.y_range(), TICKS_SHARE);
        if extent.span() > 6.0 * unit {
            let cell = Rect::from_x_y_ranges(extent, self.rect.top()..=depth);
            self.painter.rect(
                cell,
                0,
                colour.gamma_multiply(0.35),
                (2.0, theme::INK),
                egui::StrokeKind::Inside,
            );
            self.painter.vline(foot.x, foot.y..=self.rect.top(), (2.0 * unit, colour));
        } else {
            // Short of the names, which it would cut through.
            let depth = egui::lerp(self.rect.top()..=depth, 0.48);
            self.painter.vline(foot.x, self.rect.top()..=depth, (2.0 * unit + 2.0, theme::INK));
            self.painter.vline(foot.x, foot.y..=depth - 1.0, (2.0 * unit, colour));
        }
        let radius = CornerRadius::from(6.0 * unit);
        paint::shadow(self.painter, flag, radius, 3.0 * unit);
        self.painter.rect_filled(flag, radius, colour);
        let point = [vec2(-6.0, -1.0), vec2(6.0, -1.0), vec2(0.0, 6.0)].map(|corner| foot + corner * unit);
        self.painter.add(Shape::convex_polygon(point.into(), colour, Stroke::NONE));
        self.painter.galley(flag.center() - words.size() / 2.0, words, theme::INK);
    }
}

/// In letters.
fn longest_short_month() -> f32 {
    date::months().map(|month| date::short_month(month).chars().count()).max().unwrap_or_default() as f32
}
