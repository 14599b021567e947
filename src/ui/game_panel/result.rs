//! The sheet beside a finished board: the score, the grade, the coach, the streak and what to play next.

use egui::{Button, Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::{BoardView, GamePanel};
use crate::engine::grade::Skill;
use crate::engine::job::Job;
use crate::engine::session::Common;
use crate::engine::statistics::{Appraisal, Outcome, Statistics};
use crate::engine::{Activity, Contest, Dealt, Game, History, Mode, ModeId, Origin, Scoring, Status};
use crate::ui::{Command, Desk, Icon, Offer, theme, widgets};
use crate::words::{phrase, series, words};

/// So many wins in a row without help show that the player is ready for the next level.
const READY_AFTER: usize = 2;

const GRADES_SHOWN: usize = 6;

pub(super) struct Debrief {
    pub(super) appraisal: Job<Appraisal>,
    standing: Job<Standing>,
}

/// Where this game leaves the player.
#[derive(Clone)]
struct Standing {
    /// About the streak, if there is anything to say.
    streak: Option<String>,
    is_record: bool,
    is_ready: bool,
    /// A game whose daily is still to be played today.
    waiting: Option<Activity>,
    form: Form,
}

/// The player's record at this level.
#[derive(Clone)]
struct Form {
    played: usize,
    won: usize,
    best: Option<u32>,
    /// The latest last.
    skills: Vec<Skill>,
}

impl Standing {
    fn of<G: Mode>(history: &History<G>, statistics: &Statistics, today: chrono::NaiveDate) -> Self {
        let game = history.game();
        let summary = statistics.summary(G::ID, &game.level().to_string(), G::SCORING);
        let is_latest = statistics.of(G::ID).next_back().is_some_and(|record| record.id == history.id());
        let is_clean_win = is_latest && summary.streak > 0;
        let days = statistics.daily_streak(G::ID, today);
        let streak = match history.deal().origin {
            Origin::Daily(_) if statistics.is_late(history.id()) => Some(words!("result-late")),
            Origin::Daily(_) => (days > 0).then(|| words!("result-daily-streak", days)),
            _ if is_clean_win && summary.streak > 1 && G::SCORING != Scoring::Points => {
                Some(words!("result-streak", wins = summary.streak))
            }
            _ => None,
        };
        let is_alone = summary.scores.get(&game.score()) == Some(&1) && summary.scores.len() > 1;
        let is_waiting = |activity: &Activity| {
            activity.is_a_game() && statistics.days(ModeId::solo(*activity)).all(|(date, _)| date != today)
        };
        Self {
            streak,
            is_record: is_clean_win && is_alone && summary.best == Some(game.score()),
            is_ready: is_clean_win && summary.streak >= READY_AFTER,
            waiting: std::iter::once(G::ACTIVITY).chain(Activity::ALL.iter().copied()).find(is_waiting),
            form: Form {
                played: summary.played,
                won: summary.won_unaided + summary.won_assisted,
                best: summary.best,
                skills: summary.skills.rchunks(GRADES_SHOWN).next().unwrap_or_default().to_vec(),
            },
        }
    }
}

impl<V: BoardView> GamePanel<V> {
    pub(super) fn begin_debrief(&self, appraisal: Job<Appraisal>, desk: &Desk) -> Debrief {
        let (history, today) = (self.sitting.history().clone(), desk.today());
        let standing =
            desk.read_statistics(move |read| Standing::of(&history, &read.unwrap_or_default(), today));
        Debrief { appraisal, standing }
    }

    /// As much as has been worked out so far. A game that ended earlier is appraised now.
    fn debriefed(&mut self, desk: &Desk) -> (Option<Appraisal>, Option<Standing>) {
        let mut debrief = self.debrief.take().unwrap_or_else(|| {
            let history = self.sitting.history().clone();
            self.begin_debrief(Job::spawn(&desk.waker, move |cancel| Appraisal::of(&history, cancel)), desk)
        });
        let known = (debrief.appraisal.get().copied(), debrief.standing.get().cloned());
        self.debrief = Some(debrief);
        known
    }

    pub(super) fn result_sheet(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_recorded = V::Game::CONTEST == Contest::AgainstTheDeal;
        let (appraisal, standing) = if is_recorded { self.debriefed(desk) } else { (None, None) };
        let (palette, game) = (theme::palette(ui.ctx()), self.game());
        let (heading, colour) = match (is_recorded, game.status()) {
            (false, _) => (phrase!("result-over"), palette.text),
            (true, Status::Won) if standing.as_ref().is_some_and(|it| it.is_record) => {
                (phrase!("result-record"), palette.good)
            }
            (true, Status::Won) if V::Game::SCORING == Scoring::Points => {
                (phrase!("result-finished"), palette.good)
            }
            (true, Status::Won) => (phrase!("result-won"), palette.good),
            (true, _) => (phrase!("result-lost"), palette.text),
        };
        ui.label(RichText::new(heading).font(widgets::bold(ui, 20.0)).color(colour));
        if is_recorded {
            let mine = Outcome { status: game.status(), score: game.score() };
            ui.columns_const(|[left, right]| {
                score::<V::Game>(left, phrase!("result-you"), Some(mine));
                score::<V::Game>(right, phrase!("result-coach"), appraisal.and_then(|it| it.coach));
            });
            widgets::note(ui, phrase!("result-coach-note"));
        }
        // The buttons come before what arrives late, so that they stay put.
        self.result_buttons(ui, desk);
        if let Some(skill) = appraisal.and_then(|it| it.skill) {
            widgets::grade(ui, skill);
        }
        if let Some(standing) = standing {
            self.what_next(ui, standing, desk);
        }
    }

    pub(super) fn form_card(&mut self, ui: &mut Ui) {
        let level = V::Game::level_name(&self.game().level());
        let Some(Standing { form, .. }) = self.debrief.as_mut().and_then(|it| it.standing.get()) else {
            return;
        };
        widgets::card(ui, |ui| {
            widgets::caption(ui, words!("result-so-far", level));
            let won = Some(form.won).filter(|_| V::Game::SCORING != Scoring::Points);
            let figures = [
                (Some(form.played), words!("result-played", count = form.played)),
                (won, words!("result-won-count", count = form.won)),
                (form.best.map(|best| best as usize), words!("result-best")),
            ];
            ui.columns(figures.len(), |columns| {
                let known = figures.into_iter().filter_map(|(value, meaning)| Some((value?, meaning)));
                for (ui, (value, meaning)) in columns.iter_mut().zip(known) {
                    ui.vertical(|ui| widgets::figure(ui, value, &meaning));
                }
            });
            if !form.skills.is_empty() {
                grades(ui, &form.skills);
            }
        });
    }

    fn result_buttons(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.horizontal_wrapped(|ui| {
            self.command_button(ui, widgets::primary(ui, V::next_label()), Command::New, desk);
            if Common::Review.exists_in::<V::Game>().is_ok() {
                self.command_button(ui, Button::new(Command::Review.label()), Command::Review, desk);
            }
            self.command_button(ui, Button::new(phrase!("result-share")), Command::CopyResult, desk);
        });
    }

    fn what_next(&mut self, ui: &mut Ui, standing: Standing, desk: &mut Desk) {
        if let Some(streak) = standing.streak {
            ui.horizontal_top(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(widgets::grown(ui, 18.0)), Sense::hover());
                Icon::Flame.paint(ui.painter(), rect, theme::palette(ui.ctx()).warning);
                ui.add(Label::new(streak).wrap());
            });
        }
        let harder = V::Game::level_after(&self.game().level()).filter(|_| standing.is_ready);
        if let Some(level) = harder {
            ui.separator();
            widgets::note(ui, phrase!("result-ready"));
            if widgets::button(
                ui,
                &words!("result-try-level", level = V::Game::level_name(&level)),
                Offer::Yes,
            ) {
                self.deal(&level, desk);
            }
        } else if let Some(activity) = standing.waiting {
            ui.separator();
            widgets::note(ui, phrase!("result-still-to-play"));
            if widgets::button(ui, &words!("result-daily", game = activity.title()), Offer::Yes) {
                desk.open_daily(activity, desk.today());
            }
        }
    }
}

fn grades(ui: &mut Ui, skills: &[Skill]) {
    widgets::note(ui, phrase!("result-grades"));
    let pitch = ui.available_width() / GRADES_SHOWN as f32;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), pitch * 0.85));
    widgets::describe(ui, id, row, || series(skills.iter().map(|skill| skill.letter())));
    for (index, skill) in skills.iter().enumerate() {
        let corner = row.min + vec2(pitch * index as f32, 0.0);
        widgets::medal(ui.painter(), Rect::from_min_size(corner, Vec2::splat(row.height())), *skill);
    }
}

/// One side's score, or a place for it while the coach plays.
fn score<G: Mode>(ui: &mut Ui, who: &str, outcome: Option<Outcome>) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::caption(ui, who);
        match outcome {
            None => widgets::figure(ui, "…", phrase!("result-playing")),
            Some(Outcome { score, status }) if status == Status::Won || G::SCORING.is_more_better() => {
                widgets::figure(ui, score, &words!("result-unit", unit = G::SCORING.key(), score))
            }
            Some(_) => widgets::figure(ui, "–", phrase!("result-no-win")),
        };
    });
}
