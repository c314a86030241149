//! What can be asked of any game. Each question is a method of `Solver`.

pub mod advice;
pub mod cache;
pub mod chance;
#[cfg(feature = "contest")]
mod counterexample;
pub mod describe;
mod draw;
pub mod graph;
mod line;
pub mod odds;
pub mod search;
pub mod solve;
#[cfg(feature = "contest")]
pub mod states;
pub mod tabulate;
pub mod working;
