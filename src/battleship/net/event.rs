//! What the local player is told, in plain words.

use std::fmt::{self, Display};

use super::call::Malformed;
use super::control::Refusal;
use super::fair_play::Verdict;
use super::message::{CHAT_LIMIT, Message};
use super::round::{Outcome, Shot, Side, Turn};
use super::session::Remark;
use super::socket::SocketError;
use super::terms::{Dialect, Terms};
use crate::battleship::text::narrate_shot;
use crate::battleship::{Cell, FleetError};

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
    Connected(Terms),
    /// Whoever took the seat turned out to have a wrong code.
    Unseated,
    /// The fleet that was placed while waiting does not obey the rules now agreed.
    FleetOutdated,
    Named(String),
    Placed,
    TheyPlaced,
    Shot(Shot),
    Impossible,
    Over(Outcome),
    Verdict(Verdict),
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
    LinkLost,
    Resumed,
    /// The game could not be stored, so it would not outlast a restart.
    NotStored(String),
    Ended(Ending),
}

/// Why a line from the opponent was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("it is out of turn")]
    OutOfTurn,
    #[error("it is not part of this game's protocol")]
    NotAgreed,
}

/// Why the local player cannot do that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Objection {
    #[error("Not now. {0}")]
    NotNow(Turn),
    #[error("You have already fired at {0}. Choose another cell.")]
    AlreadyShot(Cell),
    #[error("Your fleet has sailed, and cannot be moved now.")]
    AlreadyPlaced,
    #[error(transparent)]
    Fleet(#[from] FleetError),
    #[error("There is no opponent yet. Wait for the connection.")]
    NoOpponent,
    #[error("The connection has ended. Host or join another game.")]
    Ended,
    #[error("The opponent's program has no chat.")]
    NoChat,
    #[error("Type something to say.")]
    NoRemark,
    #[error("That is too long to send. Keep to {CHAT_LIMIT} characters.")]
    LongRemark,
    #[error("The opponent's program plays one game only. Host or join again for another.")]
    NoRematch,
    #[error("Finish this game first, or give it up.")]
    StillPlaying,
    #[error("You have asked already. The opponent has yet to answer.")]
    AlreadyAsked,
}

/// Why a connection is over for good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Ending {
    #[error("The game is over and the connection is closed.")]
    Finished,
    #[error("You left.")]
    Left,
    #[error("The connection is closed: the opponent left.")]
    TheyLeft,
    #[error(
        "The connection is closed: the opponent left before a word was said. If the host is Parlour, \
         join with its whole invitation, code included."
    )]
    NeverSpoke,
    #[error("The connection is closed: the opponent sent a line longer than 4 KiB.")]
    TooLong,
    #[error("The connection is closed: the opponent sent a flood of lines that make no sense.")]
    Flood,
    #[error("The game is stopped: the opponent keeps firing at cells that it has tried before.")]
    Stuck,
    #[error("The game is stopped: the opponent keeps answering REPEAT for cells never fired at.")]
    Repeats,
    #[error("The game is stopped: every cell has been fired at, and the opponent never said WIN.")]
    Exhausted,
    #[error("The game is stopped: the two programs no longer agree on what was sent.")]
    Disagreement,
    #[error("The host did not answer the invitation. If it is not Parlour, join without a code.")]
    NoWelcome,
    #[error("The host's board or fleet is one that Parlour cannot play. Ask for a 10 by 10 board.")]
    Unplayable,
    #[error("The connection was lost, and the opponent did not come back in time.")]
    OutOfPatience,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Socket(#[from] SocketError),
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OurFleet => f.write_str("Place your ships."),
            Self::TheirFleet => f.write_str("The opponent is still placing ships."),
            Self::OurShot => f.write_str("Your turn."),
            Self::TheirAnswer(cell) => write!(f, "Waiting for the answer to {cell}."),
            Self::TheirShot => f.write_str("It is the opponent's turn."),
            Self::Over(_) => f.write_str("The game is over."),
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won => "You won: the whole enemy fleet is sunk.",
            Self::Lost => "You lost: your last ship is sunk.",
            Self::GaveUp => "You lost: you gave up.",
            Self::TheyGaveUp => "You won: the opponent gave up.",
            Self::BothGaveUp => "The opponent gave up at the same moment, so nobody wins.",
        })
    }
}

impl Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        match (self.by, self.report) {
            (Side::Us, Some(report)) => f.write_str(&narrate_shot("You", cell, report)),
            (Side::Them, Some(report)) => f.write_str(&narrate_shot("They", cell, report)),
            (Side::Us, None) => write!(f, "They call {cell} a repeat, though it is not. Fire again."),
            (Side::Them, None) => write!(f, "They fired at {cell} a second time, and go again."),
        }
    }
}

impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Connected(Terms { dialect, rules, .. }) => {
                let peer = match dialect {
                    Dialect::Plain => "in the plain protocol",
                    Dialect::Invited => "by invitation",
                    Dialect::Kde => "to KDE Naval Battle",
                };
                write!(f, "Connected {peer}. The fleet is {rules}.")
            }
            Self::Unseated => f.write_str("That caller had no valid invitation. Waiting for another."),
            Self::FleetOutdated => f.write_str("This game has other rules, so place your ships again."),
            Self::Named(name) => write!(f, "Your opponent is {name}."),
            Self::Placed => f.write_str("Your fleet is ready."),
            Self::TheyPlaced => f.write_str("The opponent's fleet is ready."),
            Self::Shot(shot) => shot.fmt(f),
            Self::Impossible => f.write_str("The opponent's answers fit no legal fleet, so one was wrong."),
            Self::Over(outcome) => outcome.fmt(f),
            Self::Verdict(verdict) => verdict.fmt(f),
            Self::Chat(Remark { by: Side::Us, text }) => write!(f, "You say: {text}"),
            Self::Chat(Remark { by: Side::Them, text }) => write!(f, "They say: {text}"),
            Self::RematchAsked(Side::Us) => f.write_str("You asked for a rematch."),
            Self::RematchAsked(Side::Them) => f.write_str("The opponent asks for a rematch."),
            Self::Abandoned => f.write_str("The opponent restarted the game."),
            Self::NewGame { number, opener: Side::Us } => write!(f, "Game {number}: you fire first."),
            Self::NewGame { number, opener: Side::Them } => write!(f, "Game {number}: they fire first."),
            Self::Ignored { line, fault } => write!(f, "Ignored \"{line}\": {fault}."),
            Self::Objection(objection) => objection.fmt(f),
            Self::LinkLost => f.write_str("The connection is lost. Reconnecting; no shot will be lost."),
            Self::Resumed => f.write_str("Connected again."),
            Self::NotStored(cause) => write!(f, "This game will not outlast a restart. {cause}"),
            Self::Ended(ending) => ending.fmt(f),
        }
    }
}
