//! The program on a pseudo-terminal, where it edits lines and asks questions.

use std::fs;
use std::io::Write;

use rexpect::session::{PtySession, spawn_command};

use crate::library::games;
use crate::support::Home;

struct Keyboard(PtySession);

impl Keyboard {
    fn start(home: &Home, args: &str) -> Self {
        let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Self(spawn_command(command, Some(120_000)).unwrap())
    }

    /// Types once the line editor has begun a line, which it shows by asking for bracketed paste.
    #[track_caller]
    fn types(&mut self, keys: &[u8]) -> &mut Self {
        self.reads("\x1b[?2004h");
        self.0.process().get_file_handle().unwrap().write_all(keys).unwrap();
        self
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        self.0.exp_string(words).unwrap();
        self
    }

    #[track_caller]
    fn ends(&mut self) {
        self.0.exp_eof().unwrap();
        let status = self.0.process().wait().unwrap();
        assert!(matches!(status, rexpect::process::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}

#[test]
fn ctrl_c_clears_a_line_and_on_an_empty_one_leaves_the_game_resumable() {
    let home = Home::new();
    let mut player = Keyboard::start(&home, "mastermind --deal 42");
    player.types(b"junk\x031122\r").types(b"\x03").reads("mastermind --resume").ends();
    assert_eq!(games(&home)[0]["score"], 1);
}

#[test]
fn a_key_that_is_not_utf8_gets_a_reason_and_the_game_goes_on() {
    let home = Home::new();
    let mut player = Keyboard::start(&home, "mastermind --deal 42");
    player.types(b"\xe9\xe9").reads("did not arrive as UTF-8").types(b"1122\r").types(b"quit\r").ends();
    assert_eq!(games(&home)[0]["score"], 1);
}

#[test]
fn the_daily_deal_is_the_one_that_was_begun() {
    let home = Home::new();
    for guess in [b"1122\r", b"1111\r"] {
        Keyboard::start(&home, "mastermind --daily").types(guess).types(b"quit\r").ends();
    }
    // Across midnight they are two games of one guess.
    let games = games(&home);
    assert!(games.len() == 1 && games[0]["score"] == 2 || games[0]["deal"] != games[1]["deal"], "{games:?}");
}

#[test]
fn a_person_is_asked_before_something_else_is_replaced() {
    let home = Home::new();
    fs::write(home.path("notes.txt"), "precious").unwrap();
    let mut player = Keyboard::start(&home, "mastermind --deal 42");
    player.types(b"save notes.txt\r").types(b"\r").reads("Replace it?").types(b"save notes.txt\r");
    assert_eq!(fs::read_to_string(home.path("notes.txt")).unwrap(), "precious");
    player.types(b"y\r").reads("Saved to").types(b"quit\r").ends();
    assert!(fs::read_to_string(home.path("notes.txt")).unwrap().contains("mastermind"));
}

#[test]
fn ctrl_c_ends_a_network_game_for_nobody() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let (_bot, _, invitation) = crate::network::Program::host(&elsewhere, "bot --level easy --host 0");
    let join = format!("battleship --join {invitation}");
    let mut player = Keyboard::start(&home, &join);
    player.types(b"junk\x03random\r").types(b"ready\r").types(b"A1\r").types(b"\x03").ends();
    Keyboard::start(&home, &join).types(b"A1\r").reads("already fired");
}

#[test]
fn one_who_quits_while_the_opponent_is_away_waits_to_say_so() {
    let (hosts, joiners) = (Home::new(), Home::new());
    let mut host = Keyboard::start(&hosts, "battleship --host 0");
    let invitation = host.reads("Invitation: ").0.read_line().unwrap();
    let join = format!("battleship --join {}", invitation.trim());
    let mut joiner = Keyboard::start(&joiners, &join);
    host.reads("Connected.");
    joiner.types(b"random\r").types(b"ready\r");
    host.reads("The opponent's fleet is ready");
    joiner.types(b"\x03").ends();
    host.reads("The connection is lost").0.process().get_file_handle().unwrap().write_all(b"quit\r").unwrap();
    host.reads("Waiting to tell them");
    Keyboard::start(&joiners, &join).reads("the opponent left");
}

#[test]
fn a_narrow_screen_breaks_lines_between_words() {
    let home = Home::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "stty cols 80 rows 24; printf 'help\\n1122\\nhint\\n' | \"$@\"", "sh"]);
    let program = home.command(&["mastermind", "--deal", "42"]);
    shell.arg(program.get_program()).args(program.get_args());
    shell.env("PARLOUR_DATA_DIR", home.path("data")).env("NO_COLOR", "1");
    let screen = spawn_command(shell, Some(120_000)).unwrap().exp_eof().unwrap();
    let piped = Home::new().play(&["mastermind", "--deal", "42"], "help\n1122\nhint\n");
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
    let hint = piped.lines().last().unwrap();
    let words: Vec<_> = screen.split_whitespace().collect();
    assert!(hint.len() > 80 && words.join(" ").contains(hint), "{screen}");
}
