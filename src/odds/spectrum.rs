//! Odds when every pile is drawn from one range and the XOR of the values decides.
//!
//! Let H be the Walsh–Hadamard transform of the values' histogram: H(χ) = Σ ±1 over the sizes, with
//! the sign given by the parity of χ & value. Of the starts with n piles, the mean of H(χ)^n have XOR 0.

use super::basis::Basis;
use super::{Range, swap_endgames};
use crate::math::columns::{deposit, has_odd_ones};
use crate::math::nimber::walsh_hadamard;
use crate::position::sorted;
use crate::values::Table;
use crate::{Budget, Natural, Result};

pub struct Spectrum {
    /// Values of H, each with how many of the 2^bits masks χ have it.
    pub terms: Vec<(i128, u64)>,
    pub bits: u32,
    /// How many sizes are worth 0, and 1.
    pub zeros: u64,
    pub ones: u64,
}

impl Spectrum {
    /// From values, each with how many sizes have it.
    pub fn of_counts(counts: &mut dyn Iterator<Item = (u64, u64)>, budget: &Budget) -> Result<Self> {
        let mut histogram = vec![0; 2];
        for (value, count) in counts {
            budget.spend(10)?;
            histogram.resize(histogram.len().max((value as usize + 1).next_power_of_two()), 0);
            histogram[value as usize] += i128::from(count);
        }
        let (zeros, ones, bits) = (histogram[0] as u64, histogram[1] as u64, histogram.len().ilog2());
        walsh_hadamard(&mut histogram);
        Ok(Self { terms: histogram.into_iter().map(|term| (term, 1)).collect(), bits, zeros, ones })
    }

    pub fn of_table(table: &Table, range: Range, budget: &Budget) -> Result<Self> {
        Self::of_counts(
            &mut range.repeats(table.period()).map(|(size, count)| (table.value(size), count)),
            budget,
        )
    }

    pub fn of_interval(range: Range) -> Self {
        Self::of_runs(&[(range.min, range.max + 1, 1)])
    }

    /// From a few runs of values, however long: each from its start to before its end, with a weight.
    ///
    /// A run is the difference of two prefixes. If b is the lowest bit of χ, whole blocks of 2^(b+1)
    /// cancel in a prefix below N, which leaves a triangle wave in N, signed by N's higher bits.
    pub fn of_runs(runs: &[(u64, u64, i128)]) -> Self {
        let prefixes: Vec<(u64, i128)> =
            runs.iter().flat_map(|&(start, end, weight)| [(end, weight), (start, -weight)]).collect();
        let bits = prefixes.iter().map(|prefix| u64::BITS - prefix.0.leading_zeros()).max().unwrap_or(0);
        let below = |bound: u64| {
            prefixes.iter().map(|&(end, weight)| weight * i128::from(end.min(bound))).sum::<i128>()
        };
        let mut terms = vec![(below(u64::MAX), 1)];
        for bit in 0..bits {
            let mut highs = Basis::default();
            let rank = prefixes.iter().filter(|prefix| highs.insert(prefix.0 >> bit >> 1)).count() as u32;
            // The masks on the pivots give every pattern of signs, each as often as any other.
            for pattern in 0..1 << rank {
                let mask = deposit(pattern, highs.pivots());
                let signed_wave = |&(end, weight): &(u64, i128)| {
                    let low = end % (1 << bit);
                    let wave =
                        weight * i128::from(if (end >> bit) & 1 == 0 { low } else { (1 << bit) - low });
                    if has_odd_ones((end >> bit >> 1) & mask) { -wave } else { wave }
                };
                terms.push((prefixes.iter().map(signed_wave).sum(), 1 << (bits - 1 - bit - rank)));
            }
        }
        Self { terms, bits, zeros: below(1) as u64, ones: (below(2) - below(1)) as u64 }
    }

    /// The lost starts of `count` piles.
    pub fn lost(&self, count: u64, misere: bool, budget: &Budget) -> Result<Natural> {
        let odd = count % 2 == 1;
        let mut sizes = sorted(self.terms.iter().map(|term| term.0.unsigned_abs() as u64).collect());
        sizes.dedup();
        // Terms of one size share one power.
        let mut weights = vec![0i128; sizes.len()];
        for &(term, times) in &self.terms {
            let place = sizes.partition_point(|&size| u128::from(size) < term.unsigned_abs());
            weights[place] += if odd && term < 0 { -i128::from(times) } else { times.into() };
        }
        let power = |base: u64| Natural::from(u128::from(base)).pow(count, budget);
        let (mut added, mut taken) = (Natural::default(), Natural::default());
        for (size, weight) in sizes.into_iter().zip(weights).filter(|term| term.1 != 0) {
            let sum = if weight > 0 { &mut added } else { &mut taken };
            sum.add_product(&power(size)?, &weight.unsigned_abs().into(), budget)?;
        }
        let lost = added.minus(&taken).shifted_down(self.bits);
        if !misere {
            return Ok(lost);
        }
        swap_endgames(lost, &power(self.zeros.abs_diff(self.ones))?, odd && self.zeros < self.ones, budget)
    }
}
