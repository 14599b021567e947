//! Asking the system's dialog for a file.

use std::path::PathBuf;
use std::sync::Arc;

use winit::window::Window;

use super::system;
use crate::ui::FileKind;
use crate::words::phrase;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Open,
    /// With the suggested name.
    SaveAs(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) purpose: Purpose,
    pub(crate) kind: FileKind,
    /// Where the dialog starts.
    pub(crate) folder: PathBuf,
}

impl Question {
    pub(super) fn title(&self) -> &'static str {
        match self.purpose {
            Purpose::Open => phrase!("chooser-open"),
            Purpose::SaveAs(_) => phrase!("chooser-save-as"),
        }
    }

    /// Each filter's name and extensions.
    pub(super) fn filters(&self) -> Vec<(&'static str, &'static [&'static str])> {
        let name = match self.kind {
            FileKind::Save => phrase!("chooser-saves"),
            FileKind::Table => phrase!("chooser-tables"),
            FileKind::Tariff => phrase!("chooser-tariffs"),
            FileKind::Page => phrase!("chooser-pages"),
            FileKind::Workbook => phrase!("chooser-workbooks"),
        };
        let extensions = self.kind.extensions();
        // Tables and tariffs are read in many forms, and written in one.
        let is_written_one_way = matches!(self.kind, FileKind::Table | FileKind::Tariff);
        match self.purpose {
            Purpose::Open => vec![(name, extensions), (phrase!("chooser-all"), &["*"])],
            Purpose::SaveAs(_) if is_written_one_way => vec![(name, &extensions[..1])],
            Purpose::SaveAs(_) => vec![(name, extensions)],
        }
    }

    /// The suggested file, or the folder with a separator after it.
    pub(super) fn first_guess(&self) -> PathBuf {
        match &self.purpose {
            Purpose::Open => self.folder.join(""),
            Purpose::SaveAs(name) => self.folder.join(name),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    /// The portal and zenity answer Escape as they answer a dialog that never opened.
    #[cfg_attr(
        all(not(test), any(windows, target_os = "macos")),
        expect(dead_code, reason = "they have neither the portal nor zenity")
    )]
    ClosedOrFailed,
    /// The system has no dialog to show.
    Unavailable,
}

/// Blocks until the player has chosen, so it is called on a worker.
pub(super) type Pending = Box<dyn FnOnce() -> Choice + Send>;

pub(super) trait Chooser {
    fn choose(&mut self, question: Question) -> Pending;
}

/// The system's dialogs, in front of this window.
pub(super) struct SystemChooser(pub(super) Option<Arc<Window>>);

impl Chooser for SystemChooser {
    fn choose(&mut self, question: Question) -> Pending {
        system::choose_file(question, self.0.clone())
    }
}
