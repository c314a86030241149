//! Rules in their plainest spelling, with what a sentence about them needs.

use crate::games::{PileGame, SettingName};
use crate::{MoveLister, Rules, Solver};
use serde::Serialize;
use tsify::Tsify;

/// A setting that the game does not use is null, false or empty.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints, missing_as_null)]
pub struct Description {
    /// True for anti-Nim too.
    pub misere: bool,
    pub ground: bool,
    pub k: Option<u64>,
    /// A name, or plain decimals: "2 5", "1..3 7", "squares".
    pub set: Option<String>,
    /// "0.77", "lasker" or "grundy".
    pub code: Option<String>,
    /// A rule's text, as it was given.
    pub moves: Option<String>,
    /// That text with every sign in ASCII.
    pub plain_moves: Option<String>,
    /// As for the game, except that a rule's text may show that no move does.
    pub breaks_piles: bool,
    /// Whether a move changes one pile, whatever the others hold, so that each has a Grundy value.
    pub plays_apart: bool,
    /// Whether those values are known to grow without bound.
    pub is_unbounded: bool,
    /// The name of the set or the code, if it has one.
    pub name: Option<&'static str>,
    /// For an octal code, the takes that may leave no pile, one pile, and two piles.
    pub takes: Vec<Vec<u32>>,
    /// The most piles that a player chooses for one move.
    pub piles_per_move: u64,
}

impl Solver {
    pub fn describe(&self, Rules { settings, misere, .. }: &Rules) -> Description {
        let mut about = Description {
            misere: *misere,
            breaks_piles: self.kind.breaks_piles,
            plays_apart: self.game.pile_game().is_some(),
            is_unbounded: self.game.pile_game().is_some_and(PileGame::is_unbounded),
            piles_per_move: self.game.piles_per_move(),
            ..Description::default()
        };
        for setting in self.kind.settings {
            match setting.name {
                SettingName::K => about.k = Some(settings.k),
                SettingName::Ground => about.ground = settings.ground,
                _ if !cfg!(feature = "whole") => {}
                SettingName::Set => {
                    (about.set, about.name) = (Some(settings.set.spelling()), settings.set.name())
                }
                SettingName::Code => {
                    (about.code, about.name) = (Some(settings.code.spelling()), settings.code.name());
                    if let Some(digits) = settings.code.digits() {
                        let takes =
                            |piles| digits.takes_leaving(piles).iter().map(|&take| take as u32).collect();
                        about.takes = (0..3).map(takes).collect();
                    }
                }
                SettingName::Moves => {
                    if let Some(rule) = settings.moves.as_ref().and_then(MoveLister::rule) {
                        (about.moves, about.breaks_piles) = (Some(rule.text().into()), rule.breaks_piles());
                        about.plain_moves = Some(rule.plain_text());
                    }
                }
            }
        }
        about
    }
}
