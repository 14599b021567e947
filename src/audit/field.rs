//! The parts of an appliance that are edited one at a time, as text.

pub(crate) use super::appliance::{Kind, Routine, Waits};
pub(crate) use super::value::{Duty, Months, Often, Rating, Runtime, Word, folded};
use super::{
    Appliance, Entry, Estimated, Name, Notation, Quantity, Remark, Shown, Standby, TimeOfDay, Typical, Value,
};
use crate::words::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Field {
    Name,
    /// Or an energy label.
    Power,
    Hours,
    Quantity,
    /// Or cycles.
    Days,
    Standby,
    Start,
    Duty,
    Months,
    Kind,
    Wait,
}

/// The value of one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Name(Name),
    Rating(Rating),
    Runtime(Runtime),
    Quantity(Quantity),
    Often(Often),
    Standby(Standby),
    Start(Option<TimeOfDay>),
    Duty(Duty),
    Months(Months),
    Kind(Kind),
    Waits(Waits),
}

impl Field {
    pub(crate) const ALL: [Self; 11] = [
        Self::Name,
        Self::Power,
        Self::Hours,
        Self::Quantity,
        Self::Days,
        Self::Standby,
        Self::Start,
        Self::Duty,
        Self::Months,
        Self::Kind,
        Self::Wait,
    ];

    /// What the terminal calls it, and what messages choose their wording by.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Power => "power",
            Self::Hours => "hours",
            Self::Quantity => "quantity",
            Self::Days => "days",
            Self::Standby => "standby",
            Self::Start => "start",
            Self::Duty => "duty",
            Self::Months => "months",
            Self::Kind => "kind",
            Self::Wait => "wait",
        }
    }

    /// What stands over it in a table.
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Name => phrase!("audit-heading-name"),
            Self::Power => phrase!("audit-heading-power"),
            Self::Hours => phrase!("audit-heading-hours"),
            Self::Quantity => phrase!("audit-heading-quantity"),
            Self::Days => phrase!("audit-heading-days"),
            Self::Standby => phrase!("audit-heading-standby"),
            Self::Start => phrase!("audit-heading-start"),
            Self::Duty => phrase!("audit-heading-duty"),
            Self::Months => phrase!("audit-heading-months"),
            Self::Kind => phrase!("audit-heading-kind"),
            Self::Wait => phrase!("audit-heading-wait"),
        }
    }

    /// What a table shows, which for a kind and for waiting is what holds, whether it was said or not.
    pub(crate) fn shown(self, appliance: &Appliance) -> String {
        match self {
            Self::Kind => appliance.kind().map_or(Kind::Other, Kind::Listed).shown(),
            Self::Wait => Waits::said(appliance.can_wait()).shown(),
            _ => self.text(appliance),
        }
    }

    /// What [`set`](Self::set) takes to leave the field as it is.
    pub(crate) fn text(self, appliance: &Appliance) -> String {
        match self {
            Self::Name => appliance.name.to_string(),
            Self::Power => appliance.routine().rating.shown(),
            Self::Hours => appliance.routine().runtime.shown(),
            Self::Quantity => appliance.quantity.shown(),
            Self::Days => appliance.routine().often.shown(),
            Self::Standby => appliance.standby.shown(),
            Self::Start => appliance.start.map(|start| start.to_string()).unwrap_or_default(),
            Self::Duty => appliance.routine().duty.shown(),
            Self::Months => appliance.routine().months.shown(),
            Self::Kind => appliance.kind.shown(),
            Self::Wait => appliance.waits.shown(),
        }
    }

    /// As [`text`](Self::text), for where no heading gives the unit.
    pub(crate) fn with_unit(self, appliance: &Appliance) -> String {
        match self {
            Self::Power => appliance.routine().rating.with_unit(),
            Self::Hours => appliance.routine().runtime.with_unit(),
            Self::Days => appliance.routine().often.with_unit(),
            _ => self.text(appliance),
        }
    }

    /// Whether `appliance` has in this field what one has of which nothing is said.
    pub(crate) fn is_default(self, appliance: &Appliance) -> bool {
        match self {
            Self::Name | Self::Power | Self::Hours => false,
            Self::Quantity => appliance.quantity == Quantity::ONE,
            Self::Days => appliance.routine().often.is_every_day(),
            Self::Standby => appliance.standby == Standby::NONE,
            Self::Start => appliance.start.is_none(),
            Self::Duty => appliance.routine().duty.is_full(),
            Self::Months => appliance.routine().months.is_all(),
            Self::Kind => appliance.kind == Kind::Unsaid,
            Self::Wait => appliance.waits == Waits::Unsaid,
        }
    }

    pub(crate) fn is_estimated(self, appliance: &Appliance) -> bool {
        self == Self::Power && appliance.estimated.power()
            || self == Self::Hours && appliance.estimated.hours()
    }

    /// What is doubtful about this field of `appliance`.
    #[cfg(feature = "gui")]
    pub(crate) fn doubt(self, appliance: &Appliance) -> Option<Remark> {
        match self {
            Self::Power => appliance.power_doubt(),
            Self::Hours => appliance.hours_doubt().or_else(|| appliance.duty_doubt()),
            Self::Days => appliance.often_doubt(),
            _ => None,
        }
    }

    /// The value in `text`. An optional field left empty has its default.
    pub(crate) fn read(self, text: &str, notation: Notation) -> Result<Entry<Setting>, Remark> {
        Ok(match self {
            Self::Name => Value::read(text, notation)?.map(Setting::Name),
            Self::Power => Value::read(text, notation)?.map(Setting::Rating),
            Self::Hours => Value::read(text, notation)?.map(Setting::Runtime),
            Self::Quantity => read_or(text, notation, Quantity::ONE)?.map(Setting::Quantity),
            Self::Days => read_or(text, notation, Often::default())?.map(Setting::Often),
            Self::Standby => read_or(text, notation, Standby::NONE)?.map(Setting::Standby),
            Self::Start => optional(text)?.map(Setting::Start),
            Self::Duty => read_or(text, notation, Duty::default())?.map(Setting::Duty),
            Self::Months => read_or(text, notation, Months::ALL)?.map(Setting::Months),
            Self::Kind => Value::read(text, notation)?.map(Setting::Kind),
            Self::Wait => Value::read(text, notation)?.map(Setting::Waits),
        })
    }

    /// `appliance` with the typed `text` in this field, and a warning about what that makes doubtful.
    pub(crate) fn set(self, appliance: &Appliance, text: &str) -> Result<Entry<Appliance>, Remark> {
        let Entry { value, warning } = self.read_for(appliance.routine().rating, text, Notation::typed())?;
        let entry = Entry { value: appliance.clone().with(value)?, warning };
        Ok(entry.doubting(|new| match self {
            Self::Power => new.power_doubt().or_else(|| new.often_doubt()),
            Self::Hours => new.duty_doubt(),
            Self::Days | Self::Months | Self::Start => new.hours_doubt().or_else(|| new.often_doubt()),
            _ => None,
        }))
    }

    /// As [`read`](Self::read), beside a `rating`: a label needs no hours, and people say there how often
    /// a cycle runs.
    pub(crate) fn read_for(
        self,
        rating: Rating,
        text: &str,
        notation: Notation,
    ) -> Result<Entry<Setting>, Remark> {
        if self != Self::Hours || rating.power().is_some() {
            return self.read(text, notation);
        }
        match Often::read(text, notation) {
            _ if text.trim().is_empty() => Ok(Entry::plain(Setting::Runtime(Runtime::Unsaid))),
            Ok(entry) if !matches!(entry.value, Often::Days(_)) => Ok(entry.map(Setting::Often)),
            _ => self.read(text, notation),
        }
    }
}

