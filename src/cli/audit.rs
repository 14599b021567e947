//! `parlour-cli audit`.

mod appliances;
mod flags;
mod interview;
mod meter;
mod orders;
mod report;
mod tariffs;
mod usage;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use flags::{Flags, Own};
use meter::MeterFlags;
use report::Format;

use super::Failure;
use super::failure::warn;
use super::terminal::{self, Terminal, say};
use super::writing::{self, Written};
use crate::audit::tariff::file as tariff_file;
use crate::audit::{Audit, Sheet, Spread, Tariff};
use crate::engine::settings::Settings;
use crate::engine::storage::{self, DataDir};
use crate::engine::table::{Assignment, Decoded, Encoding};
use crate::engine::text::excerpt;
use crate::engine::user_file::FileKind;
use crate::words::{all_of, phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-audit-file"), value_name = phrase!("value-file"))]
    file: Option<PathBuf>,

    #[arg(help = phrase!("flag-audit-tariff"))]
    #[arg(long, value_name = phrase!("value-file"))]
    tariff: Vec<PathBuf>,

    #[arg(help = phrase!("flag-audit-encoding"))]
    #[arg(long, value_name = phrase!("value-label"))]
    encoding: Option<Encoding>,

    #[arg(help = phrase!("flag-audit-column"))]
    #[arg(long, value_name = phrase!("value-role-header"))]
    column: Vec<Assignment>,

    #[arg(help = phrase!("flag-audit-format"), value_name = phrase!("value-kind"))]
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,

    #[command(flatten)]
    outputs: Outputs,

    #[command(flatten)]
    meter: MeterFlags,

    #[command(flatten)]
    flags: Flags,
}

#[derive(clap::Args)]
struct Outputs {
    #[arg(help = phrase!("flag-audit-save"))]
    #[arg(long, value_name = phrase!("value-file"))]
    save: Option<PathBuf>,

    #[arg(help = phrase!("flag-audit-save-tariff"))]
    #[arg(long, value_name = phrase!("value-file"))]
    save_tariff: Option<PathBuf>,

    #[arg(help = phrase!("flag-audit-report"))]
    #[arg(long, value_name = phrase!("value-file"), value_parser = report_file)]
    report: Vec<(PathBuf, FileKind)>,
}

fn report_file(text: &str) -> Result<(PathBuf, FileKind), String> {
    let path = PathBuf::from(text);
    let kind = [FileKind::Page, FileKind::Workbook].into_iter().find(|kind| kind.is_named_by(&path));
    kind.map(|kind| (path, kind)).ok_or_else(|| words!("cli-report-kind"))
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { file, tariff, encoding, column, format, outputs, meter, flags } = args;
    check_roles(&column)?;
    meter.files().iter().try_for_each(|readings| outputs.spare(readings))?;
    let mut terminal = Terminal::open();
    let currency =
        Settings::peek(&DataDir::locate()).currency(&terminal::locale()).parse().unwrap_or_default();
    let mut audit = Audit::new(currency, Tariff::default());
    // Without tariff files or readings, a list has the figures that scripts have always had from it.
    if !tariff.is_empty() || meter.has_files() {
        audit.spread = Spread::Usual;
    }
    let rates = flags.rates()?;
    let mut own = Own::Typical;
    match file.as_deref().map(|path| open(path, encoding, &column).map_err(Failure::Failed)).transpose()? {
        Some(Opened::Save(saved)) => (audit, own) = (*saved, Own::Saved),
        Some(Opened::Sheet(sheet)) => {
            file.iter().try_for_each(|table| outputs.spare(table))?;
            sheet.warnings.iter().for_each(|warning| warn(as_warning(warning)));
            audit.add(sheet.appliances).map_err(Failure::failed)?;
        }
        None => {}
    }
    let has_price = flags.has_price() || own == Own::Saved || (!tariff.is_empty() && rates.is_none());
    // A list of prices is as long as the readings.
    let (readings, found) = rayon::join(
        || meter.read(&audit.readings, &column, encoding),
        || tariff.iter().map(|path| tariffs::read(path)).collect::<Result<Vec<_>, _>>(),
    );
    let found = found.map_err(Failure::Failed)?;
    if let Some(currency) =
        found.iter().find_map(|found| found.currency.clone()).filter(|_| own == Own::Typical)
    {
        audit.currency = currency;
    }
    flags.apply(rates, found.iter().flat_map(|found| found.tariffs.clone()).collect(), own, &mut audit);
    Audit::check_room(&audit.tariffs().cloned().collect::<Vec<_>>()).map_err(Failure::Failed)?;
    for (path, found) in tariff.iter().zip(&found) {
        if let Some(warning) = found.other_currency(&path.display().to_string(), &audit.currency) {
            warn(warning);
        }
    }
    audit.readings = readings?;

    let is_asked = file.is_none() && !meter.has_files();
    if is_asked {
        audit = interview::run(&mut terminal, audit, has_price, format, encoding)?;
    } else if !has_price {
        warn(words!("cli-typical-price", price = audit.currency.rate(audit.tariff.price.get())));
    }
    outputs.write(&audit, &mut terminal)?;
    let is_blank = is_asked && format == Format::Table && audit.appliances().is_empty();
    if is_blank { Ok(()) } else { say(format.report(&audit, terminal.look())) }
}

