//! Some of the twelve months.

use chrono::Month;

use super::numeral::folded;
use super::{Entry, Notation, Remark, Shown, Value, Word, in_english, quoted};
use crate::words::{PerLanguage, date, words};

/// The months in order. Whatever is kept for each month is in this order too.
pub(crate) const YEAR: [Month; 12] = {
    use Month::*;
    [January, February, March, April, May, June, July, August, September, October, November, December]
};

/// At least one month: a season, or the months in which an appliance is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Months(u16);

impl Months {
    pub(crate) const ALL: Self = Self(0xfff);

    pub(crate) fn of(months: impl IntoIterator<Item = Month>) -> Option<Self> {
        let bits = months.into_iter().fold(0, |bits, month| bits | 1 << month as u16);
        (bits != 0).then_some(Self(bits))
    }

    pub(crate) fn contains(self, month: Month) -> bool {
        self.0 & 1 << month as u16 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Month> {
        YEAR.into_iter().filter(move |&month| self.contains(month))
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Those that are in `other` too.
    pub(crate) fn shared_with(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|shared| shared.0 != 0)
    }

    pub(crate) fn only(month: Month) -> Self {
        Self(1 << month as u16)
    }

    /// Their days in a year of 365.
    pub(crate) fn days(self) -> u32 {
        const COMMON_YEAR: i32 = 2001;
        if self.is_all() {
            return 365;
        }
        self.iter().filter_map(|month| month.num_days(COMMON_YEAR)).map(u32::from).sum()
    }

    pub(crate) fn is_all(&self) -> bool {
        *self == Self::ALL
    }
}

impl Default for Months {
    fn default() -> Self {
        Self::ALL
    }
}

/// From `first` to `last`, through the new year if need be.
fn run(first: Month, last: Month) -> impl Iterator<Item = Month> {
    std::iter::successors(Some(first), move |&month| (month != last).then(|| month.succ()))
}

/// The short and the whole name of each month, as [`plain`] has them.
static NAMES: PerLanguage<[[String; 2]; 12]> = PerLanguage::new(|| {
    YEAR.map(|month| [date::short_month(month), date::month(month)].map(|name| plain(&name)))
});

fn plain(name: &str) -> String {
    deunicode::deunicode(folded(name).trim_end_matches('.'))
}

/// By its number, its short name, or three or more letters of its name, in any language.
pub(crate) fn month_in(text: &str) -> Option<Month> {
    let text = plain(text);
    if let Ok(number) = text.parse::<u8>() {
        return Month::try_from(number).ok();
    }
    let is_it = |[short, whole]: &[String; 2]| *short == text || text.len() >= 3 && whole.starts_with(&text);
    let named = |names: &[[String; 2]; 12]| {
        let mut found = YEAR.into_iter().zip(names).filter(|(_, names)| is_it(names));
        // French has juin and juillet.
        found.next().filter(|_| found.next().is_none()).map(|(month, _)| month)
    };
    NAMES.all().find_map(named)
}

fn months_in(text: &str) -> Option<Months> {
    let mut months = Vec::new();
    for part in text.replace(" to ", "-").replace(" and ", ",").split([',', ';']) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        months.extend(run(month_in(first)?, month_in(last)?));
    }
    Months::of(months)
}

impl Value for Months {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        let refusal = |message| Err(Remark::new(message));
        match in_english(text, &[Word::To, Word::And]).as_str() {
            _ if Word::AllYear.is(&folded(text)) => Ok(Entry::plain(Self::ALL)),
            // It could be June, or six months.
            number if number.parse::<u8>().is_ok() => refusal(words!("audit-months-number", number)),
            list => match months_in(list) {
                Some(months) => Ok(Entry::plain(months)),
                None => refusal(words!("audit-months-refused", text = quoted(text))),
            },
        }
    }
}

impl Shown for Months {
    /// `Nov-Mar, Jul`.
    fn shown(&self) -> String {
        let short = date::short_month;
        if self.is_all() {
            return format!("{}-{}", short(Month::January), short(Month::December));
        }
        let runs = self.iter().filter(|month| !self.contains(month.pred())).map(|first| {
            match run(first, first.pred()).take_while(|&month| self.contains(month)).last() {
                Some(last) if last != first => format!("{}-{}", short(first), short(last)),
                _ => short(first),
            }
        });
        runs.collect::<Vec<_>>().join(", ")
    }
}

printed_in_english!(Months);
stored_as_text!(Months);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_months_reads_back_as_it_prints() {
        for bits in 1..=0xfff {
            assert_eq!(Months(bits).to_string().parse(), Ok(Months(bits)));
        }
    }

    #[test]
    fn a_season_may_cross_the_new_year_and_a_bare_number_is_refused() {
        for text in ["Nov-Feb", "november to february", "11-2", "Jan, Feb, Nov and Dec"] {
            assert_eq!(text.parse::<Months>().unwrap().to_string(), "Nov-Feb");
        }
        assert!(["6", "", "Ju", "13-2"].iter().all(|text| text.parse::<Months>().is_err()));
    }
}
