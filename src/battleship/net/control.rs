//! The lines that are about the connection and not the game. Only invited peers see them.

use std::fmt::{self, Display};

use super::agreement::{Feature, Features};
use super::malformed::{Malformed, value};
use super::round::Side;
use crate::battleship::{FleetRules, Spacing};
use crate::link::Secret;
use crate::link::{Call, Refusal, joined};

/// The latest version of the protocol.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Control {
    Hello {
        version: u32,
        code: Secret,
        features: Features,
    },
    /// `opener` is as the host sees it.
    Welcome {
        version: u32,
        rules: FleetRules,
        opener: Side,
        token: Secret,
        features: Features,
    },
    Refused(Refusal),
    Resume {
        token: Secret,
        heard: u64,
    },
    Resumed {
        heard: u64,
    },
    Ping {
        heard: u64,
    },
    Bye,
}

const HELLO: &str = "hello(1, CODE, FEATURES)";
const WELCOME: &str = "welcome(1, 5 4 3 3 2, touching, host, TOKEN, FEATURES)";

impl Control {
    /// `None` if the line's verb is not one of these.
    pub(super) fn parse(line: &str) -> Option<Result<Self, Malformed>> {
        let call = Call::parse(line)?;
        let form = match call.verb.as_str() {
            "hello" => HELLO,
            "welcome" => WELCOME,
            "refused" => "refused(code)",
            "resume" => "resume(TOKEN, 12)",
            "resumed" => "resumed(12)",
            "ping" => "ping(12)",
            "bye" => "bye()",
            _ => return None,
        };
        Some(Self::read(&call, form))
    }

    fn read(call: &Call, form: &'static str) -> Result<Self, Malformed> {
        Ok(match (call.verb.as_str(), call.arguments().as_slice()) {
            ("hello", [version, code, features @ ..]) => Self::Hello {
                version: value(version, form)?,
                code: value(code, form)?,
                features: Feature::among(features),
            },
            ("welcome", [version, lengths, spacing, opener, token, features @ ..]) => Self::Welcome {
                version: value(version, form)?,
                rules: rules(lengths, spacing).ok_or(Malformed::Arguments(form))?,
                opener: match opener.as_str() {
                    "host" => Side::Us,
                    "joiner" => Side::Them,
                    _ => return Err(Malformed::Arguments(form)),
                },
                token: value(token, form)?,
                features: Feature::among(features),
            },
            ("refused", [word]) => Self::Refused(Refusal::from_word(word)),
            ("resume", [token, heard]) => {
                Self::Resume { token: value(token, form)?, heard: value(heard, form)? }
            }
            ("resumed", [heard]) => Self::Resumed { heard: value(heard, form)? },
            ("ping", [heard]) => Self::Ping { heard: value(heard, form)? },
            ("bye", []) => Self::Bye,
            _ => return Err(Malformed::Arguments(form)),
        })
    }
}

fn rules(lengths: &str, spacing: &str) -> Option<FleetRules> {
    let lengths: Option<Vec<u8>> =
        lengths.split_whitespace().map(|length| length.parse::<u8>().ok()).collect();
    let spacing = [Spacing::MayTouch, Spacing::Apart].into_iter().find(|&one| spacing_word(one) == spacing);
    FleetRules::new(&lengths?, spacing?).ok()
}

fn spacing_word(spacing: Spacing) -> &'static str {
    match spacing {
        Spacing::MayTouch => "touching",
        Spacing::Apart => "apart",
    }
}

impl Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tail = |features: &Features| joined(features.iter().map(|one| format!(", {}", one.word())), "");
        match self {
            Self::Hello { version, code, features } => {
                write!(f, "hello({version}, {code}{})", tail(features))
            }
            Self::Welcome { version, rules, opener, token, features } => {
                let (lengths, spacing) = (joined(rules.lengths(), " "), spacing_word(rules.spacing()));
                let opener = if *opener == Side::Us { "host" } else { "joiner" };
                write!(f, "welcome({version}, {lengths}, {spacing}, {opener}, {token}{})", tail(features))
            }
            Self::Refused(why) => f.write_str(&why.line()),
            Self::Resume { token, heard } => write!(f, "resume({token}, {heard})"),
            Self::Resumed { heard } => write!(f, "resumed({heard})"),
            Self::Ping { heard } => write!(f, "ping({heard})"),
            Self::Bye => f.write_str("bye()"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_written_as_it_is_read() {
        for line in [
            "hello(1, abc)",
            "hello(1, abc, sinkings, fairplay, names, chat, resume, rematch)",
            "welcome(1, 4 3 2 1, apart, joiner, abc, chat)",
            "refused(busy)",
            "resume(abc, 12)",
            "resumed(0)",
            "ping(3)",
            "bye()",
        ] {
            assert_eq!(Control::parse(line).unwrap().unwrap().to_string(), line);
        }
    }

    #[test]
    fn a_feature_of_a_later_version_is_passed_over() {
        let hello = Control::parse("HELLO(2,abc,mines,chat)").unwrap().unwrap();
        assert_eq!(hello.to_string(), "hello(2, abc, chat)");
    }

    #[test]
    fn a_welcome_with_a_fleet_that_cannot_fit_is_malformed() {
        let welcome = "welcome(1, 10 10 10 10 10 10, apart, host, abc)";
        assert_eq!(Control::parse(welcome), Some(Err(Malformed::Arguments(WELCOME))));
    }
}
