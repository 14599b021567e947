//! Why a step from one row holds, and how a supposition fails, in words.

use super::breach::Breach;
use super::conclusion::list;
use super::counting::{
    counted, has_pegs, has_reds, no_room, one_more, only_places, pegs_owed, reds_owed, sentences, settled_in,
    so_many, stones_in, stones_needed, stones_wanted,
};
use super::one_row::{OneRow, maybe_white, never_white};
use super::reading::Reading;
use super::set::{Colours, Holes};
use super::trial::Trial;
use crate::words::{one_of, words};

pub(super) fn one_row(rule: OneRow, reading: &Reading) -> String {
    let row = reading.index + 1;
    match rule {
        OneRow::NoPegs => words!("mastermind-puzzle-no-pegs", row),
        OneRow::AllPegs => words!("mastermind-puzzle-all-pegs", row),
        OneRow::RedsFound if reading.reds() == 0 => has_reds(reading),
        OneRow::RedsFound => sentences([reds_owed(reading), words!("mastermind-puzzle-reds-found")]),
        OneRow::RedsForced => {
            let stones = stones_in(reading, reading.right | reading.maybe_right);
            let wrong = stones_in(reading, reading.wrong());
            sentences([has_reds(reading), words!("mastermind-puzzle-reds-forced", wrong, stones)])
        }
        OneRow::NoWhite => no_white(reading, never_white(reading)),
        OneRow::PegsFound => sentences([
            pegs_owed(reading),
            words!("mastermind-puzzle-pegs-found", stones = one_of(one_more(reading, reading.wanted)), row),
        ]),
        OneRow::HolesNeeded => {
            let holes = list(reading.maybe_earning);
            let needed = words!("mastermind-puzzle-holes-needed", count = reading.pegs_owed(), holes);
            format!("{}\n{needed}", stones_wanted(reading))
        }
        OneRow::StonesNeeded => {
            format!("{}\n{}", stones_needed(reading), sentences(only_places(reading, reading.colours())))
        }
        OneRow::LastPeg => {
            let hole = reading.bound_to_earn().iter().next().unwrap_or_default();
            let (colours, others) = (reading.grid.at(hole), reading.wanted - reading.grid.at(hole));
            let last = words!(
                "mastermind-puzzle-last-peg",
                hole = hole + 1,
                colours = one_of(colours.iter()),
                others = one_of(one_more(reading, others))
            );
            format!("{}\n{last}", pegs_owed(reading))
        }
    }
}

/// Why the row has no white peg for `colours`, which are one of its [`white_groups`](super::one_row::white_groups).
pub(super) fn no_white(reading: &Reading, colours: Colours) -> String {
    let (row, stones) = (reading.index + 1, maybe_white(reading) & reading.holes_of(colours));
    let count = stones.len();
    let misplaced = match colours.only().filter(|_| !stones.is_within(reading.wrong())) {
        None => words!("mastermind-puzzle-known-wrong", row, stones = stones_in(reading, stones), count),
        Some(colour) if reading.reds_owed() == 0 => {
            sentences([reds_owed(reading), words!("mastermind-puzzle-no-red-left", colour = colour.name())])
        }
        Some(colour) => sentences([
            reds_owed(reading),
            words!("mastermind-puzzle-too-often", stones = so_many(count, colour)),
        ]),
    };
    let places = colours.iter().fold(Holes::EMPTY, |all, colour| all | reading.grid.places(colour));
    let own = reading.holes_of(colours);
    let colours = one_of(colours.iter());
    let white = if (reading.right | reading.maybe_right).meets(own) {
        let holes = one_of((places - own).iter().map(|hole| hole + 1));
        words!("mastermind-puzzle-white-in-holes", colours, holes, row, count)
    } else {
        words!("mastermind-puzzle-white-anywhere-else", colours, row, count)
    };
    format!("{misplaced}\n{white}")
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

pub(super) fn breach(breach: Breach, reading: &Reading) -> String {
    let earners = || settled_in(reading, reading.earning);
    let (count, clash) = match breach {
        Breach::TooManyReds => {
            let (stones, count) = (stones_in(reading, reading.right), reading.right.len());
            (has_reds(reading), words!("mastermind-puzzle-too-many-reds", stones, count))
        }
        Breach::TooFewReds => {
            let (wrong, count) =
                (stones_in(reading, reading.wrong()), (reading.right | reading.maybe_right).len());
            (has_reds(reading), words!("mastermind-puzzle-too-few-reds", wrong, count))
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
            let (holes, count) = (list(reading.maybe_earning), reading.maybe_earning.len());
            let colours = one_of(if count == 0 { reading.unclaimed } else { reading.wanted }.iter());
            (pegs_owed(reading), words!("mastermind-puzzle-too-few-holes", colours, holes, count))
        }
        Breach::TooFewStones => {
            let count = sentences([has_pegs(reading)].into_iter().chain(no_room(reading)));
            (
                count,
                words!(
                    "mastermind-puzzle-too-few-stones",
                    stones = counted(reading.live_stones()),
                    count = reading.live_count()
                ),
            )
        }
    };
    format!("{count}\n{clash}")
}
