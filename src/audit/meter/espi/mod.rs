//! Green Button: the Atom feed of NAESB's Energy Services Provider Interface.

mod feed;
mod zone;

use std::collections::{BTreeMap, HashMap};

use feed::{Content, Entry, Interval, ReadingType};
use zone::Zone;

use super::energy::{Tally, differences};
use super::point::{Point, Spelling, unix_moment};
use super::remarks::{Remark, Remarks};
use super::timeline::{Timeline, Twice, bad_length};
use super::{Clock, Edge, Flow, Refusal, Settings, Unit};
use crate::audit::readings::{Readings, added};
use crate::words::{phrase, words};

const WATT_HOURS: u32 = 72;

/// The most meters, and kinds of reading, that a feed may describe.
const MOST_CHANNELS: usize = 400;

/// Whether a file that starts with `start` is XML.
pub(super) fn is_xml(start: &str) -> bool {
    start.trim_start().starts_with('<')
}

/// What the blocks under one `MeterReading` count.
#[derive(Clone, Copy)]
struct Channel {
    /// Which `UsagePoint` it belongs to.
    meter: usize,
    /// `None` for gas, peak demand and the like.
    flow: Option<Flow>,
    kind: ReadingType,
}

pub(super) fn read(xml: &str, settings: &Settings, remarks: &mut Remarks) -> Result<Readings, Refusal> {
    let mut entries = feed::entries(xml)?;
    let blocks: Vec<Entry> =
        entries.extract_if(.., |entry| matches!(entry.content, Content::Block(_))).collect();
    entries.retain(|entry| !matches!(entry.content, Content::Other));
    if blocks.is_empty() {
        return Err(Refusal::foreign(phrase!("meter-xml-foreign")));
    }
    let zone = entries.iter().find_map(|entry| match entry.content {
        Content::Zone(zone) if settings.clock != Some(Clock::Computer) => Some(zone),
        _ => None,
    });
    let zone = zone.or((settings.clock == Some(Clock::File)).then(Zone::default));
    if zone.is_none() {
        remarks.count(Remark::Localised);
    }

    let channels = Channels::of(&entries)?;
    let mut counted: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
    for block in blocks {
        let index =
            channels.index_of(&block).ok_or_else(|| Refusal::faulty(phrase!("meter-xml-unlinked")))?;
        if let (Some(Channel { flow: Some(_), kind, .. }), Content::Block(intervals)) =
            (channels.all.get(index), block.content)
        {
            let points = counted.entry(index).or_default();
            for interval in intervals {
                points.push(point(interval, *kind, zone).map_err(|refusal| refusal.on_line(interval.line))?);
            }
        }
    }
    if counted.is_empty() {
        return Err(Refusal::foreign(phrase!("meter-not-electricity")));
    }
    home(
        counted.into_iter().filter_map(|(index, points)| Some((*channels.all.get(index)?, points))).collect(),
        remarks,
    )
}

/// One meter's channels may tell of the same time in several steps, and so merge. Meters add up.
fn home(counted: Vec<(Channel, Vec<Point>)>, remarks: &mut Remarks) -> Result<Readings, Refusal> {
    let flows: Vec<_> = counted.iter().map(|(channel, _)| (channel.meter, channel.flow)).collect();
    let mut meters: BTreeMap<usize, Readings> = BTreeMap::new();
    for (Channel { meter, flow, kind }, points) in counted {
        let has = |flow| flows.contains(&(meter, Some(flow)));
        let Some(flow) = flow.filter(|&flow| flow != Flow::Net || !has(Flow::Import)) else { continue };
        let timeline = Timeline::of(points, Twice::KeepLater, remarks)?;
        // 1 and 3 are a register's own figure, but some utilities write them over intervals too.
        let grows = timeline.points().len() > 3 && timeline.points().is_sorted_by_key(|point| point.value);
        let intervals = match kind.accumulation {
            Some(1 | 3) if grows => differences(timeline.points(), remarks),
            _ => timeline.into_intervals(Edge::Start, remarks)?,
        };
        if !intervals.is_empty() {
            let mut tally = Tally::default();
            tally.add(intervals, flow, Unit::Kwh, remarks)?;
            let known = meters.entry(meter).or_default();
            *known = known.merged(&tally.into_readings()?);
        }
    }
    if meters.len() > 1 {
        remarks.say(words!("meter-remark-meters", count = meters.len()));
    }
    let add = |a: Readings, b: Readings| {
        Readings::new(
            added(a.import().to_vec(), b.import().to_vec()),
            added(a.export().to_vec(), b.export().to_vec()),
        )
    };
    meters.into_values().reduce(add).ok_or_else(|| Refusal::foreign(phrase!("meter-no-values")))
}

