//! How a game describes itself. The build writes the package's types, shorthands and table of games from this.

use super::Game;
use crate::{Code, Error, MoveLister, Reason, Result, Set};
use serde::Serialize;
use tsify::Tsify;

/// Games with one picture, one way to pick a move and one proof. Each has a module in the widget.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Piles,
    Moore,
    Stairs,
    Values,
    Wythoff,
    Fibonacci,
}

/// Its one spelling as option, attribute, query, field and flag.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SettingName {
    K,
    Set,
    Code,
    Ground,
    Moves,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Setting {
    pub name: SettingName,
    /// For the help and the types.
    pub means: &'static str,
    /// What the widget opens on. For an optional setting it is also the default.
    pub example: &'static str,
    pub is_optional: bool,
    /// The largest that a number may be.
    pub most: u64,
}

/// Only the build reads it, so the widget's wasm leaves it out.
const fn prose(text: &'static str) -> &'static str {
    if cfg!(feature = "contest") { text } else { "" }
}

impl Setting {
    pub const fn new(name: SettingName, example: &'static str, means: &'static str) -> Self {
        Self { name, means: prose(means), example, is_optional: false, most: 0 }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Kind {
    pub name: &'static str,
    /// One sentence, for the help and the types.
    pub rule: &'static str,
    pub settings: &'static [Setting],
    /// Piles that the player to move wins, in a way worth seeing.
    pub example: &'static str,
    pub family: Family,
    /// The fewest and the most numbers in a position. A random start has the fewest.
    pub pile_counts: Option<(u32, u32)>,
    pub is_always_misere: bool,
    /// Whether the table shows Grundy values, and not the piles.
    pub has_values: bool,
    /// Whether a move may leave several piles in the place of one.
    pub breaks_piles: bool,
    /// Whether those parts are new piles, and not pieces of the old one.
    pub replaces_piles: bool,
    /// Whether the piles are steps, of which each passes its stones to the one before.
    pub has_steps: bool,
    /// Whether the last number is no pile but the most that may be taken, which each move sets anew.
    pub has_allowance: bool,
    #[serde(skip)]
    pub(super) make: fn(&Settings) -> Box<dyn Game>,
}

impl Kind {
    /// A game with no settings, any number of piles, and the picture of Nim.
    pub(super) const fn new(
        name: &'static str,
        rule: &'static str,
        example: &'static str,
        make: fn(&Settings) -> Box<dyn Game>,
    ) -> Self {
        Self {
            name,
            rule: prose(rule),
            settings: &[],
            example,
            family: Family::Piles,
            pile_counts: None,
            is_always_misere: false,
            has_values: false,
            breaks_piles: false,
            replaces_piles: false,
            has_steps: false,
            has_allowance: false,
            make,
        }
    }

    /// The same, for a game that is Nim on its Grundy values.
    pub(super) const fn by_values(self) -> Self {
        Self { family: Family::Values, has_values: true, ..self }
    }

    pub(crate) fn allows_piles(&self, count: u64) -> bool {
        self.pile_counts.is_none_or(|(fewest, most)| (fewest.into()..=most.into()).contains(&count))
    }

    pub(crate) fn wrong_pile_count(&self, count: u64, field: &'static str) -> Error {
        let mut error = Error::new(Reason::PileCount, field).number(count);
        (error.0.game, error.0.limit) = (self.name, self.pile_counts.map(|counts| counts.0.into()));
        error
    }
}

/// A game reads only those that its `Kind` lists.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub k: u64,
    pub set: Set,
    pub code: Code,
    pub ground: bool,
    pub moves: Option<MoveLister>,
}

#[derive(Clone)]
pub struct Rules {
    pub(crate) kind: &'static Kind,
    pub(crate) settings: Settings,
    /// Whoever cannot move wins.
    pub misere: bool,
}

impl Rules {
    pub fn new(kind: &'static Kind, settings: Settings, misere: bool) -> Result<Self> {
        if let Some(Setting { most, .. }) =
            kind.settings.iter().find(|setting| setting.name == SettingName::K)
        {
            let (reason, limit) =
                if settings.k == 0 { (Reason::TooSmall, 1) } else { (Reason::NumberTooLarge, *most) };
            if !(1..=*most).contains(&settings.k) {
                return Err(Error::new(reason, "k").number(settings.k).limit(limit));
            }
        }
        Ok(Self { kind, settings, misere: misere || kind.is_always_misere })
    }

    pub(crate) fn game(&self) -> Box<dyn Game> {
        (self.kind.make)(&self.settings)
    }
}
