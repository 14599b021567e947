//! Two players at one terminal. Only `show` and a player's own moves print a fleet.

use super::{Duel, Move, Phase};
use crate::battleship::MoveError;
use crate::battleship::sea::Sea;
use crate::battleship::text::{self, Order, legend, orders};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::{Dice, Game, TextGame};
use crate::words::{phrase, words};

/// Clears the screen and what has scrolled off it.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

#[derive(Default)]
pub(crate) struct DuelConsole;

impl Console for DuelConsole {
    type Game = Duel;

    fn rules() -> &'static str {
        phrase!("duel-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        [orders(), vec![("pass", phrase!("duel-command-pass"))]].concat()
    }

    fn read(&mut self, line: &str, game: &Duel) -> Result<Intent<Move>, String> {
        if line.eq_ignore_ascii_case("pass") || (line.is_empty() && game.phase() == Phase::Fired) {
            return Ok(Intent::Play(Move::Pass));
        }
        if line.is_empty() {
            return Ok(Intent::Say(String::new()));
        }
        Ok(Intent::Play(match line.parse::<Order>().map_err(|error| error.to_string())? {
            Order::Arrange(_) if game.status().is_over() => return Err(MoveError::Over.to_string()),
            Order::Arrange(_) if game.phase() != Phase::Placing => {
                return Err(MoveError::UnderWay.to_string());
            }
            Order::Arrange(arrangement) => {
                // Not from the deal's number, which the other player could look up.
                let dice = &mut Dice::new("battleship at one screen", rand::random());
                Move::Edit(arrangement.edit(game.placing(), dice).map_err(|error| error.to_string())?)
            }
            Order::Ready => Move::Ready,
            Order::Fire(cell) => Move::Fire(cell),
        }))
    }

    fn show(&self, game: &Duel, look: Look) -> String {
        let mut lines = vec![boards(game, look), format!("    {}", legend())];
        if game.phase() == Phase::Placing {
            lines.push(words!("battleship-each-side-has", fleet = game.placing().rules().to_string()));
        }
        lines.extend((!game.status().is_over()).then(|| game.situation()));
        lines.join("\n")
    }

    fn played(&mut self, before: &Duel, mv: &Move, after: &Duel, look: Look) -> String {
        match mv {
            Move::Ready | Move::Pass => cover(after, look),
            Move::Edit(_) => {
                [boards(after, look), before.narrate(mv, after), text::placing_situation(after.placing())]
                    .join("\n")
            }
            Move::Fire(_) if !after.status().is_over() => [boards(after, look), after.situation()].join("\n"),
            Move::Fire(_) | Move::GiveUp => [boards(after, look), before.narrate(mv, after)].join("\n"),
        }
    }

    fn jumped(&mut self, game: &Duel, look: Look) -> String {
        if game.has_secrets() { cover(game, look) } else { self.show(game, look) }
    }
}

fn cover(game: &Duel, look: Look) -> String {
    let wipe = if look == Look::Rich { WIPE } else { "" };
    let over =
        words!("duel-terminal-cover", player = game.player().name(), other = game.player().other().name());
    format!("{wipe}{}", format!("{} {over}", game.last_shot()).trim_start())
}

fn boards(game: &Duel, look: Look) -> String {
    let (own_title, enemy_title) = game.titles();
    let boards = match game.seas() {
        Some((own, enemy)) => text::boards(&[(&own_title, &own), (&enemy_title, &enemy)]),
        None => text::boards(&[(&own_title, &Sea::placing(game.placing()))]),
    };
    if look == Look::Rich { boards } else { anstream::adapter::strip_str(&boards).to_string() }
}
