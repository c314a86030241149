//! The sum of Grundy values, and the two rules that read an outcome from it.

use crate::Outcome;

/// All that either convention needs to know about a list of values.
#[derive(Clone, Copy, Default)]
pub struct NimSum {
    pub xor: u64,
    /// How many values are above 1. Only misère play counts them.
    pub large: u64,
}

impl NimSum {
    pub fn of(values: impl Iterator<Item = u64>, misere: bool) -> Self {
        if !misere {
            return Self { xor: values.fold(0, |xor, value| xor ^ value), large: 0 };
        }
        values.fold(Self::default(), |sum, value| Self {
            xor: sum.xor ^ value,
            large: sum.large + u64::from(value > 1),
        })
    }

    pub fn without(self, value: u64) -> Self {
        Self { xor: self.xor ^ value, large: self.large.saturating_sub(u64::from(value > 1)) }
    }

    /// Misère play parts from normal play once every value is at most 1.
    pub fn is_endgame(self, misere: bool) -> bool {
        misere && self.large == 0
    }

    /// The one value that, put beside these, makes a lost position.
    pub fn balancing_value(self, misere: bool) -> u64 {
        self.xor ^ u64::from(self.is_endgame(misere))
    }

    pub fn outcome(self, misere: bool) -> Outcome {
        Outcome::lost_if(self.balancing_value(misere) == 0)
    }
}

/// The least number that is not among the values.
pub fn mex(values: &[u64]) -> u64 {
    let mut seen = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        seen[value as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}

/// The transform that turns XOR into a product. The length must be a power of two.
pub fn walsh_hadamard(counts: &mut [i128]) {
    for bit in 0..counts.len().ilog2() {
        for low in (0..counts.len()).filter(|index| (index >> bit) & 1 == 0) {
            let high = low | (1 << bit);
            (counts[low], counts[high]) = (counts[low] + counts[high], counts[low] - counts[high]);
        }
    }
}
