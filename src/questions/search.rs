//! Exact misère search, for the games where no rule on Grundy values holds.
//!
//! A position is won if it has no move, or a move to a lost position. The search keeps its own stack,
//! so it can be deep, and can stop when the budget ends and go on later.

use crate::error::reserve;
use crate::games::PileGame;
use crate::games::moves::{Parts, Visit, Walk, each, finish, one_change};
use crate::games::position::{largest, sorted};
use crate::math::interner::{Interner, check_search_bytes};
use crate::math::nimber::mex;
use crate::{Budget, Error, Move, Outcome, Reason, Result, limits};

/// What the search knows of one pile size.
struct Pile {
    /// Each with its normal-play value. Those that could be lost in Nim are tried first.
    options: Vec<(Parts, u64)>,
    value: u64,
    /// Whether it is exactly one move long. Two such piles never change a misère outcome: whoever
    /// would win without them answers one with the other, or uses one when nothing else is left.
    is_single_move: bool,
}

/// A place in the order of a position's moves.
#[derive(Clone, Copy, Default)]
struct Cursor {
    unlikely: bool,
    pile: usize,
    option: usize,
}

#[derive(Default)]
pub struct Search {
    piles: Vec<Pile>,
    option_bytes: usize,
    positions: Interner,
    outcomes: Vec<Option<Outcome>>,
    stack: Vec<(usize, Cursor)>,
    /// A hash of the position for which all but a little of this memory was first used.
    begun_for: u64,
}

impl Search {
    pub fn bytes(&self) -> usize {
        self.option_bytes + self.positions.bytes() + self.outcomes.len() + 16 * self.stack.len()
    }

    fn pile(&self, size: u64) -> &Pile {
        &self.piles[size as usize]
    }

    fn worth(&self, sizes: &[u64]) -> u64 {
        sizes.iter().fold(0, |xor, &size| xor ^ self.pile(size).value)
    }

    fn list_options(&mut self, game: &dyn PileGame, up_to: u64, budget: &Budget) -> Result<()> {
        if up_to >= limits::TABLE {
            return Err(Error::new(Reason::SearchLimit, "piles"));
        }
        for size in self.piles.len() as u64..=up_to {
            let (mut options, mut bytes) = (Vec::new(), 2 * size_of::<Pile>());
            finish(game.options(
                size,
                budget,
                &mut each(|parts: Parts| {
                    bytes += 48 + 8 * parts.len();
                    let value = self.worth(&parts);
                    options.push((parts, value));
                    Ok(budget.spend_on_piles(0)?)
                }),
            ))?;
            check_search_bytes(self.bytes() + bytes)?;
            let value = mex(&options.iter().map(|option| option.1).collect::<Vec<_>>());
            let ends =
                |(parts, _): &(Parts, u64)| parts.iter().all(|&part| self.pile(part).options.is_empty());
            let is_single_move = !options.is_empty() && options.iter().all(ends);
            self.piles.push(Pile { options, value, is_single_move });
            self.option_bytes += bytes;
            budget.spend_on_piles(0)?;
        }
        Ok(())
    }

    /// The id of the position, less the piles that cannot matter.
    fn id(&mut self, mut sizes: Vec<u64>, budget: &Budget) -> Result<usize> {
        // Sorting makes each pile dearer in a long position.
        budget.spend_on_piles(sizes.len() * if sizes.len() > 1000 { 3 } else { 1 } + 4)?;
        let mut unpaired = None;
        sizes.retain(|&size| {
            let pile = self.pile(size);
            if pile.is_single_move {
                unpaired = unpaired.xor(Some(size));
            }
            !pile.is_single_move && !pile.options.is_empty()
        });
        sizes.extend(unpaired);
        check_search_bytes(self.bytes())?;
        reserve(&mut self.outcomes, 1)?;
        let id = self.positions.intern(&sorted(sizes))?;
        self.outcomes.resize(self.positions.len(), None);
        Ok(id)
    }

