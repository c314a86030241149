//! The sparse space of a take-and-break game (Berlekamp, Conway and Guy, *Winning Ways*, chapter 4).
//!
//! A mask splits the values into *rare* and *common*, by the parity of their masked bits. Two common
//! parts always XOR to a rare value, so a common value can come only from a break with a rare part.
//! Any mask gives exact values; a good one makes few piles rare.

use crate::math::columns::has_odd_ones;
use crate::math::nimber::walsh_hadamard;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct SparseSpace {
    /// Over the value shifted up by one, with the parity of size + take in the low bit.
    mask: u32,
    take_parity: usize,
}

impl SparseSpace {
    fn key(self, size: usize, value: u16) -> u32 {
        (u32::from(value) << 1) | ((size + self.take_parity) & 1) as u32
    }

    pub fn is_rare(self, size: usize, value: u16) -> bool {
        !has_odd_ones((self.key(size, value) & self.mask).into())
    }

    /// The space with the fewest rare piles. A pile's parity may take part only if the takes that
    /// break all have the same parity.
    pub fn best(values: &[u16], value_bound: usize, breaking_takes: &[usize]) -> Self {
        let take_parity = breaking_takes.first().map_or(0, |take| take % 2);
        let stride = if breaking_takes.iter().all(|take| take % 2 == take_parity) { 1 } else { 2 };
        let space = Self { mask: 0, take_parity };
        let mut rare_less_common = vec![0; 2 * value_bound];
        for (size, &value) in values.iter().enumerate() {
            rare_less_common[space.key(size, value) as usize] += 1;
        }
        walsh_hadamard(&mut rare_less_common);
        let masks = (0..2 * value_bound).step_by(stride);
        Self { mask: masks.min_by_key(|&mask| rare_less_common[mask]).unwrap_or(0) as u32, ..space }
    }
}
