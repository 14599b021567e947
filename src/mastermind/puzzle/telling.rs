//! The solver's steps as the player is given them: in parts, each with what to mark on the board.

use super::breach::Breach;
use super::finding::{Finding, Reason, Supposition};
use super::grid::Grid;
use super::one_row::{OneRow, never_white};
use super::reading::Reading;
use super::riddle::{CodeRiddle, Move};
use super::set::Holes;
use super::two_rows::TwoRows;
use super::{conclusion, solver, wording};
use crate::engine::Grade;
use crate::engine::puzzle::{Advice, Part, Step};
use crate::mastermind::{Clues, Code};
use crate::words::{phrase, words};

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code))]
pub(crate) struct Picture {
    /// The indexes of the rows in question, each with the stones that are spoken of.
    pub(crate) rows: Vec<(usize, Holes)>,
    pub(crate) before: Grid,
    pub(crate) after: Grid,
    /// The real notes, where `before` and `after` are only supposed.
    pub(crate) real: Option<Grid>,
    /// Whether the rows cannot get their pegs from these notes.
    pub(crate) is_breach: bool,
}

impl Picture {
    fn of_notes(before: Grid, after: Grid) -> Self {
        Self { rows: Vec::new(), before, after, real: None, is_breach: false }
    }
}

pub(super) fn explanation(clues: &Clues) -> Vec<Step<Picture>> {
    let findings = Vec::from_iter(solver::steps(clues, Grade::FIVE));
    let notes = findings.last().map_or(Grid::blank(clues.board()), |last| last.after);
    let beyond = clues.codes().pop().filter(|_| notes.code().is_none()).map(|code| by_search(notes, code));
    findings.iter().map(step).chain(beyond).collect()
}

/// The next step from the player's own notes. `code` is the one that fits the rows.
pub(super) fn advice(riddle: &CodeRiddle, code: Code) -> Advice<CodeRiddle> {
    let notes = riddle.notes();
    let alone = |mv, step| Advice { mv, order: None, pointer: None, steps: vec![step] };
    let mut stones = code.stones().iter().copied().enumerate();
    if let Some((hole, _)) = stones.find(|(hole, colour)| !notes.at(*hole).contains(*colour)) {
        // The whole column, or the hint would give that hole away.
        let blank = Grid::blank(riddle.clues().board());
        let after = blank.keep(blank.holes() - Holes::of(hole), |other| notes.at(other));
        let text = words!("mastermind-puzzle-wrong-note", hole = hole + 1);
        return alone(
            Move::Note(after),
            single(phrase!("mastermind-puzzle-name-wrong-note"), text, notes, after),
        );
    }
    if notes.code().is_some() {
        let text = words!("mastermind-puzzle-all-settled", code);
        let step = single(phrase!("mastermind-puzzle-name-answer"), text, notes, notes);
        return Advice {
            order: Some(words!("mastermind-puzzle-order", code)),
            ..alone(Move::Answer(code), step)
        };
    }
    let Some(finding) = solver::next_step(riddle.clues(), notes, Grade::FIVE) else {
        return alone(Move::Answer(code), by_search(notes, code));
    };
    let rows = finding.rows().into_iter().map(|index| (index, Holes::EMPTY)).collect();
    let pointer = Part {
        text: wording::pointer(&finding),
        picture: Picture { rows, ..Picture::of_notes(notes, notes) },
    };
    Advice { pointer: Some(pointer), ..alone(Move::Note(finding.after), step(&finding)) }
}

/// For rows from an edited file, which may be beyond the solver.
fn by_search(notes: Grid, code: Code) -> Step<Picture> {
    let after =
        code.stones().iter().enumerate().fold(notes, |grid, (hole, colour)| grid.settle(hole, *colour));
    single(phrase!("mastermind-puzzle-name-search"), words!("mastermind-puzzle-search", code), notes, after)
}

fn single(name: &str, text: String, before: Grid, after: Grid) -> Step<Picture> {
    Step { name: name.to_owned(), parts: vec![Part { text, picture: Picture::of_notes(before, after) }] }
}

pub(super) fn step(finding: &Finding) -> Step<Picture> {
    Step { name: wording::name(&finding.reason), parts: parts(finding) }
}

fn parts(finding: &Finding) -> Vec<Part<Picture>> {
    let (text, rows) = match &finding.reason {
        Reason::OneRow(rule, row) => {
            (wording::one_row(*rule, row), vec![(row.index, stones_of_rule(*rule, row))])
        }
        Reason::Trial(trial, row) => (wording::trial(*trial, row), vec![(row.index, Holes::EMPTY)]),
        Reason::TwoRows(rule, [first, second]) => {
            let stones = |row: &Reading| match rule {
                TwoRows::RedsAdded | TwoRows::RedsCompared => (row.index, row.maybe_right),
                TwoRows::PegsAdded | TwoRows::PegsCompared => (row.index, row.holes_of(row.wanted)),
            };
            (wording::two_rows(*rule, first, second), vec![stones(first), stones(second)])
        }
        Reason::Suppose(supposition) => return supposed_parts(finding, supposition),
    };
    let text = format!("{text} {}", conclusion::of(finding));
    vec![Part { text, picture: Picture { rows, ..Picture::of_notes(finding.before, finding.after) } }]
}

fn supposed_parts(finding: &Finding, supposition: &Supposition) -> Vec<Part<Picture>> {
    let Supposition { hole, colour, steps, breach: (breach, row) } = supposition;
    let opening = Part {
        text: words!("mastermind-puzzle-suppose", hole = hole + 1, colour = colour.name()),
        picture: Picture::of_notes(finding.before, finding.before.settle(*hole, *colour)),
    };
    let stones = match breach {
        Breach::TooManyReds | Breach::TooFewReds => row.right | row.maybe_right,
        Breach::TooManyPegs => row.holes_of(row.grid.among(row.earning)),
        _ => row.holes_of(row.grid.among(row.earning) | row.wanted),
    };
    let clash = Part {
        text: wording::breach(*breach, row),
        picture: Picture {
            rows: vec![(row.index, stones)],
            is_breach: true,
            ..Picture::of_notes(row.grid, row.grid)
        },
    };
    let mut parts = Vec::from_iter([opening].into_iter().chain(steps.iter().flat_map(parts)).chain([clash]));
    parts.iter_mut().for_each(|part| part.picture.real = Some(finding.before));
    parts.push(Part {
        text: format!("{} {}", phrase!("mastermind-puzzle-supposed-wrongly"), conclusion::of(finding)),
        picture: Picture::of_notes(finding.before, finding.after),
    });
    parts
}

fn stones_of_rule(rule: OneRow, row: &Reading) -> Holes {
    match rule {
        OneRow::NoPegs | OneRow::AllPegs => row.grid.holes(),
        OneRow::RedsFound if row.reds() == 0 => row.maybe_right,
        OneRow::RedsFound => row.right,
        OneRow::RedsForced => row.right | row.maybe_right,
        OneRow::NoWhite => row.holes_of(never_white(row)),
        OneRow::PegsFound => row.holes_of(row.grid.among(row.earning)),
        OneRow::HolesNeeded | OneRow::LastPeg => row.holes_of(row.wanted),
        OneRow::StonesNeeded => row.holes_of(row.live_stones().collect()),
    }
}
