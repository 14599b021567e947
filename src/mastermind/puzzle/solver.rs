//! Solving as a person would: always the easiest step that crosses something out.

use super::finding::Finding;
use super::grid::Grid;
use super::one_row::OneRow;
use super::reading::Reading;
use super::suppose;
use super::trial::Trial;
use super::two_rows::TwoRows;
use crate::engine::Grade;
use crate::mastermind::Clues;

/// The most steps for which a supposition is followed, at grades 4 and 5.
pub(super) const SHORT_SUPPOSITION: usize = 1;
const LONG_SUPPOSITION: usize = 3;

/// The easiest step from `grid`, if there is one no harder than `ceiling`. The notes must allow the code.
pub(super) fn next_step(clues: &Clues, grid: Grid, ceiling: Grade) -> Option<Finding> {
    let readings = Reading::all(clues.rows(), grid);
    let trial = || readings.iter().find_map(|row| Trial::finding(clues.board(), row));
    let longest = if ceiling == Grade::FIVE { LONG_SUPPOSITION } else { SHORT_SUPPOSITION };
    let harder: [(Grade, &dyn Fn() -> Option<Finding>); 3] = [
        (Grade::TWO, &trial),
        (Grade::THREE, &|| TwoRows::finding(&readings)),
        (Grade::FOUR, &|| suppose::finding(clues.rows(), grid, longest)),
    ];
    let mut allowed = harder.into_iter().take_while(|(grade, _)| *grade <= ceiling);
    let simple = OneRow::findings(&readings).next();
    simple.or_else(|| allowed.find_map(|(_, search)| search())).filter(|step| step.grade() <= ceiling)
}

/// The steps from blank notes on, for as long as there is one. They are worked out as they are taken.
pub(super) fn steps(clues: &Clues, ceiling: Grade) -> impl Iterator<Item = Finding> {
    let mut grid = Grid::blank(clues.board());
    std::iter::from_fn(move || {
        let step = next_step(clues, grid, ceiling)?;
        grid = step.after;
        Some(step)
    })
}

/// The grade of the hardest step, if the steps settle every hole.
pub(super) fn grade_of(steps: &[Finding]) -> Option<Grade> {
    steps.last()?.after.code()?;
    steps.iter().map(Finding::grade).max()
}
