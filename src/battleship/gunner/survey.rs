//! The whole fleets that fit the reports: all of them when they are few, or else a fair sample.
//!
//! First the hits are covered, one ship at a time and in every way. Then the ships that no shot has
//! found are laid in the water that is left.

use super::layouts::{Weighted, discord, shares, total, worth};
use super::proof::Proof;
use super::{Habits, crowd};
use crate::battleship::puzzle::{Group, Layout, Puzzle, Search};
use crate::battleship::{Intel, Spacing};
use crate::engine::Dice;

/// Blind draws that are worth less than this share of their number are drawn again, with care.
const LEAST_WORTH: f64 = 0.2;
/// Two careful samples that differ by more on some cell give no chances to go by.
const MOST_DISCORD: f64 = 0.2;

/// How far a survey can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quality {
    /// Every fleet that fits is there.
    Exact,
    Sampled,
    /// Good enough to aim by, but not to state a chance.
    Rough,
}

/// A list from which no layout that could become the real fleet was dropped. It is never empty.
pub(super) struct Exhaustive<'a>(&'a [Weighted]);

impl Exhaustive<'_> {
    pub(super) fn all(&self) -> &[Weighted] {
        self.0
    }
}

pub(super) struct Survey {
    pub(super) puzzle: Puzzle,
    /// Whole fleets. Their weights add up to 1.
    pub(super) fleets: Vec<Weighted>,
    pub(super) quality: Quality,
    pub(super) proof: Proof,
}

impl Survey {
    /// Keeps to about `samples` layouts at every stage. `None` if no fleet that fits was found.
    pub(super) fn take(intel: &Intel, habits: &Habits, samples: usize, dice: &mut Dice) -> Option<Self> {
        let mut puzzle = Puzzle::new(intel)?;
        habits.weigh(&mut puzzle);
        let urns = puzzle.groups.iter().map(urn).collect();
        let tries = if intel.rules().spacing() == Spacing::Apart { 6 } else { 2 };
        let mut surveyor = Surveyor { puzzle: &puzzle, urns, samples, tries, dice, is_exact: true };
        let mut proof = Proof::at_a_glance(&puzzle, intel);
        let covers = surveyor.cover_hits();
        surveyor.prove(&covers, &mut proof);
        let fleets = surveyor.hide_the_rest(covers);
        surveyor.prove(&fleets, &mut proof);
        let (mut fleets, quality) = if surveyor.is_exact {
            (fleets, Quality::Exact)
        } else if worth(&fleets) >= LEAST_WORTH * samples as f64 {
            (fleets, Quality::Sampled)
        } else {
            surveyor.with_care()
        };
        if fleets.is_empty() {
            let Search::Found(fleet) = puzzle.search() else { return None };
            fleets.push((fleet, 1.0));
        }
        let total = total(&fleets);
        fleets.iter_mut().for_each(|fleet| fleet.1 /= total);
        Some(Self { puzzle, fleets, quality, proof })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.quality == Quality::Exact
    }
}

/// The indices of a group's hidden places, each as often as its weight.
fn urn(group: &Group) -> Vec<u8> {
    let mut urn = Vec::with_capacity(group.hidden);
    for (index, place) in group.places[..group.hidden].iter().enumerate() {
        urn.resize(urn.len() + place.weight as usize, index as u8);
    }
    urn
}

struct Surveyor<'a> {
    puzzle: &'a Puzzle,
    /// One for each group.
    urns: Vec<Vec<u8>>,
    samples: usize,
    /// How many places are drawn for a hidden ship, to find one that is free and to judge how many are.
    tries: u32,
    dice: &'a mut Dice,
    is_exact: bool,
}

