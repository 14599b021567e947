//! The terminal, read on a thread of its own so that the opponent can be heard meanwhile.

use std::fmt::Display;
use std::sync::mpsc::{Receiver, Sender, channel};

use rustyline::ExternalPrinter;

use crate::battleship::net::Remote;
use crate::battleship::text::in_look;
use crate::cli::Failure;
use crate::cli::terminal::{Terminal, Typed, say};
use crate::engine::console::Look;
use crate::words::phrase;

pub(super) struct Keyboard {
    requests: Sender<()>,
    lines: Receiver<Result<Typed, Failure>>,
    /// Whether a line has been asked for and not yet typed.
    reading: bool,
    /// `None` through a pipe.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
    look: Look,
}

impl Keyboard {
    /// `remote` is nudged whenever a line is ready.
    pub(super) fn open(remote: Remote) -> Result<Self, Failure> {
        let mut terminal = Terminal::open();
        let (printer, look) = (terminal.printer(), terminal.look());
        let ((requests, requested), (typed, lines)) = (channel(), channel());
        std::thread::Builder::new().name("keyboard".to_owned()).spawn(move || {
            while requested.recv().is_ok() && typed.send(terminal.next("> ")).is_ok() {
                remote.nudge();
            }
        })?;
        Ok(Self { requests, lines, reading: false, printer, look })
    }

    /// Whether a person is typing, and not a script that has written its lines ahead.
    pub(super) fn is_person(&self) -> bool {
        self.printer.is_some()
    }

    /// What has been typed, if anything has.
    pub(super) fn poll(&mut self) -> Result<Option<Typed>, Failure> {
        if !std::mem::replace(&mut self.reading, true) {
            let _ = self.requests.send(());
        }
        let Ok(typed) = self.lines.try_recv() else { return Ok(None) };
        self.reading = false;
        typed.map(Some)
    }

    /// Prints without disturbing a half-typed line.
    pub(super) fn say(&mut self, text: impl Display) -> Result<(), Failure> {
        let Some(printer) = self.printer.as_mut().filter(|_| self.reading) else { return say(text) };
        let text = in_look(format!("{text}\n"), self.look);
        printer.print(crate::cli::terminal::fitted(&text)).map_err(Failure::failed)
    }

    /// Lets the line editor finish, for only it can put the terminal back as it was.
    pub(super) fn close(mut self) {
        if self.is_person() && self.reading && self.say(phrase!("wire-press-enter")).is_ok() {
            let _ = self.lines.recv();
        }
    }
}
