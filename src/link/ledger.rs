//! The count of lines each way, which lets a game carry on over a new connection.

use std::collections::VecDeque;

use super::secret::Secret;

/// Lines that a peer may leave unacknowledged. A whole game has about 400.
const BACKLOG_LIMIT: usize = 2_000;

/// The peer's count is lower than one that it gave before, or higher than what was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ImpossibleCount;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ledger {
    /// What the joiner shows to get its seat back.
    pub(crate) token: Secret,
    /// How many of the peer's lines have arrived.
    pub(crate) heard: u64,
    /// How many of our lines the peer has said that it has.
    pub(crate) acknowledged: u64,
    /// Our lines after those.
    pub(crate) backlog: VecDeque<String>,
}

impl Ledger {
    pub(crate) fn new(token: Secret) -> Self {
        Self { token, heard: 0, acknowledged: 0, backlog: VecDeque::new() }
    }

    pub(crate) fn heard(&self) -> u64 {
        self.heard
    }

    pub(crate) fn count_heard(&mut self) {
        self.heard = self.heard.saturating_add(1);
    }

    pub(crate) fn keep(&mut self, line: String) {
        self.backlog.push_back(line);
    }

    /// The lines that the peer may not have.
    pub(crate) fn backlog(&self) -> impl ExactSizeIterator<Item = String> {
        self.backlog.iter().cloned()
    }

    pub(crate) fn is_overflowing(&self) -> bool {
        self.backlog.len() > BACKLOG_LIMIT
    }

    /// Forgets our first `count` lines, which the peer has.
    pub(crate) fn acknowledge(&mut self, count: u64) -> Result<(), ImpossibleCount> {
        let newly = count.checked_sub(self.acknowledged).and_then(|newly| usize::try_from(newly).ok());
        self.backlog.drain(..newly.filter(|&newly| newly <= self.backlog.len()).ok_or(ImpossibleCount)?);
        self.acknowledged = count;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_that_were_sent_can_be_acknowledged_and_never_taken_back() {
        let mut ledger = Ledger::new(Secret::random());
        ["a", "b", "c"].into_iter().for_each(|line| ledger.keep(line.to_owned()));
        assert_eq!(ledger.acknowledge(2), Ok(()));
        assert_eq!(ledger.backlog().collect::<Vec<_>>(), ["c"]);
        assert_eq!([ledger.acknowledge(1), ledger.acknowledge(4)], [Err(ImpossibleCount); 2]);
    }
}
