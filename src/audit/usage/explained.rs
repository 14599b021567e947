//! The list of appliances beside the meter, over just the time that the meter was read.

use rust_decimal::Decimal;

use super::MonthUse;
use crate::audit::Appliance;
use crate::audit::draw::Draw;
use crate::audit::value::YEAR;

/// In kilowatt-hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Explained {
    pub(crate) listed: Decimal,
    pub(crate) metered: Decimal,
    /// Over 100 if the list comes to more than the meter counted.
    pub(crate) percent: Decimal,
}

impl Explained {
    /// `None` without appliances, or if the home took nothing.
    pub(super) fn of(appliances: &[Appliance], months: &[MonthUse]) -> Option<Self> {
        if appliances.is_empty() {
            return None;
        }
        let draws: Vec<Draw> = appliances.iter().map(Appliance::draw).collect();
        let running = YEAR.map(|month| {
            let in_use = draws.iter().filter(|draw| draw.months.contains(month));
            in_use
                .map(|draw| draw.running.kwh_per_year() / Decimal::from(draw.months.count()))
                .sum::<Decimal>()
        });
        let standby: crate::audit::Energy = draws.iter().map(|draw| draw.standby).sum();
        let listed_in = |month: &MonthUse| {
            let days = month.days_covered();
            standby.kwh_in(days) + running[month.month() as usize] * days / Decimal::from(month.days())
        };
        let listed: Decimal = months.iter().map(listed_in).sum();
        let metered: Decimal = months.iter().filter_map(|month| month.import).sum();
        let percent = listed.checked_div(metered)?.checked_mul(Decimal::ONE_HUNDRED)?;
        Some(Self { listed, metered, percent })
    }
}
