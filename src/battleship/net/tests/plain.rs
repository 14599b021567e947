//! The plain protocol.

use super::pair::Pair;
use super::*;
use crate::battleship::Sinkings;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::event::Objection;
use crate::battleship::net::{Bot, Outcome, Turn};
use crate::engine::DealNumber;

const NOTHING: [&str; 0] = [];

fn assert_plain_games_agree(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut pair = Pair::of_bots(None, [Gunner::Easy, Gunner::Medium][seed as usize % 2], seed);
        pair.play();
        pair.assert_agreed(seed);
        for line in pair.host.sent.iter().chain(&pair.joiner.sent) {
            assert!(["guess(", "reply(", "yourTurn("].iter().any(|verb| line.starts_with(verb)), "{line}");
        }
    }
}

#[test]
fn games_with_lines_split_at_random_agree_on_the_winner() {
    assert_plain_games_agree(0..20);
}

#[test]
#[ignore = "a thousand whole games"]
fn a_thousand_games_with_lines_split_at_random_agree_on_the_winner() {
    assert_plain_games_agree(0..1_000);
}

#[test]
fn the_guesser_hands_over_after_a_hit_or_a_miss() {
    let mut host = Probe::hosting(None);
    assert_eq!(host.fire("C7"), ["guess(3, 7)"]);
    assert_eq!(host.hear("reply(HIT)"), ["yourTurn()"]);
    assert_eq!(host.hear("guess(10, 10)"), ["reply(MISS)"]);
    assert_eq!(host.round().turn(), Turn::OurShot);
}

#[test]
fn a_malformed_line_is_ignored_and_the_next_is_answered() {
    let mut host = Probe::hosting(Some("fire(1)"));
    assert_eq!(host.hear("guess(11, 1)\nreply(HIT)\nchat(hi)\nsunk(2)\nping(0)"), NOTHING);
    assert_eq!(host.hear("guess(2, 2)"), ["reply(MISS)"]);
    assert_eq!(host.ignored(), 6);
}

#[test]
fn the_same_cell_twice_is_a_repeat_and_the_same_player_goes_again() {
    let mut host = Probe::hosting(None);
    assert_eq!(host.hear("guess(1, 9)\nyourTurn()"), ["reply(HIT)"]);
    host.fire("A1");
    assert_eq!(host.hear("reply(MISS)\nguess(1, 9)"), ["yourTurn()", "reply(REPEAT)"]);
    assert_eq!((host.round().turn(), host.round().seas().0.hits.len()), (Turn::TheirShot, 1));
    assert_eq!(host.hear("guess(2, 9)"), ["reply(HIT)"]);
}

#[test]
fn a_second_guess_before_ours_is_out_of_turn() {
    let mut host = Probe::hosting(Some("guess(1, 1)"));
    let before = host.round().clone();
    assert_eq!(host.hear("guess(2, 1)"), NOTHING);
    assert_eq!((host.round(), host.ignored()), (&before, 1));
}

#[test]
fn a_late_hand_over_is_passed_over_quietly_and_a_second_is_not() {
    let mut host = Probe::hosting(Some("guess(1, 1)"));
    assert_eq!(host.fire("A1"), ["guess(1, 1)"]);
    assert_eq!((host.hear("yourTurn()"), host.ignored()), (Vec::new(), 0));
    assert_eq!((host.hear("yourTurn()"), host.ignored()), (Vec::new(), 1));
}

#[test]
fn a_guess_that_crosses_our_first_is_answered_once_ours_is() {
    let mut host = Probe::hosting(None);
    host.fire("A1");
    assert_eq!(host.hear("guess(1, 1)"), NOTHING);
    assert_eq!(host.hear("reply(MISS)"), ["yourTurn()", "reply(HIT)"]);
}

#[test]
fn an_early_guess_is_held_until_our_ships_are_placed() {
    let mut joiner = Probe::joining(None);
    assert_eq!(joiner.hear("guess(1, 1)\nguess(2, 2)"), NOTHING);
    assert_eq!(joiner.place(SHIPS), ["reply(HIT)"]);
}

#[test]
fn a_host_that_goes_second_hands_a_silent_joiner_the_opening() {
    let mut second = Probe::new(host(Guests::Anyone), Offer { opener: Side::Them, ..offer("") });
    assert_eq!(second.admit(None), ["yourTurn()"]);
    let mut joiner = Probe::joining(None);
    joiner.place(SHIPS);
    joiner.hear("yourTurn()");
    assert_eq!(joiner.round().turn(), Turn::OurShot);
}

