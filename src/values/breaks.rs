//! The two inner loops of take-and-break tables: marking what many breaks are worth, and searching the
//! breaks for one value.

use wide::{CmpEq, i8x16, i16x8};

/// As many sizes as a mask has bits.
pub const BLOCK: usize = 32;

/// A pile's size and value.
pub type Part = (u32, u16);

/// For each value, a byte for each size of a block. Any `u16` is a row, which spares a bounds check.
pub struct Marks(Box<[[i8; BLOCK]; 1 << 16]>);

impl Marks {
    pub const BYTES: usize = BLOCK << 16;

    pub fn new() -> Self {
        Self(vec![[0; BLOCK]; 1 << 16].try_into().expect("the lengths agree"))
    }

    /// Marks the break that has each of these parts, for a block of totals from `stones` up. The other
    /// parts are then neighbours in the table.
    #[inline(never)]
    pub fn mark(&mut self, values: &[u16], stones: usize, parts: &[Part]) {
        let rows = &mut *self.0;
        for &(size, value) in parts {
            let others = &values[stones - size as usize..][..BLOCK];
            // Spelled out, so that the build tuned for size unrolls it too.
            macro_rules! mark {
                ($($lane:literal)*) => { $(rows[usize::from(value ^ others[$lane])][$lane] = -1;)* };
            }
            mark!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
        }
    }

    /// Moves the marks into one mask for each value.
    pub fn drain_into(&mut self, masks: &mut [u32]) {
        for (mask, row) in masks.iter_mut().zip(self.0.iter_mut()) {
            let halves = row.as_chunks().0;
            *mask =
                i8x16::new(halves[0]).move_mask() as u32 | (i8x16::new(halves[1]).move_mask() as u32) << 16;
            *row = [0; BLOCK];
        }
    }
}

#[inline(always)]
fn lanes(values: &[u16; 8]) -> i16x8 {
    let [a, b, c, d, e, f, g, h] = *values;
    i16x8::new([a as i16, b as i16, c as i16, d as i16, e as i16, f as i16, g as i16, h as i16])
}

/// About how many pairs were compared before one had this XOR, or `None` if none has.
#[inline(never)]
pub fn find_xor(forward: &[u16], backward: &[u16], value: u16) -> Option<usize> {
    let wanted = i16x8::splat(value as i16);
    let (forward_runs, backward_runs) =
        (forward.as_chunks::<8>().0.as_chunks::<8>().0, backward.as_chunks::<8>().0.as_chunks::<8>().0);
    let runs = forward_runs.len().min(backward_runs.len());
    for run in 0..runs {
        macro_rules! hits {
            ($($part:literal)*) => { $((lanes(&forward_runs[run][$part]) ^ lanes(&backward_runs[run][$part])).cmp_eq(wanted))|* };
        }
        if hits!(0 1 2 3 4 5 6 7).any() {
            return Some(64 * run);
        }
    }
    forward.iter().zip(backward).skip(64 * runs).any(|(a, b)| a ^ b == value).then_some(forward.len())
}
