//! The other rules of turns, who starts, and what goes to the library.

use super::pair::{Pair, Player};
use super::*;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::fair_play::Honesty;
use crate::battleship::net::{Keepsake, Turn};
use crate::battleship::{self, Turns};
use crate::link::{Admission, Refusal};

fn by(turns: Turns) -> Offer {
    Offer { turns, ..offer("Host") }
}

fn seated(turns: Turns) -> Probe {
    let mut host = Probe::new(host(Guests::InvitedOnly), by(turns));
    host.place(SHIPS);
    assert!(
        host.admit(Some("hello(1, code, sinkings, again, salvo)"))[0]
            .ends_with(&format!("sinkings, {turns})"))
    );
    host
}

#[test]
fn two_bots_agree_under_each_rule_through_cuts_and_restarts_and_the_library_gets_the_same_game() {
    for (seed, turns, opener) in
        [(1, Turns::Again, Side::Us), (2, Turns::Salvo, Side::Them), (3, Turns::Salvo, Side::Us)]
    {
        let hosting =
            Player::new(host(Guests::InvitedOnly), Offer { opener, ..by(turns) }, Gunner::Hard, seed);
        let joining =
            Player::new(Role::Joiner { code: Some(secret("code")) }, offer("Joiner"), Gunner::Medium, 9);
        let mut pair = Pair::new(hosting, joining, seed);
        for limit in (500..6_000).step_by(173) {
            pair.play_until(limit);
            pair.host.restart(pair.now);
            pair.joiner.restart(pair.now);
            pair.cut(true);
        }
        pair.play();
        pair.assert_agreed(turns);
        for player in [&pair.host, &pair.joiner] {
            let (round, kept) = (player.round(), Keepsake::of(player.end.session(), "").unwrap());
            assert_eq!((round.terms().turns(), round.verdict()), (turns, Some(Honesty::Verified)));
            let log = kept
                .game()
                .battle()
                .log()
                .iter()
                .map(|shot| (shot.by == battleship::Player::First, shot.cell));
            assert!(log.eq(round.shots().iter().map(|shot| (shot.by == Side::Us, shot.cell))));
            assert_eq!(kept.game().sea(battleship::Player::Second).ships.len(), 5);
        }
        assert_eq!(pair.host.round().shots()[0].by, opener);
    }
}

#[test]
fn a_hit_keeps_the_turn_and_a_miss_hands_it_over() {
    let mut host = seated(Turns::Again);
    host.fire("A1");
    assert_eq!((host.hear("reply(HIT)"), host.round().turn()), (vec![], Turn::OurShot));
    host.fire("B1");
    assert_eq!(
        host.hear("reply(MISS)\nguess(1, 1)\nguess(9, 9)\nguess(8, 8)"),
        ["yourTurn()", "reply(HIT)", "reply(MISS)"]
    );
    assert_eq!(host.ignored(), 1);
}

#[test]
fn no_shot_of_a_salvo_is_answered_before_the_last_and_a_sinking_takes_one_away() {
    let mut host = seated(Turns::Salvo);
    ["A1", "B1", "C1", "D1", "E1"].into_iter().for_each(|cell| _ = host.fire(cell));
    assert_eq!(
        host.hear("reply(HIT)\nsunk(2)\nreply(HIT)\nreply(MISS)\nreply(MISS)\nreply(MISS)"),
        ["yourTurn()"]
    );
    assert!(host.hear("guess(1, 1)\nguess(2, 2)\nguess(3, 2)").is_empty());
    assert_eq!((host.hear("guess(4, 2)\nguess(5, 2)").len(), host.ignored()), (4, 1));
}

#[test]
fn a_peer_that_lacks_the_rule_is_refused() {
    for turns in [Turns::Again, Turns::Salvo] {
        let host = Probe::new(host(Guests::Anyone), by(turns));
        assert_eq!(host.end.judge(Some(HELLO), Privacy::Plain), Admission::Refuse(Refusal::Rules));
    }
}

#[test]
fn a_stray_caller_takes_no_seat_or_gives_it_back() {
    let waiting = Probe::new(host(Guests::Anyone), offer("Host"));
    for opening in ["GET / HTTP/1.1", "SSH-2.0-client", "\u{16}\u{3}\u{1}"] {
        assert_eq!(waiting.end.judge(Some(opening), Privacy::Plain), Admission::Ignore);
    }
    let mut host = Probe::hosting(Some("EHLO there"));
    host.fire("A1");
    host.hang_up("");
    assert_eq!((host.end.standing(), host.round().turn()), (Standing::Waiting, Turn::OurShot));
}

#[test]
fn a_silent_opponent_is_timed_only_while_it_is_waited_for() {
    let mut host = Probe::hosting(None);
    host.wait(100);
    host.fire("A1");
    host.wait(125);
    let told = host
        .events
        .iter()
        .filter_map(|event| if let Event::Silent(time) = event { Some(time.as_secs()) } else { None });
    assert_eq!(Vec::from_iter(told), [30, 60, 120]);
}

#[test]
fn a_player_who_left_while_the_other_was_away_says_so_when_it_is_back() {
    for host_leaves in [true, false] {
        let mut pair = Pair::of_bots(Some("code"), Gunner::Easy, 1);
        pair.play_until(1_000);
        let leaver = if host_leaves { &mut pair.host } else { &mut pair.joiner };
        leaver.restart(pair.now);
        leaver.end.act(Action::Part, pair.now);
        leaver.restart(pair.now);
        assert_eq!(leaver.end.standing(), Standing::Parting);
        pair.cut(true);
        pair.play();
        let (leaver, other) =
            if host_leaves { (&pair.host, &pair.joiner) } else { (&pair.joiner, &pair.host) };
        assert_eq!(
            (leaver.end.resumable_state(), other.end.standing()),
            (None, Standing::Ended(Ending::TheyLeft))
        );
    }
}
