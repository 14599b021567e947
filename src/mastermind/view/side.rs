//! What the rows so far leave open.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use super::pieces::{self, Marks, Peg};
use crate::engine::job::Job;
use crate::engine::settings::Switch;
use crate::mastermind::{Code, Contradiction, Mastermind, Remaining};
use crate::ui::{Offer, Scene, paint, theme, widgets};

const WARN: Switch = Switch { key: "mastermind.warn_of_contradictions", default: true };
const STONE_PITCH: f32 = 22.0;

/// About one position; the board makes a new one for the next.
#[derive(Default)]
pub(super) struct Side {
    remaining: Option<Job<Remaining>>,
    listing: bool,
}

/// The earlier row that the full open row contradicts, if the player wants to be told.
pub(super) fn warning(draft: &Draft, scene: &Scene<Mastermind>) -> Option<Contradiction> {
    scene.game.clues().contradiction(draft.code().filter(|_| scene.desk.settings.is_on(WARN))?)
}

impl Side {
    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut Draft, scene: &mut Scene<Mastermind>) {
        if scene.game.secret().is_none() {
            widgets::card(ui, |ui| self.remaining(ui, draft, scene));
        }
        widgets::card(ui, |ui| {
            legend(ui);
            widgets::preference(ui, &mut scene.desk.settings, WARN, "Warn of contradictions");
            if let Some(warning) = warning(draft, scene) {
                ui.colored_label(theme::palette(ui.ctx()).warning, warning.to_string());
            }
        });
    }

    fn remaining(&mut self, ui: &mut Ui, draft: &mut Draft, scene: &mut Scene<Mastermind>) {
        let count = || {
            let clues = scene.game.clues().clone();
            Job::spawn(&scene.desk.waker, move |_| Some(clues.remaining()))
        };
        let Some(remaining) = self.remaining.get_or_insert_with(count).get() else {
            widgets::figure(ui, "…", "codes remain");
            return;
        };
        widgets::figure(
            ui,
            remaining.count,
            if remaining.count == 1 { "code remains" } else { "codes remain" },
        );
        if self.listing {
            let marks = Marks::of(&scene.desk.settings);
            ui.horizontal_wrapped(|ui| {
                let chosen = remaining.few.iter().filter(|code| code_button(ui, **code, marks)).last();
                chosen.filter(|_| scene.is_live()).into_iter().for_each(|&code| draft.copy(code));
            });
        } else if !remaining.few.is_empty() && scene.is_live() {
            let button = widgets::offered(ui, egui::Button::new("Show which"), Offer::Yes);
            if button.on_hover_text("The game then counts as assisted.").clicked() {
                self.listing = true;
                scene.desk.say(remaining);
                scene.assist();
            }
        }
    }
}

/// Returns whether it was clicked.
fn code_button(ui: &mut Ui, code: Code, marks: Marks) -> bool {
    let size = vec2(code.stones().len() as f32 * STONE_PITCH + 8.0, STONE_PITCH + 8.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Possible code: {}", code.spoken())));
    ui.painter().rect_filled(
        rect,
        rect.height(),
        if response.hovered() { theme::WOOD_LIGHT } else { theme::WOOD },
    );
    for (index, &colour) in code.stones().iter().enumerate() {
        let centre = rect.left_center() + vec2(4.0 + (index as f32 + 0.5) * STONE_PITCH, 0.0);
        pieces::stone(ui.painter(), centre, STONE_PITCH * 0.46, colour, marks);
    }
    if response.has_focus() {
        paint::focus_ring(ui.painter(), rect, rect.height());
    }
    response.on_hover_text("Put this in the open row").clicked()
}

pub(super) fn legend(ui: &mut Ui) {
    for (peg, meaning) in
        [(Peg::Exact, "Exact: right colour and place"), (Peg::Misplaced, "Misplaced: right colour only")]
    {
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(20.0, 18.0), Sense::hover());
            ui.painter().circle_filled(rect.center(), 10.0, theme::WOOD_DARK);
            pieces::peg(ui.painter(), rect.center(), 6.5, peg);
            ui.add(egui::Label::new(meaning).wrap());
        });
    }
}
