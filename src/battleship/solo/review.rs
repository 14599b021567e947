//! The coach's account of a game against the computer.

use super::Battleship;
use crate::battleship::review::{Account, Lesson};
use crate::engine::{Cancel, Game, History, Review, Status};
use crate::words::phrase;

/// The coach's account of the shots fired so far; `None` if cancelled.
pub fn review(history: &History<Battleship>, cancel: &Cancel) -> Option<Review> {
    let (game, mut account, mut steps) = (history.game(), Account::default(), Vec::new());
    for (position, (mv, pair)) in history.moves().iter().zip(history.positions().windows(2)).enumerate() {
        cancel.check()?;
        if let [before, after] = pair {
            steps.extend(account.step(position, before.intel(), mv.aimed(), after.intel()));
        }
    }
    let aim = match account.lesson() {
        Lesson::AimedWell if game.status() == Status::Lost && !game.resigned => Lesson::Outpaced,
        lesson => lesson,
    };
    let habit = game.habits.clearest().map(Lesson::Predictable);
    let lessons: Vec<String> = std::iter::once(aim).chain(habit).map(|lesson| lesson.to_string()).collect();
    Some(Review {
        skill: account.skill().filter(|_| game.status().is_over() && !game.resigned),
        steps,
        measure: phrase!("battleship-review-measure"),
        opening: 0.0,
        unit: phrase!("battleship-review-unit"),
        lesson: lessons.join(" "),
    })
}
