//! The loop that plays any mode in the terminal: lines become the session's inputs, and its events lines.

mod help;
mod review;

use std::thread::JoinHandle;

use super::start::Parlour;
use super::terminal::say;
use super::{Failure, writing};
use crate::engine::console::{Console, Intent, Look};
use crate::engine::deal_code::shared_result;
use crate::engine::library::{Found, Opening};
use crate::engine::save::Heading;
use crate::engine::session::{Arrival, Common, Denial, Event, Input, Jump, Mover};
use crate::engine::sitting::{Seat, Sitting};
use crate::engine::statistics::ledger;
use crate::engine::text::printable;
use crate::engine::user_file::{FileKind, typed_path};
use crate::engine::{Cancel, Game, History, Mode, ModeId, Rung, TextGame, calendar, storage};
use crate::modes;
use crate::words::words;

/// Why the loop has ended.
pub(super) enum Exit {
    Quit,
    /// `load` has named a save of another mode.
    Switch(ModeId, Opening),
}

/// Plays `found`, and any games after it, until `quit` or the end of input.
pub(super) fn play<C: Console>(parlour: &mut Parlour, found: Found<C::Game>) -> Result<Exit, Failure> {
    let mut console = C::default();
    console.prefer(parlour.date_order);
    let mut repl = Repl {
        console,
        sitting: Sitting::new(parlour.keeper.clone(), Seat::Terminal, found),
        look: parlour.terminal.look(),
        parlour,
        has_greeted: false,
        finished: None,
        comparing: None,
    };
    let exit = repl.run();
    let _ = repl.comparing.take().map(JoinHandle::join);
    repl.keep();
    exit
}

struct Repl<'a, C: Console> {
    console: C,
    sitting: Sitting<C::Game>,
    parlour: &'a mut Parlour,
    look: Look,
    has_greeted: bool,
    /// The last game that ended, for `review` and `share` once the next has begun by itself.
    finished: Option<History<C::Game>>,
    /// The coach playing the last finished deal, for the statistics.
    comparing: Option<JoinHandle<()>>,
}

