//! What the user says that columns hold, where their headers do not.

use std::str::FromStr;

use crate::engine::text::excerpt;
use crate::words::words;

/// `watts=Potencia`: the column headed Potencia holds watts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    /// The name of a [`Column`](super::Column), or [`IGNORE`](Self::IGNORE).
    pub(crate) role: String,
    pub(crate) header: String,
}

impl Assignment {
    /// The role of a column that is to be left out.
    pub(crate) const IGNORE: &str = "ignore";
}

impl FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some((role, header)) if !role.trim().is_empty() && !header.trim().is_empty() => {
                Ok(Self { role: role.trim().to_lowercase(), header: header.trim().to_owned() })
            }
            _ => Err(words!("table-not-an-assignment", text = excerpt(text, 40))),
        }
    }
}
