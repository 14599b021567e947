//! Excel and OpenDocument workbooks.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::harmless;
use crate::engine::table::Decoded;

const ODS: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
const PACKAGE: &[u8] = br#"<Relationships><Relationship Id="r" Target="xl/workbook.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#;
const BOOK: &[u8] =
    br#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
    <sheets><sheet name="A" sheetId="1" r:id="s"/></sheets></workbook>"#;
const SHEETS: &[u8] = br#"<Relationships><Relationship Id="s" Target="worksheets/sheet1.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#;

/// A workbook; then the content of an ods file; then the sheet, strings and styles of an xlsx file, with form
/// feeds between them. Chance seldom gets a zip's checksums right, so those two are packed here.
pub fn workbooks(bytes: &[u8]) {
    let ods = zipped([("mimetype", ODS), ("content.xml", bytes)]);
    let frame = [("_rels/.rels", PACKAGE), ("xl/workbook.xml", BOOK), ("xl/_rels/workbook.xml.rels", SHEETS)];
    let names = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml"];
    let xlsx = zipped(frame.into_iter().chain(names.into_iter().zip(parts(bytes))));
    for file in [bytes, &ods, &xlsx] {
        let file = Decoded::new(file, None);
        file.sheet_note()
            .into_iter()
            .chain(file.text().err().map(|error| error.to_string()))
            .for_each(harmless);
    }
}

/// What lies between form feeds.
pub(super) fn parts(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == 0x0c)
}

pub(super) fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        assert!(zip.start_file(name, stored).is_ok() && zip.write_all(bytes).is_ok());
    }
    zip.finish().map(Cursor::into_inner).unwrap_or_default()
}
