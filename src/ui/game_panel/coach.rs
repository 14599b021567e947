//! The coach's card: a hint as far as it has been climbed, and the question before a game's first help.

use egui::{Button, Key, Ui};

use super::{BoardView, GamePanel};
use crate::engine::session::Input;
use crate::engine::settings::Switch;
use crate::engine::{Mode, Rung};
use crate::ui::{Desk, Offer, keys, widgets};
use crate::words::{phrase, words};

pub(crate) const ASK_BEFORE_HELP: Switch = Switch { key: "games.ask_before_help", default: true };

/// Help that waits for the player's consent.
pub(super) struct Proposal<G: Mode> {
    input: Input<G>,
    /// Whether its button has yet to take the keyboard.
    is_new: bool,
}

impl<V: BoardView> GamePanel<V> {
    /// As `act`, but the first help in a game waits for the player's consent.
    pub(super) fn propose(&mut self, input: Input<V::Game>, desk: &mut Desk) {
        if desk.settings.is_on(ASK_BEFORE_HELP) && self.session().would_be_first_help(&input) {
            self.proposed = Some(Proposal { input, is_new: true });
            desk.ctx.request_repaint();
        } else {
            self.act(input, desk);
        }
    }

    pub(super) fn coach_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.dealing.is_some() {
            widgets::lead_card(ui, "dealing", |ui| ui.weak(phrase!("ladder-dealing")));
        } else if self.proposed.is_some() {
            widgets::lead_card(ui, "consent", |ui| self.ask_for_consent(ui, desk));
        } else if let Some((rung, text)) = self.session().rung() {
            widgets::lead_card(ui, "hint", |ui| self.hint(ui, rung, text, desk));
        } else if self.thinking.is_some() && !self.game().awaits_computer() {
            widgets::lead_card(ui, "thinking", |ui| ui.weak(phrase!("panel-thinking")));
        }
    }

    fn ask_for_consent(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_going_back = matches!(
            self.proposed,
            Some(Proposal { input: Input::Undo | Input::Restart | Input::Rewind(_), .. })
        );
        let (warning, label) = if is_going_back {
            (phrase!("consent-going-back"), phrase!("consent-go-back"))
        } else {
            (phrase!("consent-help"), phrase!("consent-help-me"))
        };
        let warning = match self.stakes() {
            Some([gain, loss]) => words!("consent-puzzle", gain, loss),
            None => warning.to_owned(),
        };
        widgets::live(&ui.label(warning));
        ui.horizontal_wrapped(|ui| {
            let yes = widgets::offered(ui, widgets::primary(ui, label), Offer::Yes);
            if self.proposed.as_mut().is_some_and(|proposal| std::mem::take(&mut proposal.is_new)) {
                yes.request_focus();
            }
            let no = widgets::button(ui, phrase!("consent-no"), Offer::Yes) || keys::pressed(ui, Key::Escape);
            if let Some(Proposal { input, .. }) =
                self.proposed.take_if(|_| yes.clicked() || no).filter(|_| !no)
            {
                self.act(input, desk);
            }
        });
        widgets::preference(ui, &mut desk.settings, ASK_BEFORE_HELP, phrase!("consent-ask"));
    }

    fn hint(&mut self, ui: &mut Ui, rung: Rung, text: String, desk: &mut Desk) {
        let caption = match rung {
            Rung::Look => phrase!("hint-look"),
            Rung::Fact => phrase!("hint-fact"),
            Rung::Move if V::Game::ID.is_puzzle() => phrase!("hint-step"),
            Rung::Move => phrase!("hint-move"),
        };
        widgets::caption(ui, caption);
        let button = match self.sitting.session().hint() {
            Some(hint) => self.view.hint_card(ui, hint, &desk.settings),
            None => {
                widgets::live(&Self::sentence(ui, &text, desk));
                Button::new(if rung == Rung::Look {
                    phrase!("hint-tell-me-more")
                } else {
                    phrase!("hint-show-the-move")
                })
            }
        };
        let is_pointed_at = std::mem::take(&mut self.is_pointing_at_the_hint);
        if rung == Rung::Move && self.session().suggested().is_none() {
            return;
        }
        // An id for each rung, so that a double click climbs one.
        let button = ui.push_id(caption, |ui| widgets::offered(ui, button, Offer::Yes)).inner;
        if is_pointed_at {
            button.request_focus();
        }
        if button.clicked() {
            self.propose(if rung == Rung::Move { Input::FollowHint } else { Input::Nudge }, desk);
        }
    }
}
