//! Dropped links and restarts.

use super::pair::{Pair, Player};
use super::*;
use crate::battleship::Spacing;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::Turn;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::unfinished::Unfinished;
use crate::engine::LoadError;

/// Two games with a remark from each side between them. Each player knows where to fire, after a
/// miss or two, so that the games are short.
fn short_match(rules: FleetRules) -> impl Fn() -> Pair {
    let pair = move || {
        let hosting =
            Player::new(host(Guests::InvitedOnly), Offer { rules, ..offer("Host") }, Gunner::Easy, 1);
        let joining =
            Player::new(Role::Joiner { code: Some(secret("code")) }, offer("Joiner"), Gunner::Easy, 2);
        Pair::new(hosting, joining, 1)
    };
    let mut rehearsal = pair();
    rehearsal.play();
    let aims = [&rehearsal.joiner, &rehearsal.host].map(|target| {
        let ships = target.round().hidden().unwrap().0.cells();
        (!ships).iter().take(2).chain(ships.iter()).collect::<Vec<_>>()
    });
    move || {
        let mut pair = pair();
        for (player, script) in [&mut pair.host, &mut pair.joiner].into_iter().zip(aims.clone()) {
            player.script = script;
            player.afterwards = [Action::Chat("Good game (né?)".to_owned())].into();
        }
        pair
    }
}

/// Breaks the game with `mishap` after every `step`th byte, and checks that it ends as if nothing had happened.
fn assert_survives(start: impl Fn() -> Pair, step: usize, mishap: impl Fn(&mut Pair)) {
    let mut whole = start();
    whole.play();
    for limit in (0..=whole.delivered).step_by(step) {
        let mut pair = start();
        pair.play_until(limit);
        mishap(&mut pair);
        pair.play();
        pair.assert_agreed(limit);
        for (player, unbroken) in [(&pair.host, &whole.host), (&pair.joiner, &whole.joiner)] {
            assert_eq!(player.round().shots(), unbroken.round().shots(), "{limit}");
            assert_eq!(player.round().verdict(), Some(Honesty::Verified), "{limit}");
            assert_eq!(player.end.session().chat().len(), unbroken.end.session().chat().len(), "{limit}");
            assert_eq!(player.end.session().their_name(), unbroken.end.session().their_name(), "{limit}");
        }
    }
}

fn two_ships() -> FleetRules {
    FleetRules::new(&[2, 1], Spacing::Apart).unwrap()
}

#[test]
fn a_link_cut_after_any_byte_loses_no_line_and_repeats_none() {
    assert_survives(short_match(two_ships()), 1, |pair| pair.cut(pair.delivered % 2 == 0));
}

#[test]
#[ignore = "some thousands of classic games"]
fn a_classic_game_survives_a_cut_after_any_byte_whether_or_not_the_host_notices() {
    for notices in [true, false] {
        assert_survives(short_match(FleetRules::CLASSIC), 1, |pair| pair.cut(notices));
    }
}

#[test]
fn either_side_or_both_may_restart_from_what_was_stored() {
    for (host, joiner) in [(true, false), (false, true), (true, true)] {
        assert_survives(short_match(two_ships()), 11, |pair| {
            for (player, restarts) in [(&mut pair.host, host), (&mut pair.joiner, joiner)] {
                if restarts && player.end.resumable_state().is_some() {
                    player.restart(pair.now);
                }
            }
            pair.cut(true);
        });
    }
}

#[test]
fn a_match_with_a_rematch_survives_a_cut_every_few_lines() {
    let mut pair = Pair::of_bots(Some("code"), Gunner::Medium, 3);
    pair.host.afterwards.push_back(Action::Rematch);
    pair.joiner.afterwards.push_back(Action::Rematch);
    for limit in (400..20_000).step_by(301) {
        pair.play_until(limit);
        pair.cut(true);
    }
    pair.play();
    pair.assert_agreed("many cuts");
    assert_eq!(pair.host.end.session().game_number(), 2);
}

