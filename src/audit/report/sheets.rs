//! A report as a workbook, with a sheet for each section. It holds no formula: text is only ever written as
//! a string.

use chrono::Datelike;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{
    ChartLegendPosition, ChartSolidFill, ChartType, ConditionalFormatDataBar, ConditionalFormatType,
    ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::contents::{Block, Cell, Chart, Contents, Section, Table};
use crate::audit::Currency;
use crate::words::phrase;

const GREEN: u32 = 0x1b654c;
const SERIES: [u32; 4] = [0x1f6f8f, 0xd98a1f, 0x4f1846, 0x7fb894];
const MONTH: &str = "mmm yyyy";
/// In characters.
const LEAST_COLUMN: usize = 14;
const WIDEST_COLUMN: usize = 60;
const LEAST_SHEET: usize = 90;
const UPRIGHT_SHEET: usize = 110;
/// In points.
const LINE: usize = 15;
const MOST_LINES: usize = 26;
const CHART_ROWS: u32 = 16;
/// The most characters that a cell holds.
const CELL_LIMIT: usize = 32_767;

pub(super) fn write(contents: &Contents) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for (place, section) in contents.sections.iter().enumerate() {
        let mut sheet = Sheet::begin(workbook.add_worksheet(), section, contents.currency)?;
        if place == 0 {
            sheet.cover(contents)?;
        }
        sheet.sentence(section.title, Format::new().set_bold().set_font_size(14).set_font_color(GREEN))?;
        for block in &section.blocks {
            sheet.block(block)?;
        }
    }
    workbook.save_to_buffer()
}

/// A sheet that is written from the top down.
struct Sheet<'a> {
    sheet: &'a mut Worksheet,
    currency: &'a Currency,
    /// Of each column that is used.
    widths: Vec<usize>,
    row: u32,
}

impl<'a> Sheet<'a> {
    fn begin(sheet: &'a mut Worksheet, section: &Section, currency: &'a Currency) -> Result<Self, XlsxError> {
        let widths = widths(section, currency);
        sheet.set_name(section.title)?.set_screen_gridlines(false).set_print_fit_to_pages(1, 0);
        if widths.iter().sum::<usize>() > UPRIGHT_SHEET {
            sheet.set_landscape();
        }
        for (column, &width) in (0..).zip(&widths) {
            sheet.set_column_width(column, width as f64)?;
        }
        Ok(Self { sheet, currency, widths, row: 0 })
    }

    fn cover(&mut self, contents: &Contents) -> Result<(), XlsxError> {
        self.sentence(
            phrase!("report-title"),
            Format::new().set_bold().set_font_size(18).set_font_color(GREEN),
        )?;
        self.sentence(&contents.subtitle, Format::new())?;
        self.row += 1;
        for (figure, meaning) in &contents.headlines {
            self.cell(0, figure, Format::new().set_bold())?;
            self.sheet.write_string_with_format(self.row, 1, meaning, &Format::new().set_indent(1))?;
            self.row += 1;
        }
        self.row += 1;
        Ok(())
    }

    fn block(&mut self, block: &Block) -> Result<(), XlsxError> {
        match block {
            Block::Answer(text) => self.sentence(text, Format::new().set_bold()),
            Block::Text(text) => self.sentence(text, Format::new()),
            Block::List(items) => items.iter().try_for_each(|item| self.sentence(item, Format::new())),
            Block::Table(table) => self.table(table),
            // The table of the usual day has its figures.
            Block::Map { .. } => Ok(()),
        }
    }

    /// Across the sheet.
    fn sentence(&mut self, text: &str, format: Format) -> Result<(), XlsxError> {
        let last = self.widths.len() as u16 - 1;
        let format = format.set_text_wrap().set_align(FormatAlign::VerticalCenter);
        self.sheet.merge_range(self.row, 0, self.row, last, &fitting(text), &format)?;
        self.end_row(lines(text, self.widths.iter().sum()), 9)
    }

    /// Not every spreadsheet fits a row to its text, and none to merged cells.
    fn end_row(&mut self, lines: usize, padding: usize) -> Result<(), XlsxError> {
        self.sheet.set_row_height(self.row, (lines.clamp(1, MOST_LINES) * LINE + padding) as f64)?;
        self.row += 1;
        Ok(())
    }

    fn table(&mut self, table: &Table) -> Result<(), XlsxError> {
        self.sentence(&table.caption, Format::new().set_bold().set_font_color(0x635a4c))?;
        let is_of_numbers: Vec<bool> =
            (0..table.columns.len()).map(|place| table.is_of_numbers(place)).collect();
        let aligned = |format: &Format, column: usize| match is_of_numbers.get(column) {
            Some(true) => format.clone().set_align(FormatAlign::Right),
            _ => format.clone().set_align(FormatAlign::Left).set_indent(u8::from(column > 0)),
        };
        let heading =
            Format::new().set_bold().set_font_color(0xffffff).set_background_color(GREEN).set_text_wrap();
        for (column, name) in table.columns.iter().enumerate() {
            self.cell(column as u16, &Cell::text(name), aligned(&heading, column))?;
        }
        let top = self.row;
        let tallest = table.columns.iter().zip(&self.widths).map(|(name, &width)| lines(name, width)).max();
        self.end_row(tallest.unwrap_or(1), 3)?;
        let plain = Format::new()
            .set_align(FormatAlign::Top)
            .set_border_bottom(FormatBorder::Thin)
            .set_border_color(0xe6ddca);
        for row in &table.rows {
            self.cells(&row.cells, |column| aligned(&plain, column))?;
        }
        let bottom = self.row - 1;
        if let Some(total) = &table.total {
            let ruled = Format::new().set_bold().set_border_top(FormatBorder::Thin);
            self.cells(total, |column| aligned(&ruled, column))?;
        }
        self.row += 1;
        match table.chart {
            Some(Chart::Bars(column)) => {
                let bars = ConditionalFormatDataBar::new().set_fill_color(0xa9d3e3).set_solid_fill(true);
                let least = table.column(column).filter_map(Cell::value).fold(Decimal::ZERO, Decimal::min);
                let bars =
                    bars.set_minimum(ConditionalFormatType::Number, least.to_f64().unwrap_or_default());
                self.sheet
                    .add_conditional_format(top + 1, column as u16, bottom, column as u16, &bars)
                    .map(drop)
            }
            Some(Chart::Groups(count)) => self.chart(table, count, top..=bottom),
            None => Ok(()),
        }
    }

