//! The player's notes on which colour can be in which hole, and the coach's check of them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;

use super::{Board, Clues, Code, Colour};
use crate::words::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    CrossedOut,
    Pinned,
}

/// By hole, from 0, and colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes(BTreeMap<(usize, Colour), Note>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audit {
    AllFollow,
    /// This code fits every row, and goes against the note.
    Unproved {
        hole: usize,
        colour: Colour,
        note: Note,
        code: Code,
    },
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(&self, hole: usize, colour: Colour) -> Option<Note> {
        self.0.get(&(hole, colour)).copied()
    }

    /// A hole has one pin at most.
    pub(crate) fn set(&mut self, hole: usize, colour: Colour, note: Option<Note>) {
        let is_pin = |note: Option<Note>| note == Some(Note::Pinned);
        self.0.retain(|(at, other), old| {
            *at != hole || *other != colour && !(is_pin(note) && is_pin(Some(*old)))
        });
        self.0.extend(note.map(|note| ((hole, colour), note)));
    }

    /// Such as `1R- 2G+`.
    pub(crate) fn to_text(&self) -> String {
        let word = |((hole, colour), note): (&(usize, Colour), &Note)| {
            format!("{}{}{}", hole + 1, colour.letter(), if *note == Note::Pinned { '+' } else { '-' })
        };
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Whatever does not belong on the board is left out.
    pub(crate) fn from_text(text: &str, board: Board) -> Self {
        let mut notes = Self::default();
        for word in text.split(' ') {
            if let [hole @ b'1'..=b'6', letter, sign] = *word.as_bytes()
                && let hole = usize::from(hole - b'1')
                && let Some(colour) = Colour::from_char(letter.into())
                && hole < board.stones()
                && board.palette().contains(&colour)
            {
                notes.set(hole, colour, Some(if sign == b'+' { Note::Pinned } else { Note::CrossedOut }));
            }
        }
        notes
    }

    /// Whether the rows prove every note. A lucky guess is not proved, since the coach does not see the code.
    pub(crate) fn check(&self, clues: &Clues) -> Audit {
        let mut audit = Audit::AllFollow;
        let _ = clues.visit(|code| {
            let is_broken = |((hole, colour), note): &(&(usize, Colour), &Note)| {
                (code.stones().get(*hole) == Some(colour)) != (**note == Note::Pinned)
            };
            let Some((&(hole, colour), &note)) = self.0.iter().find(is_broken) else {
                return ControlFlow::Continue(());
            };
            audit = Audit::Unproved { hole, colour, note, code };
            ControlFlow::Break(())
        });
        audit
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Unproved { hole, colour, note, code } = *self else {
            return f.write_str(&words!("notes-all-follow"));
        };
        let (hole, colour) = (hole + 1, colour.name());
        f.write_str(&match note {
            Note::CrossedOut => words!("mastermind-notes-still-possible", hole, colour, code),
            Note::Pinned => words!("mastermind-notes-not-certain", hole, colour, code),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Level, Reply, Row};

    #[test]
    fn a_note_passes_only_if_the_rows_prove_it() {
        let board = Level::Medium.board();
        let rows = [("YYWW", Reply::new(0, 0)), ("RYYY", Reply::new(1, 0))];
        let clues = Clues::of(board, rows.map(|(guess, reply)| Row { guess: guess.parse().unwrap(), reply }));
        let check = |text| Notes::from_text(text, board).check(&clues);
        assert_eq!(check("1R+ 2Y- 4W- 9Q+ 5R-"), Audit::AllFollow);
        assert!(
            matches!(check("1R+ 2G-"), Audit::Unproved { hole: 1, code, .. } if code.stones()[1] == Colour::Green)
        );
        assert!(matches!(check("2R+"), Audit::Unproved { note: Note::Pinned, .. }));
        assert_eq!(Notes::from_text("1R+ 1G+ 2B-", board).to_text(), "1G+ 2B-");
    }
}
