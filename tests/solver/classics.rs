//! Bash, Wythoff and Fibonacci Nim up to the limit, against arithmetic that the solver does not use.

use crate::cases::*;
use crate::oracle::Game;
use nimsum::{Wanted, limits};
use num_bigint::BigUint;
use proptest::prelude::*;

/// Sizes of every length, and the largest.
fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![9 => (0..=limits::PILE, 0..63u32).prop_map(|(size, shift)| size >> shift), 1 => limits::PILE - 3..=limits::PILE]
}

/// ⌊dφ⌋ = ⌊(d + √(5d²)) / 2⌋, by an exact square root.
fn beatty(difference: u64) -> u128 {
    let root = (BigUint::from(difference).pow(2) * 5u8).sqrt();
    u128::try_from((root + difference) / 2u8).unwrap()
}

fn is_wythoff_pair(piles: &[u64]) -> bool {
    beatty(piles[0].abs_diff(piles[1])) == piles[0].min(piles[1]).into()
}

/// Every column, stored.
fn all_columns(k: u64) -> Vec<u64> {
    let (mut columns, mut least) = (vec![1u64], 0);
    while let Some(&last) = columns.last().filter(|&&last| last <= limits::PILE) {
        least += columns[least..]
            .iter()
            .take_while(|&&column| u128::from(column) * u128::from(k) < last.into())
            .count();
        columns.push(last + columns[least]);
    }
    columns.pop();
    columns
}

#[test]
fn fibonacci_nim_turns_on_the_smallest_term_for_any_k() {
    for k in [1, 2, 3, 5, 999, 1000, 31_337, 1_000_000] {
        let columns = all_columns(k);
        let [mut normal, mut misere] = [false, true].map(|misere| solver(&Game::FibonacciNim(k), misere));
        let lost = normal.odds_in_range(1, 1, limits::PILE, &budget()).unwrap().losing;
        assert_eq!(big(&lost), columns.len().into());
        let sampled = columns.iter().rev().step_by(1 + columns.len() / 150);
        for stones in
            sampled.flat_map(|&column| [column, column + (column >> 9), column - 1]).chain([limits::PILE - 1])
        {
            let (mut rest, mut smallest) = (stones.min(limits::PILE - 1), 0);
            let stones = rest;
            while rest > 0 {
                smallest = columns[columns.partition_point(|&column| column <= rest) - 1];
                rest -= smallest;
            }
            assert_eq!(is_lost(&mut normal, &[stones]), smallest == stones, "{k} {stones}");
            if smallest > 1 {
                assert!(
                    is_lost(&mut normal, &[stones, smallest - 1])
                        && is_lost(&mut misere, &[stones + 1, smallest - 1])
                );
                let found = normal.solve(&[stones, smallest], &budget()).unwrap().winning_move.unwrap();
                let left = normal.play(&[stones, smallest], &found).unwrap().unwrap();
                assert!(left[0] == stones - smallest && is_lost(&mut normal, &left));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn wythoffs_pairs_are_beattys(difference in any_size(), other in any_size(), misere: bool) {
        let mut wythoff = solver(&Game::Wythoff, misere);
        let difference = difference / 3 + 4;
        let (smaller, larger) = (beatty(difference) as u64, beatty(difference) as u64 + difference);
        for piles in [[smaller, larger], [larger, smaller], [smaller + 1, larger], [smaller - 1, larger - 1], [other.max(6), larger]] {
            assert_eq!(is_lost(&mut wythoff, &piles), is_wythoff_pair(&piles), "{piles:?}");
            let winning = wythoff.moves(Wanted::Winning, &piles, 9, &budget()).unwrap();
            assert_eq!(winning.is_empty(), is_wythoff_pair(&piles));
            for found in winning {
                let left = wythoff.play(&piles, &found).unwrap().unwrap();
                assert!(is_wythoff_pair(&left) || (misere && left[0].max(left[1]) <= 2));
            }
        }
        // Each difference up to this one has its pair, both ways round.
        let lost = |max| big(&solver(&Game::Wythoff, misere).odds_in_range(2, 0, max, &budget()).unwrap().losing);
        assert_eq!([lost(larger - 1), lost(larger)], [2 * difference - 1, 2 * difference + 1].map(BigUint::from));
    }

    #[test]
    fn one_pile_of_bash_is_lost_at_one_remainder(k in any_size(), size in any_size(), misere: bool) {
        let (k, lost_at) = (k.max(1), u64::from(misere));
        let mut bash = solver(&Game::Bash(k), misere);
        for size in [size, (size - size % (k + 1) + lost_at).min(limits::PILE)] {
            assert_eq!(is_lost(&mut bash, &[size]), size % (k + 1) == lost_at);
            if let Some(found) = bash.solve(&[size], &budget()).unwrap().winning_move {
                assert_eq!(bash.play(&[size], &found).unwrap().unwrap()[0] % (k + 1), lost_at);
            }
        }
    }
}
