//! Where lines travel: a console, a TCP connection or memory.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use super::framer::{Framer, TooLong};
use super::seal::Cipher;

/// A peer that takes none of our bytes for this long is treated as gone.
const WRITE_PATIENCE: Duration = Duration::from_secs(5);
/// Plain peers have no heartbeat, so the system is asked to notice a dead link.
const KEEPALIVE: Duration = Duration::from_secs(30);

/// Why there are no more lines to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hangup {
    /// The stream ended, after this much of an unfinished line.
    Closed(String),
    TooLong,
    /// A sealed line was not as it was sent.
    Tampered,
}

/// A two-way stream of lines. Each kind is made by its own `open`. One thread may wait in
/// `read_line` while another writes or closes.
pub(crate) trait Channel: Send + Sync {
    /// Waits for the next line that is not blank.
    fn read_line(&self) -> Result<String, Hangup>;

    /// Sends `line` and a line feed at once.
    fn write_line(&self, line: &str) -> io::Result<()>;

    /// Tells the other end that nothing more will come.
    fn close(&self);
}

fn read_framed(framer: &Mutex<Framer>, mut source: impl Read) -> Result<String, Hangup> {
    let mut framer = framer.lock().unwrap_or_else(PoisonError::into_inner);
    let mut buffer = [0; 1024];
    loop {
        if let Some(line) = framer.pop().map_err(|TooLong| Hangup::TooLong)? {
            return Ok(line);
        }
        match source.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return Err(Hangup::Closed(framer.rest())),
            Ok(count) => framer.push(&buffer[..count]),
        }
    }
}

/// Standard input and output.
pub(crate) struct Console(Mutex<Framer>);

impl Console {
    pub(crate) fn open() -> Self {
        Self(Mutex::default())
    }
}

impl Channel for Console {
    fn read_line(&self) -> Result<String, Hangup> {
        read_framed(&self.0, io::stdin())
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{line}")?;
        out.flush()
    }

    // The streams belong to the process, and close with it.
    fn close(&self) {}
}

/// A TCP connection, sealed or plain.
#[derive(Debug)]
pub(crate) struct Tcp {
    stream: TcpStream,
    framer: Mutex<Framer>,
    cipher: Option<Cipher>,
}

impl Tcp {
    /// Takes over `stream`, of which `framer` holds what has been read already.
    pub(crate) fn open(stream: TcpStream, framer: Framer) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_read_timeout(None)?;
        stream.set_write_timeout(Some(WRITE_PATIENCE))?;
        // Both only make play smoother, and some systems refuse them once the peer has closed.
        let _ = stream.set_nodelay(true);
        let _ = SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE));
        Ok(Self { stream, framer: Mutex::new(framer), cipher: None })
    }

    pub(super) fn sealed(self, cipher: Option<Cipher>) -> Self {
        Self { cipher, ..self }
    }

    /// Sends `line`, and waits for the answer for so long as no pause outlasts `patience`.
    pub(super) fn exchange(&self, line: &str, patience: Duration) -> Option<String> {
        self.stream.set_read_timeout(Some(patience)).and_then(|()| self.write_line(line)).ok()?;
        let answer = self.read_line().ok()?;
        self.stream.set_read_timeout(None).ok().map(|()| answer)
    }
}

impl Channel for Tcp {
    fn read_line(&self) -> Result<String, Hangup> {
        match (read_framed(&self.framer, &self.stream), &self.cipher) {
            (read, None) => read,
            (Ok(text), Some(cipher)) => cipher.open(&text).ok_or(Hangup::Tampered),
            (Err(Hangup::Closed(_)), Some(_)) => Err(Hangup::Closed(String::new())),
            (Err(_), Some(_)) => Err(Hangup::Tampered),
        }
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        let text = match &self.cipher {
            Some(cipher) => cipher.seal(line).ok_or(io::ErrorKind::InvalidInput)?,
            None => line.to_owned(),
        };
        (&self.stream).write_all(format!("{text}\n").as_bytes())
    }

    fn close(&self) {
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

#[cfg(test)]
pub(crate) use memory::Memory;

#[cfg(test)]
mod memory {
    use std::sync::mpsc::{Receiver, Sender, channel};

    use super::*;

    /// One end of a pair of queues.
    pub(crate) struct Memory {
        outgoing: Mutex<Option<Sender<u8>>>,
        incoming: Mutex<Incoming>,
        framer: Mutex<Framer>,
    }

    struct Incoming(Receiver<u8>);

    impl Read for Incoming {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let bytes = self.0.recv().into_iter().chain(self.0.try_iter());
            Ok(buffer.iter_mut().zip(bytes).map(|(slot, byte)| *slot = byte).count())
        }
    }

    impl Memory {
        pub(crate) fn open() -> (Self, Self) {
            let end = |outgoing, incoming| Self {
                outgoing: Mutex::new(Some(outgoing)),
                incoming: Mutex::new(Incoming(incoming)),
                framer: Mutex::default(),
            };
            let (there, back) = (channel(), channel());
            (end(there.0, back.1), end(back.0, there.1))
        }
    }

    impl Channel for Memory {
        fn read_line(&self) -> Result<String, Hangup> {
            read_framed(&self.framer, &mut *self.incoming.lock().unwrap())
        }

        fn write_line(&self, line: &str) -> io::Result<()> {
            let outgoing = self.outgoing.lock().unwrap();
            let send = |byte| outgoing.as_ref()?.send(byte).ok();
            line.bytes().chain([b'\n']).try_for_each(send).ok_or(io::ErrorKind::BrokenPipe.into())
        }

        fn close(&self) {
            self.outgoing.lock().unwrap().take();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    fn tcp_pair() -> (Tcp, Tcp) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let near = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let open = |stream| Tcp::open(stream, Framer::default()).unwrap();
        (open(near), open(listener.accept().unwrap().0))
    }

    fn carries_lines_both_ways_until_closed(near: &dyn Channel, far: &dyn Channel) {
        near.write_line("guess(1, 1)").unwrap();
        assert_eq!(far.read_line().unwrap(), "guess(1, 1)");
        far.write_line("reply(WIN)").unwrap();
        far.close();
        assert_eq!(near.read_line().unwrap(), "reply(WIN)");
        assert_eq!(near.read_line(), Err(Hangup::Closed(String::new())));
        assert!(far.write_line("yourTurn()").is_err());
    }

    #[test]
    fn memory_carries_lines_both_ways_until_closed() {
        let (near, far) = Memory::open();
        carries_lines_both_ways_until_closed(&near, &far);
    }

    #[test]
    fn tcp_carries_lines_both_ways_until_closed() {
        let (near, far) = tcp_pair();
        carries_lines_both_ways_until_closed(&near, &far);
    }

    #[test]
    fn half_a_line_before_the_end_is_not_a_line() {
        let (near, far) = tcp_pair();
        (&far.stream).write_all(b"reply(HI").unwrap();
        far.close();
        assert_eq!(near.read_line(), Err(Hangup::Closed("reply(HI".to_owned())));
    }

    #[test]
    fn closing_wakes_a_waiting_reader() {
        let (near, _far) = tcp_pair();
        std::thread::scope(|scope| {
            let reader = scope.spawn(|| near.read_line());
            near.close();
            assert!(reader.join().unwrap().is_err());
        });
    }
}
