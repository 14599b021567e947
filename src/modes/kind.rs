//! What is known of a mode whose type is not.

use super::{FromConsole, by_console};
use crate::engine::console::Console;
use crate::engine::save::Card;
use crate::engine::text::printable;
use crate::engine::{Activity, Contest, Dealt, Mode, ModeId, Scoring};
use crate::words::words;

#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) id: ModeId,
    pub(crate) label: &'static str,
    pub(crate) contest: Contest,
    pub(crate) scoring: Scoring,
    /// These two give `None` for a level that this release cannot deal.
    level_name: fn(&str) -> Option<String>,
    caption: fn(&Card) -> Option<String>,
}

impl FromConsole for Kind {
    fn of<C: Console>() -> Self {
        Self {
            id: C::Game::ID,
            label: C::Game::label(),
            contest: C::Game::CONTEST,
            scoring: C::Game::SCORING,
            level_name: |level| {
                level.parse::<<C::Game as Dealt>::Level>().ok().as_ref().map(C::Game::level_name)
            },
            caption: |card| Some(C::Game::shown_caption(&card.level.parse().ok()?, &card.caption)),
        }
    }
}

impl Kind {
    pub(crate) fn caption(self, card: &Card) -> Option<String> {
        (self.caption)(card)
    }

    pub(crate) fn named(activity: Activity, name: &str) -> Option<Self> {
        by_console::<Self>().into_iter().find(|kind| kind.id.activity == activity && kind.id.name == name)
    }

    /// The modes that have statistics, a daily game and deal codes.
    pub(crate) fn recorded() -> Vec<Self> {
        by_console::<Self>().into_iter().filter(|kind| kind.contest == Contest::AgainstTheDeal).collect()
    }

    /// The mode of each game whose daily the home screen offers: the first that has one.
    #[cfg(feature = "gui")]
    pub(crate) fn dailies() -> Vec<Self> {
        let mut kinds = Self::recorded();
        kinds.dedup_by_key(|kind| kind.id.activity);
        kinds
    }

    /// The name for people of a level as it is stored. One that cannot be dealt again has only that.
    pub(crate) fn level_name(self, stored: &str) -> String {
        (self.level_name)(stored).unwrap_or_else(|| words!("told-other-level", level = printable(stored)))
    }

    /// "GuessMaster, Classic", even for an activity's main mode.
    pub(crate) fn full_title(self) -> String {
        words!("told-title", activity = self.id.activity.title(), mode = self.label)
    }

    /// "Mastermind", or "Battleship, Two players".
    pub(crate) fn title(self) -> String {
        if self.id.is_solo() { self.id.activity.title().to_owned() } else { self.full_title() }
    }
}
