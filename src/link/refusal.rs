//! Why a host will not seat a caller.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    Code,
    Busy,
    Token,
    Version,
    /// The caller lacks a rule that the host has chosen.
    Rules,
    Declined,
}

impl Refusal {
    fn word(self) -> &'static str {
        match self {
            Self::Code => "code",
            Self::Busy => "busy",
            Self::Token => "token",
            Self::Version => "version",
            Self::Rules => "rules",
            Self::Declined => "declined",
        }
    }

    /// A word that is not known must be a later version's.
    pub(crate) fn from_word(word: &str) -> Self {
        let known = [Self::Code, Self::Busy, Self::Token, Self::Rules, Self::Declined];
        known.into_iter().find(|why| why.word() == word).unwrap_or(Self::Version)
    }

    pub(crate) fn line(self) -> String {
        format!("refused({})", self.word())
    }
}
