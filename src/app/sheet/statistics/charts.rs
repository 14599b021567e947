//! How the scores of one level are spread, and how the player's skill has grown.

use egui::Ui;
use egui_plot::{Bar, BarChart, Line, Points};

use crate::engine::Scoring;
use crate::engine::puzzle::Rating;
use crate::engine::statistics::Summary;
use crate::ui::{chart, theme, widgets};
use crate::words::{phrase, series, words};

/// How many of the latest games the chart of skill draws.
const RECENT: usize = 50;
/// The line is the mean of so many games.
const SMOOTHED_OVER: usize = 5;

pub(super) fn spread(ui: &mut Ui, summary: &Summary, scoring: Scoring) {
    let colour = theme::palette(ui.ctx()).series[0];
    widgets::caption(ui, words!("statistics-spread", unit = scoring.key()));
    // Points are too many to have a bar each.
    let width = if scoring == Scoring::Points { 25 } else { 1 };
    let mut bins = std::collections::BTreeMap::<u32, usize>::new();
    summary.scores.iter().for_each(|(score, games)| *bins.entry(score / width * width).or_default() += games);
    let bar = |(&score, &games): (&u32, &usize)| {
        // It stands amid the scores that it counts.
        Bar::new(f64::from(score) + f64::from(width - 1) / 2.0, games as f64)
            .width(0.8 * f64::from(width))
            .fill(colour)
            .stroke(egui::Stroke::NONE)
    };
    let ends =
        [bins.keys().next(), bins.keys().next_back()].map(|score| f64::from(score.copied().unwrap_or(4)));
    let margin = 2.0 * f64::from(width);
    let plot = counting_plot(ui, "spread")
        .include_x((ends[0] - margin).max(0.5))
        .include_x(ends[1] + margin)
        .include_y(2.0);
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(BarChart::new("", bins.iter().map(bar).collect()).allow_hover(false))
    });
    chart::describe(&shown.response, || {
        let bar =
            |(score, games): (&u32, &usize)| words!("statistics-bar", score = scoring.count(*score), games);
        match summary.scores.iter().max_by_key(|(_, games)| **games) {
            Some(highest) => words!(
                "statistics-spread-finding",
                usual = bar(highest),
                all = series(summary.scores.iter().map(bar))
            ),
            None => words!("statistics-chart-empty"),
        }
    });
}

pub(super) fn skill(ui: &mut Ui, summary: &Summary) {
    let [dots, line] = theme::palette(ui.ctx()).series;
    widgets::caption(ui, phrase!("statistics-skill"));
    let figures: Vec<f64> = summary.skills.iter().map(|skill| skill.figure().into()).collect();
    let recent = figures.len().saturating_sub(RECENT)..figures.len();
    let mean_up_to = |game: usize| {
        let window = &figures[(game + 1).saturating_sub(SMOOTHED_OVER)..=game];
        [(game + 1) as f64, window.iter().sum::<f64>() / window.len() as f64]
    };
    let plot = counting_plot(ui, "skill")
        .include_y(100.0)
        .include_x(recent.start as f64 + 0.5)
        .include_x(recent.end.max(5) as f64 + 0.5);
    let shown = plot.show(ui, |plot| {
        plot.line(Line::new("", Vec::from_iter(recent.clone().map(mean_up_to))).color(line).width(2.5));
        let games = recent.clone().map(|game| [(game + 1) as f64, figures[game]]);
        plot.points(Points::new("", Vec::from_iter(games)).radius(3.0).color(dots));
    });
    chart::describe(&shown.response, || {
        course(
            phrase!("statistics-skill"),
            summary.skills[recent.clone()].iter().map(|skill| skill.figure().into()),
        )
    });
}

pub(super) fn rating(ui: &mut Ui, rating: &Rating) {
    let [_, colour] = theme::palette(ui.ctx()).series;
    widgets::caption(ui, phrase!("statistics-rating"));
    let recent = || rating.course().enumerate().skip(rating.tries().saturating_sub(RECENT));
    let points = Vec::from_iter(recent().map(|(tries, rating)| [tries as f64, rating.into()]));
    let plot = chart::plot(ui, "rating", widgets::grown(ui, 104.0))
        .include_x(rating.tries().max(5) as f64)
        .include_y(rating.now() - 100)
        .include_y(rating.now() + 100)
        .x_grid_spacer(chart::whole_numbers(7.0))
        .y_grid_spacer(chart::whole_numbers(4.0));
    let shown = plot.show(ui, |plot| plot.line(Line::new("", points).color(colour).width(2.5)));
    chart::describe(&shown.response, || {
        course(phrase!("statistics-rating"), recent().map(|(_, rating)| rating))
    });
}

/// What a line of `figures` shows.
fn course(measure: &str, figures: impl Iterator<Item = i32>) -> String {
    let figures = Vec::from_iter(figures);
    match (figures.first(), figures.last(), figures.iter().max()) {
        (Some(first), Some(last), Some(best)) => words!("statistics-course", measure, first, last, best),
        _ => words!("statistics-chart-empty"),
    }
}

fn counting_plot<'a>(ui: &Ui, id: &str) -> egui_plot::Plot<'a> {
    let plot = chart::plot(ui, id, widgets::grown(ui, 104.0)).include_y(0.0);
    plot.x_grid_spacer(chart::whole_numbers(7.0)).y_grid_spacer(chart::whole_numbers(4.0))
}
