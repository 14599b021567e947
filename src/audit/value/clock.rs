//! Times of day.

use std::fmt;

use super::numeral::folded;
use super::{Entry, Notation, Remark, Value, Word, in_english, quoted};
use crate::words::words;

pub(crate) const MINUTES_A_DAY: u16 = 24 * 60;

/// A minute on the clock, from 00:00 to 23:59.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeOfDay(u16);

impl TimeOfDay {
    /// The time this many minutes after a midnight.
    pub const fn after_midnight(minutes: u16) -> Self {
        Self(minutes % MINUTES_A_DAY)
    }

    /// The minutes since midnight.
    pub fn minute(self) -> u16 {
        self.0
    }
}

impl Value for TimeOfDay {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let refusal = || Remark::new(words!("audit-time-refused", text = quoted(text)));
        minutes_in(&folded(text))
            .map(|minutes| Entry::plain(Self::after_midnight(minutes)))
            .ok_or_else(refusal)
    }
}

/// The minutes from midnight to `18:30`, `18:30:00`, `18h30`, `18`, `6:30 pm` or `24:00`.
fn minutes_in(text: &str) -> Option<u16> {
    let halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)];
    let half = halves.iter().find_map(|&(word, hours)| Some((text.strip_suffix(word)?, hours)));
    let clock = half.map_or(text, |(clock, _)| clock).trim_end_matches("uhr").trim_end_matches('h');
    let mut parts = clock.split([':', 'h']).map(str::trim);
    let (hour, minute, second) = (parts.next()?, parts.next().unwrap_or("00"), parts.next().unwrap_or("00"));
    let number = |part: &str| part.parse::<u8>().ok().filter(|_| !part.starts_with('+')).map(u16::from);
    if minute.len() != 2 || second != "00" || parts.next().is_some() {
        return None;
    }
    let hour = match half {
        Some((_, offset)) => number(hour).filter(|hour| (1..=12).contains(hour))? % 12 + offset,
        None => number(hour)?,
    };
    Some(hour * 60 + number(minute).filter(|&minute| minute < 60)?).filter(|&all| all <= MINUTES_A_DAY)
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// A stretch of the clock, which may cross midnight. `00:00-24:00` is the whole day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    start: TimeOfDay,
    end: TimeOfDay,
}

impl Span {
    pub(crate) const ALL_DAY: Self = Self { start: TimeOfDay(0), end: TimeOfDay(0) };

    /// From `start` up to `end`. They may be the same only at midnight, for the whole day.
    pub fn new(start: TimeOfDay, end: TimeOfDay) -> Result<Self, Remark> {
        if start == end && start.0 != 0 {
            return Err(Remark::new(words!("audit-span-empty", time = start.to_string())));
        }
        Ok(Self { start, end })
    }

    /// Its first minute.
    pub fn start(self) -> TimeOfDay {
        self.start
    }

    /// The minute after its last.
    pub fn end(self) -> TimeOfDay {
        self.end
    }

    /// Whether the minute that begins at `time` is in it.
    pub fn contains(self, time: TimeOfDay) -> bool {
        if self.start < self.end {
            self.start <= time && time < self.end
        } else {
            self.start <= time || time < self.end
        }
    }

    pub(crate) fn minutes(self) -> u16 {
        (self.end.0 + MINUTES_A_DAY - self.start.0 - 1) % MINUTES_A_DAY + 1
    }

    pub(crate) fn lies_in(self, other: Self) -> bool {
        let later_by = (self.start.0 + MINUTES_A_DAY - other.start.0) % MINUTES_A_DAY;
        other == Self::ALL_DAY || later_by + self.minutes() <= other.minutes()
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.contains(other.start) || other.contains(self.start)
    }
}

impl Value for Span {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let folded = in_english(text, &[Word::To]);
        let Some((start, end)) = folded.split_once('-').or_else(|| folded.split_once(" to ")) else {
            return Err(Remark::new(words!("audit-span-refused", text = quoted(text))));
        };
        Self::new(start.parse()?, end.parse()?).map(Entry::plain)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.end.0 {
            0 => write!(f, "{}-24:00", self.start),
            _ => write!(f, "{}-{}", self.start, self.end),
        }
    }
}

stored_as_text!(TimeOfDay, Span);
