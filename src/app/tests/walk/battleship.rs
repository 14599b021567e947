//! Battleship: against the computer, at one screen and over a network.

use std::io::Write;
use std::net::TcpStream;

use egui::Key;

use super::walk;
use crate::app::rig::Rig;
use crate::battleship::view::steps::*;
use crate::battleship::{Battleship, Cell, Cells};
use crate::link::stand_in::LocalRelay;
use crate::ui::Command;

fn solo(level: &str) -> Rig {
    Rig::open(&format!("battleship --level {level} --deal 42"))
}

fn set_sail(rig: &mut Rig) {
    rig.click("Random");
    rig.click("Ready");
}

fn enemy_cells(rig: &mut Rig) -> Cells {
    rig.game::<Battleship>().setup().enemy.cells()
}

fn shoot(rig: &mut Rig, cells: Cells) {
    rig.type_text(&String::from_iter(cells.iter().map(|cell| format!("{cell}\n"))));
}

fn look_and_close(rig: &mut Rig) {
    rig.look();
    rig.press(Key::Escape);
}

#[test]
fn placing_a_fleet() {
    walk(|| {
        let mut rig = solo("easy-apart-6.5.4.3.2.1");
        rig.look();
        rig.click("Battleship (4)");
        rig.press(Key::R);
        rig.press(Key::Escape);
        rig.type_text("a1\na2\n");
        rig.look();
        rig.type_text("a1\n\x1bk9\n");
        rig.click("Random");
        rig.click("Keep this fleet");
        rig.shortcut(Command::Hint);
        rig.look();
    });
}

#[test]
fn the_help_the_levels_and_other_rules() {
    walk(|| {
        let mut rig = solo("casual");
        rig.run(Command::Help);
        look_and_close(&mut rig);
        rig.click("Level");
        look_and_close(&mut rig);
        rig.click("Other rules");
        rig.click("Salvo");
        fill(&mut rig, "Lengths of the ships", "?");
        rig.look();
    });
}

#[test]
fn what_the_computer_has_learned() {
    walk(|| {
        let mut rig = Rig::open("battleship --level hard-5.4.3");
        for _ in 0..2 {
            rig.type_text("a1\na3\na5\n\na1\n");
            rig.run(Command::GiveUp);
            rig.desk().keeper.flush();
            rig.run(Command::New);
        }
        assert!(rig.sees("has learned"));
        rig.look();
    });
}

#[test]
fn hints_notes_and_chances() {
    walk(|| {
        let mut rig = solo("easy-3.2");
        set_sail(&mut rig);
        rig.look();
        for shots in [Cells::NONE, enemy_cells(&mut rig).first().unwrap().into()] {
            shoot(&mut rig, shots);
            for _ in 0..3 {
                rig.shortcut(Command::Hint);
                rig.look();
            }
        }
        rig.type_text("j9m");
        rig.click("Check my notes");
        rig.click("Show each cell's chance");
        rig.look();
    });
}

#[test]
fn a_win_and_its_review() {
    walk(|| {
        let mut rig = solo("easy-3.2");
        set_sail(&mut rig);
        let ships = enemy_cells(&mut rig);
        shoot(&mut rig, (!ships).iter().take(2).collect());
        shoot(&mut rig, ships);
        rig.click("Enemy J10");
        rig.look();
        rig.shortcut(Command::Review);
        rig.look();
        rig.click("Go through them");
        rig.look();
    });
}

#[test]
fn a_loss_in_silence_and_the_coach_at_play() {
    walk(|| {
        let mut rig = solo("easy-silent-second-2");
        set_sail(&mut rig);
        shoot(&mut rig, Cell::all().step_by(13).collect());
        rig.type_text("a1\n");
        rig.look();
        rig.run(Command::GiveUp);
        rig.look();
        rig.run(Command::Watch);
        rig.look();
    });
}

#[test]
fn a_salvo() {
    walk(|| {
        let mut rig = solo("easy-salvo-3.2");
        rig.look();
        set_sail(&mut rig);
        rig.type_text("a1\n");
        rig.look();
        rig.type_text("b2\n");
        (0..3).for_each(|_| rig.shortcut(Command::Hint));
        rig.look();
        rig.run(Command::GiveUp);
        rig.shortcut(Command::Review);
        rig.click("Go through them");
        rig.look();
    });
}

#[test]
fn the_lesson() {
    walk(|| {
        let mut rig = solo("easy");
        rig.run(Command::Lesson);
        rig.look();
        set_sail(&mut rig);
        for cells in ["a1", "c3", "f5", "a1\nf4", "f6", "b6", "c6"] {
            rig.type_text(&format!("{cells}\n"));
            rig.look();
        }
        assert!(rig.sees("Lesson finished"));
    });
}

#[test]
fn two_players() {
    walk(|| {
        let mut rig = solo("easy");
        rig.click("Two players");
        rig.click("Level");
        rig.look();
        rig.click("Hit shoots again");
        rig.look();
        rig.type_text("a1\na2\na3\na4\na5\n\n");
        rig.look();
        rig.press(Key::Space);
        set_sail(&mut rig);
        assert!(rig.sees("Player 2's J9: untried"));
        rig.type_text("j9\na1\n");
        rig.look();
        rig.run(Command::GiveUp);
        rig.look();
        rig.shortcut(Command::Review);
        rig.look();
    });
}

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
