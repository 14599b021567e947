//! A tariff on the command line.

use crate::audit::field::entered;
use crate::audit::tariff::Per;
use crate::audit::{
    Audit, BillDays, Carbon, Currency, Entry, Kwh, Metered, Price, Rates, Remark, Span, Standing, Tariff,
    Tax, Tier, Value, Window, WindowDays,
};
use crate::cli::Failure;
use crate::cli::failure::warn;
use crate::words::{phrase, words};

/// Each overrides what a saved audit holds.
#[derive(clap::Args)]
#[command(next_help_heading = phrase!("flags-heading-bill"), allow_negative_numbers = true)]
pub(super) struct Flags {
    #[arg(help = phrase!("flag-audit-price"))]
    #[arg(long, value_name = "P", value_parser = Price::typed)]
    price: Option<Entry<Price>>,

    #[arg(help = phrase!("flag-audit-tier"))]
    #[arg(long, value_name = phrase!("value-kwh-p"), value_parser = priced::<Kwh>)]
    tier: Vec<(Kwh, Price)>,

    #[arg(help = phrase!("flag-audit-window"))]
    #[arg(long, value_name = phrase!("value-hh-mm-hh-mm-p"), value_parser = priced::<Span>)]
    window: Vec<(Span, Price)>,

    #[arg(help = phrase!("flag-audit-weekday-window"))]
    #[arg(long, value_name = phrase!("value-hh-mm-hh-mm-p"), value_parser = priced::<Span>)]
    weekday_window: Vec<(Span, Price)>,

    #[arg(help = phrase!("flag-audit-weekend-window"))]
    #[arg(long, value_name = phrase!("value-hh-mm-hh-mm-p"), value_parser = priced::<Span>)]
    weekend_window: Vec<(Span, Price)>,

    #[arg(help = phrase!("flag-audit-standing"))]
    #[arg(long, value_name = phrase!("value-per-month"), value_parser = |text: &str| Standing::typed(text, Per::Month))]
    standing: Option<Entry<Standing>>,

    #[arg(help = phrase!("flag-audit-standing-per-day"))]
    #[arg(long, value_name = phrase!("value-per-day"), value_parser = |text: &str| Standing::typed(text, Per::Day), conflicts_with = "standing")]
    standing_per_day: Option<Entry<Standing>>,

    #[arg(help = phrase!("flag-audit-tax"))]
    #[arg(long, value_name = phrase!("value-percent"), value_parser = Tax::typed)]
    tax: Option<Entry<Tax>>,

    #[arg(help = phrase!("flag-audit-currency"))]
    #[arg(long, value_name = phrase!("value-symbol"))]
    currency: Option<Currency>,

    #[arg(help = phrase!("flag-audit-co2"))]
    #[arg(long, value_name = phrase!("value-grams"), value_parser = Carbon::typed)]
    co2: Option<Entry<Carbon>>,

    #[arg(help = phrase!("flag-audit-bill"))]
    #[arg(long, value_name = phrase!("value-kwh"), value_parser = Kwh::typed)]
    bill: Option<Entry<Kwh>>,

    #[arg(help = phrase!("flag-audit-bill-days"))]
    #[arg(long, value_name = phrase!("value-days"), value_parser = BillDays::typed, requires = "bill")]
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
        if let Some(doubt) = standing.and_then(|standing| standing.doubt(&audit.currency)) {
            caution(doubt);
        }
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
    if let Some(warning) = warning {
        caution(warning);
    }
    Some(value)
}

fn caution(warning: Remark) {
    warn(super::as_warning(warning));
}

fn priced<T: Value>(text: &str) -> Result<(T, Price), Remark> {
    let missing = || Remark::new(words!("terminal-audit-no-price"));
    let (what, price) = text.split_once('=').ok_or_else(missing)?;
    Ok((entered(what)?, entered(price)?))
}
