//! The one reader of meter tables. Each setting is as the user says, or else as the file shows, or else as
//! is known of its layout; one that stays open is asked for.

mod columns;
mod grid;
mod layouts;
mod outline;
mod prices;
mod registers;
mod rows;
mod spelling;
mod vocabulary;

use columns::Columns;
use grid::Grid;
use layouts::Layout;
#[cfg(feature = "gui")]
pub(crate) use outline::Heading;
pub(crate) use outline::Outline;
use rows::{Register, RowReader};
use vocabulary::{self as say, Words};

use super::energy::{Tally, differences};
use super::point::{DAY, Point, Spelling};
use super::remarks::{Remark, Remarks};
use super::timeline::{Timeline, Twice};
use super::{Clock, Counting, Edge, Refusal, Role, Setting, Settings, Unit, summary};
use crate::audit::readings::Readings;
use crate::engine::DateOrder;
use crate::words::{all_of, phrase, words};

pub(super) struct Table<'a> {
    grid: Grid<'a>,
    layout: Option<&'static Layout>,
    columns: Columns,
}

impl<'a> Table<'a> {
    pub(super) fn find(text: &'a str, settings: &Settings) -> Result<Self, Refusal> {
        let grid = Grid::find(text)?;
        let layout = Layout::of(&grid);
        let columns = Columns::of(&grid, layout, &settings.columns)?;
        Ok(Self { grid, layout, columns })
    }

    /// Whether it is rather a list of appliances that has a date in it.
    pub(super) fn lists_appliances(&self) -> bool {
        let is_name = |words: &Words| words.has_word("name") || words.has_word("device");
        let has = |test: &dyn Fn(&Words) -> bool| self.columns.named.iter().any(|column| test(&column.words));
        self.layout.is_none()
            && (has(&is_name) || has(&|words| words.has(say::APPLIANCE) && words.unit().is_none()))
    }

    pub(super) fn read(
        &self,
        settings: &Settings,
        remarks: &mut Remarks,
    ) -> (Outline, Result<Readings, Refusal>) {
        let mut outline = Outline {
            layout: self.layout.map(|layout| layout.name),
            columns: outline::headings(&self.grid, &self.columns),
            used: Settings { edge: None, ..settings.clone() },
        };
        outline.used.columns.retain(|(key, _)| self.grid.index_of(key).is_some());
        outline.used.rows.take_if(|rows| self.grid.index_of(&rows.header).is_none());
        let readings = self.readings(settings, &mut outline, remarks);
        (outline, readings)
    }

    fn readings(
        &self,
        settings: &Settings,
        outline: &mut Outline,
        remarks: &mut Remarks,
    ) -> Result<Readings, Refusal> {
        self.check_columns(remarks)?;
        let used = &mut outline.used;
        if used.order.is_none() {
            used.order =
                spelling::order(&self.grid, &self.columns, self.layout.and_then(|layout| layout.order))?;
        }
        let notation = *used.notation.get_or_insert_with(|| spelling::notation(&self.grid, &self.columns));
        let reader =
            RowReader::new(&self.grid, &self.columns, used.order.unwrap_or(DateOrder::DayFirst), notation)?;
        let reader = reader.filtered(settings.rows.as_ref());
        let mut registers = reader.registers(remarks)?;
        if let Some(heading) =
            outline.columns.iter_mut().find(|heading| heading.role == Some(Role::Direction))
        {
            heading.offer(registers.iter().map(|register| register.label.as_str()));
        }
        if registers.is_empty() && used.rows.is_some() {
            return Err(Refusal::asking(Setting::Rows, phrase!("meter-no-such-rows")));
        }
        registers::choose(&mut registers, remarks)?;
        used.clock = Some(localise(&mut registers, &self.columns, settings, remarks));

        // The fullest register shows best how all of them are to be read.
        registers.sort_by_key(|register| std::cmp::Reverse(register.points.len()));
        let stated_edge = settings.edge.or_else(|| self.stated_edge(&reader));
        let mut tally = Tally::default();
        for register in registers {
            let unit = self.unit(&register, settings);
            used.unit = used.unit.or(unit);
            let flow = register.flow;
            let name = register
                .column
                .map_or_else(|| phrase!("meter-the-values").to_owned(), |index| self.grid.name(index));
            let unit = unit.ok_or_else(|| Refusal::asking(Setting::Unit, words!("meter-ask-unit", name)))?;
            if unit.is_power() {
                used.counting = Some(Counting::Interval);
            }
            let intervals = self.intervals(register, &name, stated_edge, used, remarks)?;
            tally.add(intervals, flow, unit, remarks)?;
        }
        tally.into_readings()
    }

