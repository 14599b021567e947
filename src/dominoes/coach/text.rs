//! What the coach says, in words.

use std::fmt;

use fluent_bundle::FluentValue;

use super::decision::{Decision, Fault, Fortune, Played, Remark};
use super::hint::Advice;
use super::lesson::{Finding, Lesson};
use super::reason::{Comparison, Fact, Reason};
use super::{Chance, Choice, Hint, Observation};
use crate::dominoes::Tile;
use crate::words::{Argument, all_of, decimal, number, phrase, series, words};

/// More tiles than this are not named one by one.
const MOST_NAMED: usize = 3;

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = if self.is_proved() { self.percent() } else { self.percent().clamp(1.0, 99.0) };
        f.write_str(&number::percent(decimal(percent, 0)))
    }
}

impl Argument for Chance {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Advice::Lay { best: Choice { slot, tile, flip, .. }, position, pick_up_first } = self.advice
        else {
            return write!(f, "{}", self.reason);
        };
        let advice = match (pick_up_first, flip) {
            (false, false) => words!("dominoes-advice-lay", tile, slot, position),
            (false, true) => words!("dominoes-advice-flip", tile, slot, position),
            (true, false) => words!("dominoes-advice-pick-up-or-lay", tile, slot, position),
            (true, true) => words!("dominoes-advice-pick-up-or-flip", tile, slot, position),
        };
        write!(f, "{advice} {} {}", self.reason, chances(&self.choices))
    }
}

#[cfg(feature = "gui")]
impl Hint {
    /// The tile and its reason, for a board that shows the slot and the chances.
    pub(crate) fn plainly(&self) -> String {
        match self.advice {
            Advice::Lay { pick_up_first: true, .. } => words!("dominoes-plain-pick-up"),
            Advice::Lay { best, .. } => {
                words!("dominoes-plain-lay", tile = best.tile, reason = self.reason.to_string())
            }
            Advice::PickUp | Advice::Nothing => self.reason.to_string(),
        }
    }
}

impl crate::engine::Fact for Observation {
    fn pointer(&self) -> Option<String> {
        Some(match self {
            Self::Room => return None,
            Self::OnlyOneFits => words!("dominoes-look-last-tile"),
            Self::DeadEnd(tile) | Self::NoFollower { tile, .. } => words!("dominoes-look-after", tile),
            Self::Cuts { tile, .. } => words!("dominoes-look-link", tile),
            Self::FewLinks { .. } => words!("dominoes-look-scarce"),
            Self::Links(_) => words!("dominoes-look-links"),
            Self::Runs(_) => words!("dominoes-look-run"),
        })
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |counts: &[(Tile, usize)]| {
            series(counts.iter().map(|(tile, count)| words!("dominoes-fact-count", tile, count)))
        };
        f.write_str(&match self {
            Self::Room => words!("dominoes-fact-room"),
            Self::OnlyOneFits => words!("dominoes-fact-only-one"),
            Self::DeadEnd(tile) => words!("dominoes-reason-dead-end", other = tile),
            Self::Cuts { tile, cut } if cut.len() <= MOST_NAMED => {
                words!("dominoes-reason-cuts-off", other = tile, tiles = all_of(cut.iter()))
            }
            Self::Cuts { tile, .. } => words!("dominoes-reason-splits", other = tile),
            Self::NoFollower { tile, outs, unseen } => {
                words!("dominoes-fact-no-follower", tile, outs, unseen)
            }
            Self::FewLinks { tile, links } => words!("dominoes-fact-few-links", tile, links),
            Self::Runs(runs) => words!("dominoes-fact-runs", runs = listed(runs)),
            Self::Links(links) if links.windows(2).all(|pair| pair[0].1 == pair[1].1) => {
                words!("dominoes-fact-level-links", links = links.first().map_or(0, |(_, count)| *count))
            }
            Self::Links(links) => words!("dominoes-fact-links", links = listed(links)),
        })
    }
}

fn chances(choices: &[Choice]) -> String {
    if let [only] = choices {
        return words!("dominoes-chance-of-winning", chance = only.chance);
    }
    let each =
        choices.iter().map(|Choice { chance, tile, .. }| words!("dominoes-chance-with-tile", chance, tile));
    words!("dominoes-chances-of-winning", chances = series(each))
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Better(comparison) => return comparison.fmt(f),
            Self::OnlyFit => phrase!("dominoes-reason-only-fit"),
            Self::NothingToLay => phrase!("dominoes-reason-nothing-to-lay"),
            Self::Stuck => phrase!("dominoes-reason-stuck"),
            Self::GaveUp => phrase!("dominoes-reason-gave-up"),
            Self::Won => phrase!("dominoes-reason-won"),
        })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { best, other, fact } = *self;
        f.write_str(&match fact {
            Fact::NothingWins => words!("dominoes-reason-nothing-wins"),
            Fact::Solves => words!("dominoes-reason-solves", best),
            Fact::Certain => words!("dominoes-reason-certain", best),
            Fact::DeadEnd => words!("dominoes-reason-dead-end", other),
            Fact::Cuts(part) if part.len() <= MOST_NAMED => {
                words!("dominoes-reason-cuts-off", other, tiles = all_of(part.iter()))
            }
            Fact::Cuts(_) => words!("dominoes-reason-splits", other),
            Fact::FollowUp { next, outs, unseen } => {
                words!("dominoes-reason-follow-up", best, other, next, outs, unseen)
            }
            Fact::Double => words!("dominoes-reason-double", best),
            Fact::LongerRun([long, short]) => words!("dominoes-reason-longer-run", best, other, long, short),
            Fact::Scarce([few, more]) => words!("dominoes-reason-scarce", best, other, few, more),
            Fact::Variety([more, fewer]) => words!("dominoes-reason-variety", best, other, more, fewer),
            Fact::MoreOptions([more, fewer]) => {
                words!("dominoes-reason-more-options", best, other, more, fewer)
            }
            Fact::Close => words!("dominoes-reason-close", best, other),
            Fact::Lookahead => words!("dominoes-reason-lookahead", other),
        })
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Laid(tile) => words!("dominoes-played-tile", tile),
            Self::GaveUp => words!("dominoes-played-give-up"),
        })
    }
}

