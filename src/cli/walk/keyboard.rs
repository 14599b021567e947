//! What is said only to a person at a keyboard.

use std::time::{Duration, Instant};

use super::battleship::{host_and_be_left, walk};
use super::{BEGINS, Walk};
use crate::words::pseudo::undisguised;

impl Walk {
    /// Runs the command on a pseudo-terminal. Each line of `dialogue` is typed once its words have been said.
    fn converse(&mut self, arguments: &str, dialogue: &[(&str, &str)]) {
        let mut command = self.command(&Vec::from_iter(arguments.split_whitespace()));
        command.env("TERM", "xterm");
        let mut terminal = rexpect::session::spawn_command(command, None).unwrap();
        let (mut bytes, deadline) = (Vec::new(), Instant::now() + Duration::from_secs(240));
        let text = |bytes: &[u8]| anstream::adapter::strip_str(&String::from_utf8_lossy(bytes)).to_string();
        for (awaited, line) in dialogue {
            let start = bytes.len();
            while !undisguised(&text(&bytes[start..])).contains(awaited) {
                assert!(Instant::now() < deadline, "no {awaited:?} in {}", undisguised(&text(&bytes)));
                std::thread::sleep(Duration::from_millis(5));
                // It gives each byte as a character.
                bytes.extend(std::iter::from_fn(|| terminal.try_read()).map(|byte| byte as u8));
            }
            terminal.send_line(line).unwrap();
        }
        self.proofread(&text(&bytes).split_once(BEGINS).unwrap().1.replace('\r', "\n"));
    }
}

#[test]
fn the_bot_says_which_line_is_due() {
    let mut walk = walk();
    walk.data.push("x, y".to_owned());
    let dialogue =
        [("Answer reply", "reply(MISS)"), ("Your shot", "guess(10, 10)"), ("Hand over", "yourTurn()")];
    walk.converse("bot --level easy --deal 1", &dialogue);
}

#[test]
fn a_file_is_not_replaced_unasked() {
    let mut walk = Walk::new(&["help", "save", "quit", "parlour-cli", "mastermind"]);
    std::fs::write(walk.path("1.parlour"), "1").unwrap();
    let dialogue = [
        ("> ", "1122"),
        ("1 exact", "save 1.parlour"),
        ("Replace it?", "n"),
        ("> ", "quit"),
        ("--resume", ""),
    ];
    walk.converse("mastermind --deal 42", &dialogue);
}

#[test]
fn a_player_leaves_while_the_opponent_is_away() {
    let arguments = host_and_be_left();
    let dialogue = [
        ("Connected", "random"),
        ("> ", "ready"),
        ("Your turn", "J10"),
        ("The connection", "quit"),
        ("is away", ""),
    ];
    walk().converse(&format!("{arguments} --wait 600"), &dialogue);
}
