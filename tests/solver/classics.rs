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