#[test]
fn a_heartbeat_is_sent_and_ten_silent_seconds_are_a_dead_link() {
    let mut host = Probe::hosting(Some(HELLO));
    host.hear("name(Joiner)");
    assert_eq!([host.wait(2), host.wait(1), host.wait(6)].concat(), ["ping(1)", "ping(1)"]);
    assert_eq!(host.end.standing(), Standing::Connected);
    host.wait(1);
    assert_eq!(host.end.standing(), Standing::Reconnecting);
}

#[test]
fn a_shot_fired_while_the_link_is_down_goes_out_when_it_is_back() {
    let mut host = Probe::hosting(Some(HELLO));
    host.hear("commit(abc)");
    host.hang_up("");
    assert!(host.fire("B7").is_empty());
    assert_eq!(host.admit(Some("resume(token, 2)")), ["resumed(1)", "guess(2, 7)"]);
}

#[test]
fn running_out_of_patience_keeps_the_game_and_leaving_does_not() {
    let mut host = Probe::hosting(Some(HELLO));
    host.end.limit_patience(Duration::from_secs(60));
    host.hang_up("");
    host.wait(59);
    assert_eq!(host.ending(), None);
    host.wait(1);
    assert_eq!((host.ending(), host.end.resumable_state().is_some()), (Some(Ending::OutOfPatience), true));
    let mut host = Probe::hosting(Some(HELLO));
    assert_eq!(host.act(Action::Leave), ["bye()"]);
    assert!(host.end.resumable_state().is_none());
}

#[test]
fn a_count_of_lines_never_sent_stops_the_game() {
    let mut host = Probe::hosting(Some(HELLO));
    host.admit(Some("resume(token, 99)"));
    assert_eq!(host.ending(), Some(Ending::Disagreement));
}

const STORED_LATEST: &str = include_str!("../../../../tests/fixtures/v2/network.ron");
const STORED: &str = include_str!("../../../../tests/fixtures/v1/network.ron");

#[test]
fn a_game_stored_by_version_1_carries_on() {
    let mut host = Probe::hosting(None);
    host.end = Endpoint::restore(Unfinished::parse(STORED).unwrap().game, host.now);
    assert_eq!(
        (host.end.standing(), host.round().turn()),
        (Standing::Reconnecting, Turn::TheirAnswer(cell("C2")))
    );
    assert_eq!(host.admit(Some("resume(token, 5)")), ["resumed(6)", "guess(3, 2)"]);
    assert_eq!(host.hear("sunk(2)\nreply(HIT)\nguess(2, 9)"), ["yourTurn()", "sunk(2)", "reply(HIT)"]);
}

#[test]
fn a_game_of_version_1_is_written_with_all_that_it_held() {
    let lie = r#"verdict: Some(Caught(Answer(shot: 1, cell: "B2", said: None, truth: Miss)))"#;
    for (from, to) in [
        ("", ""),
        (r#"host("127.0.0.1:7654")"#, r#"join("127.0.0.1:7654/code")"#),
        (r#"host(code: "code", token: "token", guests: anyone)"#, r#"joiner(code: Some("code"))"#),
        ("guests: anyone", "guests: invited_only"),
        ("seat: taken", "seat: offered"),
        ("outcome: None", "outcome: Some(they_gave_up)"),
        ("verdict: None", "verdict: Some(Caught(OtherFleet))"),
        ("verdict: None", lie),
    ] {
        assert!(STORED.contains(from));
        let text = STORED.replace('\r', "").replace(from, to);
        let Unfinished { venue, game } = Unfinished::parse(&text).unwrap();
        let latest = STORED_LATEST.replace('\r', "").replace(from, to);
        assert_eq!(Unfinished::text(&venue, &game), latest);
        assert_eq!(Unfinished::parse(&latest).unwrap().game, game);
    }
}

#[test]
fn a_stored_game_that_breaks_the_rules_is_refused() {
    for (from, to) in [
        ("\"2 A9 across\"", "\"2 I9 across\""),
        ("\"5 A1 across\"", "\"6 A1 across\""),
        ("by: them", "by: us"),
    ] {
        assert!(STORED.contains(from));
        assert!(
            matches!(Unfinished::parse(&STORED.replace(from, to)), Err(LoadError::Damaged { .. })),
            "{to}"
        );
    }
}
