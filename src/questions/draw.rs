//! Positions drawn at random, with the outcome that is asked for.

use crate::games::moves::{Halt, apply, each};
use crate::games::position::largest;
use crate::math::random::Random;
use crate::questions::odds::Range;
use crate::{Budget, Move, Natural, Outcome, Result, Solver, Wanted};

/// The piles drawn in plain tries, which are fair to every start, before any is made to fit.
const PLAIN_PILES: u64 = 8000;
const FITTED_PILES: u64 = 600;
const MOVES_TRIED: u32 = 64;
const MOST_ADDED_PILES: u64 = 4;
/// An exercise that is drawn as stones is followed by another that is.
const MOST_STONES: u64 = 40;
const LOST_SHARE: f64 = 0.25;

struct Draw<'a> {
    solver: &'a mut Solver,
    count: u64,
    outcome: Option<Outcome>,
    random: &'a mut Random,
    budget: &'a Budget,
}

impl Draw<'_> {
    fn any(&mut self, Range { min, max }: Range) -> Vec<u64> {
        (0..self.count).map(|_| min + self.random.below(u128::from(max - min) + 1) as u64).collect()
    }

    fn fits(&mut self, piles: &[u64]) -> Result<bool> {
        self.budget.spend_on_piles(4 * piles.len())?;
        self.solver.position(piles)?;
        let Some(wanted) = self.outcome else { return Ok(true) };
        Ok(self.solver.outcome(piles, self.budget)? == wanted)
    }

    /// A winning move leaves a lost position, which will do if it lies in the range.
    fn after_winning(&mut self, piles: &[u64], Range { min, max }: Range) -> Result<Option<Vec<u64>>> {
        let (mut found, mut tried, budget) = (None, 0, self.budget);
        let mut take = each(|changes: Move| {
            budget.spend_on_piles(piles.len())?;
            let left = apply(piles, &changes);
            if left.len() == piles.len() && left.iter().all(|size| (min..=max).contains(size)) {
                found = Some(left);
            }
            tried += 1;
            if found.is_none() && tried < MOVES_TRIED { Ok(()) } else { Err(Halt::Enough) }
        });
        self.solver.game.decide(self.solver.position(piles)?, budget, Some(&mut take))?;
        drop(take);
        Ok(found)
    }

    /// `ends` puts both ends of the range among the piles.
    fn fitted(&mut self, range: Range, ends: bool) -> Result<Option<Vec<u64>>> {
        for round in 0..FITTED_PILES / self.count.max(1) + 8 {
            let mut piles = self.any(range);
            if ends {
                let first = self.random.below(self.count.into()) as usize;
                piles[(first + 1) % self.count as usize] = range.min;
                piles[first] = range.max;
            } else if round % 8 == 7 {
                // Equal piles cancel out in pairs, however many values there are.
                (1..piles.len()).step_by(2).for_each(|pile| piles[pile] = piles[pile - 1]);
            }
            if self.fits(&piles)? {
                return Ok(Some(piles));
            }
            if self.outcome == Some(Outcome::Lose)
                && let Some(left) = self.after_winning(&piles, range)?
            {
                return Ok(Some(left));
            }
        }
        Ok(None)
    }

    fn starts(&mut self, min: u64, max: u64) -> Result<Natural> {
        let odds = self.solver.odds_in_range(self.count, min, max, self.budget)?;
        Ok(if self.outcome == Some(Outcome::Lose) { odds.losing } else { odds.winning })
    }

    /// A part of the range with a start that uses both its ends, found by counting. `None` if there is no start.
    fn narrowed(&mut self, Range { min, max }: Range) -> Result<Option<Range>> {
        let (all, share) = (self.starts(min, max)?, self.random.share());
        if all.is_zero() {
            return Ok(None);
        }
        let max = least(min, max, &mut |top| Ok(self.starts(min, top)?.share_of(&all) > share))?;
        let spread = least(0, max - min, &mut |spread| {
            let lower = if spread == 0 { Natural::default() } else { self.starts(max - spread, max - 1)? };
            Ok(self.starts(max - spread, max)? != lower)
        })?;
        Ok(Some(Range { min: max - spread, max }))
    }

    fn find(&mut self, range: Range) -> Result<Option<Vec<u64>>> {
        for _ in 0..=PLAIN_PILES / self.count.max(4) {
            let piles = self.any(range);
            if self.fits(&piles)? {
                return Ok(Some(piles));
            }
        }
        if let Some(piles) = self.fitted(range, false)? {
            return Ok(Some(piles));
        }
        let Some(narrow) = self.narrowed(range)? else { return Ok(None) };
        // There is one, so only the budget ends this without it.
        loop {
            for ends in [true, false] {
                if let Some(piles) = self.fitted(narrow, ends)? {
                    return Ok(Some(piles));
                }
            }
        }
    }
}

/// The least number for which a test holds, given that it holds for `high` and for all that lie between.
fn least(mut low: u64, mut high: u64, holds: &mut dyn FnMut(u64) -> Result<bool>) -> Result<u64> {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle)? { high = middle } else { low = middle + 1 }
    }
    Ok(low)
}

impl Solver {
    /// `count` piles, each from `min` to `max`; or `None` if no such start has the outcome.
    pub fn random_position(
        &mut self,
        count: u64,
        (min, max): (u64, u64),
        outcome: Option<Outcome>,
        seed: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<u64>>> {
        let range = self.checked_range(count, min, max)?;
        Draw { solver: self, count, outcome, random: &mut Random(seed), budget }.find(range)
    }

    /// Another exercise like `model`: not `asked` again, with a move to make, and lost one time in four.
    /// Piles are added while all starts have one outcome, whichever is drawn, so that their number tells nothing.
    pub fn similar_position(
        &mut self,
        model: &[u64],
        asked: &[u64],
        seed: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<u64>>> {
        let (mut random, top) = (Random(seed), largest(model));
        let fewest = model.len().max(1) as u64;
        let most = self.kind.pile_counts.map_or(fewest + MOST_ADDED_PILES, |(_, most)| most.into());
        let least_top = if fewest == 1 || self.kind.has_allowance { 13 } else { 7 };
        let max = if top < MOST_STONES { (top + 1).max(least_top) } else { top };
        let range = Range { min: if self.kind.has_allowance { 1 } else { 1 + top / 8 }, max };
        let asked = self.game.canonical(self.position(asked)?.piles.to_vec());
        let [wanted, other] = match random.happens(LOST_SHARE) {
            true => [Outcome::Lose, Outcome::Win],
            false => [Outcome::Win, Outcome::Lose],
        };
        let mut lopsided = None;
        for count in fewest..=most {
            let mut fresh = |outcome| -> Result<Option<Vec<u64>>> {
                for _ in 0..16 {
                    let outcome = Some(outcome);
                    let mut draw = Draw { solver: self, count, outcome, random: &mut random, budget };
                    let Some(piles) = draw.find(range)? else { break };
                    let has_move = !self.moves(Wanted::Legal, &piles, 1, budget)?.is_empty();
                    let key = self.game.canonical(piles.clone());
                    if has_move && key != asked {
                        // An allowance above the stones would only puzzle the reader.
                        return Ok(Some(if self.kind.has_allowance && count > 1 { key } else { piles }));
                    }
                }
                Ok(None)
            };
            match (fresh(wanted)?, fresh(other)?) {
                (Some(piles), Some(_)) => return Ok(Some(piles)),
                (one, another) => lopsided = lopsided.or(one).or(another),
            }
        }
        Ok(lopsided)
    }
}
