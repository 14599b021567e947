//! `parlour-cli games`.

use comfy_table::{Table, presets};
use serde::Serialize;

use super::Failure;
use super::failure::warn;
use super::start::Parlour;
use super::terminal::say;
use crate::engine::library::{Listed, Listing, Opening};
use crate::engine::text::{excerpt, printable};
use crate::engine::{LoadError, ModeId, Origin, Status};
use crate::modes;
use crate::words::{phrase, words};

/// As much of an id as the table shows.
const SHORT_ID: usize = 8;

#[derive(clap::Args)]
#[group(multiple = false)]
pub(super) struct Args {
    #[arg(help = phrase!("flag-games-json"))]
    #[arg(long)]
    json: bool,
    #[arg(help = phrase!("flag-games-open"))]
    #[arg(long, value_name = phrase!("value-id"))]
    open: Option<String>,
    #[arg(help = phrase!("flag-games-delete"))]
    #[arg(long, value_name = phrase!("value-id"))]
    delete: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    game: &'static str,
    level: &'a str,
    deal: u64,
    result: &'static str,
    assisted: bool,
    mode: &'a str,
    daily: bool,
    score: u32,
    played: chrono::DateTime<chrono::Utc>,
    id: String,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut parlour = Parlour::open();
    let listing = Listing::read(parlour.keeper.folder());
    listing.unreadable.iter().for_each(warn);
    if let Some(id) = args.open {
        let game = find(&listing, &id)?;
        let unknown =
            || LoadError::OtherMode { found: game.mode.clone(), wanted: ModeId::solo(game.activity).name };
        let mode = modes::named(game.activity, &game.mode).ok_or_else(|| Failure::failed(unknown()))?;
        parlour.play(mode, Opening::Kept(game.key))
    } else if let Some(id) = args.delete {
        let game = find(&listing, &id)?;
        game.key.delete(parlour.keeper.folder()).map_err(Failure::failed)?;
        say(words!("games-deleted", game = game.activity.title(), id = game.key.to_string()))
    } else if args.json {
        let rows: Vec<Row> = listing.games.iter().map(row).collect();
        say(serde_json::to_string_pretty(&rows).map_err(Failure::failed)?)
    } else if listing.games.is_empty() {
        say(words!("games-none"))
    } else {
        say(table(&listing))
    }
}

fn find<'a>(listing: &'a Listing, id: &str) -> Result<&'a Listed, Failure> {
    let start = id.to_lowercase();
    let mut fitting =
        listing.games.iter().filter(|game| !id.is_empty() && game.key.to_string().starts_with(&start));
    match (fitting.next(), fitting.next()) {
        (Some(game), None) => Ok(game),
        (None, _) => Err(Failure::Failed(words!("games-no-such-id", id = excerpt(id, 40)))),
        (Some(_), Some(_)) => Err(Failure::Failed(words!("games-ambiguous-id", id))),
    }
}

fn row(game: &Listed) -> Row<'_> {
    Row {
        game: game.activity.key(),
        level: &game.card.level,
        deal: game.deal.number.0,
        result: match game.card.status {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing => "unfinished",
        },
        assisted: game.assisted,
        mode: &game.mode,
        daily: matches!(game.deal.origin, Origin::Daily(_)),
        score: game.card.score,
        played: game.card.played,
        id: game.key.to_string(),
    }
}

fn table(listing: &Listing) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header([
        phrase!("games-column-id"),
        phrase!("games-column-played"),
        phrase!("games-column-game"),
        phrase!("games-column-which"),
        phrase!("games-column-standing"),
    ]);
    for game in &listing.games {
        let told = modes::Told::of(game);
        let id = game.key.to_string().chars().take(SHORT_ID).collect();
        let played = game.card.played.with_timezone(&chrono::Local).format("%F %R").to_string();
        table.add_row(
            [id, played, told.title, told.which, told.standing].map(|cell: String| printable(&cell)),
        );
    }
    table.trim_fmt()
}
