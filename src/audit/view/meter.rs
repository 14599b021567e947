//! A cost, shown on the drums of an electricity meter.

use egui::{Align2, Painter, Rect, StrokeKind, Ui, pos2, vec2};
use rust_decimal::Decimal;

use crate::audit::text::{self, number};
use crate::audit::{Currency, Line, rounded};
use crate::ui::paint;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::number::decimal_mark;
use crate::words::{phrase, words};

/// A meter shows its leading drums even when they are at zero.
const LEAST_DRUMS: usize = 4;

/// The most height that the figures take, as a share of their width.
const TALLEST: f32 = 0.55;

/// Paints the green face that figures stand on.
pub(super) fn face(painter: &Painter, rect: Rect) {
    let [middle, edge] = theme::palette(painter.ctx()).felt;
    painter.rect_filled(rect, size::CARD_RADIUS, middle.lerp_to_gamma(edge, 0.5));
    painter.rect_stroke(
        rect.shrink(4.0),
        size::CARD_RADIUS - 3,
        (1.0, theme::BRASS.gamma_multiply(0.35)),
        StrokeKind::Inside,
    );
}

/// Paints `sum` as large as fits in `room`. With `None` the drums are blank.
pub(super) fn drums(painter: &Painter, room: Rect, currency: &Currency, sum: Option<Decimal>) {
    let symbol = currency.as_str();
    let sum = sum.map(|sum| rounded(sum, currency.decimals()).to_string());
    let blank = ("", if currency.decimals() == 0 { "" } else { "  " });
    let (units, cents) = sum.as_deref().map_or(blank, |sum| sum.split_once('.').unwrap_or((sum, "")));
    let units = format!("{units:>LEAST_DRUMS$}");
    // In widths of a drum.
    let symbol_width = 0.25 + 0.6 * symbol.chars().count() as f32;
    let point_width = if cents.is_empty() { 0.0 } else { 0.35 };
    let count = (units.len() + cents.len()) as f32;
    let whole = paint::fit(room, vec2(symbol_width + count + point_width + 0.1, 1.55));
    let unit = whole.height() / 1.55;

    let (label, window, align) = if currency.trails() {
        let (window, label) = whole.split_left_right_at_x(whole.right() - symbol_width * unit);
        (label.with_min_x(label.left() + unit * 0.2), window, Align2::LEFT_CENTER)
    } else {
        let (label, window) = whole.split_left_right_at_x(whole.left() + symbol_width * unit);
        (label.with_max_x(label.right() - unit * 0.2), window, Align2::RIGHT_CENTER)
    };
    widgets::write_fitted(painter, label, align, symbol, theme::bold(unit * 0.9), theme::BRASS);
    painter.rect_filled(window, unit * 0.2, theme::INK);
    let mut left = window.left() + unit * 0.05;
    for (place, digit) in units.chars().chain(cents.chars()).enumerate() {
        if place == units.len() {
            let point = pos2(left + unit * point_width / 2.0, window.bottom() - unit * 0.4);
            painter.circle_filled(point, unit * 0.08, theme::IVORY);
            if decimal_mark() == ',' {
                let tail = [point + vec2(0.04, 0.0) * unit, point + vec2(-0.05, 0.22) * unit];
                painter.line_segment(tail, (unit * 0.07, theme::IVORY));
            }
            left += unit * point_width;
        }
        let drum =
            Rect::from_x_y_ranges(left..=left + unit, window.y_range()).shrink2(vec2(0.05, 0.1) * unit);
        let fill = if place < units.len() { theme::IVORY } else { theme::BRASS };
        painter.rect_filled(drum, unit * 0.12, fill);
        let rim = vec2(drum.width(), unit * 0.11);
        for shade in [Align2::CENTER_TOP, Align2::CENTER_BOTTOM] {
            painter.rect_filled(shade.align_size_within_rect(rim, drum), 0, theme::RECESS);
        }
        let (digit, ink) = match digit {
            ' ' => (if sum.is_some() { '0' } else { '–' }, fill.lerp_to_gamma(theme::INK, 0.18)),
            _ => (digit, theme::INK),
        };
        paint::label(painter, drum.center(), digit, unit * 1.02, ink);
        left += unit;
    }
}

