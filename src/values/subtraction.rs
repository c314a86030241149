//! Subtraction values, a block of sizes at a time.
//!
//! Each value is also kept as one bit in a *plane*: a byte per size, for eight values. What a member
//! reaches from a whole block is then one vector OR per plane. Only the moves within a block, by the few
//! small members, are followed one size at a time. The largest members are read for a *span* of blocks
//! at once, which is kinder to the processor's cache.

use super::Recurrence;
use super::planes::{
    BLOCK, EMPTY_SPAN, SPAN, Span, Words, gather_words, reach_block, reach_span, settle_low_values,
};
use crate::Set;
use crate::error::{reserve, zeroed};
use crate::{Budget, Result};

/// Values past the planes take a plain mex, which by then is no slower.
const MOST_PLANES: usize = 32;
const PLANE_BYTES: usize = 96 << 20;
/// A plane costs about as much as this many plain mexes in each span.
const MEXES_PER_PLANE: usize = 6;

pub struct SubtractionValues {
    set: Set,
    /// The largest member of a finite set.
    largest: Option<usize>,
    members: Vec<u32>,
    members_bound: usize,
    /// Index i holds the size `dropped + i − SPAN`. Sizes below 0, and those not yet settled, are zeros.
    planes: Vec<Vec<u8>>,
    dropped: usize,
    /// How many values of this span have been past the planes.
    plain_mexes: usize,
    /// For each plane, what the members of at least a span reach from this span.
    far: Vec<Span>,
    /// For each eight planes, what this block reaches.
    reached: [Words; MOST_PLANES / 8],
}

fn below(members: &[u32], bound: usize) -> &[u32] {
    &members[..members.partition_point(|&member| (member as usize) < bound)]
}

fn plain_mex(values: &[u16], usable: &[u32]) -> usize {
    let mut seen = vec![false; usable.len() + 1];
    for &member in usable {
        seen[usize::from(values[values.len() - member as usize])] = true;
    }
    seen.iter().take_while(|&&seen| seen).count()
}

impl SubtractionValues {
    pub fn new(set: Set) -> Self {
        Self {
            largest: set.runs().last().map(|run| run.1 as usize),
            set,
            members: Vec::new(),
            members_bound: 0,
            planes: Vec::new(),
            dropped: 0,
            plain_mexes: 0,
            far: Vec::new(),
            reached: [[0; 2 * BLOCK]; MOST_PLANES / 8],
        }
    }

    fn add_plane(&mut self, values: &[u16]) -> Result<()> {
        let mut plane = zeroed(values.len() + SPAN - self.dropped)?;
        for (bits, &value) in plane.iter_mut().rev().zip(values.iter().rev()) {
            *bits = u8::from(usize::from(value / 8) == self.planes.len()) << (value % 8);
        }
        self.planes.push(plane);
        Ok(())
    }

    /// Keeps the planes that pay and fit, each with room for another span. Gives where that begins.
    fn fit_planes(&mut self, values: &[u16]) -> Result<usize> {
        let here = values.len() + SPAN - self.dropped;
        let pays = std::mem::take(&mut self.plain_mexes) > MEXES_PER_PLANE || values.is_empty();
        if pays && self.planes.len() < MOST_PLANES.min(PLANE_BYTES / here / 2) {
            self.add_plane(values)?;
        }
        self.planes.truncate(PLANE_BYTES / here);
        // A finite set never looks further back than its largest member, so the planes stay in cache.
        let stale = self.largest.map_or(0, |largest| here.saturating_sub(largest + SPAN));
        let stale = if stale > 4096 + here / 4 { stale } else { 0 };
        self.planes.iter_mut().try_for_each(|plane| reserve(plane, SPAN))?;
        self.dropped += stale;
        for plane in &mut self.planes {
            plane.drain(..stale);
            plane.resize(here - stale + SPAN, 0);
        }
        Ok(here - stale)
    }

    /// Gives the steps that it took.
    #[inline(never)]
    fn open_span(&mut self, values: &[u16]) -> Result<usize> {
        let end = values.len() + SPAN;
        if end > self.members_bound {
            self.members_bound = end.next_power_of_two();
            let members = self.set.members_up_to(self.members_bound as u64);
            self.members = members.iter().map(|&member| member as u32).collect();
        }
        let here = self.fit_planes(values)?;
        let far = &below(&self.members, end)[below(&self.members, SPAN).len()..];
        self.far.resize(self.planes.len(), EMPTY_SPAN);
        for (plane, reached) in self.planes.iter().zip(&mut self.far) {
            reach_span(plane, here, far, reached);
        }
        // Reads cost many times more once they outgrow the processor's cache.
        let read = if self.planes.len() * here.min(SPAN * far.len()) > 4 << 20 { 70 } else { 14 };
        Ok(self.planes.len() * far.len() * read)
    }

    /// Settles the next size of a block, whatever its value. Gives the steps that a plain mex took.
    #[inline(never)]
    fn settle_any_value(&mut self, values: &mut Vec<u16>) -> usize {
        let (offset, mut value, mut steps) = (values.len() % BLOCK, 0, 0);
        for words in &self.reached[..self.planes.len().div_ceil(8)] {
            value += words[offset].trailing_ones() as usize;
            if words[offset] != u64::MAX {
                break;
            }
        }
        if value / 8 >= self.planes.len() {
            let usable = below(&self.members, values.len() + 1);
            let read = if usable.last().is_some_and(|&member| member > 1 << 20) { 6 } else { 3 };
            (value, steps) = (plain_mex(values, usable), 50 + read * usable.len());
            self.plain_mexes += 1;
        }
        if let Some(plane) = self.planes.get_mut(value / 8) {
            plane[values.len() + SPAN - self.dropped] = 1 << (value % 8);
            for &member in self.members.iter().take_while(|&&member| (member as usize) < BLOCK) {
                self.reached[value / 64][offset + member as usize] |= 1 << (value % 64);
            }
        }
        values.push(value as u16);
        steps
    }

    /// Gives the steps that it took.
    #[inline(never)]
    fn add_block(&mut self, values: &mut Vec<u16>) -> Result<usize> {
        let block_in_span = values.len() % SPAN / BLOCK;
        let mut steps = if block_in_span == 0 { self.open_span(values)? } else { 0 };
        let here = values.len() + SPAN - self.dropped;
        let close = below(&self.members, SPAN);
        let small = below(close, BLOCK);
        steps += BLOCK * (6 + small.len()) + self.planes.len() * (40 + 2 * close.len());
        for ((planes, far), words) in self.planes.chunks(8).zip(self.far.chunks(8)).zip(&mut self.reached) {
            let mut blocks = EMPTY_SPAN;
            for ((block, plane), far) in blocks.iter_mut().zip(planes).zip(far) {
                *block = reach_block(plane, here, close, &far[block_in_span]);
            }
            gather_words(&blocks, words);
        }
        for _ in settle_low_values(&mut self.planes, &mut self.reached[0], values, here, small)..BLOCK {
            steps += 10 + self.settle_any_value(values);
        }
        Ok(steps)
    }
}

impl Recurrence for SubtractionValues {
    fn extend(&mut self, values: &mut Vec<u16>, len: usize, budget: &Budget) -> Result<()> {
        while values.len() < len {
            budget.spend(self.add_block(values)? as u64)?;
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
        let planes: usize = self.planes.iter().map(|plane| plane.capacity() + SPAN).sum();
        size_of::<Self>() + 4 * self.members.len() + planes
    }
}
