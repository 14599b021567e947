//! What is known of some utilities' files that their headers do not say.

use super::super::{Counting, Edge, Flow, Role, Unit};
use super::grid::Grid;
use crate::engine::DateOrder::{self, DayFirst, MonthFirst};

const IMPORT: Role = Role::Energy(Flow::Import);
const EXPORT: Role = Role::Energy(Flow::Export);

pub(super) struct Layout {
    pub(super) name: &'static str,
    /// By which it is known.
    headers: &'static [&'static str],
    /// By header or letter, where the words of a header would mislead.
    pub(super) roles: &'static [(&'static str, Role)],
    pub(super) unit: Option<Unit>,
    pub(super) counting: Option<Counting>,
    pub(super) edge: Option<Edge>,
    /// The dates themselves overrule it, since a spreadsheet may have turned them round.
    pub(super) order: Option<DateOrder>,
}

const fn headed(name: &'static str, headers: &'static [&'static str]) -> Layout {
    Layout {
        name,
        headers,
        roles: &[],
        unit: None,
        counting: Some(Counting::Interval),
        edge: None,
        order: None,
    }
}

const LAYOUTS: &[Layout] = &[
    Layout {
        // Both Usage columns hold all of it: C by the hour, F by the quarter.
        roles: &[("C", Role::Ignore), ("D", Role::Ignore), ("E", Role::Ignore)],
        order: Some(MonthFirst),
        ..headed("Ameren", &["Start Interval Date/Time", "Meter Id", "Usage", "Interval", "H"])
    },
    Layout {
        roles: &[("energiaVertida_kWh", EXPORT)],
        edge: Some(Edge::End),
        order: Some(DayFirst),
        ..headed("CNMC / Datadis", &["CUPS", "Fecha", "Hora", "Consumo_kWh"])
    },
    Layout {
        roles: &[("AE_kWh", IMPORT), ("AS_kWh", EXPORT), ("AE_AUTOCONS_kWh", Role::Ignore)],
        edge: Some(Edge::End),
        order: Some(DayFirst),
        ..headed("CNMC / Datadis", &["CUPS", "Fecha", "Hora", "AE_kWh"])
    },
    Layout {
        unit: Some(Unit::Kwh),
        order: Some(DayFirst),
        ..headed("e-distribuzione", &["Giorno", "00:00-00:15"])
    },
    Layout { edge: Some(Edge::End), order: Some(DayFirst), ..headed("Enedis", &["Horodate", "Valeur"]) },
    Layout {
        roles: &[("EAS T", IMPORT)],
        counting: Some(Counting::Running),
        order: Some(DayFirst),
        ..headed("Enedis", &["Horodate", "EAS T"])
    },
    Layout {
        counting: None,
        order: Some(DayFirst),
        ..headed("ESB Networks", &["MPRN", "Read Value", "Read Type", "Read Date and End Time"])
    },
    Layout { order: Some(DayFirst), ..headed("Fluvius", &["EAN code", "Register", "Volume"]) },
    Layout { order: Some(DayFirst), ..headed("Fluvius", &["EAN", "Register", "Volume"]) },
    Layout { edge: Some(Edge::Start), ..headed("Home Assistant", &["entity_id", "type", "unit"]) },
    Layout {
        counting: Some(Counting::Running),
        ..headed("Home Assistant", &["entity_id", "state", "last_changed"])
    },
    Layout {
        counting: Some(Counting::Running),
        ..headed("HomeWizard", &["time", "Import T1 kWh", "Export T1 kWh"])
    },
    Layout { order: Some(DayFirst), ..headed("Octopus", &["Consumption (kWh)", "Start", "End"]) },
    Layout { order: Some(DayFirst), ..headed("Octopus", &["Period from", "Agile Import price (p/kWh)"]) },
    Layout { order: Some(MonthFirst), ..headed("Opower", &["TYPE", "DATE", "START TIME", "END TIME"]) },
    Layout { order: Some(MonthFirst), ..headed("Opower", &["TYPE", "START DATE", "END DATE"]) },
    Layout { order: Some(MonthFirst), ..headed("SCE", &["Energy consumption time period"]) },
    Layout {
        unit: Some(Unit::Kwh),
        order: Some(MonthFirst),
        ..headed("SCE", &["Energy Consumption time Period Start", "Delivered"])
    },
    Layout {
        roles: &[("Generation", EXPORT)],
        order: Some(MonthFirst),
        ..headed("SDG&E", &["Meter Number", "Date", "Start Time", "Duration", "Consumption"])
    },
    Layout { order: Some(MonthFirst), ..headed("Xcel Energy", &["Bill Date", "Electric Usage (kWh)"]) },
];

impl Layout {
    pub(super) fn of(grid: &Grid) -> Option<&'static Self> {
        LAYOUTS.iter().find(|layout| layout.headers.iter().all(|header| grid.index_of(header).is_some()))
    }
}
