//! Addresses and invitations, as people type and paste them.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::secret::Secret;
use crate::engine::text::excerpt;

/// The port that is meant when none is given.
pub(crate) const DEFAULT_PORT: u16 = 7654;
const KDE_PORT: u16 = 54321;
const KDE_SCHEME: &str = "kbattleship://";
const NAME_LIMIT: usize = 253;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AddressError {
    Empty,
    Port(String),
    Host(String),
    Code,
    PortZero,
}

/// A host name or IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) host: String,
    pub(crate) port: u16,
}

impl Address {
    /// Reads `[ADDR:]PORT`, where a bare port means this machine only.
    pub(crate) fn to_listen_on(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let port = text.strip_prefix(':').unwrap_or(text);
        if !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Self { host: Ipv4Addr::LOCALHOST.to_string(), port: parse_port(port)? });
        }
        Self::parse(text, DEFAULT_PORT)
    }

    fn parse(text: &str, default_port: u16) -> Result<Self, AddressError> {
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') && !is_ipv6(text) => (host, parse_port(port)?),
            _ => (text, default_port),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        if host.is_empty() {
            return Err(AddressError::Empty);
        }
        if host.len() > NAME_LIMIT || !(is_ipv6(host) || is_name(host)) {
            return Err(AddressError::Host(excerpt(host, 40)));
        }
        Ok(Self { host: host.to_ascii_lowercase(), port })
    }
}

fn parse_port(text: &str) -> Result<u16, AddressError> {
    text.parse().map_err(|_| AddressError::Port(excerpt(text, 20)))
}

fn is_ipv6(text: &str) -> bool {
    let (address, zone) = text.split_once('%').unwrap_or((text, "none"));
    address.parse::<Ipv6Addr>().is_ok() && !zone.is_empty() && zone.bytes().all(|b| b.is_ascii_alphanumeric())
}

/// Systems read a lone number as an IP address, which nobody who types a port means.
fn is_name(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b".-_".contains(&byte);
    let numeric = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if numeric { text.parse::<Ipv4Addr>().is_ok() } else { text.bytes().all(allowed) }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// Where to join: `address:port/code`, or an address alone for a host that is not Parlour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Invitation {
    pub(crate) address: Address,
    pub(crate) code: Option<Secret>,
}

impl Invitation {
    /// Whether it leads back to the machine that uses it.
    #[cfg(feature = "gui")]
    pub(crate) fn is_local(&self) -> bool {
        self.address.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The invitations to a game that listens on `bound`: one for each address of this machine that
    /// reaches it, the likeliest first. No packet is sent to find them.
    pub(crate) fn all_to(bound: SocketAddr, code: &Secret) -> Vec<Self> {
        let own = if_addrs::get_if_addrs().unwrap_or_default();
        let own = own.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip);
        let invite =
            |ip| Self { address: SocketAddr::new(ip, bound.port()).into(), code: Some(code.clone()) };
        reachable(bound.ip(), own).into_iter().map(invite).collect()
    }
}

fn reachable(bound: IpAddr, own: impl Iterator<Item = IpAddr>) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let usable = |ip: &IpAddr| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let mut addresses: Vec<IpAddr> = own.filter(usable).collect();
    // Home routers hand out 192.168, and 172.16 is most often a bridge for containers.
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] == 172 => 2,
        IpAddr::V4(_) => 1,
        IpAddr::V6(_) => 3,
    });
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        // Pasted from a chat or a terminal, it often brings its label, quotes or a full stop along.
        let text = text.trim();
        let text = text.strip_prefix("Invitation:").unwrap_or(text);
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'`<>“”.".contains(c));
        let (text, port) =
            text.strip_prefix(KDE_SCHEME).map_or((text, DEFAULT_PORT), |rest| (rest, KDE_PORT));
        let (address, code) = text.split_once('/').unwrap_or((text, ""));
        let code = (!code.is_empty()).then(|| code.parse().map_err(|_| AddressError::Code)).transpose()?;
        let address = match Address::to_listen_on(address) {
            Ok(local) if address.parse::<u16>().is_ok() => local,
            _ => Address::parse(address, port)?,
        };
        if address.port == 0 { Err(AddressError::PortZero) } else { Ok(Self { address, code }) }
    }
}

impl TryFrom<String> for Invitation {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

impl From<Invitation> for String {
    fn from(invitation: Invitation) -> Self {
        invitation.to_string()
    }
}

impl Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.address)?;
        self.code.iter().try_for_each(|code| write!(f, "/{code}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_an_address_is_understood() {
        for (typed, meant) in [
            ("localhost", "localhost:7654"),
            ("9000", "127.0.0.1:9000"),
            ("LocalHost:9/AbC", "localhost:9/abc"),
            ("::1", "[::1]:7654"),
            ("[::1]", "[::1]:7654"),
            ("[::1]:9/abc", "[::1]:9/abc"),
            ("[fe80::1%eth0]:9", "[fe80::1%eth0]:9"),
            (" Invitation: 127.0.0.1:9/abc\r\n", "127.0.0.1:9/abc"),
            ("\"127.0.0.1:9/abc\".", "127.0.0.1:9/abc"),
            ("kbattleship://localhost/", "localhost:54321"),
        ] {
            assert_eq!(typed.parse::<Invitation>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn a_bad_address_is_refused_by_its_cause() {
        let refusal = |text: &str| text.parse::<Invitation>().unwrap_err();
        assert_eq!(refusal(" "), AddressError::Empty);
        assert_eq!(refusal("localhost:70000"), AddressError::Port("70000".to_owned()));
        assert_eq!(refusal("localhost:0"), AddressError::PortZero);
        assert_eq!(refusal("two words:1"), AddressError::Host("two words".to_owned()));
        assert_eq!(refusal("127.0.1:1"), AddressError::Host("127.0.1".to_owned()));
        assert_eq!(refusal("localhost/a b"), AddressError::Code);
    }

    #[test]
    fn a_bare_port_listens_on_this_machine_only() {
        assert_eq!(Address::to_listen_on("0").unwrap().to_string(), "127.0.0.1:0");
        assert_eq!(Address::to_listen_on("[::]:9").unwrap().to_string(), "[::]:9");
        assert!(matches!(Address::to_listen_on("65536"), Err(AddressError::Port(_))));
    }

    #[test]
    fn an_invitation_names_an_address_that_a_friend_can_reach() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let own = ["127.0.0.1", "172.17.0.1", "fe80::1", "fd00::2", "192.168.1.5"].map(ip);
        let from = |bound| reachable(ip(bound), own.into_iter());
        assert_eq!(from("::"), ["192.168.1.5", "172.17.0.1", "fd00::2"].map(ip));
        assert_eq!(from("0.0.0.0"), ["192.168.1.5", "172.17.0.1"].map(ip));
        assert_eq!(from("127.0.0.1"), [ip("127.0.0.1")]);
        assert_eq!(reachable(ip("::"), [].into_iter()), [ip("127.0.0.1")]);
    }
}
