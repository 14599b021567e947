//! Encrypting a connection between two Parlours. The handshakes are lines, and touch no socket.
//!
//! | The caller has | The handshake |
//! | --- | --- |
//! | a code | SPAKE2, whose key is the pre-shared key of Noise `NNpsk0` |
//! | a game's token | `NNpsk0`, with a digest of the token as that key |
//! | nothing | Noise `NN`, and digits from its transcript for two people to compare |

mod answering;
mod calling;
mod cipher;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState};
use spake2::Identity;

pub(crate) use answering::begins_a_handshake;
pub(super) use answering::{Answering, Heard, Locks};
pub(super) use calling::{Failure, Pass, call};
pub(super) use cipher::Cipher;

use super::secret::Secret;

const VERSION: &str = "1";
const PROLOGUE: &[u8] = b"parlour 1";

type Key = [u8; 32];
type Exchange = spake2::Spake2<spake2::Ed25519Group>;

/// Who can read a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Privacy {
    #[default]
    Plain,
    /// Only whoever has the code or the token.
    Sealed,
    /// Only the two ends, if both show these digits.
    Compared(Digits),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Digits(u32);

impl Digits {
    /// The caller is bound to `nonce` before it sees the host's key, and shows it only after. So
    /// someone in the middle cannot search for keys that give both ends the same digits.
    fn of(transcript: &[u8], nonce: &Secret) -> Self {
        let [a, b, c, d, ..]: Key =
            Sha256::digest([transcript, nonce.to_string().as_bytes()].concat()).into();
        Self(u32::from_be_bytes([a, b, c, d]) % 1_000_000)
    }
}

impl Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:03} {:03}", self.0 / 1_000, self.0 % 1_000)
    }
}

fn identities() -> [Identity; 2] {
    [Identity::new(b"parlour joiner"), Identity::new(b"parlour host")]
}

fn key_to_resume(token: &Secret) -> Key {
    Sha256::digest(format!("parlour 1 key {token}")).into()
}

fn builder(key: Option<&Key>) -> Option<Builder<'_>> {
    let pattern = if key.is_some() { "NNpsk0" } else { "NN" };
    let builder = Builder::new(format!("Noise_{pattern}_25519_ChaChaPoly_SHA256").parse().ok()?);
    let builder = builder.prologue(PROLOGUE).ok()?;
    match key {
        Some(key) => builder.psk(0, key).ok(),
        None => Some(builder),
    }
}

/// Room for a key, a payload of a digest in hexadecimal, and a tag.
const MESSAGE_LIMIT: usize = 128;

fn write(noise: &mut HandshakeState, payload: &[u8]) -> Option<String> {
    let mut message = [0; MESSAGE_LIMIT];
    let length = noise.write_message(payload, &mut message).ok()?;
    message.get(..length).map(hex::encode)
}

fn read(noise: &mut HandshakeState, message: &str) -> Option<Vec<u8>> {
    let mut payload = [0; MESSAGE_LIMIT];
    let length = noise.read_message(&hex::decode(message).ok()?, &mut payload).ok()?;
    payload.get(..length).map(<[u8]>::to_vec)
}
