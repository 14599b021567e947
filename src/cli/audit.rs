//! `parlour-cli audit`.

mod flags;
mod interview;
mod orders;
mod report;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use flags::Flags;
use report::Format;

use super::Failure;
use super::failure::warn;
use super::terminal::{self, Terminal, say};
use crate::audit::{Audit, Sheet, Tariff};
use crate::engine::save;
use crate::engine::settings::Settings;
use crate::engine::storage::{self, DataDir};
use crate::engine::table::{Decoded, Encoding};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A CSV file of appliances, or a saved audit. Without one you are asked for each figure in turn
    file: Option<PathBuf>,

    /// The encoding of a CSV file that is not Unicode, such as windows-1250
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,

    /// Also save the audit, to open in the window or here
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    flags: Flags,
}

pub(super) fn run(Args { file, encoding, format, save, flags }: Args) -> Result<(), Failure> {
    let mut terminal = Terminal::open();
    let currency =
        Settings::peek(&DataDir::locate()).currency(&terminal::locale()).parse().unwrap_or_default();
    let mut audit = Audit::new(currency, Tariff::default());
    let rates = flags.rates()?;
    let mut has_price = flags.has_price();
    match file.as_deref().map(|path| open(path, encoding).map_err(Failure::Failed)).transpose()? {
        Some(Opened::Save(saved)) => (audit, has_price) = (*saved, true),
        Some(Opened::Sheet(sheet)) => {
            sheet.warnings.iter().for_each(|warning| warn(format_args!("Warning: {warning}")));
            audit.add(sheet.appliances).map_err(Failure::failed)?;
        }
        None => {}
    }
    flags.apply(rates, &mut audit);

    if file.is_none() {
        audit = interview::run(&mut terminal, audit, has_price, format, encoding)?;
    } else if !has_price {
        let price = audit.currency.rate(audit.tariff.price.get());
        warn(format_args!("Using a typical price of {price} a kWh. Give your own with --price."));
    }
    if let Some(path) = save {
        storage::write_save(&path, audit.to_save()).map_err(Failure::failed)?;
    }
    let is_blank = file.is_none() && format == Format::Table && audit.appliances().is_empty();
    if is_blank { Ok(()) } else { say(format.report(&audit, terminal.look())) }
}

enum Opened {
    Save(Box<Audit>),
    Sheet(Sheet),
}

/// What is in a file, or why not, with the file's name.
fn open(path: &Path, encoding: Option<Encoding>) -> Result<Opened, String> {
    let named = |error: &dyn std::fmt::Display| {
        let lines: Vec<_> =
            error.to_string().lines().map(|line| format!("{}: {line}", path.display())).collect();
        lines.join("\n")
    };
    let bytes = storage::read_bytes(path).map_err(|error| named(&error))?;
    let text = storage::decode(&bytes);
    let opening = text.trim_start().strip_prefix('(').map(str::trim_start);
    let is_a_save =
        |extension: &OsStr| save::EXTENSIONS.iter().any(|ours| extension.eq_ignore_ascii_case(ours));
    if path.extension().is_some_and(is_a_save) || opening.is_some_and(|rest| rest.starts_with("version:")) {
        Audit::from_save(&text).map(|audit| Opened::Save(Box::new(audit))).map_err(|error| named(&error))
    } else {
        let file = Decoded::new(&bytes, encoding);
        if let Some(note) = file.note() {
            warn(named(&note));
        }
        Sheet::of(&file).map(Opened::Sheet).map_err(|error| named(&error))
    }
}
