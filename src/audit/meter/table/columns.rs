//! Which column holds what: as the user says, or the layout, or else its header and its cells.

use super::super::stamp::{self, Period};
use super::super::{Flow, Refusal, Role, Setting, Unit, number};
use super::grid::Grid;
use super::layouts::Layout;
use super::vocabulary::{self as say, Meaning, Words};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// The most columns beside those that are headed by a time.
const MOST_NAMED: usize = 100;

const FLOWS: [Flow; 3] = [Flow::Import, Flow::Export, Flow::Net];

pub(super) struct Column {
    pub(super) index: usize,
    pub(super) words: Words,
    pub(super) role: Role,
    pub(super) content: Content,
    /// Whether the user or the layout has given its role.
    is_given: bool,
    /// Whether it has numbers that could matter, and is left out for want of knowing.
    pub(super) is_in_doubt: bool,
}

/// What most of a column's cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Nothing,
    Dates,
    Hours,
    Numbers,
    Text,
}

pub(super) struct Columns {
    pub(super) named: Vec<Column>,
    /// The columns whose headers are the times of their values, as where each row is a day.
    pub(super) timed: Vec<usize>,
    /// Why the roles are not certain.
    pub(super) doubt: Option<Refusal>,
}

impl Columns {
    pub(super) fn of(
        grid: &Grid,
        layout: Option<&Layout>,
        given: &[(String, Role)],
    ) -> Result<Self, Refusal> {
        let is_timed = |&index: &usize| stamp::read_somehow(grid.header(index)).is_some();
        let (timed, named): (Vec<_>, Vec<_>) = (0..grid.headers.len()).partition(is_timed);
        let (timed, named) =
            if timed.len() > 1 { (timed, named) } else { (Vec::new(), (0..grid.headers.len()).collect()) };
        if named.len() > MOST_NAMED {
            return Err(Refusal::foreign(phrase!("meter-too-wide")));
        }
        let named = named.into_iter().map(|index| Column::of(grid, index)).collect();
        let mut columns = Self { named, timed, doubt: None };
        let preset = layout.iter().flat_map(|layout| layout.roles).copied();
        for (key, role) in preset.chain(given.iter().map(|(key, role)| (key.as_str(), *role))) {
            let index = grid.index_of(key);
            if let Some(column) = columns.named.iter_mut().find(|column| Some(column.index) == index) {
                (column.role, column.is_given) = (role, true);
            }
        }
        columns.find_times();
        columns.find_values(grid, layout.is_some());
        columns.find_companions(grid);
        Ok(columns)
    }

    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.named.iter().filter(move |column| column.role == role)
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.with(role).next().is_some()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (&Column, Flow)> {
        self.named.iter().filter_map(|column| match column.role {
            Role::Energy(flow) => Some((column, flow)),
            _ => None,
        })
    }

    pub(super) fn times(&self) -> impl Iterator<Item = &Column> {
        self.named.iter().filter(|column| matches!(column.role, Role::Time | Role::Start | Role::End))
    }

    fn open(&mut self) -> impl Iterator<Item = &mut Column> {
        self.named.iter_mut().filter(|column| !column.is_given && column.role == Role::Ignore)
    }

    /// Each of the three roles takes one column of dates and one of hours.
    fn find_times(&mut self) {
        let mut taken: Vec<_> = self.times().map(|column| (column.role, column.content)).collect();
        let has_given_dates = taken.iter().any(|&(_, content)| content == Content::Dates);
        for column in self.open() {
            let role = match &column.words {
                words
                    if words.has(say::ASIDE)
                        || words.has(say::LENGTH)
                            && !words.has(say::START)
                            && !words.has(say::END)
                            && column.content == Content::Hours =>
                {
                    continue;
                }
                words if words.has(say::START) => Role::Start,
                words if words.has(say::END) => Role::End,
                _ => Role::Time,
            };
            let is_wanted = match column.content {
                Content::Dates => !(has_given_dates && role == Role::Time),
                Content::Hours => true,
                _ => false,
            };
            if is_wanted && !taken.contains(&(role, column.content)) {
                taken.push((role, column.content));
                column.role = role;
            }
        }
    }

    fn find_values(&mut self, grid: &Grid, is_known_layout: bool) {
        let is_given = self.values().any(|(column, flow)| column.is_given && flow != Flow::Export);
        for flow in FLOWS {
            let is_beside_import = flow == Flow::Net && self.has(Role::Energy(Flow::Import));
            let is_settled = self.has(Role::Energy(flow)) || is_given && flow != Flow::Export;
            if !is_settled && !is_beside_import {
                self.choose(grid, flow, Meaning::Flow(flow));
            }
        }
        let lacks_import = |columns: &Self| {
            columns.values().all(|(_, flow)| flow == Flow::Export) && columns.timed.is_empty()
        };
        if lacks_import(self) && self.doubt.is_none() {
            let is_production =
                |cell: &str| ["production", "injection"].iter().any(|word| word.eq_ignore_ascii_case(cell));
            let is_export = grid.preamble.iter().any(|row| row.cells().any(is_production));
            self.choose(grid, if is_export { Flow::Export } else { Flow::Import }, Meaning::Value);
        }
        if self.values().next().is_none() && self.timed.is_empty() && self.doubt.is_none() {
            self.choose(grid, Flow::Import, Meaning::Unknown);
        }

        let has_energy = self.values().any(|(column, _)| !column.is_power());
        let could_matter = |column: &&mut Column| {
            let mut cells = grid.column(column.index);
            let first = cells.next();
            let varies = cells.any(|cell| Some(cell) != first);
            let is_open =
                matches!(column.words.meaning(), Meaning::Value | Meaning::Elsewhere | Meaning::Unknown);
            let is_explained =
                column.is_length() || column.words.has(say::TOTAL) || has_energy && column.is_power();
            column.content == Content::Numbers && is_open && !is_explained && varies && !is_known_layout
        };
        self.open().filter(could_matter).for_each(|column| column.is_in_doubt = true);
        if let Some(name) = self.unread(grid).into_iter().next().filter(|_| !is_given && self.doubt.is_none())
        {
            self.doubt = Some(Refusal::asking(Setting::Columns, words!("meter-ask-unknown-column", name)));
        }
    }

