//! What two players have agreed on before the first shot.

use std::collections::BTreeSet;

use crate::battleship::{FleetRules, Sinkings};

/// Something beyond the three plain messages, used only if both sides have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    Sinkings,
    FairPlay,
    Names,
    Chat,
    Resume,
    Rematch,
}

pub(crate) type Features = BTreeSet<Feature>;

impl Feature {
    pub(crate) const ALL: [Self; 6] =
        [Self::Sinkings, Self::FairPlay, Self::Names, Self::Chat, Self::Resume, Self::Rematch];

    /// Its name in `hello` and `welcome`.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Sinkings => "sinkings",
            Self::FairPlay => "fairplay",
            Self::Names => "names",
            Self::Chat => "chat",
            Self::Resume => "resume",
            Self::Rematch => "rematch",
        }
    }

    /// The features that `words` name. Other words may be features of a later Parlour.
    pub(super) fn among(words: &[String]) -> Features {
        Self::ALL.into_iter().filter(|feature| words.iter().any(|word| word == feature.word())).collect()
    }
}

/// The kind of peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// It knows `guess`, `reply` and `yourTurn`, and must never see another line.
    Plain,
    /// It came with an invitation's code.
    Invited,
    /// KDE Naval Battle.
    Kde,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terms {
    pub(crate) dialect: Dialect,
    pub(crate) rules: FleetRules,
    pub(crate) features: Features,
}

impl Terms {
    /// A plain peer cannot be told of rules, so it plays the classic ones.
    pub(super) fn plain(sinkings: Sinkings) -> Self {
        let features = (sinkings == Sinkings::Announced).then_some(Feature::Sinkings).into_iter().collect();
        Self { dialect: Dialect::Plain, rules: FleetRules::CLASSIC, features }
    }

    pub(super) fn kde(rules: FleetRules) -> Self {
        let features = [Feature::Sinkings, Feature::Names, Feature::Chat, Feature::Rematch].into();
        Self { dialect: Dialect::Kde, rules, features }
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub(crate) fn sinkings(&self) -> Sinkings {
        if self.has(Feature::Sinkings) { Sinkings::Announced } else { Sinkings::Silent }
    }
}
