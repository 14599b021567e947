//! A liking that the player can be told about.

use crate::words::phrase;

/// Where a player likes to hide ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    SamePlaces,
    AlongEdge,
    EndAtEdge,
    NearEdge,
    Middle,
    Left,
    Right,
    Top,
    Bottom,
    Across,
    Down,
}

impl Habit {
    /// What a message selects its sentence by.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::SamePlaces => "same-places",
            Self::AlongEdge => "along-edge",
            Self::EndAtEdge => "end-at-edge",
            Self::NearEdge => "near-edge",
            Self::Middle => "middle",
            Self::Left => "left",
            Self::Right => "right",
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Across => "across",
            Self::Down => "down",
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::SamePlaces => phrase!("battleship-habit-same-places"),
            Self::AlongEdge => phrase!("battleship-habit-along-edge"),
            Self::EndAtEdge => phrase!("battleship-habit-end-at-edge"),
            Self::NearEdge => phrase!("battleship-habit-near-edge"),
            Self::Middle => phrase!("battleship-habit-middle"),
            Self::Left => phrase!("battleship-habit-left"),
            Self::Right => phrase!("battleship-habit-right"),
            Self::Top => phrase!("battleship-habit-top"),
            Self::Bottom => phrase!("battleship-habit-bottom"),
            Self::Across => phrase!("battleship-habit-across"),
            Self::Down => phrase!("battleship-habit-down"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Habit::*;
    use crate::words::words;

    #[test]
    fn every_habit_selects_its_own_sentences() {
        for habit in
            [SamePlaces, AlongEdge, EndAtEdge, NearEdge, Middle, Left, Right, Top, Bottom, Across, Down]
        {
            assert!(words!("battleship-habit-warning", habit = habit.key()).contains(habit.label()));
            assert!(words!("battleship-habit-lesson", habit = habit.key()).contains(habit.label()));
        }
    }
}
