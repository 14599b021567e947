//! What the rows so far leave open.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use super::funnel;
use super::notepad::Notepad;
use super::pieces::{self, Marks, Peg};
use crate::engine::Cancel;
use crate::engine::job::Job;
use crate::engine::settings::Switch;
use crate::mastermind::{Clues, Code, Contradiction, Mastermind, Remaining, Repeats};
use crate::ui::{Desk, Offer, Scene, paint, theme, widgets};
use crate::words::{grouped, phrase, words};

const WARN: Switch = Switch { key: "mastermind.warn_of_contradictions", default: true };

const STONE_PITCH: f32 = 22.0;

#[derive(Default)]
pub(super) struct Side {
    counting: Option<Job<Vec<Remaining>>>,
    steps: Vec<Remaining>,
    listing: bool,
    pub(super) notepad: Notepad,
}

/// The earlier row that the full open row contradicts, if the player wants to be told. The coach's own
/// guess is meant to, and so are those of the lesson.
pub(super) fn warning(draft: &Draft, scene: &Scene<Mastermind>) -> Option<Contradiction> {
    let guess = draft.code().filter(|_| scene.desk.settings.is_on(WARN) && scene.is_in_earnest())?;
    scene.game.clues().contradiction(guess).filter(|_| scene.hint.is_none_or(|hint| hint.guess != guess))
}

/// What is left before the first row and after each one.
fn narrowing(clues: &Clues, cancel: &Cancel) -> Option<Vec<Remaining>> {
    let mut so_far = Clues::new(clues.board());
    let mut steps = vec![so_far.remaining()];
    for &row in clues.rows() {
        cancel.check()?;
        so_far = so_far.with(row).ok()?;
        steps.push(so_far.remaining());
    }
    Some(steps)
}

impl Side {
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft, scene: &mut Scene<Mastermind>) {
        if let Some(steps) = self.counting.as_mut().and_then(Job::take) {
            (self.steps, self.counting) = (steps, None);
        }
        if let Some(contradiction) = warning(draft, scene) {
            let warning = words!("mastermind-warning", contradiction = contradiction.to_string());
            let label =
                |ui: &mut Ui| widgets::illustrated(ui, &warning, pieces::written, &scene.desk.settings);
            widgets::live(&widgets::card(ui, label));
        }
        if scene.game.secret().is_some() {
            return widgets::card(ui, |ui| funnel::show(ui, &self.steps));
        }
        widgets::card(ui, |ui| {
            legend(ui);
            let may_repeat = scene.game.board().repeats() == Repeats::Allowed;
            widgets::note(
                ui,
                if may_repeat {
                    phrase!("mastermind-how-repeats")
                } else {
                    phrase!("mastermind-how-no-repeats")
                },
            );
        });
        // Ids of their own, whether or not there is a warning above.
        let own_ids = egui::UiBuilder::new().scope_id(ui.scope_id().with("cards"));
        ui.scope_builder(own_ids, |ui| {
            if scene.is_in_earnest() {
                widgets::card(ui, |ui| self.notepad.show(ui, scene));
            }
            widgets::card(ui, |ui| {
                self.remaining(ui, draft, scene);
                widgets::preference(ui, &mut scene.desk.settings, WARN, phrase!("mastermind-warn"));
            });
        });
    }

    /// Counts again for `game`. The old figures stay for the moment that takes, so nothing jumps.
    pub(super) fn changed(&mut self, game: &Mastermind, desk: &Desk) {
        let clues = game.clues().clone();
        self.counting = Some(Job::spawn(&desk.waker, move |cancel| narrowing(&clues, cancel)));
        self.listing = false;
        self.notepad.check = Default::default();
    }

    fn remaining(&mut self, ui: &mut Ui, draft: &mut Draft, scene: &mut Scene<Mastermind>) {
        let Some(remaining) = self.steps.last() else { return };
        widgets::figure(
            ui,
            grouped(remaining.count),
            &words!("mastermind-still-possible", count = remaining.count),
        );
        if self.listing {
            let marks = Marks::of(&scene.desk.settings);
            ui.horizontal_wrapped(|ui| {
                let chosen = remaining.few.iter().filter(|code| code_button(ui, **code, marks)).last();
                if let Some(&code) = chosen.filter(|_| scene.is_live()) {
                    draft.copy(code);
                }
            });
        } else if !remaining.few.is_empty()
            && self.counting.is_none()
            && scene.is_live()
            && widgets::help_button(ui, phrase!("mastermind-show-which"), Offer::Yes)
        {
            self.listing = true;
            scene.desk.say(remaining);
            scene.assist();
        }
    }
}

/// Returns whether it was clicked.
fn code_button(ui: &mut Ui, code: Code, marks: Marks) -> bool {
    let pitch = widgets::grown(ui, STONE_PITCH);
    let size = vec2(code.stones().len() as f32 * pitch + 8.0, pitch + 8.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, words!("mastermind-possible-code", stones = code.spoken()))
    });
    ui.painter().rect_filled(
        rect,
        rect.height(),
        if response.hovered() { theme::WOOD_LIGHT } else { theme::WOOD },
    );
    for (index, &colour) in code.stones().iter().enumerate() {
        let centre = rect.left_center() + vec2(4.0 + (index as f32 + 0.5) * pitch, 0.0);
        pieces::stone(ui.painter(), centre, pitch * 0.46, colour, marks);
    }
    if response.has_focus() {
        paint::focus_ring(ui.painter(), rect, rect.height());
    }
    response.on_hover_text(phrase!("mastermind-possible-code-tip")).clicked()
}

pub(super) fn legend(ui: &mut Ui) {
    for (peg, meaning) in
        [(Peg::Exact, phrase!("mastermind-peg-exact")), (Peg::Misplaced, phrase!("mastermind-peg-misplaced"))]
    {
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
            let (rect, _) =
                ui.allocate_exact_size(egui::Vec2::splat(widgets::grown(ui, 19.0)), Sense::hover());
            ui.painter().circle_filled(rect.center(), rect.width() * 0.52, theme::WOOD_DARK);
            pieces::peg(ui.painter(), rect.center(), rect.width() * 0.34, peg);
            ui.add(egui::Label::new(meaning).wrap());
        });
    }
}
