//! The board of a puzzle: its rows, a row for the answer, and the notes in line with their holes.

use egui::{Button, Painter, Rect, Ui};

use super::draft::Draft;
use super::layout::Layout;
use super::notes_board::NotesBoard;
use super::open_row::{Bench, OpenRow};
use super::pieces::{self, Marks};
use super::rows::{self, Rows};
use super::{evidence, palette, side};
use crate::engine::puzzle::{Advice, Level, Puzzle};
use crate::engine::settings::Settings;
use crate::engine::{Game, Grade, TextGame};
use crate::mastermind::puzzle::{CodeRiddle, Grid, Move, Picture};
use crate::mastermind::{Contradiction, Row};
use crate::ui::widgets::Piece;
use crate::ui::{
    BoardView, Change, Command, Cue, Desk, Help, Offer, Scene, Teller, Tone, Viewing, ladder, widgets,
};
use crate::words::{phrase, words};

type Position = Puzzle<CodeRiddle>;

#[derive(Default)]
pub(crate) struct Solving {
    answer: OpenRow,
    row_cursor: usize,
    board: NotesBoard,
    teller: Teller<CodeRiddle>,
    /// The notes that the answer's row has taken up.
    notes: Option<Grid>,
    /// The answer as a row, once the puzzle is over.
    solution: Option<Row>,
    /// A hint's last part. It stays while the player crosses out by hand what it says.
    marking: Option<(String, Picture)>,
}

impl Solving {
    /// Puts the colour of each newly settled hole into the answer, and takes out what is crossed out.
    fn take_up(&mut self, notes: Grid) {
        let (before, draft) = (self.notes.replace(notes), &mut self.answer.draft);
        for hole in notes
            .holes()
            .iter()
            .filter(|hole| before.is_none_or(|before| before.at(*hole) != notes.at(*hole)))
        {
            let was_settled = before.is_some_and(|before| before.at(hole).len() == 1);
            let stone = draft.holes().get(hole).copied().flatten();
            match notes.at(hole).only() {
                Some(colour) => draft.put(hole, colour),
                None if was_settled || stone.is_some_and(|stone| !notes.at(hole).contains(stone)) => {
                    draft.clear(hole)
                }
                None => {}
            }
        }
        draft.cursor = 0;
    }

    /// The row that the last answer contradicts, for as long as that answer stands.
    fn miss(&self, riddle: &CodeRiddle) -> Option<Contradiction> {
        let (answer, row) = riddle.miss().filter(|_| !riddle.status().is_over())?;
        (self.answer.draft.code() == Some(answer)).then_some(row)
    }
}

impl BoardView for Solving {
    type Game = Position;

