//! What was left out of a file or assumed about it, which the user should know.

use std::collections::BTreeMap;

use crate::words::words;

/// Something that may happen many times in a file, and is said once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remark {
    Repeated,
    Total,
    Reset,
    GuessedBill,
    Net,
    Localised,
}

#[derive(Debug, Default)]
pub(super) struct Remarks {
    counts: BTreeMap<Remark, usize>,
    sentences: Vec<String>,
}

impl Remarks {
    pub(super) fn count(&mut self, remark: Remark) {
        *self.counts.entry(remark).or_default() += 1;
    }

    pub(super) fn say(&mut self, sentence: String) {
        if !self.sentences.contains(&sentence) {
            self.sentences.push(sentence);
        }
    }

    pub(super) fn into_sentences(self) -> Vec<String> {
        let counted = self.counts.into_iter().map(|(remark, count)| match remark {
            Remark::Repeated => words!("meter-remark-repeated", count),
            Remark::Total => words!("meter-remark-total", count),
            Remark::Reset => words!("meter-remark-reset", count),
            Remark::GuessedBill => words!("meter-remark-guessed-bill"),
            Remark::Net => words!("meter-remark-net"),
            Remark::Localised => words!("meter-remark-localised"),
        });
        counted.chain(self.sentences).collect()
    }
}
