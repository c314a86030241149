//! Nim: take one or more stones from one pile.
//!
//! **Theorem** (Bouton, 1901). A pile's value is its size, since it can move to every smaller size
//! and to no other.

use super::{Kind, PileGame, Piles};
use crate::moves::{Parts, Visit, Walk, visit_descending};
use crate::odds::{Range, Spectrum};
use crate::{Budget, Result};

pub const KIND: Kind =
    Kind::new("nim", "Take one or more stones from one pile.", "3 4 5", |_| Piles::of(Box::new(Nim)));

pub(crate) struct Nim;

impl PileGame for Nim {
    fn value(&self, size: u64) -> u64 {
        size
    }

    fn options(&self, size: u64, _: &Budget, visit: &mut Visit<Parts>) -> Walk {
        visit_descending(size.saturating_sub(1), size, visit)
    }

    fn options_worth(&self, size: u64, target: u64, _: &Budget, visit: &mut Visit<Parts>) -> Walk {
        if target < size { visit_descending(target, 1, visit) } else { Ok(()) }
    }

    fn option(&self, size: u64, parts: Parts, _budget: &Budget) -> Result<Option<Parts>> {
        Ok(matches!(parts[..], [left] if left < size).then_some(parts))
    }

    fn is_unbounded(&self) -> bool {
        true
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn spectrum(&self, range: Range, _: &Budget) -> Result<Spectrum> {
        Ok(Spectrum::of_interval(range))
    }
}
