//! Typical figures for common appliances, from `assets/appliances.csv`.

mod naming;

use std::sync::LazyLock;

use naming::{NAMINGS, Naming};
use serde::Deserialize;

use super::appliance::{Kind, Routine};
use super::draw::DayShape;
use super::value::{Period, Rating, Recurring};
use super::{Appliance, Estimated, Hours, Name, Power, Standby};
use crate::words::Language;

static CATALOGUE: LazyLock<Vec<Typical>> = LazyLock::new(|| {
    let reader = csv::Reader::from_reader(include_str!("../../../assets/appliances.csv").as_bytes());
    // A test holds that no row fails.
    let mut kinds: Vec<Typical> = reader.into_deserialize().flatten().collect();
    for (place, kind) in kinds.iter_mut().enumerate() {
        kind.place = place;
    }
    kinds
});

/// A kind of appliance, with estimates to start from.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Typical {
    /// What it is.
    pub name: Name,
    /// The heading that it is listed under.
    pub category: String,
    /// What it draws while it runs.
    #[serde(rename = "kw")]
    pub power: Power,
    /// Its hours at that power, averaged over the whole year.
    #[serde(rename = "hours_per_day")]
    pub hours: Hours,
    /// What it draws on standby, where that is known.
    #[serde(rename = "standby_w")]
    pub standby: Option<Standby>,
    /// Whether its work can wait for the cheap hours.
    pub timing: Timing,

    /// The name of an efficient kind that does the same work, which may be this one.
    upgrade: Option<Name>,
    /// The name of its usual hours of the day.
    shape: String,
    /// In the catalogue, from 0.
    #[serde(skip)]
    place: usize,
}

/// When a kind of appliance has to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Timing {
    /// At any time, as a dishwasher.
    CanWait,
    /// When it is wanted, as a kettle.
    OnDemand,
    /// Around the clock, as a refrigerator.
    Constant,
}

impl Typical {
    /// Every kind, by category.
    pub fn all() -> &'static [Self] {
        &CATALOGUE
    }

    /// The kinds in which each word of `query` begins a word, the closest first.
    pub fn search(query: &str) -> Vec<&'static Self> {
        let mut found = NAMINGS.current().search(query);
        if Language::current() != Language::ENGLISH {
            let mut english = english().search(query);
            english.retain(|(_, kind)| found.iter().all(|(_, other)| other.place != kind.place));
            found.extend(english);
        }
        found.sort_by_key(|&(closeness, _)| closeness);
        found.into_iter().map(|(_, kind)| kind).collect()
    }

    /// The kind with this name, whatever its case and punctuation.
    pub fn named(name: &str) -> Option<&'static Self> {
        english().named(name).or_else(|| NAMINGS.current().named(name))
    }

    /// The kind that has exactly this name among its English names: `EV`, but not `Heat lamp`. No other language
    /// counts, or an audit's figures would change with the language.
    pub(crate) fn called(name: &str) -> Option<&'static Self> {
        english().called(name)
    }

    /// As [`called`](Self::called), for a name that is typed in the language that is being spoken.
    pub(crate) fn typed(name: &str) -> Option<&'static Self> {
        NAMINGS.current().called(name).or_else(|| Self::called(name))
    }

    /// As [`called`](Self::called), for a text that is known to name a kind.
    pub(crate) fn called_in_any_language(name: &str) -> Option<&'static Self> {
        Self::named(name).or_else(|| NAMINGS.all().find_map(|naming| naming.called(name)))
    }

    /// The kind that a name of the user's own seems to speak of, such as `Old fridge in the garage`.
    /// It is a guess: ground for a question, but not for a tip.
    pub fn recognise(name: &str) -> Option<&'static Self> {
        let translated = (Language::current() != Language::ENGLISH).then(|| NAMINGS.current().mentions(name));
        let longest = translated.into_iter().flatten().max_by_key(|mention| mention.length);
        // English puts the thing itself last: an oven light is a light.
        let last = english().mentions(name).into_iter().max_by_key(|mention| (mention.end, mention.length));
        match (longest, last) {
            (Some(longest), Some(last)) if last.length > longest.length => Some(last.kind),
            (longest, last) => longest.or(last).map(|mention| mention.kind),
        }
    }

    /// Its name in the language that is being spoken.
    pub(crate) fn shown_name(&self) -> &'static Name {
        &NAMINGS.current().of(self).name
    }

    pub(crate) fn shown_category(&self) -> &'static str {
        &NAMINGS.current().of(self).category
    }

    /// One of this kind, with its power and hours marked as estimates. Standby is left for the
    /// user to add, so that the cost can be checked from the figures in view.
    pub fn appliance(&self) -> Appliance {
        Appliance { estimated: Estimated::Both, ..Appliance::new(self.name.clone(), self.power, self.hours) }
    }

    /// `old`, which is of this kind, replaced by an efficient kind that does the same work.
    pub fn upgraded(&self, old: &Appliance) -> Option<Appliance> {
        let new = Self::named(self.upgrade.as_ref()?.as_str())?;
        let was = old.routine();
        let routine = match (was.rating.kwh_a_cycle(), was.rating.power()) {
            (Some(kwh), _) => {
                let daily = |kind: &Self| kind.power.get() * kind.hours.seconds();
                let kwh = (kwh * daily(new)).checked_div(daily(self))?.round_dp(2).normalize();
                Routine { rating: Rating::Cycle(Some(kwh).filter(|kwh| !kwh.is_zero())?), ..was }
            }
            // A heat pump draws less, but for longer.
            (None, Some(_)) => Routine {
                rating: Rating::Power(new.power),
                runtime: was.runtime.scaled(self.hours, new.hours),
                ..was
            },
            // A label does not tell how much it is used, so a typical year of the new kind stands against it.
            (None, None) => Routine { rating: new.yearly_label(), ..was },
        };
        let estimated = Estimated::of(true, old.estimated.hours());
        let name = new.shown_name().clone();
        Appliance { kind: Kind::implied_by(name.as_str()), name, estimated, ..old.clone() }
            .with_routine(routine)
            .ok()
    }

    fn yearly_label(&self) -> Rating {
        let amount = self.appliance().energy().kwh_per_year().ceil().normalize();
        Rating::Energy(Recurring { amount, period: Period::Year })
    }

    pub(super) fn shape(&self) -> DayShape {
        DayShape::named(&self.shape).unwrap_or_else(DayShape::household)
    }
}

