//! An appliance's energy as a sum in words.

use crate::audit::field::{Field, Often, Rating};
use crate::audit::value::Period;
use crate::audit::{Appliance, Shown};
use crate::words::words;

/// How the energy comes about, so that the user can check it.
pub(crate) fn working(appliance: &Appliance) -> String {
    let routine = appliance.routine();
    let is_said = |field: Field| !field.is_default(appliance);
    let is_total = match routine.rating {
        Rating::Power(_) => routine.runtime.each_use().is_none(),
        Rating::Energy(energy) => energy.period != Period::Day,
        Rating::Cycle(_) | Rating::HundredCycles(_) => false,
    };
    let often = match routine.often {
        Often::Days(_) => Often::Days(appliance.days),
        often => often,
    };
    let factors = [
        is_said(Field::Quantity).then(|| appliance.quantity.shown()),
        Some(routine.rating.with_unit()),
        routine.rating.power().map(|_| routine.runtime.with_unit()),
        is_said(Field::Duty).then(|| routine.duty.shown()),
        (!is_total).then(|| often.with_unit()),
    ];
    let mut sum = factors.into_iter().flatten().collect::<Vec<_>>().join(" × ");
    if is_said(Field::Months) {
        sum = words!("audit-working-in-months", sum, months = routine.months.shown());
    }
    if is_said(Field::Standby) { words!("audit-working-and-standby", sum) } else { sum }
}
