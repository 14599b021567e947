//! The answer to "what should I replace first?", and what else would lower the bill.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::work::Work;
use crate::audit::view::fit;
use crate::audit::{Step, Tip, text};
use crate::ui::paint;
use crate::ui::theme::{self, size};
use crate::ui::widgets::{self, grown};
use crate::words::{phrase, words};

pub(super) const ROW_HEIGHT: f32 = 42.0;

/// The answer in a sentence.
pub(super) fn answer(work: &Work) -> String {
    let (figures, audit) = (work.figures(), work.audit());
    let name = |row: usize| &audit.appliances()[row].name;
    let replacement = figures.tips.iter().find(|tip| matches!(tip.step, Step::Replace(_)));
    match (replacement, figures.ranking.first()) {
        (Some(tip), _) => words!(
            "tips-answer",
            name = name(tip.row).as_str(),
            sum = audit.currency.sum(tip.saving.per_year())
        ),
        (None, Some(&row)) => words!(
            "tips-no-better-model",
            name = name(row).to_string(),
            sum = audit.currency.a_year(figures.bill.lines()[row].cost)
        ),
        (None, None) => phrase!("tips-no-appliances").to_owned(),
    }
}

/// The question, its answer, and as many tips as fit in `height` from the top of `ui`. Returns the
/// tip that was clicked.
pub(super) fn show(ui: &mut Ui, work: &Work, height: f32, selected: Option<usize>) -> Option<Tip> {
    let top = ui.cursor().top();
    widgets::heading(ui, phrase!("tips-title"));
    widgets::finding(ui, answer(work), theme::palette(ui.ctx()).good);
    if !work.figures().tips.is_empty() {
        widgets::note(ui, phrase!("tips-list"));
        ui.add_space(-ui.spacing().item_spacing.y / 2.0);
    }
    let fitting = ((height - (ui.cursor().top() - top)) / grown(ui, ROW_HEIGHT)).max(1.0) as usize;
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let mut clicked = None;
    for (place, tip) in work.figures().tips.iter().take(fitting).enumerate() {
        if row(ui, place, tip, work, selected == Some(tip.row)) {
            clicked = Some(tip.clone());
        }
    }
    ui.spacing_mut().item_spacing.y = gap;
    if work.figures().tips.is_empty() && !work.audit().appliances().is_empty() {
        widgets::note(ui, phrase!("tips-none"));
    }
    clicked
}

fn row(ui: &mut Ui, place: usize, tip: &Tip, work: &Work, is_selected: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width().max(0.0), grown(ui, ROW_HEIGHT)));
    let response = ui.interact(rect, Id::unique(("audit tip", place)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, text::tip(tip, work.audit()).unwrap_or_default())
    });
    let (painter, palette) = (ui.painter(), theme::palette(ui.ctx()));
    let wash = rect.expand2(vec2(grown(ui, 5.0), -1.0));
    if is_selected || response.hovered() {
        painter.rect_filled(
            wash,
            size::CONTROL_RADIUS,
            if is_selected { palette.selected } else { palette.control },
        );
    }
    let radius = grown(ui, 11.0);
    let badge = rect.left_center() + vec2(radius, 0.0);
    painter.circle_filled(badge, radius, palette.accent);
    paint::label(painter, badge, place + 1, grown(ui, size::SMALL_TEXT), palette.on_accent);

    let words = Rect::from_x_y_ranges(badge.x + radius + grown(ui, 9.0)..=rect.right(), rect.y_range());
    let (upper, lower) = words.split_top_bottom_at_y(rect.center().y + 1.0);
    let sum = work.currency().sum(tip.saving.per_year());
    let sum = widgets::write_fitted(
        painter,
        upper.with_min_x(upper.center().x),
        Align2::RIGHT_BOTTOM,
        &sum,
        widgets::bold(ui, size::BODY_TEXT),
        palette.good,
    );
    let small = widgets::regular(ui, size::SMALL_TEXT);
    let name = &work.audit().appliances()[tip.row].name;
    widgets::write(
        painter,
        upper.with_max_x(sum.left() - 6.0),
        Align2::LEFT_BOTTOM,
        name,
        widgets::regular(ui, size::BODY_TEXT),
        palette.text,
    );
    let action = match &tip.step {
        Step::Replace(new) => words!("tips-replace", new = new.name.as_str()),
        Step::Shift(start) => words!("tips-shift", start = start.to_string()),
        Step::Unplug => phrase!("tips-unplug").to_owned(),
    };
    // What to do matters more than the unit, which the card's other sums have too.
    let unit = phrase!("tips-a-year");
    let beside_unit = lower.with_max_x(lower.right() - fit::text_width(ui, unit, small.clone()) - 6.0);
    let has_room = fit::fits_a_line(ui, &action, small.clone(), beside_unit.width());
    if has_room {
        widgets::write(painter, lower, Align2::RIGHT_TOP, unit, small.clone(), palette.weak);
    }
    widgets::write_fitted(
        painter,
        if has_room { beside_unit } else { lower },
        Align2::LEFT_TOP,
        &action,
        small,
        palette.weak,
    );
    if response.has_focus() {
        paint::focus_ring(painter, wash, size::CONTROL_RADIUS);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.clicked()
}
