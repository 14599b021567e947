//! Records of the U.S. Utility Rate Database, as versions 7 and 8 of its API give them.

mod schedule;

use rust_decimal::Decimal;
use rust_decimal::prelude::FromPrimitive;
use schedule::{Schedule, take_widest, times_by};
use serde::Deserialize;
use serde_json::Value as Json;

use super::{Band, Export, PeakMinutes, Per, Standing, Tariff, Terms, Tier, TierPeriod, When};
use crate::audit::{Audit, Kwh, Money, Name, Price, Remark};
use crate::engine::document::SIZE_LIMIT;
use crate::engine::text::excerpt;
use crate::words::{all_of, words};

/// Fields that change a bill in ways that Parlour does not model, unless they hold only zeros.
const UNHONOURED: [&str; 4] =
    ["coincidentratestructure", "demandratchetpercentage", "lookbackpercent", "demandreactivepowercharge"];

#[derive(Deserialize)]
struct Record {
    name: Option<String>,
    energyratestructure: Option<Vec<Vec<Step>>>,
    energyweekdayschedule: Option<Schedule>,
    energyweekendschedule: Option<Schedule>,
    fueladjustmentsmonthly: Option<[Decimal; 12]>,
    fixedchargefirstmeter: Option<Decimal>,
    fixedchargeunits: Option<String>,
    fixedmonthlycharge: Option<Decimal>,
    mincharge: Option<Decimal>,
    minchargeunits: Option<String>,
    minmonthlycharge: Option<Decimal>,
    annualmincharge: Option<Decimal>,
    demandratestructure: Option<Vec<Vec<Step>>>,
    demandweekdayschedule: Option<Schedule>,
    demandweekendschedule: Option<Schedule>,
    demandrateunit: Option<String>,
    demandunits: Option<String>,
    flatdemandstructure: Option<Vec<Vec<Step>>>,
    flatdemandmonths: Option<[usize; 12]>,
    flatdemandunit: Option<String>,
    demandwindow: Option<Decimal>,
    dgrules: Option<String>,
}

/// One tier of a period.
#[derive(Deserialize)]
struct Step {
    rate: Option<Decimal>,
    adj: Option<Decimal>,
    /// Counted from the start of the month, not from the tier before.
    /// Records mark a last tier with a limit as large as 1e38.
    max: Option<f64>,
    unit: Option<String>,
    sell: Option<Decimal>,
}

impl Step {
    fn price(&self, extra: Decimal) -> Result<Price, Remark> {
        Price::new([self.rate, self.adj].into_iter().flatten().fold(extra, Decimal::saturating_add))
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Tariff>, String> {
    if text.len() > SIZE_LIMIT {
        return Err(words!("urdb-too-large", mebibytes = SIZE_LIMIT >> 20));
    }
    let json: Json =
        serde_json::from_str(text).map_err(|error| words!("urdb-not-json", cause = error.to_string()))?;
    let records = match json.get("items").unwrap_or(&json) {
        Json::Array(records) => records.as_slice(),
        record => std::slice::from_ref(record),
    };
    if !(1..=Audit::TARIFFS).contains(&records.len()) {
        return Err(words!("urdb-record-count", count = records.len(), most = Audit::TARIFFS));
    }
    let named = |(number, record): (usize, &Json)| {
        tariff(record).map_err(|refusal| match records.len() {
            1 => refusal.message,
            _ => words!("urdb-in-record", number, cause = refusal.message),
        })
    };
    (1..).zip(records).map(named).collect()
}

fn unhonoured(what: impl Into<String>) -> Remark {
    Remark::new(words!("urdb-unhonoured", what = what.into()))
}

fn with_value(field: &str, value: &str) -> Remark {
    unhonoured(format!("{field} \"{}\"", excerpt(value, 40)))
}

fn needed<'a, T>(value: Option<&'a T>, field: &str) -> Result<&'a T, Remark> {
    value.ok_or_else(|| Remark::new(words!("urdb-missing", field)))
}

fn holds_a_figure(json: &Json) -> bool {
    match json {
        Json::Number(number) => number.as_f64() != Some(0.0),
        Json::String(text) => text.parse::<f64>().is_ok_and(|number| number != 0.0),
        Json::Array(items) => items.iter().any(holds_a_figure),
        Json::Object(fields) => fields.values().any(holds_a_figure),
        Json::Null | Json::Bool(_) => false,
    }
}

