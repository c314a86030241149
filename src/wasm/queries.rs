//! The questions of the public API.

use super::{Game, to_js, wire};
use crate::{Budget, DecidedBy, Natural, Odds, Result, Solver, Wanted};
use js_sys::Uint32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A typed array within a record.
#[derive(Serialize)]
pub struct Bulk(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Bulk {
    pub fn words(words: Vec<u64>) -> Self {
        Self(words.into())
    }

    pub fn digits(digits: &[u32]) -> Self {
        Self(digits.to_vec().into())
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ExplanationRecord {
    /// The solution, then the number of rows, and each row's pile, size, value and whether it counts.
    words: Bulk,
    decided_by: DecidedBy,
    modulus: f64,
    sums: Bulk,
    residues: Bulk,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OddsRecord {
    winning: Bulk,
    losing: Bulk,
    total: Bulk,
    win_probability: f64,
}

pub fn odds_to_js(odds: Odds) -> JsValue {
    let bulk = |count: &Natural| Bulk::digits(count.digits());
    let (winning, losing, total) = (bulk(&odds.winning), bulk(&odds.losing), bulk(&odds.total));
    to_js(&OddsRecord { winning, losing, total, win_probability: odds.win_probability() })
}

fn wanted(winning: bool) -> Wanted {
    if winning { Wanted::Winning } else { Wanted::Legal }
}

#[wasm_bindgen]
impl Game {
    pub fn solve(&self, piles: &[u64], budget: f64) -> Result<Vec<u64>> {
        Ok(wire::of_solution(&self.ask_about(piles, budget, |solver, budget| solver.solve(piles, budget))?))
    }

    pub fn explain(&self, piles: &[u64], budget: f64) -> Result<JsValue> {
        let found = self.ask_about(piles, budget, |solver, budget| solver.explain(piles, budget))?;
        let mut words = wire::of_solution(&found.solution);
        words.push(found.rows.len() as u64);
        found.rows.iter().for_each(|row| {
            words.extend_from_slice(&[row.pile as u64, row.size, row.value, row.counted.into()])
        });
        Ok(to_js(&ExplanationRecord {
            words: Bulk::words(words),
            decided_by: found.decided_by,
            modulus: found.modulus as f64,
            sums: Bulk::digits(&found.sums),
            residues: Bulk::digits(&found.residues),
        }))
    }

    /// The work done and the most there can be, or nothing when all is done.
    pub fn advance(&self, piles: &[u64], budget: f64) -> Result<Vec<u64>> {
        Ok(self
            .ask_about(piles, budget, |solver, budget| solver.advance(piles, budget))?
            .map_or(vec![], |(done, total)| vec![done, total]))
    }

    pub fn moves(&self, winning: bool, piles: &[u64], limit: f64, budget: f64) -> Result<Vec<u64>> {
        let list = |solver: &mut Solver, budget: &Budget| {
            solver.moves(wanted(winning), piles, limit as usize, budget)
        };
        Ok(wire::of_moves(&self.ask_about(piles, budget, list)?))
    }

    #[wasm_bindgen(js_name = countMoves)]
    pub fn count_moves(&self, winning: bool, piles: &[u64], budget: f64) -> Result<Vec<u32>> {
        Ok(self
            .ask(budget, |solver, budget| solver.count_moves(wanted(winning), piles, budget))?
            .digits()
            .to_vec())
    }

    #[wasm_bindgen(js_name = randomMove)]
    pub fn random_move(&self, piles: &[u64], seed: u64, budget: f64) -> Result<Vec<u64>> {
        Ok(wire::of_moves(
            self.ask(budget, |solver, budget| solver.random_move(piles, seed, budget))?.as_slice(),
        ))
    }

    pub fn complete(&self, piles: &[u64], changes: &[u64]) -> Result<Vec<u64>> {
        Ok(wire::of_moves(
            self.ask(1.0, |solver, _| solver.complete(piles, &wire::read_move(changes)))?.as_slice(),
        ))
    }

    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, piles: &[u64], changes: &[u64]) -> Result<bool> {
        Ok(self.play(piles, changes)?.is_some())
    }

    pub fn play(&self, piles: &[u64], changes: &[u64]) -> Result<Option<Vec<u64>>> {
        self.ask(1.0, |solver, _| solver.play(piles, &wire::read_move(changes)))
    }

    /// The values go straight into JavaScript's memory, which unlike wasm's can be given back.
    pub fn values(&self, up_to: u64, budget: f64) -> Result<Uint32Array> {
        let mut values = None;
        self.ask(budget, |solver, budget| {
            solver.values(up_to, budget, &mut |first, run| {
                let values = values.get_or_insert_with(|| Uint32Array::new_with_length(up_to as u32 + 1));
                values.subarray(first, first + run.len() as u32).copy_from(run);
            })
        })?;
        Ok(values.unwrap_or_default())
    }

    /// The preperiod and the period, or nothing.
    pub fn period(&self, budget: f64) -> Result<Vec<u64>> {
        Ok(self
            .ask(budget, |solver, budget| solver.period(budget))?
            .map_or(vec![], |found| vec![found.preperiod, found.period]))
    }

    #[wasm_bindgen(js_name = oddsInRange)]
    pub fn odds_in_range(&self, count: u64, min: u64, max: u64, budget: f64) -> Result<JsValue> {
        self.ask(budget, |solver, budget| solver.odds_in_range(count, min, max, budget)).map(odds_to_js)
    }

    #[wasm_bindgen(js_name = chanceAgainstRandom)]
    pub fn chance_against_random(&self, piles: &[u64], budget: f64) -> Result<Vec<f64>> {
        let chance = self.ask(budget, |solver, budget| solver.chance_against_random(piles, budget))?;
        Ok(vec![chance.win, chance.lose])
    }
}
