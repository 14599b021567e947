//! Seeded random clicks, drags, keys and resizes at the whole window, which must never panic.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::app::rig::{Choice, Rig};
use crate::engine::{Activity, Dice};
use crate::ui::Command;

const KEYS: &str = "Enter Enter Space Tab Tab Escape Backspace Delete Home End ArrowLeft ArrowRight ArrowUp ArrowDown \
                    PageDown F10 R G B Y P F S L 1 2 3 4 5 0";
const TEXTS: [&str; 14] = [
    "1122",
    "12/25/1971",
    "1 Jan 1900",
    "0,15",
    "1500 W",
    "1:30",
    "-1",
    "1e999",
    "=1+1",
    "é…",
    "dominoes/puzzle/3",
    "dominoes-puzzle/4/3",
    "mastermind-puzzle/4/3",
    "99999999999999999999",
];

struct Monkey {
    rig: Rig,
    dice: Dice,
}

impl Monkey {
    fn any<T: Copy>(&mut self, items: &[T]) -> T {
        *self.dice.pick(items).unwrap()
    }

    /// Mostly on some widget, since a random point seldom hits one.
    fn point(&mut self) -> Pos2 {
        let clickable =
            self.rig.harness.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Click));
        let targets: Vec<Pos2> = clickable
            .filter(|node| node.accesskit_node().has_bounds())
            .map(|node| node.rect().center())
            .collect();
        // Menus and dialogs come last in the tree, and lie on top.
        let from = if self.dice.below(3) == 0 { targets.len().saturating_sub(8) } else { 0 };
        match self.dice.pick(&targets[from..]) {
            Some(&target) if target.is_finite() && self.dice.below(5) > 0 => target,
            _ => pos2(self.dice.below(1400) as f32 - 20.0, self.dice.below(900) as f32 - 20.0),
        }
    }

    fn key(key: Key, modifiers: Modifiers) -> Vec<Event> {
        let stroke = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        let text =
            (key.name().len() == 1 && !modifiers.command).then(|| Event::Text(key.name().to_lowercase()));
        [Some(stroke(true)), text, Some(stroke(false))].into_iter().flatten().collect()
    }

    fn events(&mut self) -> Vec<Event> {
        let modifiers = self.any(&[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]);
        let button = self.any(&[
            PointerButton::Primary,
            PointerButton::Primary,
            PointerButton::Primary,
            PointerButton::Secondary,
        ]);
        let press = |pos, pressed| {
            vec![Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]
        };
        match self.dice.below(100) {
            0..36 => {
                let pos = self.point();
                [press(pos, true), press(pos, false)].concat()
            }
            // A drag's halves come apart, so that anything may happen in between.
            36..42 => press(self.point(), true),
            42..44 => vec![Event::PointerMoved(self.point())],
            // Long enough for a tooltip.
            44..48 => {
                let pos = self.point();
                self.rig.harness.hover_at(pos);
                (0..3).for_each(|_| self.rig.pass_time(0.5));
                Vec::new()
            }
            48..54 => press(self.point(), false),
            54..82 => Self::key(
                Key::from_name(self.any(&KEYS.split_whitespace().collect::<Vec<_>>())).unwrap(),
                modifiers,
            ),
            82..87 => vec![Event::Text(self.any(&TEXTS).to_owned())],
            87..88 => vec![Event::Paste(self.any(&TEXTS).to_owned()), Event::PointerGone],
            88..91 => {
                let (unit, phase, source) = (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Wheel);
                vec![Event::MouseWheel {
                    unit,
                    delta: vec2(0.0, self.any(&[-3.0, -1.0, 1.0])),
                    phase,
                    source,
                    modifiers,
                }]
            }
            91..92 => {
                let size = vec2(
                    self.any(&[1.0, 300.0, 720.0, 720.0, 1280.0, 3840.0]),
                    self.any(&[1.0, 440.0, 440.0, 800.0, 800.0, 2160.0]),
                );
                self.rig.harness.set_size(size);
                Vec::new()
            }
            _ => {
                let command = self.any(
                    &Command::with_shortcuts()
                        .filter(|command| *command != Command::Quit)
                        .collect::<Vec<_>>(),
                );
                if matches!(command, Command::Save | Command::Load) {
                    let name = self.any(&["a.ron", "b.ron", "c.csv"]);
                    self.rig.will_choose(Choice::File(self.rig.path(name)));
                }
                let keys = command.shortcuts()[0];
                Self::key(keys.logical_key, keys.modifiers)
            }
        }
    }
}

/// From the middle of things, which random input alone would seldom reach.
fn starts() -> Vec<PathBuf> {
    let later = [
        "mastermind-puzzle",
        "dominoes-puzzle",
        "guessmaster-quiz",
        "guessmaster-party",
        "battleship-salvo",
        "battleship-over-a-network",
        "mastermind-friend",
    ];
    let later = later.map(|name| super::fixtures().with_file_name(format!("v2/{name}.ron")));
    [super::saves(), later.to_vec()].concat()
}

/// Returns the activities that it came by.
fn rampage(seed: u64, actions: usize) -> BTreeSet<Activity> {
    let starts = starts();
    let start = starts[seed as usize % starts.len()].clone();
    let mut monkey = Monkey { rig: Rig::open_with([start]), dice: Dice::new("monkey", seed) };
    let mut visited = BTreeSet::new();
    for _ in 0..actions {
        let events = monkey.events();
        monkey.rig.harness.input_mut().events.extend(events);
        monkey.rig.harness.step();
        visited.extend(monkey.rig.harness.state().activity());
    }
    let rig = monkey.rig.reopen("");
    assert!(!rig.sees("could not be opened"), "seed {seed} left something unreadable: {:?}", rig.names());
    visited
}

#[test]
fn a_monkey_breaks_nothing() {
    let visited: BTreeSet<_> = (0..starts().len() as u64).flat_map(|seed| rampage(seed, 250)).collect();
    assert_eq!(Vec::from_iter(visited), Activity::ALL);
}

#[test]
#[ignore = "takes some minutes"]
fn by_hand_a_monkey_breaks_nothing_in_100_000_actions() {
    let survived = |&seed: &u64| std::panic::catch_unwind(|| rampage(seed, 2000)).is_ok();
    let failed: Vec<u64> = (100..150).filter(|seed| !survived(seed)).collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}
