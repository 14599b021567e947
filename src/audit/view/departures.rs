//! Files on their way out of the audit. Each is made beside the window.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use crate::audit::Audit;
use crate::engine::job::Job;
use crate::ui::dialog::{self, Answer};
use crate::ui::{Desk, FileKind, FileRequest};
use crate::ui::{Offer, widgets};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct Departures {
    making: Option<Job<Result<FileRequest, String>>>,
    /// A report that has been written, which the user is offered to open.
    report: Option<PathBuf>,
    opening: Option<Job<Result<(), String>>>,
}

impl Departures {
    pub(super) fn begin(&mut self, audit: Audit, kind: FileKind, desk: &Desk) {
        let name = match kind {
            FileKind::Save => words!("audit-file-save"),
            FileKind::Table => words!("audit-file-table"),
            FileKind::Tariff => {
                let name = audit.tariff_name(0);
                let words: Vec<&str> =
                    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                if words.is_empty() { Audit::unnamed_tariff(0) } else { words.join(" ") }
            }
            FileKind::Page | FileKind::Workbook => words!("audit-file-report"),
        };
        let make =
            move |_: &_| Some(audit.to_file(kind).map(|bytes| FileRequest::Write { kind, name, bytes }));
        self.making = Some(Job::spawn(&desk.waker, make));
    }

    pub(super) fn offer_to_open(&mut self, report: &Path) {
        self.report = Some(report.to_owned());
    }

    pub(super) fn show(&mut self, ctx: &Context, desk: &mut Desk) {
        match self.making.as_mut().and_then(Job::take) {
            Some(Ok(request)) => desk.ask_file(request),
            Some(Err(cause)) => desk.alert(phrase!("shell-not-saved"), cause),
            None => {}
        }
        if self.making.take_if(|job| job.has_failed()).is_some() {
            desk.alert(phrase!("shell-not-saved"), phrase!("audit-file-failed"));
        }
        if let Some(Err(text)) = self.opening.as_mut().and_then(Job::take) {
            desk.alert(phrase!("shell-not-opened"), text);
        }
        let Some(report) = self.report.clone() else { return };
        let path = report.display().to_string();
        let text = words!("audit-report-saved", path);
        let ask = |ui: &mut Ui| {
            widgets::live(&ui.label(&text));
            dialog::buttons(ui, |ui| {
                let open =
                    widgets::offered(ui, widgets::primary(ui, phrase!("audit-report-open")), Offer::Yes);
                dialog::focus_by_default(ui, &open);
                let later = widgets::button(ui, phrase!("audit-report-later"), Offer::Yes);
                open.clicked().then_some(Answer::Yes).or(later.then_some(Answer::No))
            })
        };
        let Some(answer) =
            dialog::show(ctx, phrase!("audit-report-title"), 420.0, ask).unwrap_or(Some(Answer::No))
        else {
            return;
        };
        self.report = None;
        if answer == Answer::Yes {
            let open = move |_: &_| {
                Some(open::that_detached(&report).map_err(|_| words!("audit-report-no-program", path)))
            };
            self.opening = Some(Job::spawn(&desk.waker, open));
        }
    }
}
