//! The shots so far, as a card: one side's to the left and the other's to the right, like a chat.

use egui::{Align, Layout, RichText, Sense, Ui, Vec2};

use super::{fold, hull};
use crate::battleship::battle::Shot;
use crate::battleship::text::outcome;
use crate::battleship::{Player, Report};
use crate::engine::text::excerpt;
use crate::ui::theme::{self, navy};
use crate::ui::widgets;
use crate::words::{phrase, words};

const LATEST: usize = 12;

/// `shots` are given oldest first, and shown newest first.
pub(super) fn show(ui: &mut Ui, shots: &[Shot], names: [&str; 2]) {
    if shots.is_empty() {
        return;
    }
    widgets::card(ui, |ui| {
        widgets::caption(ui, phrase!("battleship-log"));
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 0.0);
        let (earlier, latest) = shots.split_at(shots.len().saturating_sub(LATEST));
        latest.iter().rev().for_each(|shot| line(ui, shot, names));
        if !earlier.is_empty() {
            fold::show(ui, "earlier shots", phrase!("battleship-log-earlier"), |ui| {
                earlier.iter().rev().for_each(|shot| line(ui, shot, names))
            });
        }
    });
}

fn line(ui: &mut Ui, &Shot { by, cell, report }: &Shot, names: [&str; 2]) {
    let palette = theme::palette(ui.ctx());
    let text = words!(
        "battleship-log-line",
        shooter = excerpt(by.pick(names), 20),
        cell = cell.to_string(),
        outcome = outcome(report)
    );
    let text = if report.sunk().is_some() { widgets::strong(text) } else { RichText::new(text) };
    let (layout, telling) = match by {
        Player::First => (Layout::left_to_right(Align::Min), palette.good),
        Player::Second => (Layout::right_to_left(Align::Min), palette.bad),
    };
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 0.0), layout, |ui| {
        let (square, _) = ui.allocate_exact_size(Vec2::splat(widgets::grown(ui, 18.0)), Sense::hover());
        let (painter, centre, side) = (ui.painter(), square.center(), square.width());
        painter.rect_filled(
            square,
            3,
            if by == Player::First { navy::chart(ui.ctx()).water[1] } else { navy::STEEL[3] },
        );
        match report {
            Report::Miss => hull::miss(painter, centre, side * 1.3),
            Report::Hit => hull::hit(painter, centre, side),
            Report::Sunk(_) | Report::Wreck(_) => hull::cross(painter, centre, side * 1.7, navy::FIRE[2]),
        }
        ui.add(
            egui::Label::new(text.color(if report == Report::Miss { palette.weak } else { telling })).wrap(),
        );
    });
}
