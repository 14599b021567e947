//! The columns that a reader wants, and finding them in a header.

/// Under the wrong separator a whole row is one cell, too long to compare with every spelling.
const HEADER_LIMIT: usize = 200;

/// A column to look for. Headers match whatever their case, blanks and punctuation, so the
/// spelling `hours per day` also finds `Hours_per_day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    name: &'static str,
    need: Need,
    spellings: &'static [&'static str],
    takes_remark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    Required,
    Optional,
    /// Optional, and as good as the required column of this name.
    InsteadOf(&'static str),
    Unread,
}

impl Column {
    /// A column that the table must have, headed `name` or one of `spellings`.
    pub(crate) const fn required(name: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { name, need: Need::Required, spellings, takes_remark: false }
    }

    /// A column that the table may lack; its cells then read as empty.
    pub(crate) const fn optional(name: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { need: Need::Optional, ..Self::required(name, spellings) }
    }

    /// A column that is known to change nothing, and is passed over in silence.
    pub(crate) const fn unread(name: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { need: Need::Unread, ..Self::required(name, spellings) }
    }

    /// Lets a table that has this column do without the `required` one.
    pub(crate) const fn instead_of(self, required: Self) -> Self {
        Self { need: Need::InsteadOf(required.name), ..self }
    }

    /// Lets the header end in any remark in brackets, as in `Born (DD/MM/YYYY)`. A remark can change
    /// what the cells mean, so the caller must read it in [`Table::header`](super::Table::header).
    pub(crate) const fn with_remark(self) -> Self {
        Self { takes_remark: true, ..self }
    }

    /// Its role in an [`Assignment`](super::Assignment).
    pub(crate) const fn name(self) -> &'static str {
        self.name
    }

    pub(super) fn is_required(self) -> bool {
        self.need == Need::Required
    }

    pub(crate) fn is_read(self) -> bool {
        self.need != Need::Unread
    }

    /// Whether a table with this column has what `required` asks for.
    pub(super) fn meets(self, required: Self) -> bool {
        self.name == required.name || self.need == Need::InsteadOf(required.name)
    }

    pub(super) fn is_headed(self, header: &str) -> bool {
        if header.len() > HEADER_LIMIT {
            return false;
        }
        let is_spelt =
            |text| self.spellings.iter().chain([&self.name]).any(|ours| is_spelt_alike(ours, text));
        let bare = header.split_once(['(', '[']).filter(|_| self.takes_remark);
        is_spelt(header) || bare.is_some_and(|(bare, _)| is_spelt(bare))
    }
}

/// Whether both have the same letters and digits, and have some.
pub(super) fn is_spelt_alike(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other)) && letters(one).next().is_some()
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

/// The letters that a spreadsheet shows over the column at `index`: A, B, … Z, AA.
pub(crate) fn lettered(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(lettered).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
