//! The solo game's side of the terminal.

use super::{Battleship, Move, MoveError};
use crate::battleship::text::{self, Order, legend, orders};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::{Game, TextGame};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct SoloConsole;

impl Console for SoloConsole {
    type Game = Battleship;

    fn rules() -> &'static str {
        phrase!("battleship-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        orders()
    }

    fn read(&mut self, line: &str, game: &Battleship) -> Result<Intent<Move>, String> {
        if line.is_empty() {
            return Ok(Intent::Say(String::new()));
        }
        Ok(Intent::Play(match line.parse::<Order>().map_err(|error| error.to_string())? {
            Order::Arrange(_) if game.status().is_over() => return Err(MoveError::Over.to_string()),
            Order::Arrange(arrangement) => {
                let placing = game.placing().ok_or_else(|| MoveError::UnderWay.to_string())?;
                Move::Edit(
                    arrangement.edit(placing, &mut game.placing_dice()).map_err(|error| error.to_string())?,
                )
            }
            Order::Ready => Move::Ready,
            Order::Fire(cell) => game.fire(cell),
        }))
    }

    fn show(&self, game: &Battleship, look: Look) -> String {
        let mut lines = vec![boards(game, look), format!("    {}", legend())];
        lines.extend(
            game.placing()
                .map(|placing| words!("battleship-each-side-has", fleet = placing.rules().to_string())),
        );
        lines.extend(game.warning());
        lines.extend((!game.status().is_over()).then(|| game.situation()));
        lines.join("\n")
    }

    fn played(&mut self, before: &Battleship, mv: &Move, after: &Battleship, look: Look) -> String {
        let mut lines = vec![boards(after, look), before.narrate(mv, after)];
        lines.extend(matches!(mv, Move::Edit(_)).then(|| after.situation()));
        lines.join("\n")
    }
}

fn boards(game: &Battleship, look: Look) -> String {
    let (own, enemy) = game.seas();
    let boards = text::boards(&[
        (phrase!("battleship-own-fleet"), &own),
        (phrase!("battleship-enemy-waters"), &enemy),
    ]);
    if look == Look::Rich { boards } else { anstream::adapter::strip_str(&boards).to_string() }
}
