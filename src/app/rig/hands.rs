//! What a player does with the mouse and the keyboard.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use super::Rig;
use crate::ui::Command;

impl Rig {
    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) {
        self.click_at(self.rect(name).center(), PointerButton::Primary);
    }

    /// One click, long enough after the last not to make a double click.
    pub(crate) fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.pass_time(1.0);
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle();
    }

    /// Moves the window's clock on, in one frame.
    pub(crate) fn pass_time(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub(crate) fn hold(&mut self, from: Pos2, to: Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        [0.3, 0.6, 1.0].into_iter().for_each(|part| self.harness.hover_at(from.lerp(to, part)));
        self.harness.step();
    }

    pub(crate) fn release(&mut self, pos: Pos2) {
        let button = PointerButton::Primary;
        self.harness.event(Event::PointerButton { pos, button, pressed: false, modifiers: Modifiers::NONE });
        self.settle();
    }

    #[track_caller]
    pub(crate) fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.rect(from).center(), self.rect(to).center());
        self.hold(from, to);
        self.release(to);
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Presses the command's shortcut.
    pub(crate) fn shortcut(&mut self, command: Command) {
        let keys = command.shortcuts()[0];
        self.press_with(keys.modifiers, keys.logical_key);
    }

    pub(crate) fn run(&mut self, command: Command) {
        self.desk().run(command);
        self.settle();
    }

    /// Chooses the command from its menu, by mouse.
    #[track_caller]
    pub(crate) fn menu(&mut self, menu: &str, command: Command) {
        self.click(&format!("{menu} menu"));
        self.click(command.label());
    }

    /// Types a character a frame.
    pub(crate) fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.harness.input_mut().events.extend(keystrokes(&character.to_string()));
            self.harness.step();
        }
        self.settle();
    }

    /// Strikes keys of any layout: each is what it types, and the key that a US keyboard has in its place.
    pub(crate) fn strike(&mut self, modifiers: Modifiers, strokes: &[(&str, Key)]) {
        for &(typed, place) in strokes {
            // As egui-winit does.
            let key = Key::from_name(typed).unwrap_or(place);
            let stroke =
                |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers };
            let text = (!modifiers.command).then(|| Event::Text(typed.to_owned()));
            self.harness
                .input_mut()
                .events
                .extend([Some(stroke(true)), text, Some(stroke(false))].into_iter().flatten());
            self.harness.step();
        }
        self.settle();
    }
}

/// As a keyboard sends it: each character is a key and a text; `\n` is Enter, and `\x1b` Escape.
pub(crate) fn keystrokes(text: &str) -> Vec<Event> {
    let events = |character: char| {
        let key = match character {
            '\n' => Some(Key::Enter),
            '\x1b' => Some(Key::Escape),
            _ => Key::from_name(&character.to_string()),
        };
        let modifiers = Modifiers::NONE;
        let stroke = |pressed| {
            key.map(|key| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
        };
        let typed = (!matches!(character, '\n' | '\x1b')).then(|| Event::Text(character.to_string()));
        [stroke(true), typed, stroke(false)]
    };
    text.chars().flat_map(events).flatten().collect()
}
