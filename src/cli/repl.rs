//! The loop that plays any game in the terminal.

use std::path::Path;
use std::thread::JoinHandle;

use super::failure::warn;
use super::terminal::{Terminal, say};
use super::{Failure, review};
use crate::engine::console::{Console, Intent, Look, MoveOf};
use crate::engine::deal_code::shared_result;
use crate::engine::statistics::{Entry, ledger};
use crate::engine::storage::{self, DataDir};
use crate::engine::text::{TextGame, printable};
use crate::engine::{Cancel, Coached, Dealt, Game, History, Origin};

const COMMANDS: [(&str, &str); 12] = [
    ("show", "the position"),
    ("undo, redo", "take a move back, or play it again"),
    ("hint", "the coach's move and its reason; the game then counts as assisted"),
    ("watch", "the coach plays this deal out; your own game stays as it is"),
    ("review", "the coach goes through the game that just ended; `review N` plays on from step N"),
    ("new", "another deal"),
    ("restart", "the same deal from the start"),
    ("giveup", "end the game"),
    ("share", "the result, with no spoilers"),
    ("save FILE, load FILE", "keep the game, or go on with one"),
    ("help", "this list"),
    ("quit", "leave"),
];

/// Plays `history`, and any games after it, until `quit` or the end of input.
pub(super) fn play<C: Console>(console: C, history: History<C::Game>) -> Result<(), Failure> {
    let mut terminal = Terminal::open();
    let look = terminal.look();
    let mut table = Table { console, history, look, finished: None, comparison: None, warned: false };
    let outcome = table.run(&mut terminal);
    let _ = table.comparison.take().map(JoinHandle::join);
    outcome
}

struct Table<C: Console> {
    console: C,
    history: History<C::Game>,
    look: Look,
    /// The last game that ended, for `review` and `share` once the next has begun by itself.
    finished: Option<History<C::Game>>,
    /// The coach playing the last finished deal, for the statistics.
    comparison: Option<JoinHandle<()>>,
    /// Whether the player knows that the statistics cannot be written.
    warned: bool,
}

impl<C: Console> Table<C> {
    fn run(&mut self, terminal: &mut Terminal) -> Result<(), Failure> {
        say(self.heading())?;
        say(format_args!("{} Type `help` for the commands.", C::RULES))?;
        self.show_jump()?;
        while let Some(line) = terminal.read("> ")? {
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            match (word.to_lowercase().as_str(), rest.trim()) {
                ("quit" | "exit", "") => break,
                ("help" | "?", "") => say(help::<C>())?,
                ("show", "") => self.show()?,
                ("undo", "") => self.step(History::undo, "There is nothing to undo.")?,
                ("redo", "") => self.step(History::redo, "There is nothing to redo.")?,
                ("restart", "") => self.restart()?,
                ("new", "") => self.next()?,
                ("hint", "") => self.hint()?,
                ("watch", "") => self.watch()?,
                ("review", step) => self.review(step)?,
                ("share", "") => self.share()?,
                ("giveup", "") => self.play(<C::Game as Game>::GIVE_UP)?,
                ("give", rest) if rest.eq_ignore_ascii_case("up") => self.play(<C::Game as Game>::GIVE_UP)?,
                (verb @ ("save" | "load"), "") => {
                    say(format_args!("Name the file, as in `{verb} game.parlour`."))?
                }
                ("save", file) => say(save(file, &self.history.to_save()))?,
                ("load", file) => self.load(file)?,
                _ => self.game_line(&line)?,
            }
        }
        Ok(())
    }

    fn game_line(&mut self, line: &str) -> Result<(), Failure> {
        match self.console.read(line, self.history.game()) {
            Ok(Intent::Play(mv)) => self.play(mv),
            Ok(Intent::Hint) => self.hint(),
            Ok(Intent::Show) => self.show(),
            Ok(Intent::Say(text)) => say(text),
            Ok(Intent::Reveal(text)) => {
                self.history.mark_assisted();
                say(text)
            }
            Ok(Intent::GoBack) => self.go_back(),
            Err(reason) => say(printable(&reason)),
        }
    }

    fn go_back(&mut self) -> Result<(), Failure> {
        self.history.mark_assisted();
        match self.console.way_back(&self.history) {
            Ok(kept) => {
                self.history.rewind(kept);
                self.show_jump()
            }
            Err(reason) => say(reason),
        }
    }

    fn heading(&self) -> String {
        let deal = self.history.deal();
        let day = match deal.origin {
            Origin::Daily(date) => format!(" (daily, {date})"),
            Origin::Random | Origin::Chosen => String::new(),
        };
        let level = self.history.game().level();
        printable(&format!("{}, {level}, deal {}{day}", <C::Game as Game>::ACTIVITY, deal.number))
    }

    fn show(&self) -> Result<(), Failure> {
        let game = self.history.game();
        say(self.console.show(game, self.look))?;
        if game.status().is_over() { say(game.situation()) } else { Ok(()) }
    }

