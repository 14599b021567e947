//! What a step changes in the notes, in words.

use super::finding::{Finding, Reason};
use super::grid::Grid;
use super::one_row::OneRow;
use super::set::{Colours, Holes};
use super::two_rows::TwoRows;
use crate::mastermind::text::none_of;
use crate::words::{all_of, one_of, words};

/// Whether a step is taken from the real notes.
#[derive(Clone, Copy)]
pub(super) enum Mood {
    Real,
    Supposed,
}

/// "So there is no red or blue. That leaves green for hole 2."
pub(super) fn of(Finding { reason, before, after }: &Finding, mood: Mood) -> String {
    let changed = before.holes().filter(|hole| before.at(hole) != after.at(hole));
    // Each rule is told as it is thought: by what it keeps, or by what it crosses out.
    let kept = match reason {
        Reason::OneRow(OneRow::RedsForced | OneRow::StonesNeeded, _)
        | Reason::TwoRows(TwoRows::RedsAdded, _) => changed,
        Reason::OneRow(OneRow::HolesNeeded, row) if row.pegs_owed() == 1 || row.wanted.len() == 1 => changed,
        Reason::TwoRows(TwoRows::RedsCompared, [first, _]) => changed & first.maybe_right,
        Reason::TwoRows(TwoRows::PegsCompared, [first, second]) => {
            changed.filter(|hole| !(before.at(hole) - after.at(hole)).is_within(second.wanted - first.wanted))
        }
        _ => Holes::EMPTY,
    };
    let mut clauses = Vec::new();
    for (holes, colours) in grouped(kept, |hole| after.at(hole)) {
        clauses.push(words!(
            "mastermind-puzzle-holes-are",
            holes = list(holes),
            count = holes.len(),
            colours = one_of(colours.iter())
        ));
    }
    clauses.extend(crossings(changed - kept, *before, *after));
    let so = match mood {
        Mood::Real => words!("mastermind-puzzle-so", clauses = all_of(clauses)),
        Mood::Supposed => words!("mastermind-puzzle-in-that-case", clauses = all_of(clauses)),
    };
    let left = grouped(changed - kept - after.unsettled(), |hole| after.at(hole)).into_iter().map(
        |(holes, colour)| {
            words!(
                "mastermind-puzzle-colour-for",
                colour = one_of(colour.iter()),
                holes = list(holes),
                count = holes.len()
            )
        },
    );
    match left.len() {
        0 => so,
        _ => format!("{so} {}", words!("mastermind-puzzle-that-leaves", colours = all_of(left))),
    }
}

fn crossings(holes: Holes, before: Grid, after: Grid) -> Vec<String> {
    let crossed = |hole| before.at(hole) - after.at(hole);
    let all_crossed = holes.iter().fold(Colours::EMPTY, |all, hole| all | crossed(hole));
    // Of a single hole it is plainer to say what is not in it.
    let is_gone = |colour| holes.len() > 1 && !after.places(colour).meets(before.unsettled());
    let gone = all_crossed.filter(is_gone);
    let absent = gone.filter(|colour| after.places(colour).is_empty());
    let mut clauses = Vec::new();
    if !absent.is_empty() {
        clauses.push(words!("mastermind-puzzle-there-is-no", colours = none_of(absent.iter())));
    }
    if gone != absent {
        clauses.push(words!("mastermind-puzzle-there-is-no-more", colours = none_of((gone - absent).iter())));
    }
    for (holes, colours) in grouped(holes, |hole| crossed(hole) - gone) {
        clauses.push(words!(
            "mastermind-puzzle-holes-are-not",
            holes = list(holes),
            count = holes.len(),
            colours = none_of(colours.iter())
        ));
    }
    clauses
}

/// The holes that have the same colours, together. Those with none are left out.
fn grouped(holes: Holes, colours_at: impl Fn(usize) -> Colours) -> Vec<(Holes, Colours)> {
    let mut groups: Vec<(Holes, Colours)> = Vec::new();
    for (hole, colours) in
        holes.iter().map(|hole| (hole, colours_at(hole))).filter(|(_, colours)| !colours.is_empty())
    {
        match groups.iter_mut().find(|(_, same)| *same == colours) {
            Some((holes, _)) => *holes = *holes | Holes::of(hole),
            None => groups.push((Holes::of(hole), colours)),
        }
    }
    groups
}

/// "1 and 3".
pub(super) fn list(holes: Holes) -> String {
    all_of(holes.iter().map(|hole| hole + 1))
}
