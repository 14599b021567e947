//! The sentences that count a row's pegs against the notes, from which the arguments are built.

use super::conclusion::list;
use super::one_row::short_of_places;
use super::reading::Reading;
use super::set::{Colours, Holes};
use crate::mastermind::Colour;
use crate::words::{all_of, one_of, words};

pub(super) fn has_pegs(reading: &Reading) -> String {
    words!("mastermind-puzzle-has-pegs", row = reading.index + 1, pegs = reading.pegs())
}

pub(super) fn has_reds(reading: &Reading) -> String {
    words!("mastermind-puzzle-has-reds", row = reading.index + 1, reds = reading.reds())
}

/// How many pegs the row has, and which of them the settled holes earn.
pub(super) fn pegs_owed(reading: &Reading) -> String {
    let found = found(reading, reading.earning, reading.pegs_owed());
    sentences([has_pegs(reading)].into_iter().chain(found).chain(earning_nothing(reading)))
}

/// The settled holes that have a colour of the row and yet earn no peg.
fn idle(reading: &Reading) -> Holes {
    let settled = reading.grid.holes() - reading.grid.unsettled();
    (settled - reading.earning).filter(|hole| reading.grid.at(hole).meets(reading.colours()))
}

/// Without this they would look miscounted.
fn earning_nothing(reading: &Reading) -> Option<String> {
    let holes = idle(reading);
    let in_the_row = |colour| so_many(reading.holes_of(Colours::of(colour)).len(), colour);
    let own = all_of(reading.grid.among(holes).iter().map(in_the_row));
    let stones = settled_in(reading, holes);
    (!holes.is_empty()).then(|| words!("mastermind-puzzle-earning-nothing", own, stones, count = holes.len()))
}

pub(super) fn reds_owed(reading: &Reading) -> String {
    sentences([has_reds(reading)].into_iter().chain(found(reading, reading.right, reading.reds_owed())))
}

fn found(reading: &Reading, holes: Holes, owed: usize) -> Option<String> {
    let stones = settled_in(reading, holes);
    (!holes.is_empty()).then(|| words!("mastermind-puzzle-found", stones, count = holes.len(), owed))
}

/// As [`pegs_owed`], and which colours could earn the rest.
pub(super) fn stones_wanted(reading: &Reading) -> String {
    if reading.live_count() == reading.pegs() {
        return every_stone_wanted(reading);
    }
    let wanted = words!(
        "mastermind-puzzle-wanted",
        owed = reading.pegs_owed(),
        colours = one_of(reading.wanted.iter())
    );
    let spent = (reading.colours() - reading.unclaimed) & reading.grid.among(reading.maybe_earning);
    let spent = spent - reading.grid.among(idle(reading));
    let spent =
        (!spent.is_empty()).then(|| words!("mastermind-puzzle-spent", colours = one_of(spent.iter())));
    let no_room = no_room_for(reading, reading.unclaimed - reading.wanted);
    sentences([pegs_owed(reading)].into_iter().chain(spent).chain(no_room).chain([wanted]))
}

/// That every stone which can still count is in the code.
pub(super) fn stones_needed(reading: &Reading) -> String {
    let (row, stones) = (reading.index + 1, counted(reading.live_stones()));
    if reading.pegs() == reading.grid.holes().len() {
        return words!("mastermind-puzzle-whole-row", row, stones);
    }
    let needed = words!("mastermind-puzzle-stones-needed", pegs = reading.pegs(), stones);
    sentences([has_pegs(reading)].into_iter().chain(no_room(reading)).chain([needed]))
}

/// Where they are all needed, the stones can be named in place of counting pegs.
fn every_stone_wanted(reading: &Reading) -> String {
    let placed = |colour| reading.earning.filter(|hole| reading.grid.at(hole).contains(colour)).len();
    let left = |colour| std::iter::repeat_n(colour, reading.live(colour).saturating_sub(placed(colour)));
    let (stones, left) =
        (settled_in(reading, reading.earning), counted(reading.colours().iter().flat_map(left)));
    let rest = (!reading.earning.is_empty()).then(|| words!("mastermind-puzzle-left-to-place", stones, left));
    sentences([stones_needed(reading)].into_iter().chain(rest))
}

/// Why some of the row's stones can earn no peg.
pub(super) fn no_room(reading: &Reading) -> Vec<String> {
    no_room_for(reading, reading.colours())
}

fn no_room_for(reading: &Reading, colours: Colours) -> Vec<String> {
    let absent = colours.filter(|colour| reading.live(colour) == 0);
    let is_cramped = |colour| reading.live(colour) < reading.holes_of(Colours::of(colour)).len();
    let cramped = (colours - absent).filter(is_cramped);
    let room = |colour: Colour| match reading.live(colour) {
        1 => words!("mastermind-puzzle-room-for-one", colour = colour.name()),
        room => words!("mastermind-puzzle-little-room", stones = so_many(room, colour)),
    };
    let gone =
        (!absent.is_empty()).then(|| words!("mastermind-puzzle-no-room", colours = all_of(absent.iter())));
    gone.into_iter().chain(cramped.iter().map(room)).collect()
}

/// "one green stone", or "2 green stones".
pub(super) fn so_many(count: usize, colour: Colour) -> String {
    words!("mastermind-puzzle-so-many", count, colour = colour.key())
}

/// "2 yellow stones and purple". Stones of a colour come together.
pub(super) fn counted(stones: impl IntoIterator<Item = Colour>) -> String {
    let stones = Vec::from_iter(stones);
    let count = |same: &[Colour]| match same.len() {
        1 => same[0].name().to_owned(),
        count => so_many(count, same[0]),
    };
    all_of(stones.chunk_by(|one, other| one == other).map(count))
}

/// "purple" and "another red", where the notes have a red already.
pub(super) fn one_more(reading: &Reading, colours: Colours) -> Vec<String> {
    let settled = reading.grid.among(reading.grid.holes() - reading.grid.unsettled());
    let another = |colour: Colour| words!("mastermind-puzzle-another", colour = colour.name());
    let first = (colours - settled).iter().map(|colour| colour.name().to_owned());
    first.chain((colours & settled).iter().map(another)).collect()
}

pub(super) fn only_places(reading: &Reading, colours: Colours) -> impl Iterator<Item = String> {
    short_of_places(reading, colours).iter().map(|colour| {
        let holes = reading.grid.places(colour);
        words!(
            "mastermind-puzzle-only-places",
            colour = colour.name(),
            holes = list(holes),
            count = holes.len()
        )
    })
}

/// The row's stones: "red in hole 1 and blue in hole 3".
pub(super) fn stones_in(reading: &Reading, holes: Holes) -> String {
    named(holes, |hole| reading.stone(hole))
}

/// The same, of the notes.
pub(super) fn settled_in(reading: &Reading, holes: Holes) -> String {
    named(holes, |hole| reading.grid.at(hole))
}

fn named(holes: Holes, colour_at: impl Fn(usize) -> Colours) -> String {
    let stone = |hole: usize| {
        words!("mastermind-puzzle-stone-in", colour = one_of(colour_at(hole).iter()), hole = hole + 1)
    };
    all_of(holes.iter().map(stone))
}

pub(super) fn sentences(told: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(told).join(" ")
}
