//! What every game shares: undo and redo, numbered deals, saves, statistics and background work.

mod activity;
pub(crate) mod calendar;
mod cancel;
mod coached;
pub(crate) mod console;
mod date_order;
mod deal;
pub(crate) mod deal_code;
mod dice;
pub(crate) mod document;
mod game;
pub(crate) mod grade;
mod hindrance;
mod history;
pub(crate) mod job;
pub(crate) mod keeper;
mod ladder;
#[cfg(feature = "gui")]
pub(crate) mod lesson;
pub(crate) mod library;
pub(crate) mod locale;
mod mode;
pub(crate) mod puzzle;
mod review;
pub(crate) mod save;
pub(crate) mod session;
pub(crate) mod settings;
pub(crate) mod sitting;
pub(crate) mod statistics;
pub(crate) mod storage;
pub mod table;
pub(crate) mod text;
mod text_game;
#[cfg(test)]
pub(crate) mod toy;
pub(crate) mod user_file;

pub use activity::Activity;
pub(crate) use activity::Scoring;
pub use cancel::Cancel;
pub(crate) use coached::{Coach, Coached};
pub use date_order::DateOrder;
pub use deal::{Deal, DealNumber, Dealt, Origin};
pub use dice::Dice;
pub use document::LoadError;
pub use game::{Game, Status};
pub use history::{GameId, History};
pub(crate) use ladder::{Fact, Rung};
pub(crate) use mode::{Contest, Mode, ModeId};
pub use puzzle::Grade;
pub use review::{Review, ReviewStep};
pub(crate) use text_game::TextGame;
