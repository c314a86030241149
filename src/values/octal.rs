//! Take-and-break values, by the sparse-space method.
//!
//! The breaks with a rare part are all tried, which settles every common value. A rare value that is
//! still missing is then searched for, many breaks to a vector, against a reversed copy of the table.

use super::sparse_space::SparseSpace;
use super::{Recurrence, past_table};
use crate::error::zeroed;
use crate::games::Digits;
use crate::{Budget, Result};
use wide::i16x8;

/// Marking this many breaks per possible value finds most values more cheaply than searching for each.
const MARKED_PER_VALUE: usize = 1;
/// Rare piles are tried one at a time, so they must be this much fewer than all piles to pay.
const RARITY: usize = 12;

pub struct OctalValues {
    digits: Digits,
    breaking_takes: Vec<usize>,
    /// A power of two above every value, and so above every XOR of two.
    value_bound: usize,
    /// `None` while too many piles are rare under every mask.
    space: Option<SparseSpace>,
    rare_piles: Vec<(u32, u16)>,
    next_space_choice: usize,
    /// The table, written backwards from the end.
    reversed: Vec<u16>,
    /// Any `u16` is an index, which spares the inner loops a bounds check.
    seen: Box<[bool; 1 << 16]>,
}

/// How many pairs were compared before one had this XOR, or `None` if none has.
fn find_xor(forward: &[u16], backward: &[u16], value: u16) -> Option<usize> {
    let lanes = |values: &[u16; 8]| i16x8::new(values.map(|value| value as i16));
    let wanted = i16x8::splat(value as i16);
    let ((forward_runs, forward_rest), (backward_runs, backward_rest)) =
        (forward.as_chunks::<32>(), backward.as_chunks::<32>());
    for (run, (forward, backward)) in forward_runs.iter().zip(backward_runs).enumerate() {
        let (forward, backward) = (forward.as_chunks().0, backward.as_chunks().0);
        let hits = |part: usize| wide::CmpEq::cmp_eq(lanes(&forward[part]) ^ lanes(&backward[part]), wanted);
        if (hits(0) | hits(1) | hits(2) | hits(3)).any() {
            return Some(32 * run);
        }
    }
    forward_rest.iter().zip(backward_rest).any(|(a, b)| a ^ b == value).then_some(forward.len())
}

impl OctalValues {
    pub fn new(digits: Digits) -> Self {
        Self {
            breaking_takes: digits.takes_leaving(2),
            digits,
            value_bound: 1,
            space: None,
            rare_piles: Vec::new(),
            next_space_choice: 256,
            reversed: Vec::new(),
            seen: Box::new([false; 1 << 16]),
        }
    }

    fn choose_space(&mut self, values: &[u16]) {
        let space = SparseSpace::best(values, self.value_bound, &self.breaking_takes);
        let rare = (1..values.len()).filter(|&size| space.is_rare(size, values[size]));
        self.rare_piles = rare.map(|size| (size as u32, values[size])).take(values.len() / RARITY).collect();
        self.space = (self.rare_piles.len() < values.len() / RARITY).then_some(space);
        if self.space.is_none() {
            self.rare_piles.clear();
        }
        self.next_space_choice = values.len() + values.len() / 2;
    }

    /// The values of the smaller and of the larger parts, for the breaks of `stones` in order.
    fn breaks<'a>(&self, values: &'a [u16], reversed: &'a [u16], stones: usize) -> (&'a [u16], &'a [u16]) {
        match self.digits.half(stones as u64) as usize {
            0 => (&[], &[]),
            half => (&values[1..=half], &reversed[reversed.len() - stones..][..half]),
        }
    }

    /// Marks the values of all moves but the breaks into two common parts, and of a few of those.
    fn mark(&mut self, values: &[u16], marked: usize) -> usize {
        let size = values.len();
        self.seen[..self.value_bound].fill(false);
        let mut steps = 30 + self.value_bound;
        for take in 0..=size.min(self.digits.largest_take()) {
            let stones = size - take;
            steps += 5;
            if self.digits.allows(take as u64, usize::from(stones > 0)) {
                self.seen[usize::from(values[stones])] = true;
            }
            if !self.digits.allows(take as u64, 2) {
                continue;
            }
            let (smaller, larger) = self.breaks(values, &self.reversed, stones);
            let rare = &self.rare_piles[..self.rare_piles.partition_point(|rare| (rare.0 as usize) < stones)];
            let seen = &mut *self.seen;
            let zero_seen = seen[0];
            for &(part, value) in rare {
                seen[usize::from(value ^ values[stones - part as usize])] = true;
            }
            // Equal parts give 0, which is rare; if they are forbidden, leave 0 to the search.
            if self.digits.unequal {
                seen[0] = zero_seen;
            }
            for (a, b) in smaller.iter().zip(larger).take(marked) {
                seen[usize::from(a ^ b)] = true;
            }
            steps += 30 + rare.len() + marked.min(smaller.len());
        }
        steps
    }

    /// The next value, and the steps that it took.
    fn next_value(&mut self, values: &[u16]) -> (usize, usize) {
        let size = values.len();
        let marked = MARKED_PER_VALUE * self.value_bound;
        let mut steps = self.mark(values, marked);
        let mut is_found = |value: u16| {
            let may_be_missed = value == 0 || self.space.is_none_or(|space| space.is_rare(size, value));
            may_be_missed
                && self.breaking_takes.iter().any(|&take| {
                    let (smaller, larger) = self.breaks(values, &self.reversed, size.saturating_sub(take));
                    let from = marked.min(smaller.len());
                    let found = find_xor(&smaller[from..], &larger[from..], value);
                    steps += 30 + found.unwrap_or(smaller.len() - from) / 10;
                    found.is_some()
                })
        };
        let value = (0..self.value_bound).find(|&value| !self.seen[value] && !is_found(value as u16));
        (value.unwrap_or(self.value_bound), steps)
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
            if size == self.next_space_choice {
                self.choose_space(values);
            }
            let (value, steps) = self.next_value(values);
            let value = u16::try_from(value).map_err(|_| past_table(size as u64).limit(size as u64 - 1))?;
            self.value_bound = self.value_bound.max((usize::from(value) + 1).next_power_of_two());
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
        (!self.digits.unequal).then(|| len - len.saturating_sub(self.digits.largest_take()) / 2)
    }

    fn next_look(&self, len: usize) -> usize {
        len + len / 8
    }

    fn bytes(&self) -> usize {
        self.seen.len() + 2 * self.reversed.len() + 8 * self.rare_piles.capacity()
    }
}
