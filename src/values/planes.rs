//! The inner loops of subtraction tables, on planes that hold a bit for each size and value.

use wide::{i8x16, u8x16};

pub const BLOCK: usize = 64;
pub const SPAN: usize = 8 * BLOCK;

/// One plane's bytes for a block of sizes.
type Block = [u8x16; BLOCK / 16];

/// One plane's bytes for a span of sizes.
pub type Span = [Block; SPAN / BLOCK];

/// A bit for each of 64 values, for each size of a block. The second half catches moves from the next.
pub type Words = [u64; 2 * BLOCK];

pub const EMPTY_SPAN: Span = [[u8x16::ZERO; BLOCK / 16]; SPAN / BLOCK];

/// What the members reach from a span. Two blocks fill half the registers, and a group's reads the cache.
pub fn reach_span(plane: &[u8], here: usize, members: &[u32], reached: &mut Span) {
    *reached = EMPTY_SPAN;
    for group in members.chunks(128) {
        for (index, pair) in reached.as_chunks_mut().0.iter_mut().enumerate() {
            reach_two_blocks(plane, here + 2 * BLOCK * index, group, pair);
        }
    }
}

#[inline(never)]
fn reach_two_blocks(plane: &[u8], here: usize, members: &[u32], reached: &mut [Block; 2]) {
    let [mut first, mut second] = *reached;
    for &member in members {
        let earlier = &plane[here - member as usize..][..2 * BLOCK];
        (first, second) = (or(first, earlier), or(second, &earlier[BLOCK..]));
    }
    *reached = [first, second];
}

/// Adds what the members reach from a block.
#[inline(never)]
pub fn reach_block(plane: &[u8], here: usize, members: &[u32], reached: &Block) -> Block {
    members.iter().fold(*reached, |reached, &member| or(reached, &plane[here - member as usize..]))
}

#[inline(always)]
fn or([a, b, c, d]: Block, earlier: &[u8]) -> Block {
    let bytes = earlier[..BLOCK].as_chunks().0;
    [a | u8x16::new(bytes[0]), b | u8x16::new(bytes[1]), c | u8x16::new(bytes[2]), d | u8x16::new(bytes[3])]
}

/// Turns eight planes into a word for each size. Three perfect shuffles put each size's bytes side by side.
#[inline(never)]
pub fn gather_words(blocks: &[Block; 8], words: &mut Words) {
    let shuffle = |[a, b, c, d, e, f, g, h]: [u8x16; 8]| {
        let (low, high) = (u8x16::unpack_low, u8x16::unpack_high);
        [low(a, e), high(a, e), low(b, f), high(b, f), low(c, g), high(c, g), low(d, h), high(d, h)]
    };
    for (part, words) in words[..BLOCK].as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let pairs = shuffle(shuffle(shuffle(blocks.each_ref().map(|block| block[part]))));
        for (words, pair) in words.as_chunks_mut::<2>().0.iter_mut().zip(pairs) {
            let both = u128::from_le_bytes(pair.to_array());
            *words = [both as u64, (both >> 64) as u64];
        }
    }
}

/// 1 << place for the places below 8, and 0 for the rest.
fn bit_of_each(places: u8x16) -> u8x16 {
    let bits = i8x16::new([1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0]);
    let places = places.min(u8x16::splat(8)).to_array().map(u8::cast_signed);
    u8x16::new(bits.swizzle(i8x16::new(places)).to_array().map(i8::cast_unsigned))
}

/// The usual case, kept lean: settles sizes for as long as each value is in the first word and has its
/// plane. Gives how many it settled.
#[inline(never)]
pub fn settle_low_values(
    planes: &mut [Vec<u8>],
    words: &mut Words,
    values: &mut Vec<u16>,
    here: usize,
    small: &[u32],
) -> usize {
    let bound = 8 * planes.len().min(8) as u32;
    let (mut settled, mut count) = ([u8::MAX; BLOCK], 0);
    while count < BLOCK && words[count].trailing_ones() < bound {
        let value = words[count].trailing_ones();
        settled[count] = value as u8;
        small.iter().for_each(|&member| words[(count + member as usize) % (2 * BLOCK)] |= 1 << value);
        count += 1;
    }
    values.extend(settled[..count].iter().map(|&value| u16::from(value)));
    for (index, plane) in planes.iter_mut().take(8).enumerate() {
        let first_value = u8x16::splat(8 * index as u8);
        for (bits, &values) in plane[here..].as_chunks_mut().0.iter_mut().zip(settled.as_chunks().0) {
            *bits = bit_of_each(u8x16::new(values) - first_value).to_array();
        }
    }
    count
}
