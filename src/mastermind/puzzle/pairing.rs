//! Why a step from two rows holds, in three parts. The last leads to its conclusion.

use super::conclusion::list;
use super::counting::{
    counted, has_pegs, no_room, one_more, only_places, reds_owed, sentences, stones_in, stones_wanted,
};
use super::picture::Picture;
use super::reading::Reading;
use super::set::{Colours, Holes};
use super::two_rows::{TwoRows, extra_stones, idle_colours, shared_holes, shared_stones};
use crate::engine::puzzle::Part;
use crate::words::{one_of, words};

pub(super) fn parts(rule: TwoRows, first: &Reading, second: &Reading) -> [Part<Picture>; 3] {
    let [one, two, three] = match rule {
        TwoRows::PegsAdded => [stones_wanted(first), stones_wanted(second), pegs_added(first, second)],
        TwoRows::RedsAdded => [reds_wanted(first), reds_wanted(second), reds_added(first, second)],
        TwoRows::RedsCompared => reds_compared(first, second),
        TwoRows::PegsCompared => pegs_compared(first, second),
    };
    let [alone, next, together] = Picture::of_two_rows(rule, first, second);
    [(one, alone), (two, next), (three, together)].map(|(text, picture)| Part { text, picture })
}

fn reds_wanted(reading: &Reading) -> String {
    let (stones, count) = (stones_in(reading, reading.maybe_right), reading.reds_owed());
    sentences([reds_owed(reading), words!("mastermind-puzzle-reds-among", stones, count)])
}

fn pegs_added(one: &Reading, other: &Reading) -> String {
    let (first, second, owed, more) = (one.index + 1, other.index + 1, one.pegs_owed(), other.pegs_owed());
    let holes = one.maybe_earning | other.maybe_earning;
    let room = match holes == one.grid.unsettled() {
        true => words!("mastermind-puzzle-every-hole-left"),
        false => words!("mastermind-puzzle-holes-needed", count = holes.len(), holes = list(holes)),
    };
    let (these, those, count) = (one_of(one.wanted.iter()), one_of(other.wanted.iter()), holes.len());
    sentences([words!("mastermind-puzzle-pegs-added", first, second, these, those, owed, more, count), room])
}

fn reds_added(one: &Reading, other: &Reading) -> String {
    let (first, second, owed, more) = (one.index + 1, other.index + 1, one.reds_owed(), other.reds_owed());
    let holes = one.maybe_right | other.maybe_right;
    let count = holes.len();
    let room = match holes == one.grid.holes() {
        true => words!("mastermind-puzzle-reds-need-all"),
        false => words!("mastermind-puzzle-reds-need-these", count, holes = list(holes)),
    };
    format!("{}\n{room}", words!("mastermind-puzzle-reds-added", first, second, owed, more, count))
}

/// So many of `all`, which are `count` stones and the `kinds`: "red and blue", "red or blue", "2 of red, blue and white".
fn some_of(least: usize, count: usize, all: &str, kinds: impl IntoIterator<Item = String>) -> String {
    match least {
        _ if least == count => all.to_owned(),
        1 => one_of(kinds),
        _ => words!("mastermind-puzzle-some-of", least, stones = all),
    }
}

fn reds_compared(one: &Reading, other: &Reading) -> [String; 3] {
    let (first, second, holes) = (one.index + 1, other.index + 1, shared_holes(one, other));
    let (own, least, shared) = (one.maybe_right - holes, other.reds_owed(), stones_in(one, holes));
    let (stones, count) = (stones_in(one, own), own.len());
    let some = some_of(least, holes.len(), &shared, holes.iter().map(|hole| stones_in(one, Holes::of(hole))));
    let mut last =
        vec![sentences([reds_owed(other), words!("mastermind-puzzle-reds-used-up", least, some = &some)])];
    last.extend(
        (count > 0).then(|| words!("mastermind-puzzle-own-reds-needed", first, stones = &stones, least)),
    );
    let shares = words!("mastermind-puzzle-shares", first, second, shared);
    let needed = words!("mastermind-puzzle-shared-reds", first, stones, count, some, least);
    [reds_wanted(one), format!("{shares}\n{needed}"), last.join("\n")]
}

fn pegs_compared(one: &Reading, other: &Reading) -> [String; 3] {
    let (first, second, least) = (one.index + 1, other.index + 1, other.pegs());
    let (extra, idle) = (extra_stones(one, other), idle_colours(one, other));
    let (stones, count) = (counted(extra.iter().copied()), extra.len());
    let left =
        words!("mastermind-puzzle-stones-left", pegs = one.pegs(), stones = counted(one.live_stones()));
    let alone = sentences([has_pegs(one)].into_iter().chain(no_room(one)).chain([left]));
    let (shared, kinds) =
        (counted(shared_stones(one, other)), shared_stones(one, other).collect::<Colours>());
    let some = some_of(
        least,
        shared_stones(one, other).count(),
        &shared,
        kinds.iter().map(|colour| colour.name().to_owned()),
    );
    let needed =
        words!("mastermind-puzzle-shared-pegs", first, pegs = one.pegs(), shared, stones, count, some);
    let shares = words!("mastermind-puzzle-shares-too", second, shared);

    let mut last = vec![sentences([has_pegs(other), words!("mastermind-puzzle-pegs-used-up", least, some)])];
    let colours = one_of(one_more(other, idle));
    last.extend((!idle.is_empty()).then(|| words!("mastermind-puzzle-one-too-many", second, colours)));
    let places = sentences(only_places(one, extra.into_iter().collect()));
    if !places.is_empty() {
        last.push(sentences([words!("mastermind-puzzle-own-pegs-needed", first, stones, least), places]));
    }
    [alone, format!("{needed}\n{shares}"), last.join("\n")]
}
