//! The puzzles of Dominoes in a terminal, with the game's own commands.

use super::riddle::LineRiddle;
use crate::dominoes::Move;
use crate::dominoes::console::DominoesConsole;
use crate::dominoes::text::Bag;
use crate::engine::console::{Console, Intent, Look};
use crate::engine::puzzle::{Puzzle, Riddle};
use crate::engine::session::Common;
use crate::engine::{Game, TextGame};
use crate::words::phrase;

#[derive(Default)]
pub(crate) struct PuzzleConsole(DominoesConsole);

impl Console for PuzzleConsole {
    type Game = Puzzle<LineRiddle>;

    fn rules() -> &'static str {
        phrase!("dominoes-puzzle-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        let is_of_use = |(typed, _): &(&str, _)| !["pickup, fill", "winnable", "back"].contains(typed);
        let usual = DominoesConsole::commands().into_iter().filter(is_of_use);
        usual.chain([("explain", phrase!("puzzle-command-explain"))]).collect()
    }

    fn read(&mut self, line: &str, game: &Self::Game) -> Result<Intent<Move>, String> {
        match line.to_lowercase().as_str() {
            "explain" => Ok(Intent::Reveal(explanation(game.riddle()))),
            "winnable" | "back" if !game.status().is_over() => {
                Ok(Intent::Say(phrase!("dominoes-puzzle-always-winnable").to_owned()))
            }
            "" => Ok(Intent::Say(game.situation())),
            _ => self.0.read(line, game.riddle().game()),
        }
    }

    fn show(&self, game: &Self::Game, look: Look) -> String {
        let position = self.0.position(game.riddle().game(), Bag::Shown, look);
        if game.status().is_over() {
            return position;
        }
        Vec::from_iter([position].into_iter().chain(game.riddle().background()).chain([game.situation()]))
            .join("\n")
    }

    fn played(&mut self, before: &Self::Game, mv: &Move, after: &Self::Game, look: Look) -> String {
        self.0.follow(mv);
        format!("{}\n{}", before.narrate(mv, after), self.0.position(after.riddle().game(), Bag::Shown, look))
    }

    fn jumped(&mut self, game: &Self::Game, look: Look) -> String {
        self.0 = DominoesConsole::default();
        self.show(game, look)
    }

    fn in_place_of(&self, command: Common, game: &Self::Game, _: Look) -> Option<String> {
        (command == Common::Review && game.status().is_over()).then(|| explanation(game.riddle()))
    }
}

fn explanation(riddle: &LineRiddle) -> String {
    Vec::from_iter((1..).zip(riddle.explanation()).map(|(number, step)| step.numbered(number))).join("\n")
}
