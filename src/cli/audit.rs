//! `parlour-cli audit`.

mod appliances;
mod flags;
mod interview;
mod meter;
mod orders;
mod report;
mod usage;

use std::path::{Path, PathBuf};

use flags::Flags;
use meter::MeterFlags;
use report::Format;

use super::Failure;
use super::failure::warn;
use super::terminal::{self, Terminal, say};
use super::writing::{self, Written};
use crate::audit::{Audit, Sheet, Tariff};
use crate::engine::settings::Settings;
use crate::engine::storage::{self, DataDir};
use crate::engine::table::{Assignment, Decoded, Encoding};
use crate::engine::user_file::FileKind;
use crate::words::words;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A CSV file of appliances, or a saved audit. Without one you are asked for each figure in turn
    file: Option<PathBuf>,

    /// The encoding of a CSV file that is not Unicode, such as windows-1250
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,

    /// Which header holds what, such as watts=Potencia, or ignore=HEADER to leave a column out; repeat it for each
    #[arg(long, value_name = "ROLE=HEADER")]
    column: Vec<Assignment>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,

    /// Also save the audit, to open in the window or here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Also write a report: a page to print (FILE.html) or a workbook (FILE.xlsx)
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    #[command(flatten)]
    meter: MeterFlags,

    #[command(flatten)]
    flags: Flags,
}

pub(super) fn run(
    Args { file, encoding, column, format, save, report, meter, flags }: Args,
) -> Result<(), Failure> {
    let mut terminal = Terminal::open();
    let currency =
        Settings::peek(&DataDir::locate()).currency(&terminal::locale()).parse().unwrap_or_default();
    let mut audit = Audit::new(currency, Tariff::default());
    let rates = flags.rates()?;
    let mut has_price = flags.has_price();
    match file.as_deref().map(|path| open(path, encoding, &column).map_err(Failure::Failed)).transpose()? {
        Some(Opened::Save(saved)) => (audit, has_price) = (*saved, true),
        Some(Opened::Sheet(sheet)) => {
            let whole = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
            if let Some(table) = whole(&file).filter(|table| Some(table) == whole(&save).as_ref()) {
                let name = table.file_name().unwrap_or_default().display().to_string();
                return Err(Failure::Failed(words!("writing-over-the-table", name)));
            }
            sheet.warnings.iter().for_each(|warning| warn(format_args!("Warning: {warning}")));
            audit.add(sheet.appliances).map_err(Failure::failed)?;
        }
        None => {}
    }
    flags.apply(rates, &mut audit);

    audit.readings = meter.read(&audit.readings, &column, encoding)?;

    if file.is_none() && !meter.has_files() {
        audit = interview::run(&mut terminal, audit, has_price, format, encoding)?;
    } else if !has_price {
        let price = audit.currency.rate(audit.tariff.price.get());
        warn(format_args!("Using a typical price of {price} a kWh. Give your own with --price."));
    }
    if let Some(path) = save {
        match writing::write(&mut terminal, &path, FileKind::Save, audit.to_save().as_bytes()) {
            Written::Done => {}
            Written::BackedUp(backup) => warn(backup),
            Written::Declined => warn(words!("writing-declined")),
            Written::Failed(error) => return Err(Failure::failed(error)),
        }
    }
    if let Some(path) = report {
        let is_workbook = path.extension().is_some_and(|extension| extension == "xlsx");
        let bytes = if is_workbook {
            crate::audit::report::workbook(&audit).map_err(Failure::Failed)?
        } else {
            crate::audit::report::html(&audit)
        };
        storage::replace(&path, &bytes).map_err(Failure::failed)?;
    }
    let is_blank =
        file.is_none() && !meter.has_files() && format == Format::Table && audit.appliances().is_empty();
    if is_blank { Ok(()) } else { say(format.report(&audit, terminal.look())) }
}

enum Opened {
    Save(Box<Audit>),
    Sheet(Sheet),
}

/// What is in a file, or why not, with the file's name.
fn open(path: &Path, encoding: Option<Encoding>, columns: &[Assignment]) -> Result<Opened, String> {
    let named = |error: &dyn std::fmt::Display| {
        let lines: Vec<_> =
            error.to_string().lines().map(|line| format!("{}: {line}", path.display())).collect();
        lines.join("\n")
    };
    let bytes = storage::read_bytes(path).map_err(|error| named(&error))?;
    if FileKind::of(path, &bytes) == FileKind::Save {
        Audit::from_save(&storage::decode(&bytes))
            .map(|audit| Opened::Save(Box::new(audit)))
            .map_err(|error| named(&error))
    } else {
        let file = Decoded::new(&bytes, encoding);
        if let Some(note) = file.note() {
            warn(named(&note));
        }
        appliances::read(&file, columns).map(Opened::Sheet).map_err(|error| named(&error))
    }
}
