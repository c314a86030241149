//! Take-and-break values, by the sparse-space method.
//!
//! The breaks with a rare part are all marked, which settles every common value. So are the breaks with
//! a sample of other parts, which finds most rare values. A rare value that is still missing is then
//! searched for among all the breaks, against a reversed copy of the table.

use super::Digits;
use super::breaks::{BLOCK, Marks, Part, find_xor};
use super::sparse_space::SparseSpace;
use super::{Recurrence, past_table};
use crate::error::zeroed;
use crate::position::sorted;
use crate::{Budget, Result};
use std::ops::Range;

/// Marking the rare piles spares a search of all the breaks, but pays only if they are this much fewer.
const RARITY: usize = 14;
const SAMPLED_PER_VALUE: u64 = 32;

pub struct OctalValues {
    digits: Digits,
    breaking_takes: Vec<usize>,
    /// For each value, a bit for each size of this block that is known to reach it. The length is a power
    /// of two above every value, and so above every XOR of two.
    reached: Vec<u32>,
    /// `None` while too many piles are rare under every mask.
    space: Option<SparseSpace>,
    /// Ascending.
    rare_piles: Vec<Part>,
    /// Those that are marked for the whole block: their other part is always a pile, and always known.
    far: Range<usize>,
    /// The first pile of each value, then the second of each, and so on. Their breaks are worth all values
    /// about equally often, where those of the smallest piles would keep repeating the commonest.
    varied_piles: Vec<Part>,
    /// How many of those are marked. It follows the cost of the searches that they fail to spare.
    sampled: usize,
    search_steps: usize,
    next_study: usize,
    /// The table, written backwards from the end.
    reversed: Vec<u16>,
    /// Large, and not needed by the many games that repeat early.
    marks: Option<Marks>,
}

/// The first value from `from` on that this size is not known to reach.
fn first_missing(reached: &[u32], mut from: usize, size_bit: u32) -> usize {
    while let Some([a, b, c, d]) = reached[from..].first_chunk()
        && a & b & c & d & size_bit != 0
    {
        from += 4;
    }
    from + reached[from..].iter().take_while(|&mask| mask & size_bit != 0).count()
}

impl OctalValues {
    pub fn new(digits: Digits) -> Self {
        Self {
            breaking_takes: digits.takes_leaving(2),
            digits,
            reached: vec![0],
            space: None,
            rare_piles: Vec::new(),
            far: 0..0,
            varied_piles: Vec::new(),
            sampled: 64,
            search_steps: 0,
            next_study: 256,
            reversed: Vec::new(),
            marks: None,
        }
    }

    /// Chooses the parts to mark afresh, from the table so far.
    fn study(&mut self, values: &[u16]) {
        let space = SparseSpace::best(values, self.reached.len(), &self.breaking_takes);
        let part = |size: usize| (size as u32, values[size]);
        let rare = (1..values.len()).filter(|&size| space.is_rare(size, values[size]));
        self.rare_piles = rare.map(part).take(values.len() / RARITY).collect();
        self.space = (self.rare_piles.len() < values.len() / RARITY).then_some(space);
        if self.space.is_none() {
            self.rare_piles.clear();
        }
        let (mut met, mut ranked) = (vec![0; self.reached.len()], Vec::new());
        for (size, &value) in
            values[..values.len() - self.digits.largest_take()].iter().enumerate().skip(BLOCK)
        {
            let met = &mut met[usize::from(value)];
            if *met < SAMPLED_PER_VALUE && self.space.is_none_or(|space| !space.is_rare(size, value)) {
                ranked.push((*met << 32) | size as u64);
                *met += 1;
            }
        }
        self.varied_piles = sorted(ranked).into_iter().map(|ranked| part(ranked as u32 as usize)).collect();
        self.marks.get_or_insert_with(Marks::new);
        self.next_study = (values.len() + values.len() / 2).next_multiple_of(BLOCK);
    }

    fn far_rare_piles(&self, first: usize) -> Range<usize> {
        let start = self.rare_piles.iter().take_while(|rare| (rare.0 as usize) < BLOCK).count();
        let is_recent = |rare: &&Part| rare.0 as usize + self.digits.largest_take() >= first;
        start..start.max(self.rare_piles.len() - self.rare_piles.iter().rev().take_while(is_recent).count())
    }

    /// Gives the steps that it took.
    fn open_block(&mut self, values: &[u16]) -> usize {
        self.far = self.far_rare_piles(values.len());
        let (far, takes) = (self.far.clone(), self.breaking_takes.len());
        let Some(marks) = &mut self.marks else {
            self.reached.fill(0);
            return 0;
        };
        let marks_spare_more = std::mem::take(&mut self.search_steps) > self.sampled * takes * BLOCK / 3;
        self.sampled = if marks_spare_more {
            self.sampled + self.sampled / 16 + 1
        } else {
            self.sampled - self.sampled / 16
        };
        self.sampled = self.sampled.min(self.varied_piles.len());
        for take in &self.breaking_takes {
            marks.mark(values, values.len() - take, &self.rare_piles[far.clone()]);
            marks.mark(values, values.len() - take, &self.varied_piles[..self.sampled]);
        }
        marks.drain_into(&mut self.reached);
        (far.len() + self.sampled) * takes * BLOCK * 2 / 3 + 4 * self.reached.len()
    }

