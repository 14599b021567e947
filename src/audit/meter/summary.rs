//! What a file was found to hold, and how it was read, in words.

use super::point::DAY;
use super::{Counting, Edge, Flow, Format, Outline, Role};
use crate::audit::readings::{Moment, Reading, Readings, total};
use crate::audit::text;
use crate::words::date::short;
use crate::words::{all_of, grouped, phrase, series, words};

pub(crate) fn date(moment: Moment) -> String {
    short(moment.date())
}

pub(crate) fn time(moment: Moment) -> String {
    words!("meter-time", date = date(moment), hour = moment.clock().format("%R").to_string())
}

/// "30 minutes", "2 hours" or "31 days".
pub(crate) fn length(minutes: i32) -> String {
    match minutes {
        ..120 => words!("meter-minutes", count = minutes),
        120..1380 => words!("meter-hours", count = (minutes + 30) / 60),
        _ => words!("meter-days", count = minutes.saturating_add(DAY / 2) / DAY),
    }
}

/// The dates, and the energy each way.
pub(crate) fn found(readings: &Readings) -> String {
    let Some((start, end)) = readings.extent() else { return phrase!("meter-no-values").to_owned() };
    let (first, last) = (date(start), date(end.plus(-1)));
    let import = text::kwh(total(readings.import()).kwh());
    let export = text::kwh(total(readings.export()).kwh());
    match (readings.import().is_empty(), readings.export().iter().all(|reading| reading.energy.0 == 0)) {
        (true, _) => words!("meter-found-export", first, last, export),
        (false, true) => words!("meter-found-import", first, last, import),
        (false, false) => words!("meter-found-both", first, last, import, export),
    }
}

/// How many readings there are, and what is missing between them.
pub(crate) fn coverage(readings: &Readings) -> String {
    let channel: &[Reading] =
        if readings.import().is_empty() { readings.export() } else { readings.import() };
    let mut lengths: Vec<i32> = channel.iter().map(|reading| reading.minutes).collect();
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    let is_even = lengths.first() == lengths.last();
    let (count, many, length) = (channel.len(), grouped(channel.len()), length(usual));
    let counted = if is_even {
        words!("meter-even", count, many, length)
    } else {
        words!("meter-uneven", many, length)
    };
    let gaps = readings.gaps();
    let Some(longest) = gaps.iter().max_by_key(|gap| gap.minutes()) else {
        return words!("meter-no-gaps", counted);
    };
    let missing = self::length(gaps.iter().map(|gap| gap.minutes()).sum());
    words!(
        "meter-gaps",
        counted,
        count = gaps.len(),
        missing,
        from = time(longest.start),
        to = time(longest.end)
    )
}

/// What becomes of `known` readings that `new` ones overlap, if any do.
pub(crate) fn overlap(known: &Readings, new: &Readings, merged: &Readings) -> Option<String> {
    let minutes = |readings: &Readings| {
        let sum = |channel: &[Reading]| channel.iter().map(|reading| i64::from(reading.minutes)).sum::<i64>();
        if new.import().is_empty() { sum(readings.export()) } else { sum(readings.import()) }
    };
    let shared = i32::try_from(minutes(known) + minutes(new) - minutes(merged)).unwrap_or(i32::MAX);
    match shared {
        _ if merged == known => Some(phrase!("meter-nothing-new").to_owned()),
        1.. => Some(words!("meter-overlaps-known", length = length(shared))),
        _ => None,
    }
}

impl Format {
    /// How the file was read.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::GreenButton => phrase!("meter-read-green-button").to_owned(),
            Self::Nem12 => phrase!("meter-read-nem12").to_owned(),
            Self::Table(outline) => match outline.layout {
                Some(layout) => words!("meter-read-layout", layout, settings = outline.describe()),
                None => words!("meter-read-table", settings = outline.describe()),
            },
        }
    }
}

impl Outline {
    fn describe(&self) -> String {
        let named = |role| {
            let names: Vec<_> = self
                .columns
                .iter()
                .filter(|heading| heading.role == Some(role))
                .map(|heading| &heading.name)
                .collect();
            (!names.is_empty()).then(|| all_of(names))
        };
        // Beside a column of export, a label cannot be what tells the flows apart.
        let direction = named(Role::Direction).filter(|_| named(Role::Energy(Flow::Export)).is_none());
        let flows = [
            (Flow::Import, if direction.is_some() { "labelled" } else { "import" }),
            (Flow::Export, "export"),
            (Flow::Net, "net"),
        ];
        let columns = flows.into_iter().filter_map(|(flow, key)| {
            Some(words!(
                "meter-read-column",
                flow = key,
                names = named(Role::Energy(flow))?,
                direction = direction.clone().unwrap_or_default()
            ))
        });
        let unit = self.used.unit.map(|unit| match self.used.counting {
            Some(Counting::Running) => words!("meter-read-running", unit = unit.symbol()),
            _ if unit.is_power() => words!("meter-read-power", unit = unit.symbol()),
            _ => words!("meter-read-energy", unit = unit.symbol()),
        });
        let edge = self.used.edge.map(|edge| match edge {
            Edge::Start => words!("meter-read-starts"),
            Edge::End => words!("meter-read-ends"),
        });
        let order = self.used.order.map(|order| words!("meter-read-order", order = order.key()));
        series(columns.chain(unit).chain(edge).chain(order))
    }
}
