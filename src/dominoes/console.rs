//! Dominoes in the terminal.

use anstyle::{AnsiColor, Style};

use super::text::{Bag, row};
use super::{Dominoes, Move, Slot, Tile, Verdict, last_winnable};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::text::excerpt;
use crate::engine::{Cancel, Dealt, Game, History, TextGame};
use crate::words::{phrase, words};

/// How many tiles of the table are drawn in a row.
const ROW: usize = 14;

#[derive(Default)]
pub(crate) struct DominoesConsole {
    selected: Slot,
}

impl Console for DominoesConsole {
    type Game = Dominoes;

    fn rules() -> &'static str {
        phrase!("dominoes-console-rules")
    }

    fn commands() -> Vec<(&'static str, &'static str)> {
        vec![
            ("pickup, fill", phrase!("dominoes-command-pickup")),
            ("select N", phrase!("dominoes-command-select")),
            ("flip [N]", phrase!("dominoes-command-flip")),
            ("place [N]", phrase!("dominoes-command-place")),
            ("lay [N]", phrase!("dominoes-command-lay")),
            ("left, right", phrase!("dominoes-command-swap")),
            (phrase!("dominoes-typed-move"), phrase!("dominoes-command-move")),
            ("suggest", phrase!("dominoes-command-suggest")),
            ("unseen", phrase!("dominoes-command-unseen")),
            ("winnable", phrase!("dominoes-command-winnable")),
            ("back", phrase!("dominoes-command-back")),
        ]
    }

    fn read(&mut self, line: &str, game: &Dominoes) -> Result<Intent<Move>, String> {
        let lowered = line.to_lowercase();
        let words: Vec<&str> = lowered.split_whitespace().take(4).collect();
        let named = |rest: &[&str]| match rest {
            [] => Ok(self.selected),
            [word] => slot(word, game),
            _ => Err(words!("dominoes-console-name-one-slot")),
        };
        Ok(Intent::Play(match words[..] {
            ["pickup"] | ["pick", "up"] => Move::Pickup,
            ["fill"] => Move::Fill,
            ["flip", ref rest @ ..] => Move::Flip(named(rest)?),
            ["place", ref rest @ ..] => Move::Place { slot: named(rest)?, flip: false, refill: false },
            ["lay", ref rest @ ..] => game.placing(named(rest)?, true),
            ["left"] => Move::Left(self.selected),
            ["right"] => Move::Right(self.selected),
            ["move", from, to] => Move::Shift { from: slot(from, game)?, to: slot(to, game)? },
            ["select", word] => {
                self.selected = slot(word, game)?;
                return Ok(Intent::Show);
            }
            ["suggest"] => return Ok(Intent::Hint),
            ["unseen"] => {
                let tiles = row(&Vec::from_iter(game.sight().unseen().iter()));
                return Ok(Intent::Say(trimmed(&words!("dominoes-console-unseen", tiles))));
            }
            ["winnable"] => return Ok(Intent::Reveal(verdict(game).to_owned())),
            ["back"] => return Ok(Intent::GoBack),
            ["move", ..] => return Err(words!("dominoes-console-name-slots-to-move")),
            ["select", ..] => return Err(words!("dominoes-console-name-slot-to-select")),
            [] => return Ok(Intent::Say(game.situation())),
            _ => {
                return Err(words!("console-not-a-command", typed = excerpt(line, 30)));
            }
        }))
    }

    fn show(&self, game: &Dominoes, look: Look) -> String {
        self.position(game, Bag::at(game.level()), look)
    }

    fn played(&mut self, before: &Dominoes, mv: &Move, after: &Dominoes, look: Look) -> String {
        self.follow(mv);
        format!("{}\n{}", before.narrate(mv, after), self.show(after, look))
    }

    fn jumped(&mut self, game: &Dominoes, look: Look) -> String {
        let is_at_start = game.bag().len() == game.level().tiles().len();
        if is_at_start || game.hand().check(self.selected).is_err() {
            self.selected = Slot::default();
        }
        self.show(game, look)
    }

    fn way_back(&self, history: &History<Dominoes>) -> Result<usize, String> {
        match last_winnable(history, &Cancel::new()) {
            Some(kept) if kept < history.moves().len() => Ok(kept),
            Some(_) => Err(words!("dominoes-console-not-spoilt")),
            None => Err(words!("dominoes-console-no-way-back")),
        }
    }
}

