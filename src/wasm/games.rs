//! An export for each game. It takes the values of the game's settings, in their order.

use super::{Game, call_back};
use crate::games::{self, Kind, SettingName};
use crate::{Error, MoveLister, Reason, Result, Rules, Set, Settings, parse};
use js_sys::{Array, BigUint64Array, Float64Array, Function, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

fn text(value: JsValue) -> Vec<u8> {
    value.unchecked_into::<Uint8Array>().to_vec()
}

fn numbers(value: JsValue) -> Vec<u64> {
    value.unchecked_into::<BigUint64Array>().to_vec()
}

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

fn open(kind: &'static Kind, misere: bool, values: &Array) -> Result<Game> {
    let mut settings = Settings::default();
    for (setting, place) in kind.settings.iter().zip(0..) {
        let value = values.get(place);
        match setting.name {
            SettingName::K => settings.k = value.try_into().unwrap_or(0),
            SettingName::Ground => settings.ground = value.is_truthy(),
            _ if !cfg!(feature = "whole") => unreachable!("no game of the core has another setting"),
            SettingName::Set if value.is_instance_of::<BigUint64Array>() => {
                settings.set = Set::of_members(&numbers(value))?
            }
            SettingName::Set => settings.set = parse::set(text(value))?,
            SettingName::Code => settings.code = parse::code(text(value))?,
            SettingName::Moves => {
                settings.moves = Some(match value.as_string() {
                    Some(text) => MoveLister::parse(&text)?,
                    None => lister(value.unchecked_into()),
                })
            }
        }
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
export!(nim anti_nim nim_k staircase);
