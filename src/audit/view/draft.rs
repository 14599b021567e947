//! An appliance while it is being typed in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::checked;
use crate::audit::field::{Field, Kind, Months, Often, Rating, Setting, Waits};
use crate::audit::view::retyping;
use crate::audit::{Appliance, Entry, Estimated, Name, Notation, Remark, Shown, Typical, Value};
use crate::ui::widgets::Check;
use crate::ui::widgets::form::Ask;
use crate::words::{Language, phrase, words};

/// The fields that are out of view until they are asked for.
const DETAILS: [Field; 6] =
    [Field::Months, Field::Days, Field::Duty, Field::Quantity, Field::Standby, Field::Start];

/// The autosave has it as it was typed, right or wrong.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub(super) name: String,
    power: String,
    hours: String,
    /// These two take the place of `hours` beside a label, so that no figure changes its meaning.
    cycles: String,
    label_hours: String,
    quantity: String,
    days: String,
    pub(super) standby: String,
    start: String,
    duty: String,
    months: String,
    /// What was picked from the list, while the name still speaks of it.
    #[serde(rename = "kind", with = "by_name")]
    picked: Option<&'static Typical>,
    pub(super) chosen: Kind,
    pub(super) waits: Waits,
    pub(super) estimated: Estimated,
}

/// What the power asks for in the field beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Companion {
    Hours,
    Cycles,
    /// A label for a year needs nothing, but hours say how long a run is.
    OptionalHours,
}

impl Draft {
    pub(super) fn of(kind: &'static Typical) -> Self {
        Self {
            name: kind.shown_name().to_string(),
            power: kind.power.shown(),
            hours: kind.hours.shown(),
            picked: Some(kind),
            estimated: Estimated::Both,
            ..Self::default()
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        let texts = [&self.name, &self.power, &self.hours, &self.cycles, &self.label_hours];
        !self.has_details() && texts.iter().all(|text| text.trim().is_empty())
    }

    pub(super) fn has_details(&self) -> bool {
        let texts = [&self.quantity, &self.days, &self.standby, &self.start, &self.duty, &self.months];
        texts.iter().any(|text| !text.trim().is_empty())
            || self.chosen != Kind::Unsaid
            || self.waits != Waits::Unsaid
    }

    pub(super) fn clear_details(&mut self) {
        for field in DETAILS {
            self.text_mut(field).clear();
        }
        self.chosen = Kind::Unsaid;
        self.waits = Waits::Unsaid;
    }

    /// After the language has changed from the one that it `was`.
    pub(super) fn reword(&mut self, was: Language) {
        if let Some(picked) =
            self.picked.filter(|kind| self.name == was.during(|| kind.shown_name()).as_str())
        {
            self.name = picked.shown_name().to_string();
        } else if self.chosen == Kind::Unsaid
            && let Kind::Listed(kind) = was.during(|| Kind::implied_by(&self.name))
        {
            self.picked = Some(kind);
        }
        let Self { power, hours, cycles, label_hours, quantity, days, standby, duty, .. } = self;
        for text in [power, hours, cycles, label_hours, quantity, days, standby, duty] {
            retyping::figures(text, was);
        }
        retyping::value::<Months>(&mut self.months, was);
    }

    /// After the name was edited.
    pub(super) fn renamed(&mut self) {
        self.picked = self.picked.filter(|&kind| Typical::recognise(&self.name) == Some(kind));
    }

    pub(super) fn kind(&self) -> Option<&'static Typical> {
        self.said_kind().of(&self.name)
    }

    fn said_kind(&self) -> Kind {
        match self.picked {
            _ if self.chosen != Kind::Unsaid => self.chosen,
            Some(kind) if Typical::typed(&self.name).is_none() => Kind::Listed(kind),
            _ => Kind::implied_by(&self.name),
        }
    }

    pub(super) fn companion(&self) -> Companion {
        match Rating::typed(&self.power) {
            Ok(rating) if rating.value.kwh_a_cycle().is_some() => Companion::Cycles,
            Ok(rating) if rating.value.power().is_some() => Companion::Hours,
            _ if Rating::is_energy(&self.power) => Companion::OptionalHours,
            _ => Companion::Hours,
        }
    }

    /// The text of `field`, where that of the hours is the [`companion`](Self::companion)'s.
    fn text_mut(&mut self, field: Field) -> &mut String {
        match field {
            Field::Power => &mut self.power,
            Field::Hours => match self.companion() {
                Companion::Hours => &mut self.hours,
                Companion::Cycles => &mut self.cycles,
                Companion::OptionalHours => &mut self.label_hours,
            },
            Field::Quantity => &mut self.quantity,
            Field::Days => &mut self.days,
            Field::Standby => &mut self.standby,
            Field::Start => &mut self.start,
            Field::Duty => &mut self.duty,
            Field::Months => &mut self.months,
            Field::Name | Field::Kind | Field::Wait => &mut self.name,
        }
    }