#[test]
fn win_takes_the_place_of_the_last_hit_and_nothing_follows_it() {
    let mut host = Probe::hosting(None);
    let mut answers = Vec::new();
    for (theirs, ours) in fleet(SHIPS).cells().iter().zip(Cell::all()) {
        answers.append(&mut host.hear(&guess(theirs)));
        if host.act(Action::Fire(ours)).len() == 1 {
            host.hear("reply(MISS)");
        }
    }
    assert_eq!(answers, [vec!["reply(HIT)"; 16], vec!["reply(WIN)"]].concat());
    assert_eq!((host.round().outcome(), host.ending()), (Some(Outcome::Lost), Some(Ending::Finished)));
}

#[test]
fn sinkings_are_sent_before_their_reply_only_when_asked_for() {
    let mut host =
        Probe::new(host(Guests::Anyone), Offer { plain_sinkings: Sinkings::Announced, ..offer("") });
    host.place(SHIPS);
    host.admit(Some("guess(1, 9)"));
    host.fire("A1");
    assert_eq!(host.hear("reply(MISS)\nguess(2, 9)"), ["yourTurn()", "sunk(2)", "reply(HIT)"]);
}

#[test]
fn a_stream_that_ends_inside_a_line_means_the_opponent_left() {
    let mut host = Probe::hosting(None);
    host.fire("A1");
    host.hang_up("reply(HI");
    assert_eq!(host.round().outcome(), None);
    assert!(host.ending().unwrap().to_string().contains("the opponent left"));
}

#[test]
fn a_last_line_needs_no_line_ending() {
    assert_eq!(Probe::hosting(None).hang_up("guess(1, 1)"), ["reply(HIT)"]);
}

#[test]
fn a_cell_is_never_fired_at_twice() {
    let mut host = Probe::hosting(None);
    host.fire("A1");
    host.hear("reply(MISS)\nguess(1, 1)");
    assert_eq!(host.fire("A1"), NOTHING);
    assert_eq!(host.events.last(), Some(&Event::Objection(Objection::AlreadyShot(cell("A1")))));
}

/// Plays a bot that gets `answer` to every shot, against a peer that never sinks its last ship.
fn bot_told(answer: &str) -> (Probe, Vec<String>) {
    let (mut host, mut shots) = (Probe::hosting(None), Vec::new());
    let mut bot = Bot::new(Gunner::Medium, DealNumber(1), None);
    let mut targets = Cell::all().skip(1);
    while let Some(action) = bot.decide(&host.end, host.now) {
        shots.append(&mut host.act(action));
        if host.hear(answer) == ["yourTurn()"] {
            targets.next().map(|target| host.hear(&(guess(target) + "\nyourTurn()")));
        }
    }
    (host, shots)
}

#[test]
fn answers_that_fit_no_fleet_are_reported_once_and_play_goes_on() {
    for answer in ["reply(MISS)", "reply(HIT)"] {
        let (host, shots) = bot_told(answer);
        assert_eq!(host.events.iter().filter(|event| **event == Event::Impossible).count(), 1);
        assert_eq!(shots.iter().collect::<std::collections::HashSet<_>>().len(), 100);
    }
}

#[test]
fn a_win_after_too_few_hits_is_reported() {
    let (host, _) = bot_told("reply(WIN)");
    assert!(host.events.contains(&Event::Impossible));
}

#[test]
fn fresh_cells_that_keep_being_called_repeats_stop_the_game() {
    let (host, shots) = bot_told("reply(REPEAT)");
    assert_eq!(host.ending(), Some(Ending::Repeats));
    assert_eq!(shots.iter().collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn a_flood_of_bad_lines_or_of_old_shots_ends_the_connection() {
    let mut host = Probe::hosting(None);
    host.hear(&"babble\n".repeat(500));
    assert_eq!((host.ending(), host.ignored()), (Some(Ending::Flood), 99));
    let mut host = Probe::hosting(Some("guess(1, 1)"));
    host.fire("A1");
    host.hear(&("reply(MISS)\n".to_owned() + &"guess(1, 1)\n".repeat(2_000)));
    assert_eq!((host.ending(), host.round().shots().len()), (Some(Ending::Stuck), 2));
}

#[test]
fn the_bot_waits_two_seconds_for_a_hand_over_and_no_longer() {
    let host = Probe::hosting(Some("guess(1, 1)"));
    let mut bot = Bot::new(Gunner::Easy, DealNumber(1), Some(Bot::NETWORK_PATIENCE));
    let mut fires_after = |millis| bot.decide(&host.end, host.now + Duration::from_millis(millis)).is_some();
    assert_eq!([0, 1_999, 2_000].map(&mut fires_after), [false, false, true]);
}
