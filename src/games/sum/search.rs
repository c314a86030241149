//! What no theorem gives: a part's value, and the outcome of a misère sum.
//!
//! Both searches go over pieces, the smallest positions that are played apart, which are numbered from 1 as they are met.

use super::Part;
use crate::games::Game;
use crate::math::interner::Interner;
use crate::misere::search::{Search, Tree, declined, is_full};
use crate::moves::{Halt, Parts, Visit, Walk, each, finish};
use crate::position::{fingerprint, sorted, without_order};
use crate::values::reachable::{ENDS_MOVE, NOTHING, Reachable};
use crate::{Budget, Error, Move, Outcome, Result, limits};
use std::cell::RefCell;

/// A position with more moves than this has too many below it to search.
const MOST_MOVES: u128 = 100_000;
/// About what each step of progress keeps in memory.
const BYTES_PER_STEP: usize = 16;

type Games<'a> = &'a [Box<dyn Game>];

#[derive(Default)]
pub struct Pieces {
    /// A piece's words, followed by the place of its game.
    numbers: RefCell<Interner>,
    values: Reachable,
    misere: Search,
    /// A hash of the position that was last asked about.
    asked: u64,
}

struct PieceTree<'a> {
    games: Games<'a>,
    numbers: &'a RefCell<Interner>,
}

impl PieceTree<'_> {
    fn numbered(&self, game: usize, words: Vec<u64>) -> Result<Parts> {
        let number = |mut piece: Vec<u64>| {
            piece.push(game as u64);
            Ok(self.numbers.borrow_mut().intern(&piece)? as u64 + 1)
        };
        self.games[game].pieces(words).into_iter().map(number).collect()
    }

    /// Each move, with the pieces that it leaves.
    fn moves(
        &self,
        game: usize,
        words: &[u64],
        budget: &Budget,
        take: &mut dyn FnMut(&Move, Parts) -> Walk,
    ) -> Walk {
        let mut listed = 0u128;
        self.games[game].legal_moves(words, budget, &mut |count, nth| {
            listed = listed.saturating_add(count);
            if listed > MOST_MOVES {
                return Err(declined().into());
            }
            (0..count).map(nth).try_for_each(|made| {
                budget.spend_on_piles(8 + 2 * words.len())?;
                take(&made, self.numbered(game, self.games[game].play(words, &made))?)
            })
        })
    }
}

impl Tree for PieceTree<'_> {
    fn options(&self, piece: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        let Some(place) = piece.checked_sub(1) else { return Ok(()) };
        let mut words = self.numbers.borrow().get(place as usize);
        let game = words.pop().unwrap_or_default() as usize;
        self.moves(game, &words, budget, &mut |_, left| {
            visit(1, &|_| if left.is_empty() { vec![NOTHING.into()] } else { left.clone() })
        })
    }

    fn skips_sizes(&self) -> bool {
        true
    }
}

impl Pieces {
    pub fn bytes(&self) -> usize {
        self.numbers.borrow().bytes() + self.values.bytes() + self.misere.bytes()
    }

    pub fn progress(&self) -> (u64, u64) {
        let done = self.values.work + (self.misere.progress() / BYTES_PER_STEP) as u64;
        (done, if done > 0 { (limits::SEARCH_BYTES / BYTES_PER_STEP) as u64 } else { 0 })
    }

    /// What earlier questions have left must not be the reason that this one is refused.
    pub fn make_room_for(&mut self, words: &[u64]) {
        if self.asked != fingerprint(words) && self.bytes() > limits::SEARCH_BYTES / 2 {
            *self = Self::default();
        }
        self.asked = fingerprint(words);
    }

    pub fn recover_from(&mut self, error: &Error) {
        if is_full(error) {
            *self = Self::default();
        }
    }

    pub fn value(&mut self, games: Games, part: Part, budget: &Budget) -> Result<u64> {
        let tree = PieceTree { games, numbers: &self.numbers };
        let mut list = |piece: u32, listed: &mut Vec<u32>| {
            let add = |left: Parts| {
                let last = left.len() - 1;
                listed.extend(
                    left.iter()
                        .enumerate()
                        .map(|(place, &piece)| piece as u32 | if place == last { ENDS_MOVE } else { 0 }),
                );
                Ok(())
            };
            finish(tree.options(piece.into(), budget, &mut each(add)))
        };
        let pieces = tree.numbered(part.game, part.words.to_vec())?;
        pieces.iter().try_fold(0, |xor, &piece| {
            Ok(xor ^ u64::from(self.values.value(piece as u32, &mut list, budget)?))
        })
    }

    /// The part's own moves to a value. It must have its value already.
    pub fn moves_worth(
        &self,
        games: Games,
        part: Part,
        target: u64,
        budget: &Budget,
        visit: &mut Visit<Move>,
    ) -> Walk {
        PieceTree { games, numbers: &self.numbers }.moves(part.game, part.words, budget, &mut |made, left| {
            let value =
                left.iter().fold(0, |xor, &piece| xor ^ self.values.known(piece as u32).unwrap_or_default());
            visit((u64::from(value) == target).into(), &|_| made.clone())
        })
    }

    pub fn decide_misere(
        &mut self,
        games: Games,
        parts: &[Part],
        budget: &Budget,
        winning: Option<&mut Visit<Move>>,
    ) -> Result<Outcome> {
        let tree = PieceTree { games, numbers: &self.numbers };
        let (mut pieces, mut owners) = (Vec::new(), Vec::new());
        for part in parts {
            pieces.extend(tree.numbered(part.game, part.words.to_vec())?);
            owners.resize(pieces.len(), part.index);
        }
        let outcome = self.misere.outcome(&tree, &pieces, budget)?;
        let (Outcome::Win, Some(visit)) = (outcome, winning) else { return Ok(outcome) };
        // The search names the pieces that a move leaves. Several of a part's own moves may leave the same ones.
        let mut found: Vec<(usize, Parts)> = Vec::new();
        let visit_alike = |won: Move| -> std::result::Result<(), Halt> {
            let (moved, part) = (won[0].pile, parts[owners[won[0].pile]]);
            let kept = (0..pieces.len()).filter(|&place| owners[place] == part.index && place != moved);
            let left = (
                part.index,
                without_order(kept.map(|place| pieces[place]).chain(won[0].to.clone()).collect()),
            );
            budget.spend_on_piles(pieces.len() + found.len())?;
            if !found.contains(&left) {
                tree.moves(part.game, part.words, budget, &mut |made, own| {
                    visit((sorted(own) == left.1).into(), &|_| part.whole_move(made.clone()))
                })?;
                found.push(left);
            }
            Ok(())
        };
        finish(self.misere.winning_moves(&tree, &pieces, budget, &mut each(visit_alike)))?;
        Ok(outcome)
    }
}
