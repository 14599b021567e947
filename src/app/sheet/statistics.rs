//! The statistics of each game and level, with charts.

use std::collections::BTreeMap;

use egui::{Button, Context, Ui};
use egui_plot::{Bar, BarChart, Line, LineStyle};

use crate::engine::job::Job;
use crate::engine::statistics::{Statistics, Summary, ledger};
use crate::engine::{Activity, LoadError, Scoring};
use crate::ui::dialog::{self, Answer};
use crate::ui::{Desk, FileKind, FileRequest, Offer, chart, theme, widgets};
use crate::words::english::{capitalised, counted};
use crate::words::words;

/// How many of the latest games the comparison with the coach draws.
const RECENT: usize = 30;
const CHART_HEIGHT: f32 = 130.0;

/// Reads the statistics beside the UI thread, after any result still on its way to the file.
pub(in crate::app) fn read_statistics<T: Send + 'static>(
    desk: &Desk,
    digest: impl FnOnce(Result<Statistics, LoadError>) -> T + Send + 'static,
) -> Job<T> {
    let (flush, data) = (desk.keeper.flusher(), desk.keeper.data().clone());
    Job::spawn(&desk.waker, move |_| {
        flush();
        Some(digest(ledger::read(&data)))
    })
}

/// All that the page shows, worked out once.
struct Digest {
    games: BTreeMap<Activity, GameDigest>,
    csv: Vec<u8>,
    warning: Option<String>,
}

struct GameDigest {
    levels: Vec<(String, Summary)>,
    daily_streak: usize,
}

pub(in crate::app) struct Page {
    digest: Job<Digest>,
    activity: Activity,
    level: usize,
    resetting: bool,
}

impl Page {
    pub(super) fn open(activity: Option<Activity>, desk: &Desk) -> Self {
        let today = desk.today();
        let digest = read_statistics(desk, move |read| {
            let failure = read.as_ref().err().map(LoadError::to_string);
            let statistics = read.unwrap_or_default();
            let of_game = |&activity: &Activity| {
                let summarised = |level: &str| (capitalised(level), statistics.summary(activity, level));
                let levels = statistics.levels(activity).into_iter().map(summarised).collect();
                (activity, GameDigest { levels, daily_streak: statistics.daily_streak(activity, today) })
            };
            let games =
                Activity::ALL.iter().filter(|activity| activity.scoring().is_some()).map(of_game).collect();
            Digest { games, csv: statistics.to_csv(), warning: failure.or(statistics.warning()) }
        });
        let activity =
            activity.filter(|activity| activity.scoring().is_some()).unwrap_or(Activity::Mastermind);
        Self { digest, activity, level: 0, resetting: false }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) -> bool {
        if self.resetting {
            self.confirm_reset(ctx, desk);
            return true;
        }
        dialog::show(ctx, "Statistics", 760.0, |ui| self.contents(ui, desk)).unwrap_or(false)
    }

    fn confirm_reset(&mut self, ctx: &Context, desk: &mut Desk) {
        let text =
            "Every game's figures and streaks start again from nothing. The old ones are kept in a file.";
        let answer = dialog::confirm(ctx, "Reset the statistics?", text, "Reset statistics");
        self.resetting = answer.is_none();
        if answer == Some(Answer::Yes) {
            match ledger::reset(desk.keeper.data()) {
                Ok(words) => desk.say(words),
                Err(error) => desk.alert("The statistics were not reset", error),
            }
            *self = Self::open(Some(self.activity), desk);
        }
    }

    fn contents(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        let Some(digest) = self.digest.get() else {
            ui.weak(if self.digest.has_failed() {
                "Adding up failed, through a fault in Parlour."
            } else {
                "Adding up…"
            });
            return true;
        };
        let games: Vec<_> = digest.games.keys().map(|activity| (*activity, activity.title())).collect();
        ui.horizontal(|ui| {
            if widgets::segmented(ui, &mut self.activity, &games) {
                self.level = 0;
            }
            if let Some(game) = digest.games.get(&self.activity).filter(|game| !game.levels.is_empty()) {
                let name = |index: usize| game.levels.get(index).map_or("", |(name, _)| name);
                let picker = widgets::drop_down("level");
                picker
                    .show_index(ui, &mut self.level, game.levels.len(), name)
                    .accessible_name("Statistics level");
            }
        });
        let game = digest.games.get(&self.activity);
        match (game, game.and_then(|game| game.levels.get(self.level)), self.activity.scoring()) {
            (Some(game), Some((_, summary)), Some(scoring)) => level(ui, summary, scoring, game.daily_streak),
            _ => widgets::card(ui, |ui| {
                _ = ui.weak(format!("Finish a game of {} and it shows here.", self.activity))
            }),
        }
        if let Some(warning) = &digest.warning {
            ui.colored_label(theme::palette(ui.ctx()).warning, warning);
        }
        let any = Offer::when(
            digest.games.values().any(|game| !game.levels.is_empty()),
            "No game has been finished yet.",
        );
        dialog::buttons(ui, |ui| {
            let export = widgets::offered(ui, Button::new("Export CSV…"), any).clicked();
            self.resetting = widgets::offered(ui, Button::new("Reset…"), any).clicked();
            if export {
                let (name, bytes) = ("parlour-statistics".to_owned(), digest.csv.clone());
                desk.ask_file(FileRequest::Write { kind: FileKind::Table, name, bytes });
            }
            !export
        })
    }
}

