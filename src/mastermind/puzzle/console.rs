//! Mastermind's puzzles in a terminal.

use super::grid::Grid;
use super::riddle::{CodeRiddle, Move};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::puzzle::{Puzzle, Riddle};
use crate::engine::session::Common;
use crate::engine::{Game, TextGame};
use crate::mastermind::console::{key_to_stones, read_code, row_line};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct PuzzleConsole;

impl Console for PuzzleConsole {
    type Game = Puzzle<CodeRiddle>;

    fn rules() -> &'static str {
        phrase!("mastermind-puzzle-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            ("RGBY, r g b y, 1234", phrase!("mastermind-puzzle-command-answer")),
            ("notes [RGB RG Y RGBYWP]", phrase!("mastermind-puzzle-command-notes")),
            ("explain", phrase!("puzzle-command-explain")),
        ]
    }

    fn read(&mut self, line: &str, game: &Self::Game) -> Result<Intent<Move>, String> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest) {
            ("explain", "") => Ok(Intent::Reveal(explanation(game.riddle()))),
            ("notes", "") => Ok(Intent::Say(notes_line(game.riddle().notes()))),
            ("notes", notes) => notes.parse().map(|notes| Intent::Play(Move::Note(notes))),
            _ => read_code(line).map(|code| Intent::Play(Move::Answer(code))),
        }
    }

    fn show(&self, game: &Self::Game, look: Look) -> String {
        let (clues, notes) = (game.riddle().clues(), game.riddle().notes());
        let board = clues.board();
        let size = words!("mastermind-puzzle-size", stones = board.stones(), colours = board.colours());
        let mut lines =
            vec![words!("mastermind-console-board", board = size, stones = key_to_stones(board, look))];
        lines.extend((1..).zip(clues.rows()).map(|(number, row)| row_line(number, row, look)));
        if !game.status().is_over() {
            lines.extend(game.riddle().background());
            lines.extend((notes != Grid::blank(board)).then(|| notes_line(notes)));
            lines.push(game.situation());
        }
        lines.join("\n")
    }

    fn played(&mut self, before: &Self::Game, mv: &Move, after: &Self::Game, _: Look) -> String {
        if let Move::Note(notes) = mv { notes_line(*notes) } else { before.narrate(mv, after) }
    }

    fn is_bookkeeping(mv: &Move) -> bool {
        matches!(mv, Move::Note(_))
    }

    fn in_place_of(&self, command: Common, game: &Self::Game, _: Look) -> Option<String> {
        (command == Common::Review && game.status().is_over()).then(|| explanation(game.riddle()))
    }
}

fn notes_line(notes: Grid) -> String {
    words!("mastermind-puzzle-notes-line", notes = notes.to_string())
}

fn explanation(riddle: &CodeRiddle) -> String {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(riddle.explanation()) {
        lines.push(step.numbered(number));
        lines.extend(step.parts.last().map(|part| notes_line(part.picture.after)));
    }
    lines.join("\n")
}
