//! Entry points for a fuzzer: each takes any bytes, opens no socket, and must not panic.

use super::seal::{self, Answering, Heard, Locks, Pass};
use super::{Address, Code, Invitation, Privacy, Relay, Secret, Ticket};

/// A stranger's lines at either end of a handshake, and after one that has succeeded.
pub(crate) fn handshake(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (code, token) = ("code".to_owned(), Secret::digest("token"));
    let locks = Locks { code: Some(code.clone()), token: Some(token.clone()), takes_knocks: true };
    let mut host = Answering::default();
    for line in text.lines().take(4) {
        let heard = host.hear(line, &locks);
        assert!(!matches!(heard, Heard::Opening(_)) || host.privacy() == Privacy::Plain, "a stranger got in");
    }
    let passes = [Pass::Code(code), Pass::Token(token), Pass::Knock(text.to_string())];
    let Some(pass) = passes.get(bytes.len() % passes.len()) else { return };
    let mut lines = text.lines();
    let called = seal::call(pass, |_| lines.next().map(str::to_owned));
    assert!(called.is_err(), "a stranger passed for the host");

    let mut host = Answering::default();
    let reply = |line: &str| match host.hear(line, &locks) {
        Heard::Reply(reply) | Heard::Knock(reply) => Some(reply),
        _ => None,
    };
    let Ok(sealed) = seal::call(pass, reply) else { panic!("an honest handshake failed") };
    assert!(sealed.opening.is_none_or(|opening| matches!(host.hear(&opening, &locks), Heard::Name(_))));
    assert_eq!(sealed.cipher.open(&text), None);
}

/// Whatever is understood as an address, a code or a relay must be understood again as it is printed.
pub(crate) fn tickets(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for ticket in text.parse().into_iter().chain(Ticket::within(&text)) {
        match ticket {
            Ticket::Code(code) => assert_eq!(Code::find(&code.to_string()), Some(code)),
            Ticket::Invitation(invitation) => {
                assert_eq!(invitation.to_string().parse::<Invitation>(), Ok(invitation))
            }
        }
    }
    if let Ok(address) = Address::to_listen_on(&text) {
        assert_eq!(Address::to_listen_on(&address.to_string()), Ok(address));
    }
    if let Ok(relay) = text.parse::<Relay>() {
        assert_eq!(relay.to_string().parse(), Ok(relay));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_stranger_gets_through_a_handshake(
            text in "((pair|rejoin|knock)\\(1, [0-9a-f]{64,96}\\)\n|(noise|paired)\\([0-9a-f]{66}\\)\n){1,3}",
        ) {
            handshake(text.as_bytes());
        }

        #[test]
        fn a_ticket_reads_back_as_it_prints(text in "[a1.:/% \\[\\]-]{0,9}") {
            tickets(text.as_bytes());
        }
    }
}
