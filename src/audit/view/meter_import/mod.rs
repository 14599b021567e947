//! Reads a meter file, and lets the user correct how, over a preview.

mod findings;
mod preview;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use egui::{Button, Context, Key, ScrollArea, Ui};
use findings::Findings;
use settings::Scope;

use super::fit;
use super::work::Work;
use crate::audit::deed::Deed;
use crate::audit::editor::Edit;
use crate::audit::meter::{Format, Setting, Settings, WayOut};
use crate::audit::readings::Readings;
use crate::engine::job::Job;
use crate::ui::theme::{self, size};
use crate::ui::{Desk, Offer, Tone, dialog, widgets};
use crate::words::{phrase, words};

const WIDTH: f32 = 620.0;

/// What the dialog's frame, title and buttons take of the window's height.
const SURROUND: f32 = 164.0;

#[derive(Default)]
pub(super) struct MeterImport {
    /// The first is being read or shown.
    files: VecDeque<File>,
}

struct File {
    name: String,
    bytes: Arc<[u8]>,
    settings: Settings,
    reading: Option<Job<Findings>>,
    /// They stay in view while the file is read again.
    findings: Option<Findings>,
    /// The settings that the file has needed, which stay in view once they are given.
    asked: Vec<Setting>,
    shows_all_settings: bool,
    /// Whether Enter has been up since the dialog opened, so that one press takes one file.
    is_armed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Add,
    Replace,
    Cancel,
}

impl MeterImport {
    /// Several files may be begun at once; each waits its turn.
    pub(super) fn begin(&mut self, name: String, bytes: Arc<[u8]>, desk: &mut Desk) {
        self.files.push_back(File {
            name,
            bytes,
            settings: Settings::default(),
            reading: None,
            findings: None,
            asked: Vec::new(),
            shows_all_settings: false,
            is_armed: false,
        });
        desk.ctx.request_repaint();
    }

    /// Has each file read again, since what is said of it is in the language before.
    pub(super) fn reword(&mut self) {
        for file in &mut self.files {
            file.reading = None;
            file.findings = None;
        }
    }

    /// Returns whether the audit has just taken readings.
    pub(super) fn show(&mut self, ctx: &Context, work: &mut Work, desk: &mut Desk) -> bool {
        let Some(file) = self.files.front_mut() else { return false };
        let choice = match file.keep_up(&work.audit().readings, desk) {
            Ok(()) => file.ask(ctx),
            Err(Failed) => Some(Choice::Cancel),
        };
        let Some(choice) = choice else { return false };
        ctx.request_repaint();
        self.files.pop_front().is_some_and(|file| file.finish(choice, work, desk))
    }
}

/// The worker ended without an answer.
struct Failed;

impl File {
    /// Collects what has been found, and reads the file again if that is out of date.
    fn keep_up(&mut self, known: &Readings, desk: &mut Desk) -> Result<(), Failed> {
        if let Some(findings) = self.reading.as_mut().and_then(Job::take) {
            if let Err(refusal) = &findings.outcome
                && let WayOut::Say(setting) = refusal.way_out
                && !self.asked.contains(&setting)
            {
                self.asked.push(setting);
            }
            self.findings = Some(findings);
            self.reading = None;
            desk.hush();
        }
        if self.reading.as_ref().is_some_and(Job::has_failed) {
            desk.refuse(words!("meter-import-failed", file = self.name));
            return Err(Failed);
        }
        let is_current = |findings: &Findings| findings.settings == self.settings && findings.known.is(known);
        if self.reading.is_none() && !self.findings.as_ref().is_some_and(is_current) {
            desk.say(words!("meter-import-reading", file = self.name));
            let bytes = Arc::clone(&self.bytes);
            let settings = self.settings.clone();
            let known = known.clone();
            self.reading =
                Some(Job::spawn(&desk.waker, move |_| Some(Findings::of(&bytes, settings, known))));
        }
        Ok(())
    }

    fn ask(&mut self, ctx: &Context) -> Option<Choice> {
        self.findings.as_ref()?;
        let choice = dialog::show(ctx, phrase!("meter-import-title"), WIDTH, |ui| {
            let top = ui.cursor().top();
            self.headline(ui);
            let height = (ctx.content_rect().height() - SURROUND - (ui.cursor().top() - top)).max(60.0);
            let details =
                ScrollArea::vertical().id_salt("details").max_height(height).min_scrolled_height(height);
            details.auto_shrink([false, true]).show(ui, |ui| self.details(ui));
            self.buttons(ui)
        });
        let was_armed = self.is_armed;
        self.is_armed |= !ctx.input(|input| input.key_down(Key::Enter));
        // What is in view may be about to give way to another reading.
        let is_settled = was_armed && self.reading.is_none();
        choice.unwrap_or(Some(Choice::Cancel)).filter(|&choice| is_settled || choice == Choice::Cancel)
    }

