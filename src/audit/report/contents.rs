//! What a report holds, whatever it is written as. Every string here is plain text.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::audit::Currency;
use crate::audit::text::{number, percent};
use crate::audit::usage::{HourMap, Period, text};

pub(super) struct Contents<'a> {
    pub(super) currency: &'a Currency,
    pub(super) subtitle: String,
    /// A few figures, each with what it is.
    pub(super) headlines: Vec<(Cell, String)>,
    pub(super) sections: Vec<Section<'a>>,
}

pub(super) struct Section<'a> {
    /// Also the name of its sheet.
    pub(super) title: &'static str,
    pub(super) blocks: Vec<Block<'a>>,
}

pub(super) enum Block<'a> {
    /// What the section comes to.
    Answer(String),
    Text(String),
    List(Vec<String>),
    Table(Table),
    Map {
        caption: String,
        map: &'a HourMap,
        period: Period,
    },
}

/// The first cell of a row names it.
pub(super) struct Table {
    pub(super) caption: String,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<Row>,
    pub(super) total: Option<Vec<Cell>>,
    pub(super) chart: Option<Chart>,
}

pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    /// Whether it is a month of which only a part was read.
    pub(super) is_partial: bool,
}

/// How some columns of a table are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chart {
    /// A bar in each row, for the column at this place.
    Bars(usize),
    /// A group of upright bars for each row, for this many columns after the first.
    Groups(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// Not known, or not applicable. It is never zero.
    Empty,
    Text(String),
    Money(Decimal),
    /// Money that shows its sign either way.
    Change(Decimal),
    /// With its decimals.
    Number(Decimal, u32),
    Percent(Decimal),
    Month(NaiveDate),
}

impl Table {
    pub(super) fn new(
        caption: impl Into<String>,
        columns: &[&str],
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            caption: caption.into(),
            columns: columns.iter().map(|&column| column.to_owned()).collect(),
            rows: rows.into_iter().map(|cells| Row { cells, is_partial: false }).collect(),
            total: None,
            chart: None,
        }
    }

    pub(super) fn with_total(self, total: Vec<Cell>) -> Self {
        Self { total: Some(total), ..self }
    }

    pub(super) fn with_chart(self, chart: Chart) -> Self {
        Self { chart: Some(chart), ..self }
    }

    pub(super) fn column(&self, place: usize) -> impl Iterator<Item = &Cell> {
        self.rows.iter().filter_map(move |row| row.cells.get(place))
    }

    pub(super) fn is_of_numbers(&self, place: usize) -> bool {
        self.column(place).any(|cell| cell.value().is_some())
    }

    /// This without the columns that no row fills. A chart counts the columns that stay.
    pub(super) fn without_empty_columns(mut self) -> Self {
        for place in (0..self.columns.len()).rev() {
            if self.column(place).all(|cell| *cell == Cell::Empty) {
                self.columns.remove(place);
                let rows = self.rows.iter_mut().map(|row| &mut row.cells).chain(&mut self.total);
                for cells in rows.filter(|cells| place < cells.len()) {
                    cells.remove(place);
                }
            }
        }
        self
    }
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(super) fn kwh(kwh: Option<Decimal>) -> Self {
        kwh.map_or(Self::Empty, |kwh| Self::Number(kwh, 1))
    }

    pub(super) fn value(&self) -> Option<Decimal> {
        match *self {
            Self::Money(value) | Self::Change(value) | Self::Number(value, _) | Self::Percent(value) => {
                Some(value)
            }
            Self::Empty | Self::Text(_) | Self::Month(_) => None,
        }
    }

    pub(super) fn shown(&self, currency: &Currency) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Change(money) => currency.change(*money),
            Self::Money(money) => currency.sum(*money),
            Self::Number(value, decimals) => number(*value, *decimals),
            Self::Percent(value) => percent(*value),
            Self::Month(date) => text::month(*date),
        }
    }
}
