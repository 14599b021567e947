//! Network play through the whole window, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Instant;

use egui::{Key, Modifiers};

use super::steps::*;
use crate::app::rig::Rig;
use crate::battleship::gunner::Gunner;
use crate::battleship::net::{Bot, Driver, Guests, Offer, Plan, Shelf};
use crate::battleship::{Cell, Terms};
use crate::engine::storage::DataDir;
use crate::engine::{Activity, DealNumber};
use crate::link::Address;
use crate::link::stand_in::LocalRelay;
use crate::ui::Command;
use crate::words::{Language, pseudo};

fn other_program(rig: &Rig, plan: &Plan) -> Driver {
    let offer = Offer::new("Bot".to_owned(), Terms::default());
    Driver::open(plan, offer, &Shelf::new(&DataDir::at(rig.path("bot")), "bot")).unwrap()
}

#[test]
fn two_windows_chat_play_and_have_a_rematch() {
    let (mut ada, mut bo) = two_windows();
    fill(&mut ada, "Chat", "Good luck");
    ada.press(Key::Enter);
    bo.wait_until(|bo| bo.sees("Ada: Good luck"));
    assert!(ada.sees("Encrypted.") && bo.sees("Encrypted."));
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
    bo.wait_until(|bo| bo.sees("2\nAda") && bo.sees("0\nYou") && bo.sees("All your games: You 0, Ada 2."));
    bo.shortcut(Command::Library);
    assert!(bo.sees("Ada beat You over the network"));
}

#[test]
fn a_finished_game_opens_its_review_of_both_sides() {
    let (mut ada, mut bo) = two_windows();
    fire(&mut ada, "A1");
    fire(&mut bo, "J10");
    fire(&mut ada, "B1");
    ada.wait_until(|ada| ada.sees("All your games"));
    ada.click("Review");
    assert!(ada.sees("Ada, grade") && ada.sees("Opponent, grade"), "{:?}", ada.names());
}

#[test]
fn a_second_line_of_chat_fires_no_shot() {
    let (mut ada, mut bo) = two_windows();
    hears(&mut ada, "Your turn");
    ada.click("Chat");
    ada.type_text("hi\n\ngood luck\nd1\n");
    bo.wait_until(|bo| bo.sees("Ada: hi") && bo.sees("Ada: good luck") && bo.sees("Ada: d1"));
    assert!(ada.sees("Enemy D1: untried"));
}

#[test]
fn a_friend_on_the_same_network_picks_the_name_and_both_see_the_same_digits() {
    let (mut ada, mut bo) = (lobby(Rig::open("battleship")), lobby(Rig::open("battleship")));
    fill(&mut ada, "Your name", "Adalbert");
    fill(&mut bo, "Your name", "Bo");
    choose_fleet(&mut ada, "2");
    [&mut ada, &mut bo].into_iter().for_each(|rig| rig.click("Same network"));
    ada.click("Host a game");
    bo.wait_until(|bo| bo.sees("Join Adalbert"));
    bo.click("Join Adalbert");
    ada.wait_until(|ada| ada.sees("Bo wants to play"));
    hears(&mut bo, "digits");
    let digits = bo.status().rsplit_once("digits ").unwrap().1.trim_end_matches('.').to_owned();
    assert!(ada.names().contains(&digits));
    ada.click("Accept");
    place(&mut ada);
    place(&mut bo);
    fire(&mut ada, "A1");
    assert!(ada.sees(&format!("both see {digits}")));
}

#[test]
fn a_friend_elsewhere_types_the_code_and_no_public_relay_is_used_unasked() {
    let relay = LocalRelay::start();
    let (mut ada, mut bo) = (lobby(Rig::open("battleship")), lobby(Rig::open("battleship")));
    choose_fleet(&mut ada, "2");
    [&mut ada, &mut bo].into_iter().for_each(|rig| rig.click("Somewhere else"));
    ada.click("Get a code");
    assert!(ada.sees("Use a public relay?"));
    ada.click("Cancel");
    assert!(ada.sees("Get a code") && ada.desk().settings.relay.is_empty());
    for rig in [&mut ada, &mut bo] {
        rig.click("Relay");
        rig.click("A relay of your own");
        fill(rig, "Its address", &relay.address.to_string());
    }
    ada.click("Get a code");
    let code = ada.status().split(' ').nth(5).unwrap().to_uppercase().replace('-', " ");
    fill(&mut bo, "The other types the code", &code[..4]);
    bo.press(Key::Enter);
    assert!(bo.sees("not a whole code"));
    fill(&mut bo, "The other types the code", &code);
    bo.press(Key::Enter);
    bo.wait_until(|bo| bo.sees("Encrypted."));
    place(&mut ada);
    place(&mut bo);
    fire(&mut ada, "A1");
}

