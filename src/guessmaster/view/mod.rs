//! GuessMaster in the window.

mod against_halving;
mod card;
mod entry;
mod packs;
mod picture;
mod ruler;
mod scale;
mod side;
#[cfg(test)]
mod tests;
mod timeline;

use std::path::Path;

use egui::{Painter, Rect, Ui, vec2};

use self::entry::DateField;
use self::packs::Packs;
use self::timeline::Timeline;
use super::{Answer, GuessMaster, Level, Move, Turn, text};
use crate::engine::{Game, Status};
use crate::ui::motion::Once;
use crate::ui::{BoardView, Change, Command, Desk, Help, Offer, Scene, Viewing, paint, theme, widgets};
use crate::words::english::counted;
use crate::words::phrase;

#[derive(Default)]
pub(crate) struct GuessMasterView {
    entry: DateField,
    timeline: Timeline,
    packs: Packs,
    /// The last answer coming in, so that the same answer twice is seen to be new.
    answering: Once,
}

/// The board's four parts, from the top, and the size of a point in them.
struct Layout {
    unit: f32,
    card: Rect,
    answer: Rect,
    timeline: Rect,
    entry: Rect,
}

impl Layout {
    fn fit(room: Rect) -> Self {
        const HEIGHTS: [f32; 4] = [124.0, 56.0, 206.0, 84.0];
        let height: f32 = HEIGHTS.iter().sum();
        let unit = (room.size() / vec2(590.0, height + 50.0)).min_elem().clamp(0.2, 3.0);
        let gap = ((room.height() - height * unit) / 5.0).clamp(0.0, 32.0 * unit);
        let across = room.x_range().shrink((room.width() - 780.0 * unit).max(0.0) / 2.0);
        let mut top = room.center().y - (height * unit + 3.0 * gap) / 2.0;
        let [card, answer, timeline, entry] = HEIGHTS.map(|height| {
            let part = Rect::from_x_y_ranges(across, top..=top + height * unit);
            top = part.bottom() + gap;
            part
        });
        Self { unit, card, answer, timeline, entry }
    }
}

impl BoardView for GuessMasterView {
    type Game = GuessMaster;

