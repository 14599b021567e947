//! Excel and OpenDocument workbooks, turned into comma-separated text whose lines are their rows.

mod grid;
mod ods;
#[cfg(test)]
mod tests;
mod value;
mod xlsx;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use self::grid::Book;
pub(super) use self::value::is_error;
use super::decoded::Sheet;
use super::{SIZE_LIMIT, TableError};
use crate::words::{grouped, words};

/// A workbook's XML may be this many times the size of the largest file, and at most [`UNPACKED_LIMIT`].
const UNPACKED_PER_BYTE: u64 = 16;
const UNPACKED_LIMIT: u64 = 1 << 30;

/// The most that a large part may grow by unpacking. Very regular sheets reach about 100, and zip bombs 1,000.
const GROWTH_LIMIT: u64 = 400;

/// Styles take far more memory than text, and no real workbook has this much of them.
const STYLES_LIMIT: u64 = 8 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Clone, Copy)]
enum Format {
    Xlsx,
    Ods,
}

/// Why a workbook is refused.
#[derive(Clone, Debug)]
enum Fault {
    Damaged,
    Locked,
    TooMuchPacked { limit: u64 },
    TooMuchText,
    TooManySheets,
    FarCell { sheet: String, cell: String },
}

/// Whether `bytes` are an xlsx or ods file, and not some other zip archive.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    open(bytes).is_some()
}

/// The visible sheets that have something in them, in at most `limit` bytes; `None` if it is no workbook.
pub(super) fn read(bytes: &[u8], limit: usize) -> Option<Result<Vec<Sheet>, TableError>> {
    let (archive, format) = open(bytes)?;
    Some(match sheets(bytes, archive, format, limit) {
        Ok(sheets) if sheets.is_empty() => Err(TableError::Empty),
        Ok(sheets) => Ok(sheets),
        Err(fault) => Err(TableError::Workbook(fault.message(limit))),
    })
}

fn open(bytes: &[u8]) -> Option<(Archive<'_>, Format)> {
    const ODS: &[u8; 46] = b"application/vnd.oasis.opendocument.spreadsheet";
    let mut archive = infer::archive::is_zip(bytes).then(|| ZipArchive::new(Cursor::new(bytes)))?.ok()?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return Some((archive, Format::Xlsx));
    }
    let mut kind = [0; ODS.len()];
    archive.by_name("mimetype").ok()?.read_exact(&mut kind).ok()?;
    (kind == *ODS).then_some((archive, Format::Ods))
}

fn sheets(bytes: &[u8], mut archive: Archive, format: Format, limit: usize) -> Result<Vec<Sheet>, Fault> {
    let unpacked = unpacked_size(&mut archive, limit)?;
    // A count of repeats must not let a small file fill all the room that a large one may.
    let earned = usize::try_from(unpacked).unwrap_or(limit).saturating_mul(4).saturating_add(SIZE_LIMIT);
    let mut book = Book::new(limit.min(earned));
    match format {
        Format::Xlsx => xlsx::read(bytes, &mut book)?,
        Format::Ods => ods::read(&mut archive, &mut book)?,
    }
    Ok(book.into_sheets())
}

/// Goes by the sizes that the archive declares, to which the zip crate holds it.
fn unpacked_size(archive: &mut Archive, limit: usize) -> Result<u64, Fault> {
    let limit = (limit as u64).saturating_mul(UNPACKED_PER_BYTE).min(UNPACKED_LIMIT);
    let mut total: u64 = 0;
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(|_| Fault::Damaged)?;
        let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
        let plausible = part.compressed_size().saturating_mul(GROWTH_LIMIT).max(SIZE_LIMIT as u64);
        total = total.saturating_add(part.size());
        if total > limit || part.size() > plausible || (is_styles && part.size() > STYLES_LIMIT) {
            return Err(Fault::TooMuchPacked { limit });
        }
    }
    Ok(total)
}

impl Fault {
    fn message(self, limit: usize) -> String {
        match self {
            Self::Damaged => words!("workbook-damaged"),
            Self::Locked => words!("workbook-locked"),
            Self::TooMuchPacked { limit } => {
                words!("workbook-too-much-packed", mebibytes = grouped(limit >> 20), growth = GROWTH_LIMIT)
            }
            Self::TooMuchText => words!("workbook-too-much-text", mebibytes = limit >> 20),
            Self::TooManySheets => words!("workbook-too-many-sheets", limit = grid::SHEET_LIMIT),
            Self::FarCell { sheet, cell } => {
                let columns = grouped(super::header::COLUMN_LIMIT);
                words!("workbook-far-cell", sheet, cell, columns, rows = grouped(grid::ROW_LIMIT))
            }
        }
    }
}
