//! Cutting a written date into its numbers and names.

use chrono::{NaiveTime, Weekday};

use super::DateError;
use super::vocabulary::{self, Word};
use crate::engine::text::excerpt;

/// Longer than any date, and short enough to read at every keystroke.
const LENGTH_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub(super) value: u32,
    digits: usize,
    pub(super) is_ordinal: bool,
}

impl Number {
    fn new(digits: &str) -> Result<Self, DateError> {
        let value = digits.parse().ok().filter(|_| digits.len() <= 4).ok_or_else(|| stray(digits))?;
        Ok(Self { value, digits: digits.len(), is_ordinal: false })
    }

    pub(super) fn is_year(self) -> bool {
        self.digits == 4 && !self.is_ordinal
    }
}

#[derive(Debug, Default)]
pub(super) struct Parts {
    pub(super) numbers: Vec<Number>,
    /// The month, if it was named.
    pub(super) month: Option<u32>,
    pub(super) weekday: Option<Weekday>,
    /// What the month's name means instead if another follows: "mar" is also short for "mardi".
    month_as_weekday: Option<Weekday>,
}

impl Parts {
    pub(super) fn of(text: &str) -> Result<Self, DateError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(DateError::Empty);
        }
        if text.len() > LENGTH_LIMIT {
            return Err(stray(text));
        }
        let narrowed: String = text.chars().map(narrow).collect();
        let text = without_time(&narrowed);
        let mut parts = Self::default();
        let mut previous = "";
        for run in runs(text) {
            match Class::of_run(run) {
                Class::Digit if is_minus(previous, &parts, text) => return Err(DateError::Negative),
                Class::Digit => parts.take_number(run, text)?,
                Class::Letter => parts.take_word(run, previous)?,
                Class::Separator => {}
                Class::Other => return Err(stray(run)),
            }
            previous = run;
        }
        Ok(parts)
    }

    fn take_number(&mut self, digits: &str, text: &str) -> Result<(), DateError> {
        // ISO 8601 also writes 19711225. In any other order the month would be 17 or more.
        if digits == text && digits.len() == 8 {
            let numbers = [&digits[..4], &digits[4..6], &digits[6..]].map(Number::new);
            self.numbers = numbers.into_iter().collect::<Result<_, _>>()?;
            return self.numbers.get(1).filter(|month| month.value <= 12).map(drop).ok_or(DateError::Shape);
        }
        self.numbers.push(Number::new(digits)?);
        Ok(())
    }

    fn take_word(&mut self, word: &str, previous: &str) -> Result<(), DateError> {
        match (&*word.to_lowercase(), self.numbers.last_mut()) {
            ("st" | "nd" | "rd" | "th" | "er", Some(number)) if Class::of_run(previous) == Class::Digit => {
                number.is_ordinal = true;
            }
            // Chinese, Japanese and Korean put a sign after each number.
            ("月" | "월", Some(&mut Number { value, .. })) if self.month.is_none() => {
                self.numbers.pop();
                self.month = Some(value);
            }
            ("de" | "del" | "年" | "日" | "년" | "일", _) => {}
            _ => match vocabulary::meaning(word) {
                Some(Word::Month(month)) => self.take_month(month, word)?,
                Some(Word::Weekday(weekday)) if self.weekday.is_none() => self.weekday = Some(weekday),
                Some(Word::Small) => {}
                Some(Word::Weekday(_)) | None => return Err(stray(word)),
            },
        }
        Ok(())
    }

    fn take_month(&mut self, month: u32, word: &str) -> Result<(), DateError> {
        if self.month.replace(month).is_some() {
            self.weekday = Some(self.month_as_weekday.take().ok_or(DateError::Shape)?);
        } else if self.numbers.is_empty() && self.weekday.is_none() {
            self.month_as_weekday = vocabulary::shortened_weekday(word);
        }
        Ok(())
    }
}

/// The ASCII twin of a full-width letter, digit or sign, as East Asian keyboards type them.
fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        _ => letter,
    }
}

fn stray(text: &str) -> DateError {
    DateError::Stray(excerpt(text, 20))
}

/// Whether the dash that ends `gap` is a sign, as in `1/1/-1971`, and not a separator.
fn is_minus(gap: &str, so_far: &Parts, text: &str) -> bool {
    let Some(before) = gap.strip_suffix('-') else { return false };
    let is_first = so_far.numbers.is_empty() && so_far.month.is_none();
    is_first || before.contains(['/', '-', ',']) || (!before.is_empty() && text.matches('-').count() == 1)
}

/// `text` without the time of day that spreadsheets and databases put after a date.
fn without_time(text: &str) -> &str {
    let Some((head, _)) = text.split_once(':') else { return text };
    let date = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let forms = ["%H:%M", "%H:%M:%S%.f", "%H:%M:%S%.fZ", "%H:%M:%S%.f%#z", "%I:%M %p", "%I:%M:%S %p"];
    let is_time = forms.iter().any(|form| NaiveTime::parse_from_str(&text[date.len()..], form).is_ok());
    date.strip_suffix([' ', 'T']).filter(|_| is_time).unwrap_or(text)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Digit,
    Letter,
    Separator,
    Other,
}

impl Class {
    fn of(c: char) -> Self {
        match c {
            '0'..='9' => Self::Digit,
            '/' | '.' | ',' | '-' | '\'' | '’' | '\u{2010}'..='\u{2014}' => Self::Separator,
            // Windows puts direction marks into the dates that it formats.
            _ if c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{feff}') => Self::Separator,
            // An accent may come apart from its letter.
            '\u{300}'..='\u{36f}' => Self::Letter,
            _ if c.is_alphabetic() => Self::Letter,
            _ => Self::Other,
        }
    }

    fn of_run(run: &str) -> Self {
        run.chars().next().map_or(Self::Separator, Self::of)
    }
}

/// The longest stretches of `text` whose characters are all of one class.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let class = Class::of(text.chars().next()?);
        let (run, rest) = text.split_at(text.find(|c| Class::of(c) != class).unwrap_or(text.len()));
        text = rest;
        Some(run)
    })
}
