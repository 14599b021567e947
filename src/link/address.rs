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
const KDE_SCHEME: &str = "kbattleship";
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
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

    pub(super) fn parse(text: &str, default_port: u16) -> Result<Self, AddressError> {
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
    if numeric {
        text.parse::<Ipv4Addr>().is_ok()
    } else {
        text.bytes().all(allowed) && !text.starts_with('.')
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        Self::parse(&text, DEFAULT_PORT)
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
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

    /// A whole one, with its port and its code, among any other words.
    pub(super) fn within(text: &str) -> Option<Self> {
        let has_a_port = |word: &&str| {
            let address = word.rsplit_once('/').and_then(|(address, _)| address.rsplit_once(':'));
            address.is_some_and(|(_, port)| port.parse::<u16>().is_ok())
        };
        let words = text.split_whitespace().map(|word| bare(word).trim_end_matches('/'));
        words.filter(has_a_port).filter_map(|word| Self::of_word(word).ok()).find(|it| it.code.is_some())
    }

    fn of_word(text: &str) -> Result<Self, AddressError> {
        let (scheme, text) = text.split_once("://").unwrap_or(("", text));
        let port = if scheme == KDE_SCHEME { KDE_PORT } else { DEFAULT_PORT };
        let (address, code) = text.split_once('/').unwrap_or((text, ""));
        let code = (!code.is_empty()).then(|| code.parse().map_err(|_| AddressError::Code)).transpose()?;
        let address = match Address::to_listen_on(address) {
            Ok(local) if address.parse::<u16>().is_ok() => local,
            _ => Address::parse(address, port)?,
        };
        if address.port == 0 { Err(AddressError::PortZero) } else { Ok(Self { address, code }) }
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
    addresses.sort_by_key(|ip| rank(*ip));
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses
}

/// The lower, the likelier that an address is on the home's network.
pub(super) fn rank(ip: IpAddr) -> u8 {
    let IpAddr::V4(ip) = ip else { return 5 };
    match ip.octets() {
        _ if ip.is_loopback() || ip.is_link_local() => 6,
        // That is the router's, so a computer has it only on a network of its own virtual machines.
        [.., 1] => 4,
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    }
}

/// Without the quotes, brackets or full stop that pasting brings along.
fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'`<>“”„‘’‚«»‹›().,;!?¡¿".contains(c))
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let whole = || Self::of_word(bare(text.trim().trim_start_matches("Invitation:")));
        Self::within(text).map_or_else(whole, Ok)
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
            ("Einladung: „127.0.0.1:9/abc“", "127.0.0.1:9/abc"),
            ("Invitation\u{a0}: «\u{202f}127.0.0.1:9/abc\u{202f}»", "127.0.0.1:9/abc"),
            ("Invitación: ¡«127.0.0.1:9/abc»!", "127.0.0.1:9/abc"),
            ("kbattleship://localhost/", "localhost:54321"),
            ("join me: 10.0.0.2:9/abc, and hurry!", "10.0.0.2:9/abc"),
            ("(http://10.0.0.2:9/abc/)", "10.0.0.2:9/abc"),
        ] {
            assert_eq!(typed.parse::<Invitation>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn a_bad_address_is_refused_by_its_cause() {
        assert_eq!("://.lan".parse::<Invitation>(), Err(AddressError::Host(".lan".into())));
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
        let with_an_adapter = ["192.168.56.1", "100.64.0.7", "10.0.0.23"].map(ip);
        assert_eq!(reachable(ip("::"), with_an_adapter.into_iter())[0], ip("10.0.0.23"));
    }
}
