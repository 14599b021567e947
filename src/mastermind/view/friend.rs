//! The board on which one player sets a code, and then another guesses it.

use egui::{Label, Painter, Rect, Ui};

use super::draft::Draft;
use super::layout::Layout;
use super::open_row::{Bench, OpenRow};
use super::pieces::{self, Marks};
use super::rows::{self, Rows};
use super::{custom, palette};
use crate::engine::Game;
use crate::engine::deal_code::DealCode;
use crate::engine::job::Job;
use crate::engine::settings::Settings;
use crate::mastermind::friend::{self, Challenge, Move};
use crate::mastermind::{Code, Level, Mastermind};
use crate::ui::widgets::Piece;
use crate::ui::{BoardView, Change, Command, Desk, Help, Offer, RulesForm, Scene, Tone, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct ForAFriend {
    open: OpenRow,
    row_cursor: usize,
    search: Option<Job<DealCode>>,
    /// The last deal code that was copied, and the code that it deals.
    sent: Option<(Code, Option<DealCode>)>,
}

impl ForAFriend {
    fn sending(&mut self, ui: &mut Ui, scene: &mut Scene<Challenge>) {
        let (board, laid) = (scene.game.clues().board(), self.open.draft.code());
        if self.sent.take_if(|(code, _)| Some(*code) != laid).is_some() {
            self.search = None;
        }
        widgets::caption(ui, phrase!("friend-set-caption"));
        ui.label(phrase!("friend-here"));
        ui.label(phrase!("friend-away"));
        let is_pressed = widgets::button(
            ui,
            phrase!("friend-copy"),
            Offer::when(laid.is_some(), phrase!("friend-lay-first")),
        );
        match laid.filter(|_| is_pressed).map(|secret| board.check(secret).map(|()| secret)) {
            Some(Ok(secret)) => {
                self.sent = Some((secret, None));
                self.search = Some(Job::spawn(&scene.desk.waker, move |cancel| {
                    friend::deal_code(board, secret, rand::random(), cancel)
                }));
            }
            Some(Err(misfit)) => scene.desk.refuse(misfit),
            None => {}
        }
        let Some((_, sent)) = &mut self.sent else { return };
        if let Some(found) = self.search.as_mut().and_then(Job::take) {
            scene.desk.ctx.copy_text(found.to_string());
            scene.desk.announce(Tone::Good, words!("friend-copied", code = found.to_string()));
            *sent = Some(found);
        }
        if let Some(code) = sent {
            ui.add(Label::new(widgets::strong(code)).selectable(true).wrap());
        }
    }
}

impl BoardView for ForAFriend {
    type Game = Challenge;

    fn help() -> Help {
        let rules = vec![
            phrase!("friend-help"),
            phrase!("mastermind-help-pegs"),
            phrase!("mastermind-help-mouse"),
            phrase!("mastermind-help-letters"),
        ];
        Help { aim: phrase!("friend-aim"), rules, ..super::help() }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<Challenge>) -> Option<Move> {
        let (clues, board) = (scene.game.clues(), scene.game.clues().board());
        let layout = Layout::fit(ui.max_rect(), board.stones(), board.rows(), palette::size(board.colours()));
        let rows = Rows {
            layout: &layout,
            marks: Marks::of(&scene.desk.settings),
            stones: board.stones(),
            count: board.rows(),
            answered: clues.rows(),
            code: scene.game.game().and_then(Mastermind::secret),
            known: &[],
            active: (!scene.game.status().is_over()).then_some(clues.rows().len()),
            flagged: &[],
            appearing: None,
        };
        let old_rows = rows.show(ui, &mut self.row_cursor, rows::plain_tip);
        let action =
            if scene.game.game().is_some() { phrase!("mastermind-check") } else { phrase!("friend-hide") };
        let mut bench = Bench { clues, ghost: None, is_live: scene.is_live(), action, desk: scene.desk };
        if bench.is_live {
            return self.open.play(ui, &layout, &old_rows, &mut bench).map(Move::Row);
        }
        self.open.tray(ui, &layout, &bench);
        None
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<Challenge>) -> Option<Move> {
        match scene.game {
            Challenge::Setting(_) => {
                widgets::card(ui, |ui| self.sending(ui, scene));
                widgets::card(ui, |ui| {
                    widgets::caption(ui, phrase!("friend-got-one"));
                    if widgets::button(ui, Command::PlayDeal.label(), Offer::Yes) {
                        scene.desk.run(Command::PlayDeal);
                    }
                });
            }
            Challenge::Guessing(game) if game.score() == 0 && scene.is_live() => {
                widgets::lead_card(ui, "hidden", |ui| {
                    widgets::heading(ui, phrase!("friend-over-caption"));
                    ui.label(phrase!("friend-over"));
                });
            }
            Challenge::Guessing(_) | Challenge::Dropped(_) => {}
        }
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }

    /// The colour in hand would tell of the code's last stone.
    fn changed(&mut self, _: Change<Move>, game: &Challenge, desk: &mut Desk) {
        if game.score() == 0 {
            *self = Self::default();
        }
        self.open.clear(game.clues().board());
        self.row_cursor = game.clues().rows().len();
        desk.ctx.stop_dragging();
    }

    fn draft(&self) -> String {
        self.open.draft.to_text()
    }

    fn resume(&mut self, draft: &str, game: &Challenge) {
        self.open.draft = Draft::from_text(draft, game.clues().board());
    }

    fn piece(word: &str, settings: &Settings) -> Option<Piece> {
        pieces::written(word, settings)
    }

    fn spelt_out(word: &str) -> Option<String> {
        pieces::spelt_out(word)
    }

    fn position(&self, game: &Challenge) -> String {
        rows::position(game.clues(), Some(&self.open.draft), [self.status(game)])
    }

    fn level_detail(level: &Level) -> String {
        level.board().to_string()
    }

    fn other_rules(level: &Level) -> Option<Box<dyn RulesForm<Level>>> {
        Some(custom::form(level))
    }
}
