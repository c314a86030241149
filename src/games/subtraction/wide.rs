//! A set with more members, or larger ones, than a table can take. A pile that is smaller than the first of
//! those cannot take any of them, and so plays the game of the rest.

use super::set::{Members, Set};
use crate::games::PileGame;
use crate::moves::{Parts, Visit, Walk, visit_descending};
use crate::odds::{Range, Spectrum};
use crate::position::largest;
use crate::values::Table;
use crate::{Budget, Error, Reason, Result, limits};

pub struct Wide {
    set: Set,
    /// The least member that is left out of `rest`.
    horizon: u64,
    rest: Box<dyn PileGame>,
}

/// The first member past the limits. The first run needs no table, so it always fits.
fn horizon(runs: &[(u64, u64)]) -> Option<u64> {
    let mut room = limits::SET_MEMBERS;
    for (index, &(first, last)) in runs.iter().enumerate() {
        let past = (first + room).min(limits::SET_MEMBER + 1).max(first);
        if index > 0 && past <= last {
            return Some(past);
        }
        room = room.saturating_sub(last - first + 1);
    }
    None
}

impl Wide {
    pub fn of(set: &Set) -> Option<Box<dyn PileGame>> {
        let horizon = horizon(set.runs())?;
        let below = set.runs().iter().take_while(|run| run.0 < horizon);
        let rest = Set(Members::Runs(below.map(|run| (run.0, run.1.min(horizon - 1))).collect())).game();
        Some(Box::new(Self { set: set.clone(), horizon, rest }))
    }
}

impl PileGame for Wide {
    fn value(&self, size: u64) -> u64 {
        self.rest.value(size)
    }

    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.set.runs().iter().take_while(|run| run.0 <= size).try_for_each(|&(first, last)| {
            budget.spend(10)?;
            visit_descending(size - first, last.min(size) - first + 1, visit)
        })
    }

    fn options_worth(&self, size: u64, target: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.rest.options_worth(size, target, budget, visit)
    }

    fn option(&self, size: u64, parts: Parts, _budget: &Budget) -> Result<Option<Parts>> {
        Ok(self.set.option(size, parts))
    }

    fn is_tame(&self) -> bool {
        true
    }

    fn reach(&mut self, size: u64, budget: &Budget) -> Result<()> {
        if size < self.horizon {
            return self.rest.reach(size, budget);
        }
        let (reason, limit) = if self.horizon > limits::SET_MEMBER {
            (Reason::MemberTooLarge, limits::SET_MEMBER)
        } else {
            (Reason::SetTooLarge, limits::SET_MEMBERS)
        };
        let mut error = Error::new(reason, "set").number(self.horizon).limit(limit);
        error.0.reach = Some(self.horizon - 1);
        Err(error)
    }

    fn reach_piles(&mut self, piles: &[u64], budget: &Budget) -> Result<()> {
        self.reach(largest(piles), budget)
    }

    fn table(&self) -> Option<&Table> {
        self.rest.table()
    }

    fn spectrum(&self, range: Range, budget: &Budget) -> Result<Spectrum> {
        self.rest.spectrum(range, budget)
    }
}
