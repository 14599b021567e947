//! The ranked bar chart: where the money goes, and how much of it could be saved.

use egui::{Align2, Color32, Id, Rect, Sense, Ui, vec2};
use egui_plot::{Bar, BarChart, PlotPoint};

use super::work::Work;
use crate::audit::view::fit;
use crate::audit::{Cost, text};
use crate::ui::chart;
use crate::ui::chart::drawn;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

const BAR_HEIGHT: f32 = 34.0;

struct Ranked {
    /// `None` for all the rest together.
    row: Option<usize>,
    name: String,
    cost: Cost,
    /// What the best tip for it would save.
    saving: Cost,
}

/// The costliest appliances, and the rest as one, in at most `most` bars.
fn ranked(work: &Work, most: usize) -> Vec<Ranked> {
    let (figures, appliances) = (work.figures(), work.audit().appliances());
    let count = if appliances.len() <= most { appliances.len() } else { most - 1 };
    let one = |&row: &usize| Ranked {
        row: Some(row),
        name: appliances[row].name.to_string(),
        cost: figures.bill.lines()[row].cost,
        saving: figures.tips.iter().find(|tip| tip.row == row).map_or(Cost::ZERO, |tip| tip.saving),
    };
    let mut bars: Vec<Ranked> = figures.ranking.iter().take(count).map(one).collect();
    if count < appliances.len() {
        let cost = figures.bill.energy_cost() - bars.iter().map(|bar| bar.cost).sum();
        bars.push(Ranked {
            row: None,
            name: words!("ranking-others", count = appliances.len() - count),
            cost,
            saving: Cost::ZERO,
        });
    }
    bars
}

/// Fills `ui`. Returns the row whose bar was clicked.
pub(super) fn show(ui: &mut Ui, work: &Work) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    let is_all = work.audit().readings.is_empty();
    let title =
        widgets::heading(ui, if is_all { phrase!("ranking-title") } else { phrase!("ranking-title-listed") })
            .rect;
    let height = ui.available_height().max(1.0);
    let bars = ranked(work, ((height / grown(ui, BAR_HEIGHT)) as usize).max(2));
    if bars.iter().all(|bar| bar.cost <= Cost::ZERO) {
        widgets::note(ui, phrase!("audit-ranking-empty"));
        return None;
    }
    if bars.iter().any(|bar| bar.saving > Cost::ZERO) {
        legend(
            ui,
            Rect::from_x_y_ranges(title.right()..=ui.max_rect().right(), title.y_range()),
            palette.series[1],
        );
    }
    let slots = f64::from(height / grown(ui, BAR_HEIGHT * 1.5)).max(bars.len() as f64).max(1.0);
    // The rest together may outweigh each of the others, and must not dwarf them.
    let longest = bars
        .iter()
        .filter(|bar| bar.row.is_some())
        .map(|bar| drawn(bar.cost.per_year()))
        .fold(1e-6, f64::max);

    let mut shapes = Vec::new();
    for (place, bar) in (0_u16..).zip(&bars) {
        let cost = drawn(bar.cost.per_year()).clamp(0.0, longest);
        let saving = drawn(bar.saving.per_year()).min(cost);
        let piece = |from, length, colour| {
            Bar::new(-f64::from(place) - 0.72, length)
                .base_offset(from)
                .width(0.28)
                .fill(colour)
                .stroke(egui::Stroke::NONE)
        };
        shapes.push(piece(0.0, longest, palette.control));
        shapes.push(piece(
            0.0,
            cost - saving,
            if bar.row.is_some() { palette.series[0] } else { palette.weak },
        ));
        shapes.push(piece(cost - saving, saving, palette.series[1]));
    }
    let shown =
        chart::plot(ui, "audit ranking", height).show_axes(false).show_grid(false).show(ui, move |plot| {
            plot.set_plot_bounds_x(0.0..=longest);
            plot.set_plot_bounds_y(-slots..=0.0);
            plot.bar_chart(BarChart::new("", shapes).horizontal().allow_hover(false));
        });
    chart::describe(&shown.response, || finding(&bars, work));

    let mut clicked = None;
    for (place, bar) in (0_u16..).zip(&bars) {
        let point =
            |x, down: f64| shown.transform.position_from_point(&PlotPoint::new(x, -f64::from(place) - down));
        let words = Rect::from_two_pos(point(0.0, 0.0), point(longest, 0.54));
        let share = share(bar, work);
        let sum = work.currency().sum(bar.cost.per_year());
        let describe = || words!("ranking-bar", name = bar.name, sum, share);
        let whole = words.with_max_y(point(0.0, 1.0).y);
        let response =
            widgets::describe(ui, Id::unique(("audit bar", place)), whole, describe).interact(Sense::CLICK);
        let is_lit = response.hovered() && bar.row.is_some();
        clicked = clicked.or(bar.row.filter(|_| response.clicked()));

        let (painter, font) = (ui.painter(), widgets::regular(ui, 13.0));
        widgets::write(painter, words, Align2::RIGHT_BOTTOM, &share, font.clone(), palette.weak);
        let rest = words.with_max_x(words.right() - grown(ui, 40.0));
        let sum = widgets::write_fitted(
            painter,
            rest,
            Align2::RIGHT_BOTTOM,
            &sum,
            widgets::bold(ui, 13.0),
            palette.text,
        );
        widgets::write(
            painter,
            words.with_max_x(sum.left() - 6.0),
            Align2::LEFT_BOTTOM,
            &bar.name,
            font,
            if is_lit { palette.accent } else { palette.text },
        );
    }
    clicked
}

fn share(bar: &Ranked, work: &Work) -> String {
    bar.cost.percent_of(work.figures().bill.energy_cost()).map(text::percent).unwrap_or_default()
}

fn finding(bars: &[Ranked], work: &Work) -> String {
    let Some(top) = bars.first() else { return words!("audit-ranking-empty") };
    let [sum, saving] = [top.cost, top.saving].map(|cost| work.currency().sum(cost.per_year()));
    let share = share(top, work);
    if top.saving > Cost::ZERO {
        words!("ranking-finding-saving", name = top.name, sum, share, saving)
    } else {
        words!("ranking-finding", name = top.name, sum, share)
    }
}

fn legend(ui: &Ui, room: Rect, colour: Color32) {
    let side = grown(ui, 9.0);
    if fit::text_width(ui, phrase!("ranking-key"), widgets::regular(ui, size::SMALL_TEXT)) + 2.0 * side
        > room.width()
    {
        return;
    }
    let weak = theme::palette(ui.ctx()).weak;
    let words = widgets::write(
        ui.painter(),
        room,
        Align2::RIGHT_CENTER,
        phrase!("ranking-key"),
        widgets::regular(ui, size::SMALL_TEXT),
        weak,
    );
    ui.painter().rect_filled(
        Rect::from_center_size(words.left_center() - vec2(side, 0.0), vec2(side, side)),
        2,
        colour,
    );
}
