//! Odds in Nim-k, where every binary column must sum to 0 by the modulus.

use super::{Range, Tally};
use crate::games::position::largest;
use crate::math::columns::has_bit;
use crate::math::interner::check_search_bytes;
use crate::{Budget, Natural, Result};

/// Pascal's triangle, down to the row for choosing among `all`.
fn binomials(all: usize, budget: &Budget) -> Result<Vec<Vec<Natural>>> {
    // Row n holds about n²/10 bytes.
    check_search_bytes(all.saturating_pow(3) / 25)?;
    let mut rows = vec![vec![Natural::one()]];
    for above in 0..all {
        let mut row = rows[above].clone();
        row.push(Natural::default());
        row[1..].iter_mut().zip(&rows[above]).try_for_each(|(sum, left)| sum.add(left, budget))?;
        rows.push(row);
    }
    Ok(rows)
}

/// The sum of the entries whose place, plus `offset`, is a multiple of the modulus.
fn sum_balancing(row: &[Natural], offset: usize, modulus: usize, budget: &Budget) -> Result<Natural> {
    let mut sum = Natural::default();
    row.iter()
        .skip((modulus - offset % modulus) % modulus)
        .step_by(modulus)
        .try_for_each(|ways| sum.add(ways, budget))?;
    Ok(sum)
}

/// Walks the binary digits from the top. A pile is *tight* while its digits are those of `max`, or of
/// `min`; once it parts from them it is free. The state is how many piles are tight at each end.
pub fn balanced_in_range(
    count: usize,
    Range { min, max }: Range,
    modulus: usize,
    misere: bool,
    budget: &Budget,
) -> Result<Natural> {
    let choose = binomials(count, budget)?;
    let mut tally = Tally::starting_at(&[count as u64, 0], budget)?;
    for bit in (0..63).rev() {
        let (max_bit, min_bit) = (has_bit(max, bit), has_bit(min, bit));
        // Where the ends first differ, the piles that part from `max` are tight at `min`.
        let ends_part = (min ^ max) >> bit;
        // A pile at `min` is as good as free when only zeros are left below.
        let min_binds = min % (1 << bit) != 0;
        tally = tally.step(&mut |tight, ways, next| {
            let (at_max, at_min) = (tight[0] as usize, tight[1] as usize);
            let free = &choose[count - at_max - at_min];
            for falling in 0..=if max_bit && ends_part > 0 { at_max } else { 0 } {
                let ways = ways.times(&choose[at_max][falling], budget)?;
                for (rising, risers) in
                    choose[at_min].iter().enumerate().take(if min_bit { 1 } else { usize::MAX })
                {
                    let ones =
                        if max_bit { at_max - falling } else { 0 } + if min_bit { at_min } else { rising };
                    let fillings = sum_balancing(free, ones, modulus, budget)?.times(risers, budget)?;
                    let still_at_min = if ends_part == 1 { falling } else { at_min - rising };
                    let state = [(at_max - falling) as u64, if min_binds { still_at_min as u64 } else { 0 }];
                    if !fillings.is_zero() {
                        next.add(&state, &ways.times(&fillings, budget)?, budget)?;
                    }
                }
            }
            Ok(())
        })?;
    }
    let mut lost = tally.total(budget, &mut |_| Ok(true))?;
    if !misere || min > 1 {
        return Ok(lost);
    }
    // The starts with only zeros and ones, by their number of ones. They are lost at 1, not at 0.
    let (fewest, most) = (count * min as usize, count * max.min(1) as usize);
    let endgames = &choose[most - fewest];
    lost.add(&sum_balancing(endgames, fewest + modulus - 1, modulus, budget)?, budget)?;
    Ok(lost.minus(&sum_balancing(endgames, fewest, modulus, budget)?))
}

/// The state is whether a pile above 1 was drawn, and then each column's residue.
pub fn balanced_among(choices: &[&[u64]], modulus: u64, misere: bool, budget: &Budget) -> Result<Natural> {
    let width = choices.iter().map(|sizes| (largest(sizes) | 1).ilog2() as usize + 1).max().unwrap_or(1);
    let mut tally = Tally::starting_at(&vec![0; 1 + width], budget)?;
    for sizes in choices {
        tally = tally.draw(sizes, budget, &|state, size| {
            let residues =
                state[1..].iter().enumerate().map(|(bit, ones)| (ones + ((size >> bit) & 1)) % modulus);
            [state[0] | u64::from(misere && size > 1)].into_iter().chain(residues).collect()
        })?;
    }
    tally.total(budget, &mut |state| {
        Ok(state[1] == u64::from(misere && state[0] == 0) && largest(&state[2..]) == 0)
    })
}
