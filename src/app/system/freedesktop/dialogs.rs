//! Dialogs from the desktop portal, or else from whichever helper program is installed.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use ashpd::WindowIdentifier;
use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{FileFilter, SelectedFiles};
use futures_lite::future::block_on;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use super::display;
use crate::app::chooser::{Choice, Pending, Purpose, Question};

pub(in crate::app) fn choose_file(mut question: Question, parent: Option<Arc<Window>>) -> Pending {
    Box::new(move || {
        if let Some(folder) = question.folder.ancestors().find(|folder| folder.is_dir()) {
            question.folder = folder.to_owned();
        }
        match block_on(ask_portal(&question, parent.as_deref())) {
            Ok(files) => files
                .uris()
                .first()
                .and_then(|uri| path_of(uri.as_str()))
                .map_or(Choice::Unavailable, Choice::File),
            Err(ashpd::Error::Response(ResponseError::Cancelled)) => Choice::Cancelled,
            Err(ashpd::Error::Response(ResponseError::Other)) => Choice::ClosedOrFailed,
            Err(_) => ask_zenity(&question, parent.as_deref()),
        }
    })
}

fn patterns(extensions: &[&str]) -> Vec<String> {
    extensions
        .iter()
        .map(|extension| if *extension == "*" { "*".to_owned() } else { format!("*.{extension}") })
        .collect()
}

async fn identify(window: Option<&Window>) -> Option<WindowIdentifier> {
    let (surface, display) =
        (window?.window_handle().ok()?.as_raw(), window?.display_handle().ok()?.as_raw());
    WindowIdentifier::from_raw_handle(&surface, Some(&display)).await
}

async fn ask_portal(question: &Question, parent: Option<&Window>) -> ashpd::Result<SelectedFiles> {
    let filters = question.filters().into_iter().map(|(name, extensions)| {
        patterns(extensions).iter().fold(FileFilter::new(name), |filter, pattern| filter.glob(pattern))
    });
    let (parent, title) = (identify(parent).await, question.title());
    let request = match &question.purpose {
        Purpose::Open => {
            let dialog =
                SelectedFiles::open_file().identifier(parent).modal(true).title(title).filters(filters);
            dialog.current_folder(&question.folder)?.send().await?
        }
        Purpose::SaveAs(name) => {
            let dialog =
                SelectedFiles::save_file().identifier(parent).modal(true).title(title).filters(filters);
            dialog.current_name(name.as_str()).current_folder(&question.folder)?.send().await?
        }
    };
    request.response()
}

fn path_of(uri: &str) -> Option<PathBuf> {
    let bytes = percent_encoding::percent_decode_str(uri.strip_prefix("file://")?).collect();
    Some(OsString::from_vec(bytes).into())
}

fn ask_zenity(question: &Question, parent: Option<&Window>) -> Choice {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--modal", "--title", question.title()]);
    zenity.arg("--filename").arg(question.first_guess());
    zenity.args(parent.and_then(display::x11_id).map(|id| format!("--attach={id}")));
    if question.purpose != Purpose::Open {
        zenity.args(["--save", "--confirm-overwrite"]);
    }
    for (name, extensions) in question.filters() {
        zenity.arg(format!("--file-filter={name} | {}", patterns(extensions).join(" ")));
    }
    let Ok(mut output) = zenity.stdin(Stdio::null()).output() else { return Choice::Unavailable };
    output.stdout.pop_if(|last| *last == b'\n');
    match output.status.code() {
        Some(0) if !output.stdout.is_empty() => Choice::File(OsString::from_vec(output.stdout).into()),
        Some(0 | 1) => Choice::ClosedOrFailed,
        _ => Choice::Unavailable,
    }
}

/// The portal has no message box, and no one helper is on every desktop.
pub(in crate::app) fn message_box(title: &str, text: &str) {
    let helpers: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--width=480", "--title", title, "--text", text]),
        ("kdialog", &["--title", title, "--error", text]),
        ("xmessage", &["-center", "-geometry", "600x280", "-xrm", "*wrap: word", "-title", title, text]),
        ("notify-send", &["--urgency=critical", title, text]),
    ];
    for (program, arguments) in helpers {
        let shown = Command::new(program).args(arguments).stdin(Stdio::null()).stderr(Stdio::null()).status();
        // 1 is a box that was closed and not answered.
        if shown.is_ok_and(|status| matches!(status.code(), Some(0 | 1))) {
            return;
        }
    }
}
