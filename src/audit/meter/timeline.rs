//! Puts a register's points in the order in which they happened, and finds the time that each stands for.

use chrono::{Datelike, Months};

use super::point::{DAY, Point, Spelling};
use super::remarks::{Remark, Remarks};
use super::{Edge, Refusal, Setting};
use crate::audit::readings::{ClockChange, Moment, Reading};
use crate::words::{phrase, words};

/// So many equal distances in a row are a meter's step, and not readings that are missing.
const STEADY: usize = 6;

/// From this distance on, points are bills, which come at uneven distances.
const BILLS: i32 = 20 * DAY;

/// What to do with two values for one time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twice {
    Refuse,
    /// The later is a correction.
    KeepLater,
}

/// Points in their true order, no two at one instant, and each with an offset.
pub(super) struct Timeline {
    points: Vec<Point>,
    /// Whether the hours are counted from midnight to 24.
    counts_hours: bool,
}

impl Timeline {
    pub(super) fn of(mut points: Vec<Point>, twice: Twice, remarks: &mut Remarks) -> Result<Self, Refusal> {
        let falls = points.array_windows().filter(|[a, b]| b.clock < a.clock).count();
        let rises = points.array_windows().filter(|[a, b]| b.clock > a.clock).count();
        if falls > rises {
            points.reverse();
        }
        let counts_hours =
            points.iter().any(|point| matches!(point.spelling, Spelling::Hour24 | Spelling::Hour25));
        if points.iter().any(|point| point.offset.is_none()) {
            if counts_hours {
                fit_counted_hours(&mut points);
            }
            find_offsets(&mut points);
        }
        if !points.is_sorted_by_key(|point| point.instant()) {
            points.sort_by_key(|point| point.instant());
        }
        let mut clash = None;
        points.dedup_by(|again, kept| {
            if again.instant() != kept.instant() {
                return false;
            }
            if (again.value, again.minutes) != (kept.value, kept.minutes) {
                clash = clash.or(Some((*kept, *again)));
            }
            remarks.count(Remark::Repeated);
            *kept = *again;
            true
        });
        match clash {
            Some((one, other)) if twice == Twice::Refuse => Err(overlap(one, other)),
            _ => Ok(Self { points, counts_hours }),
        }
    }

    pub(super) fn points(&self) -> &[Point] {
        &self.points
    }

    /// The edge that the points mark, if it shows in where they begin and end: files hold whole days.
    pub(super) fn edge_shown(&self) -> Option<Edge> {
        let (first, last) = (self.points.first()?, self.points.last()?);
        let step = median(&self.distances())?;
        if step >= DAY - 60 {
            return (step <= DAY + 60).then_some(Edge::Start);
        }
        match (i32::from(first.clock.minute_of_day()), last.clock.minute_of_day()) {
            (0, 0) => None,
            (0, _) => Some(Edge::Start),
            (minute, 0) if minute == step => Some(Edge::End),
            _ if self.counts_hours => Some(Edge::End),
            _ => None,
        }
    }

    /// The points, each moved to its start and given its length.
    pub(super) fn into_intervals(mut self, edge: Edge, remarks: &mut Remarks) -> Result<Vec<Point>, Refusal> {
        if self.points.iter().all(|point| point.minutes.is_some()) {
            include_last_days(&mut self.points);
        } else {
            self.measure(edge, remarks)?;
        }
        join_up(&mut self.points)?;
        Ok(self.points)
    }

    fn distances(&self) -> Vec<i32> {
        self.points.array_windows().map(|[a, b]| b.instant().minutes_since(a.instant())).collect()
    }

    fn measure(&mut self, edge: Edge, remarks: &mut Remarks) -> Result<(), Refusal> {
        let distances = self.distances();
        let usual = median(&distances).ok_or_else(|| Refusal::faulty(phrase!("meter-one-reading")))?;
        let mut lengths = lengths(&distances, usual);
        let nearest = if edge == Edge::Start { lengths.last() } else { lengths.first() };
        let outermost = match (edge, self.points.last()) {
            _ if (usual - DAY).abs() <= 60 => DAY,
            _ if usual < BILLS => nearest.copied().unwrap_or(usual),
            (Edge::Start, Some(last)) if usual < 32 * DAY && last.clock.date().day() == 1 => {
                (last.clock.date() + Months::new(1) - last.clock.date()).num_minutes() as i32
            }
            _ => {
                remarks.count(Remark::GuessedBill);
                usual
            }
        };
        lengths.insert(if edge == Edge::Start { lengths.len() } else { 0 }, outermost);

        let mut before: Option<Point> = None;
        for (point, minutes) in self.points.iter_mut().zip(lengths) {
            let stamped = *point;
            if edge == Edge::End && point.minutes.is_none() {
                // What ends just as the clocks change began on the old clock.
                let is_on_the_hour = !self.counts_hours && point.clock.minute_of_day().is_multiple_of(60);
                let touches = |before: &Point| before.instant().plus(minutes) == stamped.instant();
                match before.filter(|before| (is_on_the_hour || minutes > 120) && touches(before)) {
                    Some(before) => (point.clock, point.offset) = (before.clock, before.offset),
                    None => point.clock = point.clock.plus(-minutes),
                }
            }
            point.minutes = point.minutes.or(Some(minutes));
            before = Some(stamped);
        }
        Ok(())
    }
}

