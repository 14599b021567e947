//! Dates and times as meters and spreadsheets spell them. chrono wants to be told the spelling, and these
//! files do not tell.

use chrono::NaiveDate;

use crate::engine::DateOrder;

/// As much of a time as one cell gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stamp {
    pub(super) date: Option<NaiveDate>,
    /// Since midnight: up to 25 hours, which is how some meters count the longest day.
    pub(super) minute: Option<i32>,
    pub(super) zone: Option<Zone>,
    /// Whether only a month was named, of which `date` is the first day.
    pub(super) is_month: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    /// Written `Z` or `UTC`, and so not the home's own.
    Universal,
    /// So many minutes ahead of UTC.
    Ahead(i16),
}

impl Stamp {
    /// This, completed from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            date: self.date.or(other.date),
            minute: self.minute.or(other.minute),
            zone: self.zone.or(other.zone),
            is_month: if self.date.is_some() { self.is_month } else { other.is_month },
        }
    }

    /// The day in this, at the hour in `later`. A workbook gives a date the hour of midnight.
    pub(super) fn with(self, later: Self) -> Self {
        Self { minute: later.minute.or(self.minute), ..self.or(later) }
    }
}

/// One time, or two as in `00:00-00:15`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Period {
    pub(super) first: Stamp,
    pub(super) last: Option<Stamp>,
}

pub(super) fn read(cell: &str, order: DateOrder) -> Option<Period> {
    let mut text = Cursor(cell);
    if let Some((hour, 1..=2)) = text.number().filter(|_| text.0.is_empty()) {
        let first = Stamp { minute: Some(hour as i32 * 60), ..Stamp::default() };
        return (hour <= 25).then_some(Period { first, last: None });
    }
    if is_decimal(cell) {
        return None;
    }
    let mut text = Cursor(cell);
    let first = text.stamp(order)?;
    if text.is_done() {
        return Some(Period { first, last: None });
    }
    ["to", "-", "\u{2013}", "bis", "à", "tot"].iter().find(|word| text.takes(word))?;
    let last = text.stamp(order)?;
    text.is_done().then_some(Period { first, last: Some(last) })
}

/// `10.30` and `2024.10` are amounts, though they could be an hour and a month.
fn is_decimal(cell: &str) -> bool {
    let mut marks = cell.bytes().filter(|byte| !byte.is_ascii_digit());
    matches!(marks.next(), Some(b'.' | b',')) && marks.next().is_none()
}

/// What `cell` gives in either order of day and month.
pub(super) fn read_somehow(cell: &str) -> Option<Period> {
    read(cell, DateOrder::DayFirst).or_else(|| read(cell, DateOrder::MonthFirst))
}

pub(super) fn date_in(cell: &str) -> Option<NaiveDate> {
    read_somehow(cell)?.first.date
}

/// How each month's name begins in English, German, French, Spanish, Italian and Dutch.
const MONTHS: [&[&str]; 12] = [
    &["jan", "jän", "ene", "gen"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "mrz", "maa", "mrt"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mag", "mei"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aoû", "aou", "ago"],
    &["sep", "set"],
    &["oct", "okt", "ott"],
    &["nov"],
    &["dec", "dez", "déc", "dic"],
];

const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// One of the three parts of a date.
#[derive(Clone, Copy)]
enum Part {
    Year(u32),
    Small(u32),
    Month(u32),
}