    /// Moves the cursor to the first move at or after it, and gives the piles after that move.
    fn seek(&self, sizes: &[u64], cursor: &mut Cursor, budget: &Budget) -> Result<Option<Vec<u64>>> {
        let sum = self.worth(sizes);
        loop {
            let Some(&size) = sizes.get(cursor.pile) else {
                if cursor.unlikely {
                    return Ok(None);
                }
                *cursor = Cursor { unlikely: true, ..Cursor::default() };
                continue;
            };
            let pile = self.pile(size);
            let options = &pile.options[cursor.option..];
            let found =
                options.iter().position(|option| (sum ^ pile.value ^ option.1 > 1) == cursor.unlikely);
            budget.spend(5 + found.unwrap_or(options.len()) as u64)?;
            if let Some(skipped) = found {
                cursor.option += skipped;
                return Ok(Some(
                    [&sizes[..cursor.pile], &options[skipped].0, &sizes[cursor.pile + 1..]].concat(),
                ));
            }
            (cursor.pile, cursor.option) = (cursor.pile + 1, 0);
        }
    }

    /// Works on the top of the stack until it is decided, or needs an undecided position.
    fn advance(&mut self, budget: &Budget) -> Result<()> {
        let top = self.stack.len() - 1;
        let (id, mut cursor) = self.stack[top];
        let sizes = self.positions.get(id);
        let mut won = sizes.is_empty();
        while !won && let Some(after) = self.seek(&sizes, &mut cursor, budget)? {
            self.stack[top].1 = cursor;
            let next = self.id(after, budget)?;
            let Some(outcome) = self.outcomes[next] else {
                self.stack.push((next, Cursor::default()));
                return Ok(());
            };
            won = outcome == Outcome::Lose;
            cursor.option += 1;
        }
        self.outcomes[id] = Some(Outcome::lost_if(!won));
        self.stack.pop();
        Ok(())
    }

    fn decide(&mut self, game: &dyn PileGame, sizes: &[u64], budget: &Budget) -> Result<Outcome> {
        self.list_options(game, largest(sizes), budget)?;
        let root = self.id(sizes.to_vec(), budget)?;
        loop {
            if let Some(outcome) = self.outcomes[root] {
                return Ok(outcome);
            }
            if self.stack.first().is_none_or(|bottom| bottom.0 != root) {
                self.stack = vec![(root, Cursor::default())];
            }
            self.advance(budget)?;
        }
    }

    /// A full memory would refuse every later position too, so it is emptied.
    fn decide_or_clear(&mut self, game: &dyn PileGame, sizes: &[u64], budget: &Budget) -> Result<Outcome> {
        self.decide(game, sizes, budget).inspect_err(|error| {
            if error.reason() == Reason::SearchLimit {
                *self = Self::default();
            }
        })
    }

    /// If work on other positions helped to fill the memory, this one is tried again without it.
    pub fn outcome(&mut self, game: &dyn PileGame, sizes: &[u64], budget: &Budget) -> Result<Outcome> {
        let asked = sizes.iter().fold(1u64, |hash, size| hash.wrapping_mul(1_000_003).wrapping_add(*size));
        if self.bytes() < limits::SEARCH_BYTES / 100 {
            self.begun_for = asked;
        }
        let holds_other_work = self.begun_for != asked;
        match self.decide_or_clear(game, sizes, budget) {
            Err(error) if holds_other_work && error.reason() == Reason::SearchLimit => {
                self.outcome(game, sizes, budget)
            }
            outcome => outcome,
        }
    }

    /// The position must have been decided.
    pub fn winning_moves(
        &mut self,
        game: &dyn PileGame,
        sizes: &[u64],
        budget: &Budget,
        visit: &mut Visit<Move>,
    ) -> Walk {
        let mut cursor = Cursor::default();
        while let Some(after) = self.seek(sizes, &mut cursor, budget)? {
            if self.decide_or_clear(game, &after, budget)? == Outcome::Lose {
                let parts = &self.pile(sizes[cursor.pile]).options[cursor.option].0;
                visit(1, &|_| one_change(cursor.pile, parts.clone()))?;
            }
            cursor.option += 1;
        }
        Ok(())
    }
}
