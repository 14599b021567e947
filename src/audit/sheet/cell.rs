//! One cell, read in the unit of its column unless it names its own.

use super::columns::Holds;
use crate::audit::field::{Field, Rating, Setting};
use crate::audit::value::{Period, split_per};
use crate::audit::{Entry, Notation, Power, Remark};
use crate::engine::text::excerpt;
use crate::words::words;

/// How a whole file writes its numbers.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) notation: Notation,
    /// Whether some duty cycle is over 1, so that 1 is not all the time.
    pub(super) has_percentages: bool,
}

impl Holds {
    /// Whether `text` gives nothing. An energy label's class, such as A++, is no figure.
    pub(super) fn is_blank(self, text: &str) -> bool {
        match self {
            Self::Typed(Field::Name) => text.is_empty(),
            Self::Label => !text.contains(char::is_numeric),
            _ => ["", "-", "–", "n/a"].iter().any(|blank| text.eq_ignore_ascii_case(blank)),
        }
    }

    /// The value in `text`, for an appliance that has `rating`.
    pub(super) fn read(
        self,
        field: Field,
        text: &str,
        rating: Rating,
        style: Style,
    ) -> Result<Entry<Setting>, Remark> {
        let text = match self {
            Self::Watts if !Rating::is_energy(text) => {
                return Ok(Power::read_watts(text, style.notation)?
                    .map(|power| Setting::Rating(Rating::Power(power))));
            }
            Self::Power if is_bare(text) => {
                return Err(Remark::new(words!("sheet-power-has-no-unit", text = excerpt(text, 24))));
            }
            Self::Label if is_bare(text) => {
                return Err(Remark::new(words!("sheet-label-has-no-unit", text = excerpt(text, 24))));
            }
            Self::KwhACycle => completed(text, "kWh", "a cycle"),
            Self::Kwh(period) => completed(text, "kWh", period),
            Self::WhADay => completed(text, "Wh", Period::Day),
            Self::Hours(None | Some(Period::Day)) | Self::Days(Period::Year) => text.to_owned(),
            Self::Hours(Some(period)) => completed(text, "h", period),
            Self::Minutes(_) if is_bare(text) && !text.contains(':') => format!("{text} min"),
            Self::Days(period) => completed(text, "days", period),
            Self::Cycles(period) => completed(text, "times", period),
            Self::Typed(Field::Duty) if style.has_percentages && is_bare(text) => {
                if text.trim_start_matches('0').starts_with(['.', ',']) {
                    return Err(Remark::new(words!("sheet-duty-unclear", text = excerpt(text, 24))));
                }
                format!("{text}%")
            }
            // Under a header, twelve can only be a count of months.
            Self::Typed(Field::Months) if text == "12" => String::new(),
            _ => text.to_owned(),
        };
        field.read_for(rating, &text, style.notation)
    }
}

/// Whether `text` is a number with no unit.
pub(super) fn is_bare(text: &str) -> bool {
    text.ends_with(|c: char| c.is_numeric() || c == '.') && text.starts_with(|c: char| !c.is_alphabetic())
}

/// `text` with as much of `unit` and `per` as it lacks.
fn completed(text: &str, unit: &str, per: impl std::fmt::Display) -> String {
    match split_per(text) {
        Some(_) => text.to_owned(),
        None if is_bare(text) => format!("{text} {unit} {per}"),
        None => format!("{text} {per}"),
    }
}
