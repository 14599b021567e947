//! The levels of a kind of puzzle in words, given what sets each of its grades apart.

use crate::engine::Grade;
use crate::engine::puzzle::Level;
use crate::words::words;

/// Beside the level's name in the list.
pub(crate) fn detail(level: Level, of_grade: fn(Grade) -> String) -> String {
    match level {
        Level::Rated => words!("ladder-detail-rated"),
        Level::Grade(grade) => of_grade(grade),
        Level::Mistakes => words!("ladder-detail-mistakes"),
    }
}

/// Above the side panel.
pub(crate) fn caption(level: Level, of_grade: fn(Grade) -> String) -> String {
    match level {
        Level::Grade(grade) => {
            words!("ladder-caption-grade", grade = grade.number(), detail = of_grade(grade))
        }
        Level::Rated | Level::Mistakes => words!("ladder-caption-mistakes"),
    }
}
