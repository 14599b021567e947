//! What two players have agreed on before the first shot.

use std::collections::BTreeSet;

use crate::battleship::{FleetRules, Sinkings, Turns};
use crate::link::Privacy;

/// Something beyond the three plain messages, used only if both sides have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    Sinkings,
    FairPlay,
    Names,
    Chat,
    Resume,
    Rematch,
    /// A joiner names the rules of turns that it knows, and a host the one in force.
    Again,
    Salvo,
    /// The host can be asked for on the local network, should its address change.
    Beacon,
}

pub(crate) type Features = BTreeSet<Feature>;

impl Feature {
    pub(crate) const ALL: [Self; 9] = [
        Self::Sinkings,
        Self::FairPlay,
        Self::Names,
        Self::Chat,
        Self::Resume,
        Self::Rematch,
        Self::Again,
        Self::Salvo,
        Self::Beacon,
    ];

    /// What a peer needs to play by `turns`.
    pub(super) fn of(turns: Turns) -> Option<Self> {
        match turns {
            Turns::Single => None,
            Turns::Again => Some(Self::Again),
            Turns::Salvo => Some(Self::Salvo),
        }
    }

    /// Its name in `hello` and `welcome`.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Sinkings => "sinkings",
            Self::FairPlay => "fairplay",
            Self::Names => "names",
            Self::Chat => "chat",
            Self::Resume => "resume",
            Self::Rematch => "rematch",
            Self::Again => "again",
            Self::Salvo => "salvo",
            Self::Beacon => "beacon",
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

impl Dialect {
    /// Whether it says that its ships are placed, though it seals no fleet.
    pub(super) fn says_ready(self) -> bool {
        self == Self::Kde
    }

    pub(super) fn says_your_turn(self) -> bool {
        self != Self::Kde
    }

    /// If not, it would take an answer for a new request, and placing our ships accepts.
    pub(super) fn answers_a_rematch(self) -> bool {
        self != Self::Kde
    }

    pub(super) fn may_change_its_name(self) -> bool {
        self == Self::Kde
    }

    /// Whether it fails to notice that it has won the first game of a connection.
    pub(super) fn misses_its_first_win(self) -> bool {
        self == Self::Kde
    }

    /// Whether the winner opens the next game. Otherwise the players take turns.
    pub(super) fn lets_the_winner_open(self) -> bool {
        self == Self::Kde
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Agreement {
    pub(crate) dialect: Dialect,
    pub(crate) rules: FleetRules,
    pub(crate) features: Features,
    pub(crate) privacy: Privacy,
}

impl Agreement {
    /// A plain peer cannot be told of rules, so it plays the classic ones.
    pub(super) fn plain(sinkings: Sinkings) -> Self {
        let features = (sinkings == Sinkings::Announced).then_some(Feature::Sinkings).into_iter().collect();
        Self { dialect: Dialect::Plain, rules: FleetRules::CLASSIC, features, privacy: Privacy::Plain }
    }

    pub(super) fn kde(rules: FleetRules) -> Self {
        let features = [Feature::Sinkings, Feature::Names, Feature::Chat, Feature::Rematch].into();
        Self { dialect: Dialect::Kde, rules, features, privacy: Privacy::Plain }
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub(crate) fn turns(&self) -> Turns {
        let is_agreed = |turns: &Turns| Feature::of(*turns).is_some_and(|feature| self.has(feature));
        Turns::ALL.iter().copied().find(is_agreed).unwrap_or_default()
    }

    pub(crate) fn sinkings(&self) -> Sinkings {
        if self.has(Feature::Sinkings) { Sinkings::Announced } else { Sinkings::Silent }
    }
}
