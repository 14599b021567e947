//! GuessMaster's cards in the side panel.

use egui::{Align2, Button, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::packs::Packs;
use crate::engine::{DateOrder, Game};
use crate::guessmaster::text::{clue_words, percent, share_removed};
use crate::guessmaster::{Answer, Clue, GuessMaster, Turn};
use crate::ui::theme::{self, size};
use crate::ui::{Command, Desk, Icon, Offer, Scene, widgets};

/// The most guesses listed; a game by halving never has more.
const LISTED: usize = 24;

pub(super) fn score(ui: &mut Ui, scene: &mut Scene<GuessMaster>) {
    let game = scene.game;
    ui.columns_const(|[guesses, par, result]| {
        widgets::figure(guesses, game.score(), if game.score() == 1 { "guess" } else { "guesses" });
        if game.status().is_over() {
            widgets::figure(par, game.par(), "par").on_hover_text("The guesses that halving needs for this date.");
        } else {
            widgets::figure(par, format_args!("≤{}", game.setup().range().most_guesses()), "par")
                .on_hover_text("The guesses that halving needs. The exact figure would give the date away, so it comes at the end.");
        }
        match game.against_par() {
            Some(0) => widgets::figure(result, 0, "level"),
            Some(difference @ ..0) => widgets::figure(result, -difference, "under"),
            Some(difference) => widgets::figure(result, difference, "over"),
            None => widgets::figure(result, format_args!("≤{}", game.possible().most_guesses()), "to go")
                .on_hover_text("The most guesses that halving would need from here."),
        };
    });
    if scene.is_live() {
        let clue = match game.next_clue() {
            Some(Clue::Decade) => "The decade?",
            Some(Clue::Year) => "The year?",
            Some(Clue::Month) | None => "The month?",
        };
        let offer = Offer::when(game.next_clue().is_some(), "The month is known.");
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            let tip = "A hint gives it away. The game then counts as assisted.";
            if widgets::offered(ui, Button::new(clue), offer).on_hover_text(tip).clicked() {
                scene.desk.run(Command::Hint);
            }
            if widgets::offered(ui, Button::new("Give up"), Offer::Yes).clicked() {
                scene.desk.run(Command::GiveUp);
            }
        });
    }
}

/// The guesses and clues, the latest first, each with how much of the range it removed.
pub(super) fn guesses(ui: &mut Ui, game: &GuessMaster) {
    widgets::caption(ui, "What each guess removed");
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut number = game.score();
    for &turn in game.turns().iter().rev().take(LISTED) {
        row(ui, number, turn);
        number -= u32::from(matches!(turn, Turn::Guess { .. }));
    }
    if game.turns().len() > LISTED {
        widgets::note(ui, format_args!("and {} before these", game.turns().len() - LISTED));
    }
}

fn row(ui: &mut Ui, number: u32, turn: Turn) {
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let words = || match turn {
        Turn::Guess { answer: Answer::Bingo, .. } => format!("Guess {number}, {turn}"),
        Turn::Guess { before, after, .. } => {
            format!("Guess {number}, {turn}; removed {}", percent(share_removed(before, after)))
        }
        Turn::Clue { .. } => turn.to_string(),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, words()));
    response.on_hover_ui(|ui| drop(ui.label(words())));

    let (painter, at) = (ui.painter(), |x: f32| pos2(rect.left() + x, rect.center().y));
    let (icon, colour, text) = match turn {
        Turn::Guess { date, answer, before, after } => {
            painter.text(
                at(15.0),
                Align2::RIGHT_CENTER,
                number,
                theme::regular(size::SMALL_TEXT),
                palette.weak,
            );
            let (icon, word) = match answer {
                Answer::Earlier => (Icon::Back, "earlier"),
                Answer::Later => (Icon::Forward, "later"),
                Answer::Bingo => (Icon::Check, "BINGO"),
            };
            let mut free = rect.with_min_x(rect.left() + 136.0);
            if free.width() > 90.0 {
                painter.text(
                    free.left_center(),
                    Align2::LEFT_CENTER,
                    word,
                    theme::regular(size::SMALL_TEXT),
                    palette.weak,
                );
                free.min.x += 48.0;
            }
            let share = if answer == Answer::Bingo { 1.0 } else { share_removed(before, after) };
            bar(ui, free.shrink2(vec2(0.0, 8.0)), share as f32);
            (
                icon,
                if answer == Answer::Bingo { palette.good } else { palette.text },
                date.format("%b %-d, %Y").to_string(),
            )
        }
        Turn::Clue { clue, after } => {
            (Icon::Bulb, palette.accent, format!("Clue: {}", clue_words(clue, after)))
        }
    };
    icon.paint(painter, Rect::from_center_size(at(28.0), vec2(16.0, 16.0)), colour);
    painter.text(at(40.0), Align2::LEFT_CENTER, text, theme::regular(size::BODY_TEXT - 1.0), colour);
}

/// A bar filled to `share`, with a mark at a half.
fn bar(ui: &Ui, rect: Rect, share: f32) {
    let palette = theme::palette(ui.ctx());
    ui.painter().rect_filled(rect, 3, palette.control);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.accent);
    ui.painter().vline(rect.center().x, rect.y_range().expand(2.0), (1.0, palette.weak));
}

pub(super) fn choices(ui: &mut Ui, desk: &mut Desk, packs: &mut Packs) {
    date_order(ui, desk);
    widgets::caption(ui, "Your family, class or team");
    if widgets::offered(ui, Button::new("My packs…"), Offer::Yes).clicked() {
        packs.open();
    }
}

pub(super) fn date_order(ui: &mut Ui, desk: &mut Desk) {
    widgets::caption(ui, "Date order");
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        let orders = [(DateOrder::MonthFirst, "Month first"), (DateOrder::DayFirst, "Day first")];
        let mut order = desk.date_order();
        if widgets::segmented(ui, &mut order, &orders) {
            desk.settings.chosen_date_order = Some(order);
        }
    });
}
