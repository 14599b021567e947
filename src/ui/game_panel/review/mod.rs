//! Going through a finished game with the coach.

mod badges;
mod standings;
mod wording;

use egui::{Button, Key, Ui};

pub(crate) use self::wording::ReviewWording;
use super::{BoardView, GamePanel};
use crate::engine::grade::Badge;
use crate::engine::session::{Attempt, Input, Retry, Showing};
use crate::engine::{Contest, Mode, Review, ReviewStep};
use crate::ui::{Desk, Icon, Offer, keys, widgets};
use crate::words::{phrase, words};

type Ask<V> = Option<Input<<V as BoardView>::Game>>;

impl<V: BoardView> GamePanel<V> {
    /// Then the review is of both sides, and no move is played again.
    const IS_BETWEEN_PLAYERS: bool = matches!(V::Game::CONTEST, Contest::BetweenPlayers);

    pub(super) fn steer_review(&mut self, ui: &Ui, desk: &mut Desk) {
        let showing = self.session().showing();
        let is_reviewing =
            matches!(showing, Showing::AwaitingReview | Showing::Review(..) | Showing::Retry(_));
        if is_reviewing && keys::pressed(ui, Key::Escape) {
            return self.act(Input::BackToGame, desk);
        }
        let Showing::Review(review, index) = showing else { return };
        let last = review.steps.len().saturating_sub(1);
        let targets = [
            (Key::ArrowLeft, index.map_or(last, |index| index.saturating_sub(1))),
            (Key::ArrowRight, index.map_or(0, |index| index + 1)),
            (Key::Home, 0),
            (Key::End, last),
        ];
        if let Some((_, target)) = targets.into_iter().find(|(key, _)| keys::pressed(ui, *key)) {
            self.act(Input::ShowStep(target), desk);
        }
    }

    pub(super) fn review_cards(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (_, closed) = egui::Sides::new().show(
            ui,
            |ui| ui.heading(phrase!("review-title")),
            |ui| {
                let close = widgets::icon_button(ui, Icon::Close, phrase!("review-close"), Offer::Yes);
                close.on_hover_text(phrase!("review-close")).clicked()
            },
        );
        let ask = match self.session().showing() {
            Showing::Review(review, None) => Self::overview(ui, review, desk),
            Showing::Review(review, Some(index)) => Self::steps(ui, review, *index, desk),
            Showing::Retry(retry) => widgets::lead_card(ui, "retry", |ui| Self::retry(ui, retry, desk)),
            _ => {
                widgets::card(ui, |ui| ui.weak(phrase!("panel-thinking")));
                None
            }
        };
        if let Some(input) = ask.or(closed.then_some(Input::BackToGame)) {
            self.act(input, desk);
        }
    }

    /// Where there is a move to find, nothing here gives it away.
    fn overview(ui: &mut Ui, review: &Review, desk: &Desk) -> Ask<V> {
        let lead = widgets::lead_card(ui, "overview", |ui| {
            if let Some(skill) = review.skill {
                widgets::grade(ui, skill);
                widgets::note(ui, V::review_wording().grading);
            }
            let Some(index) = review.worst_mistake().filter(|_| !Self::IS_BETWEEN_PLAYERS) else {
                widgets::live(&Self::sentence(ui, &review.lesson, desk));
                return None;
            };
            widgets::live(&ui.label((V::review_wording().challenge)(index + 1)));
            let find = widgets::offered(ui, widgets::primary(ui, V::review_wording().accept), Offer::Yes);
            find.clicked().then_some(Input::Retry(index))
        });
        if review.steps.is_empty() {
            return lead;
        }
        let picked = widgets::card(ui, |ui| {
            widgets::caption(
                ui,
                if Self::IS_BETWEEN_PLAYERS { phrase!("review-both") } else { phrase!("review-moves") },
            );
            let picked = badges::strip::<V>(ui, review, None);
            badges::tally::<V>(ui, review);
            let walk = widgets::button(ui, phrase!("review-walk"), Offer::Yes);
            picked.or(walk.then_some(0))
        });
        let plotted = widgets::card(ui, |ui| standings::show(ui, review, review.steps.len() - 1));
        lead.or(picked.or(plotted).map(Input::ShowStep))
    }

