//! A chance of winning, which keeps what is proved apart from what is estimated.

/// A chance of winning. It prints in whole per cent, as 0% or 100% only if that is certain.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(f32);

impl Chance {
    /// Proved: no play wins.
    pub(super) const LOST: Self = Self(0.0);
    /// Proved: some play wins, however the bag falls.
    pub(super) const WON: Self = Self(1.0);

    /// Never certain, whatever `share` is.
    pub(super) fn estimate(share: f32) -> Self {
        Self(share.clamp(f32::MIN_POSITIVE, 1.0_f32.next_down()))
    }

    /// From 0 to 100.
    pub fn percent(self) -> f64 {
        f64::from(self.0) * 100.0
    }

    /// From 0 to 1.
    pub(super) fn share(self) -> f32 {
        self.0
    }

    pub(super) fn is_proved(self) -> bool {
        self == Self::LOST || self == Self::WON
    }

    pub(super) fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

/// The chances in cases that are equally likely.
#[derive(Clone, Copy, Default)]
pub(super) struct Cases {
    sum: f32,
    count: u16,
    won: u16,
    lost: u16,
}

impl Cases {
    pub(super) fn add(&mut self, chance: Chance) {
        self.sum += chance.0;
        self.count += 1;
        self.won += u16::from(chance == Chance::WON);
        self.lost += u16::from(chance == Chance::LOST);
    }

    /// The mean, if there are no other cases.
    pub(super) fn mean_of_all(self) -> Chance {
        if self.lost == self.count {
            Chance::LOST
        } else if self.won == self.count {
            Chance::WON
        } else {
            self.mean_of_sample()
        }
    }

    pub(super) fn mean_of_sample(self) -> Chance {
        Chance::estimate(self.sum / f32::from(self.count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases(chances: &[Chance]) -> Cases {
        let mut cases = Cases::default();
        chances.iter().for_each(|&chance| cases.add(chance));
        cases
    }

    #[test]
    fn an_estimate_never_reads_0_or_100() {
        let read = [0.0, 0.001, 0.5, 0.999, 1.0].map(|share| Chance::estimate(share).to_string());
        assert_eq!(read, ["1%", "1%", "50%", "99%", "99%"]);
    }

    #[test]
    fn neither_rounding_nor_a_sample_makes_a_proof() {
        let mut nearly = [Chance::WON; 200];
        assert_eq!(cases(&nearly).mean_of_all().to_string(), "100%");
        assert_eq!(cases(&nearly).mean_of_sample().to_string(), "99%");
        nearly[199] = Chance::estimate(1.0);
        assert_eq!(cases(&nearly).mean_of_all().to_string(), "99%");
        assert_eq!(cases(&[Chance::LOST; 3]).mean_of_all().to_string(), "0%");
        assert_eq!(cases(&[Chance::LOST; 3]).mean_of_sample().to_string(), "1%");
    }
}
