//! A real pointer and keyboard, finding each widget as a screen reader would.

use parlour::engine::{Game, History};

use crate::screen::{Screen, eventually};

pub(crate) struct Player(pub(crate) Screen);

impl Player {
    pub(crate) fn widgets(&self) -> Option<String> {
        // Only the system's own Python has pyatspi.
        self.0.output("/usr/bin/python3", ["-c", include_str!("widgets.py")])
    }

    /// Waits for a widget whose name starts so, and gives its centre as xdotool wants it.
    #[track_caller]
    pub(crate) fn find(&self, name: &str) -> String {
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

    /// Waits for a widget whose name starts so, and gives the rest of that name.
    #[track_caller]
    pub(crate) fn name(&self, start: &str) -> String {
        eventually(start, || Some(self.widgets()?.split_once(start)?.1.lines().next()?.to_owned()))
    }

    pub(crate) fn act(&self, script: &str) {
        self.0.output("xdotool", script.split_whitespace()).unwrap();
    }

    #[track_caller]
    pub(crate) fn click(&self, name: &str) {
        self.act(&format!("mousemove {} sleep 0.1 click 1 sleep 0.1", self.find(name)));
    }

    #[track_caller]
    pub(crate) fn drag(&self, from: &str, to: &str) {
        let (from, to) = (self.find(from), self.find(to));
        let carry = format!("mousemove_relative 12 0 sleep 0.2 mousemove {to} sleep 0.2");
        self.act(&format!("mousemove {from} sleep 0.1 mousedown 1 sleep 0.2 {carry} mouseup 1"));
    }

    /// Waits until the game on the disk is as `holds` wants it.
    #[track_caller]
    pub(crate) fn game<G: Game>(&self, holds: impl Fn(&History<G>) -> bool) -> History<G> {
        eventually("the move", || self.0.open_game().filter(&holds))
    }

    /// Types a path into the system's dialog, and waits for that to close.
    pub(crate) fn answer_dialog(&self, name: &str) {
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
