//! The one pass over a table's rows, which sorts their values into registers.

use super::super::energy::within_limit;
use super::super::point::Point;
use super::super::remarks::{Remark, Remarks};
use super::super::stamp::{self, Period, Stamp};
use super::super::{Flow, Refusal, Role, RowFilter, Setting, number};
use super::columns::{Columns, Content, minutes};
use super::grid::Grid;
use super::vocabulary::{self as say, Meaning, Words};
use crate::audit::Notation;
use crate::engine::DateOrder;
use crate::engine::table::Cells;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

const MOST_REGISTERS: usize = 300;

/// The values of one column, in the rows that have one label and one unit.
pub(super) struct Register {
    /// `None` for those of the columns that are headed by times.
    pub(super) column: Option<usize>,
    pub(super) flow: Flow,
    pub(super) label: String,
    pub(super) unit: String,
    pub(super) points: Vec<Point>,
    /// Whether its rows are of no interest, so that their values are not even read.
    pub(super) is_foreign: bool,
}

/// How to read each row.
pub(super) struct RowReader<'a> {
    grid: &'a Grid<'a>,
    order: DateOrder,
    notation: Notation,
    filter: Option<(usize, &'a str)>,
    times: Vec<(usize, Role, Content)>,
    values: Vec<(usize, Flow)>,
    timed: Vec<(usize, Period)>,
    minutes: Option<usize>,
    unit: Option<usize>,
    direction: Option<usize>,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(
        grid: &'a Grid<'a>,
        columns: &Columns,
        order: DateOrder,
        notation: Notation,
    ) -> Result<Self, Refusal> {
        let only = |role| columns.with(role).next().map(|column| column.index);
        let timed = columns.timed.iter().map(|&index| {
            let header = grid.header(index);
            stamp::read(header, order).map(|period| (index, period)).ok_or_else(|| not_a_time(header))
        });
        Ok(Self {
            grid,
            order,
            notation,
            filter: None,
            times: columns.times().map(|column| (column.index, column.role, column.content)).collect(),
            values: columns.values().map(|(column, flow)| (column.index, flow)).collect(),
            timed: timed.collect::<Result<_, _>>()?,
            minutes: only(Role::Minutes),
            unit: only(Role::Unit),
            direction: only(Role::Direction),
        })
    }

    /// A filter on a column that the table lacks is another file's.
    pub(super) fn filtered(self, filter: Option<&'a RowFilter>) -> Self {
        let filter =
            filter.and_then(|filter| Some((self.grid.index_of(&filter.header)?, filter.text.as_str())));
        Self { filter, ..self }
    }

    pub(super) fn registers(&self, remarks: &mut Remarks) -> Result<Vec<Register>, Refusal> {
        let mut registers = Vec::new();
        for row in self.grid.rows() {
            self.take(&row, &mut registers, remarks).map_err(|refusal| refusal.on_line(row.line))?;
        }
        Ok(registers)
    }

    fn take(&self, row: &Cells, registers: &mut Vec<Register>, remarks: &mut Remarks) -> Result<(), Refusal> {
        if row.unclosed_quote().is_some() {
            return Err(Refusal::faulty(phrase!("table-unclosed-quote")));
        }
        let cells: Vec<&str> = row.cells().collect();
        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        if self.filter.is_some_and(|(index, text)| !cell(index).eq_ignore_ascii_case(text)) {
            return Ok(());
        }
        let period = match self.period(&cell) {
            Ok(period) => period,
            Err(text) => return self.pass_over(&cells, text, remarks),
        };
        if let Some(stray) = cells.iter().skip(self.grid.headers.len()).find(|cell| !cell.is_empty()) {
            return Err(Refusal::faulty(words!("meter-stray-cell", text = excerpt(stray, 24))));
        }
        let label = self.direction.map_or("", cell);
        let unit = self.unit.map_or("", cell);
        let point = |period| {
            let point = Point::during(period, row.line as u32).unwrap_or_else(|| Err(no_date()))?;
            Ok(Point { minutes: point.minutes.or_else(|| minutes(cell(self.minutes?))), ..point })
        };
        if self.timed.is_empty() {
            let point = point(period)?;
            for &(index, flow) in self.values.iter().filter(|&&(index, _)| !number::is_blank(cell(index))) {
                let (figure, own_unit) = number::with_unit(cell(index));
                let unit = own_unit.map_or(unit, |unit| unit.symbol());
                self.note(register(registers, Some(index), flow, label, unit)?, figure, || Ok(point))?;
            }
        } else {
            // Rows that have no date of their own are each a register, even if they are labelled alike.
            if period.first.date.is_none() {
                open(registers, None, Flow::Import, label, unit)?;
            }
            let register = register(registers, None, Flow::Import, label, unit)?;
            for &(index, Period { first, last }) in
                self.timed.iter().take_while(|(index, _)| *index < cells.len())
            {
                self.note(register, cell(index), || point(Period { first: first.or(period.first), last }))?;
            }
        }
        within_limit(registers.iter().map(|register| register.points.len()).sum::<usize>() / 3)
    }

    fn note(
        &self,
        register: &mut Register,
        cell: &str,
        point: impl Fn() -> Result<Point, Refusal>,
    ) -> Result<(), Refusal> {
        if !register.is_foreign
            && let Some(value) = number::read(cell, self.notation)?
        {
            register.points.push(Point { value, ..point()? });
        }
        Ok(())
    }

    /// The time of a row, or the cell that is none.
    fn period<'c>(&self, cell: &impl Fn(usize) -> &'c str) -> Result<Period, &'c str> {
        let [mut time, mut start, mut end] = [None::<Stamp>; 3];
        for &(index, role, content) in &self.times {
            let text = cell(index);
            let Period { mut first, last } = stamp::read(text, self.order).ok_or(text)?;
            if content == Content::Dates && first.date.is_none() {
                return Err(text);
            }
            let known = match role {
                Role::Start => &mut start,
                Role::End => &mut end,
                _ => &mut time,
            };
            if let Some(known) = *known {
                first = if content == Content::Hours { known.with(first) } else { first.with(known) };
            }
            *known = Some(first);
            end = end.or(last);
        }
        let day = Stamp { minute: None, ..time.unwrap_or_default() };
        Ok(match (start, end) {
            (Some(start), last) => Period { first: start.or(day), last },
            (None, Some(end)) if self.has_only_ends() => Period { first: end.or(day), last: None },
            (None, last) => Period { first: time.unwrap_or_default(), last },
        })
    }

    /// Whether the rows say when they end and not when they start. A lone day beside an hour is that hour's.
    pub(super) fn has_only_ends(&self) -> bool {
        let has = |role, content| self.times.iter().any(|&(_, own, holds)| own == role && holds == content);
        let has_any = |role| self.times.iter().any(|&(_, own, _)| own == role);
        let time_is_start = has(Role::Time, Content::Hours)
            || has(Role::Time, Content::Dates) && has(Role::End, Content::Dates);
        has_any(Role::End) && !has_any(Role::Start) && !time_is_start
    }

    /// Lets a row without a time go, if it cannot be a reading: a header that comes again, a remark, a total.
    fn pass_over(&self, cells: &[&str], time: &str, remarks: &mut Remarks) -> Result<(), Refusal> {
        let mut values = self
            .values
            .iter()
            .map(|&(index, _)| index)
            .chain(self.timed.iter().map(|&(index, _)| index).take(cells.len()));
        let has_value = values.any(|index| {
            cells.get(index).is_some_and(|&cell| cell != self.grid.header(index) && number::is_number(cell))
        });
        if has_value
            && cells.iter().take(20).any(|cell| Words::of(cell).has(say::TOTAL))
            && !time.starts_with(char::is_numeric)
        {
            remarks.count(Remark::Total);
        } else if has_value
            || time.starts_with(char::is_numeric) && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
        {
            return Err(not_a_time(time));
        }
        Ok(())
    }
}

