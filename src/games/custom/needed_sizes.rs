//! A custom game's values for only the sizes that some piles can reach.

use super::source::Lister;
use crate::error::reserve;
use crate::math::interner::Interner;
use crate::values::reachable::{ENDS_MOVE, NOTHING, Reachable};
use crate::{Budget, Error, Reason, Result};

const PART_STEPS: u64 = 60;

/// A size's state is its id plus one.
#[derive(Default)]
pub struct NeededSizes {
    sizes: Interner,
    reachable: Reachable,
}

impl NeededSizes {
    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    pub fn work(&self) -> u64 {
        self.reachable.work
    }

    pub fn bytes(&self) -> usize {
        self.sizes.bytes() + self.reachable.bytes()
    }

    pub fn known(&self, size: u64) -> Option<u32> {
        self.reachable.known(self.sizes.find(size)? as u32 + 1)
    }

    /// Refuses like a full search once it has met more than `most` sizes in all.
    pub fn reach(&mut self, lister: &mut Lister, size: u64, most: usize, budget: &Budget) -> Result<()> {
        let Self { sizes, reachable } = self;
        let root = sizes.intern(&[size])? as u32 + 1;
        let mut list = |state: u32, states: &mut Vec<u32>| {
            let moves = lister.list(sizes.get(state as usize - 1)[0], budget)?;
            budget.spend(4 * PART_STEPS)?;
            moves.for_each(&mut |parts| {
                budget.spend(PART_STEPS * parts.len() as u64)?;
                reserve(states, parts.len() + 1)?;
                let mut last = NOTHING;
                for &part in parts {
                    states.extend((last != NOTHING).then_some(last));
                    last = sizes.intern(&[part])? as u32 + 1;
                }
                states.push(last | ENDS_MOVE);
                if sizes.len() > most { Err(Error::new(Reason::SearchLimit, "")) } else { Ok(()) }
            })
        };
        reachable.value(root, &mut list, budget).map(drop)
    }
}
