//! The questions that only a view asks.

use super::queries::Bulk;
use super::{Game, to_js, wire};
use crate::{Result, Variant, column_steps};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[derive(Serialize)]
struct DescriptionRecord {
    name: Option<&'static str>,
    code: Option<String>,
    /// For a set, its runs' ends. For an octal code, three lists: the takes that leave 0, 1 and 2 piles.
    words: Bulk,
}

#[derive(Serialize)]
struct MexRecord {
    /// The value, the list of values reached, the number of options, and each one's parts, values and XOR.
    words: Bulk,
    count: Bulk,
}

fn write_indexes(indexes: &[usize], words: &mut Vec<u64>) {
    wire::write_list(&indexes.iter().map(|&index| index as u64).collect::<Vec<_>>(), words);
}

#[wasm_bindgen]
impl Game {
    pub fn describe(&self) -> JsValue {
        let (mut name, mut code, mut words) = (None, None, Vec::new());
        match &self.0.variant {
            Variant::Subtraction(set) => {
                name = set.name();
                set.runs().iter().for_each(|run| words.extend_from_slice(&[run.0, run.1]));
            }
            Variant::TakeAndBreak(rule) => {
                (name, code) = (rule.name(), Some(rule.spelling()));
                if let Some(digits) = rule.digits() {
                    (0..3).for_each(|piles| write_indexes(&digits.takes_leaving(piles), &mut words));
                }
            }
            _ => {}
        }
        to_js(&DescriptionRecord { name, code, words: Bulk::words(words) })
    }

    /// The number of steps, then each one's bit, fixed ones and ones after, and its three lists of piles.
    #[wasm_bindgen(js_name = columnSteps)]
    pub fn column_steps(&self, piles: &[u64], changes: &[u64]) -> Result<Vec<u64>> {
        let is_in_columns = matches!(self.0.variant, Variant::Nim | Variant::NimK(_));
        let legal = self.ask(1.0, |solver, _| solver.complete(piles, &wire::read_move(changes)))?;
        let steps = legal.filter(|_| is_in_columns).map_or(vec![], |legal| column_steps(piles, &legal));
        let mut words = vec![steps.len() as u64];
        for step in steps {
            words
                .extend_from_slice(&[step.bit, step.fixed_ones, step.ones_after()].map(|count| count as u64));
            [step.free, step.raised, step.lowered].iter().for_each(|piles| write_indexes(piles, &mut words));
        }
        Ok(words)
    }

    pub fn check(&self, piles: &[u64]) -> Result<()> {
        self.ask(1.0, |solver, _| solver.position(piles).map(drop))
    }

    #[wasm_bindgen(js_name = pileMoves)]
    pub fn pile_moves(&self, piles: &[u64], pile: usize, limit: usize) -> Result<Vec<u64>> {
        Ok(wire::of_moves(&self.ask(1.0, |solver, _| solver.pile_moves(piles, pile, limit))?))
    }

    #[wasm_bindgen(js_name = moveLeaving)]
    pub fn move_leaving(&self, piles: &[u64], pile: usize, parts: &[u64]) -> Result<Vec<u64>> {
        Ok(wire::of_moves(self.ask(1.0, |solver, _| solver.move_leaving(piles, pile, parts))?.as_slice()))
    }

    #[wasm_bindgen(js_name = moveBetween)]
    pub fn move_between(&self, before: &[u64], after: &[u64]) -> Result<Vec<u64>> {
        Ok(wire::of_moves(self.ask(1.0, |solver, _| solver.move_between(before, after))?.as_slice()))
    }

    /// The place comes in two halves, as there may be more than 2^64 winning moves.
    #[wasm_bindgen(js_name = winningMoveAt)]
    pub fn winning_move_at(&self, piles: &[u64], high: u64, low: u64, budget: f64) -> Result<Vec<u64>> {
        let place = (u128::from(high) << 64) | u128::from(low);
        let found = self.ask(budget, |solver, budget| solver.winning_move_at(piles, place, budget))?;
        Ok(wire::of_moves(found.as_slice()))
    }

    #[wasm_bindgen(js_name = placeOfWinning)]
    pub fn place_of_winning(&self, piles: &[u64], changes: &[u64], budget: f64) -> Result<Option<u64>> {
        self.ask(budget, |solver, budget| solver.place_of_winning(piles, &wire::read_move(changes), budget))
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, piles: &[u64], budget: f64) -> Result<Vec<u64>> {
        Ok(wire::of_moves(self.ask(budget, |solver, budget| solver.computer_move(piles, budget))?.as_slice()))
    }

    pub fn mex(&self, size: u64, limit: usize, budget: f64) -> Result<JsValue> {
        let mex = self.ask(budget, |solver, budget| solver.mex(size, limit, budget))?;
        let mut words = vec![mex.value];
        wire::write_list(&mex.reached, &mut words);
        words.push(mex.options.len() as u64);
        for (parts, values) in &mex.options {
            wire::write_list(parts, &mut words);
            wire::write_list(values, &mut words);
            words.push(values.iter().fold(0, |xor, value| xor ^ value));
        }
        Ok(to_js(&MexRecord { words: Bulk::words(words), count: Bulk::digits(mex.option_count.digits()) }))
    }

    #[wasm_bindgen(js_name = losingMap)]
    pub fn losing_map(
        &self,
        piles: &[u64],
        across: usize,
        up: usize,
        side: u32,
        budget: f64,
    ) -> Result<Vec<u8>> {
        self.ask(budget, |solver, budget| solver.losing_map(piles, across, up, side.into(), budget))
    }

    /// Plots a dot for each size, straight from the table, and gives the largest value.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        up_to: u32,
        budget: f64,
    ) -> Result<u32> {
        self.ask(budget, |solver, budget| {
            let mut top = 0;
            solver.values(up_to.into(), budget, &mut |_, run| {
                top = run.iter().fold(top, |top, &value| top.max(value))
            })?;
            let dot = (width / f64::from(up_to.clamp(200, 400))).max(1.5);
            let (x_step, y_step) =
                ((width - dot) / f64::from(up_to.max(1)), (height - dot) / f64::from(top.max(1)));
            context.clear_rect(0.0, 0.0, width, height);
            solver.values(up_to.into(), budget, &mut |first, run| {
                for (size, &value) in (first..).zip(run) {
                    context.fill_rect(f64::from(size) * x_step, f64::from(top - value) * y_step, dot, dot);
                }
            })?;
            Ok(top)
        })
    }
}
