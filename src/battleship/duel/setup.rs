//! What two people bring to a game: their rules, their names and their score so far.

use serde::{Deserialize, Serialize};

use crate::battleship::turns::is_default;
use crate::battleship::{FleetRules, Player, Sinkings, Terms, Turns};
use crate::engine::text::printable;
use crate::words::{first_letters, words};

/// The longest name, in letters with their marks. Parlour 0.1 takes such a name, and shows 24 characters.
pub(crate) const NAME_LIMIT: usize = 40;
/// What the files hold for the players of a network game who gave no name.
const UNNAMED: [&str; 2] = ["You", "Opponent"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    #[default]
    OneScreen,
    /// The first player is the one at this machine.
    Network,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    pub(crate) rules: FleetRules,
    pub(crate) sinkings: Sinkings,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) turns: Turns,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) opener: Player,
    /// Empty for a player who has given none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) names: [String; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wins: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) place: Place,
}

impl From<Terms> for Setup {
    fn from(Terms { rules, sinkings, turns, opener }: Terms) -> Self {
        Self {
            rules,
            sinkings,
            turns,
            opener,
            names: Default::default(),
            wins: [0; 2],
            place: Place::OneScreen,
        }
    }
}

impl Setup {
    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.rules, sinkings: self.sinkings, turns: self.turns, opener: self.opener }
    }

    pub(crate) fn name(&self, player: Player) -> String {
        self.place.name(player, player.of(&self.names).as_str())
    }

    /// Whether `player` is called "You", which is no name to put an 's after.
    pub(super) fn is_the_reader(&self, player: Player) -> bool {
        player == Player::First && self.place.is_unnamed(player, player.of(&self.names).as_str())
    }
}

impl Place {
    fn is_unnamed(self, player: Player, stored: &str) -> bool {
        self == Self::Network && stored == player.pick(UNNAMED)
    }

    /// What `player` is called in the reader's language. It is tidied here, since it may be from a file.
    pub(crate) fn name(self, player: Player, stored: &str) -> String {
        match tidy_name(stored) {
            name if self.is_unnamed(player, &name) => {
                player.pick([words!("duel-unnamed-own"), words!("duel-unnamed-opponent")])
            }
            name if name.is_empty() => {
                player.pick([words!("duel-first-player"), words!("duel-second-player")])
            }
            name => name,
        }
    }
}

/// The name that a player of a network game is kept under, whatever the language.
pub(crate) fn stored_name(player: Player, given: Option<&str>) -> String {
    given.filter(|name| !name.is_empty()).unwrap_or(player.pick(UNNAMED)).to_owned()
}

/// A name as it may be sent and shown: one printable line within [`NAME_LIMIT`].
pub(crate) fn tidy_name(text: &str) -> String {
    first_letters(&printable(text.trim()), NAME_LIMIT).trim().to_owned()
}
