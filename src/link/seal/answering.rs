//! The host's half of a handshake, a line at a time.

use snow::HandshakeState;
use spake2::Password;

use super::{
    Cipher, Digits, Exchange, Key, Privacy, VERSION, builder, identities, key_to_resume, read, write,
};
use crate::link::{Call, Refusal, Secret};

/// What a host opens to.
#[derive(Clone, Debug, Default)]
pub(in crate::link) struct Locks {
    pub(in crate::link) code: Option<String>,
    pub(in crate::link) token: Option<Secret>,
    pub(in crate::link) takes_knocks: bool,
}

/// What a caller's line comes to.
#[derive(Debug, PartialEq)]
pub(in crate::link) enum Heard {
    /// Send this, and listen on.
    Reply(String),
    /// A knock is under way, which is answered with this.
    Knock(String),
    /// The one who knocks gives this name.
    Name(String),
    /// The first line of the game's own, opened if it was sealed.
    Opening(String),
    Refuse(Refusal),
    Garbled,
}

#[derive(Debug, Default)]
pub(in crate::link) enum Answering {
    /// Nothing has been heard, or only what is no handshake.
    #[default]
    Plain,
    Paired(Key),
    Knocked {
        cipher: Cipher,
        transcript: Vec<u8>,
        commitment: Vec<u8>,
    },
    Done(Cipher, Privacy),
}

impl Answering {
    pub(in crate::link) fn hear(&mut self, line: &str, locks: &Locks) -> Heard {
        let heard = match std::mem::take(self) {
            Self::Plain => self.begin(line, locks),
            Self::Paired(key) => Call::parse(line)
                .filter(|call| call.verb == "noise")
                .map(|call| self.unlock(Some(key), call.text, Refusal::Code)),
            Self::Knocked { cipher, transcript, commitment } => {
                self.meet(line, cipher, &transcript, &commitment)
            }
            Self::Done(cipher, privacy) => {
                let opening = cipher.open(line);
                *self = Self::Done(cipher, privacy);
                opening.map(Heard::Opening)
            }
        };
        heard.unwrap_or(Heard::Garbled)
    }

    fn begin(&mut self, line: &str, locks: &Locks) -> Option<Heard> {
        let Some(call) = Call::parse(line).filter(|_| begins_a_handshake(line)) else {
            return Some(Heard::Opening(line.to_owned()));
        };
        let arguments = call.arguments();
        let [version, message] = &arguments[..] else { return None };
        match (call.verb.as_str(), &locks.code) {
            _ if version != VERSION => Some(Heard::Refuse(Refusal::Version)),
            ("pair", Some(code)) => self.pair(code, message),
            ("rejoin", _) => {
                Some(self.unlock(locks.token.as_ref().map(key_to_resume), message, Refusal::Token))
            }
            ("knock", _) if locks.takes_knocks => self.knock(message),
            _ => Some(Heard::Refuse(Refusal::Code)),
        }
    }

    /// Nothing in the reply lets a guess be tested: that takes the next line, which the host judges.
    fn pair(&mut self, code: &str, message: &str) -> Option<Heard> {
        let [joiner, host] = identities();
        let (pairing, ours) = Exchange::start_b(&Password::new(code), &joiner, &host);
        *self = Self::Paired(pairing.finish(&hex::decode(message).ok()?).ok()?.try_into().ok()?);
        Some(Heard::Reply(format!("paired({})", hex::encode(ours))))
    }

    fn unlock(&mut self, key: Option<Key>, message: &str, otherwise: Refusal) -> Heard {
        let answered = key.and_then(|key| respond(Some(&key), message));
        match answered.and_then(|(noise, _, reply)| Some((Cipher::after(noise)?, reply))) {
            Some((cipher, reply)) => {
                *self = Self::Done(cipher, Privacy::Sealed);
                Heard::Reply(reply)
            }
            None => Heard::Refuse(otherwise),
        }
    }

    fn knock(&mut self, message: &str) -> Option<Heard> {
        let (noise, commitment, reply) = respond(None, message)?;
        let transcript = noise.get_handshake_hash().to_vec();
        *self = Self::Knocked { cipher: Cipher::after(noise)?, transcript, commitment };
        Some(Heard::Knock(reply))
    }

    fn meet(&mut self, line: &str, cipher: Cipher, transcript: &[u8], commitment: &[u8]) -> Option<Heard> {
        let line = cipher.open(line)?;
        let (nonce, name) = Call::parse(&line).filter(|call| call.verb == "caller")?.text.split_once(',')?;
        let is_committed = Secret::digest(nonce).to_string().as_bytes() == commitment;
        let nonce: Secret = nonce.parse().ok().filter(|_| is_committed)?;
        *self = Self::Done(cipher, Privacy::Compared(Digits::of(transcript, &nonce)));
        Some(Heard::Name(name.trim().to_owned()))
    }

    /// Whether a handshake is under way or done.
    pub(in crate::link) fn has_begun(&self) -> bool {
        !matches!(self, Self::Plain)
    }

    pub(in crate::link) fn privacy(&self) -> Privacy {
        if let Self::Done(_, privacy) = self { *privacy } else { Privacy::Plain }
    }

    pub(in crate::link) fn into_cipher(self) -> Option<Cipher> {
        if let Self::Done(cipher, _) = self { Some(cipher) } else { None }
    }
}

pub(crate) fn begins_a_handshake(line: &str) -> bool {
    Call::parse(line).is_some_and(|call| ["pair", "rejoin", "knock"].contains(&&*call.verb))
}

/// The finished handshake, the payload of the caller's message, and the line that answers it.
fn respond(key: Option<&Key>, message: &str) -> Option<(HandshakeState, Vec<u8>, String)> {
    let mut noise = builder(key)?.build_responder().ok()?;
    let payload = read(&mut noise, message)?;
    let reply = format!("noise({})", write(&mut noise, &[])?);
    Some((noise, payload, reply))
}
