//! What each of the solver's steps is called, and where to look for it.

use super::finding::{Finding, Reason, Supposition};
use super::one_row::OneRow;
use super::two_rows::TwoRows;
use crate::words::{all_of, phrase, words};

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
        Reason::OneRow(OneRow::HolesNeeded, row) if row.pegs_owed() == 1 => {
            phrase!("mastermind-puzzle-name-one-place")
        }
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
        Reason::OneRow(OneRow::RedsFound | OneRow::RedsForced, row) => {
            words!("mastermind-puzzle-look-at-reds", row = rows, reds = row.reds())
        }
        Reason::OneRow(OneRow::NoWhite, _) => words!("mastermind-puzzle-look-at-whites", row = rows),
        Reason::OneRow(..) => words!("mastermind-puzzle-look-at-pegs", row = rows),
        Reason::Trial(trial, _) => {
            words!("mastermind-puzzle-look-at-hole", row = rows, hole = trial.hole + 1)
        }
        Reason::TwoRows(TwoRows::RedsAdded | TwoRows::RedsCompared, _) => {
            words!("mastermind-puzzle-look-at-two-reds", rows)
        }
        Reason::TwoRows(TwoRows::PegsAdded, _) => words!("mastermind-puzzle-look-at-two-sums", rows),
        Reason::TwoRows(TwoRows::PegsCompared, _) => words!("mastermind-puzzle-look-at-two-pegs", rows),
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
