//! A channel in use, with a thread that reads it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::{Input, Remote};
use crate::link::Channel;

/// How many lines may be read ahead. A faster peer waits in the system's buffers, not in ours.
const READ_AHEAD: usize = 16;
/// After a write fails, how long the lines that the peer sent before it left have to come in.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Connection {
    pub(super) number: u64,
    channel: Arc<dyn Channel>,
    /// Holds one token for each line read ahead.
    read_ahead: Receiver<()>,
    failed_at: Option<Instant>,
}

impl Connection {
    pub(super) fn open(number: u64, channel: Arc<dyn Channel>, Remote(inputs): Remote, now: Instant) -> Self {
        let (source, (permit, read_ahead)) = (channel.clone(), sync_channel(READ_AHEAD));
        let reader = thread::Builder::new().name("network reader".to_owned()).spawn(move || {
            while permit.send(()).is_ok() {
                let read = source.read_line();
                let last = read.is_err();
                if inputs.send(Input::Read(number, read)).is_err() || last {
                    return;
                }
            }
        });
        Self { number, channel, read_ahead, failed_at: reader.is_err().then_some(now) }
    }

    /// Lets the reader take another line.
    pub(super) fn read_on(&self) {
        let _ = self.read_ahead.try_recv();
    }

    pub(super) fn write(&mut self, lines: &[String], now: Instant) {
        if self.failed_at.is_none() {
            let written = lines.iter().try_for_each(|line| self.channel.write_line(line));
            self.failed_at = written.is_err().then_some(now);
        }
    }

    /// When it is to be taken for closed, if a write has failed.
    pub(super) fn deadline(&self) -> Option<Instant> {
        Some(self.failed_at? + LAST_WORDS)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.channel.close();
    }
}
