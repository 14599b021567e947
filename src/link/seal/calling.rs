//! The joiner's half of a handshake.

use snow::HandshakeState;
use spake2::Password;

use super::{
    Cipher, Digits, Exchange, Key, Privacy, VERSION, builder, identities, key_to_resume, read, write,
};
use crate::link::{Call, Refusal, Secret};

/// What a joiner has to show.
#[derive(Clone, Debug)]
pub(in crate::link) enum Pass {
    Code(String),
    Token(Secret),
    /// Only a name, for the host to take or leave.
    Knock(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::link) enum Failure {
    /// Nothing proves that it is the host who says so.
    Refused(Refusal),
    Broken,
}

/// The outcome of a handshake, and a sealed line that must go first.
#[derive(Debug)]
pub(in crate::link) struct Sealed {
    pub(in crate::link) cipher: Cipher,
    pub(in crate::link) privacy: Privacy,
    pub(in crate::link) opening: Option<String>,
}

/// `exchange` sends a line, and returns the answer.
pub(in crate::link) fn call(
    pass: &Pass,
    mut exchange: impl FnMut(&str) -> Option<String>,
) -> Result<Sealed, Failure> {
    let mut ask = |line: String, verb: &str| argument_of(&exchange(&line).ok_or(Failure::Broken)?, verb);
    let nonce = Secret::random();
    let (mut noise, first) = match pass {
        Pass::Code(code) => {
            let [joiner, host] = identities();
            let (pairing, ours) = Exchange::start_a(&Password::new(code), &joiner, &host);
            let theirs = ask(format!("pair({VERSION}, {})", hex::encode(ours)), "paired")?;
            let key =
                hex::decode(theirs).ok().and_then(|theirs| pairing.finish(&theirs).ok()?.try_into().ok());
            let (noise, message) = begin(Some(&key.ok_or(Failure::Broken)?), "")?;
            (noise, format!("noise({message})"))
        }
        Pass::Token(token) => {
            let (noise, message) = begin(Some(&key_to_resume(token)), "")?;
            (noise, format!("rejoin({VERSION}, {message})"))
        }
        Pass::Knock(_) => {
            let (noise, message) = begin(None, &Secret::digest(&nonce.to_string()).to_string())?;
            (noise, format!("knock({VERSION}, {message})"))
        }
    };
    read(&mut noise, &ask(first, "noise")?).ok_or(Failure::Broken)?;
    let digits = Digits::of(noise.get_handshake_hash(), &nonce);
    let cipher = Cipher::after(noise).ok_or(Failure::Broken)?;
    Ok(match pass {
        Pass::Knock(name) => {
            let opening = cipher.seal(&format!("caller({nonce}, {name})"));
            Sealed { cipher, privacy: Privacy::Compared(digits), opening }
        }
        Pass::Code(_) | Pass::Token(_) => Sealed { cipher, privacy: Privacy::Sealed, opening: None },
    })
}

fn begin(key: Option<&Key>, payload: &str) -> Result<(HandshakeState, String), Failure> {
    let mut noise = builder(key).and_then(|builder| builder.build_initiator().ok()).ok_or(Failure::Broken)?;
    let message = write(&mut noise, payload.as_bytes()).ok_or(Failure::Broken)?;
    Ok((noise, message))
}

fn argument_of(line: &str, verb: &str) -> Result<String, Failure> {
    match Call::parse(line) {
        Some(call) if call.verb == verb => Ok(call.text.to_owned()),
        Some(call) if call.verb == "refused" => Err(Failure::Refused(Refusal::from_word(call.text))),
        _ => Err(Failure::Broken),
    }
}
