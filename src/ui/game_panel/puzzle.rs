//! What the side panel shows of a puzzle besides its hints: the result, and the player's ladder.

use egui::{Button, RichText, Ui};

use super::{BoardView, GamePanel};
use crate::engine::job::Job;
use crate::engine::puzzle::{FirstTry, Rating, Source};
use crate::engine::{Game, GameId, Mode, Origin, Status};
use crate::ui::{Command, Desk, Offer, theme, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct Ladder {
    reading: Option<(Progress, Job<Standing>)>,
    /// It stays up while the records are read again.
    standing: Option<Standing>,
}

/// What had happened in which puzzle, when the records were read.
type Progress = (GameId, Option<FirstTry>, Status);

struct Standing {
    rating: Rating,
    /// Days in a row on which the daily puzzle was solved.
    streak: usize,
    is_daily_open: bool,
}

impl<V: BoardView> GamePanel<V> {
    fn follow_the_ladder(&mut self, desk: &Desk) {
        let (history, today) = (self.sitting.history(), desk.today());
        let now = (history.id(), FirstTry::of(history), history.game().status());
        let read = || {
            desk.read_statistics(move |read| {
                let (statistics, mode) = (read.unwrap_or_default(), V::Game::ID);
                Standing {
                    rating: statistics.rating(mode.activity),
                    streak: statistics.daily_streak(mode, today),
                    is_daily_open: statistics.days(mode).all(|(date, _)| date != today),
                }
            })
        };
        self.ladder.reading.take_if(|(then, _)| *then != now);
        if let Some(standing) = self.ladder.reading.get_or_insert_with(|| (now, read())).1.take() {
            self.ladder.standing = Some(standing);
        }
    }

    /// What solving the puzzle at the first try would add to the rating, and what missing it would take.
    pub(super) fn stakes(&self) -> Option<[i32; 2]> {
        let tag = self.game().puzzle().filter(|tag| tag.source != Source::Mistake)?;
        let rating = &self.ladder.standing.as_ref()?.rating;
        Some([FirstTry::Solved, FirstTry::Missed].map(|result| rating.stake(tag.grade, result).abs()))
    }

    pub(super) fn puzzle_result(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (palette, history) = (theme::palette(ui.ctx()), self.sitting.history());
        let (heading, colour) = match (history.game().status(), FirstTry::of(history)) {
            (Status::Won, Some(FirstTry::Solved)) => (phrase!("ladder-solved-at-once"), palette.good),
            (Status::Won, _) => (phrase!("ladder-solved"), palette.good),
            _ => (phrase!("result-lost"), palette.text),
        };
        ui.label(RichText::new(heading).font(widgets::bold(ui, 20.0)).color(colour));
        ui.horizontal_wrapped(|ui| {
            self.command_button(ui, widgets::primary(ui, phrase!("ladder-next")), Command::New, desk);
            self.command_button(ui, Button::new(phrase!("ladder-explain")), Command::Review, desk);
            self.command_button(ui, Button::new(phrase!("result-share")), Command::CopyResult, desk);
        });
    }

    pub(super) fn ladder_card(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.follow_the_ladder(desk);
        let (Some(standing), history) = (&self.ladder.standing, self.sitting.history()) else { return };
        let change = standing.rating.change_by(history.id());
        let note = match (FirstTry::of(history), change, self.stakes()) {
            (None, _, Some([gain, loss])) => words!("ladder-at-stake", gain, loss),
            (Some(FirstTry::Solved), Some(change), _) => words!("ladder-rose", change),
            (Some(FirstTry::Missed), Some(change), _) => words!("ladder-fell", change = change.abs()),
            _ => words!("ladder-not-counted"),
        };
        // Its own id, so that its button keeps the keyboard whichever cards are above.
        let own_id = egui::UiBuilder::new().scope_id(ui.scope_id().with("ladder"));
        let card = |ui: &mut Ui| {
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| widgets::figure(ui, standing.rating.now(), phrase!("ladder-rating")));
                right.vertical(|ui| {
                    widgets::figure(ui, standing.streak, &words!("ladder-streak", days = standing.streak))
                });
            });
            widgets::note(ui, note);
            let is_elsewhere = history.deal().origin != Origin::Daily(desk.today());
            if standing.is_daily_open
                && is_elsewhere
                && widgets::button(ui, phrase!("ladder-daily"), Offer::Yes)
            {
                desk.run(Command::Daily);
            }
        };
        ui.scope_builder(own_id, |ui| widgets::card(ui, card));
    }
}
