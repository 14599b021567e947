//! Which of a table's registers count, for which flow and in which unit.

use super::super::number::MILLION;
use super::super::point::Point;
use super::super::remarks::Remarks;
use super::super::{Counting, Flow, Refusal, Setting, Unit};
use super::grid::Grid;
use super::rows::Register;
use super::vocabulary::{self as say, Meaning, Words};
use crate::engine::text::excerpt;
use crate::words::{all_of, phrase, words};

/// Keeps the registers that the home's meter counted, each with the flow that its label gives.
pub(super) fn choose(registers: &mut Vec<Register>, remarks: &mut Remarks) -> Result<(), Refusal> {
    let meaning = |register: &Register| Words::of(&register.label).meaning();
    let has_others =
        registers.iter().any(|register| !register.is_foreign && meaning(register) != Meaning::Elsewhere);
    let left_out = registers.extract_if(.., |register| {
        register.is_foreign || has_others && meaning(register) == Meaning::Elsewhere
    });
    let left_out = labels(&left_out.collect::<Vec<_>>());
    if registers.is_empty() && !left_out.is_empty() {
        return Err(Refusal::foreign(phrase!("meter-not-electricity")));
    }
    if !left_out.is_empty() {
        remarks.say(words!("meter-remark-rows-left-out", labels = left_out));
    }
    registers.retain(|register| !register.points.is_empty());
    for register in registers.iter_mut().filter(|register| register.flow == Flow::Import) {
        if let Meaning::Flow(flow) = meaning(register) {
            register.flow = flow;
        }
    }
    if registers.iter().any(|register| register.flow == Flow::Import && !register.label.is_empty()) {
        registers.retain(|register| register.flow != Flow::Net || register.label.is_empty());
    }
    for flow in [Flow::Import, Flow::Export, Flow::Net] {
        let is_power = |register: &Register| own_unit(register).map(Unit::is_power);
        if registers.iter().any(|register| register.flow == flow && is_power(register) == Some(false)) {
            registers.retain(|register| register.flow != flow || is_power(register) != Some(true));
        }
        keep_those_that_add_up(registers, flow)?;
    }
    Ok(())
}

fn keep_those_that_add_up(registers: &mut Vec<Register>, flow: Flow) -> Result<(), Refusal> {
    let mut names: Vec<Words> = Vec::new();
    for name in
        registers.iter().filter(|register| register.flow == flow).map(|register| Words::of(&register.label))
    {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let chosen = say::to_add(&names.iter().collect::<Vec<_>>());
    let chosen = chosen.ok_or_else(|| {
        Refusal::asking(Setting::Rows, words!("meter-ask-rows", labels = labels(registers)))
    })?;
    let counts = |label: &str| chosen.iter().any(|&place| names.get(place) == Some(&Words::of(label)));
    registers.retain(|register| register.flow != flow || counts(&register.label));
    Ok(())
}

fn labels(registers: &[Register]) -> String {
    let mut labels: Vec<&str> = registers
        .iter()
        .map(|register| if register.label.is_empty() { &*register.unit } else { &register.label })
        .collect();
    labels.sort_unstable();
    labels.dedup();
    excerpt(&all_of(labels), 200)
}

fn own_unit(register: &Register) -> Option<Unit> {
    Words::of(&register.unit).unit().or_else(|| Words::of(&register.label).unit())
}

/// The unit that the file states for `register`: in its rows, in its header, or above the table.
pub(super) fn unit(register: &Register, grid: &Grid) -> Option<Unit> {
    let header = Words::of(register.column.map_or("", |index| grid.header(index)));
    let above = || {
        let is_unit = |cell: &&str| cell.len() <= 5 || cell.contains('(');
        let cells = grid.preamble.iter().flat_map(|row| row.cells().take(100).filter(is_unit));
        let mut units = cells.filter_map(|cell| Words::of(cell).unit());
        units.next().filter(|&first| units.all(|other| other == first))
    };
    // A unit that is not known, such as MWh, must not be overruled from afar.
    let is_unknown = !register.unit.is_empty() || header.has_word("mwh");
    own_unit(register).or(header.unit()).or_else(|| above().filter(|_| !is_unknown))
}

/// Whether `points` are running totals. `None` if they grow as those do, but not beyond doubt.
pub(super) fn counting(points: &[Point], register_words: &Words) -> Option<Counting> {
    let steps = || points.array_windows().map(|[a, b]| b.value - a.value);
    let rises = steps().filter(|&step| step > 0).count();
    let falls = steps().filter(|&step| step < 0).count();
    let (Some(first), true) = (points.first(), rises > 50 * falls) else { return Some(Counting::Interval) };
    let mean_rise = steps().filter(|&step| step > 0).fold(0, i64::saturating_add) / rises as i64;
    let is_far_from_zero = first.value >= 1000 * MILLION && first.value / 3 > mean_rise;
    match (is_far_from_zero, rises) {
        (true, 12..) => Some(Counting::Running),
        (true, _) | (_, 12..) if register_words.has(say::RUNNING) => Some(Counting::Running),
        (true, 2..) | (_, 100..) => None,
        (false, 12..) if first.value / 20 > mean_rise => None,
        _ => Some(Counting::Interval),
    }
}

/// A spreadsheet set for another country takes `1.088` for 1088, and leaves `0.350` as it is.
pub(super) fn refuse_lost_marks(points: &[Point]) -> Result<(), Refusal> {
    let largest_fraction = points.iter().map(|point| point.value).filter(|value| value % MILLION != 0).max();
    let Some(limit) = largest_fraction.map(|largest| largest.saturating_mul(20).max(1000 * MILLION)) else {
        return Ok(());
    };
    match points.iter().find(|point| point.value >= limit) {
        Some(point) => {
            Err(Refusal::faulty(words!("meter-lost-mark", text = point.value / MILLION)).on_line(point.line))
        }
        None => Ok(()),
    }
}
