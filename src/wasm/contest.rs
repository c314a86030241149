//! The questions that the widget never asks, and so leaves out of its wasm.

use super::queries::OddsRecord;
use super::{Game, call_back, record, wire};
use crate::games::{self, Kind};
use crate::{Budget, Outcome, Result, judge};
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints, missing_as_null)]
pub struct Catalogue {
    games: &'static [&'static Kind],
    formats: Vec<&'static str>,
}

/// What must be known without starting the wasm. The build writes it out as TypeScript.
#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    record(&Catalogue { games: games::ALL, formats: judge::format_ids().collect() })
}

#[wasm_bindgen]
pub fn judge(format: usize, text: &[u8], budget: f64) -> Result<Vec<u8>> {
    Ok(judge::judge(format, text, &Budget::times(budget * judge::BUDGET_MULTIPLE))?.into_bytes())
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = oddsAmong)]
    pub fn odds_among(&self, choices: &[u64], budget: f64) -> Result<Ts<OddsRecord>> {
        let choices: Vec<&[u64]> = wire::lists(choices).collect();
        self.ask(budget, |solver, budget| solver.odds_among(&choices, budget)).map(OddsRecord::of)
    }

    /// Whether the position is won and then its piles, or nothing.
    #[wasm_bindgen(js_name = findCounterexample)]
    pub fn find_counterexample(
        &self,
        guess: &Function,
        pile_count: usize,
        max: u64,
        budget: f64,
    ) -> Result<Vec<u64>> {
        let mut guess_wins = |piles: &[u64]| {
            let sizes: js_sys::Array = piles.iter().map(|&size| JsValue::from(size as f64)).collect();
            Ok(call_back(guess, &sizes)?.is_truthy())
        };
        let found = self.ask(budget, |solver, budget| {
            solver.find_counterexample(&mut guess_wins, pile_count, max, budget)
        })?;
        Ok(found.map_or(vec![], |(piles, outcome)| [vec![(outcome == Outcome::Win).into()], piles].concat()))
    }
}