    const HELP: &'static Help = &Help {
        tagline: "Find the birthday: earlier or later?",
        rules: &[
            "Guess the birthday of the person or thing on the card. Each answer tells you to try an earlier or a \
             later date, and the timeline zooms in on the days that are left.",
            "Click the timeline, or type a date in any usual form: 2009-03-09, March 9 2009 or 3/9/2009. The line \
             under the field spells out how it is read. A date that is refused costs nothing.",
            "Par is the number of guesses that halving the range needs for this date. Use what you know to beat \
             it. A hint gives away the decade, then the year, then the month.",
            "Under My packs you can add your family, class or team, by typing or pasting, or from a spreadsheet \
             or an address book.",
        ],
        keys: &[
            ("Any letter or digit", "Type a date"),
            ("Enter", "Guess it; after the game, go to the next"),
            ("Up, Down", "Move the date later or earlier along the timeline"),
            ("Shift+Up, Shift+Down", "Move it by one day"),
        ],
    };

    fn board(&mut self, ui: &mut Ui, scene: &mut Scene<GuessMaster>) -> Option<Move> {
        let layout = Layout::fit(ui.max_rect());
        card::show(ui, layout.card, scene.game);
        self.show_answer(ui, &layout, scene);
        let typed = self.entry.show(ui, layout.entry, layout.unit, scene);
        let aim = self.entry.date(scene.desk.date_order());
        let clicked = self.timeline.show(ui, layout.timeline, layout.unit, scene, aim);
        if let Viewing::Review { played: Move::Guess(_), after } = scene.viewing {
            against_halving::show(ui, layout.entry, layout.unit, after);
        }
        if let Some(level) = self.packs.show(ui.ctx(), scene.desk) {
            scene.deal(level);
        }
        typed.or(clicked).map(Move::Guess)
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<GuessMaster>) -> Option<Move> {
        widgets::card(ui, |ui| side::score(ui, scene));
        if !scene.game.turns().is_empty() {
            widgets::card(ui, |ui| side::guesses(ui, scene.game));
        }
        widgets::card(ui, |ui| side::choices(ui, scene.desk, &mut self.packs));
        None
    }

    fn picture(painter: &Painter, rect: Rect) {
        picture::paint(painter, rect);
    }

    fn changed(&mut self, change: Change<Move>, _: &GuessMaster, desk: &mut Desk) {
        match change {
            Change::Played(_) => self.answering = Once::start(&desk.ctx),
            Change::Jumped => {}
            Change::Replaced => self.timeline = Timeline::default(),
        }
        // A clue leaves a half-typed date where it is.
        if !matches!(change, Change::Played(Move::Clue)) {
            self.entry = DateField::default();
        }
    }

    fn draft(&self) -> String {
        self.entry.text().to_owned()
    }

    fn resume(&mut self, draft: &str, _: &GuessMaster) {
        self.entry = DateField::with(draft);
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

impl GuessMasterView {
    fn show_answer(&self, ui: &Ui, layout: &Layout, scene: &Scene<GuessMaster>) {
        let game = if let Viewing::Review { after, .. } = scene.viewing { after } else { scene.game };
        let (headline, detail) = answer(game);
        let (rect, unit, progress) = (layout.answer, layout.unit, self.answering.progress(ui));
        let colour = if game.status() == Status::Won { theme::BRASS } else { theme::ON_TABLE };
        let rise = if detail.is_empty() { 0.0 } else { 9.0 };
        let centre = rect.center() + vec2(0.0, (1.0 - progress) * 10.0 - rise) * unit;
        paint::label(ui.painter(), centre, &headline, 23.0 * unit, colour.gamma_multiply(progress));
        let small = theme::regular((13.0 * unit).max(12.0));
        let under = rect.center() + vec2(0.0, 18.0 * unit);
        ui.painter().text(under, egui::Align2::CENTER_CENTER, &detail, small, theme::ON_TABLE_WEAK);
        let response = widgets::describe(ui, ui.scope_id().with("answer"), rect, || {
            format!("{headline} {detail}").trim().to_owned()
        });
        // The status line is spoken only when it changes, which the same answer twice would not do.
        if matches!(game.turns(), [.., Turn::Guess { answer: one, .. }, Turn::Guess { answer: other, .. }] if one == other)
        {
            widgets::live(&response);
        }
    }
}

/// What the game last said, and a line about it.
fn answer(game: &GuessMaster) -> (String, String) {
    let setup = game.setup();
    match (game.status(), game.turns().last()) {
        (Status::Lost, _) => (format!("It was {}.", text::spelt(game.entity().born())), String::new()),
        (_, Some(&Turn::Guess { answer: Answer::Bingo, .. })) => {
            let par = game.against_par().map(text::against_par).unwrap_or_default();
            (Answer::Bingo.to_string(), format!("{}, {par}", counted(game.score(), "guess", "guesses")))
        }
        (_, Some(&Turn::Guess { date, answer, before, .. })) if !before.contains(date) => {
            (answer.to_string(), format!("{} was already ruled out.", text::spelt(date)))
        }
        (_, Some(&Turn::Guess { date, answer, .. })) => {
            (answer.to_string(), format!("You guessed {}.", text::spelt(date)))
        }
        (_, Some(&Turn::Clue { clue, after })) => {
            (format!("It is in {}.", text::clue_words(clue, after)), String::new())
        }
        (_, None) => {
            let greeting = match (setup.progress().0, setup.rounds_played()) {
                (1, 0) => "Welcome! Can you find the birthday?",
                (1, _) => "The pack is used up, and shuffled again.",
                _ => "Here is the next one.",
            };
            (greeting.to_owned(), "Click the timeline, or type a date.".to_owned())
        }
    }
}

/// "1 birthday" or "1,200 birthdays".
fn birthdays(count: usize) -> String {
    counted(text::grouped(u32::try_from(count).unwrap_or(u32::MAX)), "birthday", "birthdays")
}
