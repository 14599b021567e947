//! Between a live game and its stored form. A field or variant that only one of them has does not compile.

use super::{Unfinished, format};
use crate::battleship::net::agreement::{Agreement, Dialect, Feature};
use crate::battleship::net::endpoint::{Guests, Offer, Role, Seat, State};
use crate::battleship::net::fair_play::{Honesty, Lie};
use crate::battleship::net::round::{Hidden, IllegalRecord, Outcome, Round, RoundLog, Shot, Side};
use crate::battleship::net::session::{Remark, Score, Session};
use crate::link::Ledger;
use crate::link::{Privacy, Venue};

impl From<Unfinished> for format::Stored {
    fn from(Unfinished { venue, game }: Unfinished) -> Self {
        Self { version: format::VERSION, venue: venue.into(), game: game.into() }
    }
}

impl From<format::Stored> for Unfinished {
    fn from(stored: format::Stored) -> Self {
        Self { venue: stored.venue.into(), game: stored.game.into() }
    }
}

impl From<Round> for format::Replayed {
    fn from(round: Round) -> Self {
        Self(round)
    }
}

impl From<format::Replayed> for Round {
    fn from(replayed: format::Replayed) -> Self {
        replayed.0
    }
}

impl From<format::Replayed> for format::RoundLog {
    fn from(replayed: format::Replayed) -> Self {
        RoundLog::from(replayed.0).into()
    }
}

impl TryFrom<format::RoundLog> for format::Replayed {
    type Error = IllegalRecord;

    fn try_from(stored: format::RoundLog) -> Result<Self, IllegalRecord> {
        Round::try_from(RoundLog::from(stored)).map(Self)
    }
}

/// Converts both ways between a live type and the stored one of its name, for as long as they are alike.
/// Each field names the function that carries it over.
macro_rules! alike {
    (struct $name:ident { $($field:ident: $carry:ident),* $(,)? }) => {
        alike!(@struct $name, format::$name, $($field $carry)*);
        alike!(@struct format::$name, $name, $($field $carry)*);
    };
    (enum $name:ident $variants:tt) => {
        alike!(@enum $name, format::$name, $variants);
        alike!(@enum format::$name, $name, $variants);
    };
    (@struct $from:ty, $to:ty, $($field:ident $carry:ident)*) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: $carry(value.$field)),* }
            }
        }
    };
    (@enum $from:ty, $to:ty, { $($variant:ident $(($inner:ident))? $({ $($field:ident),* })?),* $(,)? }) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {$(
                    Source::$variant $(($inner))? $({ $($field),* })? =>
                        Self::$variant $((one($inner)))? $({ $($field: one($field)),* })?,
                )*}
            }
        }
    };
}

fn one<A, B: From<A>>(value: A) -> B {
    value.into()
}

fn optional<A, B: From<A>>(value: Option<A>) -> Option<B> {
    value.map(B::from)
}

fn each<A, B, C>(values: impl IntoIterator<Item = A>) -> C
where
    B: From<A>,
    C: FromIterator<B> + IntoIterator<Item = B>,
{
    values.into_iter().map(B::from).collect()
}

alike! {
    enum Venue {
        Host(address), Announced(address), RelayHost { relay, code }, Join(invitation), Knock(address),
        RelayJoin { relay, code },
    }
}
alike! { enum Privacy { Plain, Sealed, Compared(digits) } }
alike! { struct State { role: one, offer: one, seat: one, session: one, ledger: optional } }
alike! { enum Role { Host { code, token, guests }, Joiner { code }, Console } }
alike! { enum Guests { InvitedOnly, Anyone } }
alike! { struct Offer { name: one, rules: one, features: each, plain_sinkings: one, opener: one, turns: one } }
alike! { enum Feature { Sinkings, FairPlay, Names, Chat, Resume, Rematch, Again, Salvo, Beacon } }
alike! { enum Side { Us, Them } }
alike! { enum Seat { Empty, Offered, Taken, Left } }
alike! {
    struct Session {
        their_name: one, games_before: one, score_before: one, round: one, rematch_asked_by: optional,
        chat: each,
    }
}
alike! { struct Score { ours: one, theirs: one } }
alike! { struct Remark { by: one, text: one } }
alike! {
    struct RoundLog {
        terms: one, opener: one, hidden: optional, they_are_ready: one, commitment: one, shots: each,
        fired: one, sinking: one, held: one, hand_over_due: one, impossible: one, shown: one,
        outcome: optional, verdict: optional,
    }
}
alike! { struct Agreement { dialect: one, rules: one, features: each, privacy: one } }
alike! { enum Dialect { Plain, Invited, Kde } }
alike! { struct Hidden { fleet: one, salt: one } }
alike! { struct Shot { by: one, cell: one, report: one } }
alike! { enum Outcome { Won, Lost, GaveUp, TheyGaveUp, BothGaveUp } }
alike! { enum Honesty { Verified, Caught(lie), Unverified } }
alike! { enum Lie { Answer { shot, cell, said, truth }, OtherFleet, IllegalFleet } }
alike! { struct Ledger { token: one, heard: one, acknowledged: one, backlog: each } }
