//! A sum that falls due with time: a standing charge, or a minimum bill.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::audit::pricing::Extent;
use crate::audit::value::{folded, whole};
use crate::audit::{Cost, Currency, Entry, Money, Remark, Value};
use crate::words::words;

/// A fixed charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// So much a day.
    Daily(Money),
    /// So much a month.
    Monthly(Money),
    /// So much a year.
    Yearly(Money),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Per {
    Day,
    Month,
    Year,
}

const SPELLINGS: [(Per, &[&str]); 3] = [
    (Per::Day, &["daily", "day", "d"]),
    (Per::Month, &["monthly", "month", "mo"]),
    (Per::Year, &["yearly", "year", "yr", "annum"]),
];

/// The most that a household is likely to pay a day, in dollars, euros or pounds.
const LIKELY_A_DAY: Decimal = whole(10);

impl Per {
    /// The sum in `53.8p per day` or `150/year`, and the period if one is named.
    pub(crate) fn split(text: &str) -> (String, Option<Self>) {
        let folded = folded(text);
        let spellings = SPELLINGS.iter().flat_map(|&(per, words)| words.iter().map(move |word| (per, word)));
        let mut named = spellings.filter_map(|(per, word)| {
            let rest = folded.strip_suffix(word)?.trim_end();
            let joined = ["/", " per", " a", " each"].iter().find_map(|joint| rest.strip_suffix(joint));
            let sum = joined.or(word.ends_with("ly").then_some(rest))?;
            Some((sum.trim().to_owned(), Some(per)))
        });
        named.next().unwrap_or((text.to_owned(), None))
    }
}

impl Standing {
    pub(crate) fn new(money: Money, per: Per) -> Self {
        match per {
            Per::Day => Self::Daily(money),
            Per::Month => Self::Monthly(money),
            Per::Year => Self::Yearly(money),
        }
    }

    /// A period that `text` names overrules `usual`.
    pub(crate) fn typed(text: &str, usual: Per) -> Result<Entry<Self>, Remark> {
        let (sum, per) = Per::split(text);
        Ok(Money::typed(&sum)?.map(|money| Self::new(money, per.unwrap_or(usual))))
    }

    pub(crate) fn money(self) -> Money {
        let (Self::Daily(money) | Self::Monthly(money) | Self::Yearly(money)) = self;
        money
    }

    pub(crate) fn per(self) -> Per {
        match self {
            Self::Daily(_) => Per::Day,
            Self::Monthly(_) => Per::Month,
            Self::Yearly(_) => Per::Year,
        }
    }

    /// What it comes to in a year.
    pub fn cost(self) -> Cost {
        self.over(Extent::YEAR)
    }

    pub(in crate::audit) fn over(self, extent: Extent) -> Cost {
        Cost::of_money(match self {
            Self::Daily(money) => money.get() * extent.days,
            Self::Monthly(money) => money.get() * extent.months,
            Self::Yearly(money) => money.get() * extent.months / Extent::YEAR.months,
        })
    }

    /// A warning if this looks like a day's cents or pence entered as dollars, euros or pounds.
    pub(crate) fn doubt(self, currency: &Currency) -> Option<Remark> {
        let Self::Daily(money) = self else { return None };
        let coins = currency.coins().filter(|_| money.get() > LIKELY_A_DAY)?;
        let meant = (money.get() / Decimal::ONE_HUNDRED).normalize().to_string();
        let day = currency.rate(money.get());
        let year = currency.sum(self.cost().per_year());
        Some(Remark::new(words!("tariff-standing-doubt", day, year, coins, meant)).offering(meant))
    }
}
