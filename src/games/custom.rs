//! A game whose moves the caller lists. Every part must be smaller than its pile, so play ends.

use super::{Kind, PileGame, Setting, SettingName, Sum};
use crate::budget::MOVE_STEPS;
use crate::error::reserve;
use crate::games::moves::{Parts, Visit, Walk};
use crate::games::position::without_order;
use crate::math::interner::Interner;
use crate::math::nimber::mex;
use crate::questions::odds::{Range, Spectrum};
use crate::values::past_table;
use crate::{Budget, Error, Reason, Result, limits};
use std::rc::Rc;

pub const KIND: Kind = Kind {
    settings: &[Setting::new(
        SettingName::Moves,
        "",
        "For each move from a pile of this size (1 or more), the smaller piles that it leaves.",
    )],
    breaks_piles: true,
    ..Kind::new("custom", "Whatever the function lists.", "3 4 5", |settings| {
        Sum::of(Box::new(Custom { lister: settings.moves.clone(), values: Vec::new() }))
    })
    .by_values()
};

/// For each move from a pile of some size, the piles that it leaves. Moves may repeat or hold zeros.
#[derive(Clone)]
pub struct MoveLister(pub Rc<dyn Fn(u64) -> Result<Vec<Vec<u64>>>>);

impl PartialEq for MoveLister {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

struct Custom {
    lister: Option<MoveLister>,
    values: Vec<u32>,
}

fn tidy(parts: Parts) -> Parts {
    let mut parts = without_order(parts);
    parts.reverse();
    parts.resize(parts.len().max(1), 0);
    parts
}

impl Custom {
    fn listed(&self, size: u64, budget: &Budget) -> Result<Vec<Parts>> {
        // No move can shrink an empty pile, so the function is spared that case.
        let moves =
            self.lister.as_ref().filter(|_| size > 0).map_or(Ok(Vec::new()), |lister| lister.0(size))?;
        budget.spend(6 * MOVE_STEPS)?;
        for parts in &moves {
            budget.spend_on_piles(parts.len())?;
            if let Some(&part) = parts.iter().find(|&&part| part >= size) {
                return Err(Error::new(Reason::NotShrinking, "moves").number(part).limit(size));
            }
        }
        Ok(moves)
    }

    fn worth(&self, parts: &[u64]) -> u64 {
        self.nim_sum(parts, false).xor
    }
}

impl PileGame for Custom {
    fn value(&self, size: u64) -> u64 {
        self.values[size as usize].into()
    }

    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        let mut distinct = Interner::default();
        for parts in self.listed(size, budget)? {
            distinct.intern(&tidy(parts))?;
        }
        visit(distinct.len() as u128, &|index| distinct.get(index as usize))
    }

    fn options_worth(&self, size: u64, target: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.options(size, budget, &mut |count, nth| {
            let mut worthy = (0..count).map(nth).filter(|parts| self.worth(parts) == target);
            worthy.try_for_each(|parts| visit(1, &|_| parts.clone()))
        })
    }

    fn option(&self, size: u64, parts: Parts) -> Result<Option<Parts>> {
        let parts = tidy(parts);
        let legal = self.listed(size, &Budget::default())?.into_iter().any(|listed| tidy(listed) == parts);
        Ok(legal.then_some(parts))
    }

    fn is_tame(&self) -> bool {
        false
    }

    fn is_tabulated(&self) -> bool {
        true
    }

    fn reach(&mut self, size: u64, budget: &Budget) -> Result<()> {
        if size >= limits::TABLE {
            return Err(past_table(size));
        }
        for next in self.values.len() as u64..=size {
            let reached: Vec<u64> =
                self.listed(next, budget)?.iter().map(|parts| self.worth(parts)).collect();
            reserve(&mut self.values, 1)?;
            self.values.push(mex(&reached) as u32);
        }
        Ok(())
    }

    fn spectrum(&self, range: Range, budget: &Budget) -> Result<Spectrum> {
        Spectrum::of_counts(&mut (range.min..=range.max).map(|size| (self.value(size), 1)), budget)
    }
}
