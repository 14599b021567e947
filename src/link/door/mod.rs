//! Where a host's callers wait until their first words say who they are.
//!
//! Nothing here blocks or starts a thread, and a caller costs a socket and at most one line.

mod caller;
#[cfg(test)]
mod tests;

use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::channel::Tcp;
use super::framer::Framer;
use super::refusal::Refusal;
use super::seal::{Digits, Locks, Privacy};
use caller::{Caller, Opening};

/// A peer that says nothing for this long is plain.
pub(crate) const SILENCE: Duration = Duration::from_secs(1);
pub(crate) const GREETING_PATIENCE: Duration = Duration::from_secs(10);
/// How long one who knocks waits for the host to answer.
pub(crate) const KNOCK_PATIENCE: Duration = Duration::from_secs(300);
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

/// What a host makes of a caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    /// It has the code.
    Invited,
    /// It has the token, or needs nothing.
    Seat,
    /// It has knocked, and the host's player must say.
    Ask,
    /// It speaks our greeting, and is told why not.
    Refuse(Refusal),
    /// It would not understand a refusal, and has no code.
    Dismiss,
    /// It has not come to play, or the seat is taken.
    Ignore,
}

/// One who has knocked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Visitor {
    /// It may be any text.
    pub(crate) name: String,
    pub(crate) digits: Digits,
}

/// The player's answer to a knock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accept,
    #[cfg_attr(not(any(test, feature = "gui")), expect(dead_code))]
    Decline,
}

pub(crate) enum Visit {
    /// A caller gets the seat. `opening` is its first line, if it sent one.
    Arrival { channel: Tcp, opening: Option<String>, privacy: Privacy },
    /// With no reason, if it was dismissed.
    TurnedAway(Option<Refusal>),
}

enum Fate {
    Stay,
    AwaitVerdict(Digits),
    Enter,
    Refuse(Refusal),
    Dismiss,
    Drop,
}

pub(super) struct Door {
    /// A host behind a relay has none.
    listener: Option<TcpListener>,
    framer: Framer,
    /// Oldest first.
    callers: Vec<Caller>,
    wary_until: Instant,
    /// Knocks are answered one a second, or someone in the middle could knock until the digits suited.
    next_knock_at: Instant,
    visitor: Option<Visitor>,
    verdict: Option<(Digits, Verdict)>,
}

impl Door {
    pub(super) fn new(listener: Option<TcpListener>, framer: Framer, now: Instant) -> Self {
        let callers = Vec::new();
        Self { listener, framer, callers, wary_until: now, next_knock_at: now, visitor: None, verdict: None }
    }

    /// Takes in a caller who has come by another way than the listener.
    pub(super) fn usher(&mut self, stream: TcpStream, now: Instant) {
        self.callers.extend(Caller::new(stream, self.framer.clone(), now));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.callers.is_empty()
    }

    /// The first who has knocked and still waits.
    pub(super) fn visitor(&self) -> Option<&Visitor> {
        self.visitor.as_ref()
    }

    pub(super) fn answer(&mut self, digits: Digits, verdict: Verdict) {
        self.verdict = Some((digits, verdict));
    }

    /// Takes in new callers and hears them, until one is let in or turned away.
    pub(super) fn poll(
        &mut self,
        now: Instant,
        locks: &Locks,
        judge: impl Fn(Option<&str>, Privacy) -> Admission,
    ) -> Option<Visit> {
        self.accept(now);
        let (mut index, mut visitor) = (0, None);
        while let Some(caller) = self.callers.get_mut(index) {
            let next_knock_at = &mut self.next_knock_at;
            caller.listen(now, locks, &mut || {
                let may = now >= *next_knock_at;
                *next_knock_at = if may { now + PENALTY } else { *next_knock_at };
                may
            });
            match decide(caller, now, &mut self.wary_until, self.verdict, &judge) {
                Fate::Stay => index += 1,
                Fate::AwaitVerdict(digits) => {
                    visitor = visitor.or(Some(Visitor { name: caller.name.clone(), digits }));
                    index += 1;
                }
                Fate::Drop => drop(self.callers.remove(index)),
                Fate::Dismiss => {
                    self.callers.remove(index);
                    return Some(Visit::TurnedAway(None));
                }
                Fate::Refuse(why) => {
                    self.callers.remove(index).refuse(why);
                    return Some(Visit::TurnedAway(Some(why)));
                }
                Fate::Enter => {
                    self.visitor = None;
                    return enter(self.callers.remove(index));
                }
            }
        }
        self.visitor = visitor;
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
            let Some(Ok((stream, _))) = self.listener.as_ref().map(TcpListener::accept) else { return };
            drop(displaced.map(|index| self.callers.remove(index)));
            self.usher(stream, now);
        }
    }
}

fn enter(caller: Caller) -> Option<Visit> {
    let opening = if let Opening::Line(line, _) = &caller.opening { Some(line.clone()) } else { None };
    let privacy = caller.handshake.privacy();
    Some(Visit::Arrival { channel: caller.into_channel().ok()?, opening, privacy })
}

fn decide(
    caller: &Caller,
    now: Instant,
    wary_until: &mut Instant,
    verdict: Option<(Digits, Verdict)>,
    judge: &impl Fn(Option<&str>, Privacy) -> Admission,
) -> Fate {
    let privacy = caller.handshake.privacy();
    let (admission, penalised) = match &caller.opening {
        Opening::Gone => return Fate::Drop,
        Opening::Awaited if now >= caller.since + GREETING_PATIENCE => return Fate::Drop,
        Opening::Awaited if now < caller.since + SILENCE || caller.handshake.has_begun() => {
            return Fate::Stay;
        }
        Opening::Awaited => match judge(None, privacy) {
            // Half a line may yet turn out to be a greeting, and a slow joiner may yet resume.
            Admission::Dismiss if caller.spoke => return Fate::Stay,
            Admission::Ignore => return Fate::Stay,
            admission => (admission, false),
        },
        Opening::Broken => (judge(None, privacy), false),
        Opening::Refused(why, heard_at) => (Admission::Refuse(*why), now < *heard_at + PENALTY),
        Opening::Line(line, heard_at) => (judge(Some(line), privacy), now < *heard_at + PENALTY),
    };
    if admission == Admission::Refuse(Refusal::Code) {
        *wary_until = now + WARINESS;
    }
    match (admission, privacy) {
        (Admission::Invited, Privacy::Plain) if penalised && now < *wary_until => Fate::Stay,
        (Admission::Invited | Admission::Seat, _) => Fate::Enter,
        (Admission::Ask, Privacy::Compared(digits)) if !caller.has_hung_up() => match verdict {
            Some((judged, Verdict::Accept)) if judged == digits => Fate::Enter,
            Some((judged, Verdict::Decline)) if judged == digits => Fate::Refuse(Refusal::Declined),
            _ if now >= caller.since + KNOCK_PATIENCE => Fate::Drop,
            _ => Fate::AwaitVerdict(digits),
        },
        (Admission::Refuse(_), _) if penalised => Fate::Stay,
        (Admission::Refuse(why), _) => Fate::Refuse(why),
        (Admission::Dismiss, _) => Fate::Dismiss,
        (Admission::Ask | Admission::Ignore, _) => Fate::Drop,
    }
}
