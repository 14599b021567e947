//! Listening and dialling, with the system's refusals sorted by what the player can do.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use socket2::{Domain, Socket, Type};

use super::address::Address;

const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const BACKLOG: i32 = 512;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SocketError {
    PortTaken(u16),
    PortForbidden(u16),
    CannotListen(Address, ErrorKind),
    UnknownHost(String),
    Refused(Address),
    Silent(Address),
    Unreachable(Address, ErrorKind),
    NoRelay(Address, ErrorKind),
    NotARelay(Address),
}

impl SocketError {
    /// Why a call failed, in the system's terms.
    pub(super) fn kind(&self) -> ErrorKind {
        match self {
            Self::Refused(_) => ErrorKind::ConnectionRefused,
            Self::Silent(_) => ErrorKind::TimedOut,
            Self::Unreachable(_, kind) => *kind,
            _ => ErrorKind::HostUnreachable,
        }
    }
}

#[cfg(not(test))]
fn look_up(address: &Address) -> io::Result<Vec<SocketAddr>> {
    std::net::ToSocketAddrs::to_socket_addrs(&(address.host.as_str(), address.port)).map(Iterator::collect)
}

/// The ports that this run of tests has listened on.
#[cfg(test)]
static OWN_PORTS: std::sync::Mutex<Vec<u16>> = std::sync::Mutex::new(Vec::new());

/// Tests click and type at random, so they ask no resolver and know only their own loopback ports.
/// Any other port becomes 0, which is a free one to a host and nobody's to a joiner.
#[cfg(test)]
fn look_up(address: &Address) -> io::Result<Vec<SocketAddr>> {
    let port = if OWN_PORTS.lock().unwrap().contains(&address.port) { address.port } else { 0 };
    let narrowed = |ip: std::net::IpAddr| if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip };
    let loopback = address.host.parse().ok().map(narrowed).filter(std::net::IpAddr::is_loopback);
    loopback.map(|ip| vec![(ip, port).into()]).ok_or(ErrorKind::NotFound.into())
}

fn resolve(address: &Address) -> Result<Vec<SocketAddr>, SocketError> {
    let found = look_up(address).ok().filter(|found| !found.is_empty());
    found.ok_or_else(|| SocketError::UnknownHost(address.host.clone()))
}

/// A listener that never blocks. `[::]` takes IPv4 too, or only IPv4 where there is no IPv6.
pub(crate) fn listen(address: &Address) -> Result<TcpListener, SocketError> {
    let mut candidates = resolve(address)?;
    if candidates.iter().any(|candidate| candidate.is_ipv6() && candidate.ip().is_unspecified()) {
        candidates.push((Ipv4Addr::UNSPECIFIED, address.port).into());
    }
    let mut cause = ErrorKind::AddrNotAvailable;
    for candidate in candidates {
        match bind(candidate).map_err(|error| error.kind()) {
            Ok(listener) => return Ok(listener),
            Err(ErrorKind::AddrInUse) => return Err(SocketError::PortTaken(address.port)),
            Err(ErrorKind::PermissionDenied) => return Err(SocketError::PortForbidden(address.port)),
            Err(other) => cause = other,
        }
    }
    Err(SocketError::CannotListen(address.clone(), cause))
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // A restarted host needs its port back at once. On Windows the option means something else.
    if cfg!(unix) {
        socket.set_reuse_address(true)?;
    }
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    #[cfg(test)]
    OWN_PORTS.lock().unwrap().extend(socket.local_addr()?.as_socket().map(|bound| bound.port()));
    Ok(socket.into())
}

/// Connects to the first of the host's addresses that answers. This blocks.
pub(crate) fn dial(address: &Address) -> Result<TcpStream, SocketError> {
    let mut cause = ErrorKind::NotConnected;
    for candidate in resolve(address)?.into_iter().filter(|candidate| candidate.port() != 0) {
        match connect(candidate) {
            Ok(stream) => return Ok(stream),
            Err(error) if cause != ErrorKind::ConnectionRefused => cause = error.kind(),
            Err(_) => {}
        }
    }
    Err(match cause {
        ErrorKind::ConnectionRefused => SocketError::Refused(address.clone()),
        ErrorKind::TimedOut => SocketError::Silent(address.clone()),
        other => SocketError::Unreachable(address.clone(), other),
    })
}

fn connect(address: SocketAddr) -> io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&address, CONNECT_PATIENCE)?;
    // Redialling a closed port of this machine can, now and then, connect a socket to itself.
    if stream.local_addr()? == address {
        return Err(ErrorKind::ConnectionRefused.into());
    }
    Ok(stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listening() -> (TcpListener, Address) {
        let listener = listen(&Address::to_listen_on("0").unwrap()).unwrap();
        let address = listener.local_addr().unwrap().into();
        (listener, address)
    }

    #[test]
    fn tests_reach_no_port_but_their_own() {
        let address = Address::to_listen_on("7654").unwrap();
        assert_ne!(listen(&address).unwrap().local_addr().unwrap().port(), 7654);
        assert!(matches!(dial(&address), Err(SocketError::Unreachable(_, ErrorKind::NotConnected))));
    }

    #[test]
    fn a_taken_port_is_named() {
        let (_listener, address) = listening();
        assert_eq!(listen(&address).unwrap_err(), SocketError::PortTaken(address.port));
    }

    #[test]
    fn an_unknown_host_is_named() {
        let address = Address { host: "nowhere".to_owned(), port: 1 };
        let error = dial(&address).unwrap_err();
        assert_eq!(error, SocketError::UnknownHost("nowhere".to_owned()));
    }

    #[test]
    fn a_port_where_nobody_listens_refuses() {
        let (listener, address) = listening();
        drop(listener);
        assert_eq!(dial(&address).unwrap_err(), SocketError::Refused(address));
    }
}
