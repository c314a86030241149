//! Moves found from what they leave, and winning moves found by their place.

use crate::cases::*;
use crate::oracle::{Game, after};
use nimsum::Budget;
use nimsum::Wanted;

fn without_zeros(piles: &[u64]) -> Vec<u64> {
    piles.iter().copied().filter(|&size| size > 0).collect()
}

#[test]
fn a_move_is_found_between_two_positions_exactly_when_there_is_one() {
    for Case { oracle, solver, .. } in cases().into_iter().filter(|case| !case.misere) {
        let keeps_places = matches!(oracle.game, Game::NimK(_) | Game::Staircase { .. });
        // The parts of one pile may come in any order, so other games are compared by their sizes alone.
        let tidy = |piles: &[u64]| {
            let mut sizes = without_zeros(piles);
            sizes.sort();
            if keeps_places { piles.to_vec() } else { sizes }
        };
        for before in [vec![4, 0, 3], vec![1, 1], vec![2, 4, 2], vec![5]] {
            let legal = oracle.game.moves(&before);
            for changes in &legal {
                let reached = after(&before, changes);
                let cleared = if keeps_places { reached.clone() } else { without_zeros(&reached) };
                for written in [reached, cleared] {
                    let found = solver
                        .step_to(&before, &written, &Budget::default())
                        .unwrap()
                        .map(|step| step.made)
                        .expect("a legal move");
                    assert_eq!(without_zeros(&after(&before, &plain(&found))), without_zeros(&written));
                }
            }
            for written in (0..=4).flat_map(|count| positions(count, 4)) {
                let Some(found) =
                    solver.step_to(&before, &written, &Budget::default()).unwrap().map(|step| step.made)
                else {
                    continue;
                };
                assert!(legal.contains(&plain(&found)), "{:?} {before:?} {written:?}", oracle.game);
                assert_eq!(tidy(&after(&before, &plain(&found))), tidy(&written));
            }
        }
    }
}

#[test]
fn piles_keep_their_order_but_parts_need_not() {
    assert_eq!(
        solver(&Game::Nim, false)
            .step_to(&[3, 4, 5], &[1, 3, 5], &Budget::default())
            .unwrap()
            .map(|step| step.made),
        None
    );
    let kayles = code_solver("kayles", false);
    assert_eq!(
        plain(
            &kayles.step_to(&[9, 7], &[9, 2, 4], &Budget::default()).unwrap().map(|step| step.made).unwrap()
        ),
        [(1, vec![4, 2])]
    );
    assert_eq!(
        plain(&kayles.move_leaving(&[7], 0, &[0, 5], &Budget::default()).unwrap().unwrap()),
        [(0, vec![5])]
    );
    let split = solver(&Game::Split, false);
    assert_eq!(
        plain(&split.move_leaving(&[7], 0, &[5], &Budget::default()).unwrap().unwrap()),
        [(0, vec![5, 0])]
    );
}

#[test]
fn every_winning_move_has_its_place() {
    for Case { mut oracle, mut solver, .. } in cases() {
        for piles in [[3, 4, 2], [1, 1, 4], [4, 4, 4]] {
            let listed = solver.moves(Wanted::Winning, &piles, usize::MAX, &budget()).unwrap();
            for place in 0..=listed.len() {
                let found = solver.winning_move_at(&piles, place as u128, &budget()).unwrap();
                assert_eq!(found.as_ref(), listed.get(place));
            }
            for changes in oracle.game.moves(&piles) {
                let place = solver.place_of_winning(&piles, &typed(&changes), &budget()).unwrap();
                let expected = (!oracle.wins(&after(&piles, &changes))).then_some(changes);
                assert_eq!(place.map(|place| plain(&listed[place as usize])), expected);
            }
        }
    }
}
