//! Where each day's games stand, for the home screen and the calendar.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use egui::{Painter, Pos2, Rect, Stroke, Vec2};

use crate::engine::job::Job;
use crate::engine::library::{Listed, Listing};
use crate::engine::statistics::{Day, Statistics};
use crate::engine::{Activity, ModeId, Origin, Scoring};
use crate::modes::{Kind, Told};
use crate::ui::{Desk, Icon, paint, theme};
use crate::words::words;

/// From the least to the most that a day can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    #[default]
    Unplayed,
    Begun,
    Lost,
    WonLate,
    Won,
}

#[derive(Clone, Default)]
pub(super) struct Almanac {
    /// The best of the activity's modes.
    marks: BTreeMap<(Activity, NaiveDate), Mark>,
    /// Of the mode that the home screen offers.
    standings: BTreeMap<(Activity, NaiveDate), (Mark, String)>,
    streaks: BTreeMap<Activity, usize>,
    /// How many games have been finished, and won unless a quiz is among them.
    tallies: BTreeMap<Activity, (usize, Option<usize>)>,
    /// Where each kind's puzzle of today stands.
    pub(super) puzzles: Vec<(ModeId, Mark)>,
    /// The last played first.
    pub(super) unfinished: Vec<Listed>,
}

impl Almanac {
    pub(super) fn read(desk: &Desk) -> Job<Self> {
        let (folder, today) = (desk.keeper.folder().clone(), desk.today());
        desk.read_statistics(move |read| Self::of(&read.unwrap_or_default(), &Listing::read(&folder), today))
    }

    fn of(statistics: &Statistics, listing: &Listing, today: NaiveDate) -> Self {
        let mut almanac = Self { unfinished: listing.unfinished().cloned().collect(), ..Self::default() };
        for kind in Kind::dailies() {
            let activity = kind.id.activity;
            almanac.streaks.insert(activity, statistics.daily_streak(kind.id, today));
            for game in
                listing.unfinished().filter(|game| game.activity == activity && game.mode == kind.id.name)
            {
                if let Origin::Daily(date) = game.deal.origin {
                    almanac.marks.insert((activity, date), Mark::Begun);
                    almanac.standings.insert((activity, date), (Mark::Begun, Told::of(game).standing));
                }
            }
            for (date, day) in statistics.days(kind.id) {
                let best = almanac.marks.entry((activity, date)).or_default();
                *best = Mark::of(&day).max(*best);
                if day.record.is_of(kind.id) {
                    almanac.standings.insert((activity, date), (Mark::of(&day), result(&day, kind.scoring)));
                }
            }
        }
        for mode in Kind::recorded().into_iter().map(|kind| kind.id).filter(|mode| mode.is_puzzle()) {
            let is_todays = |game: &&Listed| {
                game.activity == mode.activity
                    && game.mode == mode.name
                    && game.deal.origin == Origin::Daily(today)
            };
            let begun = listing.unfinished().find(is_todays).map(|_| Mark::Begun);
            let finished =
                statistics.days(mode).find(|(date, _)| *date == today).map(|(_, day)| Mark::of(&day));
            almanac.puzzles.push((mode, finished.or(begun).unwrap_or_default()));
        }
        for record in statistics.records().iter().filter(|record| !record.mode.is_puzzle()) {
            let (played, won) = almanac.tallies.entry(record.activity).or_insert((0, Some(0)));
            (*played, *won) = (
                *played + 1,
                won.map(|won| won + usize::from(record.outcome.is_win())).filter(|_| record.mode.is_solo()),
            );
        }
        almanac
    }

    pub(super) fn tally(&self, activity: Activity) -> Option<String> {
        let &(played, won) = self.tallies.get(&activity)?;
        Some(tally(played, won))
    }

    pub(super) fn mark(&self, activity: Activity, date: NaiveDate) -> Mark {
        self.marks.get(&(activity, date)).copied().unwrap_or_default()
    }

    pub(super) fn standing(&self, activity: Activity, date: NaiveDate) -> (Mark, String) {
        self.standings
            .get(&(activity, date))
            .cloned()
            .unwrap_or_else(|| (Mark::Unplayed, words!("daily-not-played")))
    }

    pub(super) fn streak(&self, activity: Activity) -> usize {
        self.streaks.get(&activity).copied().unwrap_or_default()
    }
}

/// A quiz is not won or lost, so it has no count of wins.
pub(super) fn tally(played: usize, won: Option<usize>) -> String {
    won.map_or_else(|| words!("statistics-tile-quiz", played), |won| words!("statistics-tile", played, won))
}

fn result(day: &Day, scoring: Scoring) -> String {
    let score = scoring.count(day.record.outcome.score);
    let result = match day.record.outcome.is_win() {
        true if scoring == Scoring::Points => score,
        true => words!("told-won", score),
        false => words!("daily-lost"),
    };
    if day.is_late { words!("daily-late", result) } else { result }
}

impl Mark {
    fn of(day: &Day) -> Self {
        match (day.record.outcome.is_win(), day.is_late) {
            (true, false) => Self::Won,
            (true, true) => Self::WonLate,
            (false, _) => Self::Lost,
        }
    }

    /// What opening the day's game would be.
    pub(super) fn action(self) -> String {
        match self {
            Self::Unplayed => words!("daily-play"),
            Self::Begun => words!("library-continue"),
            Self::Lost | Self::WonLate | Self::Won => words!("library-open"),
        }
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let palette = theme::palette(painter.ctx());
        let sign = Rect::from_center_size(centre, Vec2::splat(radius * 1.6));
        let ring = |colour| paint::ring(painter, centre, radius - 1.2, Stroke::new(1.2, colour));
        match self {
            Self::Unplayed => {
                paint::disc(painter, centre, radius * 0.4, palette.border.lerp_to_gamma(palette.weak, 0.3))
            }
            Self::Begun => {
                ring(palette.warning);
                painter.circle_filled(centre, radius * 0.4, palette.warning);
            }
            Self::Lost => {
                ring(palette.weak);
                Icon::Close.paint(painter, sign, palette.weak);
            }
            Self::WonLate => {
                ring(palette.good);
                Icon::Check.paint(painter, sign, palette.good);
            }
            Self::Won => {
                paint::disc(painter, centre, radius, palette.good);
                Icon::Check.paint(painter, sign, palette.on_accent);
            }
        }
    }
}
