//! So much a day, a week, a month or a year.

use rust_decimal::Decimal;

use super::numeral::folded;
use super::{Shown, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Period {
    Day,
    Week,
    Month,
    Year,
}

const NAMES: [(Period, &[&str]); 4] = [
    (Period::Day, &["day", "d", "24h", "24 h", "tag", "jour", "j", "día", "dia"]),
    (Period::Week, &["week", "wk", "woche", "semaine", "semana"]),
    (Period::Month, &["month", "mo", "monat", "mois", "mes"]),
    (Period::Year, &["year", "yr", "y", "a", "annum", "jahr", "an", "año"]),
];

impl Period {
    pub(super) fn named(word: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| names.contains(&word)).map(|&(period, _)| period)
    }
}

impl Shown for Period {
    fn shown(&self) -> String {
        let word = match self {
            Self::Day => Word::ADay,
            Self::Week => Word::AWeek,
            Self::Month => Word::AMonth,
            Self::Year => Word::AYear,
        };
        word.shown().to_owned()
    }
}

printed_in_english!(Period);

/// `250 kWh/year` as `250 kwh` and `year`, and `3 times weekly` as `3 times` and `week`.
pub(crate) fn split_per(text: &str) -> Option<(String, String)> {
    const LINKS: [&str; 9] = ["/", " per ", " a ", " each ", " every ", " pro ", " par ", " por ", " al "];
    const ENDINGS: [(Word, &str); 5] = [
        (Word::ADay, "day"),
        (Word::AWeek, "week"),
        (Word::AMonth, "month"),
        (Word::AYear, "year"),
        (Word::ACycle, "cycle"),
    ];
    let text = folded(text);
    let ended = ENDINGS.iter().find_map(|&(ending, per)| Some((ending.before(&text)?, per)));
    let (amount, per) = ended.or_else(|| LINKS.iter().find_map(|link| text.rsplit_once(link)))?;
    Some((amount.trim().to_owned(), per.trim().trim_end_matches('.').to_owned()))
}

/// The amount in `text` and its period, if it names one.
pub(crate) fn split_period(text: &str) -> Option<(String, Period)> {
    let (amount, per) = split_per(text)?;
    Some((amount, Period::named(&per)?))
}

/// An amount in each of a period. Whatever holds it knows its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recurring {
    pub(crate) amount: Decimal,
    pub(crate) period: Period,
}
