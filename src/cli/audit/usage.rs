//! What the readings say of the home, for people.

use comfy_table::CellAlignment;
use rust_decimal::Decimal;

use super::report::plain_table;
use crate::audit::Audit;
use crate::audit::text::number;
use crate::audit::usage::{Usage, text};
use crate::engine::console::Look;
use crate::words::phrase;

/// Nothing, for an audit without readings.
pub(super) fn lines(audit: &Audit, look: Look) -> Vec<String> {
    let Some(usage) = Usage::of(audit) else { return Vec::new() };
    let mut lines = vec![usage.totals_in_words(), String::new(), months(&usage, look), String::new()];
    lines.extend(usage.has_bills.then(|| phrase!("usage-bills-spread").to_owned()));
    if let Some(gaps) = usage.gaps_in_words() {
        lines.push(gaps);
        lines.extend(usage.longest_gaps().iter().map(|gap| format!("  {gap}")));
    }
    lines.extend(usage.import_map.as_ref().and_then(|map| text::rhythm(map, usage.period)));
    lines.push(usage.always_on_in_words(&audit.currency));
    lines.extend(usage.explained_in_words());
    lines
}

fn months(usage: &Usage, look: Look) -> String {
    let mut table = plain_table(look);
    let has_export = usage.export().is_some();
    let row = |month: &str, import: &str, export: &str, covered: &str| -> Vec<String> {
        let cells = [Some(month), Some(import), has_export.then_some(export), Some(covered)];
        cells.into_iter().flatten().map(str::to_owned).collect()
    };
    table.set_header(row(
        phrase!("usage-column-month"),
        phrase!("usage-column-import"),
        phrase!("usage-column-export"),
        phrase!("usage-column-covered"),
    ));
    let kwh = |kwh: Option<Decimal>| kwh.map_or_else(|| "-".to_owned(), |kwh| number(kwh, 1));
    for month in usage.years().into_iter().flatten() {
        let name = text::month(month.first_day);
        table.add_row(row(&name, &kwh(month.import), &kwh(month.export), &text::coverage(month)));
    }
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}