impl Surveyor<'_> {
    /// Adds to `proof` what the latest stage's `layouts` show, unless anything has been left to chance.
    fn prove(&self, layouts: &[Weighted], proof: &mut Proof) {
        if self.is_exact && !layouts.is_empty() {
            proof.agree(self.puzzle, &Exhaustive(layouts));
        }
    }

    /// Starts again for a crowded board, in two halves that check each other.
    fn with_care(&mut self) -> (Vec<Weighted>, Quality) {
        let halves = [(); 2].map(|()| {
            let covers = self.cover_hits();
            crowd::hide(self.puzzle, covers, self.samples / 2, self.dice)
        });
        let is_rough = discord(self.puzzle, &halves) > MOST_DISCORD;
        (halves.concat(), if is_rough { Quality::Rough } else { Quality::Sampled })
    }

    /// The ways to cover every hit.
    fn cover_hits(&mut self) -> Vec<Weighted> {
        let (mut open, mut covers) = (vec![(self.puzzle.empty(), 1.0)], Vec::new());
        while !open.is_empty() {
            let mut next = Vec::new();
            for (layout, weight) in open {
                match (self.puzzle.hits - layout.claimed).first() {
                    None => covers.push((layout, weight)),
                    Some(hit) => self.puzzle.coverings(&layout, hit).for_each(|(layout, factor)| {
                        next.push((layout, weight * f64::from(factor)));
                    }),
                }
            }
            open = self.thinned(next);
        }
        covers
    }

    /// At most `samples` of `layouts`, reweighted to stand for them all.
    fn thinned(&mut self, layouts: Vec<Weighted>) -> Vec<Weighted> {
        if layouts.len() <= self.samples {
            return layouts;
        }
        // Only a guess at how much will come of a layout: a poor one adds noise but no bias.
        let promise = |(layout, weight): &Weighted| {
            let uncovered = (self.puzzle.hits - layout.claimed).len() as i32;
            weight * self.ways(layout, |_, urn| urn.len() + 8) * 0.3_f64.powi(uncovered)
        };
        let promises: Vec<f64> = layouts.iter().map(promise).collect();
        let shares = self.allot(&promises);
        let kept = layouts.into_iter().zip(shares).filter(|(_, (drawn, _))| *drawn > 0);
        kept.map(|((layout, weight), (_, due))| (layout, weight / due.min(1.0))).collect()
    }

    fn allot(&mut self, sizes: &[f64]) -> Vec<(usize, f64)> {
        self.is_exact = false;
        shares(sizes, self.samples, self.dice)
    }

    /// The product of `count` over the ships not yet laid.
    fn ways(&self, layout: &Layout, count: impl Fn(&Group, &[u8]) -> usize) -> f64 {
        let of_group = |(group, urn): (&Group, &Vec<u8>)| {
            (count(group, urn) as f64).powi((group.ships & layout.unlaid).count_ones() as i32)
        };
        self.puzzle.groups.iter().zip(&self.urns).map(of_group).product()
    }

    fn hide_the_rest(&mut self, covers: Vec<Weighted>) -> Vec<Weighted> {
        let mut fleets = Vec::with_capacity(self.samples + 1);
        let at_most: f64 = covers.iter().map(|(cover, _)| self.ways(cover, |group, _| group.hidden)).sum();
        if at_most <= self.samples as f64 {
            covers.into_iter().for_each(|cover| self.hide_every_way(cover, &mut fleets));
            return fleets;
        }
        let size = |(cover, weight): &Weighted| weight * self.ways(cover, |_, urn| urn.len());
        let sizes: Vec<f64> = covers.iter().map(size).collect();
        for ((cover, _), (drawn, due)) in covers.into_iter().zip(self.allot(&sizes)) {
            let weight = due.max(1.0) / drawn as f64;
            fleets.extend((0..drawn).filter_map(|_| self.hide_at_random((cover, weight))));
        }
        fleets
    }

    fn hide_every_way(&self, (layout, weight): Weighted, fleets: &mut Vec<Weighted>) {
        let Some((group, _)) = self.puzzle.unlaid(&layout).next() else {
            return fleets.push((layout, weight));
        };
        for (index, place) in group.places[..group.hidden].iter().enumerate() {
            if !place.cells.meets(layout.claimed) {
                self.hide_every_way((layout.with(group, index), weight * f64::from(place.weight)), fleets);
            }
        }
    }

    /// Weighing a fleet by the share of each ship's tries that were free makes the draw fair.
    fn hide_at_random(&mut self, (mut layout, mut weight): Weighted) -> Option<Weighted> {
        for (group, urn) in self.puzzle.groups.iter().zip(&self.urns) {
            while layout.unlaid & group.ships != 0 {
                let (mut chosen, mut free) = (0, 0);
                for _ in 0..self.tries {
                    let index = usize::from(*self.dice.pick(urn)?);
                    let is_free = !group.places[index].cells.meets(layout.claimed);
                    chosen = if is_free { index } else { chosen };
                    free += u32::from(is_free);
                }
                if free == 0 {
                    return None;
                }
                layout = layout.with(group, chosen);
                weight *= f64::from(free) / f64::from(self.tries);
            }
        }
        Some((layout, weight))
    }
}