impl DominoesConsole {
    /// Moves the selection to where `mv` ends.
    pub(super) fn follow(&mut self, mv: &Move) {
        self.selected = mv.ends_at().unwrap_or(self.selected);
    }

    pub(super) fn position(&self, game: &Dominoes, bag: Bag, look: Look) -> String {
        let slot = |(slot, tile): (Slot, Option<Tile>)| {
            let tile = tile.map_or_else(|| "-".to_owned(), String::from);
            if slot == self.selected { format!("[{tile}]") } else { tile }
        };
        let hand: Vec<String> = game.hand().slots().map(slot).collect();
        let mut lines = if look == Look::Rich { self.drawing(game) } else { Vec::new() };
        lines.push(trimmed(&words!("dominoes-console-table", tiles = row(game.table()))));
        lines.push(words!("dominoes-console-hand", tiles = hand.join(" ")));
        lines.push(words!("dominoes-console-bag", count = game.bag().len()));
        if bag == Bag::Shown && !game.bag().is_empty() {
            lines.push(words!("dominoes-console-next", tiles = row(game.bag())));
        }
        lines.join("\n")
    }

    /// The tiles standing as they do in the window, with the numbers of the slots that fit in green.
    fn drawing(&self, game: &Dominoes) -> Vec<String> {
        let mut lines = vec![String::new()];
        for tiles in game.table().chunks(ROW) {
            lines.extend(standing(tiles.iter().copied().map(Some)));
            lines.push(String::new());
        }
        lines.extend(standing(game.hand().slots().map(|(_, tile)| tile)));
        let number = |(slot, tile): (Slot, Option<Tile>)| {
            let fits = !game.status().is_over() && tile.is_some_and(|tile| game.fit(tile).is_some());
            let style = if fits { AnsiColor::Green.on_default().bold() } else { Style::new().dimmed() };
            if slot == self.selected {
                format!(" {style}[{slot}]{style:#}")
            } else {
                format!("  {style}{slot}{style:#} ")
            }
        };
        lines.extend([game.hand().slots().map(number).collect(), String::new()]);
        lines
    }
}

/// Two lines: the tops, and the bottoms.
fn standing(tiles: impl Iterator<Item = Option<Tile>>) -> [String; 2] {
    let ivory = AnsiColor::Black.on(AnsiColor::BrightWhite);
    let ruled = ivory.underline();
    let halves = |tile: Option<Tile>| match tile {
        Some(tile) => {
            (format!(" {ruled} {} {ruled:#}", tile.top()), format!(" {ivory} {} {ivory:#}", tile.bottom()))
        }
        None => ("  · ".to_owned(), "  · ".to_owned()),
    };
    tiles.map(halves).unzip::<_, _, String, String>().into()
}

/// A line with no tiles must not end in a space.
fn trimmed(line: &str) -> String {
    line.trim_end().to_owned()
}

fn slot(word: &str, game: &Dominoes) -> Result<Slot, String> {
    let number: usize = word.parse().map_err(|_| {
        words!("dominoes-console-not-a-slot", typed = excerpt(word, 30), slots = game.hand().size())
    })?;
    Slot::try_from(number).and_then(|slot| game.hand().check(slot)).map_err(|refusal| refusal.to_string())
}

fn verdict(game: &Dominoes) -> &'static str {
    match game.verdict(&Cancel::new()) {
        Verdict::Winnable => phrase!("dominoes-console-winnable"),
        Verdict::Unwinnable => phrase!("dominoes-console-unwinnable"),
        Verdict::Unknown => phrase!("dominoes-console-cannot-tell"),
    }
}
