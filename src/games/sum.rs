//! Several piles, of which a move changes one.
//!
//! **Theorem** (Sprague, Grundy). Normal play is lost exactly when the XOR of the piles' values is 0.
//! No move keeps a pile's value, so every move from 0 leaves it; and a pile can move to every smaller
//! value, so the pile with the XOR's top bit can restore 0.
//!
//! In misère play a tame game follows the misère Nim rule on those values. Any other is searched.

use super::game::{lost_by_listing, lost_by_listing_range};
use super::{DecidedBy, Game, PileGame, Table, Verdict};
use crate::games::moves::{Parts, Visit, Walk, finish, one_change};
use crate::games::position::{Position, largest, without_order};
use crate::math::nimber::NimSum;
use crate::questions::odds::{self, Range};
use crate::questions::search::{Search, Tree};
use crate::{Budget, Move, Natural, Outcome, Result, limits};

pub struct Sum {
    game: Box<dyn PileGame>,
    search: Search,
}

impl Sum {
    pub fn of(game: Box<dyn PileGame>) -> Box<dyn Game> {
        Box::new(Self { game, search: Search::default() })
    }

    fn is_searched(&self, misere: bool) -> bool {
        misere && !self.game.is_tame()
    }

    fn winning_moves(
        &self,
        Position { piles, misere }: Position,
        sum: NimSum,
        budget: &Budget,
        visit: &mut Visit<Move>,
    ) -> Walk {
        // Lowering a value always works, so those piles come first; raising one only may.
        for lowering in [true, false] {
            for (pile, &size) in piles.iter().enumerate() {
                let value = self.game.value(size);
                let others = sum.without(value);
                if (others.balancing_value(misere) < value) != lowering {
                    continue;
                }
                let visit = &mut on_pile(pile, visit);
                if others.is_endgame(misere) {
                    self.game.endgame_options(size, others.xor, budget, visit)?;
                } else {
                    self.game.options_worth(size, others.xor, budget, visit)?;
                }
            }
        }
        Ok(())
    }
}

impl Tree for Box<dyn PileGame> {
    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        (**self).options(size, budget, visit)
    }

    fn skips_sizes(&self) -> bool {
        (**self).skips_sizes()
    }
}

/// Turns a pile's options into moves.
fn on_pile<'a>(pile: usize, visit: &'a mut Visit<Move>) -> impl FnMut(u128, &dyn Fn(u128) -> Parts) -> Walk {
    move |count, nth| visit(count, &|index| one_change(pile, nth(index)))
}

impl Game for Sum {
    fn decide(
        &mut self,
        position: Position,
        budget: &Budget,
        winning: Option<&mut Visit<Move>>,
    ) -> Result<Verdict> {
        let Position { piles, misere } = position;
        if self.is_searched(misere) {
            let outcome = self.search.outcome(&self.game, piles, budget)?;
            self.game.reach_piles(piles, budget)?;
            if let (Outcome::Win, Some(visit)) = (outcome, winning) {
                finish(self.search.winning_moves(&self.game, piles, budget, visit))?;
            }
            return Ok(Verdict { outcome, decided_by: DecidedBy::Search, grundy: None });
        }
        self.game.reach_piles(piles, budget)?;
        let sum = self.game.nim_sum(piles, misere);
        if let (Outcome::Win, Some(visit)) = (sum.outcome(misere), winning) {
            finish(self.winning_moves(position, sum, budget, visit))?;
        }
        Ok(Verdict::of_sum(sum, misere))
    }

    fn legal_moves(&self, piles: &[u64], budget: &Budget, visit: &mut Visit<Move>) -> Walk {
        let mut sizes = piles.iter().enumerate();
        sizes.try_for_each(|(pile, &size)| self.game.options(size, budget, &mut on_pile(pile, visit)))
    }

    fn complete(&self, piles: &[u64], mut changes: Move, budget: &Budget) -> Result<Option<Move>> {
        match changes.pop() {
            Some(change) if changes.is_empty() => Ok(self
                .game
                .option(piles[change.pile], change.to, budget)?
                .map(|to| one_change(change.pile, to))),
            _ => Ok(None),
        }
    }

    fn lost_in_range(&mut self, count: u64, range: Range, misere: bool, budget: &Budget) -> Result<Natural> {
        if self.is_searched(misere) {
            // The largest start is the hardest: if it is refused, so is the rest, and sooner.
            self.search.outcome(&self.game, &[range.max], budget)?;
            return lost_by_listing_range(self, count, range, misere, budget);
        }
        self.game.reach(range.max, budget)?;
        self.game.spectrum(range, budget)?.lost(count, misere, budget)
    }

    fn lost_among(&mut self, choices: &[&[u64]], misere: bool, budget: &Budget) -> Result<Natural> {
        if self.is_searched(misere) {
            return lost_by_listing(self, choices, misere, budget);
        }
        choices.iter().try_for_each(|sizes| self.game.reach_piles(sizes, budget))?;
        odds::lost_by_xor(choices, &|_, size| self.game.value(size), misere, budget)
    }

    fn table(&self, Position { piles, .. }: Position, listed: &[usize]) -> Table {
        Table::of_sums(piles, listed, 2, &|pile| (self.game.value(piles[pile]), true))
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        without_order(piles)
    }

    fn pile_game(&self) -> Option<&dyn PileGame> {
        Some(&*self.game)
    }

    fn pile_game_mut(&mut self) -> Option<&mut dyn PileGame> {
        Some(&mut *self.game)
    }

    fn bytes(&self) -> usize {
        self.game.bytes() + self.search.bytes()
    }

    fn progress(&self, position: Position) -> (u64, u64) {
        let (done, total) = self.game.progress(largest(position.piles));
        if !self.is_searched(position.misere) {
            return (done, total);
        }
        // A search's length is unknown; it ends at the latest when its memory is full.
        (done + self.search.bytes() as u64, limits::SEARCH_BYTES as u64)
    }
}
