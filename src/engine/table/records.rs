//! From text to rows of cells that know their line.

use csv::StringRecord;

/// The separator that Excel's first line `sep=;` declares.
pub(crate) fn declared_separator(text: &str) -> Option<u8> {
    let (key, rest) = text.lines().next()?.trim_matches('"').split_at_checked(4)?;
    rest.bytes().next().filter(|byte| key.eq_ignore_ascii_case("sep=") && b",;\t|".contains(byte))
}

/// A row of the file with something in it.
pub(crate) struct Cells<'a> {
    pub(crate) line: usize,
    cells: StringRecord,
    raw: &'a str,
}

impl Cells<'_> {
    /// The cells, without the blanks around them.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| {
            // In `a, "b"` the blank hides the quotes from the CSV reader.
            let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            quoted.filter(|_| cell.starts_with(' ')).unwrap_or(cell).trim()
        })
    }

    /// The index of a cell that opens with a quotation mark and does not end with one. The CSV
    /// reader forgives that, by dropping the marks or by taking the next rows into the cell.
    pub(crate) fn unclosed_quote(&self) -> Option<usize> {
        let mut rest = self.raw;
        for (index, cell) in self.cells.iter().enumerate() {
            let mut length = cell.len();
            if rest.starts_with('"') {
                length += cell.matches('"').count() + 2;
                if !rest.get(..length).is_some_and(|raw| raw.trim_end_matches(' ').ends_with('"')) {
                    return Some(index);
                }
            }
            rest = rest.get(length + 1..).unwrap_or_default();
        }
        None
    }
}

/// The rows of `text` that are not empty.
pub(crate) fn records(text: &str, separator: u8) -> impl Iterator<Item = Cells<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().clone();
            // Reading cannot fail: the text is in memory, is UTF-8, and rows may differ in length.
            reader.read_record(&mut cells).ok().filter(|&more| more)?;
            if !cells.as_slice().trim().is_empty() {
                let span = text.get(start.byte() as usize..reader.position().byte() as usize)?;
                // The reader counts the empty lines before a row as part of it.
                let raw = span.trim_start_matches('\n');
                let line = start.line() as usize + span.len() - raw.len();
                // The next row is likely to be like this one, and growing its buffers would cost more than reading it.
                let next = StringRecord::with_capacity(raw.len(), cells.len());
                return Some(Cells { line, cells: std::mem::replace(&mut cells, next), raw });
            }
        }
    })
}
