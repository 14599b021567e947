//! A date that has just been revealed, on a line among its nearest neighbours of the names that the player has met.

use chrono::Datelike;
use egui::{Align2, Rect, Ui, pos2, vec2};

use crate::guessmaster::quiz::Neighbour;
use crate::guessmaster::view::lettering::Lettering;
use crate::guessmaster::view::scale::{Scale, Stretch};
use crate::guessmaster::{Entity, Span};
use crate::ui::{paint, theme, widgets};
use crate::words::{date, series, words};

/// With the new name.
const SHOWN: usize = 5;

pub(super) fn show<'a>(
    ui: &Ui,
    rect: Rect,
    unit: f32,
    new: &Entity,
    known: impl Iterator<Item = &'a Entity>,
    fact: Option<Neighbour>,
) {
    let (painter, at) = (ui.painter(), |down: f32| rect.top() + down * unit);
    let fact_text = fact.as_ref().map(Neighbour::to_string).unwrap_or_default();
    let font = theme::bold((16.0 * unit).max(12.0));
    let lettering = Lettering { font, colour: theme::ON_TABLE, width: rect.width(), rows: 2 };
    lettering.hung_from(painter, pos2(rect.center().x, at(0.0)), &fact_text);

    let names = nearest(new, known.cloned().chain(fact.map(|fact| fact.other)));
    let Some(span) =
        names.first().zip(names.last()).and_then(|(first, last)| Span::new(first.born(), last.born()))
    else {
        return;
    };
    let (line, scale) = (at(74.0), Scale { stretch: Stretch::around(span), across: rect.x_range() });
    painter.rect_filled(
        Rect::from_x_y_ranges(rect.x_range(), line - 2.0 * unit..=line + 2.0 * unit),
        2.0 * unit,
        theme::ON_TABLE_WEAK,
    );
    // The labels stand evenly, since dates may be days or centuries apart; a thread leads to each true place.
    let pitch = rect.width() / SHOWN as f32;
    let first = rect.center().x - pitch * (names.len() as f32 - 1.0) / 2.0;
    for (index, entity) in names.iter().enumerate() {
        let (is_new, point) = (entity == new, pos2(scale.place(entity.born()), line));
        let colour = if is_new { theme::BRASS } else { theme::IVORY };
        let top = pos2(first + pitch * index as f32, at(112.0));
        let label = Align2::CENTER_TOP.anchor_size(top, vec2(pitch - 8.0 * unit, (78.0 * unit).max(58.0)));
        painter.line_segment([point, top], (1.5 * unit, colour));
        painter.circle(point, if is_new { 8.0 } else { 5.0 } * unit, colour, (1.5, theme::INK));
        paint::shadow(painter, label, 8.0 * unit, 3.0 * unit);
        painter.rect_filled(label, 8.0 * unit, colour);
        let size = (13.0 * unit).max(11.0);
        let width = label.width() - 6.0 * unit;
        let dated = Lettering::line(theme::bold(size), theme::INK, width);
        let day = date::short(entity.born());
        let has_room = !dated.whole_size(painter, &day).elided;
        let when = if has_room { day } else { entity.born().year().to_string() };
        dated.centred_on(painter, top + vec2(0.0, size * 1.1), &when);
        let named = Lettering { font: theme::regular(size), colour: theme::INK, width, rows: 2 };
        named.hung_from(painter, top + vec2(0.0, size * 2.1), &entity.shown_name());
    }
    widgets::describe(ui, ui.scope_id().with("among"), rect, || {
        let told = names.iter().map(|entity| format!("{} {}", entity.shown_name(), entity.born().year()));
        format!("{fact_text} {}", words!("quiz-among", names = series(told)))
    });
}

/// `new` and the others nearest to it, in order of date.
fn nearest(new: &Entity, others: impl Iterator<Item = Entity>) -> Vec<Entity> {
    let mut names: Vec<Entity> = others.chain([new.clone()]).collect();
    names.sort_by_cached_key(|other| {
        (other != new, (other.born() - new.born()).num_days().abs(), other.name().to_owned())
    });
    names.dedup();
    names.truncate(SHOWN);
    names.sort_by_key(Entity::born);
    names
}
