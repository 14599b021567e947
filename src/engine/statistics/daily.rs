//! The daily games and their streaks.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::{Record, Statistics};
use crate::engine::{ModeId, Origin};

/// A daily game that has been finished.
#[cfg(feature = "gui")]
#[derive(Clone, Debug)]
pub(crate) struct Day {
    pub(crate) record: Record,
    pub(crate) is_late: bool,
}

impl Statistics {
    /// An activity's puzzles keep a streak of their own, and its other modes share one.
    fn dailies(&self, mode: ModeId) -> impl Iterator<Item = (NaiveDate, &Record)> {
        let shares_streak = move |record: &Record| {
            record.activity == mode.activity && record.mode.is_puzzle() == mode.is_puzzle()
        };
        self.records().iter().filter_map(move |record| match record.deal.origin {
            Origin::Daily(date) if shares_streak(record) => Some((date, record)),
            _ => None,
        })
    }

    /// Every finished daily game that counts for the same streak as those of `mode`.
    #[cfg(feature = "gui")]
    pub(crate) fn days(&self, mode: ModeId) -> impl Iterator<Item = (NaiveDate, Day)> {
        let day = |record: &Record| Day { record: record.clone(), is_late: self.is_late(record.id) };
        self.dailies(mode).map(move |(date, record)| (date, day(record)))
    }

    /// Days in a row on which a daily game was won, up to today, or to yesterday while today's is open.
    /// One that was begun late does not count.
    pub(crate) fn daily_streak(&self, mode: ModeId, today: NaiveDate) -> usize {
        let counts = |(_, record): &(NaiveDate, &Record)| record.outcome.is_win() && !self.is_late(record.id);
        let won: HashSet<NaiveDate> = self.dailies(mode).filter(counts).map(|(date, _)| date).collect();
        let is_played = self.dailies(mode).any(|(date, _)| date == today);
        let last = if is_played { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, NaiveDate::pred_opt).take_while(|date| won.contains(date)).count()
    }
}
