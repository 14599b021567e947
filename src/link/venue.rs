//! Where two peers meet, as one of them knows it.

use std::net::SocketAddr;

use super::address::{Address, Invitation};
use super::code::Code;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Venue {
    /// We listen here.
    Host(SocketAddr),
    /// The same, and the local network is told.
    Announced(SocketAddr),
    RelayHost {
        relay: Address,
        code: Code,
    },
    Join(Invitation),
    /// We ask the Parlour at this address for its seat.
    Knock(Address),
    RelayJoin {
        relay: Address,
        code: Code,
    },
}

impl Venue {
    /// Where a host listens.
    pub(crate) fn bound(&self) -> Option<SocketAddr> {
        if let Self::Host(address) | Self::Announced(address) = self { Some(*address) } else { None }
    }

    pub(crate) fn is_a_hosts(&self) -> bool {
        matches!(self, Self::Host(_) | Self::Announced(_) | Self::RelayHost { .. })
    }
}
