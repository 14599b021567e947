//! A code for a friend in a terminal.

use super::{Challenge, Move, deal_code};
use crate::engine::console::{Console, Intent, Look, wipe};
use crate::engine::{Cancel, TextGame};
use crate::mastermind::console::{MastermindConsole, board_line, read_code, row_line};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct FriendConsole;

impl Console for FriendConsole {
    type Game = Challenge;

    fn rules() -> &'static str {
        phrase!("friend-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![("RGBY", phrase!("friend-command-row")), ("send RGBY", phrase!("friend-command-send"))]
    }

    fn read(&mut self, line: &str, game: &Challenge) -> Result<Intent<Move>, String> {
        match line.split_once(char::is_whitespace) {
            Some((verb, rest)) if verb.eq_ignore_ascii_case("send") => {
                let (board, secret) = (game.clues().board(), read_code(rest)?);
                board.check(secret).map_err(|misfit| misfit.to_string())?;
                let found = deal_code(board, secret, rand::random(), &Cancel::new());
                let told = found.map(|found| {
                    words!(
                        "friend-send",
                        code = found.to_string(),
                        level = found.level,
                        deal = found.number.to_string()
                    )
                });
                Ok(Intent::Say(told.unwrap_or_default()))
            }
            _ => read_code(line).map(|code| Intent::Play(Move::Row(code))),
        }
    }

    fn show(&self, game: &Challenge, look: Look) -> String {
        match game {
            Challenge::Setting(clues) => format!("{}\n{}", board_line(clues.board(), look), game.situation()),
            Challenge::Dropped(clues) => board_line(clues.board(), look),
            Challenge::Guessing(game) => MastermindConsole::default().show(game, look),
        }
    }

    fn played(&mut self, before: &Challenge, mv: &Move, after: &Challenge, look: Look) -> String {
        match (mv, after.clues().rows()) {
            (Move::Row(_), []) => {
                format!("{}{}\n{}", wipe(look), before.narrate(mv, after), self.show(after, look))
            }
            (Move::Row(_), rows @ [.., last]) => row_line(rows.len(), last, look),
            (Move::GiveUp, _) => before.narrate(mv, after),
        }
    }
}
