//! The smallest position on which a guessed formula is wrong.

use crate::{Budget, Error, Outcome, Reason, Result, Solver};

/// Shares out the stones as far back as they will go: the first such list in dictionary order.
fn fill_from_back(piles: &mut [u64], mut stones: u64, max: u64) {
    for pile in piles.iter_mut().rev() {
        *pile = stones.min(max);
        stones -= *pile;
    }
}

/// Steps to the next list in dictionary order with the same total, if there is one.
fn next_with_same_total(piles: &mut [u64], max: u64) -> bool {
    let mut behind = 0;
    for index in (0..piles.len()).rev() {
        if behind > 0 && piles[index] < max {
            piles[index] += 1;
            fill_from_back(&mut piles[index + 1..], behind - 1, max);
            return true;
        }
        behind += piles[index];
    }
    false
}

impl Solver {
    /// Tries fewest piles first, then fewest stones, then dictionary order. Gives the true outcome.
    pub fn find_counterexample(
        &mut self,
        guess_wins: &mut dyn FnMut(&[u64]) -> Result<bool>,
        pile_count: usize,
        max: u64,
        budget: &Budget,
    ) -> Result<Option<(Vec<u64>, Outcome)>> {
        self.check_is_piles()?;
        let (fewest, most) = self.kind.pile_counts.unwrap_or((1, u32::MAX));
        // Trying nothing would pass any guess.
        if pile_count < fewest as usize {
            return Err(Error::new(Reason::TooSmall, "pileCount")
                .number(pile_count as u64)
                .limit(fewest.into()));
        }
        for count in fewest as usize..=pile_count.min(most as usize) {
            let mut piles = vec![0; count];
            for stones in 0..=max.saturating_mul(count as u64) {
                fill_from_back(&mut piles, stones, max);
                loop {
                    budget.spend_on_piles(4 * count + 16)?;
                    let outcome = self.outcome(&piles, budget)?;
                    if guess_wins(&piles)? != (outcome == Outcome::Win) {
                        return Ok(Some((piles, outcome)));
                    }
                    if !next_with_same_total(&mut piles, max) {
                        break;
                    }
                }
            }
        }
        Ok(None)
    }
}
