//! What kind of appliance a row is, and whether its work can wait. Tips come from these.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::audit::value::{Word, folded, printed_in_english};
use crate::audit::{Entry, Notation, Remark, Shown, Timing, Typical, Value};
use crate::engine::text::excerpt;
use crate::words::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Nobody has said. It is the kind that has exactly the appliance's name, if one has.
    #[default]
    Unsaid,
    /// None in the catalogue, whatever its name.
    Other,
    Listed(&'static Typical),
}

impl Kind {
    pub(super) fn is_unsaid(&self) -> bool {
        *self == Self::Unsaid
    }

    /// What must be said of an appliance that is typed in as `name`, for it to have that kind in every language.
    pub(crate) fn implied_by(name: &str) -> Self {
        Typical::typed(name)
            .filter(|&kind| Some(kind) != Typical::called(name))
            .map_or(Self::Unsaid, Self::Listed)
    }

    /// The kind of an appliance called `name`.
    pub(crate) fn of(self, name: &str) -> Option<&'static Typical> {
        match self {
            Self::Unsaid => Typical::called(name),
            Self::Other => None,
            Self::Listed(kind) => Some(kind),
        }
    }
}

impl Value for Kind {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        match folded(text).as_str() {
            "" => return Ok(Entry::plain(Self::Unsaid)),
            word if Word::Other.is(word) => return Ok(Entry::plain(Self::Other)),
            _ => {}
        }
        Typical::called_in_any_language(text).map(|kind| Entry::plain(Self::Listed(kind))).ok_or_else(|| {
            let refusal = Remark::new(words!("audit-kind-unknown", text = excerpt(text.trim(), 40)));
            match Typical::search(text).first() {
                Some(kind) => refusal.offering(kind.shown_name()),
                None => refusal,
            }
        })
    }
}

impl Shown for Kind {
    fn shown(&self) -> String {
        match self {
            Self::Unsaid => String::new(),
            Self::Other => Word::Other.shown().to_owned(),
            Self::Listed(kind) => kind.shown_name().to_string(),
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Kind {
    /// A kind that has left the catalogue must not keep an audit from opening.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::typed(&String::deserialize(deserializer)?).map_or(Self::Other, |entry| entry.value))
    }
}

/// Whether an appliance's work can be moved to the cheap hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Waits {
    /// As its kind does.
    #[default]
    Unsaid,
    Yes,
    No,
}

impl Waits {
    pub(crate) fn said(can_wait: bool) -> Self {
        if can_wait { Self::Yes } else { Self::No }
    }

    pub(super) fn is_unsaid(&self) -> bool {
        *self == Self::Unsaid
    }

    /// Whether an appliance of `kind` can wait.
    pub(crate) fn of(self, kind: Option<&Typical>) -> bool {
        match self {
            Self::Unsaid => kind.is_some_and(|kind| kind.timing == Timing::CanWait),
            said => said == Self::Yes,
        }
    }
}

impl Value for Waits {
    fn read(text: &str, _: Notation) -> Result<Entry<Self>, Remark> {
        Ok(Entry::plain(match folded(text).as_str() {
            "" => Self::Unsaid,
            "yes" | "y" | "true" | "1" | "x" | "ja" | "wahr" | "oui" | "vrai" | "sí" | "si" => Self::Yes,
            "no" | "n" | "false" | "0" | "nein" | "falsch" | "non" | "faux" => Self::No,
            word if Word::Yes.is(word) => Self::Yes,
            word if Word::No.is(word) => Self::No,
            _ => return Err(Remark::new(words!("audit-waits-unknown", text = excerpt(text.trim(), 24)))),
        }))
    }
}

impl Shown for Waits {
    fn shown(&self) -> String {
        let word = match self {
            Self::Unsaid => "",
            Self::Yes => Word::Yes.shown(),
            Self::No => Word::No.shown(),
        };
        word.to_owned()
    }
}

printed_in_english!(Kind, Waits);
