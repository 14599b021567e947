//! A sum that falls due with time: a standing charge, or a minimum bill.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::audit::pricing::Extent;
use crate::audit::value::{Period, split_period, whole};
use crate::audit::{Cost, Currency, Entry, Money, Remark, Value};
use crate::words::{number, words};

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

/// The most that a household is likely to pay a day, in dollars, euros or pounds.
const LIKELY_A_DAY: Decimal = whole(10);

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
        let (sum, per) = match split_period(text) {
            Some((sum, Period::Day)) => (sum, Per::Day),
            Some((sum, Period::Month)) => (sum, Per::Month),
            Some((sum, Period::Year)) => (sum, Per::Year),
            Some((_, Period::Week)) => return Err(Remark::new(words!("tariff-standing-weekly"))),
            None => (text.to_owned(), usual),
        };
        Ok(Money::typed(&sum)?.map(|money| Self::new(money, per)))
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
        let meant = number::figure((money.get() / Decimal::ONE_HUNDRED).normalize());
        let day = currency.rate(money.get());
        let year = currency.sum(self.cost().per_year());
        Some(Remark::new(words!("tariff-standing-doubt", day, year, coins, meant)).offering(meant))
    }
}
