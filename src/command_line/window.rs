//! The window's command line. It stands apart from the window so that `parlour-cli` can write its
//! man page.

use std::path::PathBuf;

use clap::Parser;

use super::LanguageFlag;
use crate::words::phrase;

#[derive(Debug, Default, Parser)]
#[command(name = "parlour", version, about = phrase!("about-window"), after_help = phrase!("about-window-end"))]
pub(crate) struct WindowArgs {
    #[arg(help = phrase!("flag-window-target"))]
    #[arg(value_name = phrase!("value-activity-file"))]
    pub(crate) target: Option<PathBuf>,
    #[arg(help = phrase!("flag-window-level"))]
    #[arg(long, value_name = "L", requires = "target")]
    pub(crate) level: Option<String>,
    #[arg(help = phrase!("flag-window-deal"))]
    #[arg(long, value_name = "N", requires = "target")]
    pub(crate) deal: Option<u64>,
    #[arg(help = phrase!("flag-window-daily"))]
    #[arg(long, requires = "target", conflicts_with_all = ["deal", "level"])]
    pub(crate) daily: bool,
    #[arg(help = phrase!("flag-window-quiz"))]
    #[arg(long, requires = "target")]
    pub(crate) quiz: bool,
    #[command(flatten)]
    pub(crate) language: LanguageFlag,
}

/// What the window opens first.
#[cfg(feature = "gui")]
pub(crate) enum Target<'a> {
    Activity(crate::engine::Activity),
    Deal(crate::engine::deal_code::DealCode),
    Ticket(crate::link::Ticket),
    File(&'a std::path::Path),
}

#[cfg(feature = "gui")]
impl WindowArgs {
    pub(crate) fn target(&self) -> Option<Target<'_>> {
        let path = self.target.as_deref()?;
        let word = path.to_str().unwrap_or_default();
        let activity = crate::engine::Activity::from_key(word).map(Target::Activity);
        let deal = || word.parse().ok().filter(|_| !path.exists()).map(Target::Deal);
        let ticket = || crate::link::Ticket::within(word).filter(|_| !path.exists()).map(Target::Ticket);
        Some(activity.or_else(deal).or_else(ticket).unwrap_or(Target::File(path)))
    }

    /// The mode that the flags are about.
    pub(crate) fn mode(&self, activity: crate::engine::Activity) -> crate::engine::ModeId {
        use crate::engine::ModeId;

        if self.quiz { ModeId::of::<crate::guessmaster::quiz::Quiz>() } else { ModeId::solo(activity) }
    }

    /// Refuses flags that would otherwise be ignored.
    pub(crate) fn checked(self) -> Result<Self, super::Answer> {
        let refuse = |reason: &str| Err(super::Answer::Refusal(reason.to_owned()));
        let names_a_game = matches!(self.target(), Some(Target::Activity(activity)) if activity.is_a_game());
        if (self.level.is_some() || self.deal.is_some() || self.daily) && !names_a_game {
            return refuse(phrase!("flags-need-a-game"));
        }
        if self.quiz && !matches!(self.target(), Some(Target::Activity(crate::engine::Activity::GuessMaster)))
        {
            return refuse(phrase!("shell-quiz-flag"));
        }
        Ok(self)
    }
}
