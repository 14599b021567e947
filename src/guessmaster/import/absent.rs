//! The people in a file who get no place in the pack, and the note that names them.

use crate::engine::DateOrder;
use crate::engine::text::excerpt;
use crate::guessmaster::read_date;
use crate::words::{all_of, grouped, words};

/// A note names this many, and counts the rest.
const NAMED: usize = 20;

/// The year that Apple's address books give a birthday that has none.
pub(super) const APPLES_YEAR: i32 = 1604;

/// Someone who is left out.
#[derive(Clone, Debug)]
pub(super) struct Absent {
    who: String,
    why: Lack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    Birthday,
    Year,
    Name,
    /// In a vCard file, which nobody would mend by hand.
    Sense,
}

impl Absent {
    pub(super) fn new(who: &str, why: Lack) -> Self {
        Self { who: excerpt(who.trim(), 80), why }
    }
}

impl Lack {
    /// What a birthday lacks, if it is one of the ways in which address books say that they do not know.
    pub(super) fn of(born: &str) -> Option<Self> {
        // Outlook writes 0/0/00.
        let says_so = ["n/a", "unknown", "none"].iter().any(|word| born.eq_ignore_ascii_case(word));
        if says_so || born.chars().all(|c| matches!(c, '0' | '/' | '.' | '-' | '–' | '?' | ' ')) {
            return Some(Self::Birthday);
        }
        let is_date = |text: &str| {
            [DateOrder::MonthFirst, DateOrder::DayFirst]
                .into_iter()
                .any(|order| read_date(text, order).is_ok())
        };
        // 2000 has a February 29.
        let in_some_year = match born.strip_prefix("--").or_else(|| born.strip_prefix("0000-")) {
            Some(rest) => format!("2000{}", rest.replace('-', "")),
            None => format!("{born} 2000"),
        };
        is_date(&in_some_year).then_some(Self::Year)
    }
}

/// A sentence for each reason.
pub(super) fn notes(absent: &[Absent]) -> Vec<String> {
    let note = |lack| {
        let all = || absent.iter().filter(move |absent| absent.why == lack);
        let count = all().count();
        let unnamed = count.saturating_sub(NAMED);
        let more =
            (unnamed > 0).then(|| words!("pack-more-people", count = unnamed, number = grouped(unnamed)));
        let names = all_of(all().take(NAMED).map(|absent| absent.who.clone()).chain(more));
        (count > 0).then(|| match lack {
            Lack::Birthday => words!("pack-left-out-no-birthday", names),
            Lack::Year => words!("pack-left-out-no-year", names),
            Lack::Name => words!("pack-left-out-no-name", names),
            Lack::Sense => words!("pack-left-out-unreadable", names),
        })
    };
    [Lack::Birthday, Lack::Year, Lack::Name, Lack::Sense].into_iter().filter_map(note).collect()
}