    /// Marks the next size's moves that its block could not. Gives the steps that it took.
    #[inline(never)]
    fn mark_near(&mut self, values: &[u16], size_bit: u32) -> usize {
        let size = values.len();
        let (far, reached) = (self.far.clone(), &mut self.reached[..]);
        for &take in self.breaking_takes.iter().filter(|&&take| take < size) {
            let before = &values[..size - take];
            let mut mark = |&(part, value): &Part| {
                reached[usize::from(value ^ before[before.len() - part as usize])] |= size_bit
            };
            self.rare_piles[..far.start].iter().for_each(&mut mark);
            self.rare_piles[far.end..].iter().filter(|rare| (rare.0 as usize) < before.len()).for_each(mark);
        }
        // Equal parts give 0; if they are forbidden, leave 0 to the search.
        if self.digits.unequal {
            self.reached[0] = 0;
        }
        for take in 0..=size.min(self.digits.largest_take()) {
            if self.digits.allows(take as u64, usize::from(take < size)) {
                self.reached[usize::from(values[size - take])] |= size_bit;
            }
        }
        60 + 3
            * (self.digits.largest_take() + (self.rare_piles.len() - far.len()) * self.breaking_takes.len())
    }

    /// Whether some break is worth a value that is not marked.
    fn has_break_worth(&mut self, values: &[u16], value: u16, steps: &mut usize) -> bool {
        let size = values.len();
        if value != 0 && self.space.is_some_and(|space| !space.is_rare(size, value)) {
            return false;
        }
        let before = *steps;
        let found = self.breaking_takes.iter().filter(|&&take| take < size).any(|&take| {
            let (stones, half) = (size - take, self.digits.half((size - take) as u64) as usize);
            let found =
                find_xor(&values[1..=half], &self.reversed[self.reversed.len() - stones..][..half], value);
            *steps += 40 + found.unwrap_or(half) / 10;
            found.is_some()
        });
        // No marking could have spared a search that fails.
        self.search_steps += if found { *steps - before } else { 0 };
        found
    }

    /// The next value, and the steps that it took.
    #[inline(never)]
    fn next_value(&mut self, values: &[u16]) -> (usize, usize) {
        let size_bit = 1 << (values.len() % BLOCK);
        let mut steps = if size_bit == 1 { self.open_block(values) } else { 0 };
        steps += self.mark_near(values, size_bit);
        let mut value = first_missing(&self.reached, 0, size_bit);
        while value < self.reached.len() && self.has_break_worth(values, value as u16, &mut steps) {
            value = first_missing(&self.reached, value + 1, size_bit);
        }
        (value, steps + value / 2)
    }
}

impl Recurrence for OctalValues {
    fn extend(&mut self, values: &mut Vec<u16>, len: usize, budget: &Budget) -> Result<()> {
        if self.reversed.len() < len {
            self.reversed = Vec::new();
            self.reversed = zeroed(len.next_power_of_two())?;
            self.reversed.iter_mut().rev().zip(&*values).for_each(|(copy, &value)| *copy = value);
        }
        for size in values.len()..len {
            if size == self.next_study {
                self.study(values);
            }
            let (value, steps) = self.next_value(values);
            let value = u16::try_from(value).map_err(|_| past_table(size as u64).limit(size as u64 - 1))?;
            if usize::from(value) == self.reached.len() {
                self.reached.resize(2 * self.reached.len(), 0);
            }
            if self.space.is_some_and(|space| space.is_rare(size, value)) {
                self.rare_piles.push((size as u32, value));
            }
            values.push(value);
            let place = self.reversed.len() - 1 - size;
            self.reversed[place] = value;
            budget.spend(steps as u64)?;
        }
        Ok(())
    }

    /// Guy and Smith (1956): with t the largest take and e ≥ 1, if G(n + p) = G(n) for
    /// e ≤ n < 2e + p + t, it holds for ever. That is for octal codes, which Grundy's game is not.
    fn proof_window(&self, len: usize) -> Option<usize> {
        (!self.digits.unequal).then(|| super::octal_window(len, self.digits.largest_take()))
    }

    fn next_look(&self, len: usize) -> usize {
        len + len / 8
    }

    fn bytes(&self) -> usize {
        self.marks.as_ref().map_or(0, |_| Marks::BYTES)
            + 2 * self.reversed.len()
            + 8 * (self.rare_piles.capacity() + self.varied_piles.capacity())
    }
}
