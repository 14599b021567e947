//! The audit's panel in the window: six pages over one document.

mod arrivals;
mod checked;
mod compare_page;
mod departures;
mod draft;
mod files;
mod fit;
mod glyph;
mod help;
mod home_page;
mod meter;
mod meter_import;
mod panel;
mod picker;
mod quick;
mod ranking;
mod real_bill;
mod retyping;

mod table;
mod tariff_form;
mod tariff_page;
mod tariffs;
#[cfg(test)]
mod tests;
mod tips;
mod trial;
mod use_page;
mod what_if_page;
mod work;

use arrivals::{Arrival, Arrivals, Kept};
use compare_page::ComparePage;
use departures::Departures;
use draft::Draft;
use egui::{Key, Modifiers, Ui};
use files::Files;
pub(crate) use help::COVER;
use home_page::HomePage;
use meter_import::MeterImport;
use quick::QuickPage;
use tariff_form::Which;
use tariff_page::TariffPage;
use use_page::UsePage;
use what_if_page::WhatIfPage;
use work::Work;

use super::deed::Deed;
use super::editor::{Edit, Editor};
use super::{Appliance, Audit, Spread, Tariff, Tip};
use crate::ui::widgets::{self, form};
use crate::ui::{Desk, FileKind, FileRequest, Panel, Tone};
use crate::words::{Language, phrase, words};

const AUTOSAVE: &str = "autosave/audit.ron";

pub(crate) fn panel(desk: &mut Desk) -> Box<dyn Panel> {
    Box::new(AuditPanel::new(desk))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Appliance,
    Home,
    Use,
    Tariff,
    Compare,
    WhatIf,
}

