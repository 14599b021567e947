//! The help that can be left switched on: the chances, and the light that looks into the bag.

use egui::{Button, Label, RichText, Ui, UiBuilder};

use crate::dominoes::coach::{self, Choice, Hint};
use crate::dominoes::{Dominoes, Verdict, last_winnable};
use crate::engine::job::Job;
use crate::engine::settings::Switch;
use crate::engine::{Game, Status};
use crate::ui::{Offer, Scene, Viewing, theme, widgets};
use crate::words::phrase;

const CHANCES: Switch = Switch { key: "dominoes.show_chances", default: false };
const LIGHT: Switch = Switch { key: "dominoes.winnable_light", default: false };

/// The answers for the position on the board. A new position gets a new `Aids`.
#[derive(Default)]
pub(super) struct Aids {
    chances: Option<Job<Hint>>,
    /// With the number of moves to keep, if the game cannot be won now but once could.
    verdict: Option<Job<(Verdict, Option<usize>)>>,
}

impl Aids {
    /// Each playable tile's chance, if the player wants them and they are ready.
    pub(super) fn chances(&mut self, scene: &mut Scene<Dominoes>) -> Vec<Choice> {
        if !scene.is_in_earnest() || !scene.desk.settings.is_on(CHANCES) {
            return Vec::new();
        }
        let job = self.chances.get_or_insert_with(|| {
            let sight = scene.game.sight();
            Job::spawn(&scene.desk.waker, move |cancel| coach::suggest(&sight, cancel))
        });
        let choices = job.get().map(|hint| hint.choices().to_vec()).unwrap_or_default();
        if !choices.is_empty() {
            scene.assist();
        }
        choices
    }

    /// The light, if it is on or the game is lost.
    pub(super) fn light_card(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) {
        let is_on = scene.is_in_earnest() && scene.desk.settings.is_on(LIGHT);
        if is_on || (matches!(scene.viewing, Viewing::Play) && scene.game.status() == Status::Lost) {
            widgets::card(ui, |ui| self.light(ui, scene));
        }
    }

    fn light(&mut self, ui: &mut Ui, scene: &mut Scene<Dominoes>) {
        let job = self.verdict.get_or_insert_with(|| {
            let history = scene.history.clone();
            Job::spawn(&scene.desk.waker, move |cancel| {
                let verdict = history.game().verdict(cancel);
                Some((
                    verdict,
                    (verdict == Verdict::Unwinnable).then(|| last_winnable(&history, cancel)).flatten(),
                ))
            })
        });
        let (answer, has_failed) = (job.get().copied(), job.has_failed());
        // Every deal can be won, so before the first tile the light gives nothing away.
        if answer.is_some() && !scene.game.table().is_empty() {
            scene.assist();
        }
        let palette = theme::palette(ui.ctx());
        let (words, colour) = match answer {
            Some((Verdict::Winnable, _)) => (phrase!("dominoes-light-winnable"), palette.good),
            Some((Verdict::Unwinnable, _)) => (phrase!("dominoes-light-unwinnable"), palette.bad),
            Some((Verdict::Unknown, _)) => (phrase!("dominoes-light-unknown"), palette.weak),
            None if has_failed => (phrase!("dominoes-light-failed"), palette.weak),
            None => (phrase!("dominoes-light-looking"), palette.weak),
        };
        ui.horizontal(|ui| {
            let (_, lamp) = ui.allocate_space(egui::Vec2::splat(16.0));
            ui.painter().circle_filled(lamp.center(), 8.0, colour.gamma_multiply(0.25));
            ui.painter().circle_filled(lamp.center(), 5.0, colour);
            let words = RichText::new(words).font(widgets::bold(ui, theme::size::BODY_TEXT)).color(colour);
            let label = ui.add(Label::new(words).wrap());
            if answer.is_some_and(|(verdict, _)| verdict == Verdict::Unwinnable) {
                widgets::live(&label);
            }
        });
        if let Some((_, Some(kept))) = answer
            && widgets::offered(ui, Button::new(phrase!("dominoes-light-go-back")).wrap(), Offer::Yes)
                .clicked()
        {
            scene.rewind(kept);
        }
    }
}

pub(super) fn switches(ui: &mut Ui, scene: &mut Scene<Dominoes>) {
    // An id of their own keeps the keyboard on a switch when the light appears above it.
    ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with("aids")), |ui| {
        widgets::card(ui, |ui| {
            widgets::caption(ui, phrase!("dominoes-extra-help"));
            widgets::preference(ui, &mut scene.desk.settings, CHANCES, phrase!("dominoes-show-chances"));
            widgets::preference(ui, &mut scene.desk.settings, LIGHT, phrase!("dominoes-show-light"))
                .on_hover_text(phrase!("dominoes-tip-light"));
        });
    });
}
