//! Moves as people give them: by what is left, of one pile or of the whole position.

use crate::games::moves::{Parts, apply, one_change};
use crate::{Budget, Change, Move, Result, Solver};

fn without_zeros(sizes: &[u64]) -> Vec<u64> {
    sizes.iter().copied().filter(|&size| size > 0).collect()
}

impl Solver {
    /// The legal move that leaves these parts of one pile. Empty parts may be written or left out.
    pub fn move_leaving(
        &self,
        piles: &[u64],
        pile: usize,
        parts: &[u64],
        budget: &Budget,
    ) -> Result<Option<Move>> {
        let mut parts: Parts = without_zeros(parts);
        loop {
            let found = self.complete(piles, &one_change(pile, parts.clone()), budget)?;
            // Only a split is written with two parts whatever they hold.
            if found.is_some() || parts.len() >= 2 {
                return Ok(found);
            }
            parts.push(0);
        }
    }

    /// The legal move from one position to the other. Piles keep their order; where they are played
    /// apart, empty ones may be written or left out.
    pub fn move_between(&self, before: &[u64], after: &[u64], budget: &Budget) -> Result<Option<Move>> {
        if before.len() == after.len() || (self.kind.has_allowance && !after.is_empty()) {
            let changed = (0..after.len()).filter(|&pile| before.get(pile) != Some(&after[pile]));
            let changes: Move = changed.map(|pile| Change { pile, to: vec![after[pile]] }).collect();
            let whole = self
                .complete(before, &changes, budget)?
                .filter(|whole| apply(before, whole).starts_with(after));
            if whole.is_some() {
                return Ok(whole);
            }
        }
        if self.game.pile_game().is_none() {
            return Ok(None);
        }
        // Every part is smaller than its pile, so the first pile that differs is the one that changed.
        let after = without_zeros(after);
        let mut filled = (0..before.len()).filter(|&pile| before[pile] > 0).enumerate();
        let Some((place, pile)) = filled.find(|&(place, pile)| after.get(place) != Some(&before[pile]))
        else {
            return Ok(None);
        };
        match after[place..].strip_suffix(&without_zeros(&before[pile + 1..])[..]) {
            Some(parts) => self.move_leaving(before, pile, parts, budget),
            None => Ok(None),
        }
    }
}
