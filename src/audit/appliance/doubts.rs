//! Figures that are allowed but are probably a slip. A name is ground enough for a question.

use rust_decimal::Decimal;

use super::{Appliance, Kind};
use crate::audit::value::{Often, whole};
use crate::audit::{Days, Hours, Power, Remark, Shown, Timing, Typical};
use crate::words::{phrase, words};

impl Appliance {
    /// A warning if its power is far from what its kind or its name suggests.
    pub fn power_doubt(&self) -> Option<Remark> {
        let power = self.routine().rating.power()?;
        let usual = self.likely_kind()?.power;
        power.doubt(usual).or_else(|| kilowatts_as_watts(power, usual))
    }

    /// A request for real hours, if yearly averages have been combined with days or a start time.
    pub fn hours_doubt(&self) -> Option<Remark> {
        let is_placed = self.days != Days::EVERY || self.start.is_some();
        (self.estimated.hours() && is_placed).then(|| Remark::new(phrase!("audit-doubt-average-hours")))
    }

    /// A warning if a refrigerator is said to draw its full power all day.
    pub(crate) fn duty_doubt(&self) -> Option<Remark> {
        let routine = self.routine();
        let power =
            routine.rating.power().filter(|_| self.hours == Hours::ALL_DAY && routine.duty.is_full())?;
        let kind = self.likely_kind().filter(|kind| kind.timing == Timing::Constant)?;
        // Well under the usual power, it is a mean that was measured.
        let is_rated = power.get() * Decimal::TWO >= kind.power.get();
        (is_rated && kind.hours < Hours::ALL_DAY).then(|| {
            let percent = (kind.hours.seconds() / whole(864)).round().to_string();
            Remark::new(words!("audit-doubt-no-duty", power = power.with_unit(), percent))
        })
    }

    /// A warning if its cycles were never counted, or its days do not fit in its months.
    pub(crate) fn often_doubt(&self) -> Option<Remark> {
        let routine = self.routine();
        let most = routine.months.days();
        match routine.often {
            often if often.is_every_day() => {
                routine.rating.kwh_a_cycle().map(|_| Remark::new(phrase!("audit-doubt-one-cycle")))
            }
            Often::Days(days) if days.get() > most.into() => {
                Some(Remark::new(words!("audit-doubt-short-season", months = routine.months.shown(), most)))
            }
            _ => None,
        }
    }

    fn likely_kind(&self) -> Option<&'static Typical> {
        match self.kind {
            Kind::Unsaid => Typical::recognise(self.name.as_str()),
            said => said.of(self.name.as_str()),
        }
    }
}

/// A warning if a thousand times `power` would be near the `usual`.
fn kilowatts_as_watts(power: Power, usual: Power) -> Option<Remark> {
    let meant = Power::new(power.get() * Decimal::ONE_THOUSAND).ok()?;
    (meant.get() <= usual.get() * whole(4)).then(|| {
        let [power, usual, meant] = [power, usual, meant].map(Power::with_unit);
        Remark::new(words!("audit-doubt-too-little", power, usual, meant)).offering(meant)
    })
}
