//! The dialog over a table that was read: what it holds, what is wrong with it, and which column is which.

use egui::{Button, Context, Ui};

use super::Agreed;
use crate::audit::sheet::Updated;
use crate::audit::view::fit;
use crate::audit::{Appliance, Audit, Energy, Sheet, text};
use crate::engine::table::{Assignment, Decoded, Encoding, Mapping, Table, TableError};
use crate::ui::widgets::ImportReport;
use crate::ui::{Offer, dialog, widgets};
use crate::words::{phrase, words};

const WIDTH: f32 = 560.0;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Add,
    Replace,
    Update,
    /// With the columns as they are now assigned, and perhaps in another encoding.
    Reread(Option<Encoding>),
    Cancel,
}

pub(super) struct Review {
    /// `None` if the table was refused.
    sheet: Option<Sheet>,
    /// The home after taking the table for its own export.
    updated: Option<Updated>,
    report: ImportReport,
    mapping: Option<Mapping>,
    pub(super) assignments: Vec<Assignment>,
    shows_mapping: bool,
}

impl Review {
    pub(super) fn of(file: &Decoded, assignments: Vec<Assignment>) -> Self {
        let settled = Sheet::settled(file, &assignments);
        let mapping = Mapping::of(file, &Sheet::columns(), &settled).ok();
        let outcome = Sheet::of(file, &assignments);
        let (report, problems) = match &outcome {
            Ok(sheet) => (ImportReport::new(file, &sheet.warnings), sheet.warnings.as_slice()),
            Err(error @ TableError::Rows(problems)) => {
                (ImportReport::new(file, error.to_string().lines()), problems.as_slice())
            }
            Err(error) => (ImportReport::new(file, error.to_string().lines()), &[][..]),
        };
        let shows_mapping = match Table::mapped(file, &Sheet::columns(), &settled) {
            Ok(table) if !outcome.as_ref().is_err_and(TableError::is_about_columns) => {
                !table.mapping().has_header()
                    || problems.iter().any(|problem| problem.line == table.header_line())
            }
            _ => true,
        };
        Self { sheet: outcome.ok(), updated: None, report, mapping, assignments, shows_mapping }
    }

    /// Takes over from the `last` reading of the same table, for `audit`.
    pub(super) fn follow(&mut self, last: Option<&Self>, audit: &Audit) {
        self.shows_mapping = last.map_or(self.shows_mapping, |last| last.shows_mapping);
        self.updated = self.sheet.as_ref().and_then(|sheet| sheet.updating(audit.appliances()));
    }

    /// Whether there is nothing to ask or to tell.
    pub(super) fn is_clear(&self) -> bool {
        self.sheet.is_some() && self.report.is_empty() && self.updated.is_none()
    }

    pub(super) fn agreed(self, choice: Choice) -> Option<Agreed> {
        match choice {
            Choice::Add => Some(Agreed::Add(self.sheet?.appliances)),
            Choice::Replace => Some(Agreed::Replace(self.sheet?.appliances)),
            Choice::Update => Some(Agreed::Replace(self.updated?.appliances)),
            Choice::Reread(_) | Choice::Cancel => None,
        }
    }

    /// Returns the answer, once there is one. The home has `here` appliances.
    pub(super) fn ask(&mut self, ctx: &Context, file: &str, here: usize) -> Option<Choice> {
        let contents = |ui: &mut Ui| {
            widgets::live(&ui.label(self.summary(file, here)));
            // The buttons come first, since the lists under them may be long.
            let answer = self.buttons(ui, here);
            let remapped = self.shows_mapping && self.map_columns(ui);
            let encoding = self.report.show(ui);
            answer.or((remapped || encoding.is_some()).then_some(Choice::Reread(encoding)))
        };
        dialog::show(ctx, phrase!("audit-import-title"), WIDTH, contents).unwrap_or(Some(Choice::Cancel))
    }

    fn summary(&self, file: &str, here: usize) -> String {
        let Some(sheet) = &self.sheet else {
            let can_map = self.shows_mapping && self.mapping.is_some();
            return if can_map {
                words!("audit-import-map", file)
            } else {
                words!("audit-import-mend", file)
            };
        };
        let count = sheet.appliances.len();
        match &self.updated {
            Some(updated) => words!("audit-import-own", file, matched = updated.summary()),
            None => {
                let energy: Energy = sheet.appliances.iter().map(Appliance::energy).sum();
                let energy = text::kwh(energy.kwh_per_year());
                words!("audit-import-counts", file, count, energy, here)
            }
        }
    }

    fn map_columns(&mut self, ui: &mut Ui) -> bool {
        let Some(mapping) = &self.mapping else { return false };
        let roles = Sheet::roles();
        let roles: Vec<_> = roles.iter().map(|(column, label)| (*column, label.as_str())).collect();
        widgets::column_mapping(ui, mapping, &roles, &mut self.assignments)
    }

    fn buttons(&mut self, ui: &mut Ui, here: usize) -> Option<Choice> {
        let offered = [
            (self.updated.is_some(), Choice::Update, phrase!("audit-import-update")),
            (self.sheet.is_some(), Choice::Add, phrase!("audit-import-add")),
            (self.sheet.is_some() && here > 0, Choice::Replace, phrase!("audit-import-replace")),
        ];
        let mut offered = offered.into_iter().filter(|(is_offered, ..)| *is_offered);
        let mut labels = Vec::from_iter(offered.clone().map(|(.., label)| label));
        labels.extend(labels.is_empty().then(|| phrase!("audit-import-add")));
        labels.push(phrase!("audit-import-cancel"));
        let switch =
            self.mapping.is_some().then_some((&mut self.shows_mapping, phrase!("audit-import-columns")));
        fit::buttons_and_switch(ui, &labels, switch, |ui| {
            let (first, label) = offered
                .next()
                .map_or((None, phrase!("audit-import-add")), |(_, choice, label)| (Some(choice), label));
            let offer = Offer::when(first.is_some(), phrase!("audit-import-not-yet"));
            let primary = widgets::offered(ui, widgets::primary(ui, label), offer);
            dialog::focus_by_default(ui, &primary);
            let mut chosen = first.filter(|_| primary.clicked());
            for (_, choice, label) in offered.chain([(true, Choice::Cancel, phrase!("audit-import-cancel"))])
            {
                let button = widgets::offered(ui, Button::new(label), Offer::Yes);
                chosen = chosen.or(button.clicked().then_some(choice));
            }

            chosen
        })
    }
}