/// Where the caption, the drums and the other figures go: side by side on a low meter.
fn parts(ui: &Ui, rect: Rect) -> [Rect; 3] {
    let inside = rect.shrink2(vec2(grown(ui, 16.0), grown(ui, 9.0)));
    let captioned =
        |area: Rect| area.split_top_bottom_at_y(area.top() + (area.height() * 0.24).max(grown(ui, 19.0)));
    if inside.width() > grown(ui, 600.0) && inside.width() > inside.height() * 5.5 {
        let (main, rest) = inside.split_left_right_at_fraction(0.44);
        let (caption, drums) = captioned(main);
        [caption, drums, rest]
    } else if inside.height() < grown(ui, 90.0) {
        let (caption, lower) = captioned(inside);
        let (drums, rest) = lower.split_left_right_at_fraction(0.42);
        [caption, drums, rest]
    } else {
        let size = vec2(inside.width(), inside.height().min(inside.width() * TALLEST));
        let (main, rest) = Rect::from_center_size(inside.center(), size).split_top_bottom_at_fraction(0.63);
        let (caption, drums) = captioned(main);
        [caption, drums, rest]
    }
}

/// Shows a year's cost on drums, with the month, the day and the energy. A `caption` says what it is
/// the cost of, or with no `line`, why there is none.
pub(super) fn show(ui: &Ui, rect: Rect, caption: &str, line: Option<Line>, currency: &Currency) {
    let painter = ui.painter();
    face(painter, rect);
    let [top, under, rest] = parts(ui, rect);
    let caption_font = theme::bold((top.height() * 0.5).clamp(grown(ui, 12.0), grown(ui, 16.0)));
    widgets::write_fitted(painter, top, Align2::CENTER_TOP, caption, caption_font, theme::ON_TABLE);
    let year = line.map(|line| line.cost.per_year());
    drums(painter, under.shrink2(vec2(under.width() * 0.05, 0.0)), currency, year);

    let figures = [
        (line.map(|line| currency.sum(line.cost.per_month())), phrase!("meter-face-month")),
        (line.map(|line| currency.sum(line.cost.per_day())), phrase!("meter-face-day")),
        (line.map(|line| number(line.energy.kwh_per_year(), 1)), phrase!("meter-face-energy")),
    ];
    let text_size = (rest.height() * 0.4).min(rest.width() * 0.06).clamp(13.0, grown(ui, 28.0));
    for (place, (figure, meaning)) in (0_u8..).zip(figures) {
        let width = rest.width() / 3.0;
        let cell =
            Rect::from_min_size(rest.min + vec2(width * f32::from(place), 0.0), vec2(width, rest.height()));
        let (upper, lower) =
            cell.shrink2(vec2(4.0, 0.0)).split_top_bottom_at_y(cell.center().y + text_size * 0.42);
        let figure = figure.as_deref().unwrap_or("–");
        widgets::write_fitted(
            painter,
            upper,
            Align2::CENTER_BOTTOM,
            figure,
            theme::bold(text_size),
            theme::ON_TABLE,
        );
        widgets::write_fitted(
            painter,
            lower,
            Align2::CENTER_TOP,
            meaning,
            widgets::regular(ui, size::SMALL_TEXT),
            theme::ON_TABLE_WEAK,
        );
    }
    let words = || {
        line.map_or_else(
            || caption.to_owned(),
            |line| words!("meter-face-spoken", caption, costs = text::costs(line, currency)),
        )
    };
    widgets::live(&widgets::describe(ui, egui::Id::unique("audit meter"), rect, words));
}

/// Adds a line at the foot of a meter that is tall enough to have room for one.
pub(super) fn footnote(ui: &Ui, meter: Rect, text: &str) {
    let spare = (meter.height() - (meter.width() - grown(ui, 32.0)) * TALLEST) / 2.0;
    if spare > grown(ui, 30.0) {
        let foot = meter.with_min_y(meter.bottom() - spare).shrink2(vec2(grown(ui, 16.0), 0.0));
        let font = widgets::regular(ui, size::BODY_TEXT);
        widgets::write_fitted(
            ui.painter(),
            foot.translate(vec2(0.0, -grown(ui, 8.0))),
            Align2::CENTER_CENTER,
            text,
            font,
            theme::BRASS,
        );
    }
}
