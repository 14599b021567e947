//! What the system's locale suggests, until the player chooses. A suggestion is never stored.

use iso_currency::{Country, Currency};

use super::DateOrder;
use crate::words::Language;

/// Where a date in numbers has its month before its day, with the year last or first.
const MONTH_FIRST: [&str; 19] = [
    "AS", "CA", "CN", "FM", "GU", "HU", "JP", "KP", "KR", "LT", "MH", "MN", "MP", "PH", "PR", "PW", "TW",
    "US", "VI",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Locale {
    pub(crate) language: Language,
    pub(crate) date_order: DateOrder,
    pub(crate) currency: String,
}

/// What a pipe gets, and a locale that names no country.
impl Default for Locale {
    fn default() -> Self {
        Self { language: Language::ENGLISH, date_order: DateOrder::MonthFirst, currency: "$".to_owned() }
    }
}

impl Locale {
    pub(crate) fn of_the_system() -> Self {
        let formats = Self::named(
            &system_name("LC_TIME").unwrap_or_default(),
            &system_name("LC_MONETARY").unwrap_or_default(),
        );
        Self { language: Language::preferred(sys_locale::get_locales()), ..formats }
    }

    /// From the locales for dates and for money, such as `en_GB.UTF-8` or `zh-Hant-TW`.
    pub(crate) fn named(dates: &str, money: &str) -> Self {
        let neutral = Self::default();
        Self {
            language: neutral.language,
            date_order: date_order(dates).unwrap_or(neutral.date_order),
            currency: currency(money).unwrap_or(neutral.currency),
        }
    }
}

fn region(locale: &str) -> Option<&str> {
    let is_region = |part: &&str| {
        part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_uppercase()) || part.parse::<u16>().is_ok()
    };
    locale.split(['.', '@']).next()?.split(['_', '-']).skip(1).find(is_region)
}

fn date_order(locale: &str) -> Option<DateOrder> {
    let region = region(locale)?;
    let is_french_canada = region == "CA" && locale.starts_with("fr");
    Some(if MONTH_FIRST.contains(&region) && !is_french_canada {
        DateOrder::MonthFirst
    } else {
        DateOrder::DayFirst
    })
}

fn currency(locale: &str) -> Option<String> {
    let country: Country = region(locale)?.parse().ok()?;
    let currency =
        Currency::from_country(country).into_iter().find(|currency| currency.flags().is_empty())?;
    // The yuan shares its sign with the yen, whose sums have no decimals.
    let symbol = if currency == Currency::CNY { "元".to_owned() } else { currency.symbol().symbol };
    // The generic sign and the franc's are on nobody's bill, and the window cannot set Arabic beside figures.
    let is_usable = !symbol.contains(|sign| matches!(sign, '¤' | '₣' | '\u{600}'..='\u{6ff}' | '﷼'));
    Some(if is_usable && symbol.chars().count() <= 4 { symbol } else { currency.code().to_owned() })
}

/// The regional format, which need not be that of the display language.
#[cfg(windows)]
fn system_name(_category: &str) -> Option<String> {
    use winsafe::{HKEY, RegistryValue, co};

    let key = Some(r"Control Panel\International");
    match HKEY::CURRENT_USER.RegGetValue(key, Some("LocaleName"), co::RRF::RT_REG_SZ) {
        Ok(RegistryValue::Sz(name)) => Some(name),
        _ => None,
    }
}

#[cfg(target_os = "macos")]
fn system_name(_category: &str) -> Option<String> {
    sys_locale::get_locale()
}

/// As POSIX has it. Libraries read `LC_MESSAGES`, which is English for many who pay in euros.
#[cfg(not(any(windows, target_os = "macos")))]
fn system_name(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::DateOrder::{DayFirst, MonthFirst};

    #[test]
    fn the_country_gives_the_date_order_and_the_currency() {
        for (name, order, symbol) in [
            ("en_GB.UTF-8", DayFirst, "£"),
            ("de_DE@euro", DayFirst, "€"),
            ("en-DE", DayFirst, "€"),
            ("bg_BG", DayFirst, "€"),
            ("en_US.UTF-8", MonthFirst, "$"),
            ("fr-CA", DayFirst, "$"),
            ("de_CH", DayFirst, "CHF"),
            ("ar_AE", DayFirst, "AED"),
            ("ja_JP.eucJP", MonthFirst, "¥"),
            ("zh-Hans-CN", MonthFirst, "元"),
            ("es-419", DayFirst, "$"),
        ] {
            assert_eq!(
                Locale::named(name, name),
                Locale { date_order: order, currency: symbol.into(), ..Locale::default() },
                "{name}"
            );
        }
    }

    #[test]
    fn a_locale_with_no_country_suggests_nothing() {
        for name in ["", "C", "C.UTF-8", "POSIX", "de", "_", "é_É"] {
            assert_eq!(Locale::named(name, name), Locale::default(), "{name}");
        }
    }

    #[test]
    fn an_audit_takes_the_symbol_of_every_country() {
        for (first, second) in ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| (first, second))) {
            let symbol = Locale::named("", &format!("en_{first}{second}")).currency;
            assert!(symbol.parse::<crate::audit::Currency>().is_ok(), "{first}{second}: {symbol}");
        }
    }
}
