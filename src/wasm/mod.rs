//! The boundary. Each game's export makes a `Game`, whose methods ask the solver.
//!
//! The TypeScript side checks the types of all arguments first, since integers wrap silently here.
//! Bulk data crosses as typed arrays; serde carries only small records.

#[cfg(feature = "contest")]
mod contest;
mod queries;
mod wire;
mod working;

use crate::{Budget, Error, MoveLister, Reason, Result, Rules, Set, Solver, Variant, advise, cache, parse};
use js_sys::{BigUint64Array, Function};
use serde::Serialize;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

fn to_js(record: &impl Serialize) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::json_compatible().serialize_large_number_types_as_bigints(true);
    record.serialize(&serializer).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&*error.0)
    }
}

/// The wrapper on the other side keeps what was thrown, to throw it again unchanged.
fn call_back(function: &Function, argument: &JsValue) -> Result<JsValue> {
    function.call1(&JsValue::NULL, argument).map_err(|_| Error::new(Reason::Callback, ""))
}

/// Checked rules.
#[wasm_bindgen]
pub struct Game(Rules);

impl Game {
    fn new(variant: Variant, misere: bool) -> Self {
        Self(Rules::new(variant, misere))
    }

    fn ask<T>(&self, budget: f64, question: impl FnOnce(&mut Solver, &Budget) -> Result<T>) -> Result<T> {
        cache::with_solver(&self.0, |solver| question(solver, &Budget::times(budget)))
    }

    /// Asks what needs these piles solved, so that a refusal can say which piles would be.
    fn ask_about<T>(
        &self,
        piles: &[u64],
        budget: f64,
        question: impl FnOnce(&mut Solver, &Budget) -> Result<T>,
    ) -> Result<T> {
        self.ask(budget, question).map_err(|error| advise(error, &self.0, piles))
    }
}

#[wasm_bindgen]
pub fn nim(misere: bool) -> Game {
    Game::new(Variant::Nim, misere)
}

#[wasm_bindgen(js_name = antiNim)]
pub fn anti_nim() -> Game {
    nim(true)
}

#[wasm_bindgen(js_name = nimK)]
pub fn nim_k(k: f64, misere: bool) -> Result<Game> {
    Ok(Game::new(Variant::nim_k(k as u64)?, misere))
}

#[wasm_bindgen]
pub fn staircase(ground: bool, misere: bool) -> Game {
    Game::new(Variant::Staircase { ground }, misere)
}

#[wasm_bindgen]
pub fn subtraction(members: &[u64], misere: bool) -> Result<Game> {
    Ok(Game::new(Variant::Subtraction(Set::of_members(members)?), misere))
}

#[wasm_bindgen(js_name = subtractionFromText)]
pub fn subtraction_from_text(set: Vec<u8>, misere: bool) -> Result<Game> {
    Ok(Game::new(Variant::Subtraction(parse::set(set)?), misere))
}

#[wasm_bindgen]
pub fn split(misere: bool) -> Game {
    Game::new(Variant::Split, misere)
}

#[wasm_bindgen(js_name = takeAndBreak)]
pub fn take_and_break(code: Vec<u8>, misere: bool) -> Result<Game> {
    Ok(Game::new(Variant::TakeAndBreak(parse::code(code)?), misere))
}

/// `moves` answers a size with counted lists.
#[wasm_bindgen]
pub fn custom(moves: Function, misere: bool) -> Game {
    const LARGEST_EXACT: u64 = (1 << f64::MANTISSA_DIGITS) - 1;
    let list = move |size: u64| {
        // The function takes a number, and would answer for a rounded size.
        if size > LARGEST_EXACT {
            return Err(Error::new(Reason::NumberTooLarge, "piles").number(size).limit(LARGEST_EXACT));
        }
        let words = call_back(&moves, &(size as f64).into())?.unchecked_into::<BigUint64Array>().to_vec();
        Ok(wire::lists(&words).map(<[u64]>::to_vec).collect())
    };
    Game::new(Variant::Custom(MoveLister(Rc::new(list))), misere)
}

#[wasm_bindgen(js_name = parsePiles)]
pub fn parse_piles(text: Vec<u8>) -> Result<Vec<u64>> {
    parse::piles(text)
}

#[wasm_bindgen(js_name = parseK)]
pub fn parse_k(text: Vec<u8>) -> Result<u64> {
    parse::number(text, "k")
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: Vec<u8>) -> Result<u64> {
    parse::number(text, "size")
}
