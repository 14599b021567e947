//! The entries of a Green Button feed, taken from its XML as it streams by.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::super::Refusal;
use super::super::energy::{too_many, within_limit};
use super::zone::Zone;
use crate::audit::meter::timeline::bad_length;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

/// Far deeper than the standard nests.
const MOST_DEPTH: usize = 32;

/// A block for each day of ten years in several channels.
const MOST_ENTRIES: usize = 100_000;

#[derive(Default)]
pub(super) struct Entry {
    pub(super) own: String,
    pub(super) up: String,
    pub(super) related: Vec<String>,
    pub(super) content: Content,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Other,
    UsagePoint {
        service: Option<u32>,
    },
    MeterReading,
    ReadingType(ReadingType),
    Zone(Zone),
    Block(Vec<Interval>),
}

/// With the standard's codes.
#[derive(Clone, Copy, Default)]
pub(super) struct ReadingType {
    pub(super) unit: Option<u32>,
    pub(super) flow: Option<u32>,
    pub(super) accumulation: Option<u32>,
    pub(super) commodity: Option<u32>,
    pub(super) power_of_ten: i8,
    pub(super) seconds: Option<i32>,
}

/// Small, since all of a file's are held at once.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub(super) start: i64,
    pub(super) seconds: Option<i32>,
    pub(super) value: f64,
    pub(super) line: u32,
}

/// An interval whose element is still open.
#[derive(Default)]
struct Partial {
    start: Option<i64>,
    seconds: Option<i32>,
    value: Option<f64>,
    line: u32,
}

/// The elements that matter. Prefixes vary, so they go by their local names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    ServiceCategory,
    ReadingType,
    Zone,
    Reading,
    Period,
    Other,
}

#[derive(Default)]
struct Feed {
    entries: Vec<Entry>,
    entry: Entry,
    /// The elements that are open.
    path: Vec<Within>,
    partial: Partial,
    intervals: usize,
}

pub(super) fn entries(xml: &str) -> Result<Vec<Entry>, Refusal> {
    let mut reader = Reader::from_str(xml);
    let mut feed = Feed::default();
    let mut lines = Lines { text: xml, counted: 0, line: 1 };
    let mut text = String::new();
    loop {
        let event = reader.read_event();
        let position = reader.buffer_position();
        let outcome = match event {
            Ok(Event::Start(tag)) => {
                text.clear();
                feed.open(&tag, || lines.up_to(position))
            }
            Ok(Event::Empty(tag)) => feed.open(&tag, || lines.up_to(position)).map(|()| _ = feed.path.pop()),
            Ok(Event::End(tag)) => feed.close(tag.local_name().into_inner(), text.trim()),
            Ok(Event::Text(more)) if text.len() < 100 => {
                text.push_str(more.trim());
                Ok(())
            }
            Ok(Event::CData(more)) if text.len() < 100 => {
                text.push_str(&more);
                Ok(())
            }
            Ok(Event::Eof) if feed.path.is_empty() => break,
            Ok(Event::Eof) | Err(_) => Err(damaged()),
            Ok(_) => Ok(()),
        };
        outcome.map_err(|refusal| refusal.on_line(lines.up_to(position)))?;
    }
    feed.entries.push(feed.entry);
    Ok(feed.entries)
}

impl Feed {
    fn open(&mut self, tag: &BytesStart, line: impl FnOnce() -> u32) -> Result<(), Refusal> {
        let content = &mut self.entry.content;
        let mut within = Within::Other;
        match tag.local_name().into_inner() {
            "IntervalReading" => {
                if !matches!(content, Content::Block(_)) {
                    *content = Content::Block(Vec::new());
                }
                self.partial = Partial { line: line(), ..Partial::default() };
                self.intervals += 1;
                within_limit(self.intervals / 3)?;
                within = Within::Reading;
            }
            "timePeriod" if self.path.last() == Some(&Within::Reading) => within = Within::Period,
            "ServiceCategory" => within = Within::ServiceCategory,
            "UsagePoint" => *content = Content::UsagePoint { service: None },
            "MeterReading" => *content = Content::MeterReading,
            "ReadingType" => {
                (*content, within) = (Content::ReadingType(ReadingType::default()), Within::ReadingType)
            }
            "LocalTimeParameters" => (*content, within) = (Content::Zone(Zone::default()), Within::Zone),
            "link" => self.link(tag),
            "entry" => self.entry = Entry::default(),
            _ => {}
        }
        self.path.push(within);
        if self.path.len() > MOST_DEPTH { Err(damaged()) } else { Ok(()) }
    }

