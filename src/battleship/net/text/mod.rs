//! The wording of all that a network game tells the player.

mod connection;
mod events;
mod play;

use crate::battleship::duel::tidy_name;
use crate::words::words;

/// What a host is listed as, or one who knocks is announced as.
pub(crate) fn name_or_nameless(name: &str) -> String {
    Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| words!("net-nameless"))
}
