//! A figure that changes around the clock, summed so that any run is weighed in a few steps.

use std::ops::Range;

use rust_decimal::Decimal;

use crate::audit::amount::{SECONDS_A_DAY, scaled};
use crate::audit::draw::Shape;
use crate::audit::value::{MINUTES_A_DAY, whole};
use crate::audit::{Hours, TimeOfDay};

pub(super) const MINUTE: Decimal = whole(60);
const HOUR: Decimal = whole(3600);

/// Part of the day during which the figure does not change.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stretch {
    start: TimeOfDay,
    /// The figure on the seven days of a week, added up.
    weekly: Decimal,
    /// The sum of `weekly` over every second from midnight to `start`.
    before: Decimal,
}

impl Stretch {
    fn start_second(&self) -> Decimal {
        whole(u32::from(self.start.minute()) * 60)
    }

    fn sum_until(&self, second: Decimal) -> Decimal {
        self.before + self.weekly * (second - self.start_second())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Curve {
    /// In order, the first from midnight.
    stretches: Vec<Stretch>,
    /// The figure summed over every minute of a week.
    week: Decimal,
    /// `weekly` summed over every second of each hour.
    hours: [Decimal; 24],
}

impl Curve {
    /// From the minutes of a whole day in order, each with its figure summed over a week's days.
    pub(super) fn of(steps: impl IntoIterator<Item = (Range<u16>, Decimal)>) -> Self {
        let mut curve = Self { stretches: Vec::new(), week: Decimal::ZERO, hours: [Decimal::ZERO; 24] };
        for (minutes, weekly) in steps {
            if curve.stretches.last().is_none_or(|last| last.weekly != weekly) {
                let start = TimeOfDay::after_midnight(minutes.start);
                curve.stretches.push(Stretch { start, weekly, before: curve.week * MINUTE });
            }
            curve.week += weekly * Decimal::from(minutes.len());
        }
        let until = |hour: usize| curve.sum_until(HOUR * Decimal::from(hour));
        curve.hours = std::array::from_fn(|hour| until(hour + 1) - until(hour));
        curve
    }

    /// `amount` times the figure's sum over every minute of a week, were it always at its mean over `shape`.
    pub(super) fn weigh(&self, amount: Decimal, shape: Shape) -> Decimal {
        let minutes = Decimal::from(MINUTES_A_DAY);
        match shape {
            _ if self.stretches.len() == 1 => amount * self.week,
            Shape::Even => amount * self.week,
            Shape::Run(start, hours) => scaled(amount, self.run(start, hours) * minutes, hours.seconds()),
            Shape::Usual(usual) => {
                let weights = usual.0.iter().map(|&weight| Decimal::from(weight));
                let sum: Decimal = weights.clone().zip(self.hours).map(|(weight, hour)| weight * hour).sum();
                scaled(amount, sum * minutes, weights.sum::<Decimal>() * HOUR)
            }
        }
    }

    /// The times at which the figure changes.
    pub(super) fn changes(&self) -> impl Iterator<Item = TimeOfDay> {
        let previous = self.stretches.last().into_iter().chain(&self.stretches);
        self.stretches
            .iter()
            .zip(previous)
            .filter(|(now, was)| now.weekly != was.weekly)
            .map(|(now, _)| now.start)
    }

    /// The weekly figure summed over every second of a run.
    pub(super) fn run(&self, start: TimeOfDay, hours: Hours) -> Decimal {
        let first = Decimal::from(start.minute()) * MINUTE;
        let last = first + hours.seconds();
        let until_last = if last > SECONDS_A_DAY {
            self.week * MINUTE + self.sum_until(last - SECONDS_A_DAY)
        } else {
            self.sum_until(last)
        };
        until_last - self.sum_until(first)
    }

    fn sum_until(&self, second: Decimal) -> Decimal {
        let begun = self.stretches.partition_point(|stretch| stretch.start_second() <= second);
        self.stretches[..begun].last().map_or(Decimal::ZERO, |stretch| stretch.sum_until(second))
    }
}
