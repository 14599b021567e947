//! Typical figures for common appliances, from `assets/appliances.csv`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::appliance::{Kind, Routine};
use super::draw::DayShape;
use super::value::{Period, Rating, Recurring};
use super::{Appliance, Estimated, Hours, Name, Power, Standby};

static CATALOGUE: LazyLock<Vec<Typical>> = LazyLock::new(|| {
    let reader = csv::Reader::from_reader(include_str!("../../assets/appliances.csv").as_bytes());
    // A test holds that no row fails.
    let mut kinds: Vec<Typical> = reader.into_deserialize().flatten().collect();
    for kind in &mut kinds {
        kind.phrases = kind.names().map(phrase).collect();
    }
    kinds
});

static BY_PHRASE: LazyLock<HashMap<String, &Typical>> = LazyLock::new(|| {
    let sure = |kind: &'static Typical| {
        kind.names().filter(|name| !name.ends_with('?')).map(move |name| (phrase(name), kind))
    };
    CATALOGUE.iter().flat_map(sure).collect()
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
    /// One that ends in `?` finds it in a search, but could be another kind's too: a lamp may be an LED.
    also_called: String,
    /// The name of an efficient kind that does the same work, which may be this one.
    upgrade: Option<Name>,
    /// The name of its usual hours of the day.
    shape: String,
    /// Its name and then its other names, each as a [`phrase`].
    #[serde(skip)]
    phrases: Vec<String>,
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
        let query = phrase(query);
        let begins = |text: &str| query.split_whitespace().all(|word| text.contains(&format!(" {word}")));
        let closeness = |kind: &Self| {
            let name = kind.phrases.first()?;
            let places = [
                kind.phrases.contains(&query),
                name.starts_with(query.trim_end()),
                begins(name),
                begins(&kind.phrases.concat()),
                begins(&phrase(&kind.category)),
            ];
            places.iter().position(|&found| found)
        };
        let mut found: Vec<_> =
            Self::all().iter().filter_map(|kind| Some((closeness(kind)?, kind))).collect();
        found.sort_by_key(|&(closeness, _)| closeness);
        found.into_iter().map(|(_, kind)| kind).collect()
    }

    /// The kind with this name, whatever its case and punctuation.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = phrase(name);
        Self::all().iter().find(|kind| kind.phrases.first() == Some(&name))
    }

    /// The kind that has exactly this name among its names: `EV`, but not `Heat lamp`.
    pub(crate) fn called(name: &str) -> Option<&'static Self> {
        BY_PHRASE.get(&phrase(name)).copied()
    }

    /// The kind that a name of the user's own seems to speak of, such as `Old fridge in the garage`.
    /// It is a guess: ground for a question, but not for a tip.
    pub fn recognise(name: &str) -> Option<&'static Self> {
        let name = phrase(name);
        let phrases =
            Self::all().iter().flat_map(|kind| kind.phrases.iter().map(move |phrase| (kind, phrase)));
        // English puts the thing itself last: an oven light is a light.
        let found = phrases.filter_map(|(kind, phrase)| {
            let start = name.contains(phrase.as_str()).then(|| name.rfind(phrase.as_str()))??;
            Some(((start + phrase.len(), phrase.len()), kind))
        });
        found.max_by_key(|&(place, _)| place).map(|(_, kind)| kind)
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
        Appliance { name: new.name.clone(), kind: Kind::Unsaid, estimated, ..old.clone() }
            .with_routine(routine)
            .ok()
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(self.also_called.split_terminator(';'))
    }

    fn yearly_label(&self) -> Rating {
        let amount = self.appliance().energy().kwh_per_year().ceil().normalize();
        Rating::Energy(Recurring { amount, period: Period::Year })
    }

    pub(super) fn shape(&self) -> DayShape {
        DayShape::named(&self.shape).unwrap_or_else(DayShape::household)
    }
}

/// The words of `text` in lower case and without a plural's s, each between spaces.
fn phrase(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |phrase, word| {
        phrase + word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word) + " "
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_catalogue_is_read_and_is_found_by_its_name() {
        assert_eq!(Typical::all().len(), include_str!("../../assets/appliances.csv").lines().count() - 1);
        for kind in Typical::all() {
            assert_eq!(Typical::recognise(kind.name.as_str()), Some(kind));
            assert_eq!(Typical::search(kind.name.as_str())[0], kind);
            let is_its_own =
                |name: &str| Typical::called(name) == Some(kind).filter(|_| !name.ends_with('?'));
            assert!(kind.names().all(is_its_own), "{}", kind.name);
            assert!(DayShape::named(&kind.shape).is_some(), "{}", kind.name);
        }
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
