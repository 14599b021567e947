//! Plays with a real pointer and keyboard, finding each widget as a screen reader would.

use std::fs;

use parlour::dominoes::{self, Dominoes, Verdict};
use parlour::engine::{Cancel, DealNumber, Dealt, Game, History, Status};
use parlour::mastermind::{self, Mastermind};

use crate::screen::{Screen, eventually};

struct Player(Screen);

impl Player {
    fn widgets(&self) -> Option<String> {
        // Only the system's own Python has pyatspi.
        self.0.output("/usr/bin/python3", ["-c", include_str!("widgets.py")])
    }

    /// Waits for a widget whose name starts so, and gives its centre as xdotool wants it.
    #[track_caller]
    fn find(&self, name: &str) -> String {
        eventually(name, || {
            let widgets = self.widgets()?;
            let widgets = widgets.lines().filter_map(|line| {
                let (x, rest) = line.split_once(' ')?;
                let (y, label) = rest.split_once(' ')?;
                label.starts_with(name).then(|| (label == name, format!("{x} {y}")))
            });
            widgets.max_by_key(|(exact, _)| *exact).map(|(_, place)| place)
        })
    }

    fn act(&self, script: &str) {
        self.0.output("xdotool", script.split_whitespace()).unwrap();
    }

    #[track_caller]
    fn click(&self, name: &str) {
        self.act(&format!("mousemove {} sleep 0.1 click 1 sleep 0.1", self.find(name)));
    }

    #[track_caller]
    fn drag(&self, from: &str, to: &str) {
        let (from, to) = (self.find(from), self.find(to));
        let carry = format!("mousemove_relative 12 0 sleep 0.2 mousemove {to} sleep 0.2");
        self.act(&format!("mousemove {from} sleep 0.1 mousedown 1 sleep 0.2 {carry} mouseup 1"));
    }

    /// Waits until the autosaved game is as `holds` wants it.
    #[track_caller]
    fn game<G: Game>(&self, holds: impl Fn(&History<G>) -> bool) -> History<G> {
        let path = self.0.path(&format!("data/autosave/{}.ron", G::ACTIVITY.key()));
        eventually("the move", || History::from_save(&fs::read_to_string(&path).ok()?).ok().filter(&holds))
    }

    /// Types a path into the system's dialog, and waits for that to close.
    fn answer_dialog(&self, name: &str) {
        let dialog = || self.0.output("xdotool", ["search", "--onlyvisible", "--class", "zenity"]);
        let window = eventually("the dialog", dialog);
        self.act(&format!(
            "windowactivate --sync {} sleep 1 key ctrl+l ctrl+a",
            window.lines().last().unwrap()
        ));
        self.act(&format!("type {}", self.0.path(name).display()));
        eventually("the dialog to close", || {
            self.act("sleep 1");
            dialog().map_or(Some(()), |_| {
                self.act("key Return");
                None
            })
        });
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The window showed:\n{}", self.widgets().unwrap_or_default());
        }
    }
}

fn mastermind_by_mouse_and_by_keys(player: &Player) {
    let secret = Mastermind::deal(&mastermind::Level::Medium, DealNumber(42)).secret;
    player.act(&format!("mousemove {} sleep 0.2 click 5", player.find("Row 1, stone 1: empty")));
    player.click("Row 1, stone 1");
    // winit counts one of xdotool's notches twice, so only the change is checked.
    eventually("another colour", || {
        let widgets = player.widgets()?;
        ["green", "blue"]
            .iter()
            .any(|colour| widgets.contains(&format!("Row 1, stone 1: {colour}")))
            .then_some(())
    });
    for (number, colour) in (1..).zip(secret.stones()) {
        player.drag(&format!("Colour {colour}"), &format!("Row 1, stone {number}"));
        player.find(&format!("Row 1, stone {number}: {colour}"));
    }
    player.click("Save");
    player.answer_dialog("fresh.ron");
    player.find("Saved to");
    player.click("Check");
    player.find("You won");

    player.act("key ctrl+o");
    player.answer_dialog("fresh.ron");
    player.find("Loaded");
    for row in 1..=10 {
        player.act("key r r r r Return");
        player.game::<Mastermind>(|history| history.moves().len() == row);
    }
    player.find("You lost");
}

fn dominoes_by_mouse_and_by_keys(player: &Player) {
    player.click("Bag:");
    let dealt = player.game::<Dominoes>(|history| history.moves().len() == 1);
    player.drag("Slot 1:", "Slot 3:");
    let mut history = player.game::<Dominoes>(|history| history.moves().len() == 2);
    let tiles =
        |history: &History<Dominoes>| history.game().hand().tiles().map(|(_, tile)| tile).collect::<Vec<_>>();
    assert_eq!(tiles(&history)[2], tiles(&dealt)[0]);

    while history.game().status() == Status::Playing {
        let game = history.game().clone();
        let keeps_the_win = |slot: &_| {
            game.play(&game.placing(*slot, true))
                .is_ok_and(|next| next.verdict(&Cancel::new()) == Verdict::Winnable)
        };
        let slot = game.hand().tiles().map(|(slot, _)| slot).find(keeps_the_win).unwrap();
        if game.score() < 2 {
            player.drag(&format!("Slot {slot}:"), "Table:");
        } else {
            player.act(&format!("key {slot} Return"));
        }
        history = player.game(|history: &History<Dominoes>| history.game().score() > game.score());
        if history.game().can_pick_up() {
            player.click("Pickup");
            history = player.game(|history: &History<Dominoes>| !history.game().can_pick_up());
        }
    }
    player.find("You won");
    player.click("Undo");
    player.click("Game menu");
    player.click("Give up");
    player.find("You lost");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, zenity and an accessibility bus"]
fn games_are_played_saved_and_resumed_in_the_real_window() {
    let player = Player(Screen::desktop());
    let mut window = player.0.parlour(&format!("dominoes/{}/7", dominoes::Level::Beginner));
    dominoes_by_mouse_and_by_keys(&player);
    player.act("key ctrl+q");
    assert!(eventually("the window to close", || window.0.try_wait().unwrap()).success());

    let _window = player.0.parlour("mastermind --deal 42");
    mastermind_by_mouse_and_by_keys(&player);
    player.click("Game menu");
    player.click("Dominoes");
    player.find("Position 14:");
}
