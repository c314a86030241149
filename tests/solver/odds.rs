//! Counting against listing.

use crate::cases::*;
use crate::oracle::{Game, Oracle};
use nimsum::{Odds, Solver, limits};
use num_bigint::BigUint;
use proptest::prelude::*;

fn assert_counts(odds: &Odds, choices: &[Vec<u64>], mut is_lost: impl FnMut(&[u64]) -> bool) {
    let starts = starts(choices);
    let lost = starts.iter().filter(|piles| is_lost(piles)).count();
    let won = starts.len() - lost;
    assert_eq!(
        [&odds.losing, &odds.winning, &odds.total].map(big),
        [lost, won, starts.len()].map(BigUint::from),
        "{choices:?}"
    );
    assert_eq!(odds.win_probability(), won as f64 / starts.len() as f64);
}

fn among(solver: &mut Solver, choices: &[Vec<u64>]) -> Odds {
    solver.odds_among(&choices.iter().map(Vec::as_slice).collect::<Vec<_>>(), &budget()).unwrap()
}

#[test]
fn every_small_range_agrees_with_the_game_tree() {
    for Case { mut oracle, mut solver, largest, .. } in cases() {
        for (count, largest) in [(0, 1), (1, largest), (2, largest), (3, largest), (4, 3), (7, 1)] {
            for ends in positions(2, largest).iter().filter(|ends| ends[0] <= ends[1]) {
                let odds = solver.odds_in_range(count as u64, ends[0], ends[1], &budget()).unwrap();
                assert_counts(&odds, &vec![(ends[0]..=ends[1]).collect(); count], |piles| {
                    !oracle.wins(piles)
                });
            }
        }
    }
}

