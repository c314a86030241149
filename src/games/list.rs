//! The list of games.

use crate::games::{self, Code, Game, MoveLister, Set, Sum};
use crate::{Error, Reason, Result};

#[derive(Clone, PartialEq)]
pub enum Variant {
    Nim,
    NimK(std::num::NonZeroU64),
    Staircase { ground: bool },
    Subtraction(Set),
    Split,
    TakeAndBreak(Code),
    Custom(MoveLister),
}

impl Variant {
    pub fn nim_k(k: u64) -> Result<Self> {
        let too_small = |_| Error::new(Reason::TooSmall, "k").number(k).limit(1);
        k.try_into().map(Self::NimK).map_err(too_small)
    }

    pub(crate) fn game(&self) -> Box<dyn Game> {
        match self {
            Self::Nim => Sum::of(Box::new(games::Nim)),
            Self::NimK(k) => Box::new(games::NimK { k: k.get() }),
            Self::Staircase { ground } => Box::new(games::Staircase { ground: *ground }),
            Self::Subtraction(set) => Sum::of(set.game()),
            Self::Split => Sum::of(Box::new(games::Split)),
            Self::TakeAndBreak(code) => Sum::of(code.game()),
            Self::Custom(moves) => Sum::of(Box::new(games::Custom::new(moves.clone()))),
        }
    }
}

#[derive(Clone)]
pub struct Rules {
    pub variant: Variant,
    /// Whoever cannot move wins.
    pub misere: bool,
}

impl Rules {
    pub fn new(variant: Variant, misere: bool) -> Self {
        Self { variant, misere }
    }
}
