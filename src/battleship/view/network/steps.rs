//! What a player does in the window on the way to a network game and through it, for tests.

use egui::{Key, Modifiers};

use crate::app::rig::Rig;

pub(crate) fn lobby(mut rig: Rig) -> Rig {
    rig.click("Network");
    rig
}

pub(crate) fn fill(rig: &mut Rig, field: &str, text: &str) {
    rig.click(field);
    rig.press_with(Modifiers::COMMAND, Key::A);
    rig.harness.event(egui::Event::Text(text.to_owned()));
    rig.settle();
}

#[track_caller]
pub(crate) fn hears(rig: &mut Rig, words: &str) {
    rig.wait_until(|rig| rig.status().contains(words));
    rig.settle();
}

pub(crate) fn choose_fleet(rig: &mut Rig, lengths: &str) {
    rig.click("Other rules");
    fill(rig, "Lengths of the ships", lengths);
    rig.click("Use these");
}

pub(crate) fn open_advanced(rig: &mut Rig) {
    if !rig.sees("Host unlisted") {
        rig.click("Advanced");
    }
}

/// Hosts on any free port with ships of `lengths`, and returns the invitation.
pub(crate) fn host(rig: &mut Rig, lengths: &str) -> String {
    choose_fleet(rig, lengths);
    open_advanced(rig);
    fill(rig, "Port", "0");
    rig.click("Host unlisted");
    rig.names().into_iter().find(|name| name.starts_with("127.0.0.1:")).unwrap()
}

pub(crate) fn join(rig: &mut Rig, invitation: &str) {
    fill(rig, "Already have a code or an invitation?", invitation);
    rig.press(Key::Enter);
}

/// Lays the only ship with its first cell on A1.
pub(crate) fn place(rig: &mut Rig) {
    hears(rig, "Place your ships");
    rig.click("Your A1");
    rig.click("Ready");
}

pub(crate) fn fire(rig: &mut Rig, cell: &str) {
    hears(rig, "Your turn");
    rig.click(&format!("Enemy {cell}:"));
    rig.wait_until(|rig| !rig.sees(&format!("Enemy {cell}: untried")));
}

/// Two windows, each with one ship of 2 on A1 and B1.
pub(crate) fn two_windows() -> (Rig, Rig) {
    let mut ada = lobby(Rig::open("battleship"));
    let mut bo = lobby(Rig::open("battleship"));
    fill(&mut ada, "Your name", "Ada");
    let invitation = host(&mut ada, "2");
    join(&mut bo, &invitation);
    place(&mut ada);
    place(&mut bo);
    (ada, bo)
}
