//! A solver for Nim and its family.
//!
//! ```
//! use nimsum::{Budget, Outcome, Rules, Solver, Variant};
//!
//! let mut solver = Solver::new(&Rules::new(Variant::nim_k(2)?, false));
//! let solution = solver.solve(&[3, 5, 10, 15], &Budget::default())?;
//! assert_eq!(solution.outcome, Outcome::Win);
//! assert_eq!(solver.play(&[3, 5, 10, 15], &solution.winning_move.unwrap())?, Some(vec![3, 5, 6, 7]));
//! # Ok::<(), nimsum::Error>(())
//! ```

mod advice;
mod budget;
pub mod cache;
mod chance;
mod columns;
#[cfg(feature = "contest")]
mod counterexample;
mod error;
mod games;
mod interner;
#[cfg(feature = "contest")]
pub mod judge;
pub mod limits;
mod line;
mod moves;
mod natural;
mod nimber;
mod odds;
pub mod parse;
mod position;
mod random;
mod rules;
mod search;
mod solver;
mod study;
mod values;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use advice::advise;
pub use budget::Budget;
pub use chance::Chance;
pub use error::{Error, Reason, Result};
pub use games::{Code, DecidedBy, MoveLister, Set};
pub use moves::{Change, Move, Wanted};
pub use natural::Natural;
pub use odds::Odds;
pub use position::Outcome;
pub use rules::{Rules, Variant};
pub use solver::{Explanation, Solution, Solver};
pub use study::{ColumnStep, Mex, column_steps};
pub use values::Period;