    /// Of the table whose headings are in the first of `rows`.
    fn chart(
        &mut self,
        table: &Table,
        count: usize,
        rows: std::ops::RangeInclusive<u32>,
    ) -> Result<(), XlsxError> {
        let (top, bottom) = rows.into_inner();
        let name = self.sheet.name();
        let mut chart = rust_xlsxwriter::Chart::new(ChartType::Column);
        for (column, colour) in (1..).zip(SERIES).take(count) {
            let series = chart.add_series().set_name((name.as_str(), top, column));
            series.set_categories((name.as_str(), top + 1, 0, bottom, 0));
            series.set_values((name.as_str(), top + 1, column, bottom, column));
            series.set_format(ChartSolidFill::new().set_color(colour)).set_gap(50);
        }
        chart.title().set_hidden();
        chart.x_axis().set_num_format(MONTH);
        chart.legend().set_position(ChartLegendPosition::Bottom);
        chart.set_alt_text(table.caption.as_str()).set_width(630).set_height((CHART_ROWS - 1) * 20);
        self.sheet.insert_chart(self.row, 0, &chart)?;
        self.row += CHART_ROWS;
        Ok(())
    }

    fn cells(&mut self, cells: &[Cell], format: impl Fn(usize) -> Format) -> Result<(), XlsxError> {
        for (column, cell) in (0..).zip(cells) {
            self.cell(column, cell, format(column.into()))?;
        }
        let tallest = cells
            .iter()
            .zip(&self.widths)
            .map(|(cell, &width)| lines(&cell.shown(self.currency), width))
            .max();
        self.end_row(tallest.unwrap_or(1), 1)
    }

    fn cell(&mut self, column: u16, cell: &Cell, format: Format) -> Result<(), XlsxError> {
        let (value, pattern) = match cell {
            Cell::Empty => return self.sheet.write_blank(self.row, column, &format).map(drop),
            Cell::Text(text) => {
                // With the prefix, `=1+1` is still text after someone has edited its cell.
                let format = format.set_text_wrap().set_quote_prefix();
                return self
                    .sheet
                    .write_string_with_format(self.row, column, fitting(text), &format)
                    .map(drop);
            }
            Cell::Month(date) => {
                let date = ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, 1)?;
                let format = format.set_num_format(MONTH);
                return self.sheet.write_datetime_with_format(self.row, column, date, &format).map(drop);
            }
            Cell::Money(money) => (*money, money_pattern(self.currency)),
            Cell::Change(money) => (*money, format!("+{0};-{0};{0}", money_pattern(self.currency))),
            Cell::Number(value, decimals) => (*value, digits(*decimals)),
            Cell::Percent(percent) => (percent / Decimal::ONE_HUNDRED, "0%".to_owned()),
        };
        let value = value.to_f64().unwrap_or_default();
        self.sheet
            .write_number_with_format(self.row, column, value, &format.set_num_format(pattern))
            .map(drop)
    }
}

/// At least two columns, and wide enough between them for a sentence.
fn widths(section: &Section, currency: &Currency) -> Vec<usize> {
    let mut widths = vec![LEAST_COLUMN; 2];
    for block in &section.blocks {
        let Block::Table(table) = block else { continue };
        widths.resize(widths.len().max(table.columns.len()), LEAST_COLUMN);
        for cells in table.rows.iter().map(|row| &row.cells).chain(&table.total) {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = (cell.shown(currency).chars().count() + 4).clamp(*width, WIDEST_COLUMN);
            }
        }
    }
    let lacking = LEAST_SHEET.saturating_sub(widths.iter().sum());
    widths.extend((lacking > 0).then_some(lacking));
    widths
}

/// How many lines `text` takes at most, with room for what wrapping at words wastes.
fn lines(text: &str, width: usize) -> usize {
    match text.chars().count() {
        length if length + 4 <= width => 1,
        length => (length * 5).div_ceil(width * 4).max(2),
    }
}

fn fitting(text: &str) -> String {
    // U+FFFE and U+FFFF pass for printable, but XML has no place for them.
    text.chars()
        .take(CELL_LIMIT / 2)
        .map(|c| if matches!(c, '\u{fffe}' | '\u{ffff}') { '\u{fffd}' } else { c })
        .collect()
}

fn digits(decimals: u32) -> String {
    let point = if decimals > 0 { "." } else { "" };
    format!("#,##0{point}{}", "0".repeat(decimals as usize))
}

/// Each character of the symbol is escaped, so that `d`, `%`, `;` or `"` in it is no instruction.
fn money_pattern(currency: &Currency) -> String {
    let escaped = |c: char| if c == '"' { "\\\"".to_owned() } else { format!("\"{c}\"") };
    let symbol: String = fitting(currency.as_str()).chars().map(escaped).collect();
    let digits = digits(currency.decimals());
    if currency.trails() {
        format!("{digits}\\ {symbol}")
    } else if currency.as_str().ends_with(char::is_alphabetic) {
        format!("{symbol}\\ {digits}")
    } else {
        format!("{symbol}{digits}")
    }
}
