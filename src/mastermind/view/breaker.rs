//! The board of the reverse game: the computer breaks the player's code.

use egui::{Painter, Rect, Ui};

use super::answer_pad::AnswerPad;
use super::draft::Draft;
use super::layout::Layout;
use super::own_code::OwnCode;
use super::pieces::{self, Marks};
use super::rows::{self, Rows};
use super::{custom, side};
use crate::engine::settings::Settings;
use crate::engine::{Game, TextGame};
use crate::mastermind::reverse::{Breaking, Step};
use crate::mastermind::{Code, Level, Reply, Turn};
use crate::ui::widgets::Piece;
use crate::ui::{BoardView, Change, Cue, Desk, Help, Offer, RulesForm, Scene, Tone, widgets};
use crate::words::{all_of, phrase, words};

#[derive(Default)]
pub(crate) struct Breaker {
    pad: AnswerPad,
    /// The answered row that the pad is about, if not the open guess.
    correcting: Option<usize>,
    row_cursor: usize,
    own: OwnCode,
}

impl BoardView for Breaker {
    type Game = Breaking;

    fn help() -> Help {
        let rules = vec![phrase!("reverse-help-count"), phrase!("reverse-help-slip")];
        Help { aim: phrase!("reverse-aim"), rules, ..super::help() }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Breaking>) -> Option<Step> {
        let (game, desk) = (scene.game.reverse(), &mut *scene.desk);
        let (board, answered) = (game.clues().board(), game.clues().rows());
        let (code, open, flagged) = match game.turn() {
            Turn::Solved(code) => (Some(*code), None, &[][..]),
            Turn::Asking(guess) if !scene.game.status().is_over() => (None, Some(*guess), &[][..]),
            Turn::Conflict(rows) => (None, None, &rows[..]),
            Turn::Asking(_) | Turn::Thinking => (None, None, &[][..]),
        };
        let stones = board.stones();
        let (count, marks) = (board.rows().max(answered.len() + 1), Marks::of(&desk.settings));
        let layout = Layout::fit(ui.max_rect(), stones, count, AnswerPad::size(stones));
        let active = self.correcting.or(open.map(|_| answered.len()));
        let wrong = self.own.wrong_answers(game.clues());
        let flagged = if wrong.is_empty() { flagged } else { &wrong };
        let rows = Rows {
            layout: &layout,
            marks,
            stones,
            count,
            answered,
            code,
            known: self.own.stones.holes(),
            active,
            flagged,
            appearing: None,
        };
        let tip = |reply| words!("reverse-click-to-correct", reply);
        if let Some(index) = rows.show(ui, &mut self.row_cursor, tip).iter().position(egui::Response::clicked)
        {
            self.correcting = Some(index).filter(|_| self.correcting != Some(index));
            let row = self.correcting.and_then(|index| answered.get(index));
            self.pad = row.map(|row| AnswerPad::at(row.reply)).unwrap_or_default();
            ui.memory_mut(|memory| memory.stop_text_input());
            desk.hush();
        }
        if code.is_none() && !self.own.stones.is_empty() {
            widgets::describe(ui, ui.scope_id().with("own code"), layout.header(), || self.own.spoken());
        }
        if let Some(guess) = open {
            open_guess(ui, &layout, answered.len(), guess, marks);
        }
        let before = self.pad.reply();
        let entered = self.pad.show(ui, &layout, stones);
        let place = layout.pegs(layout.row(active?));
        let reply @ Reply { exact, misplaced } = self.pad.reply();
        if reply != before {
            desk.say(words!("reverse-pad", reply));
        }
        let clicked =
            widgets::table_button(ui, place, phrase!("reverse-answer-button"), Offer::Yes).clicked();
        (clicked || entered).then_some(match self.correcting {
            Some(index) => Step::Correct(index, exact, misplaced),
            None => Step::Answer(exact, misplaced),
        })
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Breaking>) -> Option<Step> {
        let (clues, settings) = (scene.game.reverse().clues(), &scene.desk.settings);
        let (board, laid) = (clues.board(), self.own.stones.to_text());
        if let Some(objection) = self.own.objection(clues) {
            widgets::lead_card(ui, "wrong", |ui| {
                widgets::live(&widgets::illustrated(ui, &objection, pieces::written, settings))
            });
        }
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("reverse-your-code"));
            ui.label(words!("reverse-think-of", stones = board.stones(), colours = all_of(board.palette())));
            self.own.show(ui, board, settings);
        });
        widgets::card(ui, |ui| {
            side::legend(ui);
            widgets::note(ui, phrase!("reverse-how-to-answer"));
        });
        if self.own.stones.to_text() != laid {
            scene.desk.say(self.own.spoken());
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }

    fn changed(&mut self, change: Change<Step>, game: &Breaking, desk: &mut Desk) {
        match change {
            Change::Replaced => self.own.stones = Draft::empty(game.reverse().clues().board().stones()),
            Change::Played(Step::Ask(_)) => desk.play(Cue::Stone),
            Change::Played(_) | Change::Jumped => {}
        }
        // The player may have begun to answer, or to correct, while the computer was thinking.
        if !matches!(change, Change::Played(Step::Ask(_))) {
            self.correcting = None;
            self.pad = AnswerPad::default();
        }
    }

    fn draft(&self) -> String {
        self.own.stones.to_text()
    }

    fn resume(&mut self, draft: &str, game: &Breaking) {
        self.own.stones = Draft::from_text(draft, game.reverse().clues().board());
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        pieces::written(word, settings)
    }

    fn spelt_out(word: &str) -> Option<String> {
        pieces::spelt_out(word)
    }

    fn position(&self, game: &Breaking) -> String {
        let own = (!self.own.stones.is_empty()).then(|| self.own.spoken());
        rows::position(game.reverse().clues(), None, own.into_iter().chain([self.status(game)]))
    }

    fn status(&self, game: &Breaking) -> String {
        match (self.correcting, game.reverse().turn()) {
            (Some(index), _) => words!("reverse-correcting", number = index + 1),
            (None, Turn::Asking(guess)) if !game.status().is_over() => {
                words!("reverse-asking", number = game.score() + 1, guess = guess.spoken())
            }
            (None, _) => game.situation(),
        }
    }

    fn narrate(&self, _: &Breaking, _: &Step, after: &Breaking) -> (Tone, String) {
        match after.reverse().turn() {
            _ if after.status().is_over() => (Tone::Plain, String::new()),
            Turn::Conflict(_) => (Tone::Refusal, self.status(after)),
            _ => (Tone::Plain, self.status(after)),
        }
    }

    fn other_rules(level: &Level) -> Option<Box<dyn RulesForm<Level>>> {
        Some(custom::form(level))
    }

    fn level_detail(level: &Level) -> String {
        level.board().to_string()
    }
}

fn open_guess(ui: &Ui, layout: &Layout, index: usize, guess: Code, marks: Marks) {
    let row = layout.row(index);
    widgets::describe(ui, ui.scope_id().with("guess"), row, || {
        words!("reverse-open-guess", guess = guess.spoken())
    });
    for (hole, &colour) in guess.stones().iter().enumerate() {
        pieces::stone(ui.painter(), layout.hole(row, hole).center(), layout.stone_radius(), colour, marks);
    }
}
