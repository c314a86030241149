//! A custom game's values for every size from 0.

use super::source::Lister;
use crate::error::reserve;
use crate::rule::Listed;
use crate::rule::{BATCH, Batch};
use crate::values::past_table;
use crate::{Budget, Result, limits};

/// A table up to this long gets all its room at once, as growing wasm's memory is slow.
const FIRST_ROOM: usize = 1 << 20;

#[derive(Default)]
pub struct EverySize {
    values: Vec<u32>,
    /// For each value, the last size that could move to it. No XOR of the values so far lies past its end.
    reached_from: Vec<u32>,
}

/// On its own, so that the engine optimises it while a long table is still being made.
#[inline(never)]
fn mark(values: &[u32], reached_from: &mut [u32], size: u32) {
    let (eights, rest) = values.as_chunks::<8>();
    for eight in eights {
        eight.iter().for_each(|&value| reached_from[value as usize] = size);
    }
    rest.iter().for_each(|&value| reached_from[value as usize] = size);
}

impl EverySize {
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    pub fn bytes(&self) -> usize {
        4 * (self.values.capacity() + self.reached_from.len())
    }

    pub fn reach(&mut self, lister: &mut Lister, size: u64, budget: &Budget) -> Result<()> {
        if size >= limits::TABLE {
            return Err(past_table(size));
        }
        let len = size as usize + 1;
        let mut batch = lister.rule().filter(|_| len > self.values.len() + 2 * BATCH).and_then(Batch::of);
        while self.values.len() < len {
            let (first, end) = (self.values.len(), len.min(self.values.len() + BATCH));
            // A power of two, so that growth ends exactly at the limit.
            reserve(&mut self.values, end.max(len.min(FIRST_ROOM)).next_power_of_two() - first)?;
            let whole = batch.as_mut().filter(|_| first > 0 && end == first + BATCH);
            match whole.and_then(|batch| batch.run(first as u32)) {
                Some((parts, steps)) => {
                    self.extend_by_batch(&parts);
                    budget.spend(steps + 4 * BATCH as u64)?;
                }
                None => self.extend(lister, end, budget)?,
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn extend_by_batch(&mut self, parts: &[&[i64; BATCH]]) {
        self.reached_from.resize(u64::BITS as usize, 0);
        let first = self.values.len();
        self.values.resize(first + BATCH, 0);
        let values = &mut self.values[..];
        let bit = |values: &[u32], left: i64| if left < 0 { 0 } else { 1u64 << values[left as usize] };
        // Most rules have two clauses, and an inner loop costs more than they do.
        let (one, two, others) = match parts {
            [] => return,
            [only] => (only, only, &[][..]),
            [one, two, others @ ..] => (one, two, others),
        };
        for place in 0..BATCH {
            let mut reached = bit(values, one[place]) | bit(values, two[place]);
            for part in others {
                reached |= bit(values, part[place]);
            }
            values[first + place] = reached.trailing_ones();
        }
    }

    #[inline(never)]
    fn extend(&mut self, lister: &mut Lister, len: usize, budget: &Budget) -> Result<()> {
        let Self { values, reached_from } = self;
        for size in values.len() as u32..len as u32 {
            for listed in lister.list(size.into(), budget)?.iter() {
                match listed {
                    Listed::Parts(parts) => {
                        let worth = parts.iter().fold(0, |xor, &part| xor ^ values[part as usize]);
                        reached_from[worth as usize] = size;
                    }
                    Listed::Run(first, last) => {
                        mark(&values[first.min(last) as usize..=first.max(last) as usize], reached_from, size)
                    }
                }
            }
            let value = reached_from.iter().take_while(|&&from| from == size && size > 0).count();
            if value >= reached_from.len() {
                reached_from.resize((value + 1).next_power_of_two(), 0);
            }
            values.push(value as u32);
            budget.spend(25 + value as u64 / 2)?;
        }
        Ok(())
    }
}