    fn steps(ui: &mut Ui, review: &Review, index: usize, desk: &Desk) -> Ask<V> {
        let step = review.steps.get(index)?;
        let ask = widgets::lead_card(ui, "step", |ui| Self::step(ui, review, index, step, desk));
        let picked = widgets::card(ui, |ui| {
            badges::strip::<V>(ui, review, Some(index)).or(standings::show(ui, review, index))
        });
        if review.steps.iter().any(|step| step.badge > Badge::Best) {
            widgets::card(ui, |ui| {
                widgets::caption(ui, phrase!("review-lesson"));
                Self::sentence(ui, &review.lesson, desk);
            });
        }
        ask.or(picked.map(Input::ShowStep))
    }

    fn step(ui: &mut Ui, review: &Review, index: usize, step: &ReviewStep, desk: &Desk) -> Ask<V> {
        let (count, mut ask) = (review.steps.len(), None);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let ways = [
                (Icon::Back, phrase!("review-previous"), index.checked_sub(1), phrase!("review-at-first")),
                (
                    Icon::Forward,
                    phrase!("review-next"),
                    Some(index + 1).filter(|next| *next < count),
                    phrase!("review-at-last"),
                ),
            ];
            for (icon, name, target, otherwise) in ways {
                if widgets::icon_button(ui, icon, name, Offer::when(target.is_some(), otherwise))
                    .on_hover_text(name)
                    .clicked()
                {
                    ask = target.map(Input::ShowStep);
                }
            }
            let place = widgets::strong(words!("review-move-of", number = index + 1, count));
            widgets::live(&ui.add(egui::Label::new(place).wrap()));
        });
        badges::named(ui, step.badge, (V::review_wording().badge)(step.badge));
        let yours = words!("review-yours", played = step.played);
        widgets::live(&Self::sentence(
            ui,
            if Self::IS_BETWEEN_PLAYERS { &step.played } else { &yours },
            desk,
        ));
        if let Some(better) = &step.better {
            widgets::live(&Self::sentence(ui, &words!("review-coachs", better), desk));
        }
        widgets::live(&Self::sentence(ui, &step.comment, desk));
        if Self::IS_BETWEEN_PLAYERS {
            return ask;
        }
        ui.horizontal_wrapped(|ui| {
            if step.badge > Badge::Best && widgets::button(ui, phrase!("review-try-again"), Offer::Yes) {
                ask = Some(Input::Retry(index));
            }
            let play_on = widgets::offered(
                ui,
                Button::new(phrase!("review-play-on")).wrap_mode(egui::TextWrapMode::Extend),
                Offer::Yes,
            );
            if play_on.on_hover_text(phrase!("review-play-on-tip")).clicked() {
                ask = Some(Input::PlayOn(step.position));
            }
        });
        ask
    }

    fn retry(ui: &mut Ui, retry: &Retry<V::Game>, desk: &Desk) -> Ask<V> {
        let original = retry.review.steps.get(retry.index)?;
        let text = match &retry.last {
            None => (V::review_wording().task)(retry.index + 1, &original.played),
            Some(Attempt::NoBetter(tried)) => words!("review-no-better", played = tried.played),
            Some(Attempt::Hindsight(tried)) => words!("review-hindsight", played = tried.played),
            Some(Attempt::Closer(tried)) => words!("review-closer", played = tried.played),
            Some(Attempt::Found(tried)) => tried.comment.clone(),
        };
        let is_found = matches!(retry.last, Some(Attempt::Found(_)));
        if is_found {
            badges::named(ui, Badge::Best, V::review_wording().found);
        } else {
            widgets::caption(ui, V::review_wording().accept);
        }
        widgets::live(&Self::sentence(ui, &text, desk));
        let label = if is_found { phrase!("review-on") } else { phrase!("review-show-me") };
        let button = if is_found { widgets::primary(ui, label) } else { Button::new(label) };
        widgets::offered(ui, button.wrap(), Offer::Yes).clicked().then_some(Input::ShowStep(retry.index))
    }
}
