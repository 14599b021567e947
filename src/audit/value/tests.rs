use std::fmt::Debug;

use proptest::prelude::*;

use super::*;
use crate::audit::testing::seeded;

fn read<T: Value>(text: &str) -> String {
    T::typed(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}")).value.to_string()
}

fn refusal<T: Value + Debug>(text: &str) -> Remark {
    T::typed(text).expect_err(text)
}

#[test]
fn a_price_runs_from_nothing_to_a_hundred_thousand() {
    assert_eq!(["0", "100000", "100 000", "-0"].map(read::<Price>), ["0", "100000", "100000", "0"]);
    assert!(refusal::<Price>("100000.01").message.contains("too much"));
    assert_eq!(read::<Price>("-0.1"), "-0.1");
}

#[test]
fn a_price_can_be_copied_from_a_bill() {
    for text in ["$0.245", "0,245 €/kWh", "24.5p per kWh", "24,5 ct", "£ .245", "24.5¢"] {
        assert_eq!(read::<Price>(text), "0.245");
    }
}

#[test]
fn thirty_three_dollars_draws_a_warning_that_offers_cents() {
    let doubt =
        |price: &str, currency: &str| price.parse::<Price>().unwrap().doubt(&currency.parse().unwrap());
    for currency in ["$", "€", "£"] {
        assert_eq!(doubt("33", currency).unwrap().offer.unwrap(), "0.33");
    }
    assert_eq!((doubt("33", "¥"), doubt("0.33", "$")), (None, None));
}

#[test]
fn power_is_understood_in_watts_and_kilowatts() {
    for text in ["1500 W", "1.5 kW", "1,5kw", "1.5", "1 500 watts", "1.5E+00", "15e-1", "１５００Ｗ"] {
        assert_eq!(read::<Power>(text), "1.5");
    }
    assert_eq!(read::<Power>("50"), "50");
    assert!(refusal::<Power>("0").message.contains("over 0"));
    assert!(refusal::<Power>("2 kWh").message.contains("not understood"));
}

#[test]
fn a_bare_1500_is_refused_with_an_offer_of_watts() {
    assert_eq!(refusal::<Power>("1500").offer.unwrap(), "1.5");
    assert_eq!((refusal::<Power>("1500 kW").offer, refusal::<Power>("60000").offer), (None, None));
}

#[test]
fn a_bulb_at_nine_kilowatts_draws_a_warning_that_offers_watts() {
    let doubt = |power: &str| power.parse::<Power>().unwrap().doubt("9 W".parse().unwrap());
    assert_eq!(doubt("9").unwrap().offer.unwrap(), "9 W");
    assert_eq!(doubt("0.1").unwrap().offer, None);
    assert_eq!(doubt("0.09"), None);
}

#[test]
fn hours_are_understood_as_clock_time_and_minutes() {
    for text in ["1:30", "01:30:00", "1h30", "1 h 30 min", "90 min", "1,5", "1.5 hours", "1:30 h"] {
        assert_eq!(read::<Hours>(text), "1.5");
    }
    assert_eq!(
        ["45 min", "0", "24", "24:00", "20 min"].map(read::<Hours>),
        ["0.75", "0", "24", "24", "0:20"]
    );
    assert_eq!(refusal::<Hours>("25").message, "25 is more than a day has. Enter 0 to 24.");
    for text in ["24:01", "1:60", "1:5", "-1:30", "1:30 pm", "1441 min"] {
        refusal::<Hours>(text);
    }
}

#[test]
fn a_comma_marks_decimals_wherever_it_cannot_mark_thousands() {
    let texts = ["9,5", "0,149", "1234,567", "1.234,5", "1,234.5", "1'234.5", "1,234,567", "1\u{202f}234,5"];
    let values = ["9.5", "0.149", "1234.567", "1234.5", "1234.5", "1234.5", "1234567", "1234.5"];
    assert_eq!(texts.map(read::<Money>), values);
}

