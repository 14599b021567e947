//! A host's listening port, where callers wait until their first words say who they are.
//!
//! Nothing here blocks or starts a thread, and a caller costs a socket and at most one line.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::channel::Tcp;
use super::control::{Control, Refusal};
use super::endpoint::{Admission, GREETING_PATIENCE, SILENCE};
use super::framer::{Framer, TooLong};

/// How often the door should be polled.
pub(super) const POLL: Duration = Duration::from_millis(25);
/// How many callers may wait at once. More stay in the system's queue.
const CAPACITY: usize = 128;
/// How long a silent caller is safe from being pushed out by a newer one.
const GRACE: Duration = Duration::from_millis(250);
/// What a wrong code costs. With [`CAPACITY`], it bounds the tries that a second can hold.
const PENALTY: Duration = Duration::from_secs(1);
/// How long after a wrong code the right one waits too. Otherwise silence would tell a guesser at once.
const WARINESS: Duration = Duration::from_secs(60);

/// A caller that gets the seat, and its first line if it sent one.
pub(super) struct Arrival {
    pub(super) channel: Tcp,
    pub(super) opening: Option<String>,
}

enum Opening {
    /// Nothing yet, or part of a line.
    Awaited,
    Line(String, Instant),
    /// Some bytes that will never make a line.
    Broken,
    Gone,
}

struct Caller {
    stream: TcpStream,
    framer: Framer,
    since: Instant,
    spoke: bool,
    opening: Opening,
}

impl Caller {
    fn listen(&mut self, now: Instant) {
        if !matches!(self.opening, Opening::Awaited) {
            return;
        }
        let mut buffer = [0; 2048];
        self.opening = match self.stream.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => return,
            Ok(0) | Err(_) if self.spoke => Opening::Broken,
            Ok(0) | Err(_) => Opening::Gone,
            Ok(count) => {
                self.spoke = true;
                self.framer.push(&buffer[..count]);
                match self.framer.pop() {
                    Ok(line) => line.map_or(Opening::Awaited, |line| Opening::Line(line, now)),
                    Err(TooLong) => Opening::Broken,
                }
            }
        };
    }
}

enum Fate {
    Stay,
    Enter,
    Leave,
}

pub(super) struct Door {
    listener: TcpListener,
    /// Oldest first.
    callers: Vec<Caller>,
    wary_until: Instant,
}

impl Door {
    pub(super) fn new(listener: TcpListener, now: Instant) -> Self {
        Self { listener, callers: Vec::new(), wary_until: now }
    }

    pub(super) fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Takes in new callers, hears them, and lets in at most one that `judge` admits.
    pub(super) fn poll(
        &mut self,
        now: Instant,
        judge: impl Fn(Option<&str>) -> Admission,
    ) -> Option<Arrival> {
        self.accept(now);
        let mut index = 0;
        while let Some(caller) = self.callers.get_mut(index) {
            caller.listen(now);
            match decide(caller, now, &mut self.wary_until, &judge) {
                Fate::Stay => index += 1,
                Fate::Leave => drop(self.callers.remove(index)),
                Fate::Enter => {
                    let Caller { stream, framer, opening, .. } = self.callers.remove(index);
                    let opening = if let Opening::Line(line, _) = opening { Some(line) } else { None };
                    return Some(Arrival { channel: Tcp::open(stream, framer).ok()?, opening });
                }
            }
        }
        None
    }

    fn accept(&mut self, now: Instant) {
        for _ in 0..CAPACITY {
            let idle =
                |caller: &Caller| matches!(caller.opening, Opening::Awaited) && now >= caller.since + GRACE;
            let full = self.callers.len() >= CAPACITY;
            let displaced = self.callers.iter().position(idle).filter(|_| full);
            if full && displaced.is_none() {
                return;
            }
            let Ok((stream, _)) = self.listener.accept() else { return };
            if stream.set_nonblocking(true).is_ok() {
                drop(displaced.map(|index| self.callers.remove(index)));
                let (framer, opening) = (Framer::default(), Opening::Awaited);
                self.callers.push(Caller { stream, framer, since: now, spoke: false, opening });
            }
        }
    }
}

