//! The encodings that a user can name for a table.

use std::fmt;
use std::str::FromStr;

use crate::engine::text::excerpt;
use crate::words::words;

/// How the bytes of a file stand for letters. It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding(pub(super) &'static encoding_rs::Encoding);

#[cfg(feature = "gui")]
impl Encoding {
    /// Those in which spreadsheets save, each with the languages that it is for.
    pub(crate) fn common() -> [(Self, &'static str); 18] {
        use encoding_rs::*;

        use crate::words::phrase;

        [
            (WINDOWS_1252, phrase!("table-script-western")),
            (WINDOWS_1250, phrase!("table-script-central-european")),
            (WINDOWS_1251, phrase!("table-script-cyrillic")),
            (WINDOWS_1253, phrase!("table-script-greek")),
            (WINDOWS_1254, phrase!("table-script-turkish")),
            (WINDOWS_1255, phrase!("table-script-hebrew")),
            (WINDOWS_1256, phrase!("table-script-arabic")),
            (WINDOWS_1257, phrase!("table-script-baltic")),
            (WINDOWS_1258, phrase!("table-script-vietnamese")),
            (WINDOWS_874, phrase!("table-script-thai")),
            (ISO_8859_2, phrase!("table-script-central-european")),
            (MACINTOSH, phrase!("table-script-western")),
            (SHIFT_JIS, phrase!("table-script-japanese")),
            (GB18030, phrase!("table-script-simplified-chinese")),
            (BIG5, phrase!("table-script-traditional-chinese")),
            (EUC_KR, phrase!("table-script-korean")),
            (UTF_8, phrase!("table-script-unicode")),
            (UTF_16LE, phrase!("table-script-unicode")),
        ]
        .map(|(encoding, script)| (Self(encoding), script))
    }
}

impl FromStr for Encoding {
    type Err = String;

    /// Takes the labels of the WHATWG Encoding Standard, but for those that it decodes to nothing.
    fn from_str(label: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| words!("table-unknown-encoding", label = excerpt(label, 40)))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
