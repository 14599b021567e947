//! `battleship` in each mode, `bot` and `nearby`.

use std::time::{Duration, Instant};

use super::{ARGUMENTS, Walk};
use crate::battleship::gunner::Gunner;
use crate::battleship::net::{Bot, Driver, Offer, Plan, SERVICES, Shelf};
use crate::battleship::{Cell, Terms};
use crate::engine::DealNumber;
use crate::engine::job::Waker;
use crate::engine::storage::DataDir;
use crate::link::nearby::Browser;
use crate::link::stand_in::LocalRelay;

/// Commands, levels, the protocol's words and the players' names.
const TYPED: &str = "parlour cli battleship bot games place across down remove random clear keep favourite forget ready \
    show undo redo nudge hint watch review new restart giveup share help quit rematch easy casual medium hard classic \
    single again salvo second silent apart same screen magic wormhole least authority localhost 3.1 3.2 \
    guess reply yourTurn sunk Ada Bo";

pub(super) fn walk() -> Walk {
    Walk::new(&Vec::from_iter(TYPED.split_whitespace()))
}

fn every_cell() -> String {
    Cell::all().map(|cell| format!("{cell}\n")).collect()
}

#[test]
fn a_game_against_the_computer() {
    let mut walk = walk();
    let placing = "help\nA1\nready\n??\nplace\nplace 3 J1 across\nplace 4 A1 down\nplace 11 A1 down\nplace 3 A1 down\n\
        place 1 A1\nplace 1 B1\nplace 1 J1\nremove E5\nremove J1\nkeep\nclear\nfavourite\nhint\nrandom\nkeep\nforget 2\n\
        forget 1\nready\nrandom\nK11\nA1\nA1\nnudge\nnudge\nnudge\nundo\nshow\n";
    assert!(walk.run("battleship --level easy --fleet 3,1 --apart --deal 42", placing).contains("Fire at"));
    let to_the_end = format!("random\nready\n{}share\nreview\n", every_cell());
    let said =
        walk.run("battleship --level easy --fleet 10,10,10,10 --turns again --second --deal 42", &to_the_end);
    assert!(said.contains("sank a flagship"), "{said}");
    let salvo = "random\nready\nA1\nB1 C1 D1\nB2\nhint\ngiveup\nreview\n";
    assert!(walk.run("battleship --level easy-salvo-3.2 --deal 42", salvo).contains("This salvo could"));
    assert!(walk.run("battleship --silent --deal 42", "random\nready\nA1\n").contains("Hits: "));
}

#[test]
fn two_players() {
    let script = "help\nname Ada\nplace 2 A1 across\nready\nshow\nplace 2 A1 across\nready\nA1\nJ10\nB1\nshare\nreview\n";
    assert!(walk().run("battleship --mode same-screen --fleet 2", script).contains("Ada won."));
}

#[test]
fn mistakes_in_the_flags() {
    let mut walk = walk();
    for (flags, reason) in [
        ("--level 7", "The levels are"),
        ("--turns 7", "The rules of turns"),
        ("--fleet 11", "not 11"),
        ("--fleet 10,10,10,10,10,10 --apart", "cannot fit"),
        ("--silent --turns salvo", "Salvo needs"),
        ("--mode same-screen --level easy", "no computer"),
        ("--host 0 --daily", "no daily deal"),
        ("--host 70000", "is not a port"),
        ("--host-code", "needs a relay"),
        ("--join 127.0.0.1:0", "Port 0"),
        ("--join 127.0.0.1:9", "Cannot reach"),
    ] {
        let said = walk.run(&format!("battleship {flags}"), "show\n");
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn the_bot_on_the_console() {
    let mut walk = walk();
    let said = walk
        .run("bot --level easy --deal 1", "?\nguess(1)\nreply(7)\nguess(0, 0)\nreply(REPEAT)\nreply(WIN)\n");
    assert!(said.contains("The bot won in 1 shot."), "{said}");
    let turn =
        |cell: Cell| format!("guess({}, {})\nyourTurn()\nreply(MISS)\n", cell.column() + 1, cell.row() + 1);
    let script = String::from_iter(Cell::all().map(turn));
    assert!(walk.run("bot --level easy --deal 1 --second --sunk", &script).contains("The bot lost in"));
}

/// Finds the game on `link::stand_in`'s network, which is in the memory of the process that hosts it.
/// It vanishes after so many `shots` of either side.
fn knock_and_play(shots: usize) {
    let browser = Browser::open(SERVICES, Waker::new(|| {})).unwrap();
    while browser.games().is_empty() {
        std::thread::sleep(Duration::from_millis(5));
    }
    let (plan, offer) =
        (Plan::Knock(browser.games().remove(0).address), Offer::new("Bo".into(), Terms::default()));
    let mut driver = Driver::open(&plan, offer, &Shelf::new(&DataDir::locate(), "bot")).unwrap();
    let mut bot = Bot::new(Gunner::Easy, DealNumber(1), None);
    while driver.endpoint().session().round().shots().len() < shots {
        match bot.decide(driver.endpoint(), Instant::now()) {
            Some(action) => driver.act(action),
            None => driver.step(None),
        }
    }
}

#[test]
fn a_network_game() {
    if std::env::var_os(ARGUMENTS).is_some() {
        std::thread::spawn(|| knock_and_play(usize::MAX));
    }
    let mut walk = walk();
    let script = "help\nundo\nrandom\nready\nshow\nrandom\nsay Ada\nsay\nrematch\nA1\nA1\ngiveup\nquit\n";
    let said = walk.run("battleship --host 0 --announce --name Ada --fleet 3", script);
    assert!(said.contains("Listening on") && said.contains("Shots: you 1"), "{said}");
    assert!(walk.run("nearby --seconds 1", "").contains("No game is announced"));
}

/// The arguments for a game whose opponent vanishes after a shot each.
pub(super) fn host_and_be_left() -> &'static str {
    if std::env::var_os(ARGUMENTS).is_some() {
        std::thread::spawn(|| knock_and_play(2));
    }
    "battleship --host 0 --announce --name Ada --fleet 3"
}

#[test]
fn a_network_game_is_broken_off() {
    let arguments = format!("{} --wait 1", host_and_be_left());
    let said = walk().run(&arguments, "random\nready\nJ10\nJ9\nJ8\nJ7\n");
    assert!(said.contains("To resume the game"), "{said}");
}

#[test]
fn a_short_code() {
    let (mut walk, relay) = (walk(), LocalRelay::start());
    assert!(
        walk.run(&format!("battleship --host-code --relay {}", relay.address), "quit\n").contains("Code: ")
    );
}
