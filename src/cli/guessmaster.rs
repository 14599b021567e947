//! `parlour-cli guessmaster`.

use std::path::{Path, PathBuf};

use super::Failure;
use super::failure::warn;
use super::start::{Parlour, Start};
use crate::engine::storage::{self, DataDir};
use crate::engine::table::{Decoded, Encoding};
use crate::engine::{Activity, DateOrder, Deal, History};
use crate::guessmaster::console::GuessMasterConsole;
use crate::guessmaster::shelf::Shelf;
use crate::guessmaster::{GuessMaster, ImportError, Level, Pack, Setup};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The category: all, people, countries, landmarks or things
    #[arg(long, visible_alias = "category", conflicts_with_all = ["load", "pack"])]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
    /// Begin with this person or thing; part of the name will do
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "daily", "resume", "mode"])]
    entity: Option<String>,
    /// Play your own pack: a CSV file with the columns name and born, or the title of one kept in the window
    #[arg(long, value_name = "FILE.csv", conflicts_with_all = ["load", "resume", "mode"])]
    pack: Option<PathBuf>,
    /// The encoding of a CSV file that is not Unicode, such as windows-1250
    #[arg(long, value_name = "LABEL", requires = "pack")]
    encoding: Option<Encoding>,
    /// Read 3/9/2009 as September 3, when typed and in a pack that leaves it open
    #[arg(long, conflicts_with = "month_first")]
    day_first: bool,
    /// Read 3/9/2009 as March 9, when typed and in a pack that leaves it open
    #[arg(long)]
    month_first: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut parlour = Parlour::open();
    let order =
        args.day_first.then_some(DateOrder::DayFirst).or(args.month_first.then_some(DateOrder::MonthFirst));
    let level = match &args.pack {
        Some(path) => Some(own_pack(path, args.encoding, order, parlour.keeper.folder().data())?),
        None => args.level,
    };
    parlour.date_order = order.unwrap_or(parlour.date_order);
    let deal = args.start.deal();
    let history = match (&args.entity, level) {
        (Some(name), level) => beginning_with(name, &level.unwrap_or_default(), deal)?,
        (None, Some(own @ Level::Own(_))) => {
            let deal = if args.start.daily { Deal::chosen(deal.number) } else { deal };
            History::dealt(&own, deal).map_err(Failure::usage)?
        }
        (None, level) => {
            return args.start.play(
                &mut parlour,
                Activity::GuessMaster,
                level.map(|level| level.to_string()),
            );
        }
    };
    parlour.play_dealt::<GuessMasterConsole>(history)
}

fn beginning_with(name: &str, level: &Level, deal: Deal) -> Result<History<GuessMaster>, Failure> {
    let setup = level.pack().find(name).and_then(|entity| Setup::given(level, entity, deal.number));
    History::new(setup.map_err(Failure::usage)?, Deal::chosen(deal.number)).map_err(Failure::failed)
}

fn own_pack(
    path: &Path,
    encoding: Option<Encoding>,
    order: Option<DateOrder>,
    data: &DataDir,
) -> Result<Level, Failure> {
    if !path.exists() {
        let (shelf, title) = (Shelf::read(data), path.to_string_lossy().to_lowercase());
        if let Some(kept) = shelf.packs.into_iter().find(|kept| kept.pack.title().to_lowercase() == title) {
            return Ok(Level::Own(kept.pack));
        }
        shelf.unreadable.iter().for_each(warn);
    }
    let bytes = storage::read_bytes(path).map_err(|error| Failure::in_file(path, error))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let file = Decoded::new(&bytes, encoding);
    if let Some(note) = file.note() {
        warn(format_args!("{}: {note}", path.display()));
    }
    let imported = Pack::from_decoded(&title, &file, order).map_err(|error| match error {
        ImportError::Order(open) => {
            Failure::in_file(path, format!("{open} Add --day-first or --month-first."))
        }
        _ => Failure::in_file(path, error),
    })?;
    imported.notes.iter().for_each(|note| warn(format_args!("{}: {note}", path.display())));
    Ok(imported.pack.into())
}
