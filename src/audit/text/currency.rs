//! Sums and prices as each currency writes them.

use rust_decimal::Decimal;

use super::number;
use crate::audit::{Currency, rounded};
use crate::words::words;

/// Symbols of currencies that have no coin under the unit. Codes are looked up.
const UNDIVIDED: [&str; 8] = ["¥", "￥", "JP¥", "円", "₩", "원", "₫", "₲"];

/// Symbols that follow the sum wherever they are used, in lower case.
const TRAILING: [&str; 18] = [
    "zł", "zl", "kč", "ft", "lei", "лв", "₽", "руб", "₴", "грн", "₸", "₫", "дин", "din", "ден", "円", "元",
    "원",
];

impl Currency {
    /// The currency that a price such as `24.5p` or `0,32 €` names.
    pub(crate) fn named_in(price: &str) -> Option<Self> {
        let is_sign = |c: char| matches!(c, '$' | '£' | '¥' | '\u{20a0}'..='\u{20c0}');
        let price = price.to_lowercase();
        let mut words = price.split(|c: char| !c.is_alphabetic() && c != '¢');
        let by_coin = words.find_map(|word| match word {
            "p" | "pence" => Some('£'),
            "ct" => Some('€'),
            "¢" => Some('$'),
            _ => None,
        });
        price.chars().find(|&c| is_sign(c)).or(by_coin)?.to_string().parse().ok()
    }

    /// The decimals of a sum.
    pub(crate) fn decimals(&self) -> u32 {
        let by_code = || iso_currency::Currency::from_code(self.as_str())?.exponent();
        if UNDIVIDED.contains(&self.as_str()) || by_code() == Some(0) { 0 } else { 2 }
    }

    /// Whether the symbol stands after the sum, as its own country or the language has it.
    pub(crate) fn trails(&self) -> bool {
        self.beside("0").starts_with('0')
    }

    /// `number` with the symbol on its side of it.
    pub(crate) fn beside(&self, number: &str) -> String {
        let symbol = self.as_str();
        if TRAILING.contains(&symbol.trim_end_matches('.').to_lowercase().as_str()) {
            format!("{number} {symbol}")
        } else if symbol.ends_with(|c: char| c.is_alphabetic() || c == '.') {
            words!("audit-money-lettered", symbol, number)
        } else {
            words!("audit-money", symbol, number)
        }
    }

    /// A sum, to the smallest coin.
    pub(crate) fn sum(&self, money: Decimal) -> String {
        self.written(money, self.decimals())
    }

    /// A sum that shows its sign either way.
    pub(crate) fn change(&self, money: Decimal) -> String {
        let sign = if rounded(money, self.decimals()) > Decimal::ZERO { "+" } else { "" };
        format!("{sign}{}", self.sum(money))
    }

    /// A price, with all its decimals and at least those of a sum.
    pub(crate) fn rate(&self, price: Decimal) -> String {
        self.written(price, price.scale().max(self.decimals()))
    }

    #[cfg(feature = "gui")]
    pub(crate) fn a_year(&self, cost: crate::audit::Cost) -> String {
        words!("audit-sum-a-year", sum = self.sum(cost.per_year()))
    }

    fn written(&self, money: Decimal, decimals: u32) -> String {
        let sign = if rounded(money, decimals) < Decimal::ZERO { "-" } else { "" };
        format!("{sign}{}", self.beside(&number(money.abs(), decimals)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn currency(symbol: &str) -> Currency {
        symbol.parse().unwrap()
    }

    #[test]
    fn yen_have_no_decimals_and_zloty_follow_the_sum() {
        let sum = |symbol| currency(symbol).sum("158409.5".parse().unwrap());
        assert_eq!(
            ["¥", "KRW", "zł", "EUR"].map(sum),
            ["¥158,410", "KRW 158,410", "158,409.50 zł", "EUR 158,409.50"]
        );
    }

    #[test]
    fn a_price_keeps_its_decimals_and_has_its_sign_first() {
        let rate = |(symbol, price): (&str, &str)| currency(symbol).rate(price.parse().unwrap());
        let prices = [("¥", "31"), ("¥", "29.8"), ("$", "-0.05"), ("Kč", "-1.5")];
        assert_eq!(prices.map(rate), ["¥31", "¥29.8", "-$0.05", "-1.50 Kč"]);
    }

    #[test]
    fn a_typed_price_may_name_its_currency() {
        for (price, symbol) in [("24.5p", "£"), ("24.5p per kWh", "£"), ("32 ct/kWh", "€"), ("¥31", "¥")]
        {
            assert_eq!(Currency::named_in(price), Some(currency(symbol)));
        }
        assert!(["0.15", "15c", "0.15 per kWh"].iter().all(|price| Currency::named_in(price).is_none()));
    }
}
