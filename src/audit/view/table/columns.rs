//! The table's columns: their headings, widths and order of sorting.

use std::cmp::Ordering;

use egui::{Rangef, Ui};

use crate::audit::field::Field;
use crate::audit::view::work::Work;
use crate::ui::widgets::grown;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Field(Field),
    Energy,
    Month,
    Year,
    Remove,
}

impl Column {
    /// The columns that fit in `span`, each with its part of it. The name takes what is left over.
    pub(super) fn layout(ui: &Ui, span: Rangef) -> Vec<(Self, Rangef)> {
        let has_room = |width| span.span() >= grown(ui, width);
        let extras =
            [(Self::Energy, 740.0), (Self::Month, 815.0)].into_iter().filter(|&(_, width)| has_room(width));
        let columns: Vec<Self> = Field::ALL
            .map(Self::Field)
            .into_iter()
            .take(7)
            .chain(extras.map(|extra| extra.0))
            .chain([Self::Year, Self::Remove])
            .collect();
        let spare = span.span() - columns.iter().map(|column| grown(ui, column.width())).sum::<f32>();
        let mut left = span.min;
        let place = |column: Self| {
            let width = grown(ui, column.width())
                + if column == Self::Field(Field::Name) { spare.max(-60.0) } else { 0.0 };
            left += width;
            (column, Rangef::new(left - width, left))
        };
        columns.into_iter().map(place).collect()
    }

    fn width(self) -> f32 {
        match self {
            Self::Field(Field::Name) => 150.0,
            Self::Field(Field::Power) => 66.0,
            Self::Field(Field::Hours | Field::Start) => 60.0,
            Self::Field(Field::Quantity) => 44.0,
            Self::Field(Field::Days) => 52.0,
            Self::Field(Field::Standby) | Self::Energy | Self::Month => 78.0,
            Self::Year => 88.0,
            Self::Field(_) | Self::Remove => 28.0,
        }
    }

    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Field(Field::Name) => "Appliance",
            Self::Field(Field::Power) => "kW",
            Self::Field(Field::Hours) => "Hours",
            Self::Field(Field::Quantity) => "Qty",
            Self::Field(Field::Days) => "Days",
            Self::Field(Field::Standby) => "Standby W",
            Self::Field(Field::Start) => "Start",
            Self::Energy => "kWh",
            Self::Month => "A month",
            Self::Year => "A year",
            Self::Field(_) | Self::Remove => "",
        }
    }

    /// Its name in full.
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Field(Field::Name) => "name",
            Self::Field(Field::Power) => "power in kW",
            Self::Field(Field::Hours) => "hours a day",
            Self::Field(Field::Quantity) => "quantity",
            Self::Field(Field::Days) => "days a year",
            Self::Field(Field::Standby) => "standby in watts",
            Self::Field(Field::Start) => "usual start time",
            Self::Energy => "kWh a year",
            Self::Month => "cost a month",
            Self::Year => "cost a year",
            Self::Field(_) | Self::Remove => "remove",
        }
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
            Self::Field(Field::Days) => b.days.cmp(&a.days),
            Self::Field(Field::Standby) => b.standby.cmp(&a.standby),
            Self::Field(Field::Start) => (a.start.is_none(), a.start).cmp(&(b.start.is_none(), b.start)),
            Self::Energy => lines[second].energy.cmp(&lines[first].energy),
            Self::Month | Self::Year => lines[second].cost.cmp(&lines[first].cost),
            Self::Field(_) | Self::Remove => Ordering::Equal,
        }
    }
}
