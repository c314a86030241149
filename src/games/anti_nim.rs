//! Anti-Nim: Nim, where whoever takes the last stone loses.
//!
//! **Theorem** (Bouton, 1901). The moves of Nim win until one would leave only piles of 0 and 1; then
//! leave an odd number of ones.

use super::{Kind, nim};

pub const KIND: Kind = Kind {
    is_always_misere: true,
    ..Kind::new("anti-nim", "Nim, where whoever takes the last stone loses.", "1 1 4", nim::KIND.make)
};
