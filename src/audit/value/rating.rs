//! What an appliance takes: the power on its plate, or the energy on its label.

use rust_decimal::Decimal;

use super::numeral::folded;
use super::period::{Period, Recurring, split_per};
use super::rule::{HUNDREDTH, Least, Rule, THOUSANDTH, whole};
use super::{Entry, Notation, Power, Remark, Shown, Value, Word, quoted};
use crate::words::number::figure;
use crate::words::{phrase, words};

const CYCLE_WORDS: [&str; 8] = ["cycle", "use", "wash", "load", "run", "charge", "zyklus", "ciclo"];

/// No washing machine or dryer takes more kilowatt-hours in a cycle, and few labels give fewer for a year.
const LARGEST_LIKELY_CYCLE: Decimal = whole(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    Power(Power),
    /// Kilowatt-hours in a period.
    Energy(Recurring),
    /// Kilowatt-hours in one cycle.
    Cycle(Decimal),
    /// Kilowatt-hours in a hundred cycles, as on a European label.
    HundredCycles(Decimal),
}

impl Rating {
    /// Whether `text` gives energy, rightly or wrongly, and not power.
    pub(crate) fn is_energy(text: &str) -> bool {
        split_per(text).map_or_else(|| folded(text), |(amount, _)| amount).ends_with("wh")
    }

    pub(crate) fn power(self) -> Option<Power> {
        match self {
            Self::Power(power) => Some(power),
            _ => None,
        }
    }

    pub(crate) fn kwh_a_cycle(self) -> Option<Decimal> {
        match self {
            Self::Cycle(kwh) => Some(kwh),
            Self::HundredCycles(kwh) => Some(kwh * HUNDREDTH),
            Self::Power(_) | Self::Energy(_) => None,
        }
    }

    /// As it is shown, but with a unit on a power too.
    pub(crate) fn with_unit(self) -> String {
        self.power().map_or_else(|| self.shown(), Power::with_unit)
    }

    fn of_label(text: &str, kwh: Decimal, per: Option<&str>) -> Result<Self, Remark> {
        let yearly = Self::Energy(Recurring { amount: kwh, period: Period::Year });
        let unclear = || Remark::new(words!("audit-label-unclear", text = quoted(text)));
        match per {
            None if kwh <= LARGEST_LIKELY_CYCLE => Ok(Self::Cycle(kwh)),
            None => Err(unclear().offering(yearly.shown())),
            Some(per) if CYCLE_WORDS.contains(&per) => Ok(Self::Cycle(kwh)),
            Some(per) if per.starts_with("100 ") => Ok(Self::HundredCycles(kwh)),
            // The label of a television or a bulb, which is a power.
            Some("1000h" | "1000 h" | "1000 hours") => Power::new(kwh * THOUSANDTH).map(Self::Power),
            Some(per) => {
                let period = Period::named(per).ok_or_else(unclear)?;
                Ok(Self::Energy(Recurring { amount: kwh, period }))
            }
        }
    }
}

impl Value for Rating {
    fn read(text: &str, notation: Notation) -> Result<Entry<Self>, Remark> {
        if !Self::is_energy(text) {
            return Ok(Power::read(text, notation)?.map(Self::Power));
        }
        let rule = Rule {
            least: Least::OverZero,
            units: &[(&["kwh"], Decimal::ONE), (&["wh"], THOUSANDTH), (&["mwh"], Decimal::ONE_THOUSAND)],
            ..Rule::up_to(100_000, || phrase!("audit-label-advice"))
        };
        let parts = split_per(text);
        let amount = parts.as_ref().map_or(text, |(amount, _)| amount);
        let Entry { value: kwh, warning } = rule.read(amount, notation)?;
        let value = Self::of_label(text, kwh, parts.as_ref().map(|(_, per)| per.as_str()))?;
        Ok(Entry { value, warning })
    }
}

impl Shown for Rating {
    fn shown(&self) -> String {
        match self {
            Self::Power(power) => power.shown(),
            Self::Energy(Recurring { amount, period }) => {
                format!("{} kWh {}", figure(amount), period.shown())
            }
            Self::Cycle(kwh) => format!("{} kWh {}", figure(kwh), Word::ACycle.shown()),
            Self::HundredCycles(kwh) => format!("{} kWh/100 {}", figure(kwh), Word::Cycles.shown()),
        }
    }
}

printed_in_english!(Rating);
stored_as_text!(Rating);