fn point(interval: Interval, kind: ReadingType, zone: Option<Zone>) -> Result<Point, Refusal> {
    let Interval { start, value, .. } = interval;
    let seconds = interval.seconds.or(kind.seconds).ok_or_else(bad_length)?;
    let millionths = (value * 10_f64.powi(i32::from(kind.power_of_ten) + 3)).round();
    if !millionths.is_finite() {
        return Err(Refusal::faulty(words!("meter-not-a-number", text = value.to_string())));
    }
    let offset = zone.map_or(0, |zone| zone.offset_at(start));
    let point = Point {
        clock: unix_moment(start)?.plus(offset.into()),
        offset: Some(offset),
        // Some feeds say 3599 seconds for an hour.
        minutes: Some(seconds.saturating_add(30) / 60),
        value: millionths.clamp(-1e18, 1e18) as i64,
        line: interval.line,
        spelling: Spelling::Plain,
    };
    Ok(if zone.is_some() { point } else { point.localised() })
}

struct Channels<'a> {
    all: Vec<Channel>,
    /// The places in `all`, by every link of their `MeterReading`.
    linked: HashMap<&'a str, usize>,
}

impl<'a> Channels<'a> {
    fn of(entries: &'a [Entry]) -> Result<Self, Refusal> {
        let mut kinds = Vec::new();
        let mut meters: Vec<(&Entry, Option<u32>)> = Vec::new();
        let mut headings: Vec<&Entry> = Vec::new();
        for entry in entries {
            // Feeds that were joined together describe everything again.
            match entry.content {
                Content::ReadingType(kind) => kinds.push((entry, kind)),
                Content::UsagePoint { service } if meters.iter().all(|(known, _)| known.own != entry.own) => {
                    meters.push((entry, service));
                }
                Content::MeterReading => headings.push(entry),
                _ => {}
            }
            if kinds.len().max(meters.len()).max(headings.len()) > MOST_CHANNELS {
                return Err(Refusal::faulty(words!("meter-too-many-registers", limit = MOST_CHANNELS)));
            }
        }
        let only_kind = kinds.first().filter(|_| kinds.len() == 1).map(|&(_, kind)| kind);
        let channel = |meter: usize, kind| {
            let is_electric = meters.get(meter).is_none_or(|(_, service)| service.unwrap_or(0) == 0);
            Channel { meter, flow: flow(kind).filter(|_| is_electric), kind }
        };
        let mut channels = Self { all: Vec::new(), linked: HashMap::new() };
        for heading in headings {
            let named = kinds.iter().find(|(entry, _)| heading.related.contains(&entry.own));
            let Some(kind) = named.map(|&(_, kind)| kind).or(only_kind) else { continue };
            let owns = |(meter, _): &(&Entry, _)| {
                meter.related.contains(&heading.up) || is_under(&heading.own, &meter.own)
            };
            for link in heading.related.iter().chain([&heading.own]).filter(|link| !link.is_empty()) {
                channels.linked.insert(link, channels.all.len());
            }
            channels.all.push(channel(meters.iter().position(owns).unwrap_or(0), kind));
        }
        if channels.all.is_empty() {
            channels.all.extend(only_kind.map(|kind| channel(0, kind)));
        }
        Ok(channels)
    }

    fn index_of(&self, block: &Entry) -> Option<usize> {
        let parents = block.own.rmatch_indices('/').take(3).filter_map(|(end, _)| block.own.get(..end));
        let mut links =
            [block.up.as_str()].into_iter().chain(parents).chain(block.related.iter().map(String::as_str));
        links.find_map(|link| self.linked.get(link).copied()).or((self.all.len() == 1).then_some(0))
    }
}

fn is_under(link: &str, parent: &str) -> bool {
    link.strip_prefix(parent).is_some_and(|rest| rest.starts_with('/'))
}

fn flow(kind: ReadingType) -> Option<Flow> {
    if kind.unit != Some(WATT_HOURS) || kind.commodity.is_some_and(|commodity| commodity > 2) {
        return None;
    }
    match kind.flow {
        None | Some(0 | 1) => Some(Flow::Import),
        Some(19) => Some(Flow::Export),
        Some(4) => Some(Flow::Net),
        Some(_) => None,
    }
}