/// On a day of 23 or 25 hours, those that are counted after the change become the times at which they end.
fn fit_counted_hours(points: &mut [Point]) {
    let day_of = |point: &Point| {
        let late = if point.spelling == Spelling::Hour25 { 60 } else { 0 };
        let within = point.clock.plus(-1 - late);
        within.plus(-i32::from(within.minute_of_day()))
    };
    for day in points.chunk_by_mut(|a, b| day_of(a) == day_of(b)) {
        let Some(midnight) = day.first().map(day_of) else { continue };
        let hours = day.iter().map(|point| point.clock.minutes_since(midnight) / 60).max();
        let (unchanged, shift) = match (hours, ClockChange::around(midnight)) {
            (Some(25), _) => (3 * 60, -60),
            (Some(23), Some(ClockChange::Forward)) if day.len() == 23 => (2 * 60, 60),
            _ => continue,
        };
        for point in day.iter_mut().filter(|point| point.clock.minutes_since(midnight) > unchanged) {
            point.clock = point.clock.plus(shift);
        }
    }
}

/// Gives local times offsets that put them on one unbroken line. Only the differences mean anything.
fn find_offsets(points: &mut [Point]) {
    points.sort_by_key(|point| point.clock);
    let mut offset: i16 = 0;
    let mut last: Option<Moment> = None;
    let mut step = 0;
    // How often the file has each row: twice, where two downloads overlap in it.
    let mut copies = 1;
    // The first time that has come twice, while that hour lasts.
    let mut repeat: Option<Moment> = None;
    for same in points.chunk_by_mut(|a, b| a.clock == b.clock) {
        let Some(&Point { clock, value, .. }) = same.first() else { continue };
        let change = ClockChange::around(clock);
        let distance = last.map_or(0, |last| clock.minutes_since(last));
        let is_an_hour_more = if step == 0 { (61..=120).contains(&distance) } else { distance == step + 60 };
        let is_skip = change == Some(ClockChange::Forward) && is_an_hour_more;
        let is_over = repeat.take_if(|first| clock.minutes_since(*first) >= 60).is_some();
        offset = offset.saturating_add(60 * (i16::from(is_skip) - i16::from(is_over))).clamp(-9000, 9000);

        let other = same.iter().find(|point| point.value != value).map(|point| point.value);
        let comes_twice = change == Some(ClockChange::Back) && (other.is_some() || same.len() >= 2 * copies);
        if comes_twice {
            repeat = repeat.or(Some(clock));
        } else if change.is_none() {
            copies = same.len();
        }
        for (index, point) in same.iter_mut().enumerate() {
            let is_second = comes_twice && other.map_or(index % 2 == 1, |other| point.value == other);
            point.offset = Some(offset - 60 * i16::from(is_second));
        }
        step = distance;
        last = Some(clock);
    }
}

fn median(distances: &[i32]) -> Option<i32> {
    let middle = distances.len().checked_sub(1)? / 2;
    Some(*distances.to_vec().select_nth_unstable(middle).1)
}

/// How much of each distance is one reading: the rest is a gap.
fn lengths(distances: &[i32], usual: i32) -> Vec<i32> {
    let runs = || distances.chunk_by(|a, b| a == b);
    let steady = |run: &[i32]| run.first().copied().filter(|_| run.len() >= STEADY && usual < BILLS);
    let mut step = runs().find_map(steady).unwrap_or(usual);
    let mut lengths = Vec::with_capacity(distances.len() + 1);
    for run in runs() {
        step = steady(run).unwrap_or(step);
        lengths.extend(run.iter().map(|&distance| if distance <= step + step / 2 { distance } else { step }));
    }
    lengths
}

/// A bill from 1 to 31 January includes the 31st, unless each bill begins on the day that the last one ends.
fn include_last_days(points: &mut [Point]) {
    let end = |point: &Point| point.clock.plus(point.minutes.unwrap_or(0));
    let is_dated = |point: &Point| point.clock.minute_of_day() == 0 && end(point).minute_of_day() == 0;
    let Some(first) = points.first().filter(|_| points.iter().all(is_dated)) else { return };
    let followed_after =
        |minutes| points.array_windows().filter(|[a, b]| end(a).plus(minutes) == b.clock).count();
    let includes = match (followed_after(0), followed_after(DAY)) {
        (0, 0) => {
            let is_whole_months =
                first.minutes > Some(0) && first.clock.date().day() == end(first).date().day();
            first.spelling == Spelling::Days && !is_whole_months
        }
        (at_once, next_day) => next_day > at_once,
    };
    if !includes {
        return;
    }
    let mut next = None;
    for point in points.iter_mut().rev() {
        if next != Some(end(point)) {
            point.minutes = point.minutes.map(|minutes| minutes + DAY);
        }
        next = Some(point.clock);
    }
}

/// Refuses readings that overlap, and makes long ones meet on the clock, where a day may have 23 hours.
fn join_up(points: &mut [Point]) -> Result<(), Refusal> {
    let mut next: Option<Point> = None;
    for point in points.iter_mut().rev() {
        let minutes = point.minutes.filter(|minutes| (1..=Reading::LONGEST).contains(minutes));
        let minutes = minutes.ok_or_else(|| bad_length().on_line(point.line))?;
        if let Some(next) = next {
            let on_the_clock = next.clock.minutes_since(point.clock);
            if minutes > 120 && (on_the_clock - minutes).abs() <= 60 {
                point.minutes = Some(on_the_clock);
            } else if next.instant() < point.instant().plus(minutes) {
                return Err(overlap(*point, next));
            }
        }
        next = Some(*point);
    }
    Ok(())
}

pub(super) fn bad_length() -> Refusal {
    Refusal::faulty(words!("meter-bad-length", days = Reading::LONGEST / DAY))
}

fn overlap(one: Point, other: Point) -> Refusal {
    let time = super::summary::time(other.clock);
    let cause =
        words!("meter-overlap", time, one = one.line.min(other.line), other = one.line.max(other.line));
    Refusal::asking(Setting::Rows, cause)
}
