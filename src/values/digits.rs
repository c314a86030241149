//! The digits of an octal code.

/// Digit j governs taking j stones: bit 1 allows it when nothing is left, bit 2 when one pile is, and
/// bit 4 when two are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digits {
    pub digits: Vec<u8>,
    /// Grundy's game forbids a break into equal parts.
    pub unequal: bool,
}

impl Digits {
    /// The takes, ascending, that may leave this many piles.
    pub fn takes_leaving(&self, piles: usize) -> Vec<usize> {
        (0..self.digits.len()).filter(|&take| self.allows(take as u64, piles)).collect()
    }

    pub fn allows(&self, take: u64, piles: usize) -> bool {
        take < self.digits.len() as u64 && (self.digits[take as usize] >> piles) & 1 == 1
    }

    pub fn largest_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// The largest that the smaller part of a break may be.
    pub fn half(&self, stones: u64) -> u64 {
        stones.saturating_sub(self.unequal.into()) / 2
    }
}