/// A role that a list of appliances lacks may be a meter file's, so only here can a misspelt one be told.
fn check_roles(assignments: &[Assignment]) -> Result<(), Failure> {
    let columns = Sheet::columns();
    let is_known = |assignment: &&Assignment| {
        assignment.column(&columns).is_some()
            || meter::roles().chain([Assignment::SHEET]).any(|role| role == assignment.role)
    };
    let Some(unknown) = assignments.iter().find(|assignment| !is_known(assignment)) else { return Ok(()) };
    let of_appliances = columns.iter().filter(|column| column.is_read()).map(|column| column.name());
    Err(Failure::usage(words!(
        "cli-no-such-role",
        role = excerpt(&unknown.role, 40),
        appliances = all_of(of_appliances),
        meters = all_of(meter::roles())
    )))
}

impl Outputs {
    /// Refuses to write over a table that is being read.
    fn spare(&self, table: &Path) -> Result<(), Failure> {
        let Ok(table) = table.canonicalize() else { return Ok(()) };
        let mut written =
            self.save.iter().chain(&self.save_tariff).chain(self.report.iter().map(|(path, _)| path));
        if written.any(|path| path.canonicalize().is_ok_and(|path| path == table)) {
            let name = table.file_name().unwrap_or_default().display().to_string();
            return Err(Failure::Failed(words!("writing-over-the-table", name)));
        }
        Ok(())
    }

    fn write(&self, audit: &Audit, terminal: &mut Terminal) -> Result<(), Failure> {
        let save = self.save.iter().map(|path| (path, FileKind::Save));
        let tariff = self.save_tariff.iter().map(|path| (path, FileKind::Tariff));
        for (path, kind) in save.chain(tariff).chain(self.report.iter().map(|(path, kind)| (path, *kind))) {
            match writing::write(terminal, path, kind, &audit.to_file(kind).map_err(Failure::Failed)?) {
                Written::Done => {}
                Written::BackedUp(backup) => warn(backup),
                Written::Declined => warn(words!("writing-declined")),
                Written::Failed(error) => return Err(Failure::failed(error)),
            }
        }
        Ok(())
    }
}

enum Opened {
    Save(Box<Audit>),
    Sheet(Sheet),
}

fn as_warning(warning: impl Display) -> String {
    words!("terminal-audit-warning", warning = warning.to_string())
}

/// Each line of `error` after the name of its file.
fn named(path: &Path, error: &dyn Display) -> String {
    let lines: Vec<_> = error.to_string().lines().map(|line| format!("{}: {line}", path.display())).collect();
    lines.join("\n")
}

/// What is in a file, or why not, with the file's name.
fn open(path: &Path, encoding: Option<Encoding>, columns: &[Assignment]) -> Result<Opened, String> {
    let bytes = storage::read_bulky(path).map_err(|error| named(path, &error))?;
    match FileKind::of(path, &bytes) {
        FileKind::Save => Audit::from_save(&storage::decode(&bytes))
            .map(|audit| Opened::Save(Box::new(audit)))
            .map_err(|error| named(path, &error)),
        _ => {
            let file = Decoded::new(&bytes, encoding);
            if let Some(note) = file.note() {
                warn(named(path, &note));
            }
            appliances::read(&file, columns).map(Opened::Sheet).map_err(|error| {
                match flag_for(path, &bytes) {
                    Some(advice) => named(path, &advice),
                    None => named(path, &error),
                }
            })
        }
    }
}

/// The way out for a file that is no list of appliances, if it belongs after a flag.
fn flag_for(path: &Path, bytes: &[u8]) -> Option<String> {
    if tariff_file::read(path, bytes).is_some_and(|found| found.is_ok()) {
        return Some(words!("cli-is-a-tariff"));
    }
    crate::audit::meter::recognises(bytes).then(|| words!("cli-is-a-meter-file"))
}
