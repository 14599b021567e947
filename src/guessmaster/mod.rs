//! GuessMaster: find a birthday, told only whether each guess is too early or too late.
//!
//! ```
//! use parlour::engine::{DateOrder, DealNumber, Game, Status};
//! use parlour::guessmaster::{GuessMaster, Level, Move, Setup, read_date};
//!
//! let level = Level::All;
//! let setup = Setup::given(&level, level.pack().find("Celine Dion")?, DealNumber(1))?;
//! let guess = read_date("30 March 1968", DateOrder::MonthFirst)?;
//! let game = GuessMaster::start(&setup)?.play(&Move::Guess(guess))?;
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!(game.entity().to_string(), "Celine Dion, born on March 30, 1968");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
pub mod coach;
pub(crate) mod console;
mod date_entry;
mod entity;
pub(crate) mod import;
#[cfg(feature = "gui")]
mod lesson;
mod level;
mod met;
pub(crate) mod mode;
mod pack;
pub(crate) mod quiz;
mod rules;
mod setup;
pub(crate) mod shelf;
mod span;
mod spelling;
pub(crate) mod text;
#[cfg(feature = "gui")]
pub(crate) mod view;
mod when;

pub use date_entry::{DateError, read_date};
pub use entity::{Entity, EntityError, Kind};
pub use import::{ImportError, Imported, OpenOrder};
pub use level::{Level, UnknownLevel};
pub use pack::{Pack, PackError};
pub use rules::{Answer, Clue, GuessMaster, Move, RuleError, Turn};
pub use setup::{Setup, sequel};
pub use span::Span;
use when::When;

#[cfg(test)]
fn date(year: i32, month: u32, day: u32) -> chrono::NaiveDate {
    chrono::NaiveDate::from_ymd_opt(year, month, day).unwrap()
}

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[cfg(test)]
fn languages() -> impl Iterator<Item = crate::words::Language> {
    crate::words::Language::all().chain([crate::words::Language::PSEUDO])
}
