//! The quiz's cards in the side panel: the points so far, and what earns them.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::engine::Game;
use crate::guessmaster::quiz::{Quiz, player, points};
use crate::ui::{Offer, theme, widgets};
use crate::words::{phrase, words};

/// Three figures and a gap.
const POINTS_WIDTH: f32 = 36.0;

/// Returns whether the player asks to see the date.
pub(super) fn show(ui: &mut Ui, quiz: &Quiz, is_asking: bool, is_revealing: bool) -> bool {
    widgets::card(ui, |ui| {
        let on_the_board =
            quiz.done().len().checked_sub(usize::from(is_revealing)).filter(|_| !quiz.status().is_over());
        if quiz.players().is_empty() {
            names(ui, quiz, on_the_board);
        } else {
            for (seat, name) in quiz.players().iter().enumerate() {
                let is_theirs = on_the_board.map(|index| quiz.seat_at(index)) == Some(seat);
                line(ui, &player::shown(name), &quiz.points_of(seat).to_string(), is_theirs);
            }
        }
        let reveal = Button::new(phrase!("quiz-reveal"));
        is_asking
            && widgets::offered(ui, reveal, Offer::Yes).on_hover_text(phrase!("quiz-reveal-tip")).clicked()
    })
}

fn names(ui: &mut Ui, quiz: &Quiz, on_the_board: Option<usize>) {
    if !quiz.status().is_over() {
        widgets::figure(ui, quiz.score(), &words!("quiz-total", most = quiz.most_points()));
    }
    for (index, round) in quiz.rounds().iter().enumerate() {
        let is_current = on_the_board == Some(index);
        let name = if round.is_done() || is_current {
            round.entity.shown_name()
        } else {
            words!("quiz-row-to-come", place = index + 1)
        };
        line(
            ui,
            &name,
            &if round.is_done() { round.points().to_string() } else { "–".to_owned() },
            is_current,
        );
    }
}

pub(super) fn scale(ui: &mut Ui) {
    widgets::card(ui, |ui| {
        widgets::caption(ui, phrase!("quiz-scale"));
        let right = [
            (words!("quiz-scale-day"), 0),
            (words!("quiz-scale-month"), 15),
            (words!("quiz-scale-year"), 183),
        ];
        let out = [1_u32, 5, 10].map(|years| (words!("quiz-scale-years-out", years), years * 365));
        for (closeness, days) in right.into_iter().chain(out) {
            line(ui, &closeness, &points(days).to_string(), false);
        }
    });
}

fn line(ui: &mut Ui, name: &str, points: &str, stands_out: bool) {
    ui.spacing_mut().item_spacing.y = widgets::grown(ui, 4.0);
    let name = if stands_out {
        widgets::strong(name).color(theme::palette(ui.ctx()).accent)
    } else {
        RichText::new(name)
    };
    // The name comes first, so that a screen reader says it before its points.
    let row = vec2(ui.available_width(), widgets::grown(ui, 19.0));
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Min), |ui| {
        let room = row - vec2(widgets::grown(ui, POINTS_WIDTH), 0.0);
        ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
            ui.set_min_height(row.y);
            ui.add(Label::new(name).wrap());
        });
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| ui.label(widgets::strong(points)));
    });
}