fn tariff(json: &Json) -> Result<Tariff, Remark> {
    let found: Vec<&str> =
        UNHONOURED.into_iter().filter(|field| json.get(field).is_some_and(holds_a_figure)).collect();
    if !found.is_empty() {
        return Err(unhonoured(all_of(found)));
    }
    let record = Record::deserialize(json).map_err(|error| {
        Remark::new(words!(
            "urdb-malformed",
            field = malformed_field(json),
            cause = excerpt(&error.to_string(), 120)
        ))
    })?;
    let periods = needed(record.energyratestructure.as_ref(), "energyratestructure")?;
    let weekdays = needed(record.energyweekdayschedule.as_ref(), "energyweekdayschedule")?;
    let weekends = needed(record.energyweekendschedule.as_ref(), "energyweekendschedule")?;
    let fuel = record.fueladjustmentsmonthly.unwrap_or_default();

    let mut bands = Vec::new();
    for ((period, fuel), times) in times_by(weekdays, weekends, |month, period| Ok((period, fuel[month])))? {
        bands.push(band(steps_of(periods, period, "energyratestructure")?, fuel, times)?);
    }
    let base = take_widest(&mut bands).ok_or_else(|| unhonoured("energyratestructure"))?;
    let terms = Terms {
        tiers: base.tiers,
        bands,
        tier_period: tier_period(periods)?,
        minimum: record.minimum()?,
        demand: record.demand()?,
        peak_minutes: record.peak_minutes()?,
        export: record.export(periods, weekdays, weekends)?,
        ..Terms::default()
    };
    let mut tariff = Tariff::flat(base.price);
    tariff.name = record.name.as_deref().and_then(shortened);
    tariff.standing = record.standing()?.unwrap_or(tariff.standing);
    tariff.with_terms(terms).map_err(|error| Remark::new(error.to_string()))
}

/// serde does not say which field of a value it failed on.
fn malformed_field(json: &Json) -> String {
    let mut fields = json.as_object().into_iter().flatten();
    let is_malformed = |(name, value): &(&String, &Json)| {
        Record::deserialize(serde_json::json!({ name.as_str(): value })).is_err()
    };
    fields.find(is_malformed).map_or("items", |(name, _)| name).to_owned()
}

fn shortened(name: &str) -> Option<Name> {
    [160, 40].into_iter().find_map(|letters| excerpt(name, letters).parse().ok())
}

fn steps_of<'a>(periods: &'a [Vec<Step>], period: usize, field: &str) -> Result<&'a [Step], Remark> {
    let steps = periods.get(period).filter(|steps| !steps.is_empty());
    steps.map(Vec::as_slice).ok_or_else(|| Remark::new(words!("urdb-no-such-period", period, field)))
}

fn band(steps: &[Step], extra: Decimal, times: Vec<When>) -> Result<Band, Remark> {
    let (last, earlier) = steps.split_last().ok_or_else(|| unhonoured("energyratestructure"))?;
    let mut tiers = Vec::new();
    let mut reached = Decimal::ZERO;
    for step in earlier {
        let max = step
            .max
            .and_then(Decimal::from_f64)
            .filter(|&max| max > reached)
            .ok_or_else(|| Remark::new(words!("urdb-tiers-out-of-order")))?;
        tiers.push(Tier { kwh: Kwh::new(max - reached)?, price: step.price(extra)? });
        reached = max;
    }
    Ok(Band { price: last.price(extra)?, tiers, times })
}

fn tier_period(periods: &[Vec<Step>]) -> Result<TierPeriod, Remark> {
    let mut found = None;
    let bounded = periods.iter().filter_map(|steps| steps.split_last()).flat_map(|(_, earlier)| earlier);
    for step in bounded {
        let period = match step.unit.as_deref() {
            None | Some("kWh") => TierPeriod::Month,
            Some("kWh daily") => TierPeriod::Day,
            Some(unit) => return Err(with_value("unit", unit)),
        };
        if found.replace(period).is_some_and(|earlier| earlier != period) {
            return Err(unhonoured(words!("urdb-mixed-tiers")));
        }
    }
    // A last tier has no limit to count, but a unit such as kWh/kW still says that the record is not for homes.
    let mut units =
        periods.iter().flatten().filter(|step| step.max.is_some()).filter_map(|step| step.unit.as_deref());
    units
        .find(|unit| unit.contains('/'))
        .map_or(Ok(found.unwrap_or_default()), |unit| Err(with_value("unit", unit)))
}

fn charge(sum: Option<Decimal>, unit: Option<&str>, field: &str) -> Result<Option<Standing>, Remark> {
    let Some(sum) = sum.filter(|sum| !sum.is_zero()) else { return Ok(None) };
    let per = match unit {
        Some("$/day") => Per::Day,
        None | Some("$/month") => Per::Month,
        Some("$/year") => Per::Year,
        Some(unit) => return Err(with_value(field, unit)),
    };
    Ok(Some(Standing::new(Money::new(sum)?, per)))
}

impl Record {
    fn standing(&self) -> Result<Option<Standing>, Remark> {
        let sum = self.fixedchargefirstmeter;
        match charge(sum, self.fixedchargeunits.as_deref(), "fixedchargeunits")? {
            None => charge(self.fixedmonthlycharge, None, "fixedmonthlycharge"),
            standing => Ok(standing),
        }
    }

