//! Invitations, names, chat and rematches.

use super::pair::Pair;
use super::*;
use crate::battleship::Spacing;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::event::Objection;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::message::CHAT_LIMIT;
use crate::battleship::net::{Dialect, Outcome, Turn};
use crate::link::Admission;
use crate::link::LINE_LIMIT;
use crate::link::Refusal;

#[test]
fn an_invite_only_host_seats_nobody_without_the_code() {
    let host = Probe::new(host(Guests::InvitedOnly), offer(""));
    for opening in [None, Some("guess(1, 1)"), Some("<kmessage></kmessage>"), Some("ping(0)")] {
        assert_eq!(host.end.judge(opening, Privacy::Plain), Admission::Dismiss);
    }
    for opening in ["hello(1, wrong)", "hello()", "hello(1, co de)"] {
        assert_eq!(host.end.judge(Some(opening), Privacy::Plain), Admission::Refuse(Refusal::Code));
    }
    assert_eq!(host.end.judge(Some("resume(token, 0)"), Privacy::Plain), Admission::Refuse(Refusal::Token));
    assert_eq!(host.end.judge(Some("Hello(7, CODE, mines)"), Privacy::Plain), Admission::Invited);
}

#[test]
fn once_the_joiner_has_spoken_only_its_token_opens_the_door() {
    let mut host = Probe::hosting(Some(HELLO));
    host.hear("ping(0)");
    assert_eq!(host.end.judge(Some(HELLO), Privacy::Plain), Admission::Refuse(Refusal::Busy));
    assert_eq!(host.end.judge(Some("resume(guessed, 0)"), Privacy::Plain), Admission::Refuse(Refusal::Token));
    assert_eq!(host.end.judge(None, Privacy::Plain), Admission::Dismiss);
    assert_eq!(host.end.judge(Some("resume(token, 0)"), Privacy::Plain), Admission::Seat);
}

#[test]
fn only_the_features_that_both_have_are_used() {
    let mut host = Probe::new(host(Guests::Anyone), offer("Host"));
    assert_eq!(
        host.admit(Some("hello(2, code, chat)")),
        ["welcome(1, 5 4 3 3 2, touching, host, token, chat)"]
    );
    assert_eq!([host.place(SHIPS), host.wait(60), host.fire("A1")].concat(), ["guess(1, 1)"]);
    host.hear("name(Joiner)\nchat(hi)");
    assert_eq!((host.ignored(), host.end.session().chat().len()), (1, 1));
}

#[test]
fn a_late_hello_counts_until_the_first_reply() {
    let mut host = Probe::hosting(None);
    host.fire("A1");
    assert!(host.hear(HELLO)[0].starts_with("welcome("));
    assert_eq!((host.round().terms().dialect, host.round().turn()), (Dialect::Invited, Turn::TheirFleet));

    let mut host = Probe::hosting(Some("guess(1, 1)"));
    assert!(host.hear(HELLO).is_empty());
    assert_eq!(host.round().terms().dialect, Dialect::Plain);
}

#[test]
fn a_late_hello_with_a_wrong_code_gives_the_seat_back() {
    let mut host = Probe::hosting(None);
    assert_eq!(host.hear("hello(1, wrong)"), ["refused(code)"]);
    assert_eq!((host.end.standing(), host.end.is_linked()), (Standing::Waiting, false));
    assert!(host.round().hidden().is_some());
}

#[test]
fn the_hosts_rules_hold_and_a_fleet_that_breaks_them_is_placed_again() {
    let mut joiner = Probe::joining(Some("code"));
    joiner.place(SHIPS);
    joiner.hear("guess(1, 1)\nwelcome(1, 3 2, apart, joiner, token, fairplay)");
    assert_eq!(joiner.round().terms().rules, FleetRules::new(&[3, 2], Spacing::Apart).unwrap());
    assert_eq!((joiner.round().turn(), joiner.round().opener()), (Turn::OurFleet, Side::Us));
    assert!(joiner.events.contains(&Event::FleetOutdated));
}

#[test]
fn a_joiner_is_told_why_it_got_no_seat() {
    let ending = |step: fn(&mut Probe) -> Vec<String>, code| {
        let mut joiner = Probe::joining(code);
        step(&mut joiner);
        joiner.ending().unwrap()
    };
    assert_eq!(ending(|joiner| joiner.hear("refused(code)"), Some("a")), Ending::Refused(Refusal::Code));
    assert_eq!(ending(|joiner| joiner.wait(10), Some("a")), Ending::NoWelcome);
    assert_eq!(ending(|joiner| joiner.hang_up(""), None), Ending::NeverSpoke);
}

