//! Odds when each pile has its own list and the XOR of the values decides.
//!
//! A fair choice between values a and b is a, and then maybe a ⊕ b. Such choices reach every XOR in the
//! span of their differences equally often, so only a basis is kept. The values of the other piles are
//! reduced by that basis. Small ones are then counted by their transforms, and large ones tallied by XOR.

use super::{Tally, product, swap_endgames};
use crate::math::columns::top_bit;
use crate::math::nimber::walsh_hadamard;
use crate::{Budget, Natural, Result};

/// A transform keeps a count for every value of this many bits.
const TRANSFORMED_BITS: u32 = 20;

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

/// The ways to draw one value from each list so that they XOR to 0.
fn balanced_draws(lists: &[Vec<u64>], budget: &Budget) -> Result<Natural> {
    let bits = u64::BITS - lists.iter().flatten().fold(0, |all, value| all | value).leading_zeros();
    let draws = lists.iter().fold(1usize, |draws, list| draws.saturating_mul(list.len()));
    if bits <= TRANSFORMED_BITS && draws >> bits > 0 {
        return balanced_by_transform(lists, bits, budget);
    }
    let mut tally = Tally::starting_at(&[0], budget)?;
    for values in lists {
        tally = tally.draw(values, budget, &|xor, value| vec![xor[0] ^ value])?;
    }
    tally.total(budget, &mut |xor| Ok(xor == [0]))
}

/// That count is the mean, over all masks, of the product of the lists' transforms.
fn balanced_by_transform(lists: &[Vec<u64>], bits: u32, budget: &Budget) -> Result<Natural> {
    let mut products = vec![(Natural::one(), false); 1 << bits];
    for values in lists {
        budget.spend((80 + 4 * u64::from(bits)) << bits)?;
        let mut terms = vec![0; 1 << bits];
        values.iter().for_each(|&value| terms[value as usize] += 1);
        walsh_hadamard(&mut terms);
        for ((size, is_negative), term) in products.iter_mut().zip(terms) {
            *size = size.times(&term.unsigned_abs().into(), budget)?;
            *is_negative ^= term < 0;
        }
    }
    let [mut added, mut taken]: [Natural; 2] = Default::default();
    for (size, is_negative) in &products {
        if *is_negative { &mut taken } else { &mut added }.add(size, budget)?;
    }
    Ok(added.minus(&taken).shifted_down(bits))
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
    uneven.push(vec![offset]);
    uneven.iter_mut().flatten().for_each(|value| *value = basis.reduce(*value));
    let lost = balanced_draws(&uneven, budget)?.times(&product(repeats, budget)?, budget)?;
    if misere { swap_endgames(lost, &product(surpluses, budget)?, falls_short, budget) } else { Ok(lost) }
}