fn decide(
    caller: &Caller,
    now: Instant,
    wary_until: &mut Instant,
    judge: &impl Fn(Option<&str>) -> Admission,
) -> Fate {
    let (admission, penalised) = match &caller.opening {
        Opening::Gone => return Fate::Leave,
        Opening::Awaited if now >= caller.since + GREETING_PATIENCE => return Fate::Leave,
        Opening::Awaited if now < caller.since + SILENCE || judge(None) != Admission::Seat => {
            return Fate::Stay;
        }
        Opening::Awaited | Opening::Broken => (judge(None), false),
        Opening::Line(line, heard_at) => (judge(Some(line)), now < *heard_at + PENALTY),
    };
    if admission == Admission::Refuse(Refusal::Code) {
        *wary_until = now + WARINESS;
    }
    match admission {
        Admission::Invited if penalised && now < *wary_until => Fate::Stay,
        Admission::Invited | Admission::Seat => Fate::Enter,
        Admission::Refuse(_) if penalised => Fate::Stay,
        Admission::Refuse(why) => {
            // Whether it hears this makes no difference to the game.
            let _ = (&caller.stream).write_all(format!("{}\n", Control::Refused(why)).as_bytes());
            Fate::Leave
        }
        Admission::Dismiss => Fate::Leave,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::net::{Address, socket};

    fn door(now: Instant) -> Door {
        Door::new(socket::listen(&Address::to_listen_on("0").unwrap()).unwrap(), now)
    }

    /// Connects, says `words`, and polls at `now` until the door has heard them.
    fn call(door: &mut Door, words: &str, now: Instant) -> (TcpStream, Option<Arrival>) {
        let mut stream = TcpStream::connect(door.address().unwrap()).unwrap();
        stream.write_all(words.as_bytes()).unwrap();
        let address = stream.local_addr().ok();
        for _ in 0..1_000 {
            let arrival = door.poll(now, strict);
            let heard = |caller: &Caller| {
                caller.stream.peer_addr().ok() == address && caller.spoke != words.is_empty()
            };
            if arrival.is_some() || door.callers.last().is_some_and(heard) {
                return (stream, arrival);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("the door never heard {words:?}");
    }

    fn strict(opening: Option<&str>) -> Admission {
        match opening {
            Some("right") => Admission::Invited,
            Some("wrong") => Admission::Refuse(Refusal::Code),
            _ => Admission::Dismiss,
        }
    }

    #[test]
    fn a_wrong_code_is_refused_only_after_a_second_and_slows_the_next_try() {
        let now = Instant::now();
        let mut door = door(now);
        assert!(call(&mut door, "right\n", now).1.is_some());
        let (mut guesser, _) = call(&mut door, "wrong\n", now);
        let (_friend, arrival) = call(&mut door, "right\n", now);
        assert!(arrival.is_none() && door.poll(now + PENALTY / 2, strict).is_none());
        assert_eq!(door.callers.len(), 2);
        assert_eq!(door.poll(now + PENALTY, strict).unwrap().opening.unwrap(), "right");
        let mut answer = String::new();
        guesser.read_to_string(&mut answer).unwrap();
        assert_eq!(answer, "refused(code)\n");
    }

    #[test]
    fn a_full_door_drops_its_oldest_idler_for_a_newcomer() {
        let now = Instant::now();
        let mut door = door(now);
        let mut idlers: Vec<_> = (0..CAPACITY).map(|_| call(&mut door, "", now).0).collect();
        assert!(call(&mut door, "right\n", now + GRACE).1.is_some());
        assert_eq!(idlers[0].read(&mut [0]).unwrap(), 0);
        assert_eq!(door.callers.len(), CAPACITY - 1);
        assert!(door.poll(now + GREETING_PATIENCE, strict).is_none() && door.callers.is_empty());
    }

    #[test]
    fn a_second_of_silence_is_a_plain_peer() {
        let now = Instant::now();
        let mut door = door(now);
        let _peer = call(&mut door, "", now);
        assert!(door.poll(now + SILENCE / 2, |_| Admission::Seat).is_none());
        assert_eq!(door.poll(now + SILENCE, |_| Admission::Seat).unwrap().opening, None);
    }
}
