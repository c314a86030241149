//! Subtraction values, a block of sizes at a time.
//!
//! Each value is also kept as one bit in a *plane*: a byte per size, for eight values. A member of at
//! least a block looks only at finished sizes, so the values that it reaches from a whole block are one
//! vector OR per plane. The few smaller members are followed one size at a time.

use super::Recurrence;
use super::planes::{BLOCK, gather_words, reached_by_block, settle_low_values};
use crate::error::reserve;
use crate::games::Set;
use crate::{Budget, Result};
use wide::u8x16;

/// Values past the planes take a plain mex, which by then is no slower.
const MOST_PLANES: usize = 32;
const PLANE_BYTES: usize = 96 << 20;

pub struct SubtractionValues {
    set: Set,
    /// The largest member of a finite set.
    largest: Option<usize>,
    members: Vec<u32>,
    members_bound: usize,
    /// Index i holds the size `dropped + i − BLOCK`: a block of zeros stands for the sizes below 0.
    planes: Vec<Vec<u8>>,
    dropped: usize,
    /// Whether every value so far has its plane. If not, no more are added.
    complete: bool,
    /// The values that small members reach from the next two blocks, in words of 64 values.
    near: [[u64; 2 * BLOCK]; MOST_PLANES / 8],
}

fn plain_mex(values: &[u16], members: &[u32]) -> usize {
    let mut seen = vec![false; members.len() + 1];
    for &member in members.iter().take_while(|&&member| member as usize <= values.len()) {
        seen[usize::from(values[values.len() - member as usize])] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}

impl SubtractionValues {
    pub fn new(set: Set) -> Self {
        let largest = set.runs().last().map(|run| run.1 as usize);
        let near = [[0; 2 * BLOCK]; MOST_PLANES / 8];
        Self {
            set,
            largest,
            members: Vec::new(),
            members_bound: 0,
            planes: Vec::new(),
            dropped: 0,
            complete: true,
            near,
        }
    }

    /// Makes room in the planes for the block that starts at `first`, and gives its index there.
    fn open_block(&mut self, first: usize) -> Result<usize> {
        if first + BLOCK > self.members_bound {
            self.members_bound = (first + BLOCK).next_power_of_two().max(1024);
            self.members = self
                .set
                .members_up_to(self.members_bound as u64)
                .iter()
                .map(|&member| member as u32)
                .collect();
        }
        let here = first + BLOCK - self.dropped;
        // A finite set never looks further back than its largest member, so the planes stay in cache.
        let stale = self.largest.map_or(0, |largest| here.saturating_sub(largest + BLOCK));
        let stale = if stale > 4096 + here / 4 { stale } else { 0 };
        self.dropped += stale;
        while self.planes.len() * here > PLANE_BYTES {
            self.planes.pop();
            self.complete = false;
        }
        for plane in &mut self.planes {
            plane.drain(..stale);
            reserve(plane, BLOCK)?;
            plane.resize(here - stale + BLOCK, 0);
        }
        Ok(here - stale)
    }

    /// Gives the steps that it took.
    #[inline(never)]
    fn add_block(&mut self, values: &mut Vec<u16>) -> Result<u64> {
        let here = self.open_block(values.len())?;
        let usable =
            &self.members[..self.members.partition_point(|&member| (member as usize) < values.len() + BLOCK)];
        let (small, large) = usable.split_at(usable.partition_point(|&member| (member as usize) < BLOCK));
        // Reads cost many times more once they outgrow the processor's cache.
        let read = if self.planes.len() * here.min(2 * BLOCK * large.len()) > 1 << 20 { 12 } else { 2 };
        let mut steps = BLOCK * (6 + small.len()) + self.planes.len() * (60 + read * large.len());
        for (planes, words) in self.planes.chunks(8).zip(&mut self.near) {
            let mut blocks = [[u8x16::ZERO; BLOCK / 16]; 8];
            blocks
                .iter_mut()
                .zip(planes)
                .for_each(|(block, plane)| *block = reached_by_block(plane, here, large));
            gather_words(&blocks, words);
        }
        for offset in settle_low_values(&mut self.planes, &mut self.near[0], values, here, small)..BLOCK {
            let mut value = self.near[0][offset].trailing_ones() as usize;
            while value >= 64
                && value.is_multiple_of(64)
                && let Some(words) = self.near.get(value / 64)
                && words[offset] & 1 == 1
            {
                value += words[offset].trailing_ones() as usize;
            }
            if value / 8 >= self.planes.len() {
                if self.complete && self.planes.len() < MOST_PLANES {
                    self.planes.push(vec![0; here + BLOCK]);
                } else {
                    value = plain_mex(values, usable);
                    steps += 50 + 3 * usable.len();
                }
            }
            values.push(value as u16);
            if let Some(plane) = self.planes.get_mut(value / 8) {
                plane[here + offset] = 1 << (value % 8);
                for &member in small {
                    self.near[value / 64][(offset + member as usize) % (2 * BLOCK)] |= 1 << (value % 64);
                }
            }
        }
        for word in &mut self.near[..self.planes.len().div_ceil(8)] {
            word.copy_within(BLOCK.., 0);
            word[BLOCK..].fill(0);
        }
        Ok(steps as u64)
    }
}

impl Recurrence for SubtractionValues {
    fn extend(&mut self, values: &mut Vec<u16>, len: usize, budget: &Budget) -> Result<()> {
        while values.len() < len {
            budget.spend(self.add_block(values)?)?;
        }
        Ok(())
    }

    fn proof_window(&self, _len: usize) -> Option<usize> {
        self.largest
    }

    fn next_look(&self, len: usize) -> usize {
        4 * len
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + 4 * self.members.len() + self.planes.iter().map(Vec::capacity).sum::<usize>()
    }
}