    /// Shows a row of fields, each checked against the rest of the draft, and keeps what is typed in them.
    pub(super) fn edit<const N: usize, R>(
        &mut self,
        fields: [(Field, &'static str); N],
        show: impl FnOnce([Ask; N]) -> R,
    ) -> R {
        let before = self.clone();
        let mut texts = fields.map(|(field, label)| (field, label, self.text_mut(field).clone()));
        let shown = show(texts.each_mut().map(|(field, label, text)| {
            let (field, before) = (*field, &before);
            Ask::new(field.word(), label, text, move |text| before.check(field, text)).patient()
        }));
        // The power comes last, since it decides which text the hours are.
        for (field, _, text) in texts.into_iter().rev() {
            *self.text_mut(field) = text;
        }
        shown
    }

    fn check(&self, field: Field, text: &str) -> Check {
        let mut draft = self.clone();
        text.clone_into(draft.text_mut(field));
        draft.read().checks.remove(&field).unwrap_or(Check::Fine)
    }

    /// The appliance, or what stands in its way.
    pub(super) fn appliance(&self) -> Result<Appliance, String> {
        let Reading { appliance, checks } = self.clone().read();
        let companion = self.companion();
        if let Some((&field, _)) = checks.iter().find(|(_, check)| matches!(check, Check::Wrong(_))) {
            let is_cycles = field == Field::Hours && companion == Companion::Cycles;
            return Err(words!("audit-lack-mend", field = if is_cycles { "cycles" } else { field.word() }));
        }
        let lack = match (checks.contains_key(&Field::Power), checks.contains_key(&Field::Hours), companion) {
            (false, false, _) => phrase!("audit-lack-all"),
            (false, true, _) => phrase!("audit-lack-power"),
            (true, false, Companion::Hours) => phrase!("audit-lack-hours"),
            (true, false, Companion::Cycles) => phrase!("audit-lack-cycles"),
            _ => return appliance.ok_or_else(|| words!("audit-lack-mend", field = Field::Name.word())),
        };
        Err(lack.to_owned())
    }

    fn read(mut self) -> Reading {
        let mut checks = BTreeMap::new();
        let Ok(unnamed) = Name::typed(phrase!("audit-unnamed")) else {
            return Reading { appliance: None, checks };
        };
        // A cost needs no name.
        let mut row = Appliance::blank(unnamed.value);
        for field in [Field::Name, Field::Power].into_iter().chain(DETAILS).chain([Field::Hours]) {
            let text = self.text_mut(field).clone();
            if !text.trim().is_empty() {
                let outcome = self.setting(field, &text, &row).and_then(|Entry { value, warning }| {
                    row = row.clone().with(value)?;
                    Ok(Entry { value: (), warning })
                });
                checks.insert(field, checked::check(outcome));
            }
        }
        let has_hours = self.companion() == Companion::Hours;
        row.estimated = Estimated::of(self.estimated.power(), self.estimated.hours() && has_hours);
        row.waits = self.waits;
        let appliance = row.with(Setting::Kind(self.said_kind())).ok();
        for (field, check) in checks.iter_mut().filter(|(_, check)| !matches!(check, Check::Wrong(_))) {
            if let Some(doubt) = appliance.as_ref().and_then(|row| field.doubt(row)) {
                *check = Check::Doubtful(doubt.into());
            }
        }
        Reading { appliance, checks }
    }

    fn setting(&self, field: Field, text: &str, row: &Appliance) -> Result<Entry<Setting>, Remark> {
        match (field, self.companion()) {
            (Field::Hours, Companion::Cycles) => {
                Ok(Often::read_cycles(text, Notation::typed())?.map(Setting::Often))
            }
            (Field::Days, Companion::Cycles) => Err(Remark::new(phrase!("audit-days-beside-cycles"))),
            _ => field.read_for(row.routine().rating, text, Notation::typed()),
        }
    }
}

/// What the fields that are right come to, and the state of each that is filled in.
struct Reading {
    appliance: Option<Appliance>,
    checks: BTreeMap<Field, Check>,
}

/// A kind that has left the catalogue comes back as none.
mod by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::audit::Typical;

    pub(super) fn serialize<S: Serializer>(kind: &Option<&Typical>, to: S) -> Result<S::Ok, S::Error> {
        kind.map(|kind| kind.name.as_str()).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<&'static Typical>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|name| Typical::named(&name)))
    }
}
