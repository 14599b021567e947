//! What to do first.

use std::cmp::Reverse;

use super::what_if::is_worth_a_cent;
use super::{Appliance, Bill, Cost, Standby, TimeOfDay};

/// How many of the costliest appliances are looked at. An appliance saves little more than it costs,
/// so the rest of a huge list is not worth the time at every key.
const EXAMINED: usize = 100;

/// One way to lower the bill.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tip {
    /// The appliance's place in the audit.
    pub row: usize,
    /// What to do about it.
    pub step: Step,
    /// How much a year's whole bill falls, if nothing else changes.
    pub saving: Cost,
}

/// Something that can be done about an appliance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Replace it with this, an efficient one from the catalogue.
    Replace(Appliance),
    /// Switch it on at this time.
    Shift(TimeOfDay),
    /// Switch it off at the wall when it is not in use.
    Unplug,
}

impl Step {
    /// What `appliance` becomes.
    pub fn applied_to(&self, appliance: &Appliance) -> Appliance {
        match self {
            Self::Replace(new) => new.clone(),
            Self::Shift(start) => Appliance { start: Some(*start), ..appliance.clone() },
            Self::Unplug => Appliance { standby: Standby::NONE, ..appliance.clone() },
        }
    }
}

impl Bill {
    /// Ways to lower this bill, which is that of `appliances`, the largest saving first.
    ///
    /// A replacement is offered only for an appliance of a known kind, and a shift only for one that
    /// can wait: a dishwasher can wait for the night, and a refrigerator cannot.
    pub fn tips(&self, appliances: &[Appliance]) -> Vec<Tip> {
        self.tips_among(appliances, &self.ranking())
    }

    /// As [`tips`](Self::tips), for a caller that has the [`ranking`](Self::ranking) already.
    pub(super) fn tips_among(&self, appliances: &[Appliance], ranking: &[usize]) -> Vec<Tip> {
        let costliest = ranking.iter().copied().take(EXAMINED);
        let mut tips = Vec::new();
        for (row, appliance) in costliest.filter_map(|row| Some((row, appliances.get(row)?))) {
            let replace = appliance.kind().and_then(|kind| kind.upgraded(appliance)).map(Step::Replace);
            let shift = appliance.can_wait().then(|| self.shift(appliance)).flatten();
            for step in [replace, shift.map(|shift| Step::Shift(shift.start)), Some(Step::Unplug)] {
                let Some(step) = step else { continue };
                let saving = self.saving(appliance, &step.applied_to(appliance)).cost;
                if is_worth_a_cent(saving) {
                    tips.push(Tip { row, step, saving });
                }
            }
        }
        tips.sort_by_key(|tip| Reverse(tip.saving));
        tips
    }
}
