//! Meter files on the command line.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::Value;

use crate::audit::Notation;
use crate::audit::meter::{
    self, Attempt, Clock, Counting, Edge, Flow, Format, Refusal, Role, RowFilter, Setting, Settings, Unit,
    WayOut, summary,
};
use crate::audit::readings::{Moment, Readings, total};
use crate::cli::Failure;
use crate::cli::failure::warn;
use crate::engine::table::{Assignment, Encoding};
use crate::engine::text::excerpt;
use crate::engine::{DateOrder, storage};
use crate::words::{phrase, words};

/// What `--column` can say of a meter file's column, with the unit that goes with it.
const ROLES: [(&str, Role, Option<Unit>); 16] = [
    ("time", Role::Time, None),
    ("date", Role::Time, None),
    ("start", Role::Start, None),
    ("end", Role::End, None),
    ("minutes", Role::Minutes, None),
    ("kwh", Role::Energy(Flow::Import), Some(Unit::Kwh)),
    ("wh", Role::Energy(Flow::Import), Some(Unit::Wh)),
    ("kw", Role::Energy(Flow::Import), Some(Unit::Kw)),
    ("watts", Role::Energy(Flow::Import), Some(Unit::W)),
    ("import", Role::Energy(Flow::Import), None),
    ("export", Role::Energy(Flow::Export), None),
    ("export_kwh", Role::Energy(Flow::Export), Some(Unit::Kwh)),
    ("net", Role::Energy(Flow::Net), None),
    ("unit", Role::Unit, None),
    ("direction", Role::Direction, None),
    (Assignment::IGNORE, Role::Ignore, None),
];

/// The roles that no list of appliances has, so that a meter file must have their columns.
const OWN_ROLES: [&str; 7] = ["time", "date", "end", "import", "export", "net", "direction"];

/// The roles of `--column` that a meter file knows.
pub(super) fn roles() -> impl Iterator<Item = &'static str> {
    ROLES.into_iter().map(|(name, ..)| name)
}

/// All but `--meter` overrule what a file shows, and apply to every file.
#[derive(clap::Args)]
#[command(next_help_heading = phrase!("flags-heading-meter"))]
pub(super) struct MeterFlags {
    #[arg(help = phrase!("flag-audit-meter"))]
    #[arg(long, value_name = phrase!("value-file"))]
    meter: Vec<PathBuf>,

    #[arg(help = phrase!("flag-audit-meter-unit"))]
    #[arg(long, value_name = phrase!("value-unit"), requires = "meter", ignore_case = true)]
    #[arg(value_parser = one_of(&[("kwh", Unit::Kwh), ("wh", Unit::Wh), ("kw", Unit::Kw), ("w", Unit::W)]))]
    meter_unit: Option<Unit>,

    #[arg(help = phrase!("flag-audit-meter-values"))]
    #[arg(long, value_name = phrase!("value-kind"), requires = "meter")]
    #[arg(value_parser = one_of(&[("interval", Counting::Interval), ("running", Counting::Running)]))]
    meter_values: Option<Counting>,

    #[arg(help = phrase!("flag-audit-meter-times"))]
    #[arg(long, value_name = phrase!("value-edge"), requires = "meter")]
    #[arg(value_parser = one_of(&[("start", Edge::Start), ("end", Edge::End)]))]
    meter_times: Option<Edge>,

    #[arg(help = phrase!("flag-audit-day-first"))]
    #[arg(long, requires = "meter", conflicts_with = "month_first")]
    day_first: bool,

    #[arg(help = phrase!("flag-audit-month-first"))]
    #[arg(long, requires = "meter")]
    month_first: bool,

    #[arg(help = phrase!("flag-audit-meter-decimal"))]
    #[arg(long, value_name = phrase!("value-mark"), requires = "meter")]
    #[arg(value_parser = one_of(&[("point", Notation::DecimalPoint), ("comma", Notation::DecimalComma)]))]
    meter_decimal: Option<Notation>,

    #[arg(help = phrase!("flag-audit-meter-rows"))]
    #[arg(long, value_name = phrase!("value-header-text"), requires = "meter", value_parser = row_filter)]
    meter_rows: Option<RowFilter>,

    #[arg(help = phrase!("flag-audit-meter-clock"))]
    #[arg(long, value_name = phrase!("value-clock"), requires = "meter")]
    #[arg(value_parser = one_of(&[("file", Clock::File), ("computer", Clock::Computer)]))]
    meter_clock: Option<Clock>,
}

impl MeterFlags {
    pub(super) fn files(&self) -> &[PathBuf] {
        &self.meter
    }

    pub(super) fn has_files(&self) -> bool {
        !self.meter.is_empty()
    }