    fn help() -> Help {
        let usual = super::help();
        let keys = [
            (phrase!("mastermind-puzzle-keys-cross"), phrase!("mastermind-puzzle-key-cross")),
            (phrase!("mastermind-puzzle-keys-settle"), phrase!("mastermind-puzzle-key-settle")),
            (phrase!("mastermind-puzzle-keys-read"), phrase!("teller-key-read")),
        ];
        Help {
            aim: phrase!("mastermind-puzzle-aim"),
            rules: vec![
                phrase!("mastermind-puzzle-help-notes"),
                phrase!("mastermind-puzzle-help-answer"),
                phrase!("mastermind-help-pegs"),
                phrase!("mastermind-help-letters"),
                phrase!("ladder-help"),
            ],
            keys: usual.keys.into_iter().take(6).chain(keys).collect(),
            tagline: usual.tagline,
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Position>) -> Option<Move> {
        let riddle = scene.game.riddle();
        let (clues, marks, is_live) = (riddle.clues(), Marks::of(&scene.desk.settings), scene.is_live());
        let (board, count) = (clues.board(), clues.rows().len() + 1);
        let layout = Layout::for_puzzle(ui.max_rect(), board, count, palette::size(board.colours()));
        if let Some(part) = scene.hint.and_then(|advice| advice.steps.last()?.parts.last()) {
            self.marking = Some((part.text.clone(), part.picture.clone()));
        }
        let marking =
            self.marking.as_ref().map(|(_, picture)| Picture { before: riddle.notes(), ..picture.clone() });
        let miss = self.miss(riddle).and_then(|_| riddle.picture_of_miss());
        let picture = self.teller.picture(scene).or(marking).or(miss);
        // The proof works towards the answer, and supposes what it is not.
        let solution = self.solution.filter(|_| !self.teller.is_telling());
        let rows = Rows {
            layout: &layout,
            marks,
            stones: board.stones(),
            count,
            answered: &Vec::from_iter(clues.rows().iter().copied().chain(solution)),
            code: None,
            known: &[],
            active: Some(count - 1),
            flagged: &Vec::from_iter(self.miss(riddle).map(|miss| miss.index)),
            appearing: None,
        };
        let old_rows = rows.show(ui, &mut self.row_cursor, rows::plain_tip);
        if let Some(picture) = &picture {
            evidence::paint_step(ui.painter(), &layout, picture);
        }
        let mut bench =
            Bench { action: phrase!("mastermind-check"), clues, ghost: None, is_live, desk: scene.desk };
        let answer = if is_live {
            self.answer.play(ui, &layout, &old_rows, &mut bench)
        } else {
            self.answer.tray(ui, &layout, &bench);
            None
        };
        let noted = self.board.show(ui, &layout, riddle, picture.as_ref(), marks);
        answer.map(Move::Answer).or(noted.filter(|_| is_live).map(Move::Note))
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Position>) -> Option<Move> {
        let settings = &scene.desk.settings;
        let say = |ui: &mut Ui, text: &str| widgets::illustrated(ui, text, pieces::written, settings);
        let is_unhinted =
            scene.hint.is_none() && scene.fact.is_none() && matches!(scene.viewing, Viewing::Play);
        if let Some(miss) = self.miss(scene.game.riddle()).filter(|_| is_unhinted && scene.is_live()) {
            widgets::live(&widgets::lead_card(ui, "miss", |ui| say(ui, &miss.to_string())));
        } else if let Some((text, _)) = self.marking.as_ref().filter(|_| is_unhinted) {
            widgets::lead_card(ui, "marking", |ui| say(ui, text));
        }
        self.teller.cards(ui, scene, pieces::written);
        widgets::card(ui, |ui| {
            side::legend(ui);
            if scene.is_live() {
                widgets::note(ui, phrase!("mastermind-puzzle-how"));
            }
        });
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Position, desk: &mut Desk) {
        if self.teller.is_in_another_language() {
            // It is a hint's, and goes with the hint.
            self.marking = None;
            return self.teller.reword(desk);
        }
        let (riddle, board) = (game.riddle(), game.riddle().clues().board());
        self.teller = Teller::new(riddle, desk);
        let solution = game.status().is_over().then(|| riddle.solution()).flatten();
        self.solution = solution.map(|guess| Row { guess, reply: board.winning_reply() });
        let notes = riddle.notes();
        let is_under_way =
            |picture: &Picture| notes.is_within(picture.before) && !notes.is_within(picture.after);
        self.marking.take_if(|(_, picture)| {
            !matches!(change, Change::Played(Move::Note(_))) || !is_under_way(picture)
        });
        match change {
            Change::Played(Move::Note(_)) => {
                desk.play(Cue::Peg);
                // Or what is left of a wrong answer would pass for settled holes.
                if self.miss(riddle).is_some() {
                    self.answer.clear(board);
                    self.notes = None;
                }
            }
            Change::Played(Move::Answer(_)) if riddle.miss().is_some() => desk.play(Cue::Refusal),
            Change::Played(_) | Change::Jumped => {}
            Change::Replaced => {
                self.answer.clear(board);
                self.notes = None;
            }
        }
        self.take_up(notes);
        desk.ctx.stop_dragging();
    }

    fn draft(&self) -> String {
        self.answer.draft.to_text()
    }

    fn resume(&mut self, draft: &str, game: &Position) {
        self.answer.draft = Draft::from_text(draft, game.riddle().clues().board());
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        pieces::written(word, settings)
    }

    fn spelt_out(word: &str) -> Option<String> {
        pieces::spelt_out(word)
    }

    fn position(&self, game: &Position) -> String {
        let (clues, notes) = (game.riddle().clues(), game.riddle().notes());
        let marked = notes.holes().filter(|hole| notes.at(hole) != Grid::blank(clues.board()).at(hole));
        let noted = marked.iter().map(|hole| notes.told(hole));
        rows::position(clues, Some(&self.answer.draft), noted.chain([self.status(game)]))
    }

    fn hint_card(
        &mut self,
        ui: &mut Ui,
        advice: &Advice<CodeRiddle>,
        settings: &Settings,
    ) -> Button<'static> {
        let follow = match advice.mv {
            Move::Note(notes) if self.notes.is_some_and(|own| !notes.is_within(own)) => {
                phrase!("mastermind-puzzle-unmark-it")
            }
            Move::Note(_) => phrase!("mastermind-puzzle-mark-it"),
            Move::Answer(_) | Move::GiveUp => phrase!("mastermind-puzzle-answer-it"),
        };
        self.teller.hint(ui, advice, follow, pieces::written, settings)
    }

    fn narrate(&self, before: &Position, mv: &Move, after: &Position) -> (Tone, String) {
        match (mv, after.riddle().miss()) {
            (Move::Answer(_), Some((_, miss))) => {
                (Tone::Plain, words!("mastermind-puzzle-missed", row = miss.index + 1))
            }
            (Move::Answer(_), None) => (Tone::Plain, String::new()),
            _ => (Tone::Plain, before.narrate(mv, after)),
        }
    }

    fn level_detail(level: &Level) -> String {
        ladder::detail(*level, detail)
    }

    fn level_caption(level: &Level) -> String {
        ladder::caption(*level, detail)
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        self.teller.claims(command)
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        self.teller.run(command, desk);
    }
}

fn detail(grade: Grade) -> String {
    words!("mastermind-puzzle-grade", grade = grade.number())
}
