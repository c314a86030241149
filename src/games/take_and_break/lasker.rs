//! Lasker's Nim: take any number from one pile, or break a pile in two.
//!
//! **Theorem** (Sprague, 1935). A pile's value is its size, except that 4m + 3 and 4m + 4 trade
//! values: 0, 1, 2, 4, 3, 5, 6, 8, 7, … Taking reaches the values of all smaller sizes. A break has
//! a value of 3 mod 4 only from a size of 3 mod 4, where (n − 1, 1) gives n itself.
//!
//! **Theorem.** The misère Nim rule holds for the values. Only piles of 0 and 1 are worth less than 2, so a
//! position of those stays one, and its count decides. Any larger pile can become 0 or 1, so a position with just
//! one is won; and no move from two or more leaves none, so those are played as in normal play.

use super::visit_breaks;
use crate::games::{Nim, PileGame};
use crate::math::columns::{deposit, top_bit};
use crate::moves::{Parts, Visit, Walk};
use crate::odds::{Range, Spectrum};
use crate::{Budget, Result};

pub struct Lasker;

/// A size's value, and also a value's size.
fn traded(number: u64) -> u64 {
    match number % 4 {
        3 => number.saturating_add(1),
        0 => number.saturating_sub(1),
        _ => number,
    }
}

/// The breaks whose parts are worth 4x + `low` and, less than that, the same XOR `target`.
fn visit_breaks_worth(size: u64, target: u64, low: u64, visit: &mut Visit<Parts>) -> Walk {
    let other_low = low ^ (target % 4);
    // A part worth 4x + s has 4x + s stones, but one more if s is 3 and one fewer if s is 0.
    let stones = |low: u64| [-1, 1, 2, 4][low as usize];
    let (rest, differing) = (i128::from(size) - stones(low) - stones(other_low), target / 4);
    // x + y = (x ⊕ y) + 2 (x & y)
    let twice_shared = rest / 4 - i128::from(differing);
    let shared = (twice_shared / 2) as u64;
    let possible = rest % 4 == 0 && twice_shared >= 0 && twice_shared % 2 == 0 && shared & differing == 0;
    if !possible || (differing == 0 && low < other_low) {
        return Ok(());
    }
    let free = differing - top_bit(differing);
    // No part is worth 0.
    let skipped = u64::from(shared == 0 && other_low == 0);
    visit(((1 << free.count_ones()) - skipped).into(), &|index| {
        let value = 4 * (shared | deposit(index as u64 + skipped, free)) + other_low;
        let part = traded(value);
        vec![part.max(size - part), part.min(size - part)]
    })
}

impl PileGame for Lasker {
    fn value(&self, size: u64) -> u64 {
        traded(size)
    }

    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        Nim.options(size, budget, visit)?;
        visit_breaks(size, 1, 1, size / 2, visit)
    }

    fn options_worth(&self, size: u64, target: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        Nim.options_worth(size, traded(target), budget, visit)?;
        (0..4).try_for_each(|low| visit_breaks_worth(size, target, low, visit))
    }

    fn option(&self, size: u64, parts: Parts, budget: &Budget) -> Result<Option<Parts>> {
        match parts[..] {
            [larger, smaller] if smaller > 0 && larger.checked_add(smaller) == Some(size) => Ok(Some(parts)),
            _ => Nim.option(size, parts, budget),
        }
    }

    fn is_unbounded(&self) -> bool {
        true
    }

    fn breaks_piles(&self) -> bool {
        true
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn endgame_options(&self, size: u64, others: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        Nim.options_worth(size, others ^ 1, budget, visit)?;
        // Only (1, 1) stays in the endgame. Any other break leaves a large pile, and must balance.
        let target = if size == 2 { others ^ 1 } else { others };
        (0..4).try_for_each(|low| visit_breaks_worth(size, target, low, visit))
    }

    fn spectrum(&self, range: Range, _: &Budget) -> Result<Spectrum> {
        // The values are the sizes, unless an end of the range cuts a trading pair in two.
        let mut runs = vec![(range.min, range.max + 1, 1)];
        let mut ends = vec![range.min, range.max];
        ends.dedup();
        for end in ends.into_iter().filter(|&end| !(range.min..=range.max).contains(&traded(end))) {
            runs.extend([(end, end + 1, -1), (traded(end), traded(end) + 1, 1)]);
        }
        Ok(Spectrum::of_runs(&runs))
    }
}
