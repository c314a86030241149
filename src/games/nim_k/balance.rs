//! The winning moves of Nim-k, built from the top column down.
//!
//! A pile that was lowered in a higher column is *free*: its lower bits may be anything. With f free
//! piles, a column can gain up to f ones, or lose up to k − f by lowering more piles. Those k + 1
//! changes meet every residue, so every column can be balanced whatever was chosen above it, and
//! listing the moves has no dead ends.

use crate::math::columns::{column_sums, has_bit};
use crate::moves::{Visit, Walk};
use crate::odds::Tally;
use crate::position::{Position, sorted};
use crate::{Budget, Change, Move, Natural, Result};

pub struct Balancer<'a> {
    piles: &'a [u64],
    k: usize,
    /// Low bit first.
    sums: Vec<u32>,
    /// The residue wanted in the lowest column: 1 in a misère endgame, and otherwise 0.
    last_residue: usize,
}

/// One way to balance a column: lower some of its `fixed` ones, and give ones to some free piles.
#[derive(Clone, Copy)]
struct Fix {
    fixed: usize,
    lowered: usize,
    raised: usize,
}

/// Saturates: a rank that is compared with it is always far smaller.
fn binomial(all: usize, chosen: usize) -> u64 {
    let Some(others) = all.checked_sub(chosen) else { return 0 };
    let mut steps = 0..chosen.min(others) as u64;
    steps
        .try_fold(1u64, |ways, taken| Some(ways.checked_mul(all as u64 - taken)? / (taken + 1)))
        .unwrap_or(u64::MAX)
}

/// The `rank`-th way to choose `count` of 0, 1, 2, …, ascending. Rank 0 chooses the first ones.
fn combination(count: usize, mut rank: u64) -> Vec<usize> {
    let mut chosen: Vec<usize> = (0..count).collect();
    for place in (0..count).rev() {
        while rank > 0 && binomial(chosen[place] + 1, place + 1) <= rank {
            chosen[place] += 1;
        }
        rank -= binomial(chosen[place], place + 1);
    }
    chosen
}

impl<'a> Balancer<'a> {
    pub fn new(Position { words: piles, misere }: Position<'a>, k: usize) -> Self {
        let endgame = misere && piles.iter().filter(|&&size| size > 1).nth(k).is_none();
        Self { piles, k, sums: column_sums(piles), last_residue: endgame.into() }
    }

    pub fn width(&self) -> usize {
        self.sums.len()
    }

    fn surplus(&self, bit: usize, ones: usize) -> usize {
        (ones + self.k + 1 - if bit == 0 { self.last_residue } else { 0 }) % (self.k + 1)
    }

    pub fn is_balanced(&self) -> bool {
        self.sums.iter().enumerate().all(|(bit, &ones)| self.surplus(bit, ones as usize) == 0)
    }

    /// Those that lower the fewest piles come first.
    fn fixes(&self, bit: usize, free: &[u64]) -> impl Iterator<Item = Fix> + use<> {
        let fixed = self.sums[bit] as usize
            - free.iter().filter(|&&pile| has_bit(self.piles[pile as usize], bit)).count();
        let (surplus, room) = (self.surplus(bit, fixed), self.k - free.len());
        let (lowered, raised) = if surplus <= room { (surplus, 0) } else { (0, self.k + 1 - surplus) };
        (lowered..=room.min(fixed)).zip(raised..=free.len()).map(move |(lowered, raised)| Fix {
            fixed,
            lowered,
            raised,
        })
    }

    /// The `rank`-th choice of piles to lower, among those with this bit that are not free.
    fn to_lower(&self, bit: usize, free: &[u64], count: usize, rank: u64) -> Vec<u64> {
        let holders = (0..self.piles.len() as u64).filter(|&pile| has_bit(self.piles[pile as usize], bit));
        let mut candidates = holders.filter(|pile| free.binary_search(pile).is_err());
        let mut passed = 0;
        let pick = |place: usize| candidates.nth(place - std::mem::replace(&mut passed, place + 1));
        combination(count, rank).into_iter().filter_map(pick).collect()
    }