impl Appliance {
    /// This with one field changed, unless that does not fit the others.
    pub(crate) fn with(mut self, setting: Setting) -> Result<Self, Remark> {
        let mut routine = self.routine();
        match setting {
            Setting::Name(name) => self.rename(name),
            Setting::Rating(rating) => self.rate(&mut routine, rating),
            Setting::Runtime(runtime) => {
                routine.runtime = runtime;
                self.estimated = Estimated::of(self.estimated.power(), false);
            }
            Setting::Quantity(quantity) => self.quantity = quantity,
            Setting::Often(often) => routine.often = often,
            Setting::Standby(standby) => self.standby = standby,
            Setting::Start(start) => self.start = start,
            Setting::Duty(duty) => routine.duty = duty,
            Setting::Months(months) => routine.months = months,
            Setting::Kind(kind) => self.kind = kind,
            Setting::Waits(waits) => self.waits = waits,
        }
        self.with_routine(routine)
    }

    /// A kind that came of the name follows the name, but one that was picked from the catalogue stays under a
    /// name that has none.
    fn rename(&mut self, name: Name) {
        if self.kind == Kind::Unsaid || self.kind == Kind::implied_by(self.name.as_str()) {
            self.kind = match Typical::named(self.name.as_str()) {
                Some(picked) if Typical::typed(name.as_str()).is_none() => Kind::Listed(picked),
                _ => Kind::implied_by(name.as_str()),
            };
        }
        self.name = name;
    }

    /// A label has no use for a duty cycle or the catalogue's hours, and a power cannot do without hours.
    fn rate(&mut self, routine: &mut Routine, rating: Rating) {
        let mut are_hours_estimated = self.estimated.hours();
        if rating.power().is_none() {
            routine.duty = Duty::default();
            if std::mem::take(&mut are_hours_estimated) {
                routine.runtime = Runtime::Unsaid;
            }
        } else if routine.runtime.is_unsaid() {
            routine.runtime = Runtime::Hours(self.hours);
            are_hours_estimated = true;
        }
        routine.rating = rating;
        self.estimated = Estimated::of(false, are_hours_estimated);
    }
}

/// The value that was typed, where a warning about it is shown by other means.
pub(crate) fn entered<T: Value>(text: &str) -> Result<T, Remark> {
    T::typed(text).map(|entry| entry.value)
}

/// The value in `text`, or `None` if it is empty.
pub(crate) fn optional<T: Value>(text: &str) -> Result<Entry<Option<T>>, Remark> {
    if text.trim().is_empty() { Ok(Entry::plain(None)) } else { Ok(T::typed(text)?.map(Some)) }
}

/// The value in `text`, or `default` if it is empty.
pub(crate) fn or<T: Value>(text: &str, default: T) -> Result<Entry<T>, Remark> {
    read_or(text, Notation::typed(), default)
}

fn read_or<T: Value>(text: &str, notation: Notation, default: T) -> Result<Entry<T>, Remark> {
    if text.trim().is_empty() { Ok(Entry::plain(default)) } else { T::read(text, notation) }
}
