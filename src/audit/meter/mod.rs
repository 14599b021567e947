//! The files that utilities give out.
//!
//! Green Button, NEM12 and tables each yield `Point`s. A `Timeline` orders those of one register and gives
//! them their lengths, and a `Tally` adds the registers up to [`Readings`].

mod archive;
mod energy;
mod espi;
mod nem12;
mod number;
mod point;
mod refusal;
mod remarks;
mod settings;
mod stamp;
pub(crate) mod summary;
mod table;
#[cfg(test)]
mod tests;
mod timeline;

use archive::Archive;
pub(crate) use refusal::{Refusal, WayOut};
use remarks::Remarks;
pub(crate) use settings::{Clock, Counting, Edge, Flow, Role, RowFilter, Setting, Settings, Unit};
#[cfg(feature = "gui")]
pub(crate) use table::Heading;
pub(crate) use table::Outline;
use table::Table;

use super::readings::{Quote, Readings};
use crate::engine::document::BULK_LIMIT;
use crate::engine::table::{Decoded, TableError, is_workbook};
use crate::words::{phrase, words};

/// How much of a file tells what it is.
const GLANCE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    GreenButton,
    Nem12,
    Table(Box<Outline>),
}

/// What came of reading a file.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    /// Of a zip, that of the file that was refused, or else of the first that was read.
    pub(crate) format: Option<Format>,
    pub(crate) readings: Result<Readings, Refusal>,
    /// What was assumed or left out.
    pub(crate) remarks: Vec<String>,
}

/// Reads a meter file of any format, or a zip of them.
pub(crate) fn read(bytes: &[u8], settings: &Settings) -> Attempt {
    let mut format = None;
    let mut remarks = Remarks::default();
    let readings = if is_archive(bytes) {
        read_archive(bytes, settings, &mut format, &mut remarks)
    } else {
        read_one(bytes, settings, &mut format, &mut remarks)
    };
    Attempt { format, readings: readings.and_then(checked), remarks: remarks.into_sentences() }
}

/// `known` with `new` merged in, unless that is more than an audit holds.
pub(crate) fn merged(known: &Readings, new: &Readings) -> Result<Readings, Refusal> {
    checked(known.merged(new))
}

/// Nothing may get into an audit that its save could not give back.
fn checked(readings: Readings) -> Result<Readings, Refusal> {
    energy::within_limit(readings.import().len().max(readings.export().len()))?;
    readings.check().map_err(Refusal::faulty)?;
    Ok(readings)
}

/// Whether a file that the user has not described is one of meter readings or dated bills. It looks only at
/// the start, but a workbook has to be unpacked.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    if is_archive(bytes) {
        return true;
    }
    let file = match bytes.get(..GLANCE).filter(|_| !is_workbook(bytes)) {
        Some(start) => Decoded::new(encoding_rs::UTF_8.decode(start).0.as_bytes(), None),
        None => Decoded::up_to(bytes, None, BULK_LIMIT),
    };
    let Ok(text) = file.text() else { return false };
    let is_readings = |table: Table| !table.lists_appliances() && !table.is_price_list();
    if espi::is_xml(text) {
        return text.contains("espi") || text.contains("IntervalBlock");
    }
    nem12::separator(text).is_some() || Table::find(text, &Settings::default()).is_ok_and(is_readings)
}

/// A supplier's prices by the half hour, in order and in the currency's main unit, or why they cannot be read.
/// `None` if the file is no price list.
pub(crate) fn price_list(bytes: &[u8]) -> Option<Result<Vec<Quote>, String>> {
    let file = Decoded::up_to(bytes, None, BULK_LIMIT);
    let table = Table::find(file.text().ok()?, &Settings::default()).ok().filter(Table::is_price_list)?;
    Some(table.quotes().map_err(|refusal| refusal.to_string()))
}

fn is_archive(bytes: &[u8]) -> bool {
    infer::archive::is_zip(bytes) && !is_workbook(bytes)
}

fn read_archive(
    bytes: &[u8],
    settings: &Settings,
    format: &mut Option<Format>,
    remarks: &mut Remarks,
) -> Result<Readings, Refusal> {
    let mut archive = Archive::open(bytes)?;
    let mut all = Readings::default();
    for (index, name) in archive.candidates() {
        let mut own_format = None;
        let readings =
            archive.unpack(index).and_then(|bytes| read_one(&bytes, settings, &mut own_format, remarks));
        match readings.and_then(|readings| merged(&all, &readings)) {
            Ok(more) => {
                all = more;
                *format = format.take().or(own_format);
            }
            Err(refusal) if refusal.way_out == WayOut::AnotherFile => {
                remarks.say(words!("meter-remark-entry-left-out", name))
            }
            Err(refusal) => {
                *format = own_format;
                return Err(refusal.inside(&name));
            }
        }
    }
    if all.is_empty() { Err(Refusal::foreign(phrase!("meter-zip-foreign"))) } else { Ok(all) }
}

fn read_one(
    bytes: &[u8],
    settings: &Settings,
    format: &mut Option<Format>,
    remarks: &mut Remarks,
) -> Result<Readings, Refusal> {
    if espi::is_xml(&encoding_rs::UTF_8.decode(bytes.get(..256).unwrap_or(bytes)).0) {
        *format = Some(Format::GreenButton);
        return espi::read(&encoding_rs::UTF_8.decode(bytes).0, settings, remarks);
    }
    let file = Decoded::up_to(bytes, settings.encoding, BULK_LIMIT);
    let text = file.text().map_err(|error| match error {
        TableError::OtherFormat(_) | TableError::NotText { .. } | TableError::Empty => {
            Refusal::foreign(error)
        }
        _ => Refusal::faulty(error),
    })?;
    if text.trim().is_empty() {
        return Err(Refusal::foreign(TableError::Empty));
    }
    if let Some(note) = file.sheet_note() {
        remarks.say(note);
    }
    if let Some(separator) = nem12::separator(text) {
        *format = Some(Format::Nem12);
        return nem12::read(text, separator, settings, remarks);
    }
    let (outline, readings) = Table::find(text, settings)?.read(settings, remarks);
    *format = Some(Format::Table(Box::new(outline)));
    readings
}
