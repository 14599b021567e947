//! The game against the computer as a mode.

pub(crate) use super::console::SoloConsole as Console;
use super::memory::Memory;
use super::{Battleship, Deduction, Hint, Level, MoveError};
use crate::battleship::gunner::Gunner;
#[cfg(feature = "gui")]
pub(crate) use crate::battleship::view::SoloView as View;
use crate::battleship::{Player, Turns};
use crate::engine::keeper::Folder;
use crate::engine::{Coach, Deal, History, Mode, Scoring};
use crate::words::{phrase, words};

impl Mode for Battleship {
    type Hint = Hint;
    type Fact = Deduction;

    const SCORING: Scoring = Scoring::Shots;

    fn label() -> &'static str {
        phrase!("battleship-mode-solo")
    }

    fn coach() -> Option<Coach<Self>> {
        Some(Coach::new())
    }

    #[cfg(feature = "gui")]
    fn lesson() -> Option<crate::engine::lesson::Lesson<Self>> {
        Some(super::lesson::LESSON)
    }

    #[cfg(feature = "gui")]
    fn first_level() -> Level {
        Gunner::Easy.into()
    }

    #[cfg(feature = "gui")]
    fn level_after(level: &Level) -> Option<Level> {
        let gunner = *Gunner::ALL.iter().skip_while(|other| **other != level.gunner).nth(1)?;
        Some(Level { gunner, ..*level })
    }

    fn level_name(level: &Level) -> String {
        let gunner = match level.gunner {
            Gunner::Easy => words!("battleship-level-name-easy"),
            Gunner::Casual => words!("battleship-level-name-casual"),
            Gunner::Medium => words!("battleship-level-name-medium"),
            Gunner::Hard => words!("battleship-level-name-hard"),
        };
        match level.terms().only_turns().filter(|_| level.opener == Player::First) {
            Some(Turns::Single) => gunner,
            Some(turns) => words!("battleship-level-name-with-turns", gunner, turns = turns.to_string()),
            None => words!("battleship-level-name-custom", gunner),
        }
    }

    fn new_game(level: &Level, deal: Deal, folder: &Folder) -> Result<History<Self>, MoveError> {
        memory(folder).deal(level, deal)
    }

    fn remember(history: &History<Self>, folder: &Folder) {
        let _lock = folder.lock();
        let mut memory = memory(folder);
        if memory.note(history) {
            folder.write(Memory::FILE, memory.to_text());
        }
    }
}

/// Read afresh each time, since another program may have added to it.
fn memory(folder: &Folder) -> Memory {
    folder.restore(Memory::FILE, Memory::parse).unwrap_or_default()
}
