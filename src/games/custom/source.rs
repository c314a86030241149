//! Where a custom game's moves come from.

use crate::rule::Listing;
use crate::rule::{Machine, Rule};
use crate::{Budget, Error, Reason, Result};
use std::rc::Rc;

/// What a caller's function costs: for the call, and for each move and each pile that it lists.
const CALL_STEPS: u64 = 700;
const WORD_STEPS: u64 = 25;

#[derive(Clone)]
pub enum MoveLister {
    Text(Rc<Rule>),
    /// Gives, for each move, its count of piles and then those piles. It may answer otherwise next time.
    Function(Rc<dyn Fn(u64) -> Result<Vec<u64>>>),
}

impl PartialEq for MoveLister {
    fn eq(&self, other: &Self) -> bool {
        self.rule().zip(other.rule()).is_some_and(|(one, other)| one.text() == other.text())
    }
}

impl MoveLister {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self::Text(Rc::new(Rule::parse(text)?)))
    }

    pub(crate) fn rule(&self) -> Option<&Rule> {
        match self {
            Self::Text(rule) => Some(rule),
            Self::Function(_) => None,
        }
    }
}

/// Lists one size after another in the same memory.
pub struct Lister<'a> {
    source: &'a Option<MoveLister>,
    machine: Machine,
    moves: Listing,
}

impl<'a> Lister<'a> {
    pub fn new(source: &'a Option<MoveLister>) -> Self {
        Self { source, machine: Machine::default(), moves: Listing::default() }
    }

    pub fn rule(&self) -> Option<&'a Rule> {
        self.source.as_ref()?.rule()
    }

    /// Every part is smaller than the size.
    #[inline(always)]
    pub fn list(&mut self, size: u64, budget: &Budget) -> Result<&Listing> {
        self.moves.clear();
        match self.source {
            // No move can shrink an empty pile, so the rule is spared that case.
            Some(MoveLister::Text(rule)) if size > 0 => {
                self.machine.list(rule, size, budget, &mut self.moves)?
            }
            Some(MoveLister::Function(function)) if size > 0 => {
                self.moves = checked(function(size)?, size, budget)?
            }
            _ => {}
        }
        Ok(&self.moves)
    }
}

#[inline(never)]
fn checked(words: Vec<u64>, size: u64, budget: &Budget) -> Result<Listing> {
    let moves = Listing::of_counted_lists(words);
    budget.spend(CALL_STEPS + WORD_STEPS * moves.size())?;
    moves.for_each(&mut |parts| match parts.iter().find(|&&part| part >= size) {
        Some(&part) => Err(Error::new(Reason::NotShrinking, "moves").number(part).limit(size)),
        None => Ok(()),
    })?;
    Ok(moves)
}
