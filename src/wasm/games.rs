//! An export for each game. It takes the values of the game's settings, in their order.

use super::{Game, call_back};
use crate::games::{self, Given, Kind};
use crate::{Error, MoveLister, Reason, Result, Rules, Settings};
use js_sys::{Array, BigUint64Array, Float64Array, Function, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// `moves` answers a size with counted lists.
fn lister(moves: Function) -> MoveLister {
    const LARGEST_EXACT: u64 = (1 << f64::MANTISSA_DIGITS) - 1;
    MoveLister::Function(Rc::new(move |size| {
        // The function takes a number, and would answer for a rounded size.
        if size > LARGEST_EXACT {
            return Err(Error::new(Reason::NumberTooLarge, "piles").number(size).limit(LARGEST_EXACT));
        }
        let words: Float64Array = call_back(&moves, &(size as f64).into())?.unchecked_into();
        Ok(words.to_vec().into_iter().map(|word| word as u64).collect())
    }))
}

/// JavaScript has checked that the value is in its setting's form.
fn given(value: JsValue) -> Given {
    let mut given = Given::default();
    if let Some(text) = value.dyn_ref::<Uint8Array>() {
        given.text = text.to_vec();
    } else if let Some(numbers) = value.dyn_ref::<BigUint64Array>() {
        given.numbers = Some(numbers.to_vec());
    } else if value.is_function() {
        given.function = Some(lister(value.unchecked_into()));
    } else {
        given.number = value.try_into().unwrap_or(0);
    }
    given
}

fn open(kind: &'static Kind, misere: bool, values: &Array) -> Result<Game> {
    let mut settings = Settings::default();
    for (setting, place) in kind.settings.iter().zip(0..) {
        (setting.read)(given(values.get(place)), &mut settings)?;
    }
    Rules::new(kind, settings, misere).map(Game)
}

macro_rules! export {
    ($($game:ident)*) => {$(
        #[wasm_bindgen]
        pub fn $game(misere: bool, values: &Array) -> Result<Game> {
            open(&games::$game::KIND, misere, values)
        }
    )*};
}
#[cfg(feature = "whole")]
games::every_game!(export);
#[cfg(not(feature = "whole"))]
games::basic_games!(export);
