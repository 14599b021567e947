//! The solo game's side of the terminal.

use super::memory::Memory;
use super::{Battleship, Level, Move, MoveError};
use crate::battleship::text::{self, LEGEND, ORDERS, Order};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::storage::{self, DataDir};
use crate::engine::text::TextGame;
use crate::engine::{Deal, Dealt, Game, History};

pub(crate) struct SoloConsole {
    pub(crate) data: DataDir,
}

impl SoloConsole {
    pub(crate) fn deal(&self, level: &Level, deal: Deal) -> Result<History<Battleship>, MoveError> {
        Memory::read(&self.data).unwrap_or_default().deal(level, deal)
    }
}

impl Console for SoloConsole {
    type Game = Battleship;

    const RULES: &'static str =
        "Hide your ships with `place` or `random`, type `ready`, then name a cell such as B7 to shoot at it.";
    const COMMANDS: &'static [(&'static str, &'static str)] = ORDERS;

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
        let mut lines = vec![boards(game, look), format!("    {LEGEND}")];
        lines.extend(game.placing().map(|placing| format!("Each side has {}.", placing.rules())));
        lines.extend(game.warning());
        lines.extend((!game.status().is_over()).then(|| game.situation()));
        lines.join("\n")
    }

    fn played(&mut self, before: &Battleship, mv: &Move, after: &Battleship, look: Look) -> String {
        let mut lines = vec![boards(after, look), before.narrate(mv, after)];
        lines.extend(matches!(mv, Move::Edit(_)).then(|| after.situation()));
        lines.join("\n")
    }

    /// A file that cannot be read is left for the window to set aside, and a folder that cannot be
    /// written is reported with the statistics.
    fn finished(&mut self, history: &History<Battleship>) {
        if let Ok(mut memory) = Memory::read(&self.data)
            && memory.note(history)
        {
            let _ = storage::store(&self.data.join(Memory::FILE), &memory.to_text());
        }
    }

    fn next(&mut self, history: &History<Battleship>) -> Result<History<Battleship>, String> {
        self.deal(&history.game().level(), Deal::random()).map_err(|error| error.to_string())
    }
}

fn boards(game: &Battleship, look: Look) -> String {
    let (own, enemy) = game.seas();
    let boards = text::boards(&[("Your fleet", &own), ("Enemy waters", &enemy)]);
    if look == Look::Rich { boards } else { anstream::adapter::strip_str(&boards).to_string() }
}
