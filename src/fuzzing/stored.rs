//! Files: Parlour's own, and tables.

use chrono::NaiveDate;

use super::{harmless, net, tariffs};
use crate::audit::{Audit, Sheet, report, text};
use crate::battleship;
use crate::engine::console::Console;
use crate::engine::deal_code::shared_result;
use crate::engine::save::Saved;
use crate::engine::settings::Settings;
use crate::engine::statistics::ledger;
use crate::engine::{DateOrder, History, Mode, document, storage};
use crate::guessmaster::{GuessMaster, Pack, sequel, shelf};
use crate::mastermind::Reverse;
use crate::modes::{self, FromConsole};

struct Reader(fn(&str));

impl FromConsole for Reader {
    fn of<C: Console>() -> Self {
        Self(|text| drop(game::<C::Game>(text)))
    }
}

/// Every stored format: saves, audits, packs, settings, statistics and network games.
pub fn saves(bytes: &[u8]) {
    let text = storage::decode(bytes);
    modes::by_console().into_iter().for_each(|Reader(read)| read(&text));
    if let Some(history) = game::<GuessMaster>(&text) {
        assert!(sequel(&history).is_ok());
    }
    if let Ok(reverse) = Reverse::from_save(&text) {
        harmless(reverse.situation());
        assert!(Reverse::from_save(&reverse.to_save()).is_ok());
    }
    battleship::fuzz_stored(&text);
    net::stored(bytes);
    let _ = Audit::from_save(&text).map(|audit| bill(&audit)).map_err(harmless);
    let _ = shelf::parse(&text).map(|pack| export(&pack));
    if let Ok((settings, _)) = Settings::parse(&text) {
        assert_eq!(Settings::parse(&document::write(&settings)).ok(), Some((settings, Vec::new())));
    }
    statistics(bytes);
}

/// A CSV file, as a pack and as a list of appliances.
pub fn tables(bytes: &[u8]) {
    for order in [None, Some(DateOrder::DayFirst)] {
        match Pack::from_csv("Pack", bytes, order) {
            Ok(imported) => {
                imported.notes.iter().for_each(harmless);
                export(&imported.pack);
            }
            Err(error) => harmless(error),
        }
    }
    match Sheet::read(bytes) {
        Ok(sheet) => {
            sheet.warnings.iter().for_each(harmless);
            let mut audit = Audit::default();
            assert!(audit.add(sheet.appliances).is_ok());
            bill(&audit);
        }
        Err(error) => harmless(error),
    }
}

/// A vCard file after its first line, and an address book's table.
pub fn address_books(bytes: &[u8]) {
    for start in ["BEGIN:VCARD\n", "First Name,Last Name,"] {
        match Pack::from_csv("Pack", &[start.as_bytes(), bytes].concat(), None) {
            Ok(imported) => {
                imported.notes.iter().for_each(harmless);
                export(&imported.pack);
            }
            Err(error) => harmless(error),
        }
    }
}

fn game<G: Mode>(text: &str) -> Option<History<G>> {
    let mut history = Saved::<G>::read(text).map_err(harmless).ok()?.history;
    reloads(&history);
    while history.redo() {}
    for (mv, pair) in history.moves().iter().zip(history.positions().windows(2)) {
        harmless(pair[0].narrate(mv, &pair[1]));
        harmless(pair[1].situation());
    }
    let _ = history.play(G::GIVE_UP);
    harmless(history.game().situation());
    harmless(shared_result(&history));
    Some(history)
}

pub(super) fn reloads<G: Mode>(history: &History<G>) {
    let text = history.to_save();
    let again = History::<G>::from_save(&text).map(|again| again.to_save());
    assert_eq!(again.map_err(|error| error.to_string()), Ok(text));
}

fn export(pack: &Pack) {
    let again = Pack::from_csv(pack.title(), &pack.to_csv(), None);
    assert_eq!(again.map(|again| again.pack.entities().to_vec()).as_deref(), Ok(pack.entities()));
}

/// Works out all that is shown of `audit`, and takes it through a save and an export.
fn bill(audit: &Audit) {
    let bill = audit.bill();
    harmless(text::costs(bill.total(), &audit.currency));
    harmless(text::tariff(&audit.tariff, &audit.currency));
    bill.tips(audit.appliances()).iter().filter_map(|tip| text::tip(tip, audit)).for_each(harmless);
    if let Some(metered) = audit.metered {
        harmless(text::unexplained(metered, &bill.unexplained(metered), &audit.currency));
    }
    let _ = (audit.saving_on_other_tariff(), bill.co2_kg(bill.total().energy));
    tariffs::compare(audit);
    assert!(!report::html(audit).is_empty());
    assert_eq!(Audit::from_save(&audit.to_save()).ok().as_ref(), Some(audit));
    if !audit.appliances().is_empty() {
        let total = Sheet::read(&audit.to_csv()).map(|sheet| {
            let mut again = Audit::new(audit.currency.clone(), audit.tariff.clone());
            again.spread = audit.spread;
            again.add(sheet.appliances).map(|()| again.bill().total())
        });
        assert_eq!(total, Ok(Ok(bill.total())));
    }
}

fn statistics(bytes: &[u8]) {
    let Ok(statistics) = ledger::parse(bytes) else { return };
    for kind in crate::modes::Kind::recorded() {
        let _ = statistics.rating(kind.id.activity).now();
        for level in statistics.levels(kind.id) {
            let _ = statistics.summary(kind.id, level, kind.scoring).comparison(kind.scoring);
        }
        let _ = NaiveDate::from_ymd_opt(2026, 12, 25).map(|today| statistics.daily_streak(kind.id, today));
    }
    let _ = (statistics.to_csv(), statistics.warning());
}
