//! The board of the classic game.

use std::path::Path;

use chrono::NaiveDate;
use egui::{Key, Painter, Rect, Ui};

use super::entry::{DateField, Grain};
use super::layout::Layout;
use super::packs::{self, Packs};
use super::timeline::{Shown, State, Timeline};
use super::{against_halving, birthdays, card, picture, side};
use crate::engine::{Game, Rung, Status, TextGame};
use crate::guessmaster::text::{spelt, what_is_left};
use crate::guessmaster::{Answer, GuessMaster, Level, Move, Span, Turn, When};
use crate::ui::motion::Once;
use crate::ui::{
    BoardView, Change, Command, Cue, Desk, Help, Offer, ReviewWording, Scene, Tone, Viewing, keys, theme,
    widgets,
};
use crate::words::{phrase, words};

#[derive(Default)]
pub(crate) struct GuessMasterView {
    entry: DateField,
    timeline: Timeline,
    packs: Packs,
    /// The last answer coming in, so that the same answer twice is seen to be new.
    answering: Once,
}

impl BoardView for GuessMasterView {
    type Game = GuessMaster;

    fn help() -> Help {
        Help {
            tagline: phrase!("guessmaster-tagline"),
            aim: phrase!("guessmaster-aim"),
            rules: vec![
                phrase!("guessmaster-help-answers"),
                phrase!("guessmaster-help-dates"),
                phrase!("guessmaster-help-par"),
                phrase!("guessmaster-help-packs"),
            ],
            keys: vec![
                (phrase!("guessmaster-keys-any"), phrase!("guessmaster-key-type-a-date")),
                (phrase!("guessmaster-keys-enter"), phrase!("guessmaster-key-guess-it-after-the")),
                (phrase!("guessmaster-keys-arrows"), phrase!("guessmaster-key-move-the-date-later")),
                (phrase!("guessmaster-keys-shifted-arrows"), phrase!("guessmaster-key-move-it-by-one")),
            ],
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<GuessMaster>) -> Option<Move> {
        let (layout, game) = (Layout::fit(ui.max_rect()), scene.game);
        let (setup, is_over) = (game.setup(), game.status().is_over());
        let known = if is_over { Span::day(game.entity().born()) } else { game.possible() };
        let (place, count) = setup.progress();
        let place = words!("guessmaster-place-in-pack", place, count);
        let card = card::show(ui, layout.card, game.entity(), &place, setup.level().title(), known);
        // The status line says the name and the date of a win.
        if game.status() != Status::Won {
            widgets::live(&card);
        }
        self.show_answer(ui, &layout, scene);
        let mut typed = None;
        if scene.is_live() {
            typed = self.entry.show(ui, layout.entry, layout.unit, game.possible(), Grain::Days, scene.desk);
        } else if matches!(scene.viewing, Viewing::Play)
            && keys::nothing_focused(ui)
            && keys::pressed(ui, Key::Enter)
        {
            scene.desk.run(Command::New);
        }
        let clicked = self.timeline.show(ui, layout.timeline, layout.unit, &self.shown(scene));
        if let Viewing::Review { played: Move::Guess(_), after } = scene.viewing {
            against_halving::show(ui, layout.entry, layout.unit, after);
        }
        if let Some(level) = self.packs.show(ui.ctx(), scene.desk) {
            scene.deal(level);
        }
        let date = typed.or(clicked)?.span()?.first();
        // The review would take it for knowledge.
        let is_hindsight = date == game.entity().born() && date != game.possible().middle();
        if is_hindsight && matches!(scene.viewing, Viewing::Retry) {
            scene.desk.refuse(phrase!("guessmaster-hindsight"));
            return None;
        }
        Some(Move::Guess(date))
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<GuessMaster>) -> Option<Move> {
        let asked = (!scene.game.status().is_over()).then(|| widgets::card(ui, |ui| side::score(ui, scene)));
        if !scene.game.turns().is_empty() {
            widgets::card(ui, |ui| side::guesses(ui, scene.game));
        }
        self.packs.card(ui);
        asked.flatten()
    }

    fn picture(painter: &Painter, rect: Rect) {
        picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, _: &GuessMaster, desk: &mut Desk) {
        match change {
            Change::Played(_) => {
                self.answering = Once::start(&desk.ctx);
                desk.play(Cue::Stone);
            }
            Change::Jumped => {}
            Change::Replaced => self.timeline = Timeline::default(),
        }
        // A clue leaves a half-typed date where it is.
        if !matches!(change, Change::Played(Move::Clue)) {
            self.entry = DateField::default();
        }
    }

    fn status(&self, game: &GuessMaster) -> String {
        match game.status() {
            Status::Playing => what_is_left(game.possible()),
            Status::Won => words!(
                "guessmaster-status-won",
                name = game.entity().shown_name(),
                date = spelt(game.entity().born())
            ),
            Status::Lost => words!("guessmaster-status-lost"),
        }
    }

    fn position(&self, game: &GuessMaster) -> String {
        let turns = game.turns().iter().map(|turn| format!("{turn}."));
        Vec::from_iter(std::iter::once(game.situation()).chain(turns)).join(" ")
    }

    /// The board has the answer itself.
    fn narrate(&self, _: &GuessMaster, _: &Move, after: &GuessMaster) -> (Tone, String) {
        let last = after.turns().last().filter(|_| !after.status().is_over());
        (Tone::Plain, last.map(|turn| format!("{turn}.")).unwrap_or_default())
    }

    fn draft(&self) -> String {
        self.entry.text().to_owned()
    }

    fn resume(&mut self, draft: &str, _: &GuessMaster) {
        self.entry = DateField::with(draft);
    }

    fn appear(&mut self, _: &GuessMaster) {
        self.packs.refresh();
    }

    fn name() -> &'static str {
        phrase!("guessmaster-classic-name")
    }

