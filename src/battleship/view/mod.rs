//! Battleship in the window: against the computer, at one screen, or over a network.

mod afloat;
mod battle;
mod chart;
mod cursor;
mod dock;
mod evidence;
mod favourites;
mod fetched;
mod fold;
mod hull;
mod landing;
mod log;
mod network;
mod picture;
mod placing;
mod rules_form;
mod same_screen;
mod solo;
mod tableau;
#[cfg(test)]
mod tests;

pub(crate) use network::NetworkPanel;
#[cfg(test)]
pub(crate) use network::steps;
pub(crate) use same_screen::SameScreen;
pub(crate) use solo::SoloView;

use egui::{Painter, Rect};

use super::Cell;
use crate::engine::settings::Settings;
use crate::ui::theme::{self, navy};
use crate::ui::widgets::Piece;
use crate::ui::{Help, paint};
use crate::words::phrase;

fn help() -> Help {
    Help {
        tagline: phrase!("battleship-tagline"),
        aim: phrase!("battleship-aim"),
        rules: vec![
            phrase!("battleship-help-placing"),
            phrase!("battleship-help-firing"),
            phrase!("battleship-help-tactics"),
            phrase!("battleship-help-opponents"),
        ],
        keys: vec![
            (phrase!("battleship-keys-arrows"), phrase!("battleship-key-move-over-the-chart")),
            (phrase!("battleship-keys-cell"), phrase!("battleship-key-go-to-that-column")),
            (phrase!("battleship-keys-enter"), phrase!("battleship-key-fire-lay-or-pick")),
            (phrase!("battleship-keys-mark"), phrase!("battleship-key-pencil-a-mark")),
            ("R", phrase!("battleship-key-turn-the-ship")),
            (phrase!("battleship-keys-delete"), phrase!("battleship-key-take-the-ship-back")),
            (phrase!("battleship-keys-escape"), phrase!("battleship-key-let-go")),
        ],
    }
}

/// The cell that a word such as `B7` stands for, as a square of the chart.
fn written(word: &str, _: &Settings) -> Option<Piece> {
    let cell = word.parse::<Cell>().ok().filter(|cell| cell.to_string() == word)?;
    let paint = move |painter: &Painter, rect: Rect| {
        painter.rect_filled(rect.shrink(0.5), rect.height() * 0.2, navy::chart(painter.ctx()).water[1]);
        paint::label(painter, rect.center(), cell, rect.height() * 0.62, theme::ON_TABLE);
    };
    Some(Piece { width: if word.len() > 2 { 1.55 } else { 1.25 }, paint: Box::new(paint) })
}
