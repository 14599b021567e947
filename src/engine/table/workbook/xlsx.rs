//! Excel's workbooks, a cell at a time: a whole sheet as a range would take memory for its empty cells too.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};
use chrono::TimeDelta;

use super::grid::{Book, Grid};
use super::{Fault, value};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A row and a column, from 0.
type Place = (u32, u32);

const SECONDS_A_DAY: f64 = 86_400.0;

impl From<XlsxError> for Fault {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let epoch = Epoch::of(&mut workbook);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let blank = book.begin(&sheet.name)?;
        let mut grid = blank.clone();
        // calamine gives a cell's format or its formula, not both. Only a cell with no value needs the second.
        if fill(&mut grid, &mut workbook, &sheet.name, epoch, &HashSet::new())? == Blanks::Some {
            let uncalculated = uncalculated(&mut workbook, &sheet.name)?;
            if !uncalculated.is_empty() {
                grid = blank;
                fill(&mut grid, &mut workbook, &sheet.name, epoch, &uncalculated)?;
            }
        }
        book.add(grid);
    }
    Ok(())
}

/// How a workbook counts days. Excel counts a February 29 in 1900, and LibreOffice does not.
#[derive(Clone, Copy)]
enum Epoch {
    Excel1900,
    LibreOffice1900,
    From1904,
}

impl Epoch {
    fn of(workbook: &mut Workbook) -> Self {
        let program = workbook.workbook_properties().ok().and_then(|properties| properties.application);
        match program {
            _ if workbook.has_1904_epoch() => Self::From1904,
            Some(program) if program.starts_with("LibreOffice") => Self::LibreOffice1900,
            _ => Self::Excel1900,
        }
    }

    /// calamine makes up for that day in every date before it. Excel itself writes no negative dates.
    fn is_read_a_day_late(self, days: f64) -> bool {
        match self {
            Self::Excel1900 => days < 0.0,
            Self::LibreOffice1900 => days < 60.0,
            Self::From1904 => days < 60.0 - 1462.0,
        }
    }
}

/// Whether a sheet lists cells that have no value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blanks {
    None,
    Some,
}

fn fill(
    grid: &mut Grid,
    workbook: &mut Workbook,
    sheet: &str,
    epoch: Epoch,
    uncalculated: &HashSet<Place>,
) -> Result<Blanks, Fault> {
    let mut cells = workbook.worksheet_cells_reader(sheet)?;
    let formats: Vec<Format> = cells.styles().iter().map(Format::of).collect();
    let plain = Format::default();
    let mut blanks = Blanks::None;
    while let Some((cell, style)) = cells.next_cell_with_style_id()? {
        let format = formats.get(style).unwrap_or(&plain);
        let (row, column) = cell.get_position();
        let mut put = |text: &str| grid.put(row as usize, column as usize, text);
        match cell.get_value() {
            DataRef::Empty if uncalculated.contains(&(row, column)) => put(value::UNCALCULATED)?,
            DataRef::Empty => blanks = Blanks::Some,
            DataRef::String(text) | DataRef::DurationIso(text) => put(text)?,
            DataRef::SharedString(text) => put(text)?,
            DataRef::Int(number) => put(&format.number(*number as f64))?,
            DataRef::Float(number) => put(&format.number(*number))?,
            DataRef::Bool(truth) => put(if *truth { "TRUE" } else { "FALSE" })?,
            DataRef::DateTime(serial) => put(&format.serial(serial, epoch))?,
            DataRef::DateTimeIso(text) => put(&value::iso_moment(text, format.shows_time))?,
            DataRef::Error(error) => put(&error.to_string())?,
        }
    }
    Ok(blanks)
}

/// The formulas that were written by a program which does not work them out.
fn uncalculated(workbook: &mut Workbook, sheet: &str) -> Result<HashSet<Place>, Fault> {
    let mut cells = workbook.worksheet_cells_reader(sheet)?;
    let mut places = HashSet::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            places.insert(cell.pos);
        }
    }
    Ok(places)
}

/// What a cell's number format says about its meaning.
#[derive(Default)]
struct Format {
    is_percentage: bool,
    shows_time: bool,
    shows_date: bool,
    /// The text after the digits, as in `0.0 "kW"`.
    unit: String,
}

impl Format {
    fn of(style: &Style) -> Self {
        let mut format = Self::default();
        let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
        // Excel allows no longer code.
        let mut code = code.chars().take(255);
        while let Some(sign) = code.next() {
            match sign.to_ascii_lowercase() {
                // What follows is for negative numbers.
                ';' => break,
                '"' => format.unit.extend(code.by_ref().take_while(|&c| c != '"')),
                '\\' => format.unit.extend(code.next()),
                '_' | '*' => drop(code.next()),
                '[' => drop(code.by_ref().find(|&c| c == ']')),
                '0' | '#' | '?' => format.unit.clear(),
                '%' => format.is_percentage = true,
                'h' | 's' => format.shows_time = true,
                'd' | 'y' => format.shows_date = true,
                _ => {}
            }
        }
        format
    }

    fn number(&self, number: f64) -> String {
        match self.unit.trim() {
            _ if self.is_percentage => value::percentage(number),
            "%" => value::number(number) + "%",
            unit => value::measure(number, unit),
        }
    }

    fn serial(&self, serial: &ExcelDateTime, epoch: Epoch) -> String {
        let days = serial.as_f64();
        let is_time_alone = if self.shows_date {
            (0.0..1.0).contains(&days) && self.shows_time
        } else {
            (0.0..1.0).contains(&days) || (self.shows_time && days.abs() < 366.0)
        };
        if serial.is_duration() || is_time_alone {
            return value::clock(days * SECONDS_A_DAY);
        }
        // Beyond the year 9999 a spreadsheet too shows no date.
        let moment = (days.abs() < 3e6).then(|| serial.as_datetime()).flatten();
        let correction = TimeDelta::days(i64::from(epoch.is_read_a_day_late(days)));
        let moment = moment.and_then(|moment| moment.checked_sub_signed(correction));
        moment.map_or_else(|| value::number(days), |moment| value::moment(moment, self.shows_time))
    }
}
