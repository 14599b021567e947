//! Watching the coach play a copy of the deal.

use egui::{Button, Key, Ui};

use super::{BoardView, GamePanel};
use crate::engine::session::{Input, Showing};
use crate::engine::{Game, Mode, Status};
use crate::ui::{Desk, Offer, keys, widgets};
use crate::words::{phrase, words};

#[derive(Clone, Copy, Default, PartialEq)]
enum Pace {
    Paused,
    #[default]
    Steady,
    Fast,
}

impl Pace {
    /// How long each move's reason stays up, in seconds.
    fn delay(self) -> Option<f32> {
        match self {
            Self::Paused => None,
            Self::Steady => Some(2.2),
            Self::Fast => Some(0.4),
        }
    }
}

#[derive(Default)]
pub(super) struct Watching {
    pace: Pace,
    /// When the coach's next move was first shown.
    shown_at: Option<f64>,
}

impl<V: BoardView> GamePanel<V> {
    pub(super) fn advance_watch(&mut self, ui: &Ui, desk: &mut Desk) {
        if !matches!(self.session().showing(), Showing::Watch(_)) {
            return;
        }
        if keys::pressed(ui, Key::Escape) {
            return self.act(Input::BackToGame, desk);
        }
        if let (Some(delay), Some(_)) = (self.watching.pace.delay(), self.session().hint()) {
            let now = ui.ctx().time();
            let left = delay - (now - *self.watching.shown_at.get_or_insert(now)) as f32;
            if left > 0.0 { ui.ctx().request_repaint_after_secs(left) } else { self.coach_moves(desk) }
        }
    }

    fn coach_moves(&mut self, desk: &mut Desk) {
        self.watching.shown_at = None;
        self.act(Input::FollowHint, desk);
    }

    pub(super) fn watch_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::caption(ui, phrase!("watch-caption"));
        let game = self.session().shown();
        let score = V::Game::SCORING.count(game.score());
        let status = game.status();
        // The controls come first, so that they stay put while the words change.
        let paces = [
            (Pace::Paused, phrase!("watch-pause")),
            (Pace::Steady, phrase!("watch-play")),
            (Pace::Fast, phrase!("watch-fast")),
        ];
        widgets::segmented(ui, &mut self.watching.pace, &paces);
        ui.horizontal_wrapped(|ui| {
            let offer = Offer::when(!status.is_over(), phrase!("watch-finished"));
            if widgets::offered(ui, Button::new(phrase!("watch-step")), offer).clicked() {
                self.coach_moves(desk);
            }
            if widgets::offered(ui, widgets::primary(ui, phrase!("watch-back")), Offer::Yes).clicked() {
                self.act(Input::BackToGame, desk);
            }
        });
        match (status, self.session().hint()) {
            (Status::Won, _) => widgets::live(&ui.label(words!("watch-won", score))),
            (Status::Lost, _) => widgets::live(&ui.label(words!("watch-lost", score))),
            (Status::Playing, Some(hint)) => _ = Self::sentence(ui, &V::advice(hint), desk),
            (Status::Playing, None) => _ = ui.weak(phrase!("panel-thinking")),
        }
    }
}
