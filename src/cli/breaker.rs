//! `parlour-cli mastermind --break`: the computer guesses the player's code.

use super::Failure;
use super::repl::{path_in, save};
use super::terminal::{Terminal, say};
use crate::engine::console::Look;
use crate::engine::text::printable;
use crate::engine::{Cancel, storage};
use crate::mastermind::console::{board_line, row_line, stones};
use crate::mastermind::{Reply, Reverse, Turn};

const HELP: &str = "\
Think of a code. Answer each guess with two numbers: the stones that are exact, then those that are misplaced.
  1 2                   one exact, two misplaced
  correct N 1 2         change the answer to guess N
  undo, redo            take an answer back, or give it again
  show                  the guesses so far
  new, restart          start again
  save FILE, load FILE  keep the game, or go on with one
  quit                  leave";

pub(super) fn play(mut game: Reverse) -> Result<(), Failure> {
    let mut terminal = Terminal::open();
    let look = terminal.look();
    let mut undone = Vec::new();
    say(format_args!("Mastermind: think of a code. {}", board_line(game.clues().board(), look)))?;
    say("Answer each guess with two numbers, exact then misplaced, such as `1 2`. Type `help` for more.")?;
    ask(&mut game, look)?;
    while let Some(line) = terminal.read("> ")? {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let (word, before) = (word.to_lowercase(), game.clone());
        // What to say if the game stays as it is.
        let unchanged = match (word.as_str(), rest.trim()) {
            ("quit" | "exit", "") => break,
            ("help" | "?", "") => Err(HELP.to_owned()),
            ("show" | "review", "") => Err(show(&game, look)),
            ("hint", "") => {
                Err("Hint: count the exact stones first, then match each of the rest at most once."
                    .to_owned())
            }
            ("undo", "") if game.undo() => Ok(()),
            ("redo", "") if !undone.is_empty() => Ok(()),
            ("undo" | "redo", "") => Err(format!("There is nothing to {word}.")),
            ("new" | "restart" | "giveup", "") => {
                game = Reverse::new(game.clues().board());
                Ok(())
            }
            ("save", file) if !file.is_empty() => Err(save(file, &game.to_save())),
            ("load", file) if !file.is_empty() => load(&mut game, file),
            ("correct", rest) => correct(&mut game, rest),
            _ => reply(&line).and_then(|reply| game.answer(reply).map_err(|error| error.to_string())),
        };
        match (unchanged, word.as_str()) {
            (Err(words), _) => {
                say(words)?;
                continue;
            }
            (Ok(()), "undo") => undone.push(before),
            (Ok(()), "redo") => game = undone.pop().unwrap_or(game),
            (Ok(()), _) => undone.clear(),
        }
        ask(&mut game, look)?;
    }
    Ok(())
}

/// Makes the computer's guess if one is due, and says what the game is waiting for.
fn ask(game: &mut Reverse, look: Look) -> Result<(), Failure> {
    if let Some(guess) = game.think(&Cancel::new()) {
        game.ask(guess).map_err(Failure::failed)?;
    }
    match game.turn() {
        Turn::Asking(guess) => {
            say(format_args!("Guess {}: {}", game.clues().rows().len() + 1, stones(*guess, look)))
        }
        Turn::Conflict(_) => say(format_args!("{} Type `correct N EXACT MISPLACED`.", game.situation())),
        Turn::Thinking | Turn::Solved(_) => say(game.situation()),
    }
}

fn show(game: &Reverse, look: Look) -> String {
    let rows = (1..).zip(game.clues().rows()).map(|(number, row)| row_line(number, row, look));
    rows.chain([game.situation()]).collect::<Vec<_>>().join("\n")
}

fn reply(text: &str) -> Result<Reply, String> {
    text.parse::<Reply>().map_err(|error| printable(&error.to_string()))
}

fn correct(game: &mut Reverse, words: &str) -> Result<(), String> {
    let (number, answer) = words.split_once(char::is_whitespace).unwrap_or_default();
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let index = index.ok_or("Give the guess's number and its right answer, as in `correct 2 1 0`.")?;
    game.correct(index, reply(answer)?).map_err(|error| error.to_string())
}

fn load(game: &mut Reverse, file: &str) -> Result<(), String> {
    let loaded = storage::read_text(path_in(file)).and_then(|text| Reverse::from_save(&text));
    *game = loaded.map_err(|error| printable(&format!("{file}: {error}")))?;
    Ok(())
}
