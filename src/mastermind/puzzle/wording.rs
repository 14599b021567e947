//! Why each of the solver's steps holds, in words.

use super::breach::Breach;
use super::conclusion::holes_named;
use super::finding::{Finding, Reason, Supposition};
use super::one_row::{OneRow, never_white, short_of_places, wrong_somewhere};
use super::reading::Reading;
use super::set::{Colours, Holes};
use super::trial::Trial;
use super::two_rows::{TwoRows, extra_stones, idle_colours, shared_holes};
use crate::words::{all_of, one_of, phrase, words};

pub(super) fn name(reason: &Reason) -> String {
    let name = match reason {
        Reason::OneRow(OneRow::NoPegs, _) => phrase!("mastermind-puzzle-name-no-pegs"),
        Reason::OneRow(OneRow::AllPegs, _) => phrase!("mastermind-puzzle-name-all-pegs"),
        Reason::OneRow(OneRow::RedsFound, row) if row.reds() == 0 => {
            phrase!("mastermind-puzzle-name-no-reds")
        }
        Reason::OneRow(OneRow::RedsFound, _) => phrase!("mastermind-puzzle-name-reds-found"),
        Reason::OneRow(OneRow::RedsForced, _) => phrase!("mastermind-puzzle-name-reds-forced"),
        Reason::OneRow(OneRow::NoWhite, _) => phrase!("mastermind-puzzle-name-no-white"),
        Reason::OneRow(OneRow::PegsFound, _) => phrase!("mastermind-puzzle-name-pegs-found"),
        Reason::OneRow(OneRow::HolesNeeded, _) => phrase!("mastermind-puzzle-name-holes-needed"),
        Reason::OneRow(OneRow::StonesNeeded, _) => phrase!("mastermind-puzzle-name-stones-needed"),
        Reason::OneRow(OneRow::LastPeg, _) => phrase!("mastermind-puzzle-name-last-peg"),
        Reason::Trial(..) => phrase!("mastermind-puzzle-name-trial"),
        Reason::TwoRows(TwoRows::PegsAdded | TwoRows::RedsAdded, _) => {
            phrase!("mastermind-puzzle-name-added")
        }
        Reason::TwoRows(TwoRows::PegsCompared | TwoRows::RedsCompared, _) => {
            phrase!("mastermind-puzzle-name-compared")
        }
        Reason::Suppose(Supposition { hole, colour, .. }) => {
            return words!("mastermind-puzzle-name-suppose", hole = hole + 1, colour = colour.name());
        }
    };
    name.to_owned()
}

/// Where to look for the step, and what to ask oneself there.
pub(super) fn pointer(finding: &Finding) -> String {
    let rows = all_of(finding.rows().into_iter().map(|index| index + 1));
    match &finding.reason {
        Reason::OneRow(OneRow::NoPegs | OneRow::AllPegs, _) => {
            words!("mastermind-puzzle-look-at-colours", row = rows)
        }
        Reason::OneRow(OneRow::RedsFound | OneRow::RedsForced, _) => {
            words!("mastermind-puzzle-look-at-reds", row = rows)
        }
        Reason::OneRow(OneRow::NoWhite, _) => words!("mastermind-puzzle-look-at-whites", row = rows),
        Reason::OneRow(..) => words!("mastermind-puzzle-look-at-pegs", row = rows),
        Reason::Trial(trial, _) => {
            words!("mastermind-puzzle-look-at-hole", row = rows, hole = trial.hole + 1)
        }
        Reason::TwoRows(TwoRows::RedsAdded | TwoRows::RedsCompared, _) => {
            words!("mastermind-puzzle-look-at-two-reds", rows)
        }
        Reason::TwoRows(..) => words!("mastermind-puzzle-look-at-two-pegs", rows),
        Reason::Suppose(supposition) => {
            words!(
                "mastermind-puzzle-look-by-supposing",
                rows,
                hole = supposition.hole + 1,
                colour = supposition.colour.name()
            )
        }
    }
}