    fn check_columns(&self, remarks: &mut Remarks) -> Result<(), Refusal> {
        let is_gas = |cell: &str| cell.len() < 12 && Words::of(cell).has(say::GAS);
        let has_values = self.columns.values().next().is_some() || !self.columns.timed.is_empty();
        let is_all_gas = self.grid.preamble.iter().any(|row| row.cells().any(is_gas))
            || !has_values && self.columns.named.iter().any(|column| column.words.has(say::GAS));
        if is_all_gas {
            return Err(Refusal::foreign(phrase!("meter-not-electricity")));
        }
        if !has_values && self.is_price_list() {
            return Err(Refusal::foreign(phrase!("meter-is-prices")));
        }
        if let Some(doubt) = &self.columns.doubt {
            return Err(doubt.clone());
        }
        if !has_values {
            return Err(Refusal::asking(Setting::Columns, phrase!("meter-ask-value-column")));
        }
        let unread = self.columns.unread(&self.grid);
        if !unread.is_empty() {
            remarks.say(words!("meter-remark-columns-left-out", names = all_of(unread.iter().take(5))));
        }
        Ok(())
    }

    fn unit(&self, register: &Register, settings: &Settings) -> Option<Unit> {
        let given =
            || settings.column_units.iter().filter_map(|(key, unit)| Some((self.grid.index_of(key)?, *unit)));
        let own = given().find(|&(index, _)| Some(index) == register.column);
        let stated = || registers::unit(register, &self.grid).or(self.layout.and_then(|layout| layout.unit));
        // Export is in the unit of import, unless something says otherwise.
        let beside = || given().next().map(|(_, unit)| unit);
        settings.unit.or(own.map(|(_, unit)| unit)).or_else(stated).or_else(beside)
    }

    /// The edge that the headers or the layout give.
    fn stated_edge(&self, reader: &RowReader) -> Option<Edge> {
        let is_bill_date = self.columns.times().any(|column| column.words.has(say::BILL));
        if self.columns.has(Role::Start) {
            Some(Edge::Start)
        } else if reader.has_only_ends() || is_bill_date {
            Some(Edge::End)
        } else {
            self.layout?.edge
        }
    }

    /// The points of `register`, each with its start, its length and its own value.
    fn intervals(
        &self,
        register: Register,
        name: &str,
        stated_edge: Option<Edge>,
        used: &mut Settings,
        remarks: &mut Remarks,
    ) -> Result<Vec<Point>, Refusal> {
        let Register { mut points, column, label, .. } = register;
        let known = used.counting.or(self.layout.and_then(|layout| layout.counting));
        let twice = if known == Some(Counting::Running) { Twice::KeepLater } else { Twice::Refuse };
        // A column of lengths does not say which edge the time is.
        let lacks_edge = self.columns.has(Role::Minutes) && !self.columns.has(Role::Start);
        if lacks_edge && (!self.columns.has(Role::End) || stated_edge == Some(Edge::End)) {
            points.iter_mut().for_each(|point| point.minutes = None);
        }
        let timeline = Timeline::of(points, twice, remarks)?;
        let said = Words::of(&format!("{label} {}", column.map_or("", |index| self.grid.header(index))));
        let has_ends = timeline.points().iter().all(|point| point.minutes.is_some());
        let shown = || {
            if has_ends { Some(Counting::Interval) } else { registers::counting(timeline.points(), &said) }
        };
        let doubt = || Refusal::asking(Setting::Counting, words!("meter-ask-counting", name));
        if *used.counting.insert(known.or_else(shown).ok_or_else(doubt)?) == Counting::Running {
            return Ok(differences(timeline.points(), remarks));
        }
        registers::refuse_lost_marks(timeline.points())?;
        if has_ends {
            return timeline.into_intervals(Edge::Start, remarks);
        }
        let edge = match (stated_edge.or(used.edge).or_else(|| timeline.edge_shown()), timeline.points()) {
            (Some(edge), _) => edge,
            (None, [first, _, ..]) => {
                return Err(Refusal::asking(
                    Setting::Edge,
                    words!("meter-ask-edge", time = summary::time(first.clock)),
                ));
            }
            (None, _) => Edge::Start,
        };
        used.edge = Some(edge);
        timeline.into_intervals(edge, remarks)
    }
}

/// Moves times that are in UTC, or that the user wants moved, to this computer's clock.
fn localise(
    registers: &mut [Register],
    columns: &Columns,
    settings: &Settings,
    remarks: &mut Remarks,
) -> Clock {
    let points = || registers.iter().flat_map(|register| &register.points);
    // No home's clock is on UTC in July, but a British one is in winter.
    let is_july = |point: &Point| chrono::Datelike::month(&point.clock.date()) == 7;
    let is_universal = points().all(|point| point.spelling == Spelling::Universal)
        || points().all(|point| point.offset == Some(0)) && points().step_by(DAY as usize / 60).any(is_july)
        || columns.times().any(|column| column.words.has(say::UNIVERSAL));
    let clock = settings.clock.unwrap_or(if is_universal { Clock::Computer } else { Clock::File });
    if clock == Clock::Computer {
        remarks.count(Remark::Localised);
        registers
            .iter_mut()
            .flat_map(|register| &mut register.points)
            .for_each(|point| *point = point.localised());
    }
    clock
}
