//! The tuned tables and their periods, against the plain definition.

use crate::cases::*;
use crate::oracle::Game;
use nimsum::{Budget, Period};
use proptest::prelude::*;

/// The values agree; and a period, if one is proved, holds well past itself and is the least.
fn assert_table_agrees(game: &Game, up_to: u64) {
    let expected = game.values(up_to);
    assert_eq!(values(&mut solver(game, false), up_to), expected, "{game:?}");
    let mut sliced = solver(game, false);
    (1..).find(|&slice| {
        sliced.advance(&[up_to], 0.0, &Budget::times(1e-7 * f64::from(slice))).unwrap().is_none()
    });
    assert_eq!(values(&mut sliced, up_to), expected, "{game:?} in slices");
    let Some(Period { preperiod, period }) = solver(game, false).period(&Budget::times(1e-4)).unwrap() else {
        return;
    };
    let (start, period) = (preperiod as usize, period as usize);
    let long = if 4 * (start + period) + 300 <= expected.len() {
        expected
    } else {
        game.values(3 * (start + period) as u64 + 2000)
    };
    let repeats =
        |start: usize, period: usize| long[start..].iter().zip(&long[start + period..]).all(|(a, b)| a == b);
    assert!(repeats(start, period), "{game:?}");
    assert!(start == 0 || !repeats(start - 1, period), "{game:?}");
    assert!((1..period).all(|shorter| !repeats(start, shorter)), "{game:?}");
}

fn set_of(members: impl IntoIterator<Item = u64>) -> Game {
    Game::Subtraction(members.into_iter().collect())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_codes_agree(code in "[04]\\.[0-7]{1,5}") {
        assert_table_agrees(&octal(&code), 700);
    }

    #[test]
    fn random_small_sets_agree(set in prop::collection::btree_set(1..30u64, 1..8)) {
        assert_table_agrees(&set_of(set), 3000);
    }

    #[test]
    fn random_sets_agree_across_block_boundaries(set in prop::collection::btree_set(1..300u64, 2..70)) {
        assert_table_agrees(&set_of(set), 9000);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_sets_agree_across_span_boundaries(set in prop::collection::btree_set(1..2500u64, 2..260)) {
        assert_table_agrees(&set_of(set), 16_000);
    }
}

#[test]
fn members_at_the_edges_of_blocks_and_spans_agree() {
    for edge in [63, 64, 65, 511, 512, 513, 1023, 1024] {
        assert_table_agrees(&set_of((2..12).chain([edge, 700])), 8000);
    }
}

#[test]
fn sparse_spaces_agree() {
    for game in
        ["0.6", "0.16", "0.127", "0.161", "0.56", "0.007", "0.376", "0.354", "0.106", "0.644"].map(octal)
    {
        assert_table_agrees(&game, 4500);
    }
    assert_table_agrees(&Game::Grundy, 7000);
}

#[test]
fn large_values_agree() {
    assert_table_agrees(&set_of((1..=100).chain([150])), 6000);
    assert_table_agrees(&set_of((1..=400).chain([403, 900])), 6000);
    assert_table_agrees(&octal(&format!("4.{}", "7352".repeat(16))), 500);
}

#[test]
fn closed_forms_and_endless_sets_agree() {
    assert_table_agrees(&Game::Split, 150);
    assert_table_agrees(&Game::Lasker, 600);
    for (least, most) in [(1, 1), (1, 9), (3, 4), (4, 13), (5, 10), (7, 7)] {
        assert_table_agrees(&set_of(least..=most), 600);
    }
    for (name, game) in named_sets(6000) {
        assert_eq!(values(&mut set_solver(name, false), 6000), game.values(6000), "{name}");
    }
}

#[test]
fn a_tail_that_only_looks_periodic_proves_nothing() {
    assert_eq!(code_solver("grundy", false).period(&budget()).unwrap(), None);
    assert_eq!(code_solver("0.6", false).period(&Budget::times(0.01)).unwrap(), None);
    assert_eq!(set_solver("fibonacci", false).period(&budget()).unwrap(), None);
    // These have the period 2 for a long time, until the large take comes into play.
    assert_table_agrees(&set_of([1, 1000]), 9000);
    for zeros in 55..63 {
        assert_table_agrees(&octal(&format!("0.3{}7", "0".repeat(zeros))), 700);
    }
}

#[test]
fn published_periods_are_proved() {
    // From Tomek Czajka, github.com/tczajka/octal-games.
    for (code, preperiod, period) in
        [("0.77", 71, 12), ("4.0", 1, 2), ("0.45", 498, 20), ("0.156", 3479, 349)]
    {
        assert_eq!(code_solver(code, false).period(&budget()).unwrap(), Some(Period { preperiod, period }));
    }
    assert_eq!(set_solver("2 5", false).period(&budget()).unwrap(), Some(Period { preperiod: 0, period: 7 }));
    assert_eq!(set_solver("1 2", false).period(&budget()).unwrap(), Some(Period { preperiod: 0, period: 3 }));
}
