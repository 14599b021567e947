//! Results of finished games: the file that holds them, and what they add up to.

mod entry;
pub(crate) mod ledger;
mod summary;

pub(crate) use entry::{LedgerEntry, Outcome, Record, Stake};
pub(crate) use summary::Statistics;
#[cfg(feature = "gui")]
pub(crate) use summary::Summary;
