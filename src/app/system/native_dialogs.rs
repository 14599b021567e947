//! The dialogs of Windows and macOS, which are always there.

use std::sync::Arc;

use futures_lite::future::block_on;
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};
use winit::window::Window;

use crate::app::chooser::{Choice, Pending, Purpose, Question};

/// The dialog is made here and now, because macOS wants that done on the UI thread.
pub(in crate::app) fn choose_file(question: Question, parent: Option<Arc<Window>>) -> Pending {
    let mut dialog = AsyncFileDialog::new().set_title(question.title()).set_directory(&question.folder);
    if let Some(parent) = &parent {
        dialog = dialog.set_parent(parent.as_ref());
    }
    // A Mac merges all filters into one and takes `*` for an extension, so there none means "any file".
    if cfg!(windows) || question.purpose != Purpose::Open {
        for (name, extensions) in question.filters() {
            dialog = dialog.add_filter(name, extensions);
        }
    }
    match &question.purpose {
        Purpose::Open => wait_for(dialog.pick_file()),
        Purpose::SaveAs(name) => wait_for(dialog.set_file_name(name).save_file()),
    }
}

fn wait_for(dialog: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Pending {
    Box::new(move || block_on(dialog).map_or(Choice::Cancelled, |file| Choice::File(file.path().to_owned())))
}

pub(in crate::app) fn message_box(title: &str, text: &str) {
    MessageDialog::new().set_level(MessageLevel::Warning).set_title(title).set_description(text).show();
}
