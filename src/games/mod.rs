//! The games, and what each must answer.

mod code;
mod custom;
mod lasker;
mod list;
pub mod moves;
mod nim;
mod nim_k;
mod nim_k_balance;
mod pile_game;
pub mod position;
mod primes;
mod range;
mod set;
mod split;
mod staircase;
mod subtraction;
mod sum;
mod take_and_break;

pub use code::{Code, Digits};
pub use custom::{Custom, MoveLister};
pub use list::{Rules, Variant};
pub use nim::Nim;
pub use nim_k::NimK;
pub use pile_game::PileGame;
pub use set::Set;
pub use split::Split;
pub use staircase::Staircase;
pub use sum::Sum;

use crate::games::moves::{Visit, Walk, finish};
use crate::games::position::{Position, without_order};
use crate::math::nimber::NimSum;
use crate::math::random::Random;
use crate::questions::odds::Range;
use crate::{Budget, Move, Natural, Outcome, Reason, Result, Wanted};
use serde::Serialize;

/// Looks a name up by its letters and digits. Of the names for one thing, the first is the one to show.
fn find_named<T: Copy>(names: &[(&str, T)], letters: &str) -> Option<T> {
    let is_named = |name: &str| name.bytes().filter(|&byte| byte != b'-').eq(letters.bytes());
    names.iter().find(|(name, _)| is_named(name)).map(|&(_, named)| named)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum DecidedBy {
    Columns,
    MisereEndgame,
    Search,
}

pub struct Verdict {
    pub outcome: Outcome,
    pub decided_by: DecidedBy,
    pub grundy: Option<u64>,
}

impl Verdict {
    fn of_sum(sum: NimSum, misere: bool) -> Self {
        let decided_by = if sum.is_endgame(misere) { DecidedBy::MisereEndgame } else { DecidedBy::Columns };
        Self { outcome: sum.outcome(misere), decided_by, grundy: (!misere).then_some(sum.xor) }
    }
}

pub trait Game {
    /// Also hands a visitor the winning moves, in an order that depends on nothing but the position. The
    /// two go together because both start by adding up all the piles.
    fn decide(
        &mut self,
        position: Position,
        budget: &Budget,
        winning: Option<&mut Visit<Move>>,
    ) -> Result<Verdict>;

    fn legal_moves(&self, piles: &[u64], budget: &Budget, visit: &mut Visit<Move>) -> Walk;

    /// The legal move that makes these changes, with any that follow from them. They come sorted,
    /// and name at least one pile, each once and within the position.
    fn complete(&self, piles: &[u64], changes: Move) -> Result<Option<Move>>;

    /// The lost starts of `count` piles, each within the range.
    fn lost_in_range(&mut self, count: u64, range: Range, misere: bool, budget: &Budget) -> Result<Natural>;

    /// The lost starts with each pile drawn from its own list.
    fn lost_among(&mut self, choices: &[&[u64]], misere: bool, budget: &Budget) -> Result<Natural>;

    /// Refuses piles past a limit of this game's own.
    fn check(&self, _piles: &[u64]) -> Result<()> {
        Ok(())
    }

    /// Whether this pile enters the column table.
    fn counts(&self, _pile: usize) -> bool {
        true
    }

    fn modulus(&self) -> u64 {
        2
    }

    /// One spelling for positions that are the same game.
    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        without_order(piles)
    }

    /// The game on one pile, if piles are played apart and so have Grundy values.
    fn pile_game(&self) -> Option<&dyn PileGame> {
        None
    }

    fn pile_game_mut(&mut self) -> Option<&mut dyn PileGame> {
        None
    }

    /// The memory held by tables and searches.
    fn bytes(&self) -> usize {
        0
    }

    /// How far the work for this position has come, and the most that there can be.
    fn progress(&self, _position: Position) -> (u64, u64) {
        (0, 1)
    }

    fn walk(&mut self, wanted: Wanted, position: Position, budget: &Budget, visit: &mut Visit<Move>) -> Walk {
        match wanted {
            Wanted::Legal => self.legal_moves(position.piles, budget, visit),
            Wanted::Winning => Ok(self.decide(position, budget, Some(visit)).map(drop)?),
        }
    }

    fn count_moves(&mut self, wanted: Wanted, position: Position, budget: &Budget) -> Result<Natural> {
        let (mut total, one) = (Natural::default(), Natural::one());
        finish(self.walk(wanted, position, budget, &mut |count, _| {
            Ok(total.add_product(&count.into(), &one, budget)?)
        }))?;
        Ok(total)
    }

    fn random_move(&self, position: Position, random: &mut Random, budget: &Budget) -> Result<Option<Move>> {
        let (mut seen, mut drawn) = (0.0, None);
        // Each batch replaces the draw with its share of all the moves so far.
        let walk = finish(self.legal_moves(position.piles, budget, &mut |count, nth| {
            seen += count as f64;
            if count > 0 && random.happens(count as f64 / seen) {
                drawn = Some(nth(random.below(count)));
            }
            Ok(budget.spend(20)?)
        }));
        match walk {
            // The primes past a table cannot be counted, so the draw is among those before.
            Err(error) if error.reason() != Reason::TableLimit => Err(error),
            _ => Ok(drawn),
        }
    }
}