fn level(ui: &mut Ui, summary: &Summary, scoring: Scoring, daily_streak: usize) {
    let best = summary.best.map_or_else(|| "–".to_owned(), |best| best.to_string());
    let figures = [
        (summary.played.to_string(), "played".to_owned()),
        (summary.won_unaided.to_string(), "won unaided".to_owned()),
        (summary.won_assisted.to_string(), "won assisted".to_owned()),
        (summary.streak.to_string(), format!("streak, best {}", summary.best_streak)),
        (best, words!("statistics-at-best", unit = scoring.key())),
        (daily_streak.to_string(), "daily streak".to_owned()),
    ];
    widgets::card(ui, |ui| {
        ui.columns(figures.len(), |columns| {
            columns
                .iter_mut()
                .zip(&figures)
                .for_each(|(ui, (value, meaning))| _ = ui.vertical(|ui| widgets::figure(ui, value, meaning)));
        });
    });
    if let Some(reminder) = summary.reminder() {
        widgets::note(ui, reminder);
    }
    if summary.scores.is_empty() {
        widgets::note(ui, "The charts begin with your first unaided win.");
    } else {
        ui.columns_const(|[left, right]| {
            widgets::card(left, |ui| spread(ui, summary, scoring));
            widgets::card(right, |ui| against_the_coach(ui, summary, scoring));
        });
    }
    ui.label(
        summary
            .comparison(scoring)
            .unwrap_or_else(|| "After an unaided game, the coach plays the same deal to compare.".to_owned()),
    );
}

fn spread(ui: &mut Ui, summary: &Summary, scoring: Scoring) {
    let colour = theme::palette(ui.ctx()).series[0];
    widgets::caption(ui, words!("statistics-spread", unit = scoring.key()));
    let bar = |(&score, &games): (&u32, &usize)| {
        Bar::new(score.into(), games as f64).width(0.8).fill(colour).stroke(egui::Stroke::NONE)
    };
    let scores = || summary.scores.keys().map(|&score| f64::from(score));
    let (low, high) = (scores().reduce(f64::min).unwrap_or(2.0), scores().reduce(f64::max).unwrap_or(6.0));
    let plot = counting_plot(ui, "spread").include_x((low - 2.0).max(0.5)).include_x(high + 2.0);
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(BarChart::new("", summary.scores.iter().map(bar).collect()).allow_hover(false))
    });
    chart::describe(&shown.response, || {
        let words = |(&score, &games): (&u32, &usize)| {
            format!("{}: {}", scoring.count(score), counted(games, "game", "games"))
        };
        format!("Unaided games. {}", summary.scores.iter().map(words).collect::<Vec<_>>().join("; "))
    });
}

fn against_the_coach(ui: &mut Ui, summary: &Summary, scoring: Scoring) {
    let [mine, coach] = theme::palette(ui.ctx()).series;
    widgets::caption(ui, "Latest games: you (bars), the coach (line)");
    let scores = summary.compared_scores(scoring);
    let recent = scores.get(scores.len().saturating_sub(RECENT)..).unwrap_or_default();
    let numbered = || (1_u8..).map(f64::from).zip(recent);
    let shown = counting_plot(ui, "coach").include_x(0.4).include_x(5.6).show(ui, |plot| {
        let bars = numbered()
            .map(|(x, pair)| Bar::new(x, pair.0.into()).width(0.7).fill(mine).stroke(egui::Stroke::NONE));
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        let steps = numbered().flat_map(|(x, pair)| [[x - 0.5, pair.1.into()], [x + 0.5, pair.1.into()]]);
        plot.line(
            Line::new("", steps.collect::<Vec<[f64; 2]>>()).color(coach).width(2.5).style(LineStyle::Solid),
        );
    });
    chart::describe(&shown.response, || {
        let pairs: Vec<String> = recent.iter().map(|(mine, coach)| format!("{mine} to {coach}")).collect();
        words!("statistics-beside-the-coach", unit = scoring.key(), pairs = pairs.join(", "))
    });
}

fn counting_plot<'a>(ui: &Ui, id: &str) -> egui_plot::Plot<'a> {
    let plot = chart::plot(ui, id, CHART_HEIGHT).include_y(0.0).include_y(2.0);
    plot.x_grid_spacer(chart::whole_numbers(8.0)).y_grid_spacer(chart::whole_numbers(4.0))
}
