//! What every game shares: undo and redo, numbered deals, saves, statistics and background work.

mod activity;
mod cancel;
mod coached;
pub(crate) mod console;
mod deal;
pub(crate) mod deal_code;
mod dice;
pub(crate) mod document;
mod game;
mod hindrance;
mod history;
#[cfg(feature = "gui")]
pub(crate) mod job;
pub(crate) mod locale;
mod review;
pub(crate) mod save;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod storage;
#[cfg(feature = "gui")]
pub(crate) mod store;
pub mod table;
pub(crate) mod text;
#[cfg(test)]
pub(crate) mod toy;

pub use activity::Activity;
pub(crate) use activity::Scoring;
pub use cancel::Cancel;
pub(crate) use coached::Coached;
pub use deal::{Deal, DealNumber, Dealt, Origin};
pub use dice::Dice;
pub use document::LoadError;
pub use game::{Game, Status};
pub use history::{GameId, History};
pub use review::{Review, ReviewStep};
pub use settings::DateOrder;
