//! The table's columns: their headings, widths and order of sorting.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use egui::{Rangef, Ui};

use crate::audit::field::Field;
use crate::audit::view::work::Work;
use crate::audit::{Appliance, Typical};
use crate::ui::widgets::grown;
use crate::words::{phrase, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Column {
    Field(Field),
    Energy,
    Month,
    Year,
    Remove,
}

/// Which columns are sure of a place. Others join them where there is room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aspect {
    #[default]
    Figures,
    Habits,
}

/// What a home's rows ask of the columns.
#[derive(Default)]
pub(super) struct Needs {
    /// Of the fields that may be left out, those that some row has set.
    in_use: Vec<Field>,
    /// The fields in which some row has words, such as `3 times a week`, with the most letters.
    wordy: BTreeMap<Field, usize>,
}

/// The usual width of a letter in a cell.
const LETTER: f32 = 6.8;

/// The most often wanted first. Among those in use the order is reversed, since the last change the energy most.
const MINOR: [Field; 4] = [Field::Standby, Field::Start, Field::Months, Field::Duty];

impl Needs {
    pub(super) fn of(appliances: &[Appliance]) -> Self {
        let is_used = |field: &Field| appliances.iter().any(|row| !field.is_default(row));
        let wordy = |field: Field| {
            let worded = appliances.iter().filter(|row| row.entered.is_some());
            worded
                .map(|row| field.text(row).chars().count())
                .max()
                .filter(|&letters| letters > 7)
                .map(|letters| (field, letters))
        };
        Self {
            in_use: MINOR.into_iter().rev().filter(is_used).collect(),
            wordy: [Field::Power, Field::Hours, Field::Days].into_iter().filter_map(wordy).collect(),
        }
    }

    /// The columns that fit in `span`, each with its part of it. The name takes what is left over.
    pub(super) fn layout(&self, ui: &Ui, span: Rangef, aspect: Aspect) -> Vec<(Column, Rangef)> {
        let width = |column: Column| grown(ui, self.width(column));
        let (sure, wished) = self.wishes(aspect);
        let mut columns = vec![Column::Field(Field::Name), Column::Year, Column::Remove];
        columns.extend(sure);
        let mut spare = span.span() - columns.iter().copied().map(width).sum::<f32>();
        for column in wished {
            // A figure that counts is worth a shorter name.
            let counts = matches!(column, Column::Field(field) if self.in_use.contains(&field));
            let slack = if counts { grown(ui, 30.0) } else { 0.0 };
            if !columns.contains(&column) && width(column) <= spare + slack {
                spare -= width(column);
                columns.push(column);
            }
        }
        columns.sort_unstable();
        // What is left over goes first to words that are longer than their column.
        let mut widths: Vec<f32> = columns.iter().copied().map(width).collect();
        for (column, width) in columns.iter().zip(&mut widths) {
            if let Column::Field(field) = column
                && let Some(&letters) = self.wordy.get(field)
            {
                let more = (grown(ui, letters as f32 * LETTER + 12.0) - *width).clamp(0.0, spare.max(0.0));
                *width += more;
                spare -= more;
            }
        }
        let mut left = span.min;
        let place = |(column, width): (Column, f32)| {
            let width = width + if column == Column::Field(Field::Name) { spare.max(-60.0) } else { 0.0 };
            left += width;
            (column, Rangef::new(left - width, left))
        };
        columns.into_iter().zip(widths).map(place).collect()
    }

    /// The columns that are always shown, and then the others, the most wanted first.
    fn wishes(&self, aspect: Aspect) -> (Vec<Column>, Vec<Column>) {
        let figures = [Field::Power, Field::Hours, Field::Quantity, Field::Days].map(Column::Field);
        let habits = [Field::Kind, Field::Wait].map(Column::Field);
        let minor = self.in_use.iter().chain(&MINOR).copied().map(Column::Field);
        match aspect {
            Aspect::Figures => (
                figures.into_iter().chain([Column::Energy]).collect(),
                minor.chain([Column::Month]).collect(),
            ),
            Aspect::Habits => {
                (minor.skip(self.in_use.len()).chain(habits).collect(), vec![Column::Energy, Column::Month])
            }
        }
    }

    pub(super) fn heading(&self, column: Column) -> &'static str {
        match column {
            Column::Field(Field::Power) if self.wordy.contains_key(&Field::Power) => {
                phrase!("audit-heading-power-or-label")
            }
            Column::Field(field) => field.heading(),
            Column::Energy => "kWh",
            Column::Month => phrase!("audit-heading-month"),
            Column::Year => phrase!("audit-heading-year"),
            Column::Remove => "",
        }
    }

    fn width(&self, column: Column) -> f32 {
        match column {
            Column::Field(Field::Power) if self.wordy.contains_key(&Field::Power) => 116.0,
            Column::Field(field) if self.wordy.contains_key(&field) => 108.0,
            Column::Field(Field::Name) => 150.0,
            Column::Field(Field::Kind) => 134.0,
            Column::Field(Field::Power | Field::Wait | Field::Months) | Column::Energy => 66.0,
            Column::Field(Field::Hours) => 60.0,
            Column::Field(Field::Quantity) => 42.0,
            Column::Field(Field::Days | Field::Duty | Field::Start) => 52.0,
            Column::Field(Field::Standby) | Column::Month => 78.0,
            Column::Year => 88.0,
            Column::Remove => 28.0,
        }
    }
}

impl Column {
    /// Its name in full.
    pub(super) fn meaning(self) -> String {
        let column = match self {
            Self::Field(field) => field.word(),
            Self::Energy => "energy",
            Self::Month => "month",
            Self::Year => "year",
            Self::Remove => "remove",
        };
        words!("audit-column-meaning", column)
    }

    /// Whether it holds words, which stand at the left.
    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Field(Field::Name | Field::Kind))
    }

    /// Names and times sort upwards, and amounts from the largest.
    pub(super) fn compare(self, work: &Work, first: usize, second: usize) -> Ordering {
        let (appliances, lines) = (work.audit().appliances(), work.figures().bill.lines());
        let (a, b) = (&appliances[first], &appliances[second]);
        match self {
            Self::Field(Field::Name) => {
                let [a, b] = [a, b].map(|row| row.name.as_str().chars().flat_map(char::to_lowercase));
                a.cmp(b)
            }
            Self::Field(Field::Power) => b.power.cmp(&a.power),
            Self::Field(Field::Hours) => b.hours.cmp(&a.hours),
            Self::Field(Field::Quantity) => b.quantity.cmp(&a.quantity),
            Self::Field(Field::Days) => b.routine().uses_a_year().cmp(&a.routine().uses_a_year()),
            Self::Field(Field::Standby) => b.standby.cmp(&a.standby),
            Self::Field(Field::Start) => (a.start.is_none(), a.start).cmp(&(b.start.is_none(), b.start)),
            Self::Field(Field::Duty) => a.routine().duty.cmp(&b.routine().duty),
            Self::Field(Field::Months) => a.routine().months.cmp(&b.routine().months),
            Self::Field(Field::Kind) => {
                let [a, b] = [a, b].map(|row| row.kind().map(Typical::shown_name));
                (a.is_none(), a).cmp(&(b.is_none(), b))
            }
            Self::Field(Field::Wait) => b.can_wait().cmp(&a.can_wait()),
            Self::Energy => lines[second].energy.cmp(&lines[first].energy),
            Self::Month | Self::Year => lines[second].cost.cmp(&lines[first].cost),
            Self::Remove => Ordering::Equal,
        }
    }
}
