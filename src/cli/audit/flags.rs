//! A tariff on the command line.

use crate::audit::tariff::Per;
use crate::audit::{
    Audit, BillDays, Carbon, Currency, Entry, Kwh, Metered, Price, Rates, Remark, Span, Standing, Tariff,
    Tax, Tier, Value, Window, WindowDays,
};
use crate::cli::Failure;
use crate::cli::failure::warn;

/// Each overrides what a saved audit holds.
#[derive(clap::Args)]
#[command(next_help_heading = "Tariff and bill", allow_negative_numbers = true)]
pub(super) struct Flags {
    /// The price of a kWh beyond any tiers and outside any windows
    #[arg(long, value_name = "P", value_parser = Price::typed)]
    price: Option<Entry<Price>>,

    /// The price of the next KWH of a month; repeat it for each tier
    #[arg(long, value_name = "KWH=P", value_parser = priced::<Kwh>)]
    tier: Vec<(Kwh, Price)>,

    /// The price during these hours of every day; repeat it for each window
    #[arg(long, value_name = "HH:MM-HH:MM=P", value_parser = priced::<Span>)]
    window: Vec<(Span, Price)>,

    /// As --window, from Monday to Friday only
    #[arg(long, value_name = "HH:MM-HH:MM=P", value_parser = priced::<Span>)]
    weekday_window: Vec<(Span, Price)>,

    /// As --window, on Saturday and Sunday only
    #[arg(long, value_name = "HH:MM-HH:MM=P", value_parser = priced::<Span>)]
    weekend_window: Vec<(Span, Price)>,

    /// The standing charge of a month, or as it is billed: "53.8p per day", 150/year
    #[arg(long, value_name = "PER_MONTH", value_parser = |text: &str| Standing::typed(text, Per::Month))]
    standing: Option<Entry<Standing>>,

    /// The standing charge of a day
    #[arg(long, value_name = "PER_DAY", value_parser = |text: &str| Standing::typed(text, Per::Day), conflicts_with = "standing")]
    standing_per_day: Option<Entry<Standing>>,

    /// The tax on energy and standing charge
    #[arg(long, value_name = "PERCENT", value_parser = Tax::typed)]
    tax: Option<Entry<Tax>>,

    /// The currency symbol, such as € or kr
    #[arg(long, value_name = "SYMBOL")]
    currency: Option<Currency>,

    /// The grams of CO2 in a kWh
    #[arg(long, value_name = "GRAMS", value_parser = Carbon::typed)]
    co2: Option<Entry<Carbon>>,

    /// The kWh on a real bill, to see how much of it the list does not explain
    #[arg(long, value_name = "KWH", value_parser = Kwh::typed)]
    bill: Option<Entry<Kwh>>,

    /// The days that the real bill covers, if not a month
    #[arg(long, value_name = "DAYS", value_parser = BillDays::typed, requires = "bill")]
    bill_days: Option<Entry<BillDays>>,
}

/// Where the audit's own tariff has come from, before the flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Own {
    Typical,
    Saved,
}

impl Flags {
    pub(super) fn has_price(&self) -> bool {
        self.price.is_some()
    }

    /// The tiers or windows, if any were given.
    pub(super) fn rates(&self) -> Result<Option<Rates>, Failure> {
        let tiers = self.tier.iter().map(|&(kwh, price)| Tier { kwh, price });
        let lists = [
            (&self.window, WindowDays::Every),
            (&self.weekday_window, WindowDays::Weekdays),
            (&self.weekend_window, WindowDays::Weekends),
        ];
        let windows = lists
            .into_iter()
            .flat_map(|(list, days)| list.iter().map(move |&(span, price)| Window { span, days, price }));
        let rates = Rates::new(tiers.collect(), windows.collect()).map_err(Failure::usage)?;
        Ok(Some(rates).filter(|rates| *rates != Rates::default()))
    }

    /// Puts the tariffs of files into `audit`, and then what the flags say. Beside files, the price flags
    /// make a tariff of their own, and the other flags without them apply to every one.
    pub(super) fn apply(self, rates: Option<Rates>, from_files: Vec<Tariff>, own: Own, audit: &mut Audit) {
        if let Some(currency) = self.currency {
            audit.currency = currency;
        }
        let price = taken(self.price);
        let of_rates = rates.iter().flat_map(|rates| {
            let tiers = rates.tiers().iter().map(|tier| tier.price);
            tiers.chain(rates.windows().iter().map(|window| window.price))
        });
        price.into_iter().chain(of_rates).filter_map(|price| price.doubt(&audit.currency)).for_each(caution);
        let standing = taken(self.standing.or(self.standing_per_day));
        standing.and_then(|standing| standing.doubt(&audit.currency)).into_iter().for_each(caution);
        let tax = taken(self.tax);
        let carbon = taken(self.co2);

        let has_own = own == Own::Saved || from_files.is_empty() || price.is_some() || rates.is_some();
        let mut tariffs: Vec<Tariff> =
            audit.tariffs().filter(|_| has_own).cloned().chain(from_files).collect();
        let count = if has_own { 1 } else { tariffs.len() };
        for tariff in tariffs.iter_mut().take(count) {
            tariff.price = price.unwrap_or(tariff.price);
            tariff.standing = standing.unwrap_or(tariff.standing);
            tariff.tax = tax.unwrap_or(tariff.tax);
            tariff.carbon = carbon.or(tariff.carbon);
            if let Some(rates) = rates.clone() {
                tariff.set_rates(rates);
            }
        }
        audit.set_tariffs(tariffs);
        audit.metered =
            taken(self.bill).map(|kwh| Metered { kwh, days: taken(self.bill_days) }).or(audit.metered);
    }
}

fn taken<T>(entry: Option<Entry<T>>) -> Option<T> {
    let Entry { value, warning } = entry?;
    warning.into_iter().for_each(caution);
    Some(value)
}

fn caution(warning: Remark) {
    warn(format_args!("Warning: {warning}"));
}

fn priced<T: Value>(text: &str) -> Result<(T, Price), Remark> {
    let missing = || Remark::new("The price is missing. Add = and the price of a kWh, such as =0.12.");
    let (what, price) = text.split_once('=').ok_or_else(missing)?;
    Ok((T::typed(what)?.value, price.parse()?))
}