    fn minimum(&self) -> Result<Option<Standing>, Remark> {
        let mut minimums = vec![
            charge(self.mincharge, self.minchargeunits.as_deref(), "minchargeunits")?,
            charge(self.minmonthlycharge, None, "minmonthlycharge")?,
            charge(self.annualmincharge, Some("$/year"), "annualmincharge")?,
        ];
        minimums.retain(Option::is_some);
        minimums.dedup();
        match minimums.as_slice() {
            [] => Ok(None),
            [only] => Ok(*only),
            _ => Err(unhonoured(words!("urdb-two-minimums"))),
        }
    }

    fn demand(&self) -> Result<Vec<Band>, Remark> {
        let mut bands = Vec::new();
        if let Some(periods) = self.demandratestructure.as_ref().filter(|periods| charges_any(periods)) {
            let weekdays = needed(self.demandweekdayschedule.as_ref(), "demandweekdayschedule")?;
            let weekends = needed(self.demandweekendschedule.as_ref(), "demandweekendschedule")?;
            let unit = self.demandrateunit.as_ref().or(self.demandunits.as_ref());
            bands.extend(demand(periods, [weekdays, weekends], unit, "demandratestructure")?);
        }
        if let Some(periods) = self.flatdemandstructure.as_ref().filter(|periods| charges_any(periods)) {
            let all_day =
                needed(self.flatdemandmonths.as_ref(), "flatdemandmonths")?.map(|period| [period; 24]);
            let unit = self.flatdemandunit.as_ref().or(self.demandunits.as_ref());
            bands.extend(demand(periods, [&all_day; 2], unit, "flatdemandstructure")?);
        }
        Ok(bands)
    }

    fn peak_minutes(&self) -> Result<PeakMinutes, Remark> {
        let has_demand = [&self.demandratestructure, &self.flatdemandstructure]
            .into_iter()
            .flatten()
            .any(|periods| charges_any(periods));
        let Some(window) = self.demandwindow.filter(|window| has_demand && !window.is_zero()) else {
            return Ok(PeakMinutes::default());
        };
        let known = PeakMinutes::ALL.into_iter().find(|&minutes| Decimal::from(minutes as u8) == window);
        known.ok_or_else(|| with_value("demandwindow", &window.to_string()))
    }

    fn export(
        &self,
        periods: &[Vec<Step>],
        weekdays: &Schedule,
        weekends: &Schedule,
    ) -> Result<Export, Remark> {
        match self.dgrules.as_deref() {
            Some("Net Metering") => return Ok(Export::Netted),
            None | Some("" | "Net Billing Instantaneous" | "Net Billing Hourly") => {}
            Some(rules) => return Err(with_value("dgrules", rules)),
        }
        let sell = |_, period| {
            let mut prices: Vec<Decimal> = steps_of(periods, period, "energyratestructure")?
                .iter()
                .filter_map(|step| step.sell)
                .collect();
            prices.dedup();
            match prices.as_slice() {
                [] => Price::new(Decimal::ZERO),
                [only] => Price::new(*only),
                _ => Err(unhonoured(words!("urdb-tiered-export"))),
            }
        };
        let times = times_by(weekdays, weekends, sell)?;
        let mut bands: Vec<Band> =
            times.into_iter().map(|(price, times)| Band { price, tiers: Vec::new(), times }).collect();
        Ok(match take_widest(&mut bands) {
            Some(Band { price, .. }) if !price.get().is_zero() || !bands.is_empty() => {
                Export::Paid { price, bands }
            }
            _ => Export::Unpaid,
        })
    }
}

fn charges_any(periods: &[Vec<Step>]) -> bool {
    periods.iter().flatten().flat_map(|step| [step.rate, step.adj]).flatten().any(|price| !price.is_zero())
}

fn demand(
    periods: &[Vec<Step>],
    [weekdays, weekends]: [&Schedule; 2],
    unit: Option<&String>,
    field: &str,
) -> Result<Vec<Band>, Remark> {
    if let Some(unit) = unit.filter(|&unit| unit != "kW") {
        return Err(unhonoured(words!("urdb-demand-unit", unit = excerpt(unit, 40))));
    }
    let mut bands = Vec::new();
    for (period, times) in times_by(weekdays, weekends, |_, period| Ok(period))? {
        let [step] = steps_of(periods, period, field)? else {
            return Err(unhonoured(words!("urdb-demand-tiers", field)));
        };
        bands.push(Band { price: step.price(Decimal::ZERO)?, tiers: Vec::new(), times });
    }
    bands.retain(|band| !band.price.get().is_zero());
    Ok(bands)
}
