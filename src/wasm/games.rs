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
fn given(value: JsValue) -> Result<Given> {
    let mut given = Given::default();
    if let Some(text) = value.dyn_ref::<Uint8Array>() {
        given.text = text.to_vec();
    } else if let Some(numbers) = value.dyn_ref::<BigUint64Array>() {
        given.numbers = Some(numbers.to_vec());
    } else if let Some(parts) = value.dyn_ref::<Array>().filter(|_| cfg!(feature = "whole")) {
        for index in 0..parts.length() {
            given.games.push(
                part(parts.get(index).unchecked_into()).map_err(|error| error.in_part(index as usize))?,
            );
        }
    } else if value.is_function() {
        given.function = Some(lister(value.unchecked_into()));
    } else {
        given.number = value.try_into().unwrap_or(0);
    }
    Ok(given)
}

/// A part is its game's place in the list of games, and the values of its settings.
fn part(pair: Array) -> Result<Rules> {
    let place = pair.get(0).as_f64().unwrap_or_default() as usize;
    Ok(open(games::ALL[place], false, pair.get(1).unchecked_ref())?.0)
}

fn open(kind: &'static Kind, misere: bool, values: &Array) -> Result<Game> {
    let mut settings = Settings::default();
    for (setting, place) in kind.settings.iter().zip(0..) {
        (setting.read)(given(values.get(place))?, &mut settings)?;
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
