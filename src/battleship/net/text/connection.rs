//! Why a connection cannot be made, or is over, in sentences.

use std::fmt::{self, Display, Formatter};

use crate::battleship::net::address::AddressError;
use crate::battleship::net::control::Refusal;
use crate::battleship::net::event::Ending;
use crate::battleship::net::socket::SocketError;
use crate::words::words;

impl Display for AddressError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => words!("net-no-address"),
            Self::Port(text) => words!("net-not-a-port", text),
            Self::Host(text) => words!("net-not-a-host", text),
            Self::Code => words!("net-not-a-code"),
            Self::PortZero => words!("net-port-zero"),
        })
    }
}

impl Display for SocketError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::PortTaken(port) => words!("net-port-taken", port),
            Self::PortForbidden(port) => words!("net-port-forbidden", port),
            Self::CannotListen(address, cause) => {
                words!("net-cannot-listen", address = address.to_string(), cause = cause.to_string())
            }
            Self::UnknownHost(name) => words!("net-unknown-host", name),
            Self::Refused(address) => words!("net-connection-refused", address = address.to_string()),
            Self::Silent(address) => words!("net-host-silent", address = address.to_string()),
            Self::Unreachable(address, cause) => {
                words!("net-unreachable", address = address.to_string(), cause = cause.to_string())
            }
        })
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Code => words!("net-refused-code"),
            Self::Busy => words!("net-refused-busy"),
            Self::Token => words!("net-refused-token"),
            Self::Version => words!("net-refused-version"),
        })
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Finished => words!("net-ended-finished"),
            Self::Left => words!("net-ended-you-left"),
            Self::TheyLeft => words!("net-ended-they-left"),
            Self::NeverSpoke => words!("net-ended-never-spoke"),
            Self::TooLong => words!("net-ended-long-line"),
            Self::Flood => words!("net-ended-flood"),
            Self::Stuck => words!("net-ended-stuck"),
            Self::Repeats => words!("net-ended-false-repeats"),
            Self::Exhausted => words!("net-ended-exhausted"),
            Self::Disagreement => words!("net-ended-disagreement"),
            Self::NoWelcome => words!("net-ended-no-welcome"),
            Self::Unplayable => words!("net-ended-unplayable"),
            Self::OutOfPatience => words!("net-ended-out-of-patience"),
            Self::Refused(refusal) => refusal.to_string(),
            Self::Socket(error) => error.to_string(),
        })
    }
}
