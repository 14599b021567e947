//! Results of finished games: the file that holds them, and what they add up to.

mod daily;
mod entry;
pub(crate) mod ledger;
mod summary;
mod tries;

#[cfg(feature = "gui")]
pub(crate) use daily::Day;
pub(crate) use entry::{Appraisal, LedgerEntry, ModeName, Outcome, Record, Stake};
pub(crate) use summary::Statistics;
#[cfg(feature = "gui")]
pub(crate) use summary::Summary;
