//! SplitMix64 (Steele, Lea and Flood, 2014), stretching the caller's seed over one draw.

pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Uniform from 0 up to but not including 1.
    pub fn share(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        self.share() < chance
    }

    /// Uniform in `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: u128) -> u128 {
        loop {
            let drawn = ((u128::from(self.next()) << 64) | u128::from(self.next())) >> bound.leading_zeros();
            if drawn < bound {
                return drawn;
            }
        }
    }
}