    fn link(&mut self, tag: &BytesStart) {
        let attribute = |name| tag.try_get_attribute(name).ok().flatten().map(|found| found.value);
        let (Some(relation), Some(target)) = (attribute("rel"), attribute("href")) else { return };
        let target = target.trim_end_matches('/').to_owned();
        match &*relation {
            "self" => self.entry.own = target,
            "up" => self.entry.up = target,
            "related" if self.entry.related.len() < 16 => self.entry.related.push(target),
            _ => {}
        }
    }

    fn close(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        self.path.pop();
        match (self.path.last(), &mut self.entry.content) {
            (Some(Within::Reading), _) if name == "value" => self.partial.value = figure(text)?,
            (Some(Within::Period), _) if name == "start" => self.partial.start = figure(text)?,
            (Some(Within::Period), _) if name == "duration" => self.partial.seconds = figure(text)?,
            (_, Content::Block(intervals)) if name == "IntervalReading" => {
                // One without a value is a gap.
                if let Partial { start, seconds, value: Some(value), line } = self.partial {
                    intervals.push(Interval { start: start.ok_or_else(bad_length)?, seconds, value, line });
                }
            }
            (_, Content::Block(intervals)) if name == "IntervalBlock" => intervals.shrink_to_fit(),
            (Some(Within::ServiceCategory), Content::UsagePoint { service }) if name == "kind" => {
                *service = figure(text)?
            }
            (Some(Within::ReadingType), Content::ReadingType(kind)) => match name {
                "uom" => kind.unit = figure(text)?,
                "flowDirection" => kind.flow = figure(text)?,
                "accumulationBehaviour" => kind.accumulation = figure(text)?,
                "commodity" => kind.commodity = figure(text)?,
                "powerOfTenMultiplier" => kind.power_of_ten = figure(text)?.unwrap_or(0),
                "intervalLength" => kind.seconds = figure(text)?,
                _ => {}
            },
            (Some(Within::Zone), Content::Zone(zone)) => match name {
                "tzOffset" => zone.standard = figure(text)?.unwrap_or(0),
                "dstOffset" => zone.saving = figure(text)?.unwrap_or(0),
                "dstStartRule" => zone.begins = u32::from_str_radix(text, 16).ok(),
                "dstEndRule" => zone.ends = u32::from_str_radix(text, 16).ok(),
                _ => {}
            },
            _ if name == "entry" && self.entries.len() == MOST_ENTRIES => {
                return Err(too_many());
            }
            _ if name == "entry" => self.entries.push(std::mem::take(&mut self.entry)),
            _ => {}
        }
        Ok(())
    }
}

fn figure<T: FromStr>(text: &str) -> Result<Option<T>, Refusal> {
    let not_a_number = |_| Refusal::faulty(words!("meter-not-a-number", text = excerpt(text, 24)));
    if text.is_empty() { Ok(None) } else { text.parse().map(Some).map_err(not_a_number) }
}

fn damaged() -> Refusal {
    Refusal::faulty(phrase!("meter-xml-damaged"))
}

/// Counts the lines of a text that is read from its start to its end.
struct Lines<'a> {
    text: &'a str,
    counted: usize,
    line: u32,
}

impl Lines<'_> {
    fn up_to(&mut self, position: u64) -> u32 {
        if let Some(more) = self.text.as_bytes().get(self.counted..position as usize) {
            self.line += more.iter().filter(|&&byte| byte == b'\n').count() as u32;
            self.counted += more.len();
        }
        self.line
    }
}
