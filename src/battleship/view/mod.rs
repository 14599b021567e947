//! Battleship in the window: against the computer, at one screen, or over a network.

mod battle;
mod chart;
mod cursor;
mod dock;
mod hull;
mod network;
mod picture;
mod placing;
mod rules_form;
mod same_screen;
mod solo;
#[cfg(test)]
mod tests;

pub(crate) use network::NetworkPanel;
pub(crate) use same_screen::SameScreen;
pub(crate) use solo::SoloView;

use crate::ui::Help;

const HELP: &Help = &Help {
    tagline: "Sink the other fleet first",
    rules: &[
        "Each side hides a fleet on its own chart. Drag your ships from the dock, or press Random, then Ready.",
        "Take turns to fire at a cell of the other chart. A ring of foam is a miss and a burst of fire is a \
         hit. A ship sinks when all its cells are hit, and whoever sinks every ship first wins.",
        "After a hit, try the cells beside it. Otherwise search open water along diagonals: no ship can \
         hide between them.",
        "Play the computer, a friend at the same screen, or someone on the network. At the hard level the \
         computer learns where you like to hide ships.",
    ],
    keys: &[
        ("Arrows", "Move over the chart"),
        ("A to J, 1 to 10", "Go to that column or row"),
        ("Enter", "Fire; lay or pick up a ship"),
        ("R", "Turn the ship"),
        ("Delete", "Take the ship back to the dock"),
        ("Escape", "Let go of the ship"),
    ],
};

const HOW_TO_PLACE: &str =
    "Drag a ship onto the chart, or click a cell to lay the next one. Right-click, the wheel or R turns it.";