#[test]
fn a_remark_cannot_carry_a_second_line() {
    let mut host = Probe::hosting(Some(HELLO));
    assert_eq!(host.act(Action::Chat("hi)\nresign(\x1b".to_owned())), ["chat(hi) resign(\u{fffd})"]);
    assert!(host.act(Action::Chat("é".repeat(501))).is_empty());
    assert_eq!(host.events.last(), Some(&Event::Objection(Objection::LongRemark)));
}

#[test]
fn a_plain_peer_is_never_sent_chat() {
    let mut host = Probe::hosting(None);
    assert!(
        [host.act(Action::Chat("hi".to_owned())), host.wait(60), host.act(Action::Leave)].concat().is_empty()
    );
}

#[test]
fn endless_chat_keeps_only_the_latest() {
    let mut host = Probe::hosting(Some(HELLO));
    (0..300).for_each(|number| drop(host.hear(&format!("chat({number})"))));
    let chat: Vec<_> = host.end.session().chat().collect();
    assert_eq!((chat.len(), chat[0].text.as_str()), (100, "200"));
}

#[test]
fn a_rematch_needs_both_and_the_other_player_starts() {
    let mut pair = Pair::of_bots(Some("code"), Gunner::Medium, 1);
    pair.host.afterwards.push_back(Action::Rematch);
    pair.play();
    assert_eq!(pair.joiner.end.session().rematch_asked_by(), Some(Side::Them));
    assert_eq!(pair.host.end.session().game_number(), 1);
    pair.joiner.afterwards.push_back(Action::Rematch);
    pair.play();
    pair.assert_agreed("the rematch");
    assert_eq!(pair.host.round().shots()[0].by, Side::Them);
    let (ours, theirs) = (pair.host.end.session().score(), pair.joiner.end.session().score());
    assert_eq!((ours.ours, ours.theirs, ours.ours + ours.theirs), (theirs.theirs, theirs.ours, 2));
    assert_eq!(pair.host.end.session().their_name().unwrap(), "Joiner");
}

#[test]
fn giving_up_loses_at_any_moment_and_is_still_checked() {
    let mut given_up = 0;
    for limit in 600..700 {
        let mut pair = Pair::of_bots(Some("code"), Gunner::Easy, 1);
        pair.play_until(limit);
        if matches!(pair.host.round().turn(), Turn::OurShot | Turn::TheirShot) {
            pair.host.end.act(Action::GiveUp, pair.now);
            pair.play();
            pair.assert_agreed(limit);
            assert_eq!(pair.joiner.round().outcome(), Some(Outcome::TheyGaveUp));
            assert_eq!(
                [&pair.host, &pair.joiner].map(|one| one.round().verdict()),
                [Some(Honesty::Verified); 2]
            );
            given_up += 1;
        }
    }
    assert!(given_up > 20);
}

#[test]
fn resignations_that_cross_give_nobody_the_game() {
    let mut host = Probe::hosting(Some(HELLO));
    host.hear("commit(abc)");
    host.act(Action::GiveUp);
    host.hear("resign()");
    assert_eq!(
        (host.round().outcome(), host.end.session().score()),
        (Some(Outcome::BothGaveUp), Default::default())
    );
}

#[test]
fn a_thai_name_of_39_letters_goes_both_ways_whole() {
    let name = "ที่".repeat(39);
    let line = format!("name({name})");
    let mut host = Probe::new(host(Guests::Anyone), offer(&name));
    assert!(host.admit(Some(HELLO)).contains(&line));
    host.hear(&line);
    assert_eq!(host.end.session().their_name(), Some(name));
}

/// The length of a line is all that Parlour 0.1 refuses a name for.
#[test]
fn no_name_makes_a_line_too_long() {
    let name = format!("\"{}", "\u{301}".repeat(200)).repeat(99);
    for opening in [HELLO, "<kmessage><msgtype>0</msgtype></kmessage>"] {
        let mut host = Probe::new(host(Guests::Anyone), offer(&name));
        let sent = [host.admit(Some(opening)), host.act(Action::Chat("\"".repeat(CHAT_LIMIT)))].concat();
        assert!(sent.last().unwrap().contains("chat"));
        assert!(sent.iter().all(|line| line.len() <= LINE_LIMIT));
    }
}
