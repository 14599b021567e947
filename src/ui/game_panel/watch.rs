//! Watching the coach play a copy of the deal.

use egui::{Button, Key, Ui};

use super::{BoardView, Change, GamePanel, Showing};
use crate::engine::text::TextGame;
use crate::engine::{Coached, Game, History, Status};
use crate::ui::{Desk, Offer, keys, widgets};

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Paused,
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

pub(super) struct Watching<G: Game> {
    pub(super) history: History<G>,
    pace: Pace,
    /// When the coach's next move was first shown.
    shown_at: Option<f64>,
}

impl<V: BoardView> GamePanel<V> {
    pub(super) fn start_watch(&mut self, desk: &mut Desk) {
        self.assist(desk);
        let mut history = self.history.clone();
        if history.game().status().is_over() {
            history.restart();
        }
        self.showing = Showing::Watch(Box::new(Watching { history, pace: Pace::Steady, shown_at: None }));
        self.jump(desk);
        desk.say("The coach is playing a copy of this deal. Escape goes back to your game.");
    }

    pub(super) fn advance_watch(&mut self, ui: &Ui, desk: &mut Desk) {
        let Showing::Watch(watching) = &mut self.showing else { return };
        if keys::pressed(ui, Key::Escape) {
            return self.back_to_game(desk);
        }
        if let (Some(delay), Some(_)) = (watching.pace.delay(), &self.hint) {
            let now = ui.ctx().time();
            let left = delay - (now - *watching.shown_at.get_or_insert(now)) as f32;
            if left > 0.0 { ui.ctx().request_repaint_after_secs(left) } else { self.coach_moves(desk) }
        }
    }

    fn coach_moves(&mut self, desk: &mut Desk) {
        let Showing::Watch(watching) = &mut self.showing else { return };
        let before = watching.history.game().clone();
        let Some(mv) = self.hint.as_ref().and_then(|hint| before.follow(hint)) else { return };
        if watching.history.play(mv.clone()).is_ok() {
            watching.shown_at = None;
            desk.say(format_args!("Coach: {}", before.narrate(&mv, watching.history.game())));
            self.refresh(Change::Played(&mv), desk);
        }
    }

    pub(super) fn watch_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Showing::Watch(watching) = &mut self.showing else { return };
        widgets::caption(ui, "The coach is playing");
        let game = watching.history.game();
        let score = <V::Game as Game>::ACTIVITY
            .scoring()
            .map(|scoring| scoring.count(game.score()))
            .unwrap_or_default();
        let status = game.status();
        // The controls come first, so that they stay put while the words change.
        widgets::segmented(
            ui,
            &mut watching.pace,
            &[(Pace::Paused, "Pause"), (Pace::Steady, "Play"), (Pace::Fast, "Fast")],
        );
        ui.horizontal_wrapped(|ui| {
            let offer = Offer::when(!status.is_over(), "The coach has finished.");
            if widgets::offered(ui, Button::new("Step"), offer).clicked() {
                self.coach_moves(desk);
            }
            if widgets::offered(ui, widgets::primary(ui, "Back to game"), Offer::Yes).clicked() {
                self.back_to_game(desk);
            }
        });
        match (status, &self.hint) {
            (Status::Won, _) => widgets::live(&ui.label(format!("The coach won with {score}."))),
            (Status::Lost, _) => widgets::live(&ui.label(format!("The coach lost, after {score}."))),
            (Status::Playing, Some(hint)) => _ = ui.label(hint.to_string()),
            (Status::Playing, None) => _ = ui.weak("Thinking…"),
        }
    }
}
