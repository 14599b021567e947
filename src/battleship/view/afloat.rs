//! The ships that are still afloat, by name.

use egui::Ui;

use crate::battleship::Ship;
use crate::battleship::sea::Sea;
use crate::ui::widgets;
use crate::words::{all_of, phrase, words};

/// A card for both seas, each with its title.
pub(super) fn show(ui: &mut Ui, seas: [(&str, &Sea); 2]) {
    widgets::card(ui, |ui| {
        widgets::caption(ui, phrase!("battleship-afloat"));
        for (title, sea) in seas {
            widgets::note(ui, told(title, sea));
        }
    });
}

fn told(waters: &str, sea: &Sea) -> String {
    if sea.silent {
        return words!("battleship-afloat-unknown", waters, hits = sea.hits.len(), total = sea.cell_count());
    }
    let afloat = Vec::from_iter(sea.afloat());
    if afloat.is_empty() {
        return words!("battleship-afloat-none", waters);
    }
    let name = |twins: &[u8]| match (twins[0], twins.len()) {
        (length, 1) => Ship::title(length),
        (length, count) => words!("battleship-afloat-several", count, class = Ship::class(length), length),
    };
    words!("battleship-afloat-ships", waters, ships = all_of(afloat.chunk_by(|a, b| a == b).map(name)))
}

#[test]
fn ships_afloat_are_named_and_twins_are_counted() {
    let sea = Sea { roll: vec![(5, false), (4, true), (3, false), (3, false)], ..Sea::default() };
    assert_eq!(told("Yours", &sea), "Yours: carrier (5) and 2 × cruiser (3).");
    assert!(told("Theirs", &Sea { silent: true, ..sea }).starts_with("Theirs: 0 of 15 cells hit."));
}