#[test]
fn an_invitation_joins_however_it_arrives() {
    let ways: [fn(&str) -> Rig; 4] = [
        |invitation| Rig::open(invitation),
        |invitation| pasted(Rig::open("mastermind"), &format!("join me: {invitation}")),
        |invitation| pasted(Rig::open(""), &format!("http://{invitation}")),
        |invitation| {
            let mut rig = lobby(Rig::open("battleship"));
            join(&mut rig, &format!("join me: http://{invitation}!"));
            rig
        },
    ];
    fn pasted(mut rig: Rig, text: &str) -> Rig {
        rig.harness.event(egui::Event::Paste(text.to_owned()));
        rig.settle();
        rig
    }
    for way in ways {
        let mut ada = lobby(Rig::open("battleship"));
        way(&host(&mut ada, "2")).wait_until(|bo| bo.sees("Encrypted."));
    }
}

#[test]
fn a_player_who_was_away_learns_that_the_other_left() {
    let (mut ada, mut bo) = two_windows();
    fire(&mut ada, "A1");
    hears(&mut bo, "Your turn");
    let mut ada = Some(ada);
    let mut bo = bo.reopen_after(
        |_| {
            let mut leaver = ada.take().unwrap();
            hears(&mut leaver, "Reconnecting");
            leaver.click("Leave");
            leaver.click("Leave the game");
            hears(&mut leaver, "Host a game, or join one");
            ada = Some(leaver.reopen("battleship"));
        },
        "battleship",
    );
    hears(&mut bo, "Your opponent Ada left.");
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
    assert!(!ada.reopen("battleship").sees("Enemy A1"));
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
    open_advanced(&mut rig);
    rig.click("Allow other programs");
    let invitation = host(&mut rig, "5 4 3 3 2");
    rig.click("Random");
    rig.click("Ready");
    let mut socket = TcpStream::connect(invitation.split_once('/').unwrap().0).unwrap();
    socket.write_all(b"fire(1)\nguess(2, 2)\nyourTurn()\n").unwrap();
    hears(&mut rig, "Your turn");
    assert!(rig.sees("Ignored \"fire(1)\"") && !rig.sees("Chat") && rig.sees("Not encrypted"));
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
    let invitation = host(&mut rig, "5 4 3 3 2");
    rig.click("Random");
    let fleet =
        |rig: &Rig| rig.names().into_iter().filter(|name| name.contains(": from ")).collect::<Vec<_>>();
    let placed = fleet(&rig);
    assert_eq!(placed.len(), 5);
    rig.click("Cancel");
    hears(&mut rig, "Host a game, or join one");
    assert!(TcpStream::connect(invitation.split_once('/').unwrap().0).is_err());

    let listener = other_program(&rig, &Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly));
    let address = listener.bound().unwrap();
    fill(&mut rig, "Port", &address.port().to_string());
    rig.click("Host unlisted");
    hears(&mut rig, "is taken");
    drop(listener);
    for (invitation, cause) in
        [(address.to_string(), "refused the connection"), ("nowhere".to_owned(), "No host is known")]
    {
        join(&mut rig, &invitation);
        hears(&mut rig, cause);
    }
    host(&mut rig, "5 4 3 3 2");
    assert_eq!(fleet(&rig), placed);
}

#[test]
fn the_news_and_whose_turn_it_is_are_said_at_once() {
    let (mut ada, mut bo) = two_windows();
    fire(&mut ada, "A1");
    fire(&mut bo, "J10");
    hears(&mut ada, "You fired at A1: hit. They fired at J10: miss. Your turn.");
    for heard in ["They say: Hi! Your turn.", "They say: Hi! They say: Hi! Your turn."] {
        fill(&mut bo, "Chat", "Hi!");
        bo.press(Key::Enter);
        hears(&mut ada, heard);
    }
    fire(&mut ada, "B1");
    hears(&mut bo, "They fired at B1: hit, and sank a destroyer (2). You lost");
    assert!(bo.sees("Ada's waters: destroyer (2).") && bo.sees("Your fleet: every ship is sunk."));
}

#[test]
fn a_game_goes_on_in_another_language_and_keeps_nothing_in_it() {
    pseudo::speaking(Language::ENGLISH, || {
        let (mut ada, mut bo) = two_windows();
        fire(&mut ada, "A1");
        fire(&mut bo, "J9");
        hears(&mut ada, "They fired at J9");
        // A language is spoken by the whole process. The proofreader fails the test on any English that is left.
        for rig in [&mut ada, &mut bo] {
            rig.supplies(&["Ada"]);
            rig.desk().flagged_language = Some(Language::PSEUDO);
        }
        hears(&mut ada, "They fired at J9");
        assert_eq!(Language::current(), Language::PSEUDO);
        fire(&mut ada, "B1");
        for (rig, names) in [(&mut ada, ["Ada", "Opponent"]), (&mut bo, ["You", "Ada"])] {
            rig.wait_until(|rig| rig.sees("All your games"));
            let rivals = rig.stored("battleship-rivals.ron");
            assert!(names.iter().all(|name| rivals.contains(&format!("{name:?}"))), "{rivals}");
        }
        bo.click("Review");
        assert!(bo.sees("Your A1: ") && !bo.sees("You's"), "{:?}", bo.names());
    });
}

#[test]
fn the_lobby_lists_salvo_as_two_players_do() {
    let mut rig = lobby(Rig::open("battleship"));
    rig.click("Rules");
    rig.click("Salvo");
    assert!(rig.sees("Each turn is a salvo"));
}
