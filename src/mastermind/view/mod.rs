//! Mastermind in the window: the player guesses, or the computer does.

mod answer_pad;
mod breaker;
mod cursor;
mod custom;
mod draft;
mod guessing;
mod layout;
mod palette;
mod pieces;
mod rows;
mod side;
#[cfg(test)]
mod tests;

use egui::{Painter, Rect, Ui};

use super::Reverse;
use crate::engine::settings::Switch;
use crate::engine::{Deal, LoadError};
use crate::ui::{Command, Desk, GamePanel, Help, Offer, Panel, widgets};
use breaker::Breaker;
use guessing::Guessing;

const COMPUTER_GUESSES: Switch = Switch { key: "mastermind.computer_guesses", default: false };

const HELP: Help = Help {
    tagline: "Crack a hidden code of coloured stones",
    rules: &[
        "The computer hides a row of stones. Fill the bright row with your guess and press Check.",
        "A solid red hint means a stone of the right colour in the right place. A white ring means the right colour \
         in the wrong place. Hints are sorted, so they don't say which stone they mean.",
        "Turn the wheel to choose a colour and click a hole, or drag from the tray. Right-click empties a hole, and \
         a click on an old row copies it.",
        "Under \"It guesses\", you think of the code and give the hints.",
    ],
    keys: &[
        ("R, G, B… or 1, 2, 3…", "Place that colour"),
        ("Left, Right", "Choose a hole"),
        ("Up, Down", "Choose a colour"),
        ("Space", "Place the chosen colour"),
        ("Backspace", "Empty a hole"),
        ("Enter", "Check the row"),
        ("Two digits", "Answer the computer: exact, then misplaced"),
    ],
};

#[derive(Clone, Copy, PartialEq)]
enum Guesser {
    Player,
    Computer,
}

struct MastermindPanel {
    guesser: Guesser,
    game: GamePanel<Guessing>,
    breaker: Breaker,
}

pub(crate) fn panel(desk: &mut Desk) -> Result<Box<dyn Panel>, String> {
    let guesser = if desk.settings.is_on(COMPUTER_GUESSES) { Guesser::Computer } else { Guesser::Player };
    let game = GamePanel::new(Guessing::default(), desk)?;
    Ok(Box::new(MastermindPanel { guesser, game, breaker: Breaker::restore(desk) }))
}

impl MastermindPanel {
    fn active(&self) -> &dyn Panel {
        match self.guesser {
            Guesser::Player => &self.game,
            Guesser::Computer => &self.breaker,
        }
    }

    fn active_mut(&mut self) -> &mut dyn Panel {
        match self.guesser {
            Guesser::Player => &mut self.game,
            Guesser::Computer => &mut self.breaker,
        }
    }

    fn switch(&mut self, guesser: Guesser, desk: &mut Desk) {
        self.guesser = guesser;
        desk.settings.set(COMPUTER_GUESSES, guesser == Guesser::Computer);
    }
}

impl Panel for MastermindPanel {
    fn poll(&mut self, desk: &mut Desk) {
        self.game.poll(desk);
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.active_mut().ui(ui, desk);
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut guesser = self.guesser;
        if widgets::segmented(
            ui,
            &mut guesser,
            &[(Guesser::Player, "I guess"), (Guesser::Computer, "It guesses")],
        ) {
            self.switch(guesser, desk);
            desk.hush();
        }
        self.active_mut().toolbar(ui, desk);
    }

    fn offers(&self, command: Command) -> Offer {
        if command == Command::Daily { Offer::Yes } else { self.active().offers(command) }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        if command == Command::Daily {
            self.switch(Guesser::Player, desk);
        }
        self.active_mut().run(command, desk);
    }

    fn status(&self) -> String {
        self.active().status()
    }

    fn load(&mut self, text: &str, desk: &mut Desk) -> Result<(), LoadError> {
        let (guesser, panel): (_, &mut dyn Panel) = if Reverse::is_save(text) {
            (Guesser::Computer, &mut self.breaker)
        } else {
            (Guesser::Player, &mut self.game)
        };
        panel.load(text, desk)?;
        self.switch(guesser, desk);
        Ok(())
    }

    fn deal(&mut self, level: Option<&str>, deal: Deal, desk: &mut Desk) -> Result<(), String> {
        self.game.deal(level, deal, desk)?;
        self.switch(Guesser::Player, desk);
        Ok(())
    }

    fn progress(&self) -> Option<String> {
        self.active().progress()
    }

    fn help(&self) -> &'static Help {
        &HELP
    }

    fn picture(&self, painter: &Painter, rect: Rect) {
        rows::picture(painter, rect);
    }
}
