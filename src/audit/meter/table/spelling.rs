//! How a table writes its dates and its numbers.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::super::{Refusal, Setting, stamp};
use super::columns::{Columns, Content};
use super::grid::Grid;
use crate::audit::Notation;
use crate::engine::DateOrder::{self, DayFirst, MonthFirst};
use crate::engine::text::excerpt;
use crate::words::words;

/// The order of day and month, or `None` if it makes no difference. `usual` is that of the file's layout.
pub(super) fn order(
    grid: &Grid,
    columns: &Columns,
    usual: Option<DateOrder>,
) -> Result<Option<DateOrder>, Refusal> {
    let dated = || columns.times().filter(|column| column.content != Content::Hours);
    let headers = columns.timed.iter().map(|&index| grid.header(index));
    let cells = dated().flat_map(|column| grid.column(column.index)).chain(headers);

    let mut twofold = None;
    let mut days = [BTreeSet::new(), BTreeSet::new()];
    let mut has_hours =
        !columns.timed.is_empty() || columns.times().any(|column| column.content == Content::Hours);
    // A year in front leaves no doubt.
    for cell in cells.filter(|cell| {
        !cell.as_bytes().first_chunk::<4>().is_some_and(|start| start.iter().all(u8::is_ascii_digit))
    }) {
        match (stamp::read(cell, DayFirst), stamp::read(cell, MonthFirst)) {
            (Some(_), None) => return Ok(Some(DayFirst)),
            (None, Some(_)) => return Ok(Some(MonthFirst)),
            (Some(one), Some(other)) => {
                twofold = twofold.or((one != other).then_some(cell));
                has_hours |= one.first.minute > Some(0);
                days[0].extend(one.first.date);
                days[1].extend(other.first.date);
            }
            (None, None) => {}
        }
    }
    let Some(cell) = twofold else { return Ok(None) };
    // No country writes the month first with dots, and no meter gives hours for one day of each month.
    let has_dots = cell.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
    let shown = match days.each_ref().map(are_days_on_end) {
        _ if has_dots => Some(DayFirst),
        [true, false] if has_hours => Some(DayFirst),
        [false, true] if has_hours => Some(MonthFirst),
        _ => usual,
    };
    let doubt = || Refusal::asking(Setting::Order, words!("meter-ask-order", text = excerpt(cell, 24)));
    shown.map(Some).ok_or_else(doubt)
}

fn are_days_on_end(days: &BTreeSet<NaiveDate>) -> bool {
    days.iter().any(|day| day.succ_opt().is_some_and(|next| days.contains(&next)))
}

/// The decimal mark, as the values show it, or else the other numbers beside them.
pub(super) fn notation(grid: &Grid, columns: &Columns) -> Notation {
    let otherwise = if grid.separator == b',' { Notation::Typed } else { Notation::Unknown };
    // Trying every cell would take as long as reading the file.
    let shown_in = |indices: Vec<usize>, otherwise| {
        let cells = indices
            .into_iter()
            .take(100)
            .flat_map(|index| grid.column(index).filter(|cell| cell.contains(['.', ','])).take(300));
        Notation::shown_by(cells, otherwise)
    };
    let numbers = columns.named.iter().filter(|column| column.content == Content::Numbers);
    let beside = shown_in(numbers.map(|column| column.index).collect(), otherwise);
    let values = columns.values().map(|(column, _)| column.index).chain(columns.timed.iter().copied());
    shown_in(values.collect(), beside)
}
