//! Battleship over a network.

use std::io::Write;
use std::net::TcpStream;

use egui::Key;

use super::battleship::set_sail;
use super::{look_and_close, walk};
use crate::app::rig::Rig;
use crate::battleship::view::steps::*;
use crate::engine::Activity;
use crate::link::stand_in::LocalRelay;
use crate::ui::Command;

fn network() -> Rig {
    let mut rig = Rig::open("battleship");
    rig.supplies(&["Ada", "amber", "otter", "fire", "guess", "reply", "yourTurn"]);
    lobby(rig)
}

#[test]
fn the_lobby() {
    walk(|| {
        let mut rig = network();
        open_advanced(&mut rig);
        join(&mut rig, "127.0.0.1:9");
        hears(&mut rig, "Cannot reach");
        rig.look();
        rig.click("Same network");
        rig.look();
        rig.click("Somewhere else");
        fill(&mut rig, "The other types the code", "1234");
        rig.press(Key::Enter);
        rig.look();
        for opener in ["Get a code", "Relay", "Rules", "Other rules"] {
            rig.click(opener);
            look_and_close(&mut rig);
        }
    });
}

#[test]
fn a_game_in_the_list_and_a_knock() {
    walk(|| {
        let (mut host, mut joiner) = (network(), network());
        [&mut host, &mut joiner].into_iter().for_each(|rig| rig.click("Same network"));
        host.click("Host a game");
        host.click("Not in their list?");
        host.look();
        joiner.wait_until(|joiner| joiner.sees("Join Parlour player"));
        joiner.look();
        joiner.click("Join Parlour player");
        hears(&mut host, "asks to play");
        hears(&mut joiner, "digits");
        [&mut host, &mut joiner].into_iter().for_each(Rig::look);
        host.click("Accept");
        hears(&mut host, "Place your ships");
        host.look();
    });
}

#[test]
fn a_short_code() {
    walk(|| {
        let (relay, mut rig) = (LocalRelay::start(), network());
        rig.click("Somewhere else");
        rig.click("Relay");
        rig.click("A relay of your own");
        fill(&mut rig, "Its address", &relay.address.to_string());
        rig.look();
        // Unseen by the proofreader, until it has been told the code.
        rig.find("Get a code").click();
        rig.wait_until(|rig| rig.status().starts_with("Read your friend"));
        let status = rig.status();
        rig.supplies(&[status.split(' ').nth(5).unwrap().trim_end_matches('.')]);
        rig.look();
        rig.click("Cancel");
        hears(&mut rig, "One of you");
        fill(&mut rig, "The other types the code", "0000-amber-otter");
        rig.press(Key::Enter);
        rig.look();
    });
}

fn connected() -> (Rig, Rig) {
    let (mut ada, mut nameless) = (network(), network());
    fill(&mut ada, "Your name", "Ada");
    join(&mut nameless, &host(&mut ada, "2"));
    [&mut ada, &mut nameless].into_iter().for_each(place);
    (ada, nameless)
}

#[test]
fn a_network_game_to_its_end() {
    walk(|| {
        let (mut ada, mut nameless) = connected();
        fire(&mut ada, "A1");
        fill(&mut nameless, "Chat", "Ada!");
        nameless.press(Key::Enter);
        hears(&mut ada, "They say");
        ada.click("Enemy C3");
        ada.look();
        fire(&mut nameless, "J9");
        fire(&mut ada, "B1");
        nameless.wait_until(|rig| rig.sees("All your games"));
        nameless.click("Ask for a rematch");
        nameless.look();
        hears(&mut ada, "asks for a rematch");
        ada.look();
        ada.click("Leave");
        hears(&mut nameless, "Ada left");
        nameless.look();
        ada.wait_until(|rig| rig.sees("Your record"));
        ada.look();
    });
}

#[test]
fn a_lost_connection() {
    walk(|| {
        let (mut ada, other) = connected();
        drop(other);
        hears(&mut ada, "Reconnecting");
        ada.click("Has your address changed?");
        ada.look();
        ada.click("Leave");
        ada.look();
    });
}

#[test]
fn another_program_and_its_mistakes() {
    walk(|| {
        let mut rig = network();
        open_advanced(&mut rig);
        rig.click("Allow other programs");
        let invitation = host(&mut rig, "5 4 3 3 2");
        set_sail(&mut rig);
        rig.look();
        let mut socket = TcpStream::connect(invitation.split_once('/').unwrap().0).unwrap();
        socket.write_all(b"fire(1)\nguess(2, 2)\nyourTurn()\n").unwrap();
        hears(&mut rig, "Your turn");
        rig.look();
        drop(socket);
        hears(&mut rig, "the opponent left");
        rig.look();
    });
}

#[test]
fn a_game_calls_from_another_screen_and_asks_before_the_window_closes() {
    walk(|| {
        let (mut ada, mut nameless) = connected();
        nameless.run(Command::Open(Activity::Dominoes));
        fire(&mut ada, "J9");
        nameless.wait_until(|rig| rig.sees("Battleship: Your turn"));
        nameless.look();
        nameless.run(Command::Home);
        assert!(nameless.sees("Playing Ada"));
        nameless.look();
        assert!(nameless.refuses_to_close());
        nameless.look();
    });
}

#[test]
fn kde_naval_battle() {
    walk(|| {
        let mut rig = network();
        rig.supplies(&["root"]);
        open_advanced(&mut rig);
        rig.click("Allow other programs");
        let invitation = host(&mut rig, "4 3 2 1");
        let mut socket = TcpStream::connect(invitation.split_once('/').unwrap().0).unwrap();
        let recording = include_str!("../../../../tests/fixtures/kde/hosting.txt");
        // Its greeting, the rules, its name, and that its ships are placed.
        for document in recording.split("=== ").filter_map(|entry| entry.strip_prefix("kde")).take(4) {
            socket.write_all(document.trim_start().as_bytes()).unwrap();
        }
        hears(&mut rig, "Connected");
        assert!(rig.sees("KDE Naval Battle"));
        rig.look();
        set_sail(&mut rig);
        hears(&mut rig, "Your turn");
        rig.look();
    });
}
