//! Two players at one terminal. Only `show` and a player's own placing print a fleet.

use super::{Duel, Move, Phase};
use crate::battleship::sea::Sea;
use crate::battleship::text::{self, Order, in_look, legend, orders, rules_told};
use crate::battleship::{Aims, MoveError, Placing, Player};
use crate::engine::console::{Console, Intent, Look, wipe};
use crate::engine::{Dice, Game, TextGame};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct DuelConsole {
    aims: Aims,
}

impl Console for DuelConsole {
    type Game = Duel;

    fn rules() -> &'static str {
        phrase!("duel-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        [orders(), vec![(phrase!("duel-typed-name"), phrase!("duel-command-name"))]].concat()
    }

    fn read(&mut self, line: &str, game: &Duel) -> Result<Intent<Move>, String> {
        match line.split_once(char::is_whitespace) {
            Some((verb, name)) if verb.eq_ignore_ascii_case("name") => {
                return Ok(Intent::Play(Move::Name(game.player(), super::tidy_name(name))));
            }
            _ if line.is_empty() => return Ok(Intent::Say(String::new())),
            _ => {}
        }
        let too_late = if game.status().is_over() { MoveError::Over } else { MoveError::UnderWay };
        let placing = || game.placing().ok_or_else(|| too_late.to_string());
        Ok(Intent::Play(match (line.parse::<Order>().map_err(|error| error.to_string())?, game.phase()) {
            (Order::Arrange(arrangement), _) => {
                // Not from the deal's number, which the other player could look up.
                let dice = &mut Dice::new("battleship at one screen", rand::random());
                Move::Edit(arrangement.edit(placing()?, dice).map_err(|error| error.to_string())?)
            }
            (Order::Favour(favour), _) => {
                let placing = placing()?.clone();
                return Ok(Intent::Consult(Box::new(move |folder| {
                    favour.carry_out(&placing, folder).map(Move::Edit)
                })));
            }
            (Order::Ready, _) => Move::Ready,
            (Order::Fire(cells), Phase::Aiming(shooter)) => {
                let (untried, due) = (game.battle.intel(shooter).untried(), game.battle.volley());
                match self.aims.toggle(cells, untried, due).map_err(|error| error.to_string())? {
                    Some(volley) => Move::volley(volley.iter()),
                    None => return Ok(Intent::Say(self.aims.told(due))),
                }
            }
            (Order::Fire(cells), _) => Move::volley(cells.iter()),
        }))
    }

    fn show(&self, game: &Duel, look: Look) -> String {
        let mut lines = vec![boards(game, look), format!("    {}", legend())];
        lines.extend(game.placing().map(|_| rules_told(&game.setup.terms())));
        lines.push(next(game));
        lines.join("\n")
    }

    fn played(&mut self, before: &Duel, mv: &Move, after: &Duel, look: Look) -> String {
        match (mv, after.placing()) {
            (Move::Ready, Some(_)) => cover(after, look),
            (Move::Ready, None) => format!("{}{}", wipe(look), self.show(after, look)),
            (Move::Name(..), _) => before.narrate(mv, after),
            (_, Some(placing)) => {
                [boards(after, look), before.narrate(mv, after), text::placing_situation(placing)].join("\n")
            }
            (_, None) => [boards(after, look), before.narrate(mv, after), next(after)].join("\n"),
        }
    }

    fn jumped(&mut self, game: &Duel, look: Look) -> String {
        self.aims = Aims::default();
        if game.has_secrets() { cover(game, look) } else { self.show(game, look) }
    }
}

/// The loop itself says who has won.
fn next(game: &Duel) -> String {
    if game.status().is_over() {
        words!("duel-games", score = game.running_score())
    } else {
        game.situation()
    }
}

fn cover(game: &Duel, look: Look) -> String {
    let (player, other) = (game.setup.name(game.player()), game.setup.name(game.player().other()));
    format!("{}{}", wipe(look), words!("duel-terminal-cover", player, other))
}

fn boards(game: &Duel, look: Look) -> String {
    let own = |placing: &Placing| {
        let title = words!("duel-fleet-of", player = game.setup.name(game.player()));
        text::boards(&[(&title, &Sea::placing(placing))])
    };
    let both = || {
        let [first, second] =
            [Player::First, Player::Second].map(|owner| (game.title(owner), game.sea(owner)));
        text::boards(&[(&first.0, &first.1), (&second.0, &second.1)])
    };
    in_look(game.placing().map_or_else(both, own), look)
}
