//! What each size of pile can leave, listed once. A guess is judged against these many times.

use crate::error::reserve;
use crate::moves::finish;
use crate::pile_game::{Left, PileGame};
use crate::{Budget, Result};

/// In place of a count of piles.
const BREAKS: u32 = u32::MAX;

/// Each entry is a count of piles and then those piles.
#[derive(Default)]
pub struct Options {
    words: Vec<u32>,
    ends: Vec<u32>,
}

impl Options {
    pub fn bytes(&self) -> usize {
        4 * (self.words.len() + self.ends.len())
    }

    /// Lists the next size, from 1.
    pub fn extend(&mut self, game: &dyn PileGame, budget: &Budget) -> Result<()> {
        let words = &mut self.words;
        finish(game.leaves(self.ends.len() as u64 + 1, budget, &mut |left| {
            let (count, numbers) = match left {
                Left::Parts(parts) => (parts.len() as u32, parts),
                Left::Breaks { stones, half } => (BREAKS, &[stones, half][..]),
            };
            reserve(words, numbers.len() + 1)?;
            words.push(count);
            numbers.iter().for_each(|&number| words.push(number as u32));
            Ok(budget.spend(50)?)
        }))?;
        self.ends.push(self.words.len() as u32);
        Ok(())
    }

    /// Whether any move from a listed size leaves parts that pass the test.
    #[inline(always)]
    pub fn any(&self, size: u32, mut test: impl FnMut(&[u32]) -> bool) -> bool {
        let end = |size: u32| size.checked_sub(1).map_or(0, |place| self.ends[place as usize] as usize);
        let mut words = &self.words[end(size.saturating_sub(1))..end(size)];
        while let Some((&count, rest)) = words.split_first() {
            let parts;
            (parts, words) = rest.split_at(if count == BREAKS { 2 } else { count as usize });
            let passes = match count {
                BREAKS => (1..parts[1] + 1).any(|smaller| test(&[parts[0] - smaller, smaller])),
                _ => test(parts),
            };
            if passes {
                return true;
            }
        }
        false
    }
}
