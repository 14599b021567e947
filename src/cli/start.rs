//! Which game to start: the flags that every game takes, and the way from them to the loop.

use std::path::PathBuf;

use super::Failure;
use super::failure::warn;
use super::repl::{self, Exit};
use super::terminal::{self, Terminal};
use crate::engine::console::Console;
use crate::engine::keeper::Keeper;
use crate::engine::library::{Found, Listing, OpenError, Opening};
use crate::engine::puzzle;
use crate::engine::save::{Heading, Saved};
use crate::engine::session::Arrival;
use crate::engine::settings::Settings;
use crate::engine::storage::{self, DataDir};
use crate::engine::text::excerpt;
use crate::engine::{Activity, DateOrder, Deal, DealNumber, History, LoadError, Mode, ModeId, calendar};
use crate::modes::{self, FromConsole};
use crate::words::{all_of, phrase, words};

#[derive(clap::Args)]
pub(super) struct Start {
    #[arg(help = phrase!("flag-start-deal"))]
    #[arg(long, value_name = "N", conflicts_with_all = ["daily", "load"])]
    pub(super) deal: Option<u64>,
    #[arg(help = phrase!("flag-start-daily"))]
    #[arg(long, conflicts_with = "load")]
    pub(super) daily: bool,
    #[arg(help = phrase!("flag-start-load"))]
    #[arg(long, value_name = phrase!("value-file"))]
    pub(super) load: Option<PathBuf>,
    #[arg(help = phrase!("flag-start-resume"))]
    #[arg(long, conflicts_with = "load")]
    pub(super) resume: bool,
    #[arg(help = phrase!("flag-start-mode"))]
    #[arg(long, value_name = phrase!("value-name"))]
    pub(super) mode: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct Puzzles {
    #[arg(help = phrase!("flag-start-puzzle"))]
    #[arg(long, value_name = phrase!("value-grade"), num_args = 0..=1, default_missing_value = "rated", conflicts_with_all = ["level", "mode"])]
    pub(super) puzzle: Option<puzzle::Level>,
}

impl Start {
    pub(super) fn play_puzzles(mut self, activity: Activity, level: puzzle::Level) -> Result<(), Failure> {
        let is_numbered = self.deal.is_some() || self.daily;
        if is_numbered && level == puzzle::Level::Mistakes {
            return Err(Failure::Usage(words!("start-mistakes-have-no-number")));
        }
        self.mode = Some(puzzle::MODE.to_owned());
        // A number names the same puzzle for everyone, whatever their rating.
        let is_moot = level == puzzle::Level::Rated && (is_numbered || self.resume);
        self.play(&mut Parlour::open(), activity, (!is_moot).then(|| level.to_string()))
    }

    /// The deal asked for, or a random one.
    pub(super) fn deal(&self) -> Deal {
        match self.deal {
            Some(number) => Deal::chosen(DealNumber(number)),
            None if self.daily => Deal::daily(calendar::today()),
            None => Deal::random(),
        }
    }

    /// Plays what the flags ask for. `level` is the name of one that was asked for.
    pub(super) fn play(
        &self,
        parlour: &mut Parlour,
        activity: Activity,
        level: Option<String>,
    ) -> Result<(), Failure> {
        let asked = self.mode.as_deref().map(|name| mode_named(activity, name)).transpose()?;
        let mode = asked.unwrap_or(ModeId::solo(activity));
        if let Some(path) = &self.load {
            let refuse = |error| Failure::in_file(path, error);
            let text = storage::read_text(path).map_err(refuse)?;
            let saved = Heading::read(&text).map_err(refuse)?;
            let mode = asked.or(modes::named(activity, &saved.mode)).unwrap_or(mode);
            parlour.check(mode, &text).map_err(refuse)?;
            return parlour.play(mode, Opening::Save(text));
        }
        if self.resume {
            return self.resume(parlour, activity, asked, level);
        }
        let mut deal = self.deal();
        if self.daily {
            // There is one daily deal a game; its number at another level is an ordinary deal.
            let default_level = (Route::to(mode)?.default_level)();
            if level.as_ref().is_some_and(|level| *level != default_level) {
                deal = Deal::chosen(deal.number);
            } else if parlour.terminal.has_a_person() {
                return parlour.play(mode, Opening::todays(calendar::today()));
            }
        }
        parlour.play(mode, Opening::Deal { level, deal })
    }