#[test]
fn wythoffs_ranges_and_lists_agree_with_the_game_tree() {
    for misere in [false, true] {
        let (mut wythoff, mut oracle) = (solver(&Game::Wythoff, misere), Oracle::new(Game::Wythoff, misere));
        for ends in positions(2, 24).iter().filter(|ends| ends[0] <= ends[1]) {
            let odds = wythoff.odds_in_range(2, ends[0], ends[1], &budget()).unwrap();
            assert_counts(&odds, &vec![(ends[0]..=ends[1]).collect(); 2], |piles| !oracle.wins(piles));
            let choices = [vec![ends[0], 3, 3, 2, 0], vec![5, ends[1], 1, 5, 2]];
            assert_counts(&among(&mut wythoff, &choices), &choices, |piles| !oracle.wins(piles));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn choices_agree_with_the_game_tree(choices in prop::collection::vec(prop::collection::vec(0..4u64, 1..5), 0..5)) {
        for Case { mut oracle, mut solver, .. } in cases() {
            assert_counts(&among(&mut solver, &choices), &choices, |piles| !oracle.wins(piles));
        }
    }

    #[test]
    fn pairs_agree_with_listing(choices in prop::collection::vec(prop::collection::vec(0..64u64, 2), 0..11), odd in prop::collection::vec(0..64u64, 3)) {
        let (choices, mut nim) = ([choices, vec![odd]].concat(), solver(&Game::Nim, false));
        assert_counts(&among(&mut nim, &choices), &choices, |piles| piles.iter().fold(0, |xor, size| xor ^ size) == 0);
    }

    #[test]
    fn long_lists_agree_with_listing(choices in prop::collection::vec(prop::collection::vec(0..40u64, 1..14), 1..5), shift in prop::sample::select(&[0, 30][..])) {
        let choices: Vec<Vec<u64>> = choices.iter().map(|sizes| sizes.iter().map(|size| size << shift).collect()).collect();
        let odds = among(&mut solver(&Game::Nim, false), &choices);
        assert_counts(&odds, &choices, |piles| piles.iter().fold(0, |xor, size| xor ^ size) == 0);
    }

    #[test]
    fn ranges_anywhere_agree_with_listing(bit in 3..64u32, before in 0..9u64, span in 0..17u64, count in 2..5usize, misere: bool) {
        let min = ((1u64 << bit) - before).min(limits::PILE);
        let max = (min + span / (count as u64 - 1) * 2).min(limits::PILE);
        let games = [Game::Nim, Game::NimK(2), Game::NimK(3), Game::Split, Game::Staircase { ground: misere }, Game::Subtraction(vec![2, 4, 7])];
        let mut solvers: Vec<_> = games.iter().map(|game| solver(game, misere)).collect();
        solvers.extend([set_solver("3..11", misere), set_solver("1..2^62", misere), code_solver("lasker", false), code_solver("kayles", false)]);
        for solver in &mut solvers {
            let odds = solver.odds_in_range(count as u64, min, max, &budget()).unwrap();
            assert_counts(&odds, &vec![(min..=max).collect(); count], |piles| is_lost(solver, piles));
        }
    }
}

#[test]
fn lists_too_long_to_pair_up_agree_with_their_range() {
    let mut nim = solver(&Game::Nim, false);
    let in_range = nim.odds_in_range(5, 1, 5000, &budget()).unwrap();
    assert_eq!(among(&mut nim, &vec![(1..=5000).collect(); 5]).losing, in_range.losing);
}

#[test]
fn many_piles_of_nim_k_in_any_range_agree_with_their_lists() {
    for (k, count, min, max) in
        [(3, 100, 1, 21), (3, 60, 5, 27), (2, 70, 9, 30), (6, 40, 3, 12), (11, 30, 1, 6)]
    {
        for misere in [false, true] {
            let mut nim_k = solver(&Game::NimK(k), misere);
            let in_range = nim_k.odds_in_range(count, min, max, &budget()).unwrap();
            let lists = vec![(min..=max).collect(); count as usize];
            assert_eq!(in_range.losing, among(&mut nim_k, &lists).losing, "{k} {count} {min} {max}");
        }
    }
}

#[test]
fn nim_k_from_one_agrees_with_the_same_range_under_a_shared_column() {
    // The piles number a multiple of k + 1, so a column that they all hold is balanced.
    for (k, count, max) in [(2, 9, 1024), (3, 40, 5000), (15, 32, 1 << 40)] {
        let lost = |above: u64| {
            solver(&Game::NimK(k), false).odds_in_range(count, above + 1, above + max, &budget())
        };
        assert_eq!(lost(0).unwrap().losing, lost(1 << 50).unwrap().losing);
    }
}

#[test]
fn huge_counts_agree_with_closed_forms() {
    let losing = |game, count, min, max| {
        big(&solver(&game, false).odds_in_range(count, min, max, &budget()).unwrap().losing)
    };
    // Over all 63-bit piles the columns are independent, and any piles but the last decide it.
    assert_eq!(losing(Game::Nim, 1000, 0, limits::PILE), BigUint::from(2u8).pow(63 * 999));
    let balanced_columns = (0u32..1 << 20).filter(|column| column.count_ones() % 3 == 0).count();
    assert_eq!(losing(Game::NimK(2), 20, 0, limits::PILE), BigUint::from(balanced_columns).pow(63));
    // Two piles of these games are lost when they are equal, and so are k + 1 piles of Nim-k.
    for (game, count) in [(Game::Nim, 2), (Game::Split, 2), (Game::Lasker, 2), (Game::NimK(6), 7)] {
        assert_eq!(
            losing(game, count, 123_456_789_012, 10u64.pow(18)),
            (10u64.pow(18) - 123_456_789_011).into()
        );
    }
    let odds = solver(&Game::Nim, false).odds_in_range(300, 0, 7, &budget()).unwrap();
    assert_eq!(odds.win_probability(), 0.875);
    assert_eq!(
        odds.losing.share_of(&odds.total.times(&(1u128 << 100).into(), &budget()).unwrap()),
        0.5f64.powi(103)
    );
}
