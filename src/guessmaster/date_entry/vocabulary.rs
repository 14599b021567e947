//! The words that a date may have in it, learnt from how each language writes dates.

use std::collections::HashMap;

use chrono::{NaiveDate, Weekday, WeekdaySet};

use crate::guessmaster::spelling::{folded, folded_words};
use crate::words::{Language, PerLanguage, date, phrase};

/// Folded months as German, French and Spanish spreadsheets write them, which is not always as Parlour does.
const SPREADSHEET_MONTHS: [&[&str]; 12] = [
    &["januar", "janner", "janvier", "janv", "enero", "ene"],
    &["februar", "fevrier", "fevr", "fev", "febrero"],
    &["marz", "maerz", "mrz", "mars", "marzo"],
    &["avril", "avr", "abril", "abr"],
    &["mai", "mayo"],
    &["juni", "juin", "junio"],
    &["juli", "juillet", "juil", "julio"],
    &["aout", "agosto", "ago"],
    &["sept", "septembre", "septiembre", "setiembre"],
    &["oktober", "okt", "octobre", "octubre"],
    &["novembre", "noviembre"],
    &["dezember", "dez", "decembre", "diciembre", "dic"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// From 1.
    Month(u32),
    Weekday(Weekday),
    /// Such as "of", which says nothing.
    Small,
}

/// What `word` means in the language that is being spoken, or else in any other.
pub(super) fn meaning(word: &str) -> Option<Word> {
    let word = folded(word);
    let meaning_in = |language| VOCABULARIES.of(language).0.get(&word).copied();
    let in_spreadsheets = || {
        let month = (1..).zip(SPREADSHEET_MONTHS).find(|(_, names)| names.contains(&&*word));
        month.map(|(number, _)| Word::Month(number))
    };
    meaning_in(Language::current())
        .or_else(|| meaning_in(Language::ENGLISH))
        .or_else(in_spreadsheets)
        .or_else(|| word.parse().ok().map(Word::Weekday))
        .or_else(|| Language::all().find_map(meaning_in))
        .or_else(|| shortened_weekday(&word).map(Word::Weekday))
}

/// The only weekday of the language that is being spoken that begins with `word`, as "Samstag" does with "Sa".
pub(super) fn shortened_weekday(word: &str) -> Option<Weekday> {
    let word = folded(word);
    let mut fitting = weekdays().filter(|&weekday| folded(&date::weekday(weekday)).starts_with(&word));
    fitting.next().filter(|_| word.chars().count() > 1 && fitting.next().is_none())
}

fn weekdays() -> impl Iterator<Item = Weekday> {
    WeekdaySet::ALL.iter(Weekday::Mon)
}

static VOCABULARIES: PerLanguage<Vocabulary> = PerLanguage::new(Vocabulary::learn);

/// One language's, by their folded spelling.
struct Vocabulary(HashMap<String, Word>);

impl Vocabulary {
    fn learn() -> Self {
        let mut words = HashMap::new();
        // A language may treat one day apart, as in "1er", or one month, as in "d'abril".
        let first_days = (1..=12).map(|month| (month, 1));
        let samples = first_days.chain((2..=31).map(|day| (1, day)));
        for sample in samples.filter_map(|(month, day)| NaiveDate::from_ymd_opt(2000, month, day)) {
            let forms = [date::long, date::short, date::day_and_month, date::month_and_year];
            let written = forms.map(|form| date::with_weekday(sample, form));
            let letters = written.join(" ").replace(|c: char| c.is_ascii_digit(), " ");
            words.extend(folded_words(&letters).map(|word| (word, Word::Small)));
        }
        words.extend(folded_words(phrase!("date-small-words")).map(|word| (word, Word::Small)));
        // Of a name in several words, such as "sexta-feira" or "de març", one tells it from the others.
        let mut name = |names: Vec<(String, Word)>| {
            let parts =
                names.iter().flat_map(|(name, meaning)| folded_words(name).map(|part| (part, *meaning)));
            let parts = Vec::from_iter(parts);
            for (part, meaning) in &parts {
                let is_shared =
                    parts.iter().any(|(other, its_meaning)| other == part && its_meaning != meaning);
                words.insert(part.clone(), if is_shared { Word::Small } else { *meaning });
            }
        };
        name(weekdays().map(|weekday| (date::weekday(weekday), Word::Weekday(weekday))).collect());
        for written in [date::short_month, date::month] {
            name(
                date::months()
                    .map(|month| (written(month), Word::Month(month.number_from_month())))
                    .collect(),
            );
        }
        Self(words)
    }
}