fn pages() -> [(Page, &'static str); 6] {
    [
        (Page::Appliance, phrase!("page-appliance")),
        (Page::Home, phrase!("page-home")),
        (Page::Use, phrase!("page-use")),
        (Page::Tariff, phrase!("page-tariff")),
        (Page::Compare, phrase!("page-compare")),
        (Page::WhatIf, phrase!("page-what-if")),
    ]
}

/// Where one page sends the user.
enum Go {
    Add,
    Row(usize),
    Tip(Tip),
    /// To the dialog that opens a meter file.
    MeterFile,
    Compare,
    Tariff(Which),
    NewTariff,
    /// To the dialog that opens a tariff or a list of prices.
    TariffFile,
    SaveTariff(Which),
    /// By its place among the tariffs.
    Adopt(usize),
    RemoveTariff(usize),
    Write(FileKind),
}

struct AuditPanel {
    work: Work,
    page: Page,
    quick: QuickPage,
    home: HomePage,
    tariff: TariffPage,
    what_if: WhatIfPage,
    usage: UsePage,
    compare: ComparePage,
    arrivals: Arrivals,
    departures: Departures,
    /// Whether the autosave is still being read. Until it is, nothing may change or be stored.
    is_restoring: bool,
    files: Files,
    meter_import: MeterImport,
    /// The audit as it was last opened or saved, or as it began.
    on_file: Audit,
    /// What the save dialog is about to write.
    being_saved: Option<Audit>,
    /// The half-entered appliance that the autosave has.
    kept_draft: Option<Draft>,
    /// That of the texts in its fields.
    language: Language,
}

impl AuditPanel {
    fn new(desk: &mut Desk) -> Self {
        let mut arrivals = Arrivals::default();
        let kept = arrivals.restore(desk);
        Self { is_restoring: kept.is_none(), arrivals, ..Self::resuming(kept.flatten(), desk) }
    }

    fn resuming(kept: Kept, desk: &Desk) -> Self {
        let (audit, draft) = kept.unwrap_or_else(|| (blank(desk), None));
        Self {
            page: if draft.is_some() { Page::Appliance } else { first_page(&audit) },
            quick: QuickPage::resuming(draft.clone()),
            kept_draft: draft,
            home: HomePage::default(),
            tariff: TariffPage::of(&audit, Which::Own),
            what_if: WhatIfPage::of(&audit),
            usage: UsePage::default(),
            compare: ComparePage::default(),
            arrivals: Arrivals::default(),
            departures: Departures::default(),
            is_restoring: false,
            files: Files::default(),
            meter_import: MeterImport::default(),
            on_file: blank(desk),
            being_saved: None,
            language: Language::current(),
            work: Work::new(audit),
        }
    }

    fn turn_to(&mut self, page: Page, desk: &mut Desk) {
        desk.hush();
        // Other pages must not show costs beside a tariff that they do not come from.
        if !self.tariff.is_valid() {
            self.tariff = TariffPage::of(self.work.audit(), self.tariff.which);
            desk.refuse(phrase!("page-wrong-tariff"));
        }
        self.home.table.reset();
        self.page = page;
    }

    fn go(&mut self, go: Go, desk: &mut Desk) {
        match go {
            Go::Add => {
                self.turn_to(Page::Appliance, desk);
                widgets::focus(&desk.ctx, form::id_of(quick::NAME));
            }
            Go::Row(row) | Go::Tip(Tip { row, .. }) => {
                self.turn_to(Page::WhatIf, desk);
                self.what_if.select(row, &self.work);
            }
            Go::MeterFile => desk.ask_file(FileRequest::Open(FileKind::Table)),
            Go::Compare => self.turn_to(Page::Compare, desk),
            Go::Tariff(which) => self.edit_tariff(which, desk),
            Go::NewTariff => self.add_tariff(desk),
            Go::TariffFile => desk.ask_file(FileRequest::Open(FileKind::Tariff)),
            Go::SaveTariff(which) => {
                let audit = self.work.audit();
                let alone = Audit::new(audit.currency.clone(), which.of(audit).clone());
                self.departures.begin(alone, FileKind::Tariff, desk);
            }
            Go::Adopt(place) => self.adopt_tariff(place, desk),
            Go::RemoveTariff(place) => self.remove_tariff(place, desk),
            Go::Write(kind) => self.departures.begin(self.work.audit().clone(), kind, desk),
        }
    }

    fn receive(&mut self, arrival: Arrival, desk: &mut Desk) {
        match arrival {
            Arrival::Kept(kept) => {
                *self = Self { arrivals: std::mem::take(&mut self.arrivals), ..Self::resuming(*kept, desk) };
            }
            Arrival::Saved(Ok(audit)) => self.open_or_ask(*audit, desk),
            Arrival::Saved(Err(error)) => desk.alert(phrase!("shell-not-opened"), error),
            Arrival::Tariffs { name, found: Ok(found) } => self.take_tariffs(&name, found, desk),
            Arrival::Tariffs { name, found: Err(cause) } => {
                desk.alert(phrase!("shell-not-opened"), format_args!("{name}\n\n{cause}"));
            }
            Arrival::Readings { name, bytes } => self.meter_import.begin(name, bytes, desk),
            Arrival::Appliances { path, bytes } => self.files.import(&path, bytes, desk),
            Arrival::Lost => desk.refuse(phrase!("page-lost")),
        }
    }

    fn turn_by_keys(&mut self, ui: &Ui, desk: &mut Desk) {
        let pages = pages();
        let here = pages.iter().position(|(page, _)| *page == self.page).unwrap_or(0);
        let is_covered = !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        for (key, ahead) in [(Key::PageDown, 1), (Key::PageUp, pages.len() - 1)] {
            if !is_covered && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
                self.turn_to(pages[(here + ahead) % pages.len()].0, desk);
            }
        }
    }

    /// Brings the forms into line with an audit that was changed from outside them.
    fn follow(&mut self) {
        self.tariff = TariffPage::of(self.work.audit(), self.tariff.which);
        self.what_if.follow(self.work.audit());
        self.home.table.reset();
    }

    fn undo(&mut self, desk: &mut Desk) {
        if let Some(what) = self.work.travel(Editor::undo) {
            desk.say(words!("audit-undid", what = what.to_string()));
            self.follow();
        }
    }

    fn redo(&mut self, desk: &mut Desk) {
        if let Some(what) = self.work.travel(Editor::redo) {
            desk.say(words!("audit-redid", what = what.to_string()));
            self.follow();
        }
    }

    fn open_or_ask(&mut self, audit: Audit, desk: &mut Desk) {
        let current = self.work.audit();
        if *current == self.on_file || *current == audit {
            self.open(audit, desk)
        } else {
            self.files.ask_before_opening(audit)
        }
    }

    fn open(&mut self, audit: Audit, desk: &mut Desk) {
        (self.page, self.on_file) = (first_page(&audit), audit.clone());
        (self.quick, self.what_if) = (QuickPage::default(), WhatIfPage::of(&audit));
        let is_new = audit == blank(desk);
        self.work.edit(
            Edit::Everything(Box::new(audit)),
            if is_new { Deed::Afresh } else { Deed::Opening },
            desk,
        );
        self.follow();
        let status = self.status();
        desk.say(if is_new { words!("page-new", status) } else { words!("page-loaded", status) });
    }

    fn take_rows(&mut self, rows: Vec<Appliance>, replaced: usize, desk: &mut Desk) {
        let count = rows.len();
        let at = self.work.audit().appliances().len() - replaced;
        if self.work.edit(Edit::Rows { at, count: replaced, rows }, Deed::Import, desk) {
            self.turn_to(Page::Home, desk);
            desk.announce(Tone::Good, words!("page-imported", count));
        }
    }

    fn autosave(&mut self, desk: &Desk) {
        let draft = self.quick.draft();
        if self.work.take_change() || draft != self.kept_draft.as_ref() {
            self.kept_draft = draft.cloned();
            let audit = self.work.audit().clone();
            let draft = draft.cloned();
            desk.keeper.keep(AUTOSAVE, move || audit.to_save_with(draft));
            desk.ctx.request_repaint();
        }
    }
}

fn blank(desk: &Desk) -> Audit {
    let currency = desk.settings.currency(&desk.locale).parse().unwrap_or_default();
    Audit { spread: Spread::Usual, ..Audit::new(currency, Tariff::default()) }
}

/// An audit opens on its answer, once it has one.
fn first_page(audit: &Audit) -> Page {
    match (audit.readings.is_empty(), audit.appliances().is_empty()) {
        (false, _) if audit.other_tariff.is_some() => Page::Compare,
        (false, _) => Page::Use,
        (true, false) => Page::Home,
        (true, true) => Page::Appliance,
    }
}
