//! Events in sentences.

use std::fmt::{self, Display, Formatter};

use crate::battleship::Turns;
use crate::battleship::net::agreement::{Agreement, Dialect};
use crate::battleship::net::event::{Event, Fault};
use crate::battleship::net::malformed::Malformed;
use crate::battleship::net::name_or_nameless;
use crate::battleship::net::round::Side;
use crate::battleship::net::session::Remark;
use crate::battleship::text::turns_told;
use crate::link::{Refusal, Visitor};
use crate::words::words;

impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Connected(terms) => connected(terms),
            Self::Knocking(digits) => words!("net-knocking", digits = digits.to_string()),
            Self::Knock(Some(Visitor { name, digits })) => {
                words!("net-knock", name = name_or_nameless(name), digits = digits.to_string())
            }
            Self::Knock(None) => words!("net-knock-withdrawn"),
            Self::TurnedAway(None) => words!("net-caller-had-no-code"),
            Self::TurnedAway(Some(Refusal::Code)) => words!("net-caller-had-wrong-code"),
            Self::TurnedAway(Some(_)) => words!("net-caller-too-old"),
            Self::Unannounced => words!("net-unannounced"),
            Self::Silent(time) => words!("net-silent", minutes = time.as_secs() / 60),
            Self::Tampered => words!("net-tampered"),
            Self::Unseated => words!("net-unseated"),
            Self::FleetOutdated => words!("net-fleet-outdated"),
            Self::Named(name) => words!("net-opponent-named", name),
            Self::Placed => words!("net-you-placed"),
            Self::TheyPlaced => words!("net-they-placed"),
            Self::Shot(shot) => shot.to_string(),
            Self::Impossible => words!("net-impossible-answers"),
            Self::Over(outcome) => outcome.to_string(),
            Self::Honesty(verdict) => verdict.to_string(),
            Self::Chat(Remark { by: Side::Us, text }) => words!("net-you-say", text),
            Self::Chat(Remark { by: Side::Them, text }) => words!("net-they-say", text),
            Self::RematchAsked(Side::Us) => words!("net-you-ask-rematch"),
            Self::RematchAsked(Side::Them) => words!("net-they-ask-rematch"),
            Self::Abandoned => words!("net-they-restarted"),
            Self::NewGame { number, opener: Side::Us } => words!("net-you-open", number),
            Self::NewGame { number, opener: Side::Them } => words!("net-they-open", number),
            Self::Ignored { line, fault } => ignored(line, *fault),
            Self::Objection(objection) => objection.to_string(),
            Self::LinkLost => words!("net-link-lost"),
            Self::Resumed => words!("net-resumed"),
            Self::NotStored(cause) => words!("net-not-stored", cause),
            Self::Ended(ending) => ending.to_string(),
        })
    }
}

fn connected(terms: &Agreement) -> String {
    let fleet = terms.rules.to_string();
    let how = match terms.dialect {
        Dialect::Plain => words!("net-connected-plain", fleet),
        Dialect::Invited => words!("net-connected-invited", fleet),
        Dialect::Kde => words!("net-connected-kde", fleet),
    };
    match terms.turns() {
        Turns::Single => format!("{how} {}", terms.privacy),
        turns => format!("{how} {} {}", turns_told(turns), terms.privacy),
    }
}

fn ignored(line: &str, fault: Fault) -> String {
    match fault {
        Fault::Malformed(Malformed::Unknown) => words!("net-ignored-unknown", line),
        Fault::Malformed(Malformed::Arguments(form)) => words!("net-ignored-arguments", line, form),
        Fault::Malformed(Malformed::UnknownReply) => words!("net-ignored-reply", line),
        Fault::Malformed(Malformed::OffBoard) => words!("net-ignored-off-board", line),
        Fault::Malformed(Malformed::NotKde) => words!("net-ignored-not-kde", line),
        Fault::OutOfTurn => words!("net-ignored-out-of-turn", line),
        Fault::NotAgreed => words!("net-ignored-not-agreed", line),
    }
}