pub(super) fn one_row(rule: OneRow, reading: &Reading) -> String {
    let (row, reds, pegs) = (reading.index + 1, reading.reds(), reading.pegs());
    match rule {
        OneRow::NoPegs => words!("mastermind-puzzle-no-pegs", row),
        OneRow::AllPegs => words!("mastermind-puzzle-all-pegs", row),
        OneRow::RedsFound => {
            words!("mastermind-puzzle-reds-found", row, reds, stones = stones_in(reading, reading.right))
        }
        OneRow::RedsForced => {
            let stones = stones_in(reading, reading.right | reading.maybe_right);
            words!("mastermind-puzzle-reds-forced", row, reds, stones)
        }
        OneRow::NoWhite => no_white(reading),
        OneRow::PegsFound => {
            let (stones, colours) = (settled_in(reading, reading.earning), one_of(reading.wanted.iter()));
            words!("mastermind-puzzle-pegs-found", row, pegs, stones, colours)
        }
        OneRow::HolesNeeded => {
            let (colours, holes) = (one_of(reading.wanted.iter()), holes_named(reading.maybe_earning));
            let needed =
                words!("mastermind-puzzle-holes-needed", count = reading.pegs_owed(), colours, holes);
            format!("{} {needed}", pegs_owed(reading))
        }
        OneRow::StonesNeeded => {
            let needed =
                words!("mastermind-puzzle-stones-needed", row, pegs, stones = all_of(reading.live_stones()));
            sentences([needed].into_iter().chain(only_places(reading, reading.colours())))
        }
        OneRow::LastPeg => {
            let hole = reading.bound_to_earn().iter().next().unwrap_or_default();
            let (colours, others) = (reading.grid.at(hole), reading.wanted - reading.grid.at(hole));
            let last = words!(
                "mastermind-puzzle-last-peg",
                hole = hole + 1,
                colours = one_of(colours.iter()),
                others = one_of(others.iter())
            );
            format!("{} {last}", pegs_owed(reading))
        }
    }
}

fn no_white(reading: &Reading) -> String {
    let colours = never_white(reading);
    let wrong = colours & wrong_somewhere(reading);
    let mut told = vec![words!("mastermind-puzzle-no-white", row = reading.index + 1)];
    if !wrong.is_empty() {
        let holes = reading.holes_of(wrong) - reading.right - reading.maybe_right;
        told.push(words!(
            "mastermind-puzzle-known-wrong",
            stones = stones_in(reading, holes),
            count = holes.len()
        ));
    }
    for colour in (colours - wrong).iter() {
        told.push(words!("mastermind-puzzle-too-often", colour = colour.name()));
    }
    told.push(words!("mastermind-puzzle-would-be-white", colours = one_of(colours.iter())));
    sentences(told)
}

pub(super) fn trial(Trial { hole, colours }: Trial, reading: &Reading) -> String {
    let (red, white) = (reading.row.reply.exact, reading.row.reply.misplaced);
    words!(
        "mastermind-puzzle-trial",
        row = reading.index + 1,
        hole = hole + 1,
        colours = one_of(colours.iter()),
        red,
        white
    )
}

pub(super) fn two_rows(rule: TwoRows, one: &Reading, other: &Reading) -> String {
    let (first, second) = (one.index + 1, other.index + 1);
    match rule {
        TwoRows::PegsAdded => {
            let holes = one.maybe_earning | other.maybe_earning;
            let added = words!(
                "mastermind-puzzle-pegs-added",
                first,
                second,
                colours = one_of(one.wanted.iter()),
                others = one_of(other.wanted.iter()),
                holes = holes_named(holes),
                count = holes.len(),
            );
            sentences([pegs_owed(one), pegs_owed(other), added])
        }
        TwoRows::RedsAdded => {
            let holes = one.maybe_right | other.maybe_right;
            let added =
                words!("mastermind-puzzle-reds-added", holes = holes_named(holes), count = holes.len());
            sentences([reds_owed(one), reds_owed(other), added])
        }
        TwoRows::RedsCompared => {
            let shared = shared_holes(one, other);
            let own = one.maybe_right - shared;
            let (shared, stones) = (stones_in(one, shared), stones_in(one, own));
            let compared =
                words!("mastermind-puzzle-reds-compared", first, second, shared, stones, count = own.len());
            sentences([reds_owed(one), reds_owed(other), compared])
        }
        TwoRows::PegsCompared => {
            let (extra, idle) = (extra_stones(one, other), idle_colours(one, other));
            let stones = all_of(&extra);
            let mut told =
                vec![words!("mastermind-puzzle-pegs-compared", first, second, stones, count = extra.len())];
            told.extend(only_places(one, extra.into_iter().collect()));
            if !idle.is_empty() {
                told.push(words!(
                    "mastermind-puzzle-would-close-the-gap",
                    first,
                    second,
                    colours = one_of(idle.iter())
                ));
            }
            sentences(told)
        }
    }
}

