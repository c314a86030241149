//! Subtraction of any amount from L to R.
//!
//! **Theorem.** The value of n is ⌊(n mod (L + R)) / L⌋. The options of n are, mod L + R, all the
//! sizes that are L or more away from it: none in its own block of L, and some in every earlier block.

use crate::games::PileGame;
use crate::moves::{Parts, Visit, Walk, visit_descending};
use crate::odds::{Range, Spectrum};
use crate::{Budget, Period, Result};

pub struct TakeRange {
    pub least: u64,
    pub most: u64,
}

impl TakeRange {
    fn cycle(&self) -> u64 {
        self.least + self.most
    }

    /// Leaves every size from `low` to `high` that one move can.
    fn visit_between(&self, size: u64, low: u64, high: u64, visit: &mut Visit<Parts>) -> Walk {
        let Some(highest) = size.checked_sub(self.least) else { return Ok(()) };
        let (low, high) = (low.max(size.saturating_sub(self.most)), high.min(highest));
        visit_descending(high, (high + 1).saturating_sub(low), visit)
    }

    /// The values of the sizes below `end`, as weighted runs.
    fn runs_below(&self, end: u64, sign: i128) -> Vec<(u64, u64, i128)> {
        let mut runs = Vec::new();
        for (sizes, times) in [(self.cycle(), end / self.cycle()), (end % self.cycle(), 1)] {
            let (blocks, weight) = (sizes / self.least, sign * i128::from(times));
            runs.push((0, blocks, weight * i128::from(self.least)));
            runs.push((blocks, blocks + 1, weight * i128::from(sizes % self.least)));
        }
        runs
    }
}

impl PileGame for TakeRange {
    fn value(&self, size: u64) -> u64 {
        size % self.cycle() / self.least
    }

    fn options(&self, size: u64, _: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.visit_between(size, 0, size, visit)
    }

    fn options_worth(&self, size: u64, target: u64, _: &Budget, visit: &mut Visit<Parts>) -> Walk {
        let offset = target.saturating_mul(self.least);
        if offset >= self.cycle() {
            return Ok(());
        }
        let block = self.least.min(self.cycle() - offset);
        let this_cycle = size - size % self.cycle();
        for start in [Some(this_cycle), this_cycle.checked_sub(self.cycle())].into_iter().flatten() {
            let low = start.saturating_add(offset);
            self.visit_between(size, low, low.saturating_add(block - 1), visit)?;
        }
        Ok(())
    }

    fn option(&self, size: u64, parts: Parts, _budget: &Budget) -> Result<Option<Parts>> {
        let takes = self.least..=self.most;
        Ok(matches!(parts[..], [left] if takes.contains(&size.saturating_sub(left))).then_some(parts))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn period(&mut self, _: &Budget) -> Result<Option<Period>> {
        Ok(Some(Period { preperiod: 0, period: self.cycle() }))
    }

    fn spectrum(&self, range: Range, _: &Budget) -> Result<Spectrum> {
        Ok(Spectrum::of_runs(&[self.runs_below(range.max + 1, 1), self.runs_below(range.min, -1)].concat()))
    }
}
