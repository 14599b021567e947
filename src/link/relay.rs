//! Meeting through a Magic Wormhole transit relay, which joins two connections that show the same token.

use std::fmt::{self, Display};
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::str::FromStr;
use std::time::{Duration, Instant};

use super::address::{Address, AddressError};
use super::code::Code;
use super::secret::Secret;
use super::socket::{self, SocketError};
use crate::engine::Cancel;

const DEFAULT_PORT: u16 = 4001;
const MATCHED: &[u8] = b"ok\n";
/// How often a wait looks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Relay {
    MagicWormhole,
    LeastAuthority,
    Own(Address),
}

impl Relay {
    /// They are other people's, and promise nothing.
    pub(crate) const PUBLIC: [Self; 2] = [Self::MagicWormhole, Self::LeastAuthority];

    #[cfg(feature = "gui")]
    pub(crate) fn at(address: &Address) -> Self {
        Self::PUBLIC
            .into_iter()
            .find(|relay| relay.address() == *address)
            .unwrap_or(Self::Own(address.clone()))
    }

    pub(crate) fn address(&self) -> Address {
        let host = match self {
            Self::MagicWormhole => "transit.magic-wormhole.io",
            Self::LeastAuthority => "relay.mw.leastauthority.com",
            Self::Own(address) => return address.clone(),
        };
        Address { host: host.to_owned(), port: DEFAULT_PORT }
    }
}

/// As it is typed and stored.
impl Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MagicWormhole => f.write_str("magic-wormhole"),
            Self::LeastAuthority => f.write_str("least-authority"),
            Self::Own(address) => address.fmt(f),
        }
    }
}

impl FromStr for Relay {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        // Magic Wormhole's own manual writes `tcp:HOST:PORT`.
        let text = text.trim();
        let text = text.strip_prefix("tcp:").filter(|rest| rest.contains(':')).unwrap_or(text);
        match Self::PUBLIC.into_iter().find(|relay| relay.to_string().eq_ignore_ascii_case(text)) {
            Some(public) => Ok(public),
            None => Address::parse(text, DEFAULT_PORT).map(Self::Own),
        }
    }
}

/// The token that both ends show the relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rendezvous(Secret);

impl Rendezvous {
    /// From the number alone: the relay could try every pair of words against a digest that held them.
    pub(super) fn to_pair(code: &Code) -> Self {
        Self(Secret::digest(&format!("parlour 1 pair {}", code.number())))
    }

    pub(super) fn to_resume(token: &Secret) -> Self {
        Self(Secret::digest(&format!("parlour 1 relay {token}")))
    }
}

/// The relay joins only different ends, so two hosts with one number do not meet.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Host = 1,
    Joiner = 2,
}

/// Waits at `relay` for the other end. `None` if it has not come within `patience`, or on cancelling.
pub(super) fn meet(
    relay: &Address,
    Rendezvous(token): &Rendezvous,
    end: End,
    patience: Duration,
    cancel: &Cancel,
) -> Result<Option<TcpStream>, SocketError> {
    let mut stream =
        socket::dial(relay).map_err(|error| SocketError::NoRelay(relay.clone(), error.kind()))?;
    let lost = |kind| SocketError::NoRelay(relay.clone(), kind);
    let request = format!("please relay {token} for side {:016}\n", end as u8);
    stream.set_read_timeout(Some(GLANCE)).map_err(|error| lost(error.kind()))?;
    stream.write_all(request.as_bytes()).map_err(|error| lost(error.kind()))?;
    let (until, mut awaited) = (Instant::now() + patience, MATCHED);
    // A byte at a time, since what follows is the peer's.
    while let Some((expected, rest)) = awaited.split_first() {
        let mut byte = [0];
        match stream.read(&mut byte).map_err(|error| error.kind()) {
            _ if cancel.is_cancelled() => return Ok(None),
            Ok(1) if byte == [*expected] => awaited = rest,
            Ok(1) => return Err(SocketError::NotARelay(relay.clone())),
            Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
                if Instant::now() < until => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(stream))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_named_or_has_an_address() {
        for (typed, address) in [
            ("Magic-Wormhole", "transit.magic-wormhole.io:4001"),
            ("tcp:localhost:9", "localhost:9"),
            ("localhost", "localhost:4001"),
            ("tcp", "tcp:4001"),
        ] {
            let relay = typed.parse::<Relay>().unwrap();
            assert_eq!((relay.address().to_string(), relay.to_string().parse()), (address.into(), Ok(relay)));
        }
    }

    #[test]
    fn the_relay_is_told_nothing_of_the_words() {
        let [one, other] = ["1234 red fox", "1234 blue owl"].map(|code| Code::find(code).unwrap());
        assert_eq!(Rendezvous::to_pair(&one), Rendezvous::to_pair(&other));
    }
}
