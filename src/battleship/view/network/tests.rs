//! Network play through the whole window, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Instant;

use egui::{Key, Modifiers};

use crate::app::rig::Rig;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::{Address, Bot, Driver, Guests, Offer, Plan, Shelf};
use crate::battleship::{Cell, FleetRules, Sinkings};
use crate::engine::storage::DataDir;
use crate::engine::{Activity, DealNumber};
use crate::ui::Command;

fn lobby(mut rig: Rig) -> Rig {
    rig.click("Network");
    rig
}

fn fill(rig: &mut Rig, field: &str, text: &str) {
    rig.click(field);
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.harness.event(egui::Event::Text(text.to_owned()));
    rig.settle();
}

#[track_caller]
fn hears(rig: &mut Rig, words: &str) {
    rig.wait_until(|rig| rig.status().contains(words));
    rig.settle();
}

/// Hosts on any free port with ships of `lengths`, and returns the invitation.
fn host(rig: &mut Rig, lengths: &str) -> String {
    rig.click("Other rules");
    fill(rig, "Lengths of the ships", lengths);
    rig.click("Use these");
    fill(rig, "Port", "0");
    rig.click("Host a game");
    rig.names().into_iter().find(|name| name.starts_with("127.0.0.1:")).unwrap()
}

fn join(rig: &mut Rig, invitation: &str) {
    rig.click("Join");
    fill(rig, "Invitation", invitation);
    rig.press(Key::Enter);
}

fn other_program(rig: &Rig, plan: &Plan) -> Driver {
    let offer = Offer::new("Bot".to_owned(), FleetRules::CLASSIC, Sinkings::Announced);
    Driver::open(plan, offer, &Shelf::new(&DataDir::at(rig.path("bot")), "bot")).unwrap()
}

/// Lays the only ship with its first cell on A1.
fn place(rig: &mut Rig) {
    hears(rig, "Place your ships");
    rig.click("Your A1");
    rig.click("Ready");
}

fn fire(rig: &mut Rig, cell: &str) {
    hears(rig, "Your turn");
    rig.click(&format!("Enemy {cell}:"));
    rig.wait_until(|rig| !rig.sees(&format!("Enemy {cell}: untried")));
}

/// Two windows, each with one ship of 2 on A1 and B1.
fn two_windows() -> (Rig, Rig) {
    let mut ada = lobby(Rig::open("battleship"));
    let mut bo = lobby(Rig::open("battleship"));
    fill(&mut ada, "Your name", "Ada");
    let invitation = host(&mut ada, "2");
    join(&mut bo, &invitation);
    place(&mut ada);
    place(&mut bo);
    (ada, bo)
}

#[test]
fn two_windows_chat_play_and_have_a_rematch() {
    let (mut ada, mut bo) = two_windows();
    fill(&mut ada, "Chat", "Good luck");
    ada.press(Key::Enter);
    bo.wait_until(|bo| bo.sees("Ada: Good luck"));
    fire(&mut ada, "A1");
    fire(&mut bo, "J10");
    fire(&mut ada, "B1");
    hears(&mut ada, "You won: the whole enemy fleet is sunk. Fair play: verified");
    hears(&mut bo, "You lost: your last ship is sunk. Fair play: verified");
    assert!(bo.sees("Enemy A1: destroyer"), "{:?}", bo.names());

    bo.click("Ask for a rematch");
    ada.wait_until(|ada| ada.sees("Accept the rematch"));
    ada.click("Accept the rematch");
    place(&mut ada);
    place(&mut bo);
    hears(&mut bo, "Your turn");
    bo.menu("Game", Command::GiveUp);
    ada.wait_until(|ada| ada.sees("2\nwon") && ada.sees("0\nlost"));
}

#[test]
fn either_window_can_be_closed_and_opened_in_mid_game() {
    let (mut ada, mut bo) = two_windows();
    fire(&mut ada, "A1");
    bo = bo.reopen("battleship");
    fire(&mut bo, "J10");
    ada = ada.reopen("battleship");
    assert!(ada.sees("Enemy A1: hit") && ada.sees("Your J10: miss"));
    fire(&mut ada, "B1");
    hears(&mut bo, "Fair play: verified");
}

#[test]
fn a_hosted_game_is_listening_whatever_the_window_opens_on() {
    let (mut ada, mut bo) = two_windows();
    fire(&mut ada, "A1");
    ada.shortcut(Command::Open(Activity::Mastermind));
    let mut ada = ada.reopen_after(|_| hears(&mut bo, "Reconnecting"), "");
    assert!(ada.sees("The code: hidden"));
    fire(&mut bo, "J10");
    ada.wait_until(|ada| ada.sees("Your turn"));
}

#[test]
fn a_window_says_when_it_is_reconnecting_and_asks_before_leaving() {
    let (mut ada, bo) = two_windows();
    drop(bo);
    hears(&mut ada, "Reconnecting");
    ada.click("Leave");
    ada.click("Cancel");
    assert!(ada.sees("Enemy A1"));
    ada.click("Leave");
    ada.click("Leave the game");
    hears(&mut ada, "Host a game, or join one");
    let mut stored = std::fs::read_dir(ada.path("data/network")).unwrap();
    assert!(stored.all(|file| file.unwrap().file_name().to_string_lossy().starts_with("window-join")));
}

