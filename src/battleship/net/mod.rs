//! Battleship against another program, as `docs/protocol.md` describes it.
//!
//! Three layers have no socket and no clock. A [`Round`] is one game, a [`Session`] is the games,
//! names and chat between two players, and an [`Endpoint`] turns lines into their messages, in
//! Parlour's spelling or KDE Naval Battle's, and carries a session from one connection to the next.
//! The [`Driver`] joins an endpoint to a channel and a file, for the window, the terminal and the
//! [`Bot`] alike.

mod address;
mod bot;
mod call;
mod channel;
mod control;
mod door;
mod driver;
mod endpoint;
mod event;
mod fair_play;
mod framer;
#[cfg(any(fuzzing, test))]
pub(crate) mod fuzzing;
mod kde;
mod ledger;
mod message;
mod round;
mod secret;
mod session;
mod socket;
mod terms;
#[cfg(test)]
mod tests;
mod text;
mod unfinished;
mod xml;

#[cfg(feature = "gui")]
pub(crate) use address::DEFAULT_PORT;
pub(crate) use address::{Address, Invitation};
pub(crate) use bot::Bot;
pub(crate) use driver::{Driver, Plan, Remote};
pub(crate) use endpoint::{Guests, Offer, Standing};
pub(crate) use event::{Ending, Event};
#[cfg(feature = "gui")]
pub(crate) use fair_play::Honesty;
#[cfg(feature = "gui")]
pub(crate) use message::{CHAT_LIMIT, NAME_LIMIT};
pub(crate) use round::{Outcome, Round, Side, Turn};
pub(crate) use session::Action;
#[cfg(feature = "gui")]
pub(crate) use session::Session;
pub(crate) use terms::{Dialect, Feature};
pub(crate) use unfinished::Shelf;