/// The text that is still to be read.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    fn stamp(&mut self, order: DateOrder) -> Option<Stamp> {
        self.skip_blanks();
        self.attempt(Self::weekday);
        let mut stamp = self.attempt(|text| text.date(order)).unwrap_or_default();
        let has_t = stamp.date.is_some()
            && self.attempt(|text| text.takes("t").then(|| text.digit_next())?).is_some();
        if let Some((minute, has_seconds)) = self.attempt(Self::clock) {
            stamp.minute = Some(minute);
            // Else the minus of `2024-01-01 00:00-00:15` would begin an offset.
            let takes_minus = stamp.date.is_some() && (has_t || has_seconds);
            stamp.zone = self.attempt(|text| text.zone(takes_minus)).flatten();
        }
        (stamp.date.is_some() || stamp.minute.is_some()).then_some(stamp)
    }

    fn weekday(&mut self) -> Option<()> {
        let word = self.word()?;
        WEEKDAYS.iter().find(|day| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(day)))?;
        self.0 = self.0.trim_start_matches([',', '.', ' ']);
        Some(())
    }

    fn date(&mut self, order: DateOrder) -> Option<Stamp> {
        if let Some(stamp) = self.attempt(Self::run_together) {
            return Some(stamp);
        }
        let first = self.part()?;
        let second = self.next_part()?;
        let third = self.attempt(Self::next_part);
        let century = |year| if year < 70 { 2000 + year } else { 1900 + year };
        let third = third.map(|part| match (first, part) {
            (Part::Small(_) | Part::Month(_), Part::Small(year)) => Part::Year(century(year)),
            _ => part,
        });
        use Part::{Month, Small, Year};
        let (year, month, day) = match (first, second, third) {
            (Year(year), Small(month) | Month(month), Some(Small(day)))
            | (Small(day), Month(month), Some(Year(year)))
            | (Month(month), Small(day), Some(Year(year))) => (year, month, day),
            (Small(a), Small(b), Some(Year(year))) if order == DateOrder::DayFirst => (year, b, a),
            (Small(a), Small(b), Some(Year(year))) => (year, a, b),
            (Year(year), Small(month) | Month(month), None)
            | (Small(month) | Month(month), Year(year), None) => (year, month, 1),
            _ => return None,
        };
        let date = NaiveDate::from_ymd_opt(year as i32, month, day)?;
        Some(Stamp { date: Some(date), is_month: third.is_none(), ..Stamp::default() })
    }

    /// `20240131`, or with its hour `202401312330`.
    fn run_together(&mut self) -> Option<Stamp> {
        let (digits, length @ (8 | 12 | 14)) = self.long_number()? else { return None };
        let digits = digits * 10_u64.pow(14 - length as u32) / 100;
        let pair = |place: u32| (digits / 100_u64.pow(place) % 100) as u32;
        let year = Some(pair(5) * 100 + pair(4)).filter(|year| (1990..2100).contains(year))?;
        let date = NaiveDate::from_ymd_opt(year as i32, pair(3), pair(2))?;
        let minute = (length > 8).then_some((pair(1) * 60 + pair(0)) as i32);
        (pair(1) <= 24 && pair(0) < 60).then_some(Stamp { date: Some(date), minute, ..Stamp::default() })
    }

    fn next_part(&mut self) -> Option<Part> {
        let rest = self.0.trim_start_matches(['/', '-', '.', ',', ' ', '\u{a0}', '年', '月']);
        if !(1..=3).contains(&(self.0.len() - rest.len())) {
            return None;
        }
        self.0 = rest;
        let part = self.part()?;
        // Else the hour of `2024-01 10:00` would be a day.
        (!self.0.starts_with(':')).then_some(part)
    }

    fn part(&mut self) -> Option<Part> {
        if let Some(word) = self.word() {
            let word = word.to_lowercase();
            let index =
                MONTHS.iter().position(|starts| starts.iter().any(|start| word.starts_with(start)))?;
            return Some(Part::Month(index as u32 + 1));
        }
        match self.number()? {
            (year @ 1900..2200, 4) => Some(Part::Year(year)),
            (number, 1..=2) => {
                if self.0.starts_with(char::is_alphabetic) {
                    ["st", "nd", "rd", "th", "日"].iter().any(|ending| self.takes(ending));
                }
                Some(Part::Small(number))
            }
            _ => None,
        }
    }

    /// The nearest minute of the day, and whether seconds were given.
    fn clock(&mut self) -> Option<(i32, bool)> {
        self.0 = self.0.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let (hour, 1..=2) = self.number()? else { return None };
        let minute = self.attempt(|text| text.sixtieths(&[":", "h", "."]));
        let second = minute.and_then(|_| self.attempt(|text| text.sixtieths(&[":", "."])));
        if second.is_some() && self.takes(".") {
            self.long_number()?;
        }
        let hour = match self.attempt(Self::half_of_day) {
            Some(noon) if (1..=12).contains(&hour) => hour % 12 + noon,
            None if minute.is_some() => hour,
            _ => return None,
        };
        let minutes = hour * 60 + minute.unwrap_or(0) + u32::from(second >= Some(30));
        (minutes <= 25 * 60).then_some((minutes as i32, second.is_some()))
    }

    fn sixtieths(&mut self, marks: &[&str]) -> Option<u32> {
        marks.iter().find(|mark| self.takes(mark))?;
        let (number @ 0..60, 2) = self.number()? else { return None };
        Some(number)
    }

    /// The hour at which the half begins.
    fn half_of_day(&mut self) -> Option<u32> {
        self.skip_blanks();
        let halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)];
        halves.into_iter().find(|(name, _)| self.takes(name)).map(|(_, noon)| noon)
    }

    /// A name such as `CET` is passed over: it only says that the time is local.
    fn zone(&mut self, takes_minus: bool) -> Option<Option<Zone>> {
        self.skip_blanks();
        let name = self.word();
        let is_universal = name.is_some_and(|name| matches!(name, "Z" | "z" | "UTC"));
        let is_zone =
            |name: &str| matches!(name, "GMT" | "BST" | "Uhr") || name.len() < 5 && name.ends_with('T');
        if name.is_some_and(|name| !is_universal && !is_zone(name)) {
            return None;
        }
        match self.attempt(|text| text.offset(takes_minus || name.is_some())) {
            Some(minutes) => Some(Some(Zone::Ahead(minutes))),
            None => name.map(|_| is_universal.then_some(Zone::Universal)),
        }
    }

    fn offset(&mut self, takes_minus: bool) -> Option<i16> {
        let sign = if takes_minus && self.takes("-") { -1 } else { self.takes("+").then_some(1)? };
        let (hours, minutes) = match self.number()? {
            (both, 4) => (both / 100, both % 100),
            (hours, 1..=2) => (hours, self.attempt(|text| text.sixtieths(&[":"])).unwrap_or(0)),
            _ => return None,
        };
        (hours <= 14 && minutes < 60 && !self.0.starts_with(':'))
            .then(|| sign * (hours * 60 + minutes) as i16)
    }

    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// A number, and how many digits it has.
    fn number(&mut self) -> Option<(u32, usize)> {
        let (number, digits) = self.long_number()?;
        Some((number.try_into().ok()?, digits))
    }

    fn long_number(&mut self) -> Option<(u64, usize)> {
        let length = self.0.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.0.split_at_checked(length).filter(|_| (1..=14).contains(&length))?;
        self.0 = rest;
        Some((digits.bytes().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0')), length))
    }

    fn word(&mut self) -> Option<&'a str> {
        let length = self.0.find(|c: char| !c.is_alphabetic()).unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at_checked(length).filter(|_| (1..=12).contains(&length))?;
        self.0 = rest;
        Some(word)
    }

    fn takes(&mut self, wanted: &str) -> bool {
        let found =
            self.0.split_at_checked(wanted.len()).filter(|(start, _)| start.eq_ignore_ascii_case(wanted));
        found.inspect(|(_, rest)| self.0 = rest).is_some()
    }

    fn digit_next(&self) -> Option<()> {
        self.0.starts_with(|c: char| c.is_ascii_digit()).then_some(())
    }

    fn skip_blanks(&mut self) {
        self.0 = self.0.trim_start();
    }

    fn is_done(&mut self) -> bool {
        self.skip_blanks();
        self.0.is_empty()
    }
}
