//! The questions behind a live table, its winning moves and its proof.

use super::{Game, record, wire};
use crate::games::Table;
use crate::{Budget, ColumnStep, DecidedBy, Description, Explanation, Result, Slice, Solver, Wanted};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A typed array within a record.
#[derive(Serialize)]
pub(super) struct Bulk(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints, missing_as_null)]
pub struct ExplanationRecord {
    #[tsify(type = "BigUint64Array")]
    solution: Bulk,
    decided_by: DecidedBy,
    defies_nim_rule: bool,
    taken_from: Vec<u32>,
    table: Table,
}

#[derive(Serialize, Tsify)]
pub struct ColumnSteps(Vec<ColumnStep>);

fn wanted(winning: bool) -> Wanted {
    if winning { Wanted::Winning } else { Wanted::Legal }
}

#[wasm_bindgen]
impl Game {
    pub fn describe(&self) -> Ts<Description> {
        record(&self.0.describe())
    }

    pub fn read(&self, text: Vec<u8>) -> Result<Vec<u64>> {
        self.ask(1.0, |solver, _| solver.read(text))
    }

    pub fn write(&self, words: &[u64]) -> Result<String> {
        self.ask(1.0, |solver, _| solver.write(words))
    }

    pub fn check(&self, words: &[u64]) -> Result<()> {
        self.ask(1.0, |solver, _| solver.position(words).map(drop))
    }

    pub fn solve(&self, words: &[u64], budget: f64) -> Result<Vec<u64>> {
        Ok(wire::of_solution(&self.ask_about(words, budget, |solver, budget| solver.solve(words, budget))?))
    }

    pub fn explain(&self, words: &[u64], also: &[u32], budget: f64) -> Result<Ts<ExplanationRecord>> {
        let Explanation { solution, decided_by, defies_nim_rule, taken_from, table } =
            self.ask_about(words, budget, |solver, budget| solver.explain(words, also, budget))?;
        Ok(record(&ExplanationRecord {
            solution: Bulk(wire::of_solution(&solution).into()),
            decided_by,
            defies_nim_rule,
            taken_from,
            table,
        }))
    }

    pub fn advance(&self, words: &[u64], reached: f64, budget: f64) -> Result<Option<Ts<Slice>>> {
        Ok(self
            .ask_about(words, budget, |solver, budget| solver.advance(words, reached, budget))?
            .as_ref()
            .map(record))
    }

    pub fn moves(&self, winning: bool, words: &[u64], limit: f64, budget: f64) -> Result<Vec<u64>> {
        let list = |solver: &mut Solver, budget: &Budget| {
            solver.moves(wanted(winning), words, limit as usize, budget)
        };
        Ok(wire::of_moves(&self.ask_about(words, budget, list)?))
    }

    #[wasm_bindgen(js_name = countMoves)]
    pub fn count_moves(&self, winning: bool, words: &[u64], budget: f64) -> Result<Vec<u32>> {
        Ok(self
            .ask(budget, |solver, budget| solver.count_moves(wanted(winning), words, budget))?
            .digits()
            .to_vec())
    }

    pub fn play(&self, words: &[u64], changes: &[u64]) -> Result<Option<Vec<u64>>> {
        self.ask(1.0, |solver, _| solver.play(words, &wire::read_move(changes)))
    }

    /// The place comes in two halves, as there may be more than 2^64 winning moves.
    #[wasm_bindgen(js_name = winningMoveAt)]
    pub fn winning_move_at(&self, words: &[u64], high: u64, low: u64, budget: f64) -> Result<Vec<u64>> {
        let place = (u128::from(high) << 64) | u128::from(low);
        let found = self.ask(budget, |solver, budget| solver.winning_move_at(words, place, budget))?;
        Ok(wire::of_moves(found.as_slice()))
    }

    #[wasm_bindgen(js_name = placeOfWinning)]
    pub fn place_of_winning(&self, words: &[u64], changes: &[u64], budget: f64) -> Result<Option<u64>> {
        self.ask(budget, |solver, budget| solver.place_of_winning(words, &wire::read_move(changes), budget))
    }

    #[wasm_bindgen(js_name = columnSteps)]
    pub fn column_steps(&self, words: &[u64], changes: &[u64]) -> Result<Ts<ColumnSteps>> {
        Ok(record(&ColumnSteps(
            self.ask(1.0, |solver, _| solver.column_steps(words, &wire::read_move(changes)))?,
        )))
    }

    pub fn mirror(&self, words: &[u64]) -> Result<Vec<u64>> {
        Ok(wire::of_moves(&self.ask(1.0, |solver, _| solver.mirror(words))?))
    }
}
