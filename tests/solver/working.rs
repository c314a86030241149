//! The working that a view shows.

use crate::cases::*;
use crate::oracle::{Game, Oracle, after};
use nimsum::games::Working;
use nimsum::{Budget, DecidedBy, MexOption, limits};
use std::collections::BTreeSet;

#[test]
fn rows_hold_the_values_that_decide() {
    for Case { oracle, mut solver, misere, .. } in cases() {
        for piles in [[1, 0, 1, 1], [3, 4, 1, 2], [1, 4, 0, 4], [4, 1, 4, 1]] {
            let explained = solver.explain(&piles, &[], &budget()).unwrap();
            let Working::Sums { modulus: given, sums, residues } = explained.table.working else {
                panic!("no sums")
            };
            let values = piles.map(|size| u64::from(oracle.game.values(4)[size as usize]));
            let counts = |pile: usize| !matches!(oracle.game, Game::Staircase { ground } if pile.is_multiple_of(2) == ground);
            let rows: Vec<_> = explained
                .table
                .rows
                .iter()
                .map(|row| (row.pile as usize, row.size, row.value, row.counted))
                .collect();
            assert_eq!(rows, [0, 1, 2, 3].map(|pile| (pile, piles[pile], values[pile], counts(pile))));
            let counted = || (0..4).filter(|&pile| counts(pile)).map(|pile| values[pile]);
            assert_eq!(sums.iter().fold(0, |total, &ones| 2 * total + u64::from(ones)), counted().sum());
            let modulus = if let Game::NimK(k) = oracle.game { k as u32 + 1 } else { 2 };
            assert_eq!(given, u64::from(modulus));
            assert_eq!(residues, Vec::from_iter(sums.iter().map(|sum| sum % modulus)));
            let decided_by = match oracle.game {
                Game::Octal(_) | Game::Grundy | Game::Custom(_) if misere => DecidedBy::Search,
                _ if misere && counted().all(|value| value <= 1) => DecidedBy::MisereEndgame,
                _ => DecidedBy::Columns,
            };
            assert_eq!(explained.decided_by, decided_by);
        }
    }
}

#[test]
fn rows_stop_at_a_thousand_but_keep_the_moved_pile() {
    for (ones, last_rows) in [(999, [998, 999]), (1000, [999, 1000]), (5000, [999, 5000])] {
        let rows = solver(&Game::Nim, false)
            .explain(&[vec![1; ones], vec![9]].concat(), &[7, 9999], &budget())
            .unwrap()
            .table
            .rows;
        assert_eq!([rows[rows.len() - 2].pile, rows[rows.len() - 1].pile], last_rows);
    }
}

#[test]
fn the_worked_example_is_built_column_by_column() {
    let steps = solver(&Game::NimK(2), false)
        .column_steps(&[3, 5, 10, 15], &typed(&vec![(2, vec![6]), (3, vec![7])]))
        .unwrap();
    let told: Vec<_> = steps
        .iter()
        .map(|step| {
            (step.bit, step.fixed_ones, step.free.len(), &step.raised[..], &step.lowered[..], step.ones_after)
        })
        .collect();
    let (none, both): (&[u32], &[u32]) = (&[], &[2, 3]);
    assert_eq!(
        told,
        [
            (3, 2, 0, none, both, 0),
            (2, 1, 2, both, none, 3),
            (1, 1, 2, both, none, 3),
            (0, 2, 2, &[3], none, 3)
        ]
    );
}

