//! The reverse game: the computer breaks the player's code.

use egui::{Painter, Rect, Ui};

use super::answer_pad::AnswerPad;
use super::custom::Custom;
use super::guessing::Guessing;
use super::layout::Layout;
use super::pieces::{self, Marks};
use super::rows::{self, Header, Rows};
use super::side;
use crate::engine::LoadError;
use crate::engine::job::Job;
use crate::engine::store::Slot;
use crate::engine::text::{counted, listed};
use crate::mastermind::{Board, Code, Level, Reverse, Turn};
use crate::ui::layout::{self, Surface};
use crate::ui::{
    BoardView, COACH_FAILED, Command, Desk, FileKind, FileRequest, Help, Offer, Panel, Tone, level_picker,
    widgets,
};

const AUTOSAVE: Slot = Slot::Autosave("mastermind-reverse");

pub(super) struct Breaker {
    game: Reverse,
    /// Whole games, so that Undo also takes back a correction, New or Load.
    earlier: Vec<Reverse>,
    undone: Vec<Reverse>,
    thinking: Option<Job<Code>>,
    pad: AnswerPad,
    /// The answered row that the pad is about, if not the open guess.
    correcting: Option<usize>,
    row_cursor: usize,
    custom: Custom,
}

impl Breaker {
    pub(super) fn restore(desk: &mut Desk) -> Self {
        let game = desk
            .store
            .restore(AUTOSAVE, Reverse::from_save)
            .unwrap_or_else(|| Reverse::new(Level::default().board()));
        let (earlier, undone, pad, custom) = Default::default();
        Self { game, earlier, undone, thinking: None, pad, correcting: None, row_cursor: 0, custom }
    }

    fn board(&self) -> Board {
        self.game.clues().board()
    }

    fn advance(&mut self, game: Reverse, desk: &mut Desk) {
        self.earlier.push(std::mem::replace(&mut self.game, game));
        self.undone.clear();
        self.changed(desk);
    }

    fn changed(&mut self, desk: &mut Desk) {
        (self.thinking, self.correcting, self.pad) = Default::default();
        let game = self.game.clone();
        desk.store.keep(AUTOSAVE, move || game.to_save());
        let tone = match self.game.turn() {
            Turn::Conflict(_) => Tone::Refusal,
            Turn::Solved(_) => Tone::Good,
            Turn::Thinking | Turn::Asking(_) => Tone::Plain,
        };
        desk.announce(tone, self.status());
    }

    fn think(&mut self, desk: &mut Desk) {
        if *self.game.turn() == Turn::Thinking {
            let start = || {
                let game = self.game.clone();
                Job::spawn(&desk.waker, move |cancel| game.think(cancel))
            };
            let job = self.thinking.get_or_insert_with(start);
            let was_running = job.is_running();
            if job.take().is_some_and(|guess| self.game.ask(guess).is_ok()) {
                self.thinking = None;
                desk.hush();
            } else if was_running && job.has_failed() {
                desk.refuse(COACH_FAILED);
            }
        }
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (board, answered) = (self.board(), self.game.clues().rows());
        let (header, open, flagged) = match self.game.turn() {
            Turn::Asking(guess) => (Header::Hidden, Some(*guess), &[][..]),
            Turn::Conflict(rows) => (Header::Hidden, None, &rows[..]),
            Turn::Solved(code) => (Header::Code(*code), None, &[][..]),
            Turn::Thinking => (Header::Hidden, None, &[][..]),
        };
        let (stones, count, marks) =
            (board.stones(), board.rows().max(answered.len() + 1), Marks::of(&desk.settings));
        let layout = Layout::fit(ui.max_rect(), stones, count, AnswerPad::size(stones));
        let active = self.correcting.or(open.map(|_| answered.len()));
        let rows =
            Rows { layout: &layout, marks, stones, count, answered, header, active, flagged, reveal: 1.0 };
        if let Some(index) = rows.show(ui, &mut self.row_cursor, " Click to correct this answer.") {
            self.correcting = Some(index).filter(|_| self.correcting != Some(index));
            self.pad = answered
                .get(index)
                .filter(|_| self.correcting.is_some())
                .map(|row| AnswerPad::at(row.reply))
                .unwrap_or_default();
            ui.memory_mut(|memory| memory.stop_text_input());
            desk.hush();
        }
        if let Some(guess) = open {
            let row = layout.row(answered.len());
            widgets::describe(ui, ui.scope_id().with("guess"), row, || {
                format!("The computer's guess: {}", guess.spoken())
            });
            for (index, &colour) in guess.stones().iter().enumerate() {
                pieces::stone(
                    ui.painter(),
                    layout.hole(row, index).center(),
                    layout.stone_radius(),
                    colour,
                    marks,
                );
            }
        }
        let before = self.pad.reply();
        let entered = self.pad.show(ui, &layout, stones);
        let Some(active) = active else { return };
        if self.pad.reply() != before {
            desk.say(format_args!("{}. Enter gives this answer.", self.pad.reply()));
        }
        if widgets::table_button(ui, layout.hints(layout.row(active)), "Answer", Offer::Yes).clicked()
            || entered
        {
            self.answer(desk);
        }
    }

