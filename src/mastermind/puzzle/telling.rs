//! The solver's steps as the player is given them: in parts, each with what to mark on the board.

use super::conclusion::{self, Mood};
use super::finding::{Finding, Reason, Supposition};
use super::grid::Grid;
use super::one_row::{OneRow, white_groups};
use super::picture::{MarkedRow, Picture};
use super::reading::Reading;
use super::riddle::{CodeRiddle, Move};
use super::set::Holes;
use super::{naming, pairing, solver, wording};
use crate::engine::Grade;
use crate::engine::puzzle::{Advice, Part, Step};
use crate::mastermind::{Clues, Code};
use crate::words::{phrase, words};

pub(super) fn explanation(clues: &Clues) -> Vec<Step<Picture>> {
    let findings = Vec::from_iter(solver::steps(clues, Grade::FIVE));
    let notes = findings.last().map_or(Grid::blank(clues.board()), |last| last.after);
    let beyond = clues.codes().pop().filter(|_| notes.code().is_none()).map(|code| by_search(notes, code));
    let mut steps = Vec::from_iter(findings.iter().map(step).chain(beyond));
    if let Some((last, code)) = steps.last_mut().and_then(|step| step.parts.last_mut()).zip(notes.code()) {
        last.text = format!("{}\n{}", last.text, words!("mastermind-puzzle-all-settled", code));
    }
    steps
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
        let picture = Picture::of_notes(notes, notes).citing_all(Holes::of(hole));
        let name = words!("mastermind-puzzle-name-wrong-note");
        return alone(Move::Note(after), Step { name, parts: vec![Part { text, picture }] });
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
    let picture = Picture::of_rows(notes, finding.rows().into_iter().map(MarkedRow::plain));
    let pointer = Part { text: naming::pointer(&finding), picture };
    Advice { pointer: Some(pointer), ..alone(Move::Note(finding.after), step(&finding)) }
}

/// For rows from an edited file, which may be beyond the solver.
fn by_search(notes: Grid, code: Code) -> Step<Picture> {
    single(
        phrase!("mastermind-puzzle-name-search"),
        words!("mastermind-puzzle-search", code),
        notes,
        code.into(),
    )
}

fn single(name: &str, text: String, before: Grid, after: Grid) -> Step<Picture> {
    Step { name: name.to_owned(), parts: vec![Part { text, picture: Picture::of_notes(before, after) }] }
}

pub(super) fn step(finding: &Finding) -> Step<Picture> {
    Step { name: naming::name(&finding.reason), parts: parts(finding, Mood::Real) }
}

/// The last part draws the conclusion.
fn parts(finding: &Finding, mood: Mood) -> Vec<Part<Picture>> {
    let mut parts = match &finding.reason {
        Reason::OneRow(OneRow::NoWhite, row) => return no_white_parts(finding, row, mood),
        Reason::OneRow(rule, row) => {
            vec![Part { text: wording::one_row(*rule, row), picture: Picture::of_one_row(*rule, row) }]
        }
        Reason::Trial(trial, row) => {
            let picture = Picture::of_rows(finding.before, [MarkedRow::plain(row.index)]);
            vec![Part { text: wording::trial(*trial, row), picture }]
        }
        Reason::TwoRows(rule, [first, second]) => pairing::parts(*rule, first, second).into(),
        Reason::Suppose(supposition) => supposed_parts(finding.before, supposition),
    };
    if let Some(Part { text, picture }) = parts.last_mut() {
        *text = format!("{text}\n{}", conclusion::of(finding, mood));
        picture.after = finding.after;
    }
    parts
}

/// Each is an argument of its own, with its own conclusion.
fn no_white_parts(finding: &Finding, row: &Reading, mood: Mood) -> Vec<Part<Picture>> {
    let mut notes = finding.before;
    let part = |colours| {
        let after = notes.cross(notes.holes(), |hole| colours - row.stone(hole));
        let own = Finding { before: std::mem::replace(&mut notes, after), after, ..finding.clone() };
        let text = format!("{}\n{}", wording::no_white(row, colours), conclusion::of(&own, mood));
        Part { text, picture: Picture { after, ..Picture::of_no_white(row, colours) } }
    };
    white_groups(row).into_iter().map(part).collect()
}

fn supposed_parts(notes: Grid, supposition: &Supposition) -> Vec<Part<Picture>> {
    let Supposition { hole, colour, steps, breach: (breach, row) } = supposition;
    let opening = Part {
        text: words!("mastermind-puzzle-suppose", hole = hole + 1, colour = colour.name()),
        picture: Picture::of_notes(notes, notes.settle(*hole, *colour)),
    };
    let clash = Part { text: wording::breach(*breach, row), picture: Picture::of_breach(*breach, row) };
    let mut parts = Vec::from_iter(
        [opening].into_iter().chain(steps.iter().flat_map(|step| parts(step, Mood::Supposed))).chain([clash]),
    );
    parts.iter_mut().for_each(|part| part.picture.real = Some(notes));
    let text = words!("mastermind-puzzle-supposed-wrongly", hole = hole + 1, colour = colour.name());
    parts.push(Part { text, picture: Picture::of_notes(notes, notes) });
    parts
}
