//! Entry points for a fuzzer: each takes any bytes, opens no socket, and must not panic.

use std::time::{Duration, Instant};

use super::endpoint::{Endpoint, Role};
use super::unfinished::Unfinished;
use super::{Action, Bot, Guests, Keepsake, Offer, kde};
use crate::battleship::Terms;
use crate::battleship::gunner::Gunner;
use crate::engine::DealNumber;
use crate::link::Hangup;
use crate::link::Secret;
use crate::link::Venue;
use crate::link::{Admission, LINE_LIMIT, Privacy};

/// A peer's bytes at a host and a joiner, both before a greeting and after one.
pub(crate) fn lines(bytes: &[u8]) {
    let features = "sinkings, fairplay, names, chat, resume, rematch";
    converse(host(), bytes);
    converse(host(), &[format!("hello(1, {}, {features})\n", code()).as_bytes(), bytes].concat());
    converse(Role::Joiner { code: None }, bytes);
    for turns in ["single", "again", "salvo"] {
        let welcome = format!("welcome(1, 2 1, touching, joiner, token, {features}, {turns})\n");
        converse(Role::Joiner { code: Some(code()) }, &[welcome.as_bytes(), bytes].concat());
    }
}

/// The bytes of KDE Naval Battle after its header, at a host and a joiner.
pub(crate) fn xml(bytes: &[u8]) {
    let bytes = [b"<kmessage><msgtype>0</msgtype></kmessage>", bytes].concat();
    converse(host(), &bytes);
    converse(Role::Joiner { code: None }, &bytes);
}

/// A stored game, played on if it loads.
pub(crate) fn stored(bytes: &[u8]) {
    let Ok(stored) = Unfinished::parse(&String::from_utf8_lossy(bytes)) else { return };
    let now = Instant::now();
    let mut end = Endpoint::restore(stored.game, now);
    end.admit(Some("resume(token, 5)"), Privacy::Plain, now);
    for line in ["reply(HIT)", "guess(2, 9)", "yourTurn()", "resign()", "reveal(a, 1 A1)", "rematch()"] {
        end.hear(line, now);
        play_on(&mut end, now);
    }
}

fn code() -> Secret {
    Secret::digest("code")
}

fn host() -> Role {
    Role::Host { code: code(), token: Secret::digest("token"), guests: Guests::Anyone }
}

fn converse(role: Role, bytes: &[u8]) {
    let (mut now, joins) = (Instant::now(), matches!(role, Role::Joiner { .. }));
    let mut end = Endpoint::new(role, Offer::new("Fuzz".to_owned(), Terms::default()), now);
    let mut framer = kde::framer();
    framer.push(bytes);
    while let Ok(Some(line)) = framer.pop() {
        if joins && !end.is_linked() && end.standing() == super::Standing::Waiting {
            end.dialled(Privacy::Plain, now);
        }
        if end.is_linked() {
            end.hear(&line, now);
        } else if matches!(end.judge(Some(&line), Privacy::Plain), Admission::Seat | Admission::Invited) {
            end.admit(Some(&line), Privacy::Plain, now);
        }
        now += Duration::from_secs(2);
        end.tick(now);
        play_on(&mut end, now);
    }
    if let Some(state) = end.resumable_state() {
        let text = Unfinished::text(&Venue::Host(([127, 0, 0, 1], 1).into()), state);
        assert!(Unfinished::parse(&text).is_ok_and(|stored| stored.game == *state), "{text}");
    }
    end.hung_up(&Hangup::Closed(framer.rest()), now);
}

/// Makes our moves, and checks all that would be sent or shown.
fn play_on(end: &mut Endpoint, now: Instant) {
    let mut bot = Bot::new(Gunner::Medium, DealNumber(1), Some(Duration::ZERO));
    for _ in 0..2 {
        let over = end.session().round().outcome().map(|_| Action::Rematch);
        bot.decide(end, now).or(over).into_iter().for_each(|action| end.act(action, now));
    }
    let _ = (end.session().round().seas(), end.session().score(), Keepsake::of(end.session(), ""));
    assert!(end.take_lines().iter().all(|line| line.len() <= LINE_LIMIT));
    assert!(end.take_events().iter().all(|event| !event.to_string().contains(char::is_control)));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LINES: &str = "(guess\\([0-3], ?[1-3]\\)|reply\\((HIT|MISS|WIN|REPEAT)\\)|yourTurn\\(\\)|sunk\\([12]\\)\
        |commit\\(a\\)|reveal\\(a, 1 A1\\)|resign\\(\\)|rematch\\(\\)|(chat|name)\\(.{0,4}\\)|ping\\([0-3]\\)|.{0,5})";
    const DOCUMENT: &str = "<kmessage><msgtype>[0-9]</msgtype>\
        (<fieldx>[01]</fieldx><fieldy>0</fieldy><fieldstate>(1|99)</fieldstate>|<chat>.{0,3}</chat>|<ship2>9 0 [01]</ship2>)?</kmessage>";

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_run_of_messages_breaks_an_endpoint(
            said in prop::collection::vec(LINES, 0..40),
            documents in prop::collection::vec(DOCUMENT, 0..20),
        ) {
            lines(said.join("\n").as_bytes());
            xml(documents.concat().as_bytes());
        }

        #[test]
        fn a_stored_game_with_one_byte_changed_is_refused_or_plays_on(at in 0..1_000_usize, byte in b'0'..b'E') {
            let mut bytes = include_bytes!("../../../tests/fixtures/v1/network.ron").to_vec();
            bytes[at] = byte;
            stored(&bytes);
        }
    }
}