fn register<'r>(
    registers: &'r mut Vec<Register>,
    column: Option<usize>,
    flow: Flow,
    label: &str,
    unit: &str,
) -> Result<&'r mut Register, Refusal> {
    let is_that = |known: &Register| known.column == column && known.label == label && known.unit == unit;
    let place = match registers.iter().rposition(is_that) {
        Some(place) => place,
        None => open(registers, column, flow, label, unit)?,
    };
    Ok(&mut registers[place])
}

/// Returns the place of a new register.
fn open(
    registers: &mut Vec<Register>,
    column: Option<usize>,
    flow: Flow,
    label: &str,
    unit: &str,
) -> Result<usize, Refusal> {
    if registers.len() == MOST_REGISTERS {
        return Err(Refusal::asking(
            Setting::Rows,
            words!("meter-too-many-registers", limit = MOST_REGISTERS),
        ));
    }
    let is_foreign = [label, unit].iter().any(|text| matches!(Words::of(text).meaning(), Meaning::Foreign));
    registers.push(Register {
        column,
        flow,
        label: label.to_owned(),
        unit: unit.to_owned(),
        points: Vec::new(),
        is_foreign,
    });
    Ok(registers.len() - 1)
}

fn not_a_time(text: &str) -> Refusal {
    match stamp::read_somehow(text) {
        _ if text.is_empty() => Refusal::faulty(phrase!("meter-no-time")),
        Some(period) if period.first.date.is_some() => {
            Refusal::asking(Setting::Order, words!("meter-other-order", text = excerpt(text, 30)))
        }
        _ => Refusal::faulty(words!("meter-not-a-time", text = excerpt(text, 30))),
    }
}

fn no_date() -> Refusal {
    Refusal::asking(Setting::Columns, phrase!("meter-ask-time-column"))
}
