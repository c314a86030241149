//! The working behind an answer, for a view that shows it without knowing the rules.

use crate::games::Nim;
use crate::games::moves::{Halt, Parts, each, finish, one_change};
use crate::math::columns::{column_sums, has_bit};
use crate::{Budget, Change, Move, Natural, Outcome, Result, Solver, Wanted};

/// Why one pile has its Grundy value.
pub struct Mex {
    pub value: u64,
    /// The first options, each with the values of its parts.
    pub options: Vec<(Parts, Vec<u64>)>,
    pub option_count: Natural,
    /// The distinct values one move away, ascending.
    pub reached: Vec<u64>,
}

/// One column of a winning move in Nim or Nim-k.
#[derive(Debug, PartialEq)]
pub struct ColumnStep {
    pub bit: usize,
    /// The ones among the piles that higher columns left alone.
    pub fixed_ones: usize,
    /// The piles that higher columns lowered.
    pub free: Vec<usize>,
    /// Those of `free` that get a 1 here.
    pub raised: Vec<usize>,
    /// The piles first lowered here.
    pub lowered: Vec<usize>,
}

impl ColumnStep {
    pub fn ones_after(&self) -> usize {
        self.fixed_ones + self.raised.len() - self.lowered.len()
    }
}

/// Reads a legal move of Nim or Nim-k from the top column down.
pub fn column_steps(piles: &[u64], changes: &[Change]) -> Vec<ColumnStep> {
    let sums = column_sums(piles);
    let step = |bit: usize| {
        let mut step =
            ColumnStep { bit, fixed_ones: sums[bit] as usize, free: vec![], raised: vec![], lowered: vec![] };
        for &Change { pile, ref to } in changes {
            match (piles[pile] ^ to[0]) >> bit {
                0 => {}
                1 => step.lowered.push(pile),
                _ => {
                    step.free.push(pile);
                    step.fixed_ones -= usize::from(has_bit(piles[pile], bit));
                    step.raised.extend(has_bit(to[0], bit).then_some(pile));
                }
            }
        }
        step
    };
    (0..sums.len()).rev().map(step).collect()
}

impl Solver {
    /// The first legal moves that lower this pile, and no other.
    pub fn pile_moves(&self, piles: &[u64], pile: usize, limit: usize) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        let Some(&size) = piles.get(pile) else { return Ok(moves) };
        finish(self.game.pile_game().unwrap_or(&Nim).options(
            size,
            &Budget::default(),
            &mut each(|parts| {
                match self.game.complete(piles, one_change(pile, parts))? {
                    Some(whole) if moves.len() < limit => moves.push(whole),
                    _ => return Err(Halt::Enough),
                }
                if moves.len() < limit { Ok(()) } else { Err(Halt::Enough) }
            }),
        ))?;
        Ok(moves)
    }

    /// The winning move at this place in their order, from 0.
    pub fn winning_move_at(
        &mut self,
        piles: &[u64],
        mut place: u128,
        budget: &Budget,
    ) -> Result<Option<Move>> {
        let mut found = None;
        self.game.decide(
            self.position(piles)?,
            budget,
            Some(&mut |count, nth| {
                let Some(further) = place.checked_sub(count) else {
                    found = Some(nth(place));
                    return Err(Halt::Enough);
                };
                place = further;
                Ok(budget.spend(20)?)
            }),
        )?;
        Ok(found)
    }

    /// The place of this move among the winning ones, if it is one of them.
    pub fn place_of_winning(&mut self, piles: &[u64], sought: &Move, budget: &Budget) -> Result<Option<u64>> {
        let (mut place, mut found) = (0, None);
        let mut compare = each(|winning: Move| {
            if winning == *sought {
                found = Some(place);
                return Err(Halt::Enough);
            }
            place += 1;
            Ok(budget.spend_on_piles(winning.len())?)
        });
        self.game.decide(self.position(piles)?, budget, Some(&mut compare))?;
        drop(compare);
        Ok(found)
    }

    pub fn mex(&mut self, size: u64, limit: usize, budget: &Budget) -> Result<Mex> {
        let option_count = self.count_moves(Wanted::Legal, &[size], budget)?;
        let game = self.pile_game()?;
        game.reach(size, budget)?;
        let (mut options, mut reached) = (Vec::new(), Vec::new());
        finish(game.options(
            size,
            budget,
            &mut each(|parts: Parts| {
                budget.spend_on_piles(parts.len())?;
                let value = game.nim_sum(&parts, false).xor;
                if let Err(place) = reached.binary_search(&value) {
                    budget.spend((reached.len() - place) as u64)?;
                    reached.insert(place, value);
                }
                if options.len() < limit {
                    let values = parts.iter().map(|&part| game.value(part)).collect();
                    options.push((parts, values));
                }
                Ok(())
            }),
        ))?;
        Ok(Mex { value: game.value(size), options, option_count, reached })
    }

    /// Row by row, 1 where the position is lost with the column added to pile `across`, and the row to `up`.
    pub fn losing_map(
        &mut self,
        piles: &[u64],
        across: usize,
        up: usize,
        side: u64,
        budget: &Budget,
    ) -> Result<Vec<u8>> {
        let (left, bottom, mut piles) = (piles[across], piles[up], piles.to_vec());
        let lost = |cell: u64| {
            budget.spend(100 + 3 * piles.len() as u64)?;
            (piles[across], piles[up]) = (left + cell % side, bottom + cell / side);
            Ok((self.outcome(&piles, budget)? == Outcome::Lose).into())
        };
        (0..side * side).map(lost).collect()
    }
}
