//! Counting by states: ways that lead to the same state are added up, and go on together.

use crate::math::interner::{Interner, check_search_bytes};
use crate::{Budget, Natural, Result};

#[derive(Default)]
pub struct Tally {
    states: Interner,
    ways: Vec<Natural>,
    ways_bytes: usize,
}

/// Adds to the next tally all that a state, reached in so many ways, leads to.
type Spread<'a> = dyn FnMut(&[u64], &Natural, &mut Tally) -> Result<()> + 'a;

impl Tally {
    pub fn starting_at(state: &[u64], budget: &Budget) -> Result<Self> {
        let mut tally = Self::default();
        tally.add(state, &Natural::one(), budget)?;
        Ok(tally)
    }

    pub fn add(&mut self, state: &[u64], ways: &Natural, budget: &Budget) -> Result<()> {
        budget.spend_on_piles(state.len())?;
        let id = self.states.intern(state)?;
        if id == self.ways.len() {
            self.ways.push(Natural::default());
            self.ways_bytes += 48 + 8 * ways.digits().len();
            check_search_bytes(self.ways_bytes + self.states.bytes())?;
        }
        self.ways[id].add(ways, budget)
    }

    pub fn step(self, spread: &mut Spread) -> Result<Self> {
        let mut next = Self::default();
        for (id, ways) in self.ways.iter().enumerate() {
            spread(&self.states.get(id), ways, &mut next)?;
        }
        Ok(next)
    }

    /// Draws one more pile from `sizes`.
    pub fn draw(
        self,
        sizes: &[u64],
        budget: &Budget,
        join: &dyn Fn(&[u64], u64) -> Vec<u64>,
    ) -> Result<Self> {
        self.step(&mut |state, ways, next| {
            sizes.iter().try_for_each(|&size| next.add(&join(state, size), ways, budget))
        })
    }

    pub fn total(&self, budget: &Budget, counts: &mut dyn FnMut(&[u64]) -> Result<bool>) -> Result<Natural> {
        let mut total = Natural::default();
        for (id, ways) in self.ways.iter().enumerate() {
            if counts(&self.states.get(id))? {
                total.add(ways, budget)?;
            }
        }
        Ok(total)
    }
}
