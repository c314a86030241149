//! The columns of Fibonacci Nim for any k: H₁ = 1 and Hⱼ₊₁ = Hⱼ + Hₘ, with m least such that k·Hₘ ≥ Hⱼ.
//!
//! With k = 10^6 there are thirty million below 2^63, so they are not stored. A *cursor* holds a column, the
//! earlier one that is added to it, the one that is added to that, and so on, and can step to the next alone.
//! Cursors are kept only at intervals.

use crate::{Budget, Result};

type Cursor = Vec<u64>;

pub struct Columns {
    k: u64,
    stride: u64,
    /// One for each `stride` columns. The last is past every size that has been reached.
    kept: Vec<Cursor>,
}

fn step(cursor: &mut Cursor, level: usize, k: u64) {
    if level + 1 == cursor.len() {
        cursor.push(1);
    }
    while cursor[level + 1].saturating_mul(k) < cursor[level] {
        step(cursor, level + 1, k);
    }
    cursor[level] = cursor[level].saturating_add(cursor[level + 1]);
}

impl Columns {
    pub fn new(k: u64) -> Self {
        Self { k, stride: 1 + k / 1000, kept: vec![vec![1]] }
    }

    /// The steps that it takes to find one column.
    pub fn cost(&self) -> u64 {
        100 + 10 * self.stride
    }

    /// Work done before a refusal is kept.
    pub fn reach(&mut self, size: u64, budget: &Budget) -> Result<()> {
        while let Some(last) = self.kept.last().filter(|last| last[0] <= size) {
            budget.spend(self.cost())?;
            let mut cursor = last.clone();
            (0..self.stride).for_each(|_| step(&mut cursor, 0, self.k));
            self.kept.push(cursor);
        }
        Ok(())
    }

    /// How far `reach` has come, and a bound on its work: the columns at least double in every k.
    pub fn progress(&self, size: u64) -> (u64, u64) {
        (self.kept.len() as u64, u64::from((size | 1).ilog2() + 1) * self.k / self.stride + 2)
    }

    pub fn bytes(&self) -> usize {
        self.kept.len() * (32 + 16 * self.kept.last().map_or(0, Vec::len))
    }

    /// The largest column up to a size that has been reached, and how many there are up to it.
    pub fn up_to(&self, size: u64) -> (u64, u64) {
        let Some(place) = self.kept.partition_point(|cursor| cursor[0] <= size).checked_sub(1) else {
            return (0, 0);
        };
        let mut found = (self.kept[place][0], place as u64 * self.stride + 1);
        if self.stride > 1 {
            let mut cursor = self.kept[place].clone();
            step(&mut cursor, 0, self.k);
            while cursor[0] <= size {
                found = (cursor[0], found.1 + 1);
                step(&mut cursor, 0, self.k);
            }
        }
        found
    }

    /// The size as a sum of columns, the largest first. Each is more than k times the next.
    pub fn terms(&self, mut size: u64) -> Vec<u64> {
        let mut terms = Vec::new();
        while size > 0 {
            let term = self.up_to(size).0;
            terms.push(term);
            size -= term;
        }
        terms
    }
}
