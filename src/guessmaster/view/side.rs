//! GuessMaster's cards in the side panel.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::engine::Game;
use crate::guessmaster::text::{percent, share_removed};
use crate::guessmaster::{Answer, Clue, GuessMaster, Move, Turn};
use crate::ui::theme::{self, size};
use crate::ui::{Icon, Offer, Scene, widgets};
use crate::words::{date, grouped, phrase, words};

/// The most guesses listed; a game by halving never has more.
const LISTED: usize = 24;

const DATE_TEXT: f32 = size::BODY_TEXT - 1.0;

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
    widgets::caption(ui, phrase!("guessmaster-removed"));
    ui.spacing_mut().item_spacing.y = 2.0;
    let listed = || game.turns().iter().rev().take(LISTED).copied();
    let columns = Columns::fit(ui, listed());
    let mut number = game.score();
    for turn in listed() {
        row(ui, number, turn, &columns);
        number -= u32::from(matches!(turn, Turn::Guess { .. }));
    }
    if let count @ 1.. = game.turns().len().saturating_sub(LISTED) {
        widgets::note(ui, words!("guessmaster-unlisted", count, number = grouped(count)));
    }
}

/// The widths of the dates and of the answers in the list, each with the gap after it.
struct Columns {
    date: f32,
    answer: f32,
}

impl Columns {
    fn fit(ui: &Ui, turns: impl Iterator<Item = Turn>) -> Self {
        let width = |text: String, size| {
            widgets::text_width(ui.painter(), &text, widgets::regular(ui, size))
                + widgets::grown(ui, size::GAP)
        };
        let mut columns = Self { date: widgets::grown(ui, 96.0), answer: widgets::grown(ui, 48.0) };
        for turn in turns {
            if let Turn::Guess { date, answer, .. } = turn {
                columns.date = columns.date.max(width(date::short(date), DATE_TEXT));
                columns.answer = columns.answer.max(width(sign(answer).1.to_owned(), size::SMALL_TEXT));
            }
        }
        columns
    }
}

fn sign(answer: Answer) -> (Icon, &'static str) {
    match answer {
        Answer::Earlier => (Icon::Back, phrase!("guessmaster-row-earlier")),
        Answer::Later => (Icon::Forward, phrase!("guessmaster-row-later")),
        Answer::Bingo => (Icon::Check, phrase!("guessmaster-row-bingo")),
    }
}

fn row(ui: &mut Ui, number: u32, turn: Turn, columns: &Columns) {
    let palette = theme::palette(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), widgets::grown(ui, 22.0)), Sense::hover());
    let words = || match turn {
        Turn::Guess { answer: Answer::Bingo, .. } => {
            words!("guessmaster-row-found", number, turn = turn.to_string())
        }
        Turn::Guess { before, after, .. } => {
            let share = percent(share_removed(before, after));
            words!("guessmaster-row-missed", number, turn = turn.to_string(), share)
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
            let (icon, word) = sign(answer);
            let mut free = rect.with_min_x(at(40.0).x + columns.date);
            if free.width() > columns.answer + widgets::grown(ui, 42.0) {
                painter.text(
                    free.left_center(),
                    Align2::LEFT_CENTER,
                    word,
                    widgets::regular(ui, size::SMALL_TEXT),
                    palette.weak,
                );
                free.min.x += columns.answer;
            }
            let share = if answer == Answer::Bingo { 1.0 } else { share_removed(before, after) };
            bar(ui, free.shrink2(vec2(0.0, rect.height() * 0.36)), share as f32);
            (icon, if answer == Answer::Bingo { palette.good } else { palette.text }, date::short(date))
        }
        Turn::Clue { .. } => (Icon::Bulb, palette.accent, turn.to_string()),
    };
    icon.paint(painter, Rect::from_center_size(at(28.0), egui::Vec2::splat(rect.height() * 0.72)), colour);
    let room = rect.with_min_x(at(40.0).x);
    widgets::write_fitted(painter, room, Align2::LEFT_CENTER, &text, widgets::regular(ui, DATE_TEXT), colour);
}

/// A bar filled to `share`, with a mark at a half.
fn bar(ui: &Ui, rect: Rect, share: f32) {
    let palette = theme::palette(ui.ctx());
    ui.painter().rect_filled(rect, 3, palette.control);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.accent);
    ui.painter().vline(rect.center().x, rect.y_range().expand(2.0), (1.0, palette.weak));
}
