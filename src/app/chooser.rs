//! The system's file dialogs.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::ui::FileKind;

/// rfd reports a missing dialog as a cancelled one, but no person cancels this quickly.
const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(450);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

/// Blocks until the player has chosen, so it is called on a worker.
pub(super) type Pending = Box<dyn FnOnce() -> Choice + Send>;

pub(super) trait Chooser {
    /// Shows a dialog: for a file to write if there is a `suggestion`, or else for one to open.
    fn choose(&mut self, kind: FileKind, suggestion: Option<&str>) -> Pending;
}

pub(super) struct SystemChooser;

impl Chooser for SystemChooser {
    fn choose(&mut self, kind: FileKind, suggestion: Option<&str>) -> Pending {
        let dialog = match kind {
            FileKind::Save => AsyncFileDialog::new().add_filter("Parlour saves", &[kind.extension()]),
            FileKind::Table => AsyncFileDialog::new().add_filter("Tables", &[kind.extension(), "tsv", "txt"]),
        };
        // The dialog is made here because macOS wants that done on the UI thread.
        match suggestion {
            Some(name) => wait_for(dialog.set_title("Save as").set_file_name(name).save_file()),
            None => wait_for(dialog.set_title("Open").add_filter("All files", &["*"]).pick_file()),
        }
    }
}

fn wait_for(dialog: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Pending {
    let asked = Instant::now();
    Box::new(move || match pollster::block_on(dialog) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if asked.elapsed() < QUICKER_THAN_A_PERSON => Choice::Unavailable,
        None => Choice::Cancelled,
    })
}
