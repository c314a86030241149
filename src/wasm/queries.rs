//! The other questions of the public API.

use super::table::Bulk;
use super::{Game, record, wire};
use crate::{Natural, Odds, Result};
use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each count is in base 2^32, low digit first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OddsRecord {
    #[tsify(type = "Uint32Array")]
    winning: Bulk,
    #[tsify(type = "Uint32Array")]
    losing: Bulk,
    #[tsify(type = "Uint32Array")]
    total: Bulk,
    win_probability: f64,
}

impl OddsRecord {
    pub fn of(odds: Odds) -> Ts<Self> {
        let bulk = |count: &Natural| Bulk(count.digits().to_vec().into());
        let (winning, losing, total) = (bulk(&odds.winning), bulk(&odds.losing), bulk(&odds.total));
        record(&Self { winning, losing, total, win_probability: odds.win_probability() })
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = randomMove)]
    pub fn random_move(&self, words: &[u64], seed: u64, budget: f64) -> Result<Vec<u64>> {
        Ok(wire::of_moves(
            self.ask(budget, |solver, budget| solver.random_move(words, seed, budget))?.as_slice(),
        ))
    }

    pub fn complete(&self, words: &[u64], changes: &[u64]) -> Result<Vec<u64>> {
        Ok(wire::of_moves(
            self.ask(1.0, |solver, budget| solver.complete(words, &wire::read_move(changes), budget))?
                .as_slice(),
        ))
    }

    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, words: &[u64], changes: &[u64]) -> Result<bool> {
        Ok(self.play(words, changes)?.is_some())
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
    pub fn odds_in_range(&self, count: u64, min: u64, max: u64, budget: f64) -> Result<Ts<OddsRecord>> {
        self.ask(budget, |solver, budget| solver.odds_in_range(count, min, max, budget)).map(OddsRecord::of)
    }

    #[wasm_bindgen(js_name = chanceAgainstRandom)]
    pub fn chance_against_random(&self, words: &[u64], budget: f64) -> Result<Vec<f64>> {
        let chance = self.ask(budget, |solver, budget| solver.chance_against_random(words, budget))?;
        Ok(vec![chance.win, chance.lose])
    }
}
