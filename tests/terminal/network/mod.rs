//! `parlour-cli bot` and `parlour-cli battleship` with `--host` and `--join`, on loopback.

mod bot;
mod invited;
// Wine cannot start the relay, which is a Python program of the host's.
#[cfg(unix)]
mod relay;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crate::support::{Home, Run};

/// How long a test waits for a line before it fails rather than hangs.
const PATIENCE: Duration = Duration::from_secs(120);

/// Lines as they come, and all that came so far.
struct Lines {
    coming: Receiver<String>,
    seen: String,
}

impl Lines {
    fn of(source: impl Read + Send + 'static) -> Self {
        let (sender, coming) = channel();
        std::thread::spawn(move || {
            BufReader::new(source).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { coming, seen: String::new() }
    }

    #[track_caller]
    fn next(&mut self) -> Option<String> {
        let line = self.coming.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "nothing came after:\n{}", self.seen);
        line.ok().inspect(|line| self.seen += &format!("{line}\n"))
    }

    /// The rest of the next line that starts with `start`.
    #[track_caller]
    fn after(&mut self, start: &str) -> String {
        while let Some(line) = self.next() {
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
        panic!("no line starts with {start:?} in:\n{}", self.seen);
    }

    fn all(&mut self) -> String {
        while self.next().is_some() {}
        self.seen.clone()
    }
}

/// A running program, killed when dropped.
pub(crate) struct Program {
    child: Child,
    out: Lines,
    err: Lines,
}

impl Program {
    fn start(home: &Home, args: &str) -> Self {
        let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (out, err) = (Lines::of(child.stdout.take().unwrap()), Lines::of(child.stderr.take().unwrap()));
        Self { child, out, err }
    }

    /// A host, its address and its invitation.
    pub(crate) fn host(home: &Home, args: &str) -> (Self, String, String) {
        let mut host = Self::start(home, args);
        let (address, invitation) = (host.err.after("Listening on "), host.err.after("Invitation: "));
        (host, address, invitation)
    }

    fn type_lines(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    /// Ends its input, and waits for it to exit.
    fn finish(mut self) -> Run {
        drop(self.child.stdin.take());
        Run { out: self.out.all(), err: self.err.all(), status: self.child.wait().unwrap().code() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What `nc` is: a socket and nothing else.
fn netcat(address: &str) -> (TcpStream, Lines) {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    let lines = Lines::of(stream.try_clone().unwrap());
    (stream, lines)
}

/// `A1` to `J10`, in reading order.
fn every_cell() -> impl Iterator<Item = String> {
    (1..=10).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}")))
}

#[track_caller]
fn assert_one_won(runs: &[Run; 2]) {
    assert!(runs.iter().all(|run| run.status == Some(0)), "{runs:#?}");
    let says = |run: &Run, what| {
        run.out.contains(&format!("\nYou {what}")) || run.err.contains(&format!("The bot {what}"))
    };
    let [a, b] = runs;
    assert!(says(a, "won") != says(b, "won") && says(a, "won") == says(b, "lost"), "{runs:#?}");
}
