//! Why a connection cannot be made, and who can read one, in sentences.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;

use super::address::AddressError;
use super::refusal::Refusal;
use super::seal::Privacy;
use super::socket::SocketError;
use crate::words::words;

impl Display for AddressError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => words!("link-no-address"),
            Self::Port(text) => words!("link-not-a-port", text),
            Self::Host(text) => words!("link-not-a-host", text),
            Self::Code => words!("link-not-a-code"),
            Self::PortZero => words!("link-port-zero"),
        })
    }
}

impl Display for SocketError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::PortTaken(port) => words!("link-port-taken", port),
            Self::PortForbidden(port) => words!("link-port-forbidden", port),
            Self::CannotListen(address, cause) => {
                words!("link-cannot-listen", address = address.to_string(), cause = told(*cause))
            }
            Self::UnknownHost(name) => words!("link-unknown-host", name),
            Self::Refused(address) => words!("link-connection-refused", address = address.to_string()),
            Self::Silent(address) => words!("link-host-silent", address = address.to_string()),
            Self::Unreachable(address, cause) => {
                words!("link-unreachable", address = address.to_string(), cause = told(*cause))
            }
            Self::NoRelay(address, cause) => {
                words!("link-no-relay", address = address.to_string(), cause = told(*cause))
            }
            Self::NotARelay(address) => words!("link-not-a-relay", address = address.to_string()),
        })
    }
}

/// The standard library has only English for them.
fn told(cause: ErrorKind) -> String {
    match cause {
        ErrorKind::AddrNotAvailable => words!("link-cause-address-not-available"),
        ErrorKind::ConnectionRefused => words!("link-cause-connection-refused"),
        ErrorKind::ConnectionReset => words!("link-cause-connection-reset"),
        ErrorKind::HostUnreachable => words!("link-cause-host-unreachable"),
        ErrorKind::NetworkDown => words!("link-cause-network-down"),
        ErrorKind::NetworkUnreachable => words!("link-cause-network-unreachable"),
        ErrorKind::NotConnected => words!("link-cause-not-connected"),
        ErrorKind::PermissionDenied => words!("link-cause-permission-denied"),
        ErrorKind::TimedOut => words!("link-cause-timed-out"),
        rare => rare.to_string(),
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Code => words!("link-refused-code"),
            Self::Busy => words!("link-refused-busy"),
            Self::Token => words!("link-refused-token"),
            Self::Version => words!("link-refused-version"),
            Self::Rules => words!("link-refused-rules"),
            Self::Declined => words!("link-refused-declined"),
        })
    }
}

impl Display for Privacy {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Plain => words!("link-plain"),
            Self::Sealed => words!("link-sealed"),
            Self::Compared(digits) => words!("link-compared", digits = digits.to_string()),
        })
    }
}

#[cfg(feature = "gui")]
impl super::Relay {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::MagicWormhole => words!("link-magic-wormhole"),
            Self::LeastAuthority => words!("link-least-authority"),
            Self::Own(address) => address.to_string(),
        }
    }
}