#[test]
fn the_mex_lists_the_values_one_move_away() {
    for game in [Game::Split, octal("0.77"), Game::Subtraction(vec![2, 5])] {
        let (values, options) = (game.values(9), game.options(9));
        let worth =
            |parts: &[u64]| parts.iter().map(|&part| u64::from(values[part as usize])).collect::<Vec<_>>();
        let reached: BTreeSet<u64> =
            options.iter().map(|parts| worth(parts).iter().fold(0, |xor, value| xor ^ value)).collect();
        let mex = solver(&game, false).mex(9, 3, &budget()).unwrap();
        assert_eq!(
            (mex.value, mex.reached, mex.option_count as usize),
            (values[9].into(), Vec::from_iter(reached), options.len())
        );
        assert_eq!(
            mex.options,
            options
                .iter()
                .take(3)
                .map(|parts| MexOption {
                    to: parts.clone(),
                    values: worth(parts),
                    value: worth(parts).iter().fold(0, |xor, value| xor ^ value)
                })
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn maps_and_single_piles_agree_with_the_game_tree() {
    for Case { mut oracle, mut solver, .. } in cases() {
        let lost: Vec<u8> = positions(2, 3)
            .iter()
            .map(|cell| (!oracle.wins(&[1 + cell[0], 2, 2 + cell[1]])).into())
            .collect();
        assert_eq!(solver.losing_map(&[1, 2, 2], 2, 0, 4, &budget()).unwrap(), lost);
        let piles = [4, 5];
        for pile in 0..2 {
            let lowered = |changes: &crate::oracle::Move| {
                Vec::from_iter(
                    changes.iter().filter(|change| change.1[0] < piles[change.0]).map(|change| change.0),
                )
            };
            let expected: BTreeSet<_> =
                oracle.game.moves(&piles).into_iter().filter(|changes| lowered(changes) == [pile]).collect();
            assert_eq!(
                solver
                    .pile_moves(&piles, pile, &[], 99, &Budget::default())
                    .unwrap()
                    .iter()
                    .map(plain)
                    .collect::<BTreeSet<_>>(),
                expected
            );
            assert_eq!(
                solver.pile_moves(&piles, pile, &[], 2, &Budget::default()).unwrap().len(),
                expected.len().min(2)
            );
        }
    }
}

#[test]
fn a_computer_with_no_trap_in_reach_moves_quietly() {
    let choice = |game, piles: &[u64]| {
        plain(&solver(&game, false).computer_move(piles, &Budget::times(0.001)).unwrap().unwrap())
    };
    assert_eq!(choice(Game::Nim, &[500, 900, 900, 500]), [(1, vec![899])]);
    assert_eq!(choice(Game::Split, &[4, 4]), [(0, vec![0, 0])]);
}

#[test]
fn the_first_winning_move_lowers_a_value_as_the_proof_does() {
    // In Kayles, 4 is worth 1 and can rise to 2; 2 is worth 2 and can fall to 1.
    let found = code_solver("kayles", false).solve(&[4, 2], &budget()).unwrap().winning_move.unwrap();
    assert_eq!(plain(&found), [(1, vec![1])]);
}

#[test]
fn progress_counts_a_tables_sizes_and_a_searchs_memory() {
    let slice = |misere, size| {
        code_solver("0.6", misere).advance(&[size], 0.0, &Budget::times(1e-4)).unwrap().unwrap()
    };
    let table = slice(false, 50_000);
    assert!(table.from == 0.0 && (100.0..50_000.0).contains(&table.to) && table.total == 50_001.0);
    let search = slice(true, 90);
    assert!((1000.0..search.total).contains(&search.to) && search.total == 2.0 * limits::SEARCH_BYTES as f64);
}

#[test]
fn a_mirror_reply_is_legal_and_leaves_a_lost_staircase_lost() {
    for ground in [false, true] {
        let game = Game::Staircase { ground };
        let (stairs, mut oracle) = (solver(&game, false), Oracle::new(game.clone(), false));
        for piles in positions(4, 2).iter().filter(|piles| !oracle.wins(piles)).collect::<Vec<_>>() {
            let moves = stairs.mirror(piles).unwrap();
            assert_eq!(
                moves.is_empty(),
                game.moves(piles).iter().all(|changes| changes.last().unwrap().0.is_multiple_of(2) != ground)
            );
            let end = moves.iter().map(plain).fold(piles.clone(), |piles, changes| {
                assert!(game.moves(&piles).contains(&changes));
                after(&piles, &changes)
            });
            assert!(!oracle.wins(&end));
        }
    }
}