#[test]
fn a_cell_half_named_while_waiting_is_the_one_fired_at() {
    let (mut ada, mut bo) = two_windows();
    hears(&mut ada, "Your turn");
    bo.wait_until(|bo| bo.sees("Enemy C7"));
    bo.type_text("c");
    fire(&mut ada, "J1");
    hears(&mut bo, "Your turn");
    bo.type_text("7\n");
    bo.wait_until(|bo| bo.sees("Enemy C7: miss"));
}

#[test]
fn command_q_on_a_mac_asks_before_it_ends_a_game() {
    let (mut ada, _bo) = two_windows();
    hears(&mut ada, "Your turn");
    ada.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    let modifiers = Modifiers::MAC_CMD | Modifiers::COMMAND;
    ada.harness.input_mut().events.push(egui::Event::Key {
        key: Key::Q,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    let asked = |rig: &mut Rig, command| {
        rig.harness.step();
        rig.harness.output().viewport_output[&egui::ViewportId::ROOT].commands.contains(&command)
    };
    assert!(asked(&mut ada, egui::ViewportCommand::Close));
    // As eframe answers that.
    ada.harness
        .input_mut()
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    assert!(asked(&mut ada, egui::ViewportCommand::CancelClose));
    ada.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().events.clear();
    ada.settle();
    assert!(ada.sees("Close Parlour?"));
}

#[test]
fn a_game_goes_on_behind_another_activity_and_calls_the_player_back() {
    let (mut ada, mut bo) = two_windows();
    hears(&mut bo, "opponent's turn");
    bo.shortcut(Command::Open(Activity::Mastermind));
    assert!(!bo.sees("Your turn"));
    fire(&mut ada, "E5");
    bo.wait_until(|bo| bo.sees("Your turn"));
}

#[test]
fn a_window_plays_the_bot_to_the_end() {
    let mut rig = lobby(Rig::open("battleship"));
    let plan = Plan::Join(host(&mut rig, "5 4 3 3 2").parse().unwrap());
    let mut driver = other_program(&rig, &plan);
    let playing = std::thread::spawn(move || {
        let mut bot = Bot::new(Gunner::Medium, DealNumber(1), None);
        while driver.endpoint().session().round().outcome().is_none() {
            match bot.decide(driver.endpoint(), Instant::now()) {
                Some(action) => driver.act(action),
                None => driver.step(None),
            }
        }
        driver.wind_up();
    });
    rig.click("Random");
    rig.click("Ready");
    for cell in Cell::all() {
        rig.wait_until(|rig| ["Your turn", "Fair play"].iter().any(|words| rig.status().contains(words)));
        if rig.status().contains("Fair play") {
            break;
        }
        rig.type_text(&format!("{cell}\n"));
        rig.wait_until(|rig| {
            rig.status().contains(&format!("You fired at {cell}:")) || rig.status().contains("Fair play")
        });
    }
    hears(&mut rig, "Fair play: verified");
    playing.join().unwrap();
}

#[test]
fn a_bare_socket_plays_if_allowed_and_its_leaving_keeps_the_boards_in_view() {
    let mut rig = lobby(Rig::open("battleship"));
    rig.click("Random");
    rig.click("Ready");
    rig.click("Allow other programs");
    let invitation = host(&mut rig, "5 4 3 3 2");
    let mut socket = TcpStream::connect(invitation.split_once('/').unwrap().0).unwrap();
    socket.write_all(b"fire(1)\nguess(2, 2)\nyourTurn()\n").unwrap();
    hears(&mut rig, "Your turn");
    assert!(rig.sees("Ignored \"fire(1)\"") && !rig.sees("Chat"));
    rig.click("Enemy C7:");
    let lines: Vec<_> = BufReader::new(&socket).lines().take(2).map(Result::unwrap).collect();
    assert!(lines[0].starts_with("reply(") && lines[1] == "guess(3, 7)");
    assert!(rig.sees("Enemy C7: fired at, no answer yet"));
    socket.write_all(b"reply(HI").unwrap();
    drop(socket);
    hears(&mut rig, "the opponent left");
    assert!(rig.sees("Enemy C7: fired at") && rig.sees("Host or join again"));
}

#[test]
fn a_failed_or_cancelled_connection_says_why_and_keeps_the_fleet() {
    let mut rig = lobby(Rig::open("battleship"));
    rig.click("Random");
    let fleet =
        |rig: &Rig| rig.names().into_iter().filter(|name| name.contains(": from ")).collect::<Vec<_>>();
    let placed = fleet(&rig);
    assert_eq!(placed.len(), 5);
    rig.click("Ready");

    let listener = other_program(&rig, &Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly));
    let address = listener.bound().unwrap();
    fill(&mut rig, "Port", &address.port().to_string());
    rig.click("Host a game");
    hears(&mut rig, "is taken");
    drop(listener);
    for (invitation, cause) in
        [(address.to_string(), "refused the connection"), ("nowhere".to_owned(), "No host is known")]
    {
        join(&mut rig, &invitation);
        hears(&mut rig, cause);
        assert_eq!(fleet(&rig), placed);
    }
    rig.click("Host");
    let invitation = host(&mut rig, "5 4 3 3 2");
    rig.click("Cancel");
    hears(&mut rig, "Host a game, or join one");
    assert_eq!(fleet(&rig), placed);
    assert!(TcpStream::connect(invitation.split_once('/').unwrap().0).is_err());
}
