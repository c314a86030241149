//! Odds when each pile has its own list and the XOR of the values decides.
//!
//! A fair choice between values a and b is a, and then maybe a ⊕ b. Such choices reach every XOR in the
//! span of their differences equally often, so only a basis is kept. Other piles are tallied by their
//! XOR, reduced by that basis.

use super::{Tally, product, swap_endgames};
use crate::columns::top_bit;
use crate::{Budget, Natural, Result};

/// Vectors over GF(2), each with a top bit that no later one has.
#[derive(Default)]
pub struct Basis(Vec<u64>);

impl Basis {
    /// The same number for all that differ by a vector of the span; 0 for the span itself.
    fn reduce(&self, vector: u64) -> u64 {
        self.0.iter().fold(vector, |vector, &base| vector.min(vector ^ base))
    }

    /// Whether the vector was outside the span.
    pub fn insert(&mut self, vector: u64) -> bool {
        let rest = self.reduce(vector);
        self.0.extend((rest != 0).then_some(rest));
        rest != 0
    }

    /// A set of bits on which the span takes every pattern exactly once.
    pub fn pivots(&self) -> u64 {
        self.0.iter().fold(0, |pivots, &base| pivots | top_bit(base))
    }
}

/// `value` takes a pile's index and size.
pub fn lost_by_xor(
    choices: &[&[u64]],
    value: &dyn Fn(usize, u64) -> u64,
    misere: bool,
    budget: &Budget,
) -> Result<Natural> {
    let (mut basis, mut offset) = (Basis::default(), 0);
    let (mut repeats, mut uneven) = (Vec::new(), Vec::new());
    let (mut surpluses, mut falls_short) = (Vec::new(), false);
    for (pile, sizes) in choices.iter().enumerate() {
        let values: Vec<u64> = sizes.iter().map(|&size| value(pile, size)).collect();
        let count = |wanted: u64| values.iter().filter(|&&value| value == wanted).count();
        if misere {
            surpluses.push(count(0).abs_diff(count(1)) as u64);
            falls_short ^= count(0) < count(1);
        }
        let first = values[0];
        let other = values.iter().copied().find(|&value| value != first).unwrap_or(first);
        if first != other && (2 * count(first) != values.len() || 2 * count(other) != values.len()) {
            uneven.push(values);
            continue;
        }
        offset ^= first;
        repeats.push(values.len() as u64 >> u32::from(basis.insert(first ^ other)));
    }
    let mut tally = Tally::starting_at(&[basis.reduce(offset)], budget)?;
    for mut values in uneven {
        values.iter_mut().for_each(|value| *value = basis.reduce(*value));
        tally = tally.draw(&values, budget, &|xor, value| vec![xor[0] ^ value])?;
    }
    let lost = tally.total(budget, &mut |xor| Ok(xor == [0]))?.times(&product(repeats, budget)?, budget)?;
    if misere { swap_endgames(lost, &product(surpluses, budget)?, falls_short, budget) } else { Ok(lost) }
}
