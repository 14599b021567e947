//! The window's command line. It stands apart from the window so that `parlour-cli` can write its
//! man page.

use std::path::PathBuf;

use clap::Parser;

/// Parlour: Mastermind, Dominoes, Battleship, GuessMaster and a home energy audit.
#[derive(Debug, Default, Parser)]
#[command(name = "parlour", version, after_help = "Without a display, use parlour-cli.")]
pub(crate) struct WindowArgs {
    /// mastermind, dominoes, battleship, guessmaster or audit; a deal code such as dominoes/hard/42; a friend's invitation or code; or a file to open
    #[arg(value_name = "ACTIVITY | FILE")]
    pub(crate) target: Option<PathBuf>,
    /// Start a new game at this level
    #[arg(long, value_name = "L", requires = "target")]
    pub(crate) level: Option<String>,
    /// Start this numbered deal
    #[arg(long, value_name = "N", requires = "target")]
    pub(crate) deal: Option<u64>,
    /// Play today's deal, the same for everyone
    #[arg(long, requires = "target", conflicts_with_all = ["deal", "level"])]
    pub(crate) daily: bool,
    /// In GuessMaster: the quiz, where the flags above would play the classic game
    #[arg(long, requires = "target")]
    pub(crate) quiz: bool,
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
    pub(crate) fn check(&self) -> Result<(), clap::Error> {
        use clap::CommandFactory;

        let names_a_game = matches!(self.target(), Some(Target::Activity(activity)) if activity.is_a_game());
        if (self.level.is_some() || self.deal.is_some() || self.daily) && !names_a_game {
            let message =
                "--level, --deal and --daily go with mastermind, dominoes, battleship or guessmaster";
            return Err(Self::command().error(clap::error::ErrorKind::ArgumentConflict, message));
        }
        if self.quiz && !matches!(self.target(), Some(Target::Activity(crate::engine::Activity::GuessMaster)))
        {
            let message = crate::words::phrase!("shell-quiz-flag");
            return Err(Self::command().error(clap::error::ErrorKind::ArgumentConflict, message));
        }
        Ok(())
    }
}
