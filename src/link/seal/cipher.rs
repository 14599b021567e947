//! Lines under a finished handshake. Each is numbered, so one that is changed, repeated or left out fails.

use std::sync::atomic::{AtomicU64, Ordering};

use snow::{HandshakeState, StatelessTransportState};

const TAG_LENGTH: usize = 16;

/// One thread may seal while another opens.
#[derive(Debug)]
pub(in crate::link) struct Cipher {
    keys: Box<StatelessTransportState>,
    sealed: AtomicU64,
    opened: AtomicU64,
}

impl Cipher {
    pub(super) fn after(noise: HandshakeState) -> Option<Self> {
        let keys = Box::new(noise.into_stateless_transport_mode().ok()?);
        Some(Self { keys, sealed: AtomicU64::new(0), opened: AtomicU64::new(0) })
    }

    pub(in crate::link) fn seal(&self, line: &str) -> Option<String> {
        let mut message = vec![0; line.len() + TAG_LENGTH];
        self.keys
            .write_message(self.sealed.fetch_add(1, Ordering::SeqCst), line.as_bytes(), &mut message)
            .ok()?;
        Some(hex::encode(message))
    }

    /// After a `None` the connection must be dropped.
    pub(in crate::link) fn open(&self, text: &str) -> Option<String> {
        let message = hex::decode(text).ok().filter(|message| hex::encode(message) == text)?;
        let mut line = vec![0; message.len().checked_sub(TAG_LENGTH)?];
        self.keys.read_message(self.opened.fetch_add(1, Ordering::SeqCst), &message, &mut line).ok()?;
        Some(String::from_utf8_lossy(&line).into_owned())
    }
}
