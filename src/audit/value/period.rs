//! So much a day, a week, a month or a year.

use std::fmt;

use rust_decimal::Decimal;

use super::numeral::folded;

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

impl fmt::Display for Period {
    /// The stored form, which is English in every language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Day => "a day",
            Self::Week => "a week",
            Self::Month => "a month",
            Self::Year => "a year",
        })
    }
}

/// `250 kWh/year` as `250 kwh` and `year`, and `3 times weekly` as `3 times` and `week`.
pub(crate) fn split_per(text: &str) -> Option<(String, String)> {
    const LINKS: [&str; 9] = ["/", " per ", " a ", " each ", " every ", " pro ", " par ", " por ", " al "];
    const ADVERBS: [(&str, &str); 5] = [
        ("daily", "day"),
        ("weekly", "week"),
        ("monthly", "month"),
        ("yearly", "year"),
        ("annually", "year"),
    ];
    let text = folded(text);
    let linked = LINKS.iter().find_map(|link| text.rsplit_once(link));
    let by_adverb = || ADVERBS.iter().find_map(|&(adverb, per)| Some((text.strip_suffix(adverb)?, per)));
    let (amount, per) = linked.or_else(by_adverb)?;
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
