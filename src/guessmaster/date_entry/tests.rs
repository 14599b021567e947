use proptest::prelude::*;

use super::*;
use crate::engine::DateOrder::{DayFirst, MonthFirst};
use crate::guessmaster::spelling::folded;
use crate::guessmaster::{date, languages, seeded};
use crate::words::Language;

fn refusal(text: &str) -> String {
    read_date(text, MonthFirst).unwrap_err().to_string()
}

#[test]
fn a_short_year_is_never_completed() {
    for text in ["12/25/71", "3/30/68", "25-Dec-71", "71-12-25", "Dec 25 971", "1/1/1"] {
        assert!(refusal(text).contains("four digits"), "{text}");
    }
}

#[test]
fn month_and_day_are_never_swapped_silently() {
    assert_eq!(
        refusal("25/9/2011"),
        "There is no month 25: the date order is set to month first. Swap the numbers, or set it to day first."
    );
    assert_eq!(read_date("9/25/2011", DayFirst), Err(DateError::OtherOrder { month: 25, order: DayFirst }));
    assert_eq!(read_date("2011-25-09", DayFirst), Err(DateError::NoSuchMonth(25)));
    assert_eq!(read_date("25/13/2011", MonthFirst), Err(DateError::NoSuchMonth(25)));
}

#[test]
fn a_year_in_front_means_year_month_day() {
    assert_eq!(read_date("2009 03 09", DayFirst), Ok(date(2009, 3, 9)));
}

#[test]
fn only_leap_years_have_february_29() {
    assert!(refusal("2/29/1900").contains("1900 is not a leap year"));
    assert_eq!(read_date("2/29/2000", MonthFirst), Ok(date(2000, 2, 29)));
    assert_eq!(read_date("2/29/1792", MonthFirst), Ok(date(1792, 2, 29)));
}

#[test]
fn what_is_no_date_is_refused_with_the_reason() {
    let cases = [
        ("1/1/-1", "negative"),
        ("1/1/-1971", "negative"),
        ("March 3 -1971", "negative"),
        ("-1971-01-01", "negative"),
        ("1/1/0000", "no year 0"),
        ("2/30/1970", "February 1970 has no day 30. Enter a day from 1 to 28."),
        ("4/0/1970", "no day 0"),
        ("", "empty"),
        (" \t", "empty"),
        ("March 1968", "one month, one day and one year"),
        ("1/2/3/1968", "one month, one day and one year"),
        ("May June 3 1968", "one month, one day and one year"),
        ("12251971", "one month, one day and one year"),
        ("Marhc 30 1968", "\"Marhc\" is not part of a date"),
        ("1/1/19711", "\"19711\" is not part of a date"),
        ("1/1/1971 BC", "\"BC\""),
        ("1/1/1971 25:61", "\":\""),
        ("Monday, March 30, 1968", "is a Saturday"),
    ];
    for (text, reason) in cases {
        assert!(refusal(text).contains(reason), "{text}: {}", refusal(text));
    }
}

#[test]
fn german_and_french_months_are_understood() {
    for text in ["1. März 1968", "01. Mrz 1968", "1er mars 1968", "01-mars-1968"] {
        assert_eq!(read_date(text, MonthFirst), Ok(date(1968, 3, 1)), "{text}");
    }
    for text in ["25-déc.-1971", "25 decembre 1971", "25 de\u{301}cembre 1971"] {
        assert_eq!(read_date(text, MonthFirst), Ok(date(1971, 12, 25)), "{text}");
    }
}

#[test]
fn a_file_may_have_its_dates_in_any_language() {
    for (written_in, read_in) in languages().flat_map(|read_in| Language::all().map(move |it| (it, read_in)))
    {
        for day in (1..=12).map(|month| date(1968, month, month)) {
            let text = written_in.during(|| date::with_weekday(day, date::long));
            assert_eq!(read_in.during(|| read_date(&text, MonthFirst)), Ok(day), "{text}");
        }
    }
}

#[test]
fn a_weekday_may_be_shortened_even_to_the_name_of_a_month() {
    for language in languages() {
        for day in date(1968, 3, 25).iter_days().take(7) {
            let weekday = String::from_iter(language.during(|| date::weekday(day.weekday())).chars().take(3));
            let text = format!("{weekday}. {}", language.during(|| date::short(day)));
            assert_eq!(language.during(|| read_date(&text, DayFirst)), Ok(day), "{text}");
        }
    }
}

#[test]
fn typed_dots_put_the_day_first_only_where_the_language_writes_them() {
    for language in languages() {
        let read = |text| language.during(|| read_typed(text, MonthFirst));
        let is_dotted = language.during(|| date::long(date(1968, 4, 3))).starts_with("3.");
        assert_eq!(read("3.4.1968"), Ok(if is_dotted { date(1968, 4, 3) } else { date(1968, 3, 4) }));
        assert_eq!([read("3/4/1968"), read("3.30.1968")], [Ok(date(1968, 3, 4)), Ok(date(1968, 3, 30))]);
    }
}

