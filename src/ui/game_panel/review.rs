//! Stepping through a finished game with the coach.

use egui::{Button, Key, RichText, Ui};
use egui_plot::{Line, MarkerShape, Points, VLine};

use super::{BoardView, GamePanel};
use crate::engine::session::{Input, Showing};
use crate::engine::{Review, ReviewStep};
use crate::ui::{Desk, Icon, Offer, chart, keys, theme, widgets};
use crate::words::{phrase, words};

/// What the player asks of a review.
enum Ask {
    Step(usize),
    PlayOn(usize),
}

impl<V: BoardView> GamePanel<V> {
    /// The review, and the index of the step on the board.
    fn review(&self) -> Option<(&Review, usize)> {
        let Showing::Review(review, index) = self.session().showing() else { return None };
        Some((review, index.unwrap_or_default()))
    }

    pub(super) fn open_at_the_turning_point(&mut self, desk: &mut Desk) {
        let Some((review, _)) = self.review() else { return };
        let lesson = review.lesson.clone();
        self.act(Input::ShowStep(review.turning_point().unwrap_or_default()), desk);
        desk.say(lesson);
    }

    pub(super) fn step_in_words(&self) -> Option<String> {
        let (review, index) = self.review()?;
        let ReviewStep { played, comment, .. } = review.steps.get(index)?;
        Some(words!("panel-review-step", step = index + 1, played, comment))
    }

    pub(super) fn steer_review(&mut self, ui: &Ui, desk: &mut Desk) {
        let is_reviewing = matches!(self.session().showing(), Showing::AwaitingReview | Showing::Review(..));
        if is_reviewing && keys::pressed(ui, Key::Escape) {
            return self.act(Input::BackToGame, desk);
        }
        let Some((review, index)) = self.review() else { return };
        let targets = [
            (Key::ArrowLeft, index.saturating_sub(1)),
            (Key::ArrowRight, index + 1),
            (Key::Home, 0),
            (Key::End, review.steps.len().saturating_sub(1)),
        ];
        if let Some((_, target)) = targets.into_iter().find(|(key, _)| keys::pressed(ui, *key)) {
            self.act(Input::ShowStep(target), desk);
        }
    }

    pub(super) fn review_cards(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (_, closed) = egui::Sides::new().show(
            ui,
            |ui| ui.heading(phrase!("panel-review")),
            |ui| widgets::offered(ui, Button::new(phrase!("panel-close-review")), Offer::Yes).clicked(),
        );
        let ask = match self.review() {
            Some((review, index)) => cards(ui, review, index),
            None => {
                ui.weak(phrase!("panel-reviewing"));
                None
            }
        };
        match ask {
            _ if closed => self.act(Input::BackToGame, desk),
            Some(Ask::Step(target)) => self.act(Input::ShowStep(target), desk),
            Some(Ask::PlayOn(position)) => self.act(Input::PlayOn(position), desk),
            None => {}
        }
    }
}

fn cards(ui: &mut Ui, review: &Review, index: usize) -> Option<Ask> {
    let step = review.steps.get(index);
    let from_step = step.and_then(|step| widgets::card(ui, |ui| step_card(ui, review, index, step)));
    let from_lesson = widgets::card(ui, |ui| {
        widgets::caption(ui, "The lesson");
        ui.label(&review.lesson);
        step?;
        widgets::note(ui, review.balance());
        let turn = review.turning_point().filter(|&turn| turn != index)?;
        let button = Button::new(format!("Turning point: step {}", turn + 1));
        widgets::offered(ui, button, Offer::Yes).clicked().then_some(Ask::Step(turn))
    });
    from_step.or(from_lesson)
}

fn step_card(ui: &mut Ui, review: &Review, index: usize, step: &ReviewStep) -> Option<Ask> {
    let palette = theme::palette(ui.ctx());
    let count = review.steps.len();
    let mut ask = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let back = widgets::icon_button(
            ui,
            Icon::Back,
            "Previous step",
            Offer::when(index > 0, "This is the first step."),
        );
        let forward = widgets::icon_button(
            ui,
            Icon::Forward,
            "Next step",
            Offer::when(index + 1 < count, "This is the last step."),
        );
        if back.on_hover_text("Previous step (Left)").clicked() {
            ask = Some(Ask::Step(index.saturating_sub(1)));
        }
        if forward.on_hover_text("Next step (Right)").clicked() {
            ask = Some(Ask::Step(index + 1));
        }
        ui.add_space(4.0);
        ui.label(widgets::strong(format_args!("Step {} of {count}", index + 1)));
    });
    ask = ask.or(standings(ui, review, index).map(Ask::Step));
    if review.turning_point() == Some(index) {
        ui.label(widgets::strong("The turning point").color(palette.warning));
    }
    ui.label(widgets::strong(format_args!("You: {}", step.played)));
    if let Some(better) = &step.better {
        ui.label(widgets::strong(format_args!("Coach: {better}")).color(palette.accent));
    }
    ui.label(&step.comment);
    ui.label(
        RichText::new(format!("Skill {}, luck {} ({})", signed(-step.cost), signed(step.luck), review.unit))
            .small()
            .weak(),
    );
    let play_on = widgets::offered(ui, Button::new("Play on from here"), Offer::Yes);
    ask.or(play_on
        .on_hover_text("Go back to before this move. The game then counts as assisted.")
        .clicked()
        .then_some(Ask::PlayOn(step.position)))
}

fn signed(value: f64) -> String {
    if value.abs() < 0.05 { "0".to_owned() } else { format!("{value:+.1}").replace('-', "−") }
}

/// How the game stood after each step. Returns the step clicked.
fn standings(ui: &mut Ui, review: &Review, index: usize) -> Option<usize> {
    let palette = theme::palette(ui.ctx());
    widgets::caption(ui, review.measure);
    let values = std::iter::once(review.opening).chain(review.steps.iter().map(|step| step.standing));
    let points: Vec<[f64; 2]> = values.enumerate().map(|(step, value)| [step as f64, value]).collect();
    let turn = review.turning_point().and_then(|turn| points.get(turn + 1).copied());
    let plot =
        chart::plot(ui, "standings", (ui.ctx().content_rect().height() * 0.14).min(160.0)).include_y(0.0);
    let shown = plot.x_grid_spacer(chart::whole_numbers(6.0)).y_grid_spacer(chart::whole_numbers(4.0)).show(
        ui,
        |plot| {
            plot.vline(VLine::new("", index as f64 + 1.0).color(palette.weak));
            plot.line(
                Line::new("", points.clone()).color(palette.series[0]).width(2.0).fill(0.0).fill_alpha(0.15),
            );
            plot.points(
                Points::new("", Vec::from_iter(turn))
                    .shape(MarkerShape::Diamond)
                    .radius(6.0)
                    .color(palette.series[1]),
            );
            plot.pointer_coordinate()
        },
    );
    chart::describe(&shown.response, || {
        let values: Vec<String> = points.iter().map(|[_, value]| format!("{value:.1}")).collect();
        format!("{} at the start and after each step: {}", review.measure, values.join(", "))
    });
    let clicked = shown.inner.filter(|_| shown.response.clicked())?;
    Some((clicked.x.round() as usize).clamp(1, review.steps.len().max(1)) - 1)
}
