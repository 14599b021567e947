//! Someone at the door, heard without blocking as far as the first line of the game's own.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use crate::link::channel::Tcp;
use crate::link::framer::{Framer, TooLong};
use crate::link::refusal::Refusal;
use crate::link::seal::{Answering, Heard, Locks};

pub(super) enum Opening {
    /// Nothing yet, part of a line, or part of a handshake.
    Awaited,
    Line(String, Instant),
    /// The handshake has failed.
    Refused(Refusal, Instant),
    /// Some bytes that will never make a line.
    Broken,
    Gone,
}

pub(super) struct Caller {
    pub(super) stream: TcpStream,
    framer: Framer,
    pub(super) handshake: Answering,
    pub(super) since: Instant,
    pub(super) spoke: bool,
    /// What one who knocks has given. It may be any text.
    pub(super) name: String,
    pub(super) opening: Opening,
}

impl Caller {
    pub(super) fn new(stream: TcpStream, framer: Framer, since: Instant) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        let _ = stream.set_nodelay(true);
        let (handshake, opening) = (Answering::default(), Opening::Awaited);
        Ok(Self { stream, framer, handshake, since, spoke: false, name: String::new(), opening })
    }

    /// `may_knock` is asked before a knock is answered.
    pub(super) fn listen(&mut self, now: Instant, locks: &Locks, may_knock: &mut impl FnMut() -> bool) {
        if !matches!(self.opening, Opening::Awaited) {
            return;
        }
        let mut buffer = [0; 2048];
        match self.stream.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) if self.spoke && !self.handshake.has_begun() => self.opening = Opening::Broken,
            Ok(0) | Err(_) => self.opening = Opening::Gone,
            Ok(count) => {
                self.spoke = true;
                self.framer.push(&buffer[..count]);
            }
        }
        while matches!(self.opening, Opening::Awaited) {
            self.opening = match self.framer.pop() {
                Ok(None) => return,
                Ok(Some(line)) => self.hear(&line, now, locks, may_knock),
                Err(TooLong) if self.handshake.has_begun() => Opening::Gone,
                Err(TooLong) => Opening::Broken,
            };
        }
    }

    fn hear(
        &mut self,
        line: &str,
        now: Instant,
        locks: &Locks,
        may_knock: &mut impl FnMut() -> bool,
    ) -> Opening {
        match self.handshake.hear(line, locks) {
            Heard::Knock(_) if !may_knock() => Opening::Gone,
            Heard::Reply(reply) | Heard::Knock(reply) => {
                say(&self.stream, &reply).map_or(Opening::Gone, |()| Opening::Awaited)
            }
            Heard::Name(name) => {
                self.name = name;
                Opening::Awaited
            }
            Heard::Opening(line) => Opening::Line(line, now),
            Heard::Refuse(why) => Opening::Refused(why, now),
            Heard::Garbled => Opening::Gone,
        }
    }

    pub(super) fn has_hung_up(&self) -> bool {
        match self.stream.peek(&mut [0]) {
            Ok(count) => count == 0,
            Err(error) => !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        }
    }

    pub(super) fn refuse(self, why: Refusal) {
        let line = match self.handshake.into_cipher() {
            Some(cipher) => cipher.seal(&why.line()).unwrap_or_default(),
            None => why.line(),
        };
        // Whether it hears this makes no difference to the game.
        let _ = say(&self.stream, &line);
    }

    pub(super) fn into_channel(self) -> io::Result<Tcp> {
        Ok(Tcp::open(self.stream, self.framer)?.sealed(self.handshake.into_cipher()))
    }
}

/// A new socket has room for so short a line, so this does not block.
fn say(mut stream: &TcpStream, line: &str) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}
