//! The ways to count lost starts without listing them.

mod basis;
mod columns;
mod spectrum;
mod tally;

pub use basis::lost_by_xor;
pub use columns::{balanced_among, balanced_in_range};
pub use spectrum::Spectrum;
pub use tally::Tally;

use crate::position::sorted;
use crate::{Budget, Natural, Period, Result};

/// The sizes from `min` to `max`: at least one, and all within the pile limit.
#[derive(Clone, Copy)]
pub struct Range {
    pub min: u64,
    pub max: u64,
}

impl Range {
    /// The sizes up to the end of the first full period, each with how many of the range it stands for.
    pub fn repeats(self, period: Option<Period>) -> impl Iterator<Item = (u64, u64)> {
        let Self { min, max } = self;
        let (repeats_from, period) =
            period.map_or((max, 1), |found| (found.preperiod.max(min), found.period));
        let count = move |size| if size < repeats_from { 1 } else { (max - size) / period + 1 };
        (min..(max + 1).min(repeats_from + period)).map(move |size| (size, count(size)))
    }

    pub fn starts(self, piles: u64, budget: &Budget) -> Result<Natural> {
        Natural::from(u128::from(self.max - self.min + 1)).pow(piles, budget)
    }
}

/// Equal factors are raised to a power, which is far quicker than multiplying by each.
pub fn product(factors: Vec<u64>, budget: &Budget) -> Result<Natural> {
    sorted(factors).chunk_by(|a, b| a == b).try_fold(Natural::one(), |product, equal| {
        product.times(&Natural::from(u128::from(equal[0])).pow(equal.len() as u64, budget)?, budget)
    })
}

/// Misère play swaps the outcomes of the starts whose values are all 0 or 1. Those with an even number
/// of ones outnumber the rest by `surplus`, or fall short by it.
fn swap_endgames(
    mut lost: Natural,
    surplus: &Natural,
    falls_short: bool,
    budget: &Budget,
) -> Result<Natural> {
    if !falls_short {
        return Ok(lost.minus(surplus));
    }
    lost.add(surplus, budget)?;
    Ok(lost)
}
