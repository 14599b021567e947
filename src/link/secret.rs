//! The random strings that guard a game: codes, tokens and salts.

use std::fmt::{self, Display};
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::words::words;

/// No 0, 1, i, l or o, so that a code can be read aloud.
const CODE_ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// 31^14 is about 2^69.
const CODE_LENGTH: usize = 14;
/// Begins the code of a host that can seal a connection. It is part of the invitation, so nobody on the
/// path can talk a joiner into plain text.
const SEALING: &str = "e2e";
const LENGTH_LIMIT: usize = 64;

/// From 1 to 64 letters and digits, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Secret(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", words!("link-bad-secret", limit = LENGTH_LIMIT))]
pub(crate) struct BadSecret;

impl Secret {
    /// The code of a new invitation.
    pub(crate) fn code() -> Self {
        let mut rng = rand::rng();
        let letter = |_| char::from(CODE_ALPHABET[rng.random_range(0..CODE_ALPHABET.len())]);
        Self(SEALING.chars().chain((0..CODE_LENGTH).map(letter)).collect())
    }

    /// Whether this is the code of a host that can seal a connection.
    pub(super) fn is_sealing(&self) -> bool {
        let is_drawn = |rest: &str| rest.bytes().all(|letter| CODE_ALPHABET.contains(&letter));
        self.0.strip_prefix(SEALING).is_some_and(|rest| rest.len() == CODE_LENGTH && is_drawn(rest))
    }

    /// What stands for the code in a greeting, where the handshake has proved more.
    pub(crate) fn placeholder() -> Self {
        Self(SEALING.to_owned())
    }

    /// 128 random bits in hexadecimal: a salt or a token.
    pub(crate) fn random() -> Self {
        Self(format!("{:032x}", rand::rng().random::<u128>()))
    }

    /// The SHA-256 of `text`, in hexadecimal.
    pub(crate) fn digest(text: &str) -> Self {
        Self(Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// Whether a stranger's `attempt` is this secret. Digests are compared, so the time taken says
    /// nothing of how much was right.
    pub(crate) fn admits(&self, attempt: &Self) -> bool {
        Self::digest(&self.0) == Self::digest(&attempt.0)
    }
}

impl FromStr for Secret {
    type Err = BadSecret;

    fn from_str(text: &str) -> Result<Self, BadSecret> {
        let fits =
            (1..=LENGTH_LIMIT).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric());
        fits.then(|| Self(text.to_ascii_lowercase())).ok_or(BadSecret)
    }
}

impl TryFrom<String> for Secret {
    type Error = BadSecret;

    fn try_from(text: String) -> Result<Self, BadSecret> {
        text.parse()
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        secret.0
    }
}

impl Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_admitted_in_any_case_and_no_other_is() {
        let code = Secret::code();
        assert!(code.admits(&code.to_string().to_uppercase().parse().unwrap()));
        assert!(!code.admits(&Secret::code()));
    }

    #[test]
    fn no_code_of_the_first_release_is_taken_for_a_sealing_one() {
        assert!(Secret::code().is_sealing() && !"e2e29xqp4hwdr3".parse::<Secret>().unwrap().is_sealing());
    }

    #[test]
    fn the_digest_is_sha_256() {
        let known = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(Secret::digest("abc").to_string(), known);
    }
}
