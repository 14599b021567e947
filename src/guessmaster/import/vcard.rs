//! The people in a vCard file, of version 2.1, 3 or 4.

use chrono::Datelike;
use quoted_printable::ParseMode;
use vparser::{ContentLine, Parser};

use super::absent::{APPLES_YEAR, Absent, Lack};
use super::{Found, Person};
use crate::engine::DateOrder;
use crate::engine::table::Decoded;
use crate::engine::text::excerpt;
use crate::guessmaster::{Entity, read_date};
use crate::words::words;

pub(super) fn is_vcard(bytes: &[u8]) -> bool {
    const START: &[u8] = b"BEGIN:VCARD";
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    bytes.get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START))
}

/// With each folded line made whole. This comes before decoding, since some programs fold within a letter.
pub(super) fn unfolded(bytes: &[u8]) -> Vec<u8> {
    let mut whole = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if let [b' ' | b'\t', rest @ ..] = line {
            whole.pop_if(|last| *last == b'\n');
            whole.pop_if(|last| *last == b'\r');
            whole.extend_from_slice(rest);
        } else {
            whole.extend_from_slice(line);
        }
    }
    whole
}

pub(super) fn read(text: &str) -> Found {
    let mut found = Found::default();
    let mut card: Option<Card> = None;
    let mut lines = Parser::new(text);
    while let Some(line) = lines.next() {
        let name = line.name().to_ascii_uppercase();
        // Apple puts a group in front, as in `item1.BDAY`.
        match (name.rsplit('.').next().unwrap_or_default().trim_start_matches(['\u{feff}', ' ']), &mut card) {
            ("BEGIN", _) => found.extend(card.replace(Card::default())),
            ("END", _) => found.extend(card.take()),
            (name, Some(card)) => card.take(name, &line, &value(&line, &mut lines)),
            (_, None) => {}
        }
    }
    if card.is_some() {
        found.notes.push(words!("pack-cards-cut-off"));
    }
    found
}

impl Extend<Card> for Found {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            match card.entity(self.people.len() + self.absent.len() + 1) {
                Ok(entity) => self.people.push(Person { entity, line: None }),
                Err(absent) => self.absent.push(absent),
            }
        }
    }
}

/// What a pack needs of one card.
#[derive(Default)]
struct Card {
    /// The best first: the name as it is shown, its parts, a nickname, the organisation.
    names: [String; 4],
    born: String,
    omits_year: bool,
}

impl Card {
    fn take(&mut self, name: &str, line: &ContentLine, value: &str) {
        let [shown, composed, nickname, organisation] = &mut self.names;
        let (field, text) = match name {
            "FN" => (shown, parts(value).join(";")),
            "N" => {
                let parts = parts(value);
                // The family name comes first, and then the given one.
                (composed, parts.into_iter().take(2).rev().collect::<Vec<_>>().join(" "))
            }
            "NICKNAME" => (nickname, parts(value).join(" ")),
            "ORG" => (organisation, parts(value).join(" ")),
            "BDAY" if self.born.is_empty() => {
                self.omits_year = parameter(line, "X-APPLE-OMIT-YEAR").is_some();
                (&mut self.born, without_time(value).to_owned())
            }
            _ => return,
        };
        if field.is_empty() {
            text.trim().clone_into(field);
        }
    }

    /// `number` counts the cards from 1.
    fn entity(&self, number: usize) -> Result<Entity, Absent> {
        let name = self.names.iter().find(|name| !name.is_empty());
        let who = || name.cloned().unwrap_or_else(|| words!("pack-nameless-card", number));
        let unreadable = || {
            let both =
                words!("pack-card-and-date", name = excerpt(&who(), 40), date = excerpt(&self.born, 30));
            Absent::new(&both, Lack::Sense)
        };
        // The standard has the year first. A date that is not so written counts only if it has one reading.
        let [born, other] =
            [DateOrder::MonthFirst, DateOrder::DayFirst].map(|order| read_date(&self.born, order).ok());
        let Some(born) = born.xor(other).or(born.filter(|_| born == other)) else {
            return Err(Lack::of(&self.born).map_or_else(unreadable, |lack| Absent::new(&who(), lack)));
        };
        if self.omits_year || born.year() == APPLES_YEAR {
            return Err(Absent::new(&who(), Lack::Year));
        }
        Entity::new(name.ok_or_else(|| Absent::new(&who(), Lack::Name))?, born).map_err(|_| unreadable())
    }
}

/// The value of `line`. In quoted-printable, it goes on in the `following` lines while they end in `=`.
fn value(line: &ContentLine, following: &mut Parser) -> String {
    let mut value = line.value().into_owned();
    if !line.params().to_ascii_uppercase().contains("QUOTED-PRINTABLE") {
        return value;
    }
    while value.ends_with('=') {
        value.pop();
        let Some(next) = following.next().filter(|next| !next.raw().is_empty()) else { break };
        value += next.raw();
    }
    let charset = parameter(line, "CHARSET").and_then(|label| label.parse().ok());
    let bytes = quoted_printable::decode(&value, ParseMode::Robust).unwrap_or_default();
    Decoded::new(&bytes, charset).text().unwrap_or_default().to_owned()
}

fn parameter(line: &ContentLine, wanted: &str) -> Option<String> {
    let parameters = line.params();
    let mut pairs = parameters.split(';').filter_map(|parameter| parameter.split_once('='));
    pairs
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
        .map(|(_, value)| value.trim_matches('"').to_owned())
}

/// The parts between the semicolons of `value`, with their escapes undone.
fn parts(value: &str) -> Vec<String> {
    let (mut parts, mut part) = (Vec::new(), String::new());
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        match letter {
            ';' => parts.push(std::mem::take(&mut part)),
            '\\' => part.extend(letters.next().map(|c| if c.eq_ignore_ascii_case(&'n') { ' ' } else { c })),
            _ => part.push(letter),
        }
    }
    parts.push(part);
    parts
}

/// `19840709T120000Z` gives `19840709`.
fn without_time(born: &str) -> &str {
    let date = born.split_once('T').map(|(date, _)| date);
    date.filter(|date| date.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(born)
}