    /// The names of the columns that are in doubt.
    pub(super) fn unread(&self, grid: &Grid) -> Vec<String> {
        self.named.iter().filter(|column| column.is_in_doubt).map(|column| grid.name(column.index)).collect()
    }

    /// Takes the columns whose headers have `meaning` for `flow`.
    fn choose(&mut self, grid: &Grid, flow: Flow, meaning: Meaning) {
        let fits = |column: &&mut Column| {
            let is_empty = column.content == Content::Nothing && meaning != Meaning::Unknown;
            (column.content == Content::Numbers || is_empty)
                && column.words.meaning() == meaning
                && !column.is_length()
        };
        let mut found: Vec<&mut Column> = self.open().filter(fits).collect();
        if found.iter().any(|column| column.words.unit().is_some_and(|unit| !unit.is_power())) {
            found.retain(|column| !column.is_power());
        }
        let chosen = say::to_add(&found.iter().map(|column| &column.words).collect::<Vec<_>>());
        let Some(chosen) = chosen.filter(|chosen| meaning != Meaning::Unknown || chosen.len() < 2) else {
            let names = excerpt(&all_of(found.iter().map(|column| grid.name(column.index))), 200);
            found.into_iter().for_each(|column| column.is_in_doubt = true);
            self.doubt = Some(Refusal::asking(Setting::Columns, words!("meter-ask-which-column", names)));
            return;
        };
        for (place, column) in found.into_iter().enumerate() {
            column.role = if chosen.contains(&place) { Role::Energy(flow) } else { Role::Ignore };
            // A part of a sum that is read is understood.
            column.is_given = !chosen.contains(&place);
        }
    }

    /// The columns that say more about the value in their row.
    fn find_companions(&mut self, grid: &Grid) {
        let says_direction = |column: &Column| {
            let is_telling = |cell| {
                let words = Words::of(cell);
                matches!(words.meaning(), Meaning::Flow(_)) || words.has(say::GAS)
            };
            column.words.has(say::DIRECTION) && grid.column(column.index).take(50).any(is_telling)
        };
        type Fits<'a> = &'a dyn Fn(&Column) -> bool;
        let rules: [(Role, Fits); 4] = [
            (Role::Unit, &|column| column.content == Content::Text && column.words.has(say::UNIT)),
            (Role::Minutes, &|column| {
                column.is_length() && grid.column(column.index).take(50).all(|cell| minutes(cell).is_some())
            }),
            (Role::Direction, &|column| column.content == Content::Text && says_direction(column)),
            (Role::Direction, &|column| column.content == Content::Text && column.words.has(say::SENSOR)),
        ];
        for (role, fits) in rules {
            if !self.has(role)
                && let Some(column) = self.open().find(|column| fits(column))
            {
                column.role = role;
            }
        }
    }
}

impl Column {
    fn of(grid: &Grid, index: usize) -> Self {
        let words = Words::of(grid.header(index));
        let is_amount = words.unit().is_some() || words.meaning() != Meaning::Unknown;
        let content = |cell: &str| match (stamp::read_somehow(cell), number::is_number(cell)) {
            (Some(Period { first, .. }), is_number) if first.date.is_some() && !(is_number && is_amount) => {
                Content::Dates
            }
            (Some(_), false) => Content::Hours,
            (_, true) if words.has(say::HOUR) && !is_amount => Content::Hours,
            (_, true) => Content::Numbers,
            // A column of energy that cannot be read must be refused, and not passed over as text.
            _ if is_amount
                && cell.contains(char::is_numeric)
                && !words.has(say::DIRECTION)
                && !words.has(say::UNIT) =>
            {
                Content::Numbers
            }
            _ => Content::Text,
        };
        let seen: Vec<Content> = grid.column(index).take(50).map(content).collect();
        let count = |content: &Content| seen.iter().filter(|other| *other == content).count();
        // A few words among dates or numbers are the lines between blocks, or faults to be named.
        let kinds = [Content::Hours, Content::Numbers, Content::Dates].into_iter().max_by_key(count);
        let rest = if seen.is_empty() { Content::Nothing } else { Content::Text };
        let content = kinds.filter(|kind| count(kind) * 3 >= seen.len().max(1)).unwrap_or(rest);
        Self { index, words, role: Role::Ignore, content, is_given: false, is_in_doubt: false }
    }

    fn is_power(&self) -> bool {
        self.words.unit().is_some_and(Unit::is_power)
    }

    fn is_length(&self) -> bool {
        self.words.has(say::LENGTH) && self.words.unit().is_none() && self.words.meaning() == Meaning::Unknown
    }
}

/// `15`, `15min` or `PT15M`. A larger number than an hour has may be seconds, or count the rows.
pub(super) fn minutes(cell: &str) -> Option<i32> {
    let digits =
        cell.trim_start_matches("PT").trim_end_matches(['m', 'i', 'n', 's', 'M', 'I', 'N', 'S', ' ']);
    digits.parse().ok().filter(|minutes| [1, 5, 10, 15, 20, 30, 60].contains(minutes))
}
