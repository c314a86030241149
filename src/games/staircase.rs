//! Staircase Nim: move one or more stones one step down. From step 1 they reach the ground and stay.
//!
//! **Theorem.** The game is Nim on the odd steps, in both conventions. Every move changes exactly one
//! odd step, and any lowering of one is a move. The other moves raise an odd step, and are undone by
//! mirroring: what the opponent pushes onto an odd step, push on down.

use super::{Game, Verdict};
use crate::games::moves::{Visit, Walk, finish};
use crate::games::position::Position;
use crate::math::nimber::NimSum;
use crate::questions::odds::{self, Range, Spectrum};
use crate::{Budget, Change, Error, Move, Natural, Reason, Result, limits};

pub struct Staircase {
    /// Whether the first pile is the ground, and not step 1.
    pub ground: bool,
}

impl Staircase {
    fn step_one(&self) -> usize {
        self.ground.into()
    }

    fn winning_moves(
        &self,
        Position { piles, misere }: Position,
        sum: NimSum,
        visit: &mut Visit<Move>,
    ) -> Walk {
        // Lowering comes first: it is the move that Nim would make.
        for raising in [false, true] {
            for odd in (self.step_one()..piles.len()).step_by(2) {
                let target = sum.without(piles[odd]).balancing_value(misere);
                let (from, stones) = (odd + usize::from(raising), target.abs_diff(piles[odd]));
                if (target > piles[odd]) == raising
                    && piles.get(from).is_some_and(|&held| (1..=held).contains(&stones))
                {
                    visit(1, &|_| push_down(piles, from, stones))?;
                }
            }
        }
        Ok(())
    }
}

fn push_down(piles: &[u64], pile: usize, stones: u64) -> Move {
    let below = pile.checked_sub(1).map(|pile| Change { pile, to: vec![piles[pile] + stones] });
    below.into_iter().chain([Change { pile, to: vec![piles[pile] - stones] }]).collect()
}

impl Game for Staircase {
    fn decide(
        &mut self,
        position: Position,
        _: &Budget,
        winning: Option<&mut Visit<Move>>,
    ) -> Result<Verdict> {
        let odd_steps = position.piles.iter().copied().skip(self.step_one()).step_by(2);
        let sum = NimSum::of(odd_steps, position.misere);
        if let Some(visit) = winning {
            finish(self.winning_moves(position, sum, visit))?;
        }
        Ok(Verdict::of_sum(sum, position.misere))
    }

    fn legal_moves(&self, piles: &[u64], _: &Budget, visit: &mut Visit<Move>) -> Walk {
        (self.step_one()..piles.len())
            .try_for_each(|pile| visit(piles[pile].into(), &|index| push_down(piles, pile, index as u64 + 1)))
    }

    fn complete(&self, piles: &[u64], changes: Move) -> Result<Option<Move>> {
        let Some(Change { pile, to }) = changes.last() else { return Ok(None) };
        Ok(match to[..] {
            [left] if left < piles[*pile] && *pile >= self.step_one() => {
                Some(push_down(piles, *pile, piles[*pile] - left)).filter(|whole| whole.ends_with(&changes))
            }
            _ => None,
        })
    }

    fn lost_in_range(&mut self, count: u64, range: Range, misere: bool, budget: &Budget) -> Result<Natural> {
        let odd = (count + u64::from(!self.ground)) / 2;
        Spectrum::of_interval(range)
            .lost(odd, misere, budget)?
            .times(&range.starts(count - odd, budget)?, budget)
    }

    fn lost_among(&mut self, choices: &[&[u64]], misere: bool, budget: &Budget) -> Result<Natural> {
        odds::lost_by_xor(choices, &|pile, size| if self.counts(pile) { size } else { 0 }, misere, budget)
    }

    fn check(&self, piles: &[u64]) -> Result<()> {
        if piles.iter().fold(0u64, |stones, &pile| stones.saturating_add(pile)) > limits::PILE {
            return Err(Error::new(Reason::TooManyStones, "piles").limit(limits::PILE));
        }
        Ok(())
    }

    fn counts(&self, pile: usize) -> bool {
        pile % 2 == self.step_one()
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        piles
    }
}
