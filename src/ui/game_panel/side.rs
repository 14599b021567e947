//! The side panel: which game this is, the one card that matters now, and the game's own cards.

use egui::{Button, Response, RichText, Ui};

use super::{BoardView, GamePanel};
use crate::engine::session::Showing;
use crate::engine::{Contest, Dealt, Game, Mode, Origin};
use crate::ui::{Command, Desk, Panel, theme, widgets};
use crate::words::{date, phrase, words};

/// Where much of the column would be blank, as many of the rules as fit.
fn rules_card(ui: &mut Ui, rules: impl IntoIterator<Item = &'static str>) {
    let left = |ui: &Ui| ui.clip_rect().bottom() - ui.cursor().top();
    if left(ui) < ui.clip_rect().height() * 0.4 {
        return;
    }
    let margin = 3.0 * widgets::gutter(ui);
    widgets::card(ui, |ui| {
        widgets::caption(ui, phrase!("panel-how-to-play"));
        for rule in rules {
            let (font, colour) = (widgets::regular(ui, 13.0), theme::palette(ui.ctx()).weak);
            let words = ui.painter().layout(rule.to_owned(), font, colour, ui.available_width());
            if words.size().y + margin > left(ui) {
                break;
            }
            ui.label(words);
        }
    });
}

impl<V: BoardView> GamePanel<V> {
    pub(super) fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let help = V::help();
        let aim_and_rules = std::iter::once(help.aim).chain(help.rules);
        match self.session().showing() {
            Showing::Lesson(_) => {
                self.lesson_cards(ui, desk);
                // The lesson has a card for the aim.
                return rules_card(ui, aim_and_rules.skip(1));
            }
            Showing::AwaitingReview | Showing::Review(..) | Showing::Retry(_) => {
                self.review_cards(ui, desk);
                return rules_card(ui, aim_and_rules);
            }
            Showing::Watch(_) => widgets::lead_card(ui, "watch", |ui| self.watch_card(ui, desk)),
            Showing::Play => {
                self.which_game(ui, desk);
                if self.game().status().is_over() {
                    let sheet =
                        if V::Game::ID.is_puzzle() { Self::puzzle_result } else { Self::result_sheet };
                    widgets::lead_card(ui, "result", |ui| sheet(self, ui, desk));
                }
                self.coach_card(ui, desk);
            }
        }
        // Its own id, so that the view's widgets keep theirs whichever card is above.
        ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with("view")), |ui| {
            self.draw(ui, desk, V::side)
        });
        if V::Game::ID.is_puzzle() {
            self.ladder_card(ui, desk);
            rules_card(ui, aim_and_rules);
        } else if self.game().status().is_over() {
            self.form_card(ui);
        } else {
            rules_card(ui, aim_and_rules);
        }
    }

    fn which_game(&self, ui: &mut Ui, desk: &Desk) {
        if V::Game::CONTEST != Contest::AgainstTheDeal {
            return;
        }
        let history = self.sitting.history();
        let name = match history.deal().origin {
            Origin::Daily(date) if date == desk.today() && V::Game::ID.is_puzzle() => {
                words!("ladder-daily-caption", level = V::level_caption(&history.game().level()))
            }
            Origin::Daily(date) if date == desk.today() => words!("command-daily"),
            Origin::Daily(date) => words!("panel-past-daily", date = date::day_and_month(date)),
            Origin::Random | Origin::Chosen => V::level_caption(&history.game().level()),
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            widgets::caption(ui, name).on_hover_text(words!("panel-number", deal = history.deal().number.0));
            if history.is_assisted() {
                let tag =
                    RichText::new(phrase!("panel-with-help")).small().color(theme::palette(ui.ctx()).warning);
                ui.add(egui::Label::new(tag).extend()).on_hover_text(phrase!("panel-what-helps"));
            }
        });
    }

    /// A sentence with the game's pieces drawn in it.
    pub(super) fn sentence(ui: &mut Ui, text: &str, desk: &Desk) -> Response {
        widgets::illustrated(ui, text, V::piece, &desk.settings)
    }

    pub(super) fn command_button(&self, ui: &mut Ui, button: Button, command: Command, desk: &mut Desk) {
        let response =
            widgets::offered(ui, button.wrap_mode(egui::TextWrapMode::Extend), self.offers(command));
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            desk.run(command);
        }
    }
}
