//! The wording of all that a network game tells the player.

mod connection;
mod events;
mod play;

use crate::battleship::duel::tidy_name;
use crate::words::words;

/// What the network is told of a host who gave no name. Each reader puts it into its own language.
const NAMELESS: &str = "Parlour player";

/// What a host is announced as on the network.
pub(super) fn announced_name(name: &str) -> String {
    Some(tidy_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| NAMELESS.to_owned())
}

/// What the player reads for a host in the list, or for one who knocks.
pub(crate) fn name_or_nameless(name: &str) -> String {
    Some(announced_name(name)).filter(|name| name != NAMELESS).unwrap_or_else(|| words!("net-nameless"))
}

#[test]
fn a_nameless_host_is_announced_alike_in_every_language_and_read_in_each() {
    crate::words::Language::PSEUDO.during(|| {
        assert_eq!(announced_name(" "), "Parlour player");
        assert_eq!(name_or_nameless("Parlour player"), words!("net-nameless"));
        assert_eq!(name_or_nameless("Ann"), "Ann");
    });
}