    /// The column's `rank`-th choice: its fix, and the ranks of the piles to lower and to raise.
    fn choice(&self, bit: usize, free: &[u64], mut rank: u64) -> Option<(Fix, u64, u64)> {
        for fix in self.fixes(bit, free) {
            let raisings = binomial(free.len(), fix.raised);
            match rank.checked_sub(raisings.saturating_mul(binomial(fix.fixed, fix.lowered))) {
                Some(rest) => rank = rest,
                None => return Some((fix, rank / raisings, rank % raisings)),
            }
        }
        None
    }

    /// The move with these choices in each column, and the lowest column that has a further choice.
    fn build(&self, ranks: &[u64]) -> Option<(Move, Option<usize>)> {
        let (mut free, mut after): (Vec<u64>, Vec<u64>) = Default::default();
        let mut open_column = None;
        for bit in (0..self.width()).rev() {
            let (fix, lower_rank, raise_rank) = self.choice(bit, &free, ranks[bit])?;
            open_column = self.choice(bit, &free, ranks[bit] + 1).map(|_| bit).or(open_column);
            // Spare ones go to the later piles.
            for from_end in combination(fix.raised, raise_rank) {
                after[free.len() - 1 - from_end] |= 1 << bit;
            }
            if fix.lowered > 0 {
                let all = sorted([&free[..], &self.to_lower(bit, &free, fix.lowered, lower_rank)].concat());
                let kept_above = |pile: u64| self.piles[pile as usize] >> (bit + 1) << (bit + 1);
                after = all
                    .iter()
                    .map(|pile| free.binary_search(pile).map_or(kept_above(*pile), |old| after[old]))
                    .collect();
                free = all;
            }
        }
        let changes =
            free.iter().zip(after).map(|(&pile, size)| Change { pile: pile as usize, to: vec![size] });
        Some((changes.collect(), open_column))
    }

    pub fn walk(&self, budget: &Budget, visit: &mut Visit<Move>) -> Walk {
        if self.is_balanced() {
            return Ok(());
        }
        let mut ranks = vec![0; self.width()];
        while let Some((changes, open_column)) = self.build(&ranks) {
            visit(1, &|_| changes.clone())?;
            let Some(bit) = open_column else { break };
            ranks[bit] += 1;
            ranks[..bit].fill(0);
            budget.spend(
                self.width() as u64 * (150 + 20 * changes.len() as u64) + 30 * ranks.iter().sum::<u64>(),
            )?;
            budget.spend(
                4 * changes.last().map_or(0, |last| last.pile as u64)
                    * changes.len().min(self.width()) as u64,
            )?;
        }
        Ok(())
    }

    /// What is left to choose depends only on which piles are free, so moves are tallied by that.
    pub fn count(&self, budget: &Budget) -> Result<Natural> {
        if self.is_balanced() {
            return Ok(Natural::default());
        }
        let mut tally = Tally::starting_at(&[], budget)?;
        for bit in (0..self.width()).rev() {
            tally = tally.step(&mut |free, ways, next| {
                for fix in self.fixes(bit, free) {
                    let ways = ways
                        .times(&Natural::binomial(free.len() as u32, fix.raised as u32, budget)?, budget)?;
                    if bit == 0 {
                        let lowerings = Natural::binomial(fix.fixed as u32, fix.lowered as u32, budget)?;
                        next.add(&[], &ways.times(&lowerings, budget)?, budget)?;
                        continue;
                    }
                    for rank in 0..binomial(fix.fixed, fix.lowered) {
                        let lowered = self.to_lower(bit, free, fix.lowered, rank);
                        budget.spend(300 + 20 * lowered.last().unwrap_or(&0))?;
                        next.add(&sorted([free, &lowered].concat()), &ways, budget)?;
                    }
                }
                Ok(())
            })?;
        }
        tally.total(budget, &mut |_| Ok(true))
    }
}
