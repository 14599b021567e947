//! What the readings miss.

use std::cmp::Reverse;

use crate::audit::readings::Gap;

/// How many gaps are named. The rest are counted.
const NAMED: usize = 5;

#[derive(Debug)]
pub(super) struct Gaps {
    pub(super) count: usize,
    pub(super) minutes: i64,
    /// In order of time.
    pub(super) longest: Vec<Gap>,
}

impl Gaps {
    pub(super) fn of(mut gaps: Vec<Gap>) -> Self {
        let count = gaps.len();
        let minutes = gaps.iter().map(|gap| i64::from(gap.minutes())).sum();
        gaps.sort_by_key(|gap| Reverse(gap.minutes()));
        let mut longest: Vec<Gap> = gaps.iter().copied().take(NAMED).collect();
        longest.sort_by_key(|gap| gap.start);
        Self { count, minutes, longest }
    }
}
