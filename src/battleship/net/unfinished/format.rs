//! The file of an unfinished game, field for field. A change here is a new [`VERSION`].
//!
//! Cells, ships, rules and reports are stored as in every other save, and secrets as their text.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::battleship::net::round::Round;
use crate::battleship::{Cell, Fleet, FleetRules, Report, Ship, Sinkings, Turns};
use crate::link::Secret;
use crate::link::{Address, Code, Digits, Invitation};

/// Version 1 had only plain games of one shot a turn, by an address.
pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    pub(super) version: u32,
    pub(super) venue: Venue,
    pub(super) game: State,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Venue {
    Host(SocketAddr),
    Announced(SocketAddr),
    RelayHost { relay: Address, code: Code },
    Join(Invitation),
    Knock(Address),
    RelayJoin { relay: Address, code: Code },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct State {
    pub(super) role: Role,
    pub(super) offer: Offer,
    pub(super) seat: Seat,
    pub(super) session: Session,
    pub(super) ledger: Option<Ledger>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Role {
    Host { code: Secret, token: Secret, guests: Guests },
    Joiner { code: Option<Secret> },
    Console,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Guests {
    InvitedOnly,
    Anyone,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Offer {
    pub(super) name: String,
    pub(super) rules: FleetRules,
    pub(super) features: BTreeSet<Feature>,
    pub(super) plain_sinkings: Sinkings,
    pub(super) opener: Side,
    #[serde(default)]
    pub(super) turns: Turns,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Feature {
    Sinkings,
    FairPlay,
    Names,
    Chat,
    Resume,
    Rematch,
    Again,
    Salvo,
    Beacon,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    Us,
    Them,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Seat {
    Empty,
    Offered,
    Taken,
    Left,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Session {
    pub(super) their_name: Option<String>,
    pub(super) games_before: u32,
    pub(super) score_before: Score,
    pub(super) round: Replayed,
    pub(super) rematch_asked_by: Option<Side>,
    pub(super) chat: Vec<Remark>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    pub(super) ours: u32,
    pub(super) theirs: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Remark {
    pub(super) by: Side,
    pub(super) text: String,
}

/// A [`RoundLog`] in the file. It is replayed while it is read, so that an illegal one is refused by its line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "RoundLog", into = "RoundLog")]
pub(super) struct Replayed(pub(super) Round);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoundLog {
    pub(super) terms: Agreement,
    pub(super) opener: Side,
    pub(super) hidden: Option<Hidden>,
    pub(super) they_are_ready: bool,
    pub(super) commitment: Option<Secret>,
    pub(super) shots: Vec<Shot>,
    #[serde(deserialize_with = "cells")]
    pub(super) fired: Vec<Cell>,
    pub(super) sinking: Option<u8>,
    #[serde(deserialize_with = "cells")]
    pub(super) held: Vec<Cell>,
    pub(super) hand_over_due: bool,
    pub(super) impossible: bool,
    pub(super) shown: Vec<Ship>,
    pub(super) outcome: Option<Outcome>,
    pub(super) verdict: Option<Honesty>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Agreement {
    pub(super) dialect: Dialect,
    pub(super) rules: FleetRules,
    pub(super) features: BTreeSet<Feature>,
    #[serde(default)]
    pub(super) privacy: Privacy,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Privacy {
    #[default]
    Plain,
    Sealed,
    Compared(Digits),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Dialect {
    Plain,
    Invited,
    Kde,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hidden {
    pub(super) fleet: Fleet,
    pub(super) salt: Secret,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shot {
    pub(super) by: Side,
    pub(super) cell: Cell,
    pub(super) report: Option<Report>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Won,
    Lost,
    GaveUp,
    TheyGaveUp,
    BothGaveUp,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Honesty {
    Verified,
    Caught(Lie),
    Unverified,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Lie {
    Answer { shot: u32, cell: Cell, said: Option<Report>, truth: Report },
    OtherFleet,
    IllegalFleet,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ledger {
    pub(super) token: Secret,
    pub(super) heard: u64,
    pub(super) acknowledged: u64,
    pub(super) backlog: Vec<String>,
}

/// Version 1 has one cell at most, as an `Option`.
fn cells<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<Cell>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Either {
        List(Vec<Cell>),
        First(Option<Cell>),
    }

    Ok(match Either::deserialize(field)? {
        Either::List(cells) => cells,
        Either::First(cell) => Vec::from_iter(cell),
    })
}
