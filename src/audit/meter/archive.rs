//! The files in a zip.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::Refusal;
use crate::engine::document::BULK_LIMIT;
use crate::engine::text::excerpt;
use crate::words::{phrase, words};

/// A file for each day of a year, and some over.
const MOST_ENTRIES: usize = 400;

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Refuses a zip that is over the limits before unpacking any of it.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.len() > MOST_ENTRIES {
            return Err(Refusal::faulty(words!("meter-zip-too-many", limit = MOST_ENTRIES)));
        }
        let size = |index| zip.by_index_data(index).map_or(0, |entry| entry.size());
        if (0..zip.len()).map(size).fold(0, u64::saturating_add) > BULK_LIMIT as u64 {
            return Err(Refusal::faulty(words!("meter-zip-too-large", mebibytes = BULK_LIMIT >> 20)));
        }
        Ok(Self(zip))
    }

    /// The places and printable names of the files that could hold readings.
    pub(super) fn candidates(&self) -> Vec<(usize, String)> {
        let could_be = |name: &str| {
            let name = name.to_lowercase();
            let is_hidden = name.starts_with("__macosx")
                || name.rsplit('/').next().is_some_and(|own| own.starts_with('.'));
            !is_hidden && [".xml", ".csv", ".tsv", ".txt", ".dat"].iter().any(|ending| name.ends_with(ending))
        };
        let names = self.0.file_names().enumerate().filter_map(|(index, name)| Some((index, name.ok()?)));
        names.filter(|(_, name)| could_be(name)).map(|(index, name)| (index, excerpt(&name, 60))).collect()
    }

    /// A file that unpacks to more than it said it would is damaged.
    pub(super) fn unpack(&mut self, index: usize) -> Result<Vec<u8>, Refusal> {
        let entry = self.0.by_index(index).map_err(|_| damaged())?;
        let size = entry.size();
        let mut bytes = Vec::new();
        entry.take(size.saturating_add(1)).read_to_end(&mut bytes).map_err(|_| damaged())?;
        if bytes.len() as u64 > size { Err(damaged()) } else { Ok(bytes) }
    }
}

fn damaged() -> Refusal {
    Refusal::faulty(phrase!("meter-zip-damaged"))
}
