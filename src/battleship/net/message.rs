//! What two players say to each other, and its spelling as lines.

use super::fair_play::Reveal;
use super::malformed::{Malformed, value};
use crate::battleship::duel::tidy_name;
use crate::battleship::{Cell, Ship};
use crate::engine::text::printable;
use crate::link::Call;
use crate::link::Secret;

/// The longest remark, in characters. At six bytes each in XML it still fits a line.
pub(crate) const CHAT_LIMIT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Miss,
    Hit,
    Win,
    Repeat,
}

impl Reply {
    fn word(self) -> &'static str {
        match self {
            Self::Miss => "MISS",
            Self::Hit => "HIT",
            Self::Win => "WIN",
            Self::Repeat => "REPEAT",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    Guess(Cell),
    Reply(Reply),
    YourTurn,
    Sunk(u8),
    Commit(Secret),
    Reveal(Reveal),
    Resign,
    Name(String),
    Chat(String),
    Rematch,
    /// The sender's ships are placed. This and the next two have a spelling only in KDE's XML.
    Ready,
    /// Where ships of the sender lie, on its word alone.
    Show(Vec<Ship>),
    /// The sender has dropped this game and begun another.
    Restart,
}

impl Message {
    pub(super) fn parse(line: &str) -> Result<Self, Malformed> {
        let call = Call::parse(line).ok_or(Malformed::Unknown)?;
        let arguments = call.arguments();
        Ok(match (call.verb.as_str(), arguments.as_slice()) {
            ("guess", [x, y]) => Self::Guess(cell(x, y)?),
            ("guess", _) => return Err(Malformed::Arguments(GUESS)),
            ("reply", _) => {
                let mut replies = [Reply::Miss, Reply::Hit, Reply::Win, Reply::Repeat].into_iter();
                let reply = replies.find(|reply| reply.word().eq_ignore_ascii_case(call.text));
                Self::Reply(reply.ok_or(Malformed::UnknownReply)?)
            }
            ("yourturn", []) => Self::YourTurn,
            ("sunk", [length]) => {
                let length = length.parse().ok().filter(|length| (1..=Cell::SIDE).contains(length));
                Self::Sunk(length.ok_or(Malformed::Arguments("sunk(4)"))?)
            }
            ("commit", [hash]) => Self::Commit(value(hash, "commit(HASH)")?),
            ("reveal", [_, _, ..]) => Self::Reveal(Reveal::from_text(call.text)),
            ("resign", []) => Self::Resign,
            ("name", _) => Self::Name(tidy_name(call.text)),
            ("chat", _) => Self::Chat(tidy_remark(call.text)),
            ("rematch", []) => Self::Rematch,
            _ => return Err(Malformed::Unknown),
        })
    }

    pub(super) fn line(&self) -> Option<String> {
        Some(match self {
            Self::Guess(cell) => format!("guess({}, {})", cell.column() + 1, cell.row() + 1),
            Self::Reply(reply) => format!("reply({})", reply.word()),
            Self::YourTurn => "yourTurn()".to_owned(),
            Self::Sunk(length) => format!("sunk({length})"),
            Self::Commit(hash) => format!("commit({hash})"),
            Self::Reveal(reveal) => format!("reveal({})", reveal.text()),
            Self::Resign => "resign()".to_owned(),
            Self::Name(name) => format!("name({name})"),
            Self::Chat(text) => format!("chat({text})"),
            Self::Rematch => "rematch()".to_owned(),
            Self::Ready | Self::Show(_) | Self::Restart => return None,
        })
    }
}

const GUESS: &str = "guess(3, 7)";

fn cell(x: &str, y: &str) -> Result<Cell, Malformed> {
    let from_zero = |text| {
        let number: i64 = value(text, GUESS)?;
        u8::try_from(number.saturating_sub(1)).map_err(|_| Malformed::OffBoard)
    };
    Cell::new(from_zero(x)?, from_zero(y)?).ok_or(Malformed::OffBoard)
}

/// A remark as it may be sent and shown: one printable line within [`CHAT_LIMIT`].
pub(super) fn tidy_remark(text: &str) -> String {
    printable(&text.trim().chars().take(CHAT_LIMIT).collect::<String>()).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::duel::NAME_LIMIT;

    #[test]
    fn x_is_the_column_and_y_the_row_from_one() {
        assert_eq!(Message::parse("guess(3, 7)"), Ok(Message::Guess("C7".parse().unwrap())));
    }

    #[test]
    fn any_case_and_spacing_is_read_and_one_spelling_is_sent() {
        for (heard, sent) in [
            (" GUESS ( 10,1 ) ", "guess(10, 1)"),
            ("Reply( repeat )", "reply(REPEAT)"),
            ("your turn ( )", "yourTurn()"),
            ("SUNK(4)", "sunk(4)"),
            ("chat( Well (I think), done :) )", "chat(Well (I think), done :))"),
        ] {
            assert_eq!(Message::parse(heard).unwrap().line().unwrap(), sent);
        }
    }

    #[test]
    fn a_bad_line_is_refused_by_its_cause() {
        for line in ["guess(0, 1)", "guess(1, 11)", "guess(-1, 1)", "guess(257, 1)"] {
            assert_eq!(Message::parse(line), Err(Malformed::OffBoard), "{line}");
        }
        for line in ["guess(1)", "guess(a, 1)", "guess(1, 2, 3)", "sunk(0)"] {
            assert!(matches!(Message::parse(line), Err(Malformed::Arguments(_))), "{line}");
        }
        assert_eq!(Message::parse("reply(MAYBE)"), Err(Malformed::UnknownReply));
        for line in ["fire(1)", "reply(HI", "yourTurn(1)", "guess(1, 1) now", ")("] {
            assert_eq!(Message::parse(line), Err(Malformed::Unknown), "{line}");
        }
    }

    #[test]
    fn a_name_stays_one_short_printable_line() {
        assert_eq!(tidy_name(" a\r\nb\x1b[2J "), "a  b\u{fffd}[2J");
        assert_eq!(tidy_name(&"é".repeat(99)).chars().count(), NAME_LIMIT);
        assert_eq!(tidy_name(&"ที่".repeat(99)), "ที่".repeat(NAME_LIMIT));
    }
}
