//! The built-in names whose dates the player has been shown.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Entity;
use crate::engine::document;
use crate::engine::keeper::Folder;

const FILE: &str = "guessmaster-names.ron";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    names: BTreeSet<String>,
}

fn names(folder: &Folder) -> BTreeSet<String> {
    folder
        .restore(FILE, |text| document::read::<Stored>(text, VERSION))
        .map(|stored| stored.names)
        .unwrap_or_default()
}

#[cfg(feature = "gui")]
pub(super) fn read(folder: &Folder) -> Vec<Entity> {
    let names = names(folder);
    super::Level::All
        .pack()
        .entities()
        .iter()
        .filter(|entity| names.contains(entity.name()))
        .cloned()
        .collect()
}

/// Those of the player's own packs are left out, so that deleting a pack leaves none of it here.
pub(super) fn add<'a>(entities: impl IntoIterator<Item = &'a Entity>, folder: &Folder) {
    let _lock = folder.lock();
    let mut names = names(folder);
    let before = names.len();
    names.extend(
        entities.into_iter().filter(|entity| entity.kind().is_some()).map(|entity| entity.name().to_owned()),
    );
    if names.len() > before {
        folder.write(FILE, document::write(&Stored { version: VERSION, names }));
    }
}
