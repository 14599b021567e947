//! The solo game's side of the terminal.

use super::{Battleship, Move, MoveError};
use crate::battleship::Aims;
use crate::battleship::text::{self, Order, in_look, legend, orders, rules_told};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::{Game, TextGame};
use crate::words::phrase;

#[derive(Default)]
pub(crate) struct SoloConsole {
    aims: Aims,
}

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
            Order::Arrange(_) | Order::Favour(_) if game.status().is_over() => {
                return Err(MoveError::Over.to_string());
            }
            Order::Arrange(arrangement) => {
                let placing = game.placing().ok_or_else(|| MoveError::UnderWay.to_string())?;
                Move::Edit(
                    arrangement.edit(placing, &mut game.placing_dice()).map_err(|error| error.to_string())?,
                )
            }
            Order::Favour(favour) => {
                let placing = game.placing().cloned().ok_or_else(|| MoveError::UnderWay.to_string())?;
                return Ok(Intent::Consult(Box::new(move |folder| {
                    favour.carry_out(&placing, folder).map(Move::Edit)
                })));
            }
            Order::Ready => game.ready(),
            Order::Fire(cells) if game.placing().is_some() || game.status().is_over() => game.volley(cells),
            Order::Fire(cells) => match self.aims.toggle(cells, game.intel().untried(), game.shots_due()) {
                Ok(Some(volley)) => game.volley(volley),
                Ok(None) => return Ok(Intent::Say(self.aims.told(game.shots_due()))),
                Err(refusal) => return Err(refusal.to_string()),
            },
        }))
    }

    fn show(&self, game: &Battleship, look: Look) -> String {
        let mut lines = vec![boards(game, look), format!("    {}", legend())];
        lines.extend(game.placing().map(|_| rules_told(&game.level.terms())));
        lines.extend(game.warning());
        lines.extend((!game.status().is_over()).then(|| game.situation()));
        lines.join("\n")
    }

    fn played(&mut self, before: &Battleship, mv: &Move, after: &Battleship, look: Look) -> String {
        let mut lines = vec![boards(after, look), before.narrate(mv, after)];
        let has_a_salvo = after.shots_due() > 1 && !after.status().is_over();
        lines.extend((matches!(mv, Move::Edit(_)) || has_a_salvo).then(|| after.situation()));
        lines.join("\n")
    }

    fn jumped(&mut self, game: &Battleship, look: Look) -> String {
        self.aims = Aims::default();
        self.show(game, look)
    }
}

fn boards(game: &Battleship, look: Look) -> String {
    let (own, enemy) = game.seas();
    let boards = text::boards(&[
        (phrase!("battleship-own-fleet"), &own),
        (phrase!("battleship-enemy-waters"), &enemy),
    ]);
    in_look(boards, look)
}
