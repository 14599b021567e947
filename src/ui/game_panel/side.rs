//! The side panel during play: the deal, the result or the coach, and the game's own cards.

use egui::{Button, RichText, Ui};

use super::{BoardView, GamePanel};
use crate::engine::session::{Common, Input, Showing};
use crate::engine::{Contest, Game, Mode, Origin, Status};
use crate::ui::{Command, Desk, Offer, Panel, theme, widgets};
use crate::words::{phrase, words};

impl<V: BoardView> GamePanel<V> {
    pub(super) fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if V::Game::CONTEST == Contest::AgainstTheDeal {
            self.deal_line(ui);
        }
        match self.session().showing() {
            Showing::AwaitingReview | Showing::Review(..) => return self.review_cards(ui, desk),
            Showing::Watch(_) => widgets::card(ui, |ui| self.watch_card(ui, desk)),
            Showing::Play if self.game().status().is_over() => {
                widgets::card(ui, |ui| self.result_card(ui, desk))
            }
            Showing::Play if V::Game::coach().is_some() => widgets::card(ui, |ui| self.coach_card(ui, desk)),
            Showing::Play => widgets::card(ui, |ui| {
                widgets::caption(ui, V::Game::label());
                ui.label(self.status());
            }),
        }
        // Its own id, so that the view's widgets keep theirs whichever card is above.
        ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with("view")), |ui| {
            self.draw(ui, desk, V::side)
        });
    }

    fn deal_line(&self, ui: &mut Ui) {
        let history = self.sitting.history();
        let name = match history.deal().origin {
            Origin::Daily(date) => words!("panel-daily-deal", date = date.format("%b %-d").to_string()),
            Origin::Random | Origin::Chosen => words!("panel-deal", deal = history.deal().number.0),
        };
        let help = if history.is_assisted() { phrase!("panel-assisted") } else { phrase!("panel-unaided") };
        widgets::note(ui, format_args!("{name} · {help}")).on_hover_text(phrase!("panel-what-assists"));
    }

    fn coach_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        widgets::caption(ui, phrase!("panel-coach"));
        match (self.session().hint(), &self.thinking) {
            (Some(hint), _) => ui.label(hint.to_string()),
            (None, Some(_)) => ui.weak(phrase!("panel-thinking")),
            (None, None) => ui.label(self.status()),
        };
        ui.horizontal_wrapped(|ui| {
            if self.session().suggested().is_none() {
                self.command_button(ui, Button::new(phrase!("panel-ask-the-coach")), Command::Hint, desk);
            } else if widgets::offered(ui, widgets::primary(ui, phrase!("panel-play-it")), Offer::Yes)
                .clicked()
            {
                self.act(Input::FollowHint, desk);
            }
            self.command_button(ui, Button::new(phrase!("panel-watch")), Command::Watch, desk);
        });
    }

    fn result_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let palette = theme::palette(ui.ctx());
        let (heading, colour) =
            if self.game().status() == Status::Won && V::Game::CONTEST == Contest::AgainstTheDeal {
                (phrase!("panel-well-played"), palette.good)
            } else {
                (phrase!("panel-game-over"), palette.text)
            };
        ui.label(RichText::new(heading).heading().color(colour));
        ui.label(self.status());
        if let Some(hint) = self.session().hint() {
            ui.label(hint.to_string());
        }
        let has_coach = Common::Review.exists_in::<V::Game>().is_ok();
        ui.horizontal_wrapped(|ui| {
            self.command_button(ui, widgets::primary(ui, V::next_label()), Command::New, desk);
            if has_coach {
                self.command_button(ui, Button::new(Command::Review.label()), Command::Review, desk);
            }
            self.command_button(ui, Button::new(Command::CopyResult.label()), Command::CopyResult, desk);
            if has_coach {
                self.command_button(ui, Button::new(phrase!("panel-watch")), Command::Watch, desk);
            }
        });
    }

    fn command_button(&self, ui: &mut Ui, button: Button, command: Command, desk: &mut Desk) {
        let response =
            widgets::offered(ui, button.wrap_mode(egui::TextWrapMode::Extend), self.offers(command));
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            desk.run(command);
        }
    }
}
