//! What the targets in `fuzz/` call. Each takes any bytes, opens no file or socket, and panics only
//! on a fault: besides not crashing, what is accepted must survive being written and read again.
//! None of this is part of the supported interface.

mod commands;
mod meters;
mod stored;
mod tariffs;
mod values;
mod workbooks;

pub use commands::commands;
pub use meters::{green_button, meter_tables, nem12, price_lists, zips};
pub use stored::{address_books, saves, tables};
pub use tariffs::{tariff_files, urdb};
pub use values::{dates, numbers};
pub use workbooks::workbooks;

use crate::battleship::net::fuzzing as net;

/// Lines of the Battleship protocol, from a peer.
pub fn protocol(bytes: &[u8]) {
    net::lines(bytes);
}

/// KDE Naval Battle's XML messages, from a peer.
pub fn xml(bytes: &[u8]) {
    net::xml(bytes);
}

/// A stranger's lines in the handshakes that seal a connection.
pub fn handshake(bytes: &[u8]) {
    crate::link::fuzzing::handshake(bytes);
}

/// Invitations, short codes and relays, as they are typed or pasted.
pub fn tickets(bytes: &[u8]) {
    crate::link::fuzzing::tickets(bytes);
}

/// Checks that words meant for a person cannot steer a terminal.
#[track_caller]
fn harmless(words: impl ToString) {
    let words = words.to_string();
    assert!(!words.contains(|c: char| c.is_control() && c != '\n'), "{words:?}");
}
