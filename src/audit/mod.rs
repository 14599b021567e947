//! The home energy audit: what each appliance costs to run, and what would lower the bill.
//!
//! ```
//! use parlour::audit::{Appliance, Audit, Currency, Tariff, rounded};
//!
//! let mut audit = Audit::new(Currency::default(), Tariff::flat("0.15".parse()?));
//! audit.add(vec![Appliance::new("Heater".parse()?, "1500 W".parse()?, "3".parse()?)])?;
//! assert_eq!(rounded(audit.bill().total().cost.per_year(), 2).to_string(), "246.38");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! All arithmetic is decimal. A year has 365 days, and a month is a twelfth of it.

mod advice;
mod amount;
mod appliance;
mod bill;
mod catalogue;
pub(crate) mod comparison;
pub(crate) mod deed;
mod draw;
pub(crate) mod editor;
pub(crate) mod field;
mod home;
pub(crate) mod meter;
pub(crate) mod pricing;
pub(crate) mod readings;
pub(crate) mod report;
mod sheet;
pub(crate) mod tariff;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod usage;
mod value;
#[cfg(feature = "gui")]
pub(crate) mod view;
mod what_if;

pub use advice::{Step, Tip};
pub use amount::{Cost, Energy, rounded};
pub use appliance::{Appliance, Estimated};
pub(crate) use bill::Spread;
pub use bill::{Bill, Line};
pub use catalogue::{Timing, Typical};
pub use home::{Audit, Full};
pub use sheet::Sheet;
pub use tariff::{DayKind, Rates, RatesError, Standing, Tariff, Tier, Window, WindowDays};
pub use value::{
    BillDays, Carbon, Currency, Days, Entry, Hours, Kwh, Money, Name, Notation, Power, Price, Quantity,
    Remark, Span, Standby, Tax, TimeOfDay, Value,
};
pub(crate) use value::{Shown, YEAR};
pub use what_if::{Metered, Payback, Shift, Unexplained};