const IN_ANY_ORDER: [&str; 18] = [
    "%Y-%m-%d",
    "%Y/%-m/%-d",
    "%Y.%m.%d.",
    "%Y %m %d",
    "%Y%m%d",
    "%B %-d, %Y",
    "%b. %d %Y",
    "%-d %B %Y",
    "%d-%b-%Y",
    "%d%b%Y",
    "%Y %B %-d",
    "%B ORDINAL, %Y",
    "the ORDINAL of %B %Y",
    "%A, %B %-d, %Y",
    "%a %-d %b %Y",
    "%Y-%m-%d 00:00:00",
    "%Y-%m-%dT00:00:00.000Z",
    "%b %-d, %Y 12:00 AM",
];

fn ordinal(day: u32) -> String {
    let suffix = match day {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!("{day}{suffix}")
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_date_in_every_form_reads_back_as_itself(day in prop_oneof![1..=3_652_059, 639_000..740_000]) {
        let date = NaiveDate::from_num_days_from_ce_opt(day).unwrap();
        for (order, numeric) in [(MonthFirst, ["%m/%d/%Y", "%-m/%-d/%Y"]), (DayFirst, ["%d/%m/%Y", "%-d/%-m/%Y"])] {
            let numeric = ["/", ".", "-", " ", " / ", " - ", ". "].into_iter().flat_map(|gap| numeric.map(|form| form.replace('/', gap)));
            for form in numeric.chain(IN_ANY_ORDER.map(|form| form.replace("ORDINAL", &ordinal(date.day())))) {
                let text = date.format(&form).to_string();
                for text in [text.to_uppercase(), format!("  {text}\t"), text.replace(' ', "  ")] {
                    prop_assert_eq!(read_date(&text, order), Ok(date), "{}", text);
                }
            }
            prop_assert_eq!(read_date(&spelt(date).to_string().to_lowercase(), order), Ok(date));
        }
    }

    #[test]
    fn every_date_that_is_printed_reads_back_in_its_language(day in prop_oneof![1..=3_652_059, 639_000..740_000]) {
        let day = NaiveDate::from_num_days_from_ce_opt(day).unwrap();
        let (year, month) = (Span::years(day.year(), day.year()), When::Month(day.year(), day.month()));
        for (language, order) in languages().flat_map(|it| [(it, MonthFirst), (it, DayFirst)]) {
            let printed = language.during(|| [
                (date::long(day), When::Day(day)),
                (date::short(day), When::Day(day)),
                (date::with_weekday(day, date::long), When::Day(day)),
                (date::with_weekday(day, date::day_and_month), When::Day(day)),
                (month.to_string(), month),
                (date::month(date::month_of(day)), month),
            ]);
            for (text, meant) in printed {
                let unaccented = text.split(' ').map(|word| if word.is_ascii() { word.to_owned() } else { folded(word) });
                for text in [Vec::from_iter(unaccented).join(" "), text.to_uppercase(), text.clone()] {
                    prop_assert_eq!(language.during(|| read_within(&text, order, year)), Ok(meant), "{}", text);
                }
            }
            let english = day.format("%a, %B %-d, %Y").to_string();
            prop_assert_eq!(language.during(|| read_typed(&english, order)), Ok(day), "{}", english);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(text in "(\\PC|[0-9:T/ \x1b-]){0,16}") {
        if let Err(error) = read_date(&text, MonthFirst) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn spanish_and_east_asian_dates_are_understood() {
    for text in
        ["１９８４／０７／０９", "1984年7月9日", "7月9日1984年", "1984년 7월 9일", "9 de julio de 1984"]
    {
        assert_eq!(
            [MonthFirst, DayFirst].map(|order| read_date(text, order).ok()),
            [Some(date(1984, 7, 9)); 2],
            "{text}"
        );
    }
    assert_eq!(read_date("1984年13月9日", DayFirst), Err(DateError::NoSuchMonth(13)));
}

#[test]
fn a_year_or_a_month_is_read_only_where_it_is_wanted() {
    assert_eq!(read_when(" 1968 ", DayFirst), Ok(When::Year(1968)));
    for text in ["March 1968", "3/1968", "1968-03", "1968年3月"] {
        assert_eq!(read_when(text, DayFirst), Ok(When::Month(1968, 3)), "{text}");
        assert!(read_date(text, DayFirst).is_err());
    }
    assert_eq!(read_when("June 61", DayFirst), Err(DateError::ShortYear));
    assert_eq!(read_when("4/3/1968", DayFirst), Ok(When::Day(date(1968, 3, 4))));
    assert!(
        ["68", "0000", "13/1968", "March", "March 3", "1968 1969"]
            .iter()
            .all(|text| read_when(text, DayFirst).is_err())
    );
}

#[test]
fn what_is_settled_may_be_left_out() {
    let read = |text, possible| read_within(text, DayFirst, possible).ok();
    let (year, month) = (Span::years(1879, 1879), Span::month_of(date(1879, 3, 1)));
    assert_eq!(
        ["June", "14 June", ""].map(|text| read(text, year)),
        [Some(When::Month(1879, 6)), Some(When::Day(date(1879, 6, 14))), None]
    );
    assert_eq!(["4", "32"].map(|text| read(text, month)), [Some(When::Day(date(1879, 3, 4))), None]);
    assert_eq!(read("June", Span::years(1879, 1880)), None);
}
