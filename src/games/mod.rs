//! The one list of games. Each is a file that opens with its rule and theorem, and describes itself in `KIND`.

pub mod anti_nim;
pub mod bash;
pub mod custom;
pub mod fibonacci_nim;
pub mod nim;
pub mod nim_k;
pub mod split;
pub mod staircase;
pub mod subtraction;
pub mod take_and_break;
pub mod wythoff;

/// Hands the list, in the order of the menu, to another macro.
macro_rules! every_game {
    ($each:ident) => {
        $each! {
            nim
            anti_nim
            nim_k
            staircase
            subtraction
            split
            take_and_break
            bash
            wythoff
            fibonacci_nim
            custom
        }
    };
}
#[cfg(all(target_arch = "wasm32", feature = "whole"))]
pub(crate) use every_game;

macro_rules! list {
    ($($game:ident)*) => { pub const ALL: &[&Kind] = &[$(&$game::KIND),*]; };
}
every_game!(list);

mod game;
mod kind;
pub(crate) mod moves;
mod pile_game;
pub(crate) mod position;
mod sum;
mod table;

pub use game::DecidedBy;
pub(crate) use game::{Game, Verdict};
pub use kind::{Family, Kind, Rules, Setting, SettingName, Settings};
pub(crate) use nim::Nim;
pub(crate) use pile_game::{Left, PileGame};
pub(crate) use sum::Sum;
pub use table::{Row, Table, Working};

/// Looks a name up by its letters and digits. Of the names for one thing, the first is the one to show.
fn find_named<T: Copy>(names: &[(&str, T)], letters: &str) -> Option<T> {
    let is_named = |name: &str| name.bytes().filter(|&byte| byte != b'-').eq(letters.bytes());
    names.iter().find(|(name, _)| is_named(name)).map(|&(_, named)| named)
}