/// What the coach would have done, in a few words.
pub(super) fn instead(fault: Fault) -> String {
    match fault {
        Fault::GaveUpEarly => words!("dominoes-instead-play-on"),
        Fault::GapInHand => words!("dominoes-instead-pick-up"),
        Fault::WrongTile(Comparison { best: tile, .. }) | Fault::WrongWayUp { better: tile } => {
            words!("dominoes-instead-lay", tile)
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { best, taken, .. } = self;
        f.write_str(&match self.remark {
            Remark::Hopeless => words!("dominoes-remark-hopeless"),
            Remark::Forced => words!("dominoes-remark-forced"),
            Remark::AsGoodAsAny => words!("dominoes-remark-as-good-as-any"),
            Remark::Faulty(Fault::GaveUpEarly) => words!("dominoes-fault-gave-up-early", best),
            Remark::Faulty(Fault::GapInHand) => words!("dominoes-fault-gap-in-hand", best, taken),
            Remark::Faulty(Fault::WrongWayUp { .. }) => words!("dominoes-fault-wrong-way-up", best, taken),
            Remark::Faulty(Fault::WrongTile(comparison)) => {
                let fault = words!("dominoes-fault-wrong-tile", best, taken, tile = comparison.best);
                format!("{fault} {comparison}")
            }
        })
    }
}

impl fmt::Display for Fortune {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Gained(points) => words!("dominoes-bag-was-kind", points = decimal(points, 0)),
            Self::Lost(points) => words!("dominoes-bag-was-unkind", points = decimal(points, 0)),
        })
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.finding {
            Finding::Costliest(decision, fault) => {
                format!("{} {} {}", habit(fault), costliest(decision), better(fault))
            }
            Finding::NothingPlayed => words!("dominoes-lesson-nothing-played"),
            Finding::Unlucky => words!("dominoes-lesson-unlucky"),
            Finding::Faultless => words!("dominoes-lesson-faultless"),
        })?;
        match self.winnable_until {
            Some(turn) => write!(f, " {}", words!("dominoes-lesson-winnable-until", turn)),
            None => Ok(()),
        }
    }
}

/// The habit that would have avoided `fault`.
fn habit(fault: Fault) -> &'static str {
    match fault {
        Fault::GaveUpEarly => phrase!("dominoes-habit-play-on"),
        Fault::GapInHand => phrase!("dominoes-habit-fill-hand"),
        Fault::WrongWayUp { .. } => phrase!("dominoes-habit-opening-end"),
        Fault::WrongTile(Comparison { fact, .. }) => match fact {
            Fact::DeadEnd | Fact::Cuts(_) => phrase!("dominoes-habit-keep-reachable"),
            Fact::FollowUp { .. } => phrase!("dominoes-habit-follow-up"),
            Fact::Double => phrase!("dominoes-habit-double"),
            Fact::LongerRun(_) => phrase!("dominoes-habit-longer-run"),
            Fact::Scarce(_) => phrase!("dominoes-habit-scarce"),
            Fact::Variety(_) => phrase!("dominoes-habit-variety"),
            Fact::MoreOptions(_) => phrase!("dominoes-habit-more-options"),
            Fact::Solves => phrase!("dominoes-habit-read-the-bag"),
            Fact::Certain => phrase!("dominoes-habit-plan-the-end"),
            Fact::NothingWins | Fact::Close | Fact::Lookahead => phrase!("dominoes-habit-watch-unseen"),
        },
    }
}

fn costliest(Decision { turn, played, best, taken, .. }: Decision) -> String {
    match played {
        Played::Laid(tile) => words!("dominoes-lesson-costliest-tile", turn, tile, best, taken),
        Played::GaveUp => words!("dominoes-lesson-costliest-give-up", turn, best, taken),
    }
}

fn better(fault: Fault) -> String {
    match fault {
        Fault::GaveUpEarly => words!("dominoes-lesson-better-play-on"),
        Fault::GapInHand => words!("dominoes-lesson-better-pick-up"),
        Fault::WrongTile(Comparison { best: tile, .. }) | Fault::WrongWayUp { better: tile } => {
            words!("dominoes-lesson-better-lay", tile)
        }
    }
}
