//! What can be asked of any game. Each question is a method of `Solver`.

pub mod advice;
pub mod cache;
pub mod chance;
pub mod classes;
#[cfg(feature = "contest")]
mod counterexample;
#[cfg(feature = "contest")]
mod draw;
mod exercise;
pub mod graph;
pub mod odds;
pub mod solve;
#[cfg(feature = "contest")]
pub mod states;
pub mod tabulate;
pub mod working;
