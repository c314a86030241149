//! What can be asked of any game. Each question is a method of `Solver`.

pub mod advice;
pub mod cache;
pub mod chance;
#[cfg(feature = "contest")]
mod counterexample;
pub mod describe;
mod line;
pub mod odds;
pub mod search;
pub mod solve;
#[cfg(feature = "contest")]
pub mod states;
#[cfg(feature = "contest")]
pub mod tabulate;
pub mod working;
