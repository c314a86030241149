//! Staircase Nim: move one or more stones one step down. From step 1 they reach the ground and stay.
//!
//! **Theorem.** The game is Nim on the odd steps, in both conventions. Every move changes exactly one
//! odd step, and any lowering of one is a move. The other moves raise an odd step, and are undone by
//! mirroring: what the opponent pushes onto an odd step, push on down.

use super::{Family, Form, Game, Kind, Setting, Table, Verdict};
use crate::math::nimber::NimSum;
use crate::moves::{Visit, Walk, apply, finish, in_order};
use crate::odds::{self, Range, Spectrum};
use crate::position::Position;
use crate::{Budget, Change, Error, Move, Natural, Reason, Result, limits};

pub const KIND: Kind = Kind {
    settings: &[Setting {
        is_optional: true,
        ..Setting::new(
            ("ground", Form::Switch),
            "",
            "The first pile is the ground, not step 1.",
            |given, settings| {
                settings.ground = given.number > 0;
                Ok(())
            },
            |settings, about| about.ground = settings.ground,
        )
    }],
    family: Family::Stairs,
    has_steps: true,
    ..Kind::new("staircase", "Move one or more stones one step down.", "2 1 3 2", |settings| {
        Box::new(Staircase { ground: settings.ground })
    })
};

struct Staircase {
    /// Whether the first pile is the ground, and not step 1.
    ground: bool,
}

impl Staircase {
    fn step_one(&self) -> usize {
        self.ground.into()
    }

    fn is_odd_step(&self, pile: usize) -> bool {
        pile % 2 == self.step_one()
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
        budget: &Budget,
        winning: Option<&mut Visit<Move>>,
    ) -> Result<Verdict> {
        let sum = self.nim_sum(position, budget)?.unwrap_or_default();
        if let Some(visit) = winning {
            finish(self.balancing_moves(position, sum, budget, visit))?;
        }
        Ok(Verdict::of_sum(sum, position.misere))
    }

    fn nim_sum(&mut self, position: Position, _: &Budget) -> Result<Option<NimSum>> {
        let odd_steps = position.words.iter().copied().skip(self.step_one()).step_by(2);
        Ok(Some(NimSum::of(odd_steps, position.misere)))
    }

    fn balancing_moves(
        &self,
        Position { words: piles, misere }: Position,
        sum: NimSum,
        _: &Budget,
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

    fn legal_moves(&self, piles: &[u64], _: &Budget, visit: &mut Visit<Move>) -> Walk {
        (self.step_one()..piles.len())
            .try_for_each(|pile| visit(piles[pile].into(), &|index| push_down(piles, pile, index as u64 + 1)))
    }

    fn complete(&self, piles: &[u64], changes: &[Change], _budget: &Budget) -> Result<Option<Move>> {
        let Some(changes) = in_order(changes, piles.len()) else { return Ok(None) };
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
        odds::lost_by_xor(
            choices,
            &|pile, size| if self.is_odd_step(pile) { size } else { 0 },
            misere,
            budget,
        )
    }

    fn check(&self, piles: &[u64]) -> Result<()> {
        if piles.iter().fold(0u64, |stones, &pile| stones.saturating_add(pile)) > limits::PILE {
            return Err(Error::new(Reason::TooManyStones, "piles").limit(limits::PILE));
        }
        Ok(())
    }

    fn table(&self, Position { words: piles, .. }: Position, listed: &[usize]) -> Table {
        Table::of_sums(piles, listed, 2, &|pile| (piles[pile], self.is_odd_step(pile)))
    }

    /// A stone from the highest even step that has one, and the same stone pushed on.
    fn mirror(&self, piles: &[u64]) -> Option<[Move; 2]> {
        let even = (1..piles.len()).rfind(|&pile| !self.is_odd_step(pile) && piles[pile] > 0)?;
        let push = push_down(piles, even, 1);
        let reply = push_down(&apply(piles, &push), even - 1, 1);
        Some([push, reply])
    }
}