    fn headline(&self, ui: &mut Ui) {
        let Some(findings) = &self.findings else { return };
        let palette = theme::palette(ui.ctx());
        widgets::caption(ui, &self.name);
        match &findings.outcome {
            Ok(found) => widgets::finding(ui, &found.headline, palette.text),
            Err(refusal) if refusal.way_out == WayOut::Mend => widgets::finding(ui, refusal, palette.bad),
            Err(refusal) => widgets::finding(ui, refusal, palette.text),
        }
    }

    fn details(&mut self, ui: &mut Ui) {
        let Some(findings) = &self.findings else { return };
        match &findings.outcome {
            Ok(found) => {
                for sentence in &found.sentences {
                    ui.label(sentence);
                }
            }
            Err(refusal) if refusal.way_out == WayOut::AnotherFile => {
                _ = ui.label(phrase!("meter-import-where"))
            }
            Err(_) => {}
        }
        let scope = if self.shows_all_settings { Scope::All } else { Scope::Asked };
        if let Some(format) =
            findings.format.as_ref().filter(|_| scope == Scope::All || !self.asked.is_empty())
        {
            let before = self.settings.clone();
            ui.push_id("settings", |ui| {
                widgets::card(ui, |ui| settings::show(ui, format, scope, &self.asked, &mut self.settings))
            });
            if self.settings != before {
                self.reading = None;
                ui.ctx().request_repaint();
            }
        }
        match (&findings.outcome, &findings.format) {
            (Ok(found), _) => preview::readings(ui, &found.readings),
            (Err(_), Some(Format::Table(outline)))
                if scope == Scope::Asked && !self.asked.contains(&Setting::Columns) =>
            {
                preview::columns(ui, outline);
            }
            (Err(_), _) => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<Choice> {
        let findings = self.findings.as_ref()?;
        let way_out = findings.outcome.as_ref().err().map(|refusal| refusal.way_out);
        let can_be_set = match &findings.format {
            Some(Format::Table(_)) => {
                way_out != Some(WayOut::AnotherFile) || self.settings != Settings::default()
            }
            Some(_) => way_out.is_none() || self.shows_all_settings,
            None => false,
        };
        let can_replace =
            if way_out.is_none() { Offer::Yes } else { Offer::No(phrase!("meter-import-not-yet")) };
        let can_add = match &findings.outcome {
            Ok(found) if found.merged.is_none() => Offer::No(phrase!("meter-import-no-room")),
            _ => can_replace,
        };
        let choices = match (can_be_set, findings.known.is_empty()) {
            (false, _) if way_out.is_some() => {
                vec![(Choice::Cancel, phrase!("meter-import-dismiss"), Offer::Yes)]
            }
            (_, true) => vec![
                (Choice::Add, phrase!("meter-import-use"), can_add),
                (Choice::Cancel, phrase!("meter-import-cancel"), Offer::Yes),
            ],
            (_, false) => vec![
                (Choice::Add, phrase!("meter-import-add"), can_add),
                (Choice::Replace, phrase!("meter-import-replace"), can_replace),
                (Choice::Cancel, phrase!("meter-import-cancel"), Offer::Yes),
            ],
        };
        let labels = Vec::from_iter(choices.iter().map(|&(_, label, _)| label));
        let switch =
            can_be_set.then_some((&mut self.shows_all_settings, phrase!("meter-import-all-settings")));
        fit::buttons_and_switch(ui, &labels, switch, |ui| {
            let mut chosen = None;
            for (place, (choice, label, offer)) in choices.into_iter().enumerate() {
                let button = if place == 0 { widgets::primary(ui, label) } else { Button::new(label) };
                let response =
                    widgets::offered(ui, button.min_size(egui::vec2(72.0, size::CONTROL_HEIGHT)), offer);
                if place == 0 {
                    dialog::focus_by_default(ui, &response);
                }
                chosen = chosen.or(response.clicked().then_some(choice));
            }

            chosen
        })
    }

    /// Returns whether the audit took the readings.
    fn finish(self, choice: Choice, work: &mut Work, desk: &mut Desk) -> bool {
        let found = self.findings.and_then(|findings| findings.outcome.ok());
        let readings = found.and_then(|found| match choice {
            Choice::Add => found.merged,
            Choice::Replace => Some(found.readings),
            Choice::Cancel => None,
        });
        let Some(readings) = readings else { return false };
        let is_taken = work.edit(Edit::Readings(readings), Deed::Importing(self.name.clone()), desk);
        if is_taken {
            desk.announce(Tone::Good, words!("meter-import-done", file = self.name));
        }
        is_taken
    }
}
