//! What the local player is told. The `text` module words it.

use super::malformed::Malformed;
use std::time::Duration;

use super::agreement::Agreement;
use super::fair_play::Honesty;
use super::message::Message;
use super::round::{Outcome, Shot, Side, Turn};
use super::session::Remark;
use crate::battleship::{Cell, FleetError};
use crate::link::SocketError;
use crate::link::{Digits, Refusal, Visitor};

/// What a step of a session gives out.
#[derive(Debug, Default)]
pub(super) struct Output {
    pub(super) messages: Vec<Message>,
    pub(super) events: Vec<Event>,
}

impl Output {
    /// For the opponent.
    pub(super) fn say(&mut self, message: Message) {
        self.messages.push(message);
    }

    /// For the local player.
    pub(super) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}

/// Something that happened. It prints as a sentence that never starts with the opponent's text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Connected(Agreement),
    /// We have knocked, and the host sees these digits unless someone is in between.
    Knocking(Digits),
    /// Who now waits for the player's answer.
    Knock(Option<Visitor>),
    /// A caller got no seat: for this reason, or for having no code.
    TurnedAway(Option<Refusal>),
    /// The local network cannot be told of the game.
    Unannounced,
    /// Whoever took the seat turned out to have a wrong code, or not to have come to play.
    Unseated,
    /// The fleet that was placed while waiting does not obey the rules now agreed.
    FleetOutdated,
    Named(String),
    Placed,
    TheyPlaced,
    Shot(Shot),
    Impossible,
    Over(Outcome),
    Honesty(Honesty),
    Chat(Remark),
    RematchAsked(Side),
    Abandoned,
    NewGame {
        number: u32,
        opener: Side,
    },
    Ignored {
        line: String,
        fault: Fault,
    },
    Objection(Objection),
    /// We have waited so long for the opponent.
    Silent(Duration),
    /// The link is about to be dropped, since a line was not as it was sent.
    Tampered,
    LinkLost,
    Resumed,
    /// The game could not be stored, so it would not outlast a restart.
    NotStored(String),
    Ended(Ending),
}

/// Why a line from the opponent was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Malformed(Malformed),
    OutOfTurn,
    NotAgreed,
}

impl From<Malformed> for Fault {
    fn from(malformed: Malformed) -> Self {
        Self::Malformed(malformed)
    }
}

/// Why the local player cannot do that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Objection {
    NotNow(Turn),
    AlreadyShot(Cell),
    AlreadyPlaced,
    Fleet(#[from] FleetError),
    NoOpponent,
    Ended,
    NoChat,
    NoRemark,
    LongRemark,
    NoRematch,
    StillPlaying,
    AlreadyAsked,
}

/// Why a connection is over for good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Ending {
    Finished,
    Left,
    TheyLeft,
    NeverSpoke,
    TooLong,
    Flood,
    Stuck,
    Repeats,
    Exhausted,
    Disagreement,
    NoWelcome,
    Unplayable,
    OutOfPatience,
    NobodyThere,
    TooManyTries,
    Refused(#[from] Refusal),
    Socket(#[from] SocketError),
}
