//! The audit as the shell sees it: its pages, its commands and its status.

use std::path::Path;

use egui::Ui;

use super::arrivals::Expected;
use super::files::Agreed;
use super::{AuditPanel, Go, Page, blank, compare_page, fit, home_page, pages, tips};
use crate::engine::LoadError;
use crate::engine::library::{OpenError, Opening};
use crate::ui::layout::{self, Surface};
use crate::ui::{Command, Desk, FileKind, FileRequest, Offer, Panel, widgets};
use crate::words::{Language, phrase, words};

/// With less than this left of the toolbar, the pages' names stand closer.
const ROOM_FOR_TABS: f32 = 860.0;
/// What the pages' names leave of the toolbar, for the icons after them.
const ROOM_FOR_TOOLS: f32 = 190.0;

impl Panel for AuditPanel {
    fn poll(&mut self, desk: &mut Desk) {
        while let Some(arrival) = self.arrivals.next() {
            self.receive(arrival, desk);
            self.autosave(desk);
        }
    }

    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.is_restoring {
            return layout::stage(ui, Surface::Paper, desk, |ui, _| {
                ui.centered_and_justified(|ui| widgets::live(&ui.label(phrase!("page-opening"))));
            });
        }
        self.work.follow_focus(ui.ctx());
        self.turn_by_keys(ui, desk);
        let go = layout::stage(ui, Surface::Paper, desk, |ui, desk| {
            widgets::grow(ui);
            let (room, work) = (ui.max_rect(), &mut self.work);
            match self.page {
                Page::Appliance => self.quick.show(ui, room, &mut self.tariff.own, work, desk),
                Page::Tariff => return self.tariff.show(ui, room, work, desk),
                Page::Compare => return self.compare.show(ui, room, work, desk),
                Page::Home => return self.home.show(ui, room, work, desk),
                Page::Use => return self.usage.show(ui, room, work, desk),
                Page::WhatIf => return self.what_if.show(ui, room, work, desk),
            }
            None
        });
        if let Some(go) = go {
            self.go(go, desk);
        }
        self.departures.show(ui.ctx(), desk);
        if self.meter_import.show(ui.ctx(), &mut self.work, desk) {
            self.turn_to(Page::Use, desk);
        }
        match self.files.show(ui.ctx(), self.work.audit(), desk) {
            Some(Agreed::Open(audit)) => self.open(*audit, desk),
            Some(Agreed::Add(rows)) => self.take_rows(rows, 0, desk),
            Some(Agreed::Replace(rows)) => self.take_rows(rows, self.work.audit().appliances().len(), desk),
            None => {}
        }
        self.autosave(desk);
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut page = self.page;
        let tabs = |ui: &mut Ui| {
            if ui.max_rect().width() < ROOM_FOR_TABS {
                ui.spacing_mut().button_padding.x = 6.0;
            }
            fit::choice(
                ui,
                "page",
                phrase!("page-chooser"),
                &mut page,
                &pages(),
                ui.available_width() - ROOM_FOR_TOOLS,
            )
        };
        if ui.scope(tabs).inner {
            self.turn_to(page, desk);
        }
    }

    fn offers(&self, command: Command) -> Offer {
        match command {
            Command::New | Command::Save if self.is_restoring => Offer::No(phrase!("page-opening")),
            Command::New | Command::Save | Command::Import => Offer::Yes,
            Command::Report => {
                let audit = self.work.audit();
                Offer::when(
                    !audit.appliances().is_empty() || !audit.readings.is_empty(),
                    phrase!("page-no-report"),
                )
            }
            Command::Undo => Offer::when(self.work.editor().can_undo(), phrase!("audit-nothing-to-undo")),
            Command::Redo => Offer::when(self.work.editor().can_redo(), phrase!("audit-nothing-to-redo")),
            Command::Export => {
                Offer::when(!self.work.audit().appliances().is_empty(), phrase!("page-no-export"))
            }
            _ => Offer::Never,
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::New => self.open_or_ask(blank(desk), desk),
            Command::Undo => self.undo(desk),
            Command::Redo => self.redo(desk),
            Command::Save => {
                self.being_saved = Some(self.work.audit().clone());
                self.go(Go::Write(FileKind::Save), desk);
            }
            Command::Import => desk.ask_file(FileRequest::Open(FileKind::Table)),
            Command::Export => self.go(Go::Write(FileKind::Table), desk),
            Command::Report => self.go(Go::Write(FileKind::Page), desk),
            _ => {}
        }
        self.autosave(desk);
    }

    fn status(&self) -> String {
        match self.page {
            Page::Appliance => phrase!("page-status-appliance").to_owned(),
            Page::Home | Page::WhatIf if self.work.audit().appliances().is_empty() => {
                phrase!("page-status-no-appliances").to_owned()
            }
            Page::Home => words!("page-status-home", answer = tips::answer(&self.work)),
            Page::Use => self.usage.status(&self.work),
            Page::Tariff => phrase!("page-status-tariff").to_owned(),
            Page::Compare => phrase!("page-status-compare").to_owned(),
            Page::WhatIf => phrase!("page-status-what-if").to_owned(),
        }
    }

    fn position(&self) -> String {
        let audit = self.work.audit();
        let seen = match self.page {
            Page::Compare | Page::Tariff => {
                self.work.comparison().map(|comparison| compare_page::in_words(comparison, &audit.currency))
            }
            Page::Use => self.usage.in_words(audit),
            Page::Home | Page::WhatIf if !audit.appliances().is_empty() => {
                Some(home_page::in_words(&self.work))
            }
            Page::Appliance | Page::Home | Page::WhatIf => None,
        };
        seen.unwrap_or_else(|| self.status())
    }

    fn open(&mut self, opening: &Opening, desk: &mut Desk) -> Result<(), OpenError> {
        let Opening::Save(text) = opening else { return Err(LoadError::NotOurs.into()) };
        if let Some(audit) = self.arrivals.open(text, desk).transpose()? {
            self.open_or_ask(audit, desk);
        }
        self.autosave(desk);
        Ok(())
    }

    fn reword(&mut self, desk: &mut Desk) {
        let was = std::mem::replace(&mut self.language, Language::current());
        self.work.reword();
        self.quick.reword(was);
        self.home.reword(desk);
        self.usage.reword(was);
        self.tariff.reword(was);
        self.what_if.reword(was);
        self.files.reword(desk);
        self.meter_import.reword();
    }

    fn saved(&mut self, _path: &Path, _desk: &mut Desk) {
        if let Some(audit) = self.being_saved.take() {
            self.on_file = audit;
        }
    }

    fn import(&mut self, path: &Path, bytes: Vec<u8>, desk: &mut Desk) {
        let expected = match self.page {
            Page::Use => Expected::Readings,
            Page::Tariff | Page::Compare => Expected::Tariff,
            Page::Appliance | Page::Home | Page::WhatIf => Expected::Appliances,
        };
        self.arrivals.import(path, bytes, expected, desk);
    }

    fn reported(&mut self, path: &Path) {
        self.departures.offer_to_open(path);
    }

    fn progress(&self) -> Option<String> {
        let count = self.work.audit().appliances().len();
        let sum = self.work.currency().sum(self.work.figures().bill.total().cost.per_year());
        let listed = (count > 0).then(|| words!("page-progress", count, sum));
        listed
            .or((!self.work.audit().readings.is_empty())
                .then(|| phrase!("page-progress-readings").to_owned()))
    }

    fn undoes_while_typing(&self) -> bool {
        true
    }
}