    fn answer(&mut self, desk: &mut Desk) {
        let (mut game, reply) = (self.game.clone(), self.pad.reply());
        match if let Some(index) = self.correcting { game.correct(index, reply) } else { game.answer(reply) }
        {
            Ok(()) => self.advance(game, desk),
            Err(refusal) => desk.refuse(refusal),
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::card(ui, |ui| {
            widgets::caption(ui, "The computer guesses");
            ui.label(self.status());
            if matches!(self.game.turn(), Turn::Solved(_))
                && widgets::offered(ui, widgets::primary(ui, "New game"), Offer::Yes).clicked()
            {
                desk.run(Command::New);
            }
        });
        widgets::card(ui, |ui| {
            let board = self.board();
            widgets::caption(ui, "Your code");
            ui.label(format!("Think of {} stones from {}.", board.stones(), listed(board.palette())));
            side::legend(ui);
            widgets::note(
                ui,
                "Count each kind of hint, then press Answer. Click an earlier row to correct it.",
            );
        });
    }
}

impl Panel for Breaker {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(board) = self.custom.show(ui.ctx()) {
            self.advance(Reverse::new(board), desk);
        }
        self.think(desk);
        layout::stage_and_side(ui, Surface::Felt, desk, self, Self::stage, Self::side);
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let board = self.board();
        if let Some(level) = level_picker::<Guessing>(ui, &board.into(), |ui| self.custom.entry(ui, board)) {
            self.advance(Reverse::new(level.board()), desk);
        }
    }

    fn offers(&self, command: Command) -> Offer {
        let answered = !self.game.clues().rows().is_empty();
        match command {
            Command::New | Command::Save => Offer::Yes,
            Command::Undo => Offer::when(answered || !self.earlier.is_empty(), "There is nothing to undo."),
            Command::Redo => Offer::when(!self.undone.is_empty(), "There is nothing to redo."),
            _ => Offer::Never,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::New => self.advance(Reverse::new(self.board()), desk),
            Command::Undo => {
                self.undone.push(self.game.clone());
                match self.earlier.pop() {
                    Some(game) => self.game = game,
                    None => _ = self.game.undo(),
                }
                self.changed(desk);
            }
            Command::Redo => {
                self.earlier.extend(self.undone.pop().map(|game| std::mem::replace(&mut self.game, game)));
                self.changed(desk);
            }
            Command::Save => {
                let (name, bytes) = ("mastermind-reverse".to_owned(), self.game.to_save().into_bytes());
                desk.ask_file(FileRequest::Write { kind: FileKind::Save, name, bytes });
            }
            _ => {}
        }
    }

    fn status(&self) -> String {
        match (self.correcting, self.game.turn()) {
            (Some(index), _) => format!("Give the right answer to guess {}.", index + 1),
            (None, Turn::Asking(guess)) => {
                format!(
                    "Guess {} is {}. How many are exact, and how many misplaced?",
                    self.game.clues().rows().len() + 1,
                    guess.spoken()
                )
            }
            (None, _) => self.game.situation(),
        }
    }

    fn load(&mut self, text: &str, desk: &mut Desk) -> Result<(), LoadError> {
        self.advance(Reverse::from_save(text)?, desk);
        Ok(())
    }

    fn progress(&self) -> Option<String> {
        let answered = self.game.clues().rows().len();
        let open = answered > 0 && !matches!(self.game.turn(), Turn::Solved(_));
        open.then(|| format!("the computer has made {}", counted(answered, "guess", "guesses")))
    }

    fn help(&self) -> &'static Help {
        Guessing::HELP
    }

    fn picture(&self, painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }
}
