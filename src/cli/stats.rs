//! `parlour-cli stats`.

use std::io::Write;

use comfy_table::{Table, presets};

use super::Failure;
use super::failure::warn;
use super::terminal::say;
use crate::engine::console::key_or_name;
use crate::engine::statistics::{Statistics, ledger};
use crate::engine::storage::DataDir;
use crate::engine::text::printable;
use crate::engine::{Activity, ModeId, calendar};
use crate::modes::Kind;
use crate::words::{phrase, words};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-stats-csv"))]
    #[arg(long)]
    csv: bool,
    #[arg(help = phrase!("flag-stats-reset"))]
    #[arg(long, conflicts_with = "csv")]
    reset: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let data = DataDir::locate();
    if args.reset {
        return say(ledger::reset(&data).map_err(Failure::failed)?);
    }
    let statistics = ledger::read(&data).map_err(|error| Failure::in_file(data.path(), error))?;
    if let Some(warning) = statistics.warning() {
        warn(warning);
    }
    if args.csv {
        Ok(std::io::stdout().write_all(&statistics.to_csv())?)
    } else if statistics.is_empty() {
        say(phrase!("stats-none"))
    } else {
        say(report(&statistics))
    }
}

fn report(statistics: &Statistics) -> String {
    let today = calendar::today();
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header([
        phrase!("games-column-game"),
        phrase!("stats-column-level"),
        phrase!("stats-column-played"),
        phrase!("stats-column-unaided"),
        phrase!("stats-column-assisted"),
        phrase!("stats-column-streak"),
        phrase!("stats-column-best-streak"),
        phrase!("stats-column-best"),
    ]);
    let mut notes = Vec::new();
    for kind in Kind::recorded() {
        let (game, scoring) = (kind.title(), kind.scoring);
        for level in statistics.levels(kind.id) {
            let (summary, level) = (
                statistics.summary(kind.id, level, scoring),
                key_or_name(&printable(level), || kind.level_name(level)),
            );
            let counts = [
                summary.played,
                summary.won_unaided,
                summary.won_assisted,
                summary.streak,
                summary.best_streak,
            ];
            let best = summary.best.map_or_else(|| "-".to_owned(), |best| scoring.count(best));
            let cells = [game.clone(), level.clone()].into_iter().chain(counts.map(|n| n.to_string()));
            table.add_row(cells.chain([best]).collect::<Vec<_>>());
            notes.extend(
                summary
                    .comparison(scoring)
                    .into_iter()
                    .chain(summary.trend())
                    .chain(summary.reminder())
                    .map(|note| words!("stats-note", game, level, note)),
            );
        }
    }
    for &activity in Activity::ALL {
        let streak = statistics.daily_streak(ModeId::solo(activity), today);
        if streak > 0 {
            notes.push(words!("stats-daily-streak", game = activity.title(), days = streak));
        }
    }
    for kind in Kind::recorded().into_iter().filter(|kind| kind.id.is_puzzle()) {
        let (rating, days) = (statistics.rating(kind.id.activity), statistics.daily_streak(kind.id, today));
        if rating.tries() > 0 {
            notes.push(words!(
                "stats-rating",
                game = kind.title(),
                rating = rating.now(),
                tries = rating.tries(),
                days
            ));
        }
    }
    format!("{}\n\n{}", table.trim_fmt(), notes.join("\n"))
}
