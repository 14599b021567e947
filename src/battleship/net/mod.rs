//! Battleship against another program, as `docs/reference/protocol.md` describes it.
//!
//! Three layers have no socket and no clock. A [`Round`] is one game, a [`Session`] is the games,
//! names and chat between two players, and an [`Endpoint`] turns lines into their messages, in
//! Parlour's spelling or KDE Naval Battle's, and carries a session from one connection to the next.
//! The [`Driver`] joins an endpoint to the [link](crate::link) and a file, for the window, the terminal
//! and the [`Bot`] alike.

mod agreement;
mod bot;
mod control;
mod driver;
mod endpoint;
mod event;
mod fair_play;
#[cfg(any(fuzzing, test))]
pub(crate) mod fuzzing;
mod kde;
mod keepsake;
mod malformed;
mod message;
mod round;
mod session;
#[cfg(test)]
mod tests;
mod text;
mod unfinished;

pub(crate) use agreement::{Dialect, Feature};
pub(crate) use bot::Bot;
pub(crate) use driver::{Driver, KDE_SERVICE, Plan, Remote, SERVICES};
pub(crate) use endpoint::{Guests, Offer, Standing};
#[cfg(feature = "gui")]
pub(crate) use event::Objection;
pub(crate) use event::{Ending, Event};
#[cfg(feature = "gui")]
pub(crate) use fair_play::Honesty;
#[cfg(any(fuzzing, test, feature = "gui"))]
pub(crate) use keepsake::Keepsake;
#[cfg(feature = "gui")]
pub(crate) use message::CHAT_LIMIT;
#[cfg(feature = "gui")]
pub(crate) use round::Shot;
pub(crate) use round::{Outcome, Round, Side, Turn};
pub(crate) use session::Action;
#[cfg(feature = "gui")]
pub(crate) use session::Session;
pub(crate) use text::name_or_nameless;
pub(crate) use unfinished::{PARTING, Shelf};