impl<C: Console> Repl<'_, C> {
    fn run(&mut self) -> Result<Exit, Failure> {
        self.report()?;
        while let Some(line) = self.read()? {
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            match (word.to_lowercase().as_str(), rest.trim()) {
                ("quit" | "exit", "") => break,
                ("help" | "?", "") => say(help::text::<C>())?,
                ("show", "") => self.show()?,
                ("undo", "") => self.act(Input::Undo)?,
                ("redo", "") => self.act(Input::Redo)?,
                ("restart", "") => self.act(Input::Restart)?,
                ("new", "") => self.next()?,
                ("hint", "") => self.hint(Input::Hint)?,
                ("nudge", "") => self.hint(Input::Nudge)?,
                ("watch", "") => self.watch()?,
                ("review", step) => self.review(step)?,
                ("share", "") => self.share()?,
                ("giveup", "") => self.give_up()?,
                ("give", rest) if rest.eq_ignore_ascii_case("up") => self.give_up()?,
                (verb @ ("save" | "load"), "") => say(words!("repl-name-the-file", verb))?,
                ("save", file) => self.save(file)?,
                ("load", file) => {
                    if let Some(switch) = self.load(file)? {
                        return Ok(switch);
                    }
                }
                _ => self.game_line(&line)?,
            }
        }
        self.say_it_is_kept()?;
        Ok(Exit::Quit)
    }

    fn read(&mut self) -> Result<Option<String>, Failure> {
        self.keep_unless_hurried();
        self.parlour.terminal.read("> ")
    }

    fn keep(&mut self) {
        self.sitting.settle();
        self.parlour.warn_of_troubles();
    }

    /// A script that has written its lines ahead need not wait for the disk after each.
    fn keep_unless_hurried(&mut self) {
        if !self.parlour.terminal.has_a_line_waiting() {
            self.keep();
        }
    }

    fn game(&self) -> &C::Game {
        self.sitting.history().game()
    }

    fn game_line(&mut self, line: &str) -> Result<(), Failure> {
        match self.console.read(line, self.sitting.history().game()) {
            Ok(Intent::Play(mv)) => self.act(Input::Play(mv)),
            Ok(Intent::Hint) => self.hint(Input::Hint),
            Ok(Intent::Show) => self.show(),
            Ok(Intent::Say(text)) => say(text),
            Ok(Intent::Reveal(text)) => self.act(Input::Assist).and_then(|()| say(text)),
            Ok(Intent::GoBack) => {
                self.act(Input::Assist)?;
                match self.console.way_back(self.sitting.history()) {
                    Ok(kept) => self.act(Input::Rewind(kept)),
                    Err(reason) => say(reason),
                }
            }
            Ok(Intent::Consult(consult)) => match consult(self.parlour.keeper.folder()) {
                Ok(mv) => self.act(Input::Play(mv)),
                Err(text) => say(printable(&text)),
            },
            Err(reason) => say(printable(&reason)),
        }
    }

    fn act(&mut self, input: Input<C::Game>) -> Result<(), Failure> {
        let is_a_move = matches!(input, Input::Play(_) | Input::Undo | Input::Redo);
        self.sitting.apply(input, calendar::today());
        // Nothing is shown that a kill could make the library forget.
        if is_a_move && !self.game().status().is_over() {
            self.keep_unless_hurried()
        } else {
            self.keep()
        }
        self.report()
    }

    /// Prints what has happened, and does the thinking that it calls for.
    fn report(&mut self) -> Result<(), Failure> {
        for event in self.sitting.take_events() {
            match event {
                Event::Opened(arrival) => self.introduce(arrival)?,
                Event::Played { by: Mover::Coach, before, mv, after } => {
                    say(format_args!("  {}", before.narrate(&mv, &after)))?;
                }
                Event::Played { before, mv, after, .. } => {
                    say(self.console.played(&before, &mv, &after, self.look))?
                }
                Event::Refused(_, reason) => say(printable(&reason.to_string()))?,
                #[cfg(feature = "gui")]
                Event::Objected(reason) => say(reason)?,
                Event::Denied(Denial::OverTryTheReview) => say(words!("repl-over"))?,
                Event::Denied(denial) => say(denial.words())?,
                Event::Ended => self.end()?,
                Event::Jumped(Jump::Restarted | Jump::PlayingOn) => {
                    say(printable(&C::heading(self.sitting.history())))?;
                    self.show_jump()?;
                }
                Event::Jumped(Jump::Undone | Jump::Redone | Jump::Rewound) => self.show_jump()?,
                Event::Think(work) => {
                    self.sitting.apply(Input::Thought(work.run(&Cancel::new())), calendar::today());
                    self.report()?;
                }
                // Whoever asked for these prints them.
                Event::Jumped(_) | Event::HintReady | Event::ReviewReady => {}
            }
        }
        Ok(())
    }

    fn introduce(&mut self, arrival: Arrival) -> Result<(), Failure> {
        let history = self.sitting.history();
        if std::mem::replace(&mut self.has_greeted, true) {
            say(printable(&C::heading(history)))?;
        } else {
            say(C::greeting(history, self.look))?;
        }
        if arrival == Arrival::Dealt && history.is_assisted() && self.parlour.terminal.has_a_person() {
            say(words!("repl-seen-before"))?;
        }
        self.show_jump()
    }

    fn end(&mut self) -> Result<(), Failure> {
        for comparison in self.sitting.take_comparisons() {
            let _ = self.comparing.take().map(JoinHandle::join);
            self.comparing = Some(std::thread::spawn(|| _ = comparison(&Cancel::new())));
        }
        say(self.game().situation())?;
        if C::Game::ID.is_puzzle() {
            let statistics = ledger::read(self.parlour.keeper.folder().data()).unwrap_or_default();
            say(statistics.rating(C::Game::ID.activity).told(self.sitting.history().id()))?;
        }
        if C::CONTINUES {
            self.finished = Some(self.sitting.history().clone());
            self.next()?;
        }
        Ok(())
    }

    fn show(&self) -> Result<(), Failure> {
        say(self.console.show(self.game(), self.look))?;
        self.show_result()
    }

    fn show_jump(&mut self) -> Result<(), Failure> {
        say(self.console.jumped(self.sitting.history().game(), self.look))?;
        self.show_result()
    }

    fn show_result(&self) -> Result<(), Failure> {
        if self.game().status().is_over() { say(self.game().situation()) } else { Ok(()) }
    }

    fn give_up(&mut self) -> Result<(), Failure> {
        self.act(Input::Play(<C::Game as Game>::GIVE_UP))
    }

    fn next(&mut self) -> Result<(), Failure> {
        match self.sitting.next() {
            Ok(()) => self.report(),
            Err(reason) => say(printable(&reason.to_string())),
        }
    }

    /// Says so if the mode has no such command.
    fn lacks(&self, command: Common) -> Result<bool, Failure> {
        let Err(denial) = command.exists_in::<C::Game>() else { return Ok(false) };
        let instead = self.console.in_place_of(command, self.game(), self.look);
        say(instead.as_deref().unwrap_or(denial.words())).map(|()| true)
    }

    fn hint(&mut self, input: Input<C::Game>) -> Result<(), Failure> {
        if self.lacks(Common::Hint)? {
            return Ok(());
        }
        let is_allowed = self.sitting.session().allows(Common::Hint).is_ok();
        self.act(input)?;
        if let Some(mv) = self.sitting.session().suggested() {
            self.console.advised(&mv);
        }
        match self.sitting.session().rung() {
            Some((Rung::Look, nudge)) => say(words!("repl-nudge", nudge)),
            Some((Rung::Fact, fact)) => say(words!("repl-fact", fact)),
            Some((Rung::Move, hint)) => {
                say(words!("repl-hint", hint))?;
                let is_bookkeeping =
                    self.sitting.session().suggested().as_ref().is_some_and(C::is_bookkeeping);
                if is_bookkeeping { self.act(Input::FollowHint) } else { Ok(()) }
            }
            None if is_allowed => say(words!("repl-over")),
            None => Ok(()),
        }
    }

    fn last_finished(&self) -> Option<&History<C::Game>> {
        if self.game().status().is_over() { Some(self.sitting.history()) } else { self.finished.as_ref() }
    }

    fn share(&self) -> Result<(), Failure> {
        say(self.last_finished().map_or_else(|| Denial::Unfinished.words().to_owned(), shared_result))
    }

    fn save(&mut self, file: &str) -> Result<(), Failure> {
        let text = self.sitting.session().saved().to_text(None);
        say(writing::to_typed_file(&mut self.parlour.terminal, file, FileKind::Save, text.as_bytes()))
    }

    fn load(&mut self, file: &str) -> Result<Option<Exit>, Failure> {
        let refuse =
            |error: &dyn std::fmt::Display| say(printable(&format!("{file}: {error}"))).map(|()| None);
        let text = match storage::read_text(&typed_path(file)) {
            Ok(text) => text,
            Err(error) => return refuse(&error),
        };
        let own = C::Game::ID;
        let mode =
            Heading::read(&text).ok().and_then(|heading| modes::named(heading.activity, &heading.mode));
        if let Some(mode) = mode.filter(|mode| mode.activity == own.activity && *mode != own) {
            self.keep();
            return match self.parlour.check(mode, &text) {
                Ok(()) => Ok(Some(Exit::Switch(mode, Opening::Save(text)))),
                Err(error) => refuse(&error),
            };
        }
        match self.sitting.open(&Opening::Save(text)) {
            Ok(()) => self.report().map(|()| None),
            Err(error) => refuse(&error),
        }
    }

    fn say_it_is_kept(&mut self) -> Result<(), Failure> {
        self.keep();
        let is_kept = self.sitting.session().is_begun() && self.parlour.keeper.folder().failure().is_none();
        if is_kept && !self.game().status().is_over() && self.parlour.terminal.has_a_person() {
            say(words!("repl-kept", game = <C::Game as Game>::ACTIVITY.key()))?;
        }
        Ok(())
    }
}
