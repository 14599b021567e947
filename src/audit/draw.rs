//! An appliance as a bill sees it: how much it uses, in which months and at which hours.

use std::sync::LazyLock;

use super::value::Months;
use super::{Energy, Hours, TimeOfDay};

static SHAPES: LazyLock<Vec<(String, [u16; 24])>> = LazyLock::new(|| {
    let reader = csv::Reader::from_reader(include_str!("../../assets/day_shapes.csv").as_bytes());
    // A test holds that no row fails.
    reader.into_deserialize().flatten().collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    /// Its standby power over every hour of the year.
    pub(super) standby: Energy,
    /// What running adds to that in a year. It falls equally in each of `months`.
    pub(super) running: Energy,
    pub(super) months: Months,
    pub(super) shape: Shape,
}

/// How running is spread over a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Even,
    /// One stretch, which may cross midnight.
    Run(TimeOfDay, Hours),
    Usual(DayShape),
}

/// The weight of each hour of a day, from midnight. They are not all zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DayShape(pub(super) &'static [u16; 24]);

impl DayShape {
    /// A whole household's, for readings that do not tell the hours and appliances of no known kind.
    pub(super) fn household() -> Self {
        Self::named("household").unwrap_or(Self(&[1; 24]))
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        SHAPES.iter().find(|(known, _)| known == name).map(|(_, weights)| Self(weights))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_read_and_shares_out_a_thousand() {
        assert_eq!(SHAPES.len(), include_str!("../../assets/day_shapes.csv").lines().count() - 1);
        for (name, weights) in SHAPES.iter() {
            assert!(weights.iter().sum::<u16>().abs_diff(1000) < 10, "{name}");
        }
        let DayShape(household) = DayShape::household();
        assert!(household[19] > 2 * household[3]);
    }
}
