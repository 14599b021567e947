//! What is typed at a game or given on the command line.

use std::fmt::Debug;
use std::str::FromStr;

use super::harmless;
use super::stored::reloads;
use crate::engine::console::{Console, Intent, Look};
use crate::engine::deal_code::DealCode;
use crate::engine::{Deal, DealNumber, Dealt, History, TextGame};
use crate::mastermind::Reply;
use crate::modes::{self, FromConsole};

struct Player(fn(&str));

impl FromConsole for Player {
    fn of<C: Console>() -> Self {
        Self(play::<C>)
    }
}

/// Lines typed at each game. The first is also tried as a level, a deal code and an address.
pub fn commands(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let first = text.lines().next().unwrap_or_default();
    crate::link::fuzzing::tickets(first.as_bytes());
    reads_back::<DealCode>(first);
    let _ = first.parse::<Reply>();
    modes::by_console().into_iter().for_each(|Player(play)| play(&text));
}

fn reads_back<T: FromStr + ToString + PartialEq + Debug>(text: &str) -> Option<T> {
    let value = text.parse::<T>().ok()?;
    assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value));
    Some(value)
}

fn play<C: Console>(text: &str) {
    let mut console = C::default();
    let level =
        reads_back::<<C::Game as Dealt>::Level>(text.lines().next().unwrap_or_default()).unwrap_or_default();
    let Ok(mut history) = History::<C::Game>::dealt(&level, Deal::chosen(DealNumber(1))) else { return };
    console.jumped(history.game(), Look::Plain);
    for line in text.lines().map(str::trim) {
        if line == "undo" && history.undo() {
            console.jumped(history.game(), Look::Plain);
        }
        let before = history.game().clone();
        match console.read(line, &before) {
            Ok(Intent::Play(mv)) if history.play(mv.clone()).is_ok() => {
                harmless(console.played(&before, &mv, history.game(), Look::Plain));
            }
            Ok(Intent::Say(words) | Intent::Reveal(words)) => harmless(words),
            // The loop makes refusals printable, and a hint is a search, not a parser.
            Ok(Intent::Play(_) | Intent::Hint | Intent::Show | Intent::GoBack | Intent::Consult(_))
            | Err(_) => {}
        }
    }
    harmless(console.show(history.game(), Look::Plain));
    harmless(history.game().situation());
    let _ = console.show(history.game(), Look::Rich);
    if history.can_undo() {
        reloads(&history);
    }
}