pub(super) fn breach(breach: Breach, reading: &Reading) -> String {
    let (row, reds, pegs) = (reading.index + 1, reading.reds(), reading.pegs());
    match breach {
        Breach::TooManyReds => {
            let stones = stones_in(reading, reading.right);
            words!("mastermind-puzzle-too-many-reds", row, reds, stones, count = reading.right.len())
        }
        Breach::TooFewReds => {
            let holes = reading.right | reading.maybe_right;
            words!(
                "mastermind-puzzle-too-few-reds",
                row,
                reds,
                stones = stones_in(reading, holes),
                count = holes.len()
            )
        }
        Breach::TooManyPegs => {
            let stones = settled_in(reading, reading.earning);
            words!("mastermind-puzzle-too-many-pegs", row, pegs, stones, count = reading.earning.len())
        }
        Breach::OnePegMore => {
            let hole = reading.bound_to_earn().iter().next().unwrap_or_default();
            let (stones, colours) =
                (settled_in(reading, reading.earning), one_of(reading.grid.at(hole).iter()));
            words!("mastermind-puzzle-one-peg-more", row, pegs, stones, hole = hole + 1, colours)
        }
        Breach::TooFewHoles => {
            let holes = reading.earning | reading.maybe_earning;
            words!(
                "mastermind-puzzle-too-few-holes",
                row,
                pegs,
                holes = holes_named(holes),
                count = holes.len()
            )
        }
        Breach::TooFewStones => {
            words!("mastermind-puzzle-too-few-stones", row, pegs, stones = all_of(reading.live_stones()))
        }
    }
}

/// How many pegs the row has, and which of them the settled holes earn.
fn pegs_owed(reading: &Reading) -> String {
    let (row, pegs) = (reading.index + 1, reading.pegs());
    if reading.earning.is_empty() {
        return words!("mastermind-puzzle-has-pegs", row, pegs);
    }
    let stones = settled_in(reading, reading.earning);
    words!("mastermind-puzzle-owed-pegs", row, pegs, stones, owed = reading.pegs_owed())
}

fn reds_owed(reading: &Reading) -> String {
    let (row, reds) = (reading.index + 1, reading.reds());
    if reading.right.is_empty() {
        return words!("mastermind-puzzle-has-reds", row, reds);
    }
    words!(
        "mastermind-puzzle-owed-reds",
        row,
        reds,
        stones = stones_in(reading, reading.right),
        owed = reading.reds_owed()
    )
}

fn only_places(reading: &Reading, colours: Colours) -> impl Iterator<Item = String> {
    short_of_places(reading, colours).iter().map(|colour| {
        words!(
            "mastermind-puzzle-only-places",
            colour = colour.name(),
            holes = holes_named(reading.grid.places(colour))
        )
    })
}

/// The row's stones: "red in hole 1 and blue in hole 3".
fn stones_in(reading: &Reading, holes: Holes) -> String {
    named(holes, |hole| reading.stone(hole))
}

/// The same, of the notes.
fn settled_in(reading: &Reading, holes: Holes) -> String {
    named(holes, |hole| reading.grid.at(hole))
}

fn named(holes: Holes, colour_at: impl Fn(usize) -> Colours) -> String {
    let stone = |hole: usize| {
        words!("mastermind-puzzle-stone-in", colour = one_of(colour_at(hole).iter()), hole = hole + 1)
    };
    all_of(holes.iter().map(stone))
}

fn sentences(told: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(told).join(" ")
}
