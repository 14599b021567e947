//! `parlour-cli guessmaster`.

use std::path::{Path, PathBuf};

use super::Failure;
use super::failure::warn;
use super::start::{Parlour, Start};
use crate::engine::storage::{self, DataDir};
use crate::engine::table::{Assignment, Encoding, Mapping};
use crate::engine::{Activity, DateOrder, Deal, Game, History};
use crate::guessmaster::console::GuessMasterConsole;
use crate::guessmaster::import::{self, columns};
use crate::guessmaster::quiz::{Gathering, Quiz, mode, party};
use crate::guessmaster::shelf::Shelf;
use crate::guessmaster::{GuessMaster, ImportError, Level, Pack, Setup};
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-guessmaster-level"), value_name = "L")]
    #[arg(long, alias = "category", conflicts_with_all = ["load", "pack"])]
    level: Option<Level>,
    #[command(flatten)]
    start: Start,
    #[arg(help = phrase!("flag-guessmaster-quiz"))]
    #[arg(long, conflicts_with_all = ["mode", "entity"])]
    quiz: bool,
    #[arg(help = phrase!("flag-guessmaster-players"))]
    #[arg(long, value_name = phrase!("value-names"), value_delimiter = ',', conflicts_with_all = ["mode", "entity", "load", "resume", "daily"])]
    players: Vec<String>,
    #[arg(help = phrase!("flag-guessmaster-entity"))]
    #[arg(long, value_name = phrase!("value-name"), conflicts_with_all = ["load", "daily", "resume", "mode"])]
    entity: Option<String>,
    #[arg(help = phrase!("flag-guessmaster-pack"))]
    #[arg(long, value_name = phrase!("value-file"), conflicts_with_all = ["load", "resume", "mode"])]
    pack: Option<PathBuf>,
    #[arg(help = phrase!("flag-guessmaster-encoding"))]
    #[arg(long, value_name = phrase!("value-label"), requires = "pack")]
    encoding: Option<Encoding>,
    #[arg(help = phrase!("flag-guessmaster-column"))]
    #[arg(long, value_name = phrase!("value-role-header"), requires = "pack")]
    column: Vec<Assignment>,
    #[arg(help = phrase!("flag-guessmaster-day-first"))]
    #[arg(long, conflicts_with = "month_first")]
    day_first: bool,
    #[arg(help = phrase!("flag-guessmaster-month-first"))]
    #[arg(long)]
    month_first: bool,
}

pub(super) fn run(mut args: Args) -> Result<(), Failure> {
    let mut parlour = Parlour::open();
    let order =
        args.day_first.then_some(DateOrder::DayFirst).or(args.month_first.then_some(DateOrder::MonthFirst));
    let level = match &args.pack {
        Some(path) => Some(own_pack(path, &args, order, parlour.keeper.folder().data())?),
        None => args.level.take(),
    };
    parlour.date_order = order.unwrap_or(parlour.date_order);
    let deal = args.start.deal();
    if !args.players.is_empty() {
        let party = Gathering::new(level.unwrap_or_default(), &args.players).map_err(Failure::usage)?;
        return parlour.play_dealt::<party::Console>(History::dealt(&party, deal).map_err(Failure::usage)?);
    }
    args.start.mode = args.start.mode.or(args.quiz.then(|| <Quiz as Game>::MODE.to_owned()));
    let history = match (&args.entity, level) {
        (Some(name), level) => beginning_with(name, &level.unwrap_or_default(), deal)?,
        (None, Some(own @ Level::Own(_))) => {
            let deal = if args.start.daily { Deal::chosen(deal.number) } else { deal };
            if args.quiz {
                return parlour
                    .play_dealt::<mode::Console>(History::dealt(&own, deal).map_err(Failure::usage)?);
            }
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

fn own_pack(path: &Path, args: &Args, order: Option<DateOrder>, data: &DataDir) -> Result<Level, Failure> {
    if !path.exists() {
        let (shelf, title) = (Shelf::read(data), path.to_string_lossy().to_lowercase());
        if let Some(kept) = shelf.packs.into_iter().find(|kept| kept.pack.title().to_lowercase() == title) {
            return Ok(Level::Own(kept.pack));
        }
        shelf.unreadable.iter().for_each(warn);
    }
    let bytes = storage::read_bulky(path).map_err(|error| Failure::in_file(path, error))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let file = import::decode(&bytes, args.encoding);
    let tell = |note: &String| warn(format_args!("{}: {note}", path.display()));
    file.note().iter().for_each(tell);
    let mapping = import::mapping(&file, &args.column);
    let imported = Pack::from_decoded(&title, &file, &args.column, order).map_err(|error| {
        let message = match error {
            ImportError::Order(open) => words!("pack-flag-for-order", problem = open.to_string()),
            ImportError::Table(error) if mapping.is_some() => {
                error.with_flags(&file, &columns::ALL, &args.column)
            }
            _ => error.to_string(),
        };
        Failure::in_file(path, message)
    })?;
    // No other file is read, for which a flag that does not fit this one could be meant.
    if let Some((_, doubt)) = mapping.iter().flat_map(Mapping::doubts).next() {
        return Err(Failure::in_file(path, doubt));
    }
    imported.notes.iter().for_each(tell);
    Ok(imported.pack.into())
}
