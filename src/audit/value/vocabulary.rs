//! The words that stand among figures, which are both shown and typed.
//!
//! Those of every language are read in any language, so that neither a file nor a half-typed form changes its
//! meaning with the language.

use super::numeral::folded;
use crate::words::{PerLanguage, phrase};

macro_rules! vocabulary {
    ($($word:ident: $english:literal, $id:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($word),* }

        impl Word {
            pub(super) const ALL: &[Self] = &[$(Self::$word),*];

            /// The spelling by which the readers know it.
            fn english(self) -> &'static str {
                match self { $(Self::$word => $english),* }
            }

            /// Its spellings in the language that is being spoken, with commas between them.
            fn listed(self) -> &'static str {
                match self { $(Self::$word => phrase!($id)),* }
            }
        }
    };
}

vocabulary! {
    Hours: "h", "typed-hours";
    Minutes: "min", "typed-minutes";
    Day: "day", "typed-day";
    Days: "days", "typed-days";
    Times: "times", "typed-times";
    Once: "once", "typed-once";
    Twice: "twice", "typed-twice";
    Cycles: "cycles", "typed-cycles";
    Watts: "w", "typed-watts";
    Percent: "percent", "typed-percent";
    Currency: "dollars", "typed-currency";
    Cents: "cents", "typed-cents";
    ADay: "a day", "typed-a-day";
    AWeek: "a week", "typed-a-week";
    AMonth: "a month", "typed-a-month";
    AYear: "a year", "typed-a-year";
    ACycle: "a cycle", "typed-a-cycle";
    AKwh: "a kwh", "typed-a-kwh";
    EveryDay: "every day", "typed-every-day";
    AllYear: "all year", "typed-all-year";
    To: "to", "typed-to";
    And: "and", "typed-and";
    Of: "of", "typed-of";
    Yes: "yes", "typed-yes";
    No: "no", "typed-no";
    Other: "other", "typed-other";
}

/// Those of each word, folded.
static SPELLINGS: PerLanguage<Vec<Vec<String>>> = PerLanguage::new(|| {
    let plain = |spelling| folded(spelling).trim_end_matches('.').to_owned();
    let spellings = |word: &Word| word.listed().split(',').map(plain).filter(|it| !it.is_empty()).collect();
    Word::ALL.iter().map(spellings).collect()
});

impl Word {
    pub(crate) fn shown(self) -> &'static str {
        self.listed().split(',').next().unwrap_or_default().trim()
    }

    fn spellings(self) -> impl Iterator<Item = &'static str> {
        SPELLINGS.all().flat_map(move |words| &words[self as usize]).map(String::as_str)
    }

    /// Whether the [`folded`] `text` is this word.
    pub(crate) fn is(self, text: &str) -> bool {
        let text = text.trim_end_matches('.');
        text.contains(char::is_alphabetic) && self.spellings().any(|spelling| spelling == text)
    }

    /// What stands before this word, if the [`folded`] `text` ends in it.
    pub(super) fn before(self, text: &str) -> Option<&str> {
        let text = Some(text.trim_end_matches('.')).filter(|text| text.ends_with(char::is_alphabetic))?;
        let before = |spelling: &str| {
            let rest = text.strip_suffix(spelling)?;
            (spelling.starts_with('/') || !rest.ends_with(char::is_alphabetic)).then(|| rest.trim_end())
        };
        self.spellings().filter_map(before).min_by_key(|rest| rest.len())
    }
}

/// Whether the [`folded`] `text` is one of `spellings`, or one of them in another language.
pub(super) fn is_among(text: &str, spellings: &[&str]) -> bool {
    let is_it = |word: &Word| spellings.contains(&word.english()) && word.is(text);
    spellings.contains(&text.trim_end_matches('.')) || Word::ALL.iter().any(is_it)
}

/// `text`, folded, with those of `words` that stand between spaces in English.
pub(crate) fn in_english(text: &str, words: &[Word]) -> String {
    let text = folded(text);
    let english = |part| words.iter().find(|word| word.is(part)).map_or(part, |word| word.english());
    text.split(' ').map(english).collect::<Vec<_>>().join(" ")
}
