//! The real Orca, as a blind player has it: keys in, and speech out.

use std::cell::Cell;
use std::fs;

use crate::player::Player;
use crate::screen::{Running, Screen, eventually};

/// Or the log is written only when Orca ends.
const UNBUFFERED: &str = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n";
const NO_QUESTIONS: &str =
    r#"(version: 1, switches: {"games.ask_before_help": false, "games.offer_lessons": false})"#;

struct Listener {
    orca: Running,
    _window: Running,
    player: Player,
    /// How many utterances had been heard at the last look.
    heard: Cell<usize>,
}

impl Listener {
    fn new() -> Self {
        let screen = Screen::desktop();
        for (path, text) in [("orca/orca-customizations.py", UNBUFFERED), ("data/settings.ron", NO_QUESTIONS)]
        {
            fs::create_dir_all(screen.path(path).parent().unwrap()).unwrap();
            fs::write(screen.path(path), text).unwrap();
        }
        // The window comes first: AccessKit can miss the first question of a reader that is already there.
        let (window, player) = (screen.parlour(""), Player(screen));
        player.find("Game menu");
        let screen = &player.0;
        let mut orca = screen.command("orca");
        orca.arg("-u").arg(screen.path("orca")).args(["-d", "braille", "--debug-file", "orca.log"]);
        // With no speech server to start, Orca still logs what it would say.
        let orca = Running::start(orca.env("SPEECHD_CMD", "/bin/false"));
        let listener = Self { orca, _window: window, player, heard: Cell::new(0) };
        listener.hears("Screen reader on");
        listener
    }

    /// A second launch hands its arguments to the window.
    #[track_caller]
    fn open(&self, arguments: &str, words: &str) {
        assert!(self.player.0.parlour(arguments).0.wait().unwrap().success());
        self.hears(words);
    }

    fn speech(&self) -> Vec<String> {
        let log = fs::read(self.player.0.path("orca.log")).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        log.lines().filter_map(|line| Some(line.split_once("SPEECH OUTPUT: '")?.1.to_owned())).collect()
    }

    /// Waits to hear `words`, which must then be said only once.
    #[track_caller]
    fn hears(&self, words: &str) {
        let since = || self.speech().split_off(self.heard.get()).join("\n");
        eventually(words, || since().contains(words).then_some(()));
        self.player.act("sleep 1");
        assert_eq!(since().matches(words).count(), 1, "{}", since());
        self.heard.set(self.speech().len());
    }

    #[track_caller]
    fn after(&self, keys: &str, words: &str) {
        self.player.act(&format!("key --delay 200 {keys}"));
        self.hears(words);
    }
}

impl Drop for Listener {
    /// Orca does not always end when it is asked to.
    fn drop(&mut self) {
        let _ = self.orca.0.kill();
        let _ = self.orca.0.wait();
    }
}

/// One test, because a second Orca will not start beside the first.
#[test]
#[ignore = "needs Orca, Xvfb, openbox, xdotool and an accessibility bus"]
fn orca_speaks_the_result_of_a_move_in_each_game() {
    let blind = Listener::new();

    blind.open("mastermind --deal 42", "Mastermind");
    blind.after("r r g g Return", "Row 1: red, red, green, green, 1 exact");
    blind.after("ctrl+e", "Row 1: red, red, green, green, 1 exact");
    blind.after("ctrl+h ctrl+h ctrl+h", "possible codes");

    blind.open("dominoes --level beginner --deal 7", "Dominoes");
    blind.after("space", "Picked up 6 tiles");
    blind.after("1 Return", "Laid 4 over 3");

    blind.open("battleship --level easy --deal 42", "Battleship");
    blind.after("Return a 1 Return b 2 Return c 3 Return d 4 Return e 5 Return", "Ready push button");
    blind.after("Return", "The battle begins");
    blind.after("b 4 Return", "The computer fired at");
    blind.after("ctrl+p", "Enemy waters: carrier");

    blind.open("guessmaster --deal 42", "Guess the birthday");
    blind.after("1 slash 1 slash 1 9 0 0 Return", "January 1, 1900: too early");

    blind.open("audit", "Energy audit");
    blind.after("d i s h w Return", "Power in kW: 1.2, selected");
}
