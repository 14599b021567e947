//! OpenDocument spreadsheets, a row at a time. calamine would hold every sheet in memory, spell out up to
//! a hundred million repeated cells before it refuses, and not say which numbers are percentages.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::grid::{Book, Grid};
use super::{Archive, Fault, value};
use crate::engine::table::header::COLUMN_LIMIT;

impl From<quick_xml::Error> for Fault {
    fn from(_: quick_xml::Error) -> Self {
        Self::Damaged
    }
}

pub(super) fn read(archive: &mut Archive, book: &mut Book) -> Result<(), Fault> {
    if is_locked(archive) {
        return Err(Fault::Locked);
    }
    let content = archive.by_name("content.xml").map_err(|_| Fault::Damaged)?;
    let mut xml = Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut style = None;
    let mut hidden_styles = HashSet::new();
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().into_inner() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table:table"
                if attribute(&tag, "table:style-name").is_some_and(|it| hidden_styles.contains(&it)) =>
            {
                skip(&mut xml, &tag)?;
            }
            // A table with no name holds what was last fetched through a link.
            "table:table" if let Some(name) = attribute(&tag, "table:name") => {
                let mut grid = book.begin(&name)?;
                read_sheet(&mut xml, &mut grid)?;
                book.add(grid);
            }
            _ => {}
        }
    }
}

fn is_locked(archive: &mut Archive) -> bool {
    let Ok(manifest) = archive.by_name("META-INF/manifest.xml") else { return false };
    let mut text = String::new();
    manifest.take(1 << 20).read_to_string(&mut text).is_ok() && text.contains("encryption-data")
}

/// The same text in neighbouring cells of a row.
struct Run {
    column: usize,
    repeats: usize,
    text: String,
}

fn read_sheet(xml: &mut Reader<impl BufRead>, grid: &mut Grid) -> Result<(), Fault> {
    let mut buffer = Vec::new();
    let mut row: usize = 0;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) if tag.name().into_inner() == "table:table-row" => {
                let end = row.saturating_add(repeats(&tag, "table:number-rows-repeated"));
                let runs = read_row(xml)?;
                // Empty rows are repeated to the foot of the sheet. The grid stops any others at its limits.
                for row in (row..end).take_while(|_| !runs.is_empty()) {
                    for run in &runs {
                        let mut columns = run.column..run.column.saturating_add(run.repeats);
                        columns.try_for_each(|column| grid.put(row, column, &run.text))?;
                    }
                }
                row = end;
            }
            Event::Start(tag) if tag.name().into_inner() == "table:shapes" => skip(xml, &tag)?,
            Event::End(tag) if tag.name().into_inner() == "table:table" => return Ok(()),
            Event::Eof => return Err(Fault::Damaged),
            _ => {}
        }
    }
}

/// The cells that have something in them, up to the first that is too far to the right.
fn read_row(xml: &mut Reader<impl BufRead>) -> Result<Vec<Run>, Fault> {
    let mut buffer = Vec::new();
    let mut runs = Vec::new();
    let mut column: usize = 0;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) => {
                let repeats = repeats(&tag, "table:number-columns-repeated");
                let shown = read_shown(xml)?;
                // The other kind of cell lies under a merged one.
                let is_visible = tag.name().into_inner() == "table:table-cell";
                let text = if is_visible { cell(&tag, shown) } else { String::new() };
                if !text.trim().is_empty() && runs.len() <= COLUMN_LIMIT {
                    runs.push(Run { column, repeats, text });
                }
                column = column.saturating_add(repeats);
            }
            Event::End(_) => return Ok(runs),
            Event::Eof => return Err(Fault::Damaged),
            _ => {}
        }
    }
}

/// The text that a cell shows, without its comments and drawings.
fn read_shown(xml: &mut Reader<impl BufRead>) -> Result<String, Fault> {
    let mut buffer = Vec::new();
    let mut shown = String::new();
    let mut depth: usize = 0;
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer)? {
            Event::Start(tag) if !tag.name().into_inner().starts_with("text:") => skip(xml, &tag)?,
            Event::Start(tag) => {
                depth += 1;
                if matches!(tag.name().into_inner(), "text:p" | "text:s" | "text:tab" | "text:line-break") {
                    shown.push(' ');
                }
            }
            Event::Text(text) if depth > 0 => shown += &text.xml10_content(),
            Event::CData(text) => shown += &text.xml10_content(),
            Event::GeneralRef(name) => {
                shown += &unescape(&format!("&{};", name.xml10_content())).map_err(|_| Fault::Damaged)?;
            }
            Event::End(_) if depth == 0 => return Ok(shown),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(Fault::Damaged),
            _ => {}
        }
    }
}

fn cell(tag: &BytesStart, shown: String) -> String {
    let number = || attribute(tag, "office:value")?.parse::<f64>().ok();
    let typed = match attribute(tag, "office:value-type").as_deref() {
        _ if value::is_error(shown.trim()) => None,
        Some("float") => number().map(|number| match shown.rsplit_once(char::is_numeric) {
            Some((_, unit)) if unit.trim() == "%" => value::number(number) + "%",
            Some((_, unit)) => value::measure(number, unit),
            None => value::number(number),
        }),
        Some("currency") => number().map(value::number),
        Some("percentage") => number().map(value::percentage),
        Some("date") => {
            attribute(tag, "office:date-value").map(|it| value::iso_moment(&it, shown.contains(':')))
        }
        Some("time") => attribute(tag, "office:time-value").and_then(|it| seconds(&it)).map(value::clock),
        Some("boolean") => attribute(tag, "office:boolean-value").map(|truth| truth.to_uppercase()),
        Some(_) => attribute(tag, "office:string-value").filter(|text| !text.is_empty()),
        None if shown.is_empty() => attribute(tag, "table:formula").map(|_| value::UNCALCULATED.to_owned()),
        None => None,
    };
    typed.unwrap_or(shown)
}

/// The length of an ISO 8601 duration such as `PT01H30M00S`.
fn seconds(duration: &str) -> Option<f64> {
    let sign = if duration.starts_with('-') { -1.0 } else { 1.0 };
    let parts = duration.trim_start_matches('-').strip_prefix('P')?.split_inclusive(['D', 'H', 'M', 'S']);
    let lengths = parts.map(|part| {
        let units = [('D', 86_400.0), ('H', 3_600.0), ('M', 60.0), ('S', 1.0)];
        let (count, unit) =
            units.into_iter().find_map(|(sign, unit)| Some((part.strip_suffix(sign)?, unit)))?;
        Some(count.trim_start_matches('T').parse::<f64>().ok()? * unit)
    });
    lengths.sum::<Option<f64>>().map(|length| sign * length)
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX).max(1))
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn skip(xml: &mut Reader<impl BufRead>, tag: &BytesStart) -> Result<(), Fault> {
    xml.read_to_end_into(tag.name(), &mut Vec::new())?;
    Ok(())
}
