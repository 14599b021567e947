//! Finding a peer, pairing, encrypting and resuming, as `docs/reference/protocol.md` describes them. It knows no game.
//!
//! A [`Host`] and a [`Joiner`] each make connections for a [`Venue`], again and again if need be. A
//! connection is a [`Channel`] of lines, which the handshake in `seal` encrypts between two Parlours.
//! What travels over it, and the [`Ledger`] that lets it carry on over the next, are the game's.

mod address;
mod call;
mod channel;
mod code;
mod door;
mod framer;
#[cfg(any(fuzzing, test))]
pub(crate) mod fuzzing;
mod host;
mod joiner;
mod ledger;
pub(crate) mod nearby;
mod refusal;
mod relay;
mod seal;
mod secret;
mod socket;
#[cfg(test)]
pub(crate) mod stand_in;
mod text;
mod ticket;
mod venue;

#[cfg(feature = "gui")]
pub(crate) use address::DEFAULT_PORT;
pub(crate) use address::{Address, Invitation};
pub(crate) use call::{Call, joined};
#[cfg(test)]
pub(crate) use channel::Memory;
#[cfg(test)]
pub(crate) use channel::Tcp;
pub(crate) use channel::{Channel, Console, Hangup};
pub(crate) use code::Code;
pub(crate) use door::{Admission, GREETING_PATIENCE, KNOCK_PATIENCE, SILENCE, Verdict, Visit, Visitor};
pub(crate) use framer::Framer;
#[cfg(any(fuzzing, test))]
pub(crate) use framer::LINE_LIMIT;
pub(crate) use host::{Host, Reception, WRONG_CODE_LIMIT};
pub(crate) use joiner::{DialError, Errand, Joiner};
pub(crate) use ledger::Ledger;
pub(crate) use refusal::Refusal;
pub(crate) use relay::Relay;
pub(crate) use seal::{Digits, Privacy, begins_a_handshake};
pub(crate) use secret::Secret;
pub(crate) use socket::SocketError;
#[cfg(test)]
pub(crate) use socket::dial;
pub(crate) use ticket::Ticket;
pub(crate) use venue::Venue;
