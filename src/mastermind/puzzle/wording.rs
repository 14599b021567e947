//! Why each of the solver's steps holds, in words.

use super::breach::Breach;
use super::conclusion::holes_named;
use super::counting::{
    has_pegs, has_reds, no_room, only_places, pegs_owed, reds_owed, sentences, settled_in, stones_in,
    stones_wanted,
};
use super::one_row::{OneRow, never_white, wrong_somewhere};
use super::reading::Reading;
use super::set::{Colours, Holes};
use super::trial::Trial;
use super::two_rows::{TwoRows, extra_stones, idle_colours, shared_holes, shared_stones};
use crate::mastermind::Colour;
use crate::words::{all_of, one_of, words};

pub(super) fn one_row(rule: OneRow, reading: &Reading) -> String {
    let (row, colours) = (reading.index + 1, one_of(reading.wanted.iter()));
    match rule {
        OneRow::NoPegs => words!("mastermind-puzzle-no-pegs", row),
        OneRow::AllPegs => words!("mastermind-puzzle-all-pegs", row),
        OneRow::RedsFound if reading.reds() == 0 => has_reds(reading),
        OneRow::RedsFound => sentences([reds_owed(reading), words!("mastermind-puzzle-reds-found")]),
        OneRow::RedsForced => {
            let stones = stones_in(reading, reading.right | reading.maybe_right);
            sentences([has_reds(reading), words!("mastermind-puzzle-reds-forced", stones)])
        }
        OneRow::NoWhite => no_white(reading),
        OneRow::PegsFound => sentences([pegs_owed(reading), words!("mastermind-puzzle-pegs-found", colours)]),
        OneRow::HolesNeeded => {
            let holes = holes_named(reading.maybe_earning);
            let needed = words!("mastermind-puzzle-holes-needed", count = reading.pegs_owed(), holes);
            format!("{}\n{needed}", stones_wanted(reading))
        }
        OneRow::StonesNeeded => {
            let stones = all_of(reading.live_stones());
            let needed = words!("mastermind-puzzle-stones-needed", pegs = reading.pegs(), stones);
            let counted = sentences([has_pegs(reading)].into_iter().chain(no_room(reading)).chain([needed]));
            format!("{counted}\n{}", sentences(only_places(reading, reading.colours())))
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
            format!("{}\n{last}", pegs_owed(reading))
        }
    }
}

