//! GuessMaster's cards in the side panel.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::engine::{DateOrder, Game};
use crate::guessmaster::text::{clue_words, percent, share_removed};
use crate::guessmaster::{Answer, Clue, GuessMaster, Move, Turn};
use crate::ui::theme::{self, size};
use crate::ui::{Desk, Icon, Offer, Scene, widgets};
use crate::words::{phrase, words};

/// The most guesses listed; a game by halving never has more.
const LISTED: usize = 24;

/// Returns the move that asks for a clue.
pub(super) fn score(ui: &mut Ui, scene: &Scene<GuessMaster>) -> Option<Move> {
    let game = scene.game;
    ui.columns_const(|[made, left]| {
        made.vertical(|ui| {
            widgets::figure(ui, game.score(), &words!("guessmaster-so-far", guesses = game.score()))
        });
        left.vertical(|ui| {
            widgets::figure(ui, game.possible().most_guesses(), phrase!("guessmaster-halving-needs"))
        });
    });
    let clue = match game.next_clue() {
        Some(Clue::Decade) => phrase!("guessmaster-clue-decade"),
        Some(Clue::Year) => phrase!("guessmaster-clue-year"),
        Some(Clue::Month) | None => phrase!("guessmaster-clue-month"),
    };
    let offer = Offer::when(game.next_clue().is_some(), phrase!("guessmaster-month-known"));
    (scene.is_in_earnest() && widgets::button(ui, clue, offer)).then_some(Move::Clue)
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
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), widgets::grown(ui, 22.0)), Sense::hover());
    let words = || match turn {
        Turn::Guess { answer: Answer::Bingo, .. } => format!("Guess {number}, {turn}"),
        Turn::Guess { before, after, .. } => {
            format!("Guess {number}, {turn}; removed {}", percent(share_removed(before, after)))
        }
        Turn::Clue { .. } => turn.to_string(),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, words()));
    response.on_hover_ui(|ui| drop(ui.label(words())));

    let (painter, at) = (ui.painter(), |x: f32| pos2(rect.left() + widgets::grown(ui, x), rect.center().y));
    let (icon, colour, text) = match turn {
        Turn::Guess { date, answer, before, after } => {
            painter.text(
                at(15.0),
                Align2::RIGHT_CENTER,
                number,
                widgets::regular(ui, size::SMALL_TEXT),
                palette.weak,
            );
            let (icon, word) = match answer {
                Answer::Earlier => (Icon::Back, "earlier"),
                Answer::Later => (Icon::Forward, "later"),
                Answer::Bingo => (Icon::Check, "BINGO"),
            };
            let mut free = rect.with_min_x(at(136.0).x);
            if free.width() > widgets::grown(ui, 90.0) {
                painter.text(
                    free.left_center(),
                    Align2::LEFT_CENTER,
                    word,
                    widgets::regular(ui, size::SMALL_TEXT),
                    palette.weak,
                );
                free.min.x += widgets::grown(ui, 48.0);
            }
            let share = if answer == Answer::Bingo { 1.0 } else { share_removed(before, after) };
            bar(ui, free.shrink2(vec2(0.0, rect.height() * 0.36)), share as f32);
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
    icon.paint(painter, Rect::from_center_size(at(28.0), egui::Vec2::splat(rect.height() * 0.72)), colour);
    painter.text(at(40.0), Align2::LEFT_CENTER, text, widgets::regular(ui, size::BODY_TEXT - 1.0), colour);
}

/// A bar filled to `share`, with a mark at a half.
fn bar(ui: &Ui, rect: Rect, share: f32) {
    let palette = theme::palette(ui.ctx());
    ui.painter().rect_filled(rect, 3, palette.control);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.accent);
    ui.painter().vline(rect.center().x, rect.y_range().expand(2.0), (1.0, palette.weak));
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