#[test]
fn one_comma_500_is_ambiguous_unless_range_or_notation_settles_it() {
    assert_eq!(refusal::<Price>("1,500").message, "1,500 is ambiguous. Write 1500 or 1.5.");
    assert!(refusal::<Power>("1,500 W").message.contains("ambiguous"));
    let by_range = Power::typed("1,500").unwrap();
    assert_eq!(by_range.value.to_string(), "1.5");
    assert!(by_range.warning.unwrap().message.contains("read as 1.5"));

    let under = |text, notation| Price::read(text, notation).ok().map(|entry| entry.value.to_string());
    assert_eq!(under("1,500", Notation::DecimalPoint).unwrap(), "1500");
    assert_eq!(under("1,500", Notation::DecimalComma).unwrap(), "1.5");
    assert_eq!(under("1.500", Notation::DecimalComma).unwrap(), "1500");
    assert_eq!(under("1.500", Notation::Unknown), None);
}

#[test]
fn what_is_not_a_finite_number_is_refused() {
    let texts =
        ["NaN", "inf", "-inf", "1e999", "1e-999", "1e30", "", ".", "1..2", "1,2,3", "1 5", "0x10", "1_0"];
    for text in texts {
        assert!(refusal::<Price>(text).message.ends_with("such as 0.17."), "{text}");
        refusal::<Power>(text);
        refusal::<Hours>(text);
    }
}

#[test]
fn a_quantity_is_whole() {
    assert_eq!(read::<Quantity>("2.0"), "2");
    assert!(refusal::<Quantity>("2.5").message.contains("not whole"));
}

#[test]
fn times_are_read_from_either_clock() {
    for text in ["18:30", "18:30:00", "6:30 PM", "6:30:00 pm", "18h30", "18:30 Uhr"] {
        assert_eq!(read::<TimeOfDay>(text), "18:30");
    }
    assert_eq!(["12 am", "12 pm", "24:00", "7"].map(read::<TimeOfDay>), ["00:00", "12:00", "00:00", "07:00"]);
    for text in ["24:01", "13 pm", "7:5", "0.75", "1830", ""] {
        refusal::<TimeOfDay>(text);
    }
}

#[test]
fn a_span_may_cross_midnight_but_not_be_empty() {
    let night: Span = "11 pm to 7 am".parse().unwrap();
    let inside =
        ["22:59", "23:00", "00:00", "06:59", "07:00"].map(|time| night.contains(time.parse().unwrap()));
    assert_eq!(inside, [false, true, true, true, false]);
    assert_eq!(read::<Span>("0:00–24:00"), "00:00-24:00");
    assert!(refusal::<Span>("08:00-08:00").message.contains("whole day"));
}

#[test]
fn a_name_stays_text_and_says_when_it_was_changed() {
    let entry = Name::typed(" Fridge\x1b[2J\nold ").unwrap();
    assert_eq!((entry.value.as_str(), entry.warning.is_some()), ("Fridge\u{fffd}[2J old", true));
    assert!(refusal::<Name>(&"é".repeat(81)).message.contains("80 characters"));
}

fn prints_what_reads_back<T: Value + PartialEq + Debug>(text: &str) {
    if let Ok(entry) = T::typed(text) {
        assert_eq!(T::typed(&entry.value.to_string()), Ok(Entry::plain(entry.value)), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_accepted_prints_as_what_reads_back(
        text in r"-?[0-9]{0,3}([.,: ][0-9]{0,26})?(e-?[0-9]{1,2})? ?(W|kW|min|s|h|c|pm|)|\PC{0,8}",
    ) {
        prints_what_reads_back::<Price>(&text);
        prints_what_reads_back::<Power>(&text);
        prints_what_reads_back::<Hours>(&text);
        prints_what_reads_back::<Standby>(&text);
        prints_what_reads_back::<TimeOfDay>(&text);
        prints_what_reads_back::<Name>(&text);
    }
}
