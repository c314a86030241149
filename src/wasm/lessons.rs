//! The questions behind a lesson's figures and exercises.

use super::{Game, record};
use crate::budget::within_budget;
use crate::{GraphNode, Outcome, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct GraphNodes(Vec<GraphNode>);

#[wasm_bindgen]
impl Game {
    /// The preperiod, the period and the size to which they were checked; or nothing.
    #[wasm_bindgen(js_name = unprovedPeriod)]
    pub fn unproved_period(&self, up_to: u32, budget: f64) -> Result<Vec<u32>> {
        let found =
            self.ask(budget, |solver, budget| within_budget(solver.unproved_period(up_to.into(), budget)))?;
        Ok(found
            .flatten()
            .map_or(vec![], |(found, last)| vec![found.preperiod as u32, found.period as u32, last as u32]))
    }

    /// 1 for each size that is lost.
    pub fn outcomes(&self, up_to: u32, budget: f64) -> Result<Vec<u8>> {
        let outcomes =
            self.ask_about(&[up_to.into()], budget, |solver, budget| solver.outcomes(up_to.into(), budget))?;
        Ok(outcomes.iter().map(|&outcome| (outcome == Outcome::Lose).into()).collect())
    }

    pub fn graph(&self, words: &[u64], budget: f64) -> Result<Ts<GraphNodes>> {
        Ok(record(&GraphNodes(self.ask(budget, |solver, budget| solver.graph(words, budget))?)))
    }

    #[wasm_bindgen(js_name = smallerStart)]
    pub fn smaller_start(&self, words: &[u64], budget: f64) -> Result<Vec<u64>> {
        self.ask(budget, |solver, budget| solver.smaller_start(words, budget))
    }

    #[wasm_bindgen(js_name = similarPosition)]
    pub fn similar_position(
        &self,
        model: &[u64],
        asked: &[u64],
        seed: u64,
        budget: f64,
    ) -> Result<Option<Vec<u64>>> {
        self.ask(budget, |solver, budget| solver.similar_position(model, asked, seed, budget))
    }
}
