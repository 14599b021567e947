//! Stated chances against what happened, in bands of ten points.

use std::collections::BTreeMap;

/// The points by which a band may be out, beside two standard errors.
const ALLOWANCE: f64 = 2.0;

/// Sums over some positions, in points.
#[derive(Clone, Copy, Default)]
struct Sums {
    positions: f64,
    stated: f64,
    happened: f64,
    /// What the outcomes' variance would be if they were independent, and the chances true.
    variance: f64,
}

impl Sums {
    fn plus(self, other: &Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            stated: self.stated + other.stated,
            happened: self.happened + other.happened,
            variance: self.variance + other.variance,
        }
    }
}

/// A level and a deal.
pub(super) type GameId = (usize, u64);

#[derive(Default)]
pub(super) struct Bands {
    bands: [BTreeMap<GameId, Sums>; 10],
    /// How often 0% or 100% was stated. These are in no band, which they would flatter.
    certain: u64,
    wrongly_certain: u64,
}

impl Bands {
    pub(super) fn note(&mut self, game: GameId, percent: u8, happened: bool) {
        if percent == 0 || percent == 100 {
            self.certain += 1;
            self.wrongly_certain += u64::from(happened != (percent == 100));
            return;
        }
        let stated = f64::from(percent);
        let position = Sums {
            positions: 1.0,
            stated,
            happened: 100.0 * f64::from(happened),
            variance: stated * (100.0 - stated),
        };
        let sums = self.bands[usize::from(percent / 10)].entry(game).or_default();
        *sums = sums.plus(&position);
    }

    pub(super) fn print(&self, title: &str) {
        println!(
            "\n{title}: 0% or 100% was stated {} times, {} of them wrongly",
            self.certain, self.wrongly_certain
        );
        println!("| Band | Positions | Stated | Happened | Standard error | Verdict |");
        println!("| --- | --- | --- | --- | --- | --- |");
        for (band, games) in self.bands.iter().enumerate().filter(|(_, games)| !games.is_empty()) {
            let all = games.values().fold(Sums::default(), Sums::plus);
            let (stated, happened) = (all.stated / all.positions, all.happened / all.positions);
            // The positions of a game share their luck, so it is games that are independent.
            let surprise = |game: &Sums| game.happened - game.stated - (happened - stated) * game.positions;
            let between_games: f64 = games.values().map(|game| surprise(game).powi(2)).sum();
            // A few games that all went one way show no spread at all.
            let error = between_games.max(all.variance).sqrt() / all.positions;
            let verdict = if (happened - stated).abs() <= ALLOWANCE + 2.0 * error { "within" } else { "OUT" };
            let (from, to) = ((band * 10).max(1), band * 10 + 9);
            println!(
                "| {from} to {to} | {} | {stated:.1} | {happened:.1} | {error:.1} | {verdict} |",
                all.positions
            );
        }
    }
}