fn no_white(reading: &Reading) -> String {
    let (row, colours) = (reading.index + 1, never_white(reading));
    let (wrong, mut told) = (colours & wrong_somewhere(reading), Vec::new());
    if !wrong.is_empty() {
        let holes = reading.holes_of(wrong) - reading.right - reading.maybe_right;
        let (stones, count) = (stones_in(reading, holes), holes.len());
        told.push(words!("mastermind-puzzle-known-wrong", row, stones, count));
    }
    if wrong != colours {
        told.push(reds_owed(reading));
        if reading.reds_owed() > 0 {
            let too_often = |colour: Colour| words!("mastermind-puzzle-too-often", colour = colour.name());
            told.extend((colours - wrong).iter().map(too_often));
        } else if reading.reds() > 0 {
            told.push(words!("mastermind-puzzle-reds-found"));
        }
    }
    let strays = |colour| reading.grid.places(colour) - reading.holes_of(Colours::of(colour));
    let stray = |colour: Colour| {
        let holes = one_of(strays(colour).iter().map(|hole| hole + 1));
        words!("mastermind-puzzle-stone-in", colour = colour.name(), hole = holes)
    };
    let anywhere = colours.filter(|colour| strays(colour) == reading.grid.places(colour));
    let elsewhere = (!anywhere.is_empty())
        .then(|| words!("mastermind-puzzle-anywhere-else", colours = one_of(anywhere.iter())));
    let stones = one_of(elsewhere.into_iter().chain((colours - anywhere).iter().map(stray)));
    format!("{}\n{}", sentences(told), words!("mastermind-puzzle-would-be-white", stones, row))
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

/// What the row says by itself, before it is taken together with another.
pub(super) fn half_of(rule: TwoRows, reading: &Reading) -> String {
    match rule {
        TwoRows::PegsAdded => stones_wanted(reading),
        TwoRows::RedsAdded | TwoRows::RedsCompared => {
            let (stones, count) = (stones_in(reading, reading.maybe_right), reading.reds_owed());
            sentences([reds_owed(reading), words!("mastermind-puzzle-reds-among", stones, count)])
        }
        TwoRows::PegsCompared => {
            let left = |_| words!("mastermind-puzzle-stones-left", stones = all_of(reading.live_stones()));
            let no_room = no_room(reading);
            let left = no_room.as_ref().map(left);
            sentences([has_pegs(reading)].into_iter().chain(no_room).chain(left))
        }
    }
}

pub(super) fn two_rows(rule: TwoRows, one: &Reading, other: &Reading) -> String {
    let (first, second) = (one.index + 1, other.index + 1);
    match rule {
        TwoRows::PegsAdded => {
            let holes = one.maybe_earning | other.maybe_earning;
            let room = match holes == one.grid.unsettled() {
                true => words!("mastermind-puzzle-every-open-hole"),
                false => {
                    words!("mastermind-puzzle-holes-needed", count = holes.len(), holes = holes_named(holes))
                }
            };
            let (owed, more, count) = (one.pegs_owed(), other.pegs_owed(), holes.len());
            sentences([words!("mastermind-puzzle-pegs-added", first, second, owed, more, count), room])
        }
        TwoRows::RedsAdded => {
            let holes = one.maybe_right | other.maybe_right;
            let (owed, more, count) = (one.reds_owed(), other.reds_owed(), holes.len());
            words!(
                "mastermind-puzzle-reds-added",
                first,
                second,
                owed,
                more,
                count,
                holes = holes_named(holes)
            )
        }
        TwoRows::RedsCompared => {
            let shared = shared_holes(one, other);
            let own = one.maybe_right - shared;
            let (shared, stones) = (stones_in(one, shared), stones_in(one, own));
            let rivals = other.maybe_right - shared_holes(one, other);
            let spoilers = one_of(rivals.iter().map(|hole| stones_in(other, Holes::of(hole))));
            let lead =
                words!("mastermind-puzzle-reds-lead", first, second, shared, stones, count = own.len());
            let spoilt = words!("mastermind-puzzle-spoilt", first, second, spoilers, count = own.len());
            if rivals.is_empty() { lead } else { format!("{lead}\n{spoilt}") }
        }
        TwoRows::PegsCompared => {
            let (extra, idle) = (extra_stones(one, other), idle_colours(one, other));
            let (shared, stones, count) = (all_of(shared_stones(one, other)), all_of(&extra), extra.len());
            let lead = words!("mastermind-puzzle-pegs-lead", first, second, shared, stones, count);
            let lead = sentences([lead].into_iter().chain(only_places(one, extra.into_iter().collect())));
            let spoilers = words!("mastermind-puzzle-in-an-open-hole", colours = one_of(idle.iter()));
            let spoilt = words!("mastermind-puzzle-spoilt", first, second, spoilers, count);
            if idle.is_empty() { lead } else { format!("{lead}\n{spoilt}") }
        }
    }
}

pub(super) fn breach(breach: Breach, reading: &Reading) -> String {
    let earners = || settled_in(reading, reading.earning);
    let (counted, clash) = match breach {
        Breach::TooManyReds => {
            let (stones, count) = (stones_in(reading, reading.right), reading.right.len());
            (has_reds(reading), words!("mastermind-puzzle-too-many-reds", stones, count))
        }
        Breach::TooFewReds => {
            let holes = reading.right | reading.maybe_right;
            let (stones, count) = (stones_in(reading, holes), holes.len());
            (has_reds(reading), words!("mastermind-puzzle-too-few-reds", stones, count))
        }
        Breach::TooManyPegs => {
            let count = reading.earning.len();
            (has_pegs(reading), words!("mastermind-puzzle-too-many-pegs", stones = earners(), count))
        }
        Breach::OnePegMore => {
            let hole = reading.bound_to_earn().iter().next().unwrap_or_default();
            let colours = one_of(reading.grid.at(hole).iter());
            (pegs_owed(reading), words!("mastermind-puzzle-one-peg-more", hole = hole + 1, colours))
        }
        Breach::TooFewHoles => {
            let (holes, count) = (holes_named(reading.maybe_earning), reading.maybe_earning.len());
            let colours = one_of(reading.unclaimed.iter());
            (pegs_owed(reading), words!("mastermind-puzzle-too-few-holes", colours, holes, count))
        }
        Breach::TooFewStones => {
            let counted = sentences([has_pegs(reading)].into_iter().chain(no_room(reading)));
            (counted, words!("mastermind-puzzle-too-few-stones", stones = all_of(reading.live_stones())))
        }
    };
    format!("{counted}\n{clash}")
}
