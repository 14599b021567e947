//! The ships that are still afloat, by name, and the rest of a position in words.

use egui::Ui;

use crate::battleship::sea::Sea;
use crate::battleship::{Cells, Ship};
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

/// All that both charts show, and then `status`.
pub(super) fn position(seas: [(&str, &Sea); 2], status: String) -> String {
    let mut sentences = Vec::new();
    for (title, sea) in seas {
        sentences.push(told(title, sea));
        let (wrecks, afloat): (Vec<Ship>, Vec<Ship>) = sea.ships.iter().partition(|ship| sea.is_sunk(**ship));
        sentences.extend(afloat.iter().map(|ship| {
            let (first, last) = (ship.start().to_string(), ship.end().to_string());
            words!("battleship-position-ship", ship = Ship::title(ship.length()), first, last)
        }));
        let open = sea.hits - wrecks.into_iter().collect::<Cells>();
        sentences.extend(
            (!open.is_empty()).then(|| words!("battleship-position-hits", cells = all_of(open.iter()))),
        );
        sentences.extend(
            (!sea.misses.is_empty()).then(|| words!("battleship-position-misses", count = sea.misses.len())),
        );
    }
    sentences.push(status);
    sentences.join(" ")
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
