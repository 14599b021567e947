//! Whole games of Battleship between the real window and other real programs, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use parlour::battleship::Cell;

use crate::player::Player;
use crate::screen::{Running, Screen, eventually};

fn lobby() -> (Running, Player) {
    let player = Player(Screen::desktop());
    let window = player.0.parlour("battleship");
    player.click("Network");
    player.find("Same network");
    (window, player)
}

fn fill(player: &Player, field: &str, text: &str) {
    player.click(field);
    player.act("key ctrl+a");
    player.act(&format!("type {text}"));
}

/// Hosts on a free port of loopback, where nothing is announced, and returns the invitation.
fn host(player: &Player, switches: &[&str]) -> String {
    player.click("Advanced");
    switches.iter().chain(&["This computer only"]).for_each(|switch| player.click(switch));
    fill(player, "Port", "0");
    player.click("Host unlisted");
    let invitation = |word: &&str| word.starts_with("127.0.0.1:") && word.contains('/');
    eventually("the invitation", || {
        player
            .widgets()?
            .lines()
            .filter_map(|line| line.splitn(3, ' ').nth(2))
            .find(invitation)
            .map(str::to_owned)
    })
}

fn place_fleet(player: &Player) {
    player.click("Random");
    eventually("an empty dock", || (!player.widgets()?.contains("in the dock")).then_some(()));
    player.click("Ready");
}

/// Each player sweeps the board until the game ends; a shot out of turn or repeated costs nothing.
/// Returns whether each won.
fn fire_to_the_end<const N: usize>(players: [&Player; N]) -> [bool; N] {
    players.iter().for_each(|player| _ = player.find("Enemy A1"));
    let result = |player: &Player| {
        let widgets = player.widgets()?;
        [("You won", true), ("You lost", false)]
            .into_iter()
            .find(|(words, _)| widgets.contains(words))
            .map(|(_, won)| won)
    };
    let cells: Vec<Cell> = Cell::all().collect();
    for row in cells.chunks(10).cycle().take(400) {
        for cell in row {
            let keys = format!(
                "key {} {} Return sleep 0.1",
                cell.letter().to_ascii_lowercase(),
                (cell.row() + 1) % 10
            );
            players.iter().for_each(|player| player.act(&keys));
        }
        if players.iter().any(|player| result(player).is_some()) {
            break;
        }
    }
    players.map(|player| eventually("the result", || result(player)))
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and an accessibility bus"]
fn two_windows_play_a_whole_game() {
    let ((_first, hosting), (_second, joining)) = (lobby(), lobby());
    hosting.click("Other rules");
    fill(&hosting, "Lengths of the ships", "2");
    hosting.click("Use these");
    let invitation = host(&hosting, &[]);
    fill(&joining, "Already have a code or an invitation?", &invitation);
    joining.click("Join the game");
    for player in [&hosting, &joining] {
        player.find("Connected");
        player.find("Destroyer (2): in the dock");
        player.click("Your A1:");
        player.find("Your A1: destroyer");
        player.click("Ready");
    }
    let [host_won, joiner_won] = fire_to_the_end([&hosting, &joining]);
    assert_ne!(host_won, joiner_won);
    eventually("the verdict", || joining.widgets()?.to_lowercase().contains(": verified").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and an accessibility bus"]
fn a_window_and_the_bot_play_a_whole_game() {
    let (_window, player) = lobby();
    let invitation = host(&player, &[]);
    place_fleet(&player);
    let mut command = player.0.command(env!("CARGO_BIN_EXE_parlour-cli"));
    let mut bot = Running::start(command.args(["bot", "--join", &invitation]).stdout(Stdio::null()));
    fire_to_the_end([&player]);
    assert!(eventually("the bot to leave", || bot.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, nc and an accessibility bus"]
fn a_window_and_nc_play_a_whole_game() {
    let (_window, player) = lobby();
    let invitation = host(&player, &["Allow other programs"]);
    place_fleet(&player);
    let port = invitation.split([':', '/']).nth(1).unwrap();
    let mut command = player.0.command("nc");
    let mut nc =
        Running::start(command.args(["127.0.0.1", port]).stdin(Stdio::piped()).stdout(Stdio::piped()));
    let (mut typed, heard) = (nc.0.stdin.take().unwrap(), BufReader::new(nc.0.stdout.take().unwrap()));
    // Its fleet fills row 1 up to column 9, and row 2 up to column 8. It shoots from the far corner.
    let person = std::thread::spawn(move || {
        let (mut hits, mut shots) = (0, (1..=10).rev().flat_map(|y| (1..=10).map(move |x| (x, y))));
        for line in heard.lines().map_while(Result::ok) {
            let Some((x, y)) =
                line.strip_prefix("guess(").and_then(|rest| rest.trim_end_matches(')').split_once(", "))
            else {
                assert!(line == "yourTurn()" || line.starts_with("reply("), "a plain peer was sent {line}");
                continue;
            };
            let is_hit = matches!((x.parse().unwrap(), y), (1..=9_u8, "1") | (1..=8, "2"));
            hits += u8::from(is_hit);
            if hits == 17 {
                return writeln!(typed, "reply(WIN)").unwrap();
            }
            let (x, y) = shots.next().unwrap();
            writeln!(typed, "reply({})\nguess({x}, {y})", if is_hit { "HIT" } else { "MISS" }).unwrap();
        }
    });
    fire_to_the_end([&player]);
    drop(nc);
    person.join().unwrap();
}
