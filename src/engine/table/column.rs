//! The columns that a reader wants, and finding them in a header.

/// Under the wrong separator a whole row is one cell, too long to compare with every spelling.
const HEADER_LIMIT: usize = 200;

/// A column to look for. Headers match whatever their case, blanks and punctuation, so the
/// spelling `hours per day` also finds `Hours_per_day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    pub(super) name: &'static str,
    pub(super) required: bool,
    spellings: &'static [&'static str],
    takes_remark: bool,
}

impl Column {
    /// A column that the table must have, headed `name` or one of `spellings`.
    pub(crate) const fn required(name: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { name, required: true, spellings, takes_remark: false }
    }

    /// A column that the table may lack; its cells then read as empty.
    pub(crate) const fn optional(name: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { required: false, ..Self::required(name, spellings) }
    }

    /// Lets the header end in any remark in brackets, as in `Born (DD/MM/YYYY)`. A remark can change
    /// what the cells mean, so the caller must read it in [`Table::header`](super::Table::header).
    pub(crate) const fn with_remark(self) -> Self {
        Self { takes_remark: true, ..self }
    }

    pub(super) fn is_headed(self, header: &str) -> bool {
        if header.len() > HEADER_LIMIT {
            return false;
        }
        let is_spelt =
            |text| self.spellings.iter().chain([&self.name]).any(|ours| letters(ours).eq(letters(text)));
        let bare = header.split_once(['(', '[']).filter(|_| self.takes_remark);
        is_spelt(header) || bare.is_some_and(|(bare, _)| is_spelt(bare))
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// The letters that a spreadsheet shows over the column at `index`: A, B, … Z, AA.
pub(super) fn lettered(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(lettered).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
