//! Everything that the menus, the toolbar and the shortcuts can ask for, described once.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::{Icon, keys};
use crate::engine::Activity;
use crate::words::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Command {
    // The open panel carries these out.
    New,
    Restart,
    GiveUp,
    Daily,
    Undo,
    Redo,
    Hint,
    Watch,
    Review,
    Lesson,
    CopyDeal,
    CopyResult,
    Save,
    Import,
    Export,
    Report,
    // The shell carries these out.
    Load,
    Library,
    PlayDeal,
    Home,
    Open(Activity),
    Calendar,
    Statistics,
    Settings,
    Mute,
    SayAgain,
    SayPosition,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Help,
    About,
    Quit,
}

/// Whether a command or a control can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Yes,
    /// Shown disabled, with this sentence as the reason.
    No(&'static str),
    /// It has no meaning in this activity, and is not shown.
    Never,
}

impl Offer {
    pub(crate) fn when(possible: bool, otherwise: &'static str) -> Self {
        if possible { Self::Yes } else { Self::No(otherwise) }
    }
}

impl Command {
    /// Those with a shortcut. One with Shift comes before its twin without, which would take it.
    pub(crate) fn with_shortcuts() -> impl Iterator<Item = Self> {
        use Command::*;
        let shifted = [Redo, Review, Home, Statistics, Mute];
        let plain = [
            Undo,
            New,
            Restart,
            Hint,
            Daily,
            Save,
            Load,
            Library,
            Settings,
            ZoomIn,
            ZoomOut,
            ZoomReset,
            Help,
            Quit,
            SayAgain,
            SayPosition,
        ];
        shifted.into_iter().chain(plain).chain(Activity::ALL.iter().copied().map(Open))
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::New => phrase!("command-new"),
            Self::Restart => phrase!("command-restart"),
            Self::GiveUp => phrase!("command-give-up"),
            Self::Daily => phrase!("command-daily"),
            Self::Undo => phrase!("command-undo"),
            Self::Redo => phrase!("command-redo"),
            Self::Hint => phrase!("command-hint"),
            Self::Watch => phrase!("command-watch"),
            Self::Review => phrase!("command-review"),
            Self::Lesson => phrase!("command-lesson"),
            Self::CopyDeal => phrase!("command-copy-deal"),
            Self::CopyResult => phrase!("command-copy-result"),
            Self::Save => phrase!("command-save"),
            Self::Export => phrase!("command-export"),
            Self::Load => phrase!("command-load"),
            Self::PlayDeal => phrase!("command-play-deal"),
            Self::Home => phrase!("command-home"),
            Self::Calendar => phrase!("command-calendar"),
            Self::Statistics => phrase!("command-statistics"),
            Self::Settings => phrase!("command-settings"),
            Self::Mute => phrase!("command-mute"),
            Self::SayAgain => phrase!("command-say-again"),
            Self::SayPosition => phrase!("command-say-position"),
            Self::ZoomIn => phrase!("command-zoom-in"),
            Self::ZoomOut => phrase!("command-zoom-out"),
            Self::ZoomReset => phrase!("command-zoom-reset"),
            Self::Help => phrase!("command-help"),
            Self::About => phrase!("command-about"),
            Self::Quit => phrase!("command-quit"),
            Self::Library => phrase!("command-library"),
            Self::Import => phrase!("command-import"),
            Self::Report => phrase!("compare-report"),
            Self::Open(activity) => activity.title(),
        }
    }

    /// The label, or more where the label leaves a doubt, with the shortcut.
    pub(crate) fn tooltip(self, ctx: &Context) -> String {
        let words = match self {
            Self::New => phrase!("command-new-tip"),
            Self::Restart => phrase!("command-restart-tip"),
            Self::Hint => phrase!("command-hint-tip"),
            Self::Watch => phrase!("command-watch-tip"),
            Self::Review => phrase!("command-review-tip"),
            Self::CopyResult => phrase!("command-copy-result-tip"),
            Self::Save => phrase!("command-save-tip"),
            Self::Load => phrase!("command-load-tip"),
            _ => self.label(),
        };
        self.shortcut_text(ctx).map_or_else(|| words.to_owned(), |keys| format!("{words} ({keys})"))
    }

    pub(crate) fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::New => Icon::Plus,
            Self::Undo => Icon::Undo,
            Self::Hint => Icon::Bulb,
            Self::Save => Icon::Save,
            Self::Load => Icon::Folder,
            Self::Library => Icon::Clock,
            Self::Home => Icon::Home,
            Self::Statistics => Icon::Bars,
            Self::Settings => Icon::Sliders,
            Self::Help => Icon::Question,
            _ => return None,
        })
    }

    /// The shortcuts, the one to show first.
    pub(crate) fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let ctrl = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
        let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
        match self {
            Self::New => vec![ctrl(Key::N)],
            Self::Restart => vec![ctrl(Key::R)],
            Self::Daily => vec![ctrl(Key::D)],
            Self::Undo => vec![ctrl(Key::Z)],
            Self::Redo => vec![shifted(Key::Z), ctrl(Key::Y)],
            // Control on a Mac too, where Command+H hides the program.
            Self::Hint => vec![KeyboardShortcut::new(Modifiers::CTRL, Key::H)],
            Self::Review => vec![shifted(Key::R)],
            Self::Save => vec![ctrl(Key::S)],
            Self::Load => vec![ctrl(Key::O)],
            Self::Library => vec![ctrl(Key::G)],
            Self::Home => vec![shifted(Key::H)],
            Self::Statistics => vec![shifted(Key::T)],
            Self::Mute => vec![shifted(Key::M)],
            Self::SayAgain => vec![ctrl(Key::E)],
            Self::SayPosition => vec![ctrl(Key::P)],
            Self::Settings => vec![ctrl(Key::Comma)],
            Self::ZoomIn => vec![ctrl(Key::Plus), ctrl(Key::Equals)],
            Self::ZoomOut => vec![ctrl(Key::Minus)],
            Self::ZoomReset => vec![ctrl(Key::Num0)],
            Self::Help => vec![KeyboardShortcut::new(Modifiers::NONE, Key::F1)],
            Self::Quit => vec![ctrl(Key::Q)],
            Self::Open(activity) => {
                let numbered = (1..).zip(Activity::ALL).find(|(_, other)| **other == activity);
                numbered
                    .and_then(|(number, _)| Key::from_name(&format!("{number}")))
                    .map(ctrl)
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn shortcut_text(self, ctx: &Context) -> Option<String> {
        self.shortcuts().first().map(|shortcut| keys::written(ctx, *shortcut))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_is_taken_by_an_earlier_one() {
        let all: Vec<_> = Command::with_shortcuts().flat_map(Command::shortcuts).collect();
        for (index, later) in all.iter().enumerate() {
            let pressed =
                Modifiers { ctrl: later.modifiers.command || later.modifiers.ctrl, ..later.modifiers };
            let pressed = Modifiers { command: pressed.ctrl, ..pressed };
            let takes = |earlier: &KeyboardShortcut| {
                earlier.logical_key == later.logical_key && pressed.matches_logically(earlier.modifiers)
            };
            assert!(!all[..index].iter().any(takes), "{later:?}");
        }
    }
}
