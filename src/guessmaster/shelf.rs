//! The player's own packs, kept in the data folder, a file each.

use std::fs;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entity, Pack};
use crate::engine::storage::{self, DataDir};
use crate::engine::text::printable;
use crate::engine::{LoadError, document};

const VERSION: u32 = 1;
const FOLDER: &str = "packs";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<Title, Entities> {
    version: u32,
    title: Title,
    entities: Entities,
}

/// A pack and the file that keeps it.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    /// From the data folder.
    pub(crate) file: String,
    pub(crate) pack: Arc<Pack>,
}

/// The packs in the data folder.
#[derive(Debug, Default)]
pub(crate) struct Shelf {
    /// In order of title.
    pub(crate) packs: Vec<Kept>,
    /// A message for each file that could not be read, and was left alone.
    pub(crate) unreadable: Vec<String>,
}

impl Shelf {
    pub(crate) fn read(data: &DataDir) -> Self {
        let mut shelf = Self::default();
        let paths = fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten().map(|entry| entry.path());
        for path in paths.filter(|path| path.is_file() && path.extension().is_some_and(|it| it == "ron")) {
            match storage::read_text(&path).and_then(|text| parse(&text)) {
                Ok(pack) => {
                    let file = format!("{FOLDER}/{}", path.file_name().unwrap_or_default().display());
                    shelf.packs.push(Kept { file, pack: Arc::new(pack) });
                }
                Err(error) => shelf.unreadable.push(printable(&format!("{}: {error}", path.display()))),
            }
        }
        shelf.packs.sort_by_cached_key(|kept| (kept.pack.title().to_lowercase(), kept.file.clone()));
        shelf
    }
}

pub(crate) fn parse(text: &str) -> Result<Pack, LoadError> {
    let stored: Stored<String, Vec<Entity>> = document::read(text, VERSION)?;
    Pack::new(&stored.title, stored.entities).map_err(|error| LoadError::Illegal(error.to_string()))
}

#[cfg(feature = "gui")]
impl Kept {
    /// `pack`, with a file name that no other has. Nothing is written yet.
    pub(crate) fn new(pack: Pack) -> Self {
        Self { file: format!("{FOLDER}/{:016x}.ron", rand::random::<u64>()), pack: Arc::new(pack) }
    }

    /// The text of its file.
    pub(crate) fn text(&self) -> String {
        document::write(&Stored {
            version: VERSION,
            title: self.pack.title(),
            entities: self.pack.entities(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_FORMAT: &str = include_str!("../../tests/fixtures/v1/guessmaster-pack.ron");

    #[test]
    fn a_pack_of_the_first_format_still_opens() {
        let pack = parse(FIRST_FORMAT).unwrap();
        assert_eq!((pack.title(), pack.entities().len()), ("Family", 3));
        assert_eq!(pack.entities()[0].to_string(), "Zoé, born on March 4, 1985");
    }

    #[cfg(feature = "gui")]
    #[test]
    fn a_kept_pack_comes_back_and_a_damaged_one_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::at(folder.path());
        let kept = Kept::new(parse(FIRST_FORMAT).unwrap());
        storage::store(&data.join(&kept.file), &kept.text()).unwrap();
        let damaged = data.join("packs/damaged.ron");
        fs::write(&damaged, FIRST_FORMAT.replace("1985-03-04", "1985-02-30")).unwrap();

        let shelf = Shelf::read(&data);
        assert!(matches!(&shelf.packs[..], [only] if only.pack == kept.pack && only.file == kept.file));
        assert!(
            matches!(&shelf.unreadable[..], [only] if only.contains("damaged.ron") && only.contains("line"))
        );
        assert!(damaged.exists());
    }
}
