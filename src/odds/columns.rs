//! Odds in Nim-k, where every binary column must sum to 0 by the modulus.

use super::{Range, Tally};
use crate::math::columns::has_bit;
use crate::math::interner::check_search_bytes;
use crate::position::largest;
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

/// The ways to reach each state: by how many piles are tight at `max`, and then by how many at `min`.
type States = Vec<Vec<Natural>>;

fn slot<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    items.resize_with(items.len().max(index + 1), T::default);
    &mut items[index]
}

/// Walks the binary digits from the top. A pile is *tight* while its digits are those of `max`, or of
/// `min`; once it parts from them it is free.
struct DigitWalk<'a> {
    choose: &'a [Vec<Natural>],
    /// For so many free piles, and so many other ones mod the modulus, the ways to balance a column.
    fillings: Vec<Vec<Natural>>,
    modulus: usize,
    budget: &'a Budget,
}

impl<'a> DigitWalk<'a> {
    fn new(choose: &'a [Vec<Natural>], modulus: usize, budget: &'a Budget) -> Result<Self> {
        let mut fillings = Vec::new();
        for row in choose {
            let sum_from = |first: usize| sum_balancing(row, modulus - first, modulus, budget);
            fillings.push((0..row.len().min(modulus)).map(sum_from).collect::<Result<_>>()?);
        }
        Ok(Self { choose, fillings, modulus, budget })
    }

    /// Settles a column for the piles that are not tight at `max`, beside `ones` from those that are.
    fn rise(
        &self,
        row: &[Natural],
        others: usize,
        ones: usize,
        min_bit: bool,
        min_binds: bool,
    ) -> Result<Vec<Natural>> {
        let mut risen: Vec<Natural> = Vec::new();
        for (at_min, ways) in row.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
            let most = if min_bit { 0 } else { at_min };
            // Counts of risers that agree by the modulus leave the same work to the free piles.
            for first in 0..=most.min(self.modulus - 1) {
                let missing = self.modulus - (ones + if min_bit { at_min } else { first }) % self.modulus;
                self.budget.spend(5)?;
                let Some(filling) = self.fillings[others - at_min].get(missing % self.modulus) else {
                    continue;
                };
                let ways = ways.times(filling, self.budget)?;
                for rising in (first..=most).step_by(self.modulus) {
                    let still = if min_binds { at_min - rising } else { 0 };
                    slot(&mut risen, still).add_product(&ways, &self.choose[at_min][rising], self.budget)?;
                }
            }
        }
        Ok(risen)
    }

    fn column(&self, states: States, Range { min, max }: Range, bit: usize) -> Result<States> {
        let (max_bit, min_bit) = (has_bit(max, bit), has_bit(min, bit));
        // Where the ends first differ, the piles that part from `max` are tight at `min`.
        let ends_part = (min ^ max) >> bit;
        // A pile at `min` is as good as free when only zeros are left below.
        let min_binds = min % (1 << bit) != 0;
        let (mut next, mut bytes) = (States::new(), 0);
        for (at_max, row) in states.into_iter().enumerate().filter(|(_, row)| !row.is_empty()) {
            let most = if max_bit && ends_part > 0 { at_max } else { 0 };
            for first in 0..=most.min(self.modulus - 1) {
                let ones = if max_bit { at_max - first } else { 0 };
                self.budget.spend(row.len() as u64)?;
                let risen = self.rise(&row, self.choose.len() - 1 - at_max, ones, min_bit, min_binds)?;
                for (at_min, ways) in risen.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
                    for falling in (first..=most).step_by(self.modulus) {
                        let at_min = if ends_part == 1 && min_binds { falling } else { at_min };
                        let sum = slot(slot(&mut next, at_max - falling), at_min);
                        bytes += if sum.is_zero() { 32 + 8 * ways.digits().len() } else { 0 };
                        sum.add_product(ways, &self.choose[at_max][falling], self.budget)?;
                    }
                }
                check_search_bytes(bytes)?;
            }
        }
        Ok(next)
    }

    fn balanced(&self, range: Range) -> Result<Natural> {
        let mut states = States::new();
        slot(&mut states, self.choose.len() - 1).push(Natural::one());
        for bit in (0..=(range.max | 1).ilog2() as usize).rev() {
            states = self.column(states, range, bit)?;
        }
        let mut total = Natural::default();
        states.iter().flatten().try_for_each(|ways| total.add(ways, self.budget))?;
        Ok(total)
    }

    /// Piles from 1 would stay tight down to the last column. It is far quicker to count from 0, and to take
    /// the empty piles out by inclusion and exclusion.
    fn balanced_from_one(mut self, max: u64) -> Result<Natural> {
        let (choose, [mut added, mut taken]) = (self.choose, <[Natural; 2]>::default());
        for (empty, ways) in choose[choose.len() - 1].iter().enumerate() {
            self.choose = &choose[..choose.len() - empty];
            let sum = if empty % 2 == 0 { &mut added } else { &mut taken };
            sum.add_product(&self.balanced(Range { min: 0, max })?, ways, self.budget)?;
        }
        Ok(added.minus(&taken))
    }
}

pub fn balanced_in_range(
    count: usize,
    range @ Range { min, max }: Range,
    modulus: usize,
    misere: bool,
    budget: &Budget,
) -> Result<Natural> {
    let choose = binomials(count, budget)?;
    let walk = DigitWalk::new(&choose, modulus, budget)?;
    // With few columns or a large modulus, the tight piles have few states anyway.
    let is_long_walk = min == 1 && max >= 1024 && modulus <= 16;
    let mut lost = if is_long_walk { walk.balanced_from_one(max)? } else { walk.balanced(range)? };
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