    /// `known` with the files' readings merged in. Of `columns`, those that a file lacks are not for it.
    pub(super) fn read(
        &self,
        known: &Readings,
        columns: &[Assignment],
        encoding: Option<Encoding>,
    ) -> Result<Readings, Failure> {
        let mut all = known.clone();
        let mut used = Vec::new();
        for path in &self.meter {
            let bytes = storage::read_bulky(path).map_err(|error| Failure::in_file(path, error))?;
            let Attempt { format, readings, remarks } = self.read_file(&bytes, columns, encoding);
            let readings = readings.map_err(|refusal| refused(path, &refusal))?;
            let merged = meter::merged(&all, &readings).map_err(|refusal| refused(path, &refusal))?;
            let how = format.as_ref().map(Format::describe).unwrap_or_default();
            let account = words!(
                "meter-account",
                how,
                found = summary::found(&readings),
                coverage = summary::coverage(&readings)
            );
            for line in [account].into_iter().chain(remarks).chain(summary::overlap(&all, &readings, &merged))
            {
                warn(format_args!("{}: {line}", path.display()));
            }
            all = merged;
            if let Some(Format::Table(outline)) = format {
                used.extend(outline.used.columns.into_iter().map(|(header, _)| header));
                used.extend(outline.used.rows.map(|rows| rows.header));
            } else if format == Some(Format::Nem12) {
                used.push("nmi".to_owned());
            }
        }
        let own =
            columns.iter().filter(|column| OWN_ROLES.contains(&column.role.as_str()) && self.has_files());
        let mut wanted =
            own.map(|column| &column.header).chain(self.meter_rows.iter().map(|rows| &rows.header));
        match wanted.find(|header| !used.iter().any(|known| known.eq_ignore_ascii_case(header))) {
            Some(header) => {
                Err(Failure::Failed(words!("meter-no-such-column", header = excerpt(header, 40))))
            }
            None => Ok(all),
        }
    }

    fn read_file(&self, bytes: &[u8], columns: &[Assignment], encoding: Option<Encoding>) -> Attempt {
        let mut settings = Settings {
            unit: self.meter_unit,
            counting: self.meter_values,
            edge: self.meter_times,
            order: self
                .day_first
                .then_some(DateOrder::DayFirst)
                .or(self.month_first.then_some(DateOrder::MonthFirst)),
            notation: self.meter_decimal,
            rows: self.meter_rows.clone(),
            clock: self.meter_clock,
            encoding,
            ..Settings::default()
        };
        for Assignment { role, header } in columns {
            if let Some((_, role, unit)) = ROLES.into_iter().find(|(name, ..)| name == role) {
                settings.columns.push((header.clone(), role));
                settings.column_units.extend(unit.map(|unit| (header.clone(), unit)));
            }
        }
        meter::read(bytes, &settings)
    }
}

fn refused(path: &Path, refusal: &Refusal) -> Failure {
    let WayOut::Say(setting) = refusal.way_out else { return Failure::in_file(path, refusal) };
    let advice = match setting {
        Setting::Columns => phrase!("meter-flag-columns"),
        Setting::Unit => phrase!("meter-flag-unit"),
        Setting::Counting => phrase!("meter-flag-counting"),
        Setting::Edge => phrase!("meter-flag-edge"),
        Setting::Order => phrase!("meter-flag-order"),
        Setting::Notation => phrase!("meter-flag-notation"),
        Setting::Rows => phrase!("meter-flag-rows"),
    };
    Failure::in_file(path, format_args!("{refusal} {advice}"))
}

fn one_of<T: Copy + Send + Sync>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let value = |name: String| {
        let choice = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        choice.map(|&(_, value)| value).ok_or(name)
    };
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(value)
}

fn row_filter(text: &str) -> Result<RowFilter, &'static str> {
    let (header, text) = text.split_once('=').ok_or(phrase!("meter-not-a-filter"))?;
    Ok(RowFilter { header: header.trim().to_owned(), text: text.trim().to_owned() })
}

/// The value of `"meter"` in the JSON. Times are on the home's clock, and `to` is the end of the last reading.
pub(super) fn json(readings: &Readings) -> String {
    let time = |moment: Moment| Value::from(moment.clock().format("%FT%R").to_string());
    let (from, to) =
        readings.extent().map_or((Value::Null, Value::Null), |(from, to)| (time(from), time(to)));
    let gaps = readings
        .gaps()
        .into_iter()
        .map(|gap| format!(r#"{{"from": {}, "to": {}}}"#, time(gap.start), time(gap.end)));
    format!(
        r#"{{"import_kwh": {}, "export_kwh": {}, "intervals": {}, "export_intervals": {}, "from": {from}, "to": {to}, "gaps": [{}]}}"#,
        total(readings.import()).kwh(),
        total(readings.export()).kwh(),
        readings.import().len(),
        readings.export().len(),
        gaps.collect::<Vec<_>>().join(", ")
    )
}
