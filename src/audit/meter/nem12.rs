//! NEM12, the format of Australia's market operator.

use super::energy::{Tally, within_limit};
use super::point::{DAY, Point, Spelling, out_of_range};
use super::remarks::Remarks;
use super::timeline::{Timeline, Twice};
use super::{Clock, Edge, Flow, Refusal, Settings, Unit, number, stamp};
use crate::audit::Notation;
use crate::audit::readings::{Moment, Readings};
use crate::engine::table::{Cells, records};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// The market's clock is ten hours ahead of UTC all year.
const MARKET_OFFSET: i16 = 600;

const MOST_STREAMS: usize = 64;

/// One register of one connection.
struct Stream {
    nmi: String,
    suffix: String,
    flow: Flow,
    unit: Unit,
    points: Vec<Point>,
}

/// What a 200 record says about the days under it.
#[derive(Clone, Copy)]
enum Heading {
    Missing,
    /// Reactive energy, or the like.
    Foreign,
    Energy {
        stream: usize,
        minutes: i32,
    },
}

/// What stands between the cells of `text`, if it is NEM12. Some downloads lack the 100 record.
pub(super) fn separator(text: &str) -> Option<u8> {
    let start = text.get(..text.floor_char_boundary(4096))?;
    b",;\t|".iter().copied().find(|&separator| {
        let kinds: Vec<_> = records(start, separator).take(8).map(|record| Kind::of(&record)).collect();
        kinds.contains(&Kind::Header) || kinds.windows(2).any(|pair| pair == [Kind::Heading, Kind::Day])
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Header,
    Heading,
    Day,
    Quality,
    Other,
}

impl Kind {
    fn of(record: &Cells) -> Self {
        let mut cells = record.cells();
        match (cells.next(), cells.next()) {
            (Some("100"), Some(version)) if version.eq_ignore_ascii_case("NEM12") => Self::Header,
            (Some("200"), Some(_)) => Self::Heading,
            (Some("300"), Some(_)) => Self::Day,
            (Some("400"), Some(_)) => Self::Quality,
            _ => Self::Other,
        }
    }
}

pub(super) fn read(
    text: &str,
    separator: u8,
    settings: &Settings,
    remarks: &mut Remarks,
) -> Result<Readings, Refusal> {
    let mut file = File { streams: Vec::new(), heading: Heading::Missing, day: 0..0 };
    for record in records(text, separator) {
        let cells: Vec<&str> = record.cells().take(DAY as usize + 10).collect();
        let outcome = match Kind::of(&record) {
            _ if record.unclosed_quote().is_some() => Err(Refusal::faulty(phrase!("table-unclosed-quote"))),
            Kind::Heading => file.take_heading(&cells, settings),
            Kind::Day => file.take_day(&cells, record.line as u32),
            Kind::Quality => file.take_quality(&cells),
            Kind::Other if cells.iter().filter(|cell| number::is_number(cell)).count() > 12 => {
                Err(Refusal::faulty(phrase!("meter-nem12-kind")))
            }
            Kind::Header | Kind::Other => Ok(()),
        };
        outcome.map_err(|refusal| refusal.on_line(record.line))?;
    }

    let mut meters: Vec<String> = file.streams.iter().map(|stream| excerpt(&stream.nmi, 12)).collect();
    meters.sort_unstable();
    meters.dedup();
    if meters.len() > 1 {
        remarks.say(words!("meter-remark-connections", meters = all_of(meters)));
    }
    let mut tally = Tally::default();
    for Stream { flow, unit, mut points, .. } in file.streams {
        points.retain(|point| point.minutes.is_some());
        if settings.clock == Some(Clock::Computer) {
            points.iter_mut().for_each(|point| *point = point.localised());
        }
        let intervals =
            Timeline::of(points, Twice::KeepLater, remarks)?.into_intervals(Edge::Start, remarks)?;
        tally.add(intervals, flow, unit, remarks)?;
    }
    tally.into_readings()
}

struct File {
    streams: Vec<Stream>,
    heading: Heading,
    /// Where the last day's points are in their stream. One without a length is known to be missing.
    day: std::ops::Range<usize>,
}

impl File {
    fn take_heading(&mut self, cells: &[&str], settings: &Settings) -> Result<(), Refusal> {
        let faulty = || Refusal::faulty(phrase!("meter-nem12-heading"));
        let &[_, nmi, _, _, suffix, _, _, unit, minutes, ..] = cells else { return Err(faulty()) };
        let minutes =
            minutes.parse().ok().filter(|&minutes| minutes > 0 && DAY % minutes == 0).ok_or_else(faulty)?;
        self.day = 0..0;
        self.heading = Heading::Foreign;
        let flow = match suffix.chars().next() {
            Some('E' | 'e') => Flow::Import,
            Some('B' | 'b') => Flow::Export,
            _ => return Ok(()),
        };
        let is_nmi = |header: &str| header.eq_ignore_ascii_case("nmi");
        if settings
            .rows
            .as_ref()
            .is_some_and(|rows| is_nmi(&rows.header) && !rows.text.eq_ignore_ascii_case(nmi))
        {
            return Ok(());
        }
        let unit = Unit::ALL
            .into_iter()
            .find(|known| known.symbol().eq_ignore_ascii_case(unit))
            .ok_or_else(faulty)?;
        let known = self.streams.iter().position(|stream| stream.nmi == nmi && stream.suffix == suffix);
        let stream = known.unwrap_or(self.streams.len());
        if known.is_none() {
            self.streams.push(Stream {
                nmi: nmi.to_owned(),
                suffix: suffix.to_owned(),
                flow,
                unit,
                points: Vec::new(),
            });
        }
        if stream >= MOST_STREAMS || self.streams.get(stream).is_some_and(|stream| stream.unit != unit) {
            return Err(faulty());
        }
        self.heading = Heading::Energy { stream, minutes };
        Ok(())
    }

    fn take_day(&mut self, cells: &[&str], line: u32) -> Result<(), Refusal> {
        let (stream, minutes) = match self.heading {
            Heading::Missing => return Err(Refusal::faulty(phrase!("meter-nem12-heading"))),
            Heading::Foreign => return Ok(()),
            Heading::Energy { stream, minutes } => (stream, minutes),
        };
        within_limit(self.streams.iter().map(|stream| stream.points.len()).sum::<usize>() / 3)?;
        let count = (DAY / minutes) as usize;
        let faulty = || Refusal::faulty(words!("meter-nem12-day", count));
        let (Some(stream), [_, date, rest @ ..]) = (self.streams.get_mut(stream), cells) else {
            return Err(faulty());
        };
        let (values, after) = rest.split_at_checked(count).ok_or_else(faulty)?;
        let quality =
            after.first().filter(|flag| flag.starts_with(char::is_alphabetic)).ok_or_else(faulty)?;
        let date = stamp::date_in(date).ok_or_else(faulty)?;
        let midnight = Moment::midnight(date).ok_or_else(out_of_range)?;
        let first = stream.points.len();
        for (index, cell) in (0..).zip(values) {
            // The format has no thousands marks, so a comma is a spreadsheet's decimal mark.
            let notation = if cell.contains(',') { Notation::DecimalComma } else { Notation::DecimalPoint };
            let value = number::read(cell, notation)?.filter(|_| !is_null(quality));
            stream.points.push(Point {
                clock: midnight.plus(index * minutes),
                offset: Some(MARKET_OFFSET),
                minutes: value.map(|_| minutes),
                value: value.unwrap_or(0),
                line,
                spelling: Spelling::Plain,
            });
        }
        self.day = first..stream.points.len();
        Ok(())
    }

    fn take_quality(&mut self, cells: &[&str]) -> Result<(), Refusal> {
        let (Heading::Energy { stream, .. }, &[_, first, last, quality, ..]) = (self.heading, cells) else {
            return Ok(());
        };
        if is_null(quality) {
            let day = self.streams.get_mut(stream).and_then(|stream| stream.points.get_mut(self.day.clone()));
            let named = day.and_then(|day| {
                day.get_mut(first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok()?)
            });
            let points = named.ok_or_else(|| Refusal::faulty(phrase!("meter-nem12-quality")))?;
            points.iter_mut().for_each(|point| point.minutes = None);
        }
        Ok(())
    }
}

/// Whether the flag says that the zeros stand for no data.
fn is_null(quality: &str) -> bool {
    quality.starts_with(['N', 'n'])
}
