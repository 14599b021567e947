//! Cheats are caught, and honest players never are.

use super::pair::Pair;
use super::*;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::Turn;
use crate::battleship::net::fair_play::{Honesty, Lie, Reveal};
use crate::battleship::{Answer, Board, Report};

const MOVED: &str = "5 A1 across; 4 A3 across; 3 A5 across; 3 A7 across; 2 I10 across";
const SHORT: &str = "5 A1 across; 4 A3 across; 3 A5 across; 3 A7 across";

fn sealed(ships: &str) -> String {
    format!("salt, {ships}")
}

/// The host fires in reading order at a joiner that commits to one fleet, answers from another,
/// says `lie` at one cell, and wins only if the host runs out of cells.
fn game(committed: &str, played: &str, lie: Option<(&str, &str)>) -> Probe {
    let mut host = Probe::hosting(Some(HELLO));
    host.hear(&format!("commit({})", Reveal::from_text(&sealed(committed)).commitment()));
    let mut board = Board::new(fleet(played));
    for (ours, theirs) in Cell::all().zip(Cell::all().collect::<Vec<_>>().into_iter().rev()) {
        host.act(Action::Fire(ours));
        if let Some((_, line)) = lie.filter(|&(at, _)| cell(at) == ours) {
            host.hear(line);
            host.act(Action::Fire(ours));
        }
        let answer = match board.shoot(ours) {
            Answer::Sunk(ship) => format!("sunk({})\nreply(HIT)", ship.length()),
            Answer::Win(ship) => format!("sunk({})\nreply(WIN)", ship.length()),
            Answer::Hit => "reply(HIT)".to_owned(),
            _ => "reply(MISS)".to_owned(),
        };
        host.hear(&format!("{answer}\n{}", guess(theirs)));
        if let Turn::Over(_) = host.round().turn() {
            break;
        }
    }
    host
}

fn verdict(mut host: Probe, revealed: &str) -> Honesty {
    assert_eq!(host.round().verdict(), None);
    host.hear(&format!("reveal({})", sealed(revealed)));
    host.round().verdict().unwrap()
}

fn caught(shot: u32, at: &str, said: Option<Report>, truth: Report) -> Honesty {
    Honesty::Caught(Lie::Answer { shot, cell: cell(at), said, truth })
}

#[test]
fn an_honest_opponent_is_verified_whatever_its_case_and_spacing() {
    assert_eq!(
        verdict(game(SHIPS, SHIPS, None), &SHIPS.to_uppercase().replace("; ", ";")),
        Honesty::Verified
    );
}

#[test]
fn a_moved_ship_is_caught_whichever_fleet_is_shown() {
    assert_eq!(verdict(game(SHIPS, MOVED, None), SHIPS), caught(81, "A9", Some(Report::Miss), Report::Hit));
    assert_eq!(verdict(game(SHIPS, MOVED, None), MOVED), Honesty::Caught(Lie::OtherFleet));
}

#[test]
fn a_denied_hit_is_caught_at_its_shot() {
    let verdict = verdict(game(SHIPS, SHIPS, Some(("B3", "reply(MISS)"))), SHIPS);
    assert_eq!(verdict, caught(22, "B3", Some(Report::Miss), Report::Hit));
    assert_eq!(verdict.to_string(), "Fair play: caught at shot 22");
}

#[test]
fn a_hidden_sinking_a_false_repeat_and_a_denied_win_are_caught() {
    let lying = |at, line| verdict(game(SHIPS, SHIPS, Some((at, line))), SHIPS);
    assert_eq!(lying("E1", "reply(HIT)"), caught(5, "E1", Some(Report::Hit), Report::Sunk(5)));
    assert_eq!(lying("A1", "reply(REPEAT)"), caught(1, "A1", None, Report::Hit));
    assert_eq!(lying("B9", "sunk(2)\nreply(HIT)"), caught(82, "B9", Some(Report::Sunk(2)), Report::Sunk(2)));
}

#[test]
fn a_cheat_gets_no_point_for_its_win() {
    let mut host = game(SHIPS, SHIPS, Some(("B9", "reply(MISS)")));
    assert_eq!(host.end.session().score().theirs, 1);
    host.hear(&format!("reveal({})", sealed(SHIPS)));
    assert_eq!(host.end.session().score().theirs, 0);
}

#[test]
fn a_short_or_off_board_fleet_is_caught() {
    let off_board = format!("{SHORT}; 2 J10 across");
    for ships in [SHORT, &off_board] {
        assert_eq!(verdict(game(ships, SHORT, None), ships), Honesty::Caught(Lie::IllegalFleet));
    }
}

#[test]
fn an_opponent_that_will_not_reveal_is_unverified() {
    for (seconds, lines) in [(10, ""), (0, "bye()")] {
        let mut host = game(SHIPS, SHIPS, None);
        host.hear(lines);
        host.wait(seconds);
        assert_eq!(host.round().verdict(), Some(Honesty::Unverified));
    }
}

#[test]
fn no_shot_is_fired_or_answered_before_the_opponent_commits_and_it_commits_once() {
    let mut joiner = Probe::joining(Some("code"));
    joiner.hear("welcome(1, 5 4 3 3 2, touching, host, token, fairplay)");
    joiner.place(SHIPS);
    assert!(joiner.hear("guess(1, 1)").is_empty());
    let mut host = Probe::hosting(Some(HELLO));
    assert!(host.fire("A1").is_empty());
    host.hear("commit(abc)\ncommit(def)");
    assert_eq!(host.ignored(), 1);
}

fn assert_honest_games_are_verified(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut pair = Pair::of_bots(Some("code"), [Gunner::Easy, Gunner::Medium][seed as usize % 2], seed);
        pair.play();
        pair.assert_agreed(seed);
        for player in [&pair.host, &pair.joiner] {
            assert_eq!(player.round().verdict(), Some(Honesty::Verified), "{seed}");
            assert!(player.end.is_settled());
        }
    }
}

#[test]
fn honest_games_accuse_nobody() {
    assert_honest_games_are_verified(0..20);
}

#[test]
#[ignore = "a thousand whole games"]
fn a_thousand_honest_games_accuse_nobody() {
    assert_honest_games_are_verified(0..1_000);
}