    fn review_wording() -> ReviewWording {
        ReviewWording { grading: phrase!("guessmaster-grading"), ..ReviewWording::default() }
    }

    fn next_label() -> &'static str {
        phrase!("guessmaster-next")
    }

    fn level_detail(level: &Level) -> String {
        birthdays(level.pack().entities().len())
    }

    fn more_levels(&mut self, ui: &mut Ui) {
        self.packs.menu(ui);
    }

    fn claims(&self, command: Command) -> Option<Offer> {
        (command == Command::Import).then_some(Offer::Yes)
    }

    fn run(&mut self, _: Command, desk: &mut Desk) {
        packs::ask_for_file(desk);
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        self.packs.import(path, bytes, desk);
    }

    fn undoes_while_typing(&self) -> bool {
        self.entry.text().is_empty() && !self.packs.is_open()
    }
}

fn guessed(turn: &Turn) -> Option<NaiveDate> {
    if let Turn::Guess { date, .. } = *turn { Some(date) } else { None }
}

impl GuessMasterView {
    fn shown(&self, scene: &Scene<GuessMaster>) -> Shown {
        let game = scene.game;
        let state = match scene.viewing {
            Viewing::Review { played, after } => State::Reviewed(
                if let Move::Guess(date) = *played { Some(When::Day(date)) } else { None },
                after.possible(),
            ),
            _ if game.status().is_over() => State::Solved(game.entity().born()),
            Viewing::Watch => State::Watched,
            _ => State::Live {
                aim: self.entry.typed(scene.desk.date_order(), game.possible()),
                snap: |date, _| When::Day(date),
            },
        };
        let pointed = if let Some(&Move::Guess(date)) = scene.pointed() { Some(date) } else { None };
        Shown {
            range: game.setup().range(),
            // BINGO leaves the picture as it was.
            possible: match game.turns().last() {
                Some(&Turn::Guess { before, .. }) if game.status() == Status::Won => before,
                _ => game.possible(),
            },
            pins: game.turns().iter().filter_map(guessed).collect(),
            coach: scene.hint.map(|hint| hint.date()).or(pointed).map(When::Day),
            is_pointed_at: scene.fact.is_some_and(|(_, rung)| rung < Rung::Move),
            state,
        }
    }

    fn show_answer(&self, ui: &Ui, layout: &Layout, scene: &Scene<GuessMaster>) {
        let game = if let Viewing::Review { after, .. } = scene.viewing { after } else { scene.game };
        let colour = if game.status() == Status::Won { theme::BRASS } else { theme::ON_TABLE };
        layout.say(ui, answer(game), colour, self.answering);
    }
}

/// What the game last said, and a line about it.
fn answer(game: &GuessMaster) -> (String, String) {
    match (game.status(), game.turns().last()) {
        (Status::Lost, _) => {
            (words!("guessmaster-it-was", date = spelt(game.entity().born())), String::new())
        }
        (_, Some(&Turn::Guess { answer: Answer::Bingo, .. })) => {
            let par = match game.against_par().unwrap_or_default() {
                over @ 1.. => words!("guessmaster-behind-halving", guesses = over),
                0 => words!("guessmaster-as-halving"),
                under => words!("guessmaster-beat-halving", guesses = -under),
            };
            (Answer::Bingo.to_string(), par)
        }
        (_, Some(&Turn::Guess { date, answer, before, .. })) if !before.contains(date) => {
            (answer.to_string(), words!("guessmaster-was-ruled-out", date = spelt(date)))
        }
        (_, Some(&Turn::Guess { date, answer, .. })) => {
            (answer.to_string(), words!("guessmaster-you-guessed", date = spelt(date)))
        }
        (_, Some(&Turn::Clue { clue, after })) => (clue.told(after), String::new()),
        (_, None) if game.setup().progress().0 == 1 && game.setup().rounds_played() > 0 => {
            (words!("guessmaster-shuffled"), words!("guessmaster-how"))
        }
        (_, None) => (words!("guessmaster-welcome"), words!("guessmaster-how")),
    }
}
