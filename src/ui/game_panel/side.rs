//! The side panel during play: the deal, the result or the coach, and the game's own cards.

use egui::{Button, RichText, Ui};

use super::{BoardView, Change, GamePanel, Showing};
use crate::engine::text::TextGame;
use crate::engine::{Coached, Game, Origin, Status};
use crate::ui::{Command, Desk, Offer, Panel, theme, widgets};

impl<V: BoardView> GamePanel<V> {
    pub(super) fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.deal_line(ui);
        match self.showing {
            Showing::Review(_) => return self.review_cards(ui, desk),
            Showing::Watch(_) => widgets::card(ui, |ui| self.watch_card(ui, desk)),
            Showing::Play if self.history.game().status().is_over() => {
                widgets::card(ui, |ui| self.result_card(ui, desk))
            }
            Showing::Play => widgets::card(ui, |ui| self.coach_card(ui, desk)),
        }
        // Its own id, so that the view's widgets keep theirs whichever card is above.
        ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with("view")), |ui| {
            self.draw(ui, desk, V::side)
        });
    }

    fn deal_line(&self, ui: &mut Ui) {
        let deal = self.history.deal();
        let name = match deal.origin {
            Origin::Daily(date) => format!("Daily deal, {}", date.format("%b %-d")),
            Origin::Random | Origin::Chosen => format!("Deal {}", deal.number),
        };
        let help = if self.history.is_assisted() { "assisted" } else { "unaided" };
        widgets::note(ui, format_args!("{name} · {help}"))
            .on_hover_text("A hint, or taking back a move that showed you something, makes a game assisted.");
    }

    fn coach_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::caption(ui, "Coach");
        match (&self.hint, &self.thinking) {
            (Some(hint), _) => ui.label(hint.to_string()),
            (None, Some(_)) => ui.weak("Thinking…"),
            (None, None) => ui.label(self.history.game().situation()),
        };
        let suggested = self.hint.as_ref().and_then(|hint| self.history.game().follow(hint));
        ui.horizontal_wrapped(|ui| {
            match suggested {
                Some(mv) if widgets::offered(ui, widgets::primary(ui, "Play it"), Offer::Yes).clicked() => {
                    self.play(&mv, desk);
                }
                Some(_) => {}
                None => self.command_button(ui, Button::new("Ask the coach"), Command::Hint, desk),
            }
            self.command_button(ui, Button::new("Watch"), Command::Watch, desk);
        });
    }

    fn result_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let palette = theme::palette(ui.ctx());
        let game = self.history.game();
        let (heading, colour) = if game.status() == Status::Won {
            ("Well played", palette.good)
        } else {
            ("Game over", palette.text)
        };
        ui.label(RichText::new(heading).heading().color(colour));
        ui.label(game.situation());
        if let Some(hint) = &self.hint {
            ui.label(hint.to_string());
        }
        ui.horizontal_wrapped(|ui| {
            self.command_button(ui, widgets::primary(ui, V::NEXT), Command::New, desk);
            self.command_button(ui, Button::new("Review"), Command::Review, desk);
            self.command_button(ui, Button::new("Copy result"), Command::CopyResult, desk);
            self.command_button(ui, Button::new("Watch"), Command::Watch, desk);
        });
    }

    fn command_button(&self, ui: &mut Ui, button: Button, command: Command, desk: &mut Desk) {
        let response =
            widgets::offered(ui, button.wrap_mode(egui::TextWrapMode::Extend), self.offers(command));
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            desk.run(command);
        }
    }

    /// Shows the board afresh after a step of a review or a watch.
    pub(super) fn jump(&mut self, desk: &mut Desk) {
        self.refresh(Change::Jumped, desk);
    }
}
