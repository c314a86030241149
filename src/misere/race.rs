//! The search and the quotient, side by side.
//!
//! The search suits a few large piles and the quotient any number of smaller ones, and neither's cost can be told
//! beforehand. So the quotient gets a step for each that the search takes, and whichever is first answers.

use super::quotient::Quotient;
use crate::misere::search::{Tree, declined};
use crate::moves::{Parts, Visit, Walk};
use crate::pile_game::PileGame;
use crate::position::largest;
use crate::{Budget, Outcome, Result};
use std::cell::{Cell, RefCell};

/// A search shorter than this does not start the quotient.
const TURN_STEPS: i64 = 200_000;

pub struct Race<'a> {
    game: &'a dyn PileGame,
    quotient: RefCell<&'a mut Quotient>,
    /// The largest pile.
    top: u64,
    /// The steps that the quotient is owed. It carries over from one question to the next.
    owed: &'a Cell<i64>,
    /// What the budget held at the last look.
    left: Cell<u64>,
}

impl<'a> Race<'a> {
    pub fn new(
        game: &'a dyn PileGame,
        quotient: &'a mut Quotient,
        piles: &[u64],
        owed: &'a Cell<i64>,
        budget: &Budget,
    ) -> Self {
        Self {
            game,
            quotient: RefCell::new(quotient),
            top: largest(piles),
            owed,
            left: Cell::new(budget.left()),
        }
    }
}

impl Tree for Race<'_> {
    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.game.options(size, budget, visit)
    }

    fn skips_sizes(&self) -> bool {
        self.game.skips_sizes()
    }

    fn known(&self, sizes: &mut dyn Iterator<Item = u64>) -> Option<Outcome> {
        let quotient = self.quotient.borrow();
        let (monoid, mut class) = (quotient.monoid(), 0);
        for size in sizes {
            class = monoid.times(class, quotient.class_if_reached(size)?);
        }
        Some(Outcome::lost_if(monoid.is_lost(class)))
    }

    fn meanwhile(&self, budget: &Budget) -> Result<()> {
        let mut quotient = self.quotient.borrow_mut();
        if quotient.might_reach(self.game, self.top) {
            let mut owed = self.owed.get() + (self.left.replace(budget.left()) - budget.left()) as i64;
            if owed >= TURN_STEPS {
                owed = (owed - quotient.reach_aside(self.game, self.top, owed as u64, budget) as i64).min(0);
            }
            self.owed.set(owed);
        }
        if quotient.reached() >= self.top { Err(declined()) } else { Ok(()) }
    }
}
