//! The board on which the player guesses.

use egui::{Painter, Rect, Response, Ui};

use super::draft::Draft;
use super::layout::Layout;
use super::open_row::{Bench, OpenRow};
use super::pieces::{self, Marks};
use super::rows::{self, Rows};
use super::side::{self, Side};
use super::{custom, evidence, palette};
use crate::engine::settings::Settings;
use crate::mastermind::coach::Hint;
use crate::mastermind::notes::Notes;
use crate::mastermind::{Level, Mastermind, Move, Reply};
use crate::ui::motion::Once;
use crate::ui::widgets::Piece;
use crate::ui::{BoardView, Change, Command, Cue, Desk, Drawn, Help, Offer, RulesForm, Scene, Viewing};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct Guessing {
    open: OpenRow,
    row_cursor: usize,
    reveal: Once,
    side: Side,
}

impl Guessing {
    fn rows(&mut self, ui: &Ui, layout: &Layout, scene: &Scene<Mastermind>) -> Vec<Response> {
        let (board, played) = (scene.game.board(), scene.game.rows().len());
        let (answered, code, active) = match scene.viewing {
            Viewing::Review { after, .. } => (after.rows(), scene.history.game().secret(), Some(played)),
            _ => (scene.game.rows(), scene.game.secret(), scene.game.secret().is_none().then_some(played)),
        };
        let flagged = Vec::from_iter(side::warning(&self.open.draft, scene).map(|warning| warning.index));
        let marks = Marks::of(&scene.desk.settings);
        let appearing = self
            .reveal
            .running(ui, board.stones() as f32 * pieces::PEG_PACE)
            .map(|seconds| seconds / pieces::PEG_PACE);
        let rows = Rows {
            layout,
            marks,
            stones: board.stones(),
            count: board.rows(),
            answered,
            code,
            known: &evidence::known(scene.fact, board),
            active,
            flagged: &flagged,
            appearing,
        };
        let tip: fn(Reply) -> String =
            if scene.is_live() { |reply| words!("mastermind-click-to-copy", reply) } else { rows::plain_tip };
        let responses = rows.show(ui, &mut self.row_cursor, tip);
        if let Some(fact) = scene.fact {
            evidence::paint(ui.painter(), layout, answered, fact);
        }
        responses
    }
}

impl BoardView for Guessing {
    type Game = Mastermind;

    fn help() -> Help {
        super::help()
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Mastermind>) -> Option<Move> {
        let board = scene.game.board();
        let layout = Layout::fit(ui.max_rect(), board.stones(), board.rows(), palette::size(board.colours()));
        let old_rows = self.rows(ui, &layout, scene);
        let ghost = match (scene.pointed(), &scene.viewing) {
            (Some(&Move::Guess(guess)), _) => Some(guess),
            (_, Viewing::Review { .. }) => None,
            _ => scene.hint.map(|hint| hint.guess),
        };
        let mut bench = Bench {
            clues: scene.game.clues(),
            ghost,
            is_live: scene.is_live(),
            action: phrase!("mastermind-check"),
            desk: scene.desk,
        };
        if bench.is_live {
            return self.open.play(ui, &layout, &old_rows, &mut bench).map(Move::Guess);
        }
        self.open.tray(ui, &layout, &bench);
        if let Some(guess) = ghost {
            self.open.suggestion(ui.painter(), &layout, guess, &bench);
        }
        None
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Mastermind>) -> Option<Move> {
        self.side.show(ui, &mut self.open.draft, scene);
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, game: &Mastermind, desk: &mut Desk) {
        self.open.clear(game.board());
        self.row_cursor = game.rows().len();
        self.reveal = Once::default();
        match (change, game.rows().last()) {
            (Change::Played(Move::Guess(_)), Some(row)) => {
                self.reveal = Once::start(&desk.ctx);
                (0..row.reply.hints()).for_each(|peg| {
                    desk.play_after(peg as f32 * pieces::PEG_PACE, Cue::Peg, Drawn::InTheNext)
                });
            }
            (Change::Replaced, _) => self.side.notepad = Default::default(),
            _ => {}
        }
        self.side.changed(game, desk);
        desk.ctx.stop_dragging();
    }

    fn draft(&self) -> String {
        let (row, notes) = (self.open.draft.to_text(), &self.side.notepad.notes);
        if notes.is_empty() { row } else { format!("{row}/{}", notes.to_text()) }
    }

    fn resume(&mut self, draft: &str, game: &Mastermind) {
        let (row, notes) = draft.split_once('/').unwrap_or((draft, ""));
        self.open.draft = Draft::from_text(row, game.board());
        self.side.notepad.notes = Notes::from_text(notes, game.board());
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        pieces::written(word, settings)
    }

    fn spelt_out(word: &str) -> Option<String> {
        pieces::spelt_out(word)
    }

    fn position(&self, game: &Mastermind) -> String {
        rows::position(game.clues(), Some(&self.open.draft), [self.status(game)])
    }

    fn advice(hint: &Hint) -> String {
        hint.plainly()
    }

    fn level_detail(level: &Level) -> String {
        level.board().to_string()
    }

    fn other_rules(level: &Level) -> Option<Box<dyn RulesForm<Level>>> {
        Some(custom::form(level))
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        match command {
            Command::Undo => self.open.draft.can_undo().then_some(Offer::Yes),
            Command::Redo => self.open.draft.can_redo().then_some(Offer::Yes),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        if command == Command::Undo {
            self.open.draft.undo()
        } else {
            self.open.draft.redo()
        }
        desk.say(words!("mastermind-open-row-again", stones = self.open.draft.spoken()));
    }
}