    /// Any other flag narrows the search.
    fn resume(
        &self,
        parlour: &mut Parlour,
        activity: Activity,
        mode: Option<ModeId>,
        level: Option<String>,
    ) -> Result<(), Failure> {
        let number = (self.daily || self.deal.is_some()).then(|| self.deal().number);
        let listing = Listing::read(parlour.keeper.folder());
        let mut fitting = listing.unfinished().filter(|game| {
            game.activity == activity
                && mode.is_none_or(|mode| game.mode == mode.name)
                && level.as_ref().is_none_or(|level| game.card.level == *level)
                && number.is_none_or(|number| game.deal.number == number)
        });
        match fitting.find_map(|game| Some((modes::named(activity, &game.mode)?, game.key))) {
            Some((mode, key)) => parlour.play(mode, Opening::Kept(key)),
            None => Err(Failure::Failed(words!("start-nothing-to-resume", game = activity.title()))),
        }
    }
}

fn mode_named(activity: Activity, name: &str) -> Result<ModeId, Failure> {
    modes::named(activity, &name.to_lowercase()).ok_or_else(|| {
        let all = modes::by_console::<ModeId>().into_iter().filter(|mode| mode.activity == activity);
        let modes = all_of(all.map(|mode| mode.name));
        Failure::Usage(words!("start-no-such-mode", game = activity.title(), name = excerpt(name, 40), modes))
    })
}

/// What outlasts any one game in the terminal.
pub(super) struct Parlour {
    pub(super) terminal: Terminal,
    pub(super) keeper: Keeper,
    pub(super) date_order: DateOrder,
}

impl Parlour {
    pub(super) fn open() -> Self {
        let data = DataDir::locate();
        let date_order = Settings::peek(&data).date_order(&terminal::locale());
        let keeper = Keeper::start(data, || {});
        modes::upgrade(keeper.folder());
        let parlour = Self { terminal: Terminal::open(), keeper, date_order };
        parlour.warn_of_troubles();
        parlour
    }

    pub(super) fn warn_of_troubles(&self) {
        self.keeper.folder().take_troubles().into_iter().for_each(warn);
    }

    /// Whether `text` is a sound save of `mode`.
    pub(super) fn check(&self, mode: ModeId, text: &str) -> Result<(), LoadError> {
        Route::to(mode).map_or(Err(LoadError::NotOurs), |route| (route.check)(text))
    }

    pub(super) fn play(&mut self, mode: ModeId, opening: Opening) -> Result<(), Failure> {
        self.go_on(Exit::Switch(mode, opening))
    }

    /// Plays a game that no level and number name.
    pub(super) fn play_dealt<C: Console>(&mut self, history: History<C::Game>) -> Result<(), Failure> {
        let found = Found::outside(history.into(), Arrival::Dealt, self.keeper.folder());
        let exit = repl::play::<C>(self, found)?;
        self.go_on(exit)
    }

    fn go_on(&mut self, mut exit: Exit) -> Result<(), Failure> {
        while let Exit::Switch(mode, opening) = exit {
            exit = (Route::to(mode)?.play)(self, &opening)?;
        }
        Ok(())
    }
}

/// The way into a mode whose type is not known.
struct Route {
    mode: ModeId,
    default_level: fn() -> String,
    check: fn(&str) -> Result<(), LoadError>,
    play: fn(&mut Parlour, &Opening) -> Result<Exit, Failure>,
}

impl Route {
    fn to(mode: ModeId) -> Result<Self, Failure> {
        let route = modes::by_console::<Self>().into_iter().find(|route| route.mode == mode);
        route.ok_or_else(|| Failure::failed(LoadError::NotOurs))
    }
}

impl FromConsole for Route {
    fn of<C: Console>() -> Self {
        Self {
            mode: C::Game::ID,
            default_level: || <C::Game as crate::engine::Dealt>::Level::default().to_string(),
            check: |text| Saved::<C::Game>::read(text).map(drop),
            play: |parlour, opening| match Found::open(opening, parlour.keeper.folder()) {
                Ok(found) => repl::play::<C>(parlour, found),
                Err(OpenError::Deal(reason)) => Err(Failure::Usage(reason)),
                Err(error) => Err(Failure::failed(error)),
            },
        }
    }
}
