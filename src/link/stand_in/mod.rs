//! For tests: a local network in memory, and a relay on loopback.

pub(super) mod air;
mod relay;

pub(crate) use relay::LocalRelay;
