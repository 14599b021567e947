//! The transcripts in `docs/reference/protocol.md`, replayed against a host.

use std::collections::VecDeque;

use super::*;
use crate::battleship::Spacing;
use crate::battleship::net::Outcome;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::message::Message;

const PAGE: &str = include_str!("../../../../docs/reference/protocol.md");

/// The host fires where the transcript says, and every other line of its must come by itself.
fn replay(name: &str, host: &mut Probe) {
    let block = PAGE.split_once(&format!("```transcript {name}")).unwrap().1.split_once("```").unwrap().0;
    let mut sent = VecDeque::new();
    for (marker, line) in block.trim().lines().map(|line| line.split_at(2)) {
        if marker == "< " {
            assert_eq!(sent, [""; 0], "before {line}");
            let greets = line.starts_with("hello") || line.starts_with("resume");
            sent.extend(if greets { host.admit(Some(line)) } else { host.hear(line) });
            continue;
        }
        if let (true, Ok(Message::Guess(cell))) = (sent.is_empty(), Message::parse(line)) {
            sent.extend(host.act(Action::Fire(cell)));
        }
        assert_eq!(sent.pop_front().as_deref(), Some(line));
    }
    assert_eq!(sent, [""; 0]);
}

#[test]
fn the_plain_transcript_is_what_a_host_says() {
    let mut host = Probe::hosting(None);
    replay("plain", &mut host);
    assert_eq!((host.round().shots().len(), host.ignored()), (4, 1));
}

#[test]
fn the_invited_transcript_is_what_a_host_says() {
    let rules = FleetRules::new(&[2, 1], Spacing::MayTouch).unwrap();
    let mut host = Probe::new(host(Guests::InvitedOnly), Offer { rules, ..offer("Host") });
    host.place("2 A9 across; 1 C1 across");
    replay("invited", &mut host);
    assert_eq!(
        (host.round().outcome(), host.round().verdict()),
        (Some(Outcome::Lost), Some(Honesty::Verified))
    );
    assert_eq!(host.ignored(), 0);
}