    fn show_jump(&mut self) -> Result<(), Failure> {
        self.console.jumped(self.history.game());
        self.show()
    }

    fn step(&mut self, step: fn(&mut History<C::Game>) -> bool, refusal: &str) -> Result<(), Failure> {
        if step(&mut self.history) { self.show_jump() } else { say(refusal) }
    }

    fn restart(&mut self) -> Result<(), Failure> {
        self.history.restart();
        say(self.heading())?;
        self.show_jump()
    }

    fn begin(&mut self, history: History<C::Game>) -> Result<(), Failure> {
        self.history = history;
        say(self.heading())?;
        self.show_jump()
    }

    fn next(&mut self) -> Result<(), Failure> {
        match self.console.next(&self.history) {
            Ok(history) => self.begin(history),
            Err(reason) => say(printable(&reason)),
        }
    }

    fn play(&mut self, mv: MoveOf<C>) -> Result<(), Failure> {
        let before = self.history.game().clone();
        if let Err(refusal) = self.history.play(mv.clone()) {
            return say(printable(&refusal.to_string()));
        }
        let ended = self.history.game().status().is_over() && !before.status().is_over();
        if ended {
            self.record();
        }
        say(self.console.played(&before, &mv, self.history.game(), self.look))?;
        if ended {
            say(self.history.game().situation())?;
            if C::CONTINUES {
                self.finished = Some(self.history.clone());
                return self.next();
            }
        }
        Ok(())
    }

    fn record(&mut self) {
        self.console.finished(&self.history);
        let (data, history) = (DataDir::locate(), self.history.clone());
        match ledger::append(&data, &Entry::player(&history, chrono::Local::now().date_naive())) {
            Ok(()) => {
                let _ = self.comparison.take().map(JoinHandle::join);
                self.comparison = Some(std::thread::spawn(move || {
                    let _ = Entry::coach(&history, &Cancel::new()).map(|entry| ledger::append(&data, &entry));
                }));
            }
            Err(error) if !std::mem::replace(&mut self.warned, true) => {
                warn(format_args!("The statistics cannot be kept. {error}"));
            }
            Err(_) => {}
        }
    }

    fn hint(&mut self) -> Result<(), Failure> {
        self.history.mark_assisted();
        if let Some(clue) = self.history.game().clue() {
            self.play(clue)?;
        }
        match self.history.game().hint(&Cancel::new()) {
            Some(hint) => say(format_args!("Hint: {hint}")),
            None => say("The game is over. Type `review` to go through it, or `new`."),
        }
    }

    fn watch(&mut self) -> Result<(), Failure> {
        self.history.mark_assisted();
        let game = self.history.game();
        let start = if game.status().is_over() { self.history.positions().first() } else { Some(game) };
        start.map_or(Ok(()), |start| review::watch(start.clone()))
    }

    fn last_finished(&self) -> Option<&History<C::Game>> {
        if self.history.game().status().is_over() { Some(&self.history) } else { self.finished.as_ref() }
    }

    fn review(&mut self, step: &str) -> Result<(), Failure> {
        let reviewed =
            self.last_finished().and_then(|game| Some((game, Coached::review(game, &Cancel::new())?)));
        let Some((history, review)) = reviewed else {
            return say("The review comes when the game is over. Play on, or type `giveup`.");
        };
        if step.is_empty() {
            return say(review::text(&review));
        }
        let index = step.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(step) = index.and_then(|index| review.steps.get(index)) else {
            return say(format_args!("The review has steps 1 to {}. Name one of them.", review.steps.len()));
        };
        let mut history = history.clone();
        history.rewind(step.position);
        self.begin(history)
    }

    fn share(&self) -> Result<(), Failure> {
        say(self.last_finished().map_or_else(|| "Finish the game first.".to_owned(), shared_result))
    }

    fn load(&mut self, file: &str) -> Result<(), Failure> {
        match storage::read_text(path_in(file)).and_then(|text| History::from_save(&text)) {
            Ok(history) => self.begin(history),
            Err(error) => say(printable(&format!("{file}: {error}"))),
        }
    }
}

/// Writes a save to the file that the rest of a line names, and says how that went.
pub(super) fn save(file: &str, text: &str) -> String {
    printable(&match storage::write_save(path_in(file), text) {
        Ok(()) => format!("Saved to {file}."),
        Err(error) => error.to_string(),
    })
}

/// The rest of a line as a path, without the quotes that a file manager puts round one.
pub(super) fn path_in(text: &str) -> &Path {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    Path::new(unquoted('"').or_else(|| unquoted('\'')).unwrap_or(text))
}

fn help<C: Console>() -> String {
    let commands = || C::COMMANDS.iter().chain(&COMMANDS);
    let width = commands().map(|(typed, _)| typed.chars().count()).max().unwrap_or(0);
    let lines: Vec<String> =
        commands().map(|(typed, effect)| format!("  {typed:width$}  {effect}")).collect();
    format!("{}\n{}", C::RULES, lines.join("\n"))
}