fn english() -> &'static Naming {
    NAMINGS.of(Language::ENGLISH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::Audit;
    use crate::audit::field::Field;
    use crate::audit::testing::{appliance, home, in_every_language};

    #[test]
    fn every_row_of_the_catalogue_is_read_and_has_its_messages() {
        assert_eq!(Typical::all().len(), include_str!("../../../assets/appliances.csv").lines().count() - 1);
        for kind in Typical::all() {
            assert_eq!((kind.shown_name(), kind.shown_category()), (&kind.name, kind.category.as_str()));
            assert!(DayShape::named(&kind.shape).is_some(), "{}", kind.name);
        }
    }

    #[test]
    fn in_every_language_each_kind_is_found_by_each_of_its_names_and_by_no_others() {
        in_every_language(|| {
            for kind in Typical::all() {
                let name = kind.shown_name().as_str();
                assert_eq!([Typical::named(name), Typical::recognise(name)], [Some(kind); 2], "{name}");
                assert_eq!(
                    [Typical::search(name)[0], Typical::search(kind.name.as_str())[0]],
                    [kind; 2],
                    "{name}"
                );
                for other in naming::listed_names(kind).split(';').map(str::trim) {
                    assert_eq!(
                        NAMINGS.current().called(other),
                        Some(kind).filter(|_| !other.ends_with('?')),
                        "{other}"
                    );
                }
            }
        });
    }

    #[test]
    fn a_translated_name_keeps_its_kind_in_any_other_language() {
        let dishwasher = Typical::named("Dishwasher").unwrap();
        let dryer = Typical::named("Clothes dryer").unwrap();
        let (typed, upgraded) = Language::PSEUDO.during(|| {
            let typed = Field::Name.set(&appliance("1", "1"), dishwasher.shown_name().as_str());
            (typed.unwrap().value, dryer.upgraded(&dryer.appliance()).unwrap())
        });
        assert!(typed.name != dishwasher.name && Typical::called(upgraded.name.as_str()).is_none());
        let kept = Audit::from_save(&home("0.3", vec![typed, upgraded]).to_save()).unwrap();
        let kinds: Vec<_> = kept.appliances().iter().map(|row| row.kind().unwrap().name.as_str()).collect();
        assert_eq!(kinds, ["Dishwasher", "Heat-pump clothes dryer"]);
        assert!(kept.appliances()[0].can_wait());
    }

    #[test]
    fn every_upgrade_exists_and_uses_less() {
        for kind in Typical::all().iter().filter(|kind| kind.upgrade.is_some()) {
            let old = kind.appliance();
            let new = kind.upgraded(&old).unwrap();
            assert!(new.energy() < old.energy() || new == old, "{}", kind.name);
        }
    }

    #[test]
    fn a_search_knows_other_names_and_the_starts_of_words() {
        let first = |query| Typical::search(query)[0].name.as_str();
        assert_eq!(
            ["KETT", "tumble", "wifi"].map(first),
            ["Electric kettle", "Clothes dryer", "Wi-Fi router"]
        );
        assert_eq!((first("fridge"), Typical::search("fridge").len()), ("Refrigerator (efficient)", 3));
        assert_eq!((Typical::search("").len(), Typical::search("zebra").len()), (Typical::all().len(), 0));
    }

    #[test]
    fn a_name_of_ones_own_is_recognised_by_the_thing_that_it_names() {
        let kind = |name| Typical::recognise(name).map(|kind| kind.name.as_str());
        assert_eq!(kind("Old fridge in the garage"), Some("Refrigerator (old, large)"));
        assert_eq!(kind("Oven lights"), Some("Incandescent bulb (60 W)"));
        assert_eq!(kind("Kitchen LED bulbs"), Some("LED bulb"));
        assert_eq!(kind("Anna's hair dryer"), Some("Hair dryer"));
        assert_eq!(kind("Kiln"), None);
    }
}
