//! Bash, Wythoff and Fibonacci Nim up to the limit, against arithmetic that the solver does not use.

use crate::cases::*;
use crate::oracle::Game;
use nimsum::limits;
use proptest::prelude::*;

/// Sizes of every length, and the largest.
fn any_size() -> impl Strategy<Value = u64> {
    prop_oneof![9 => (0..=limits::PILE, 0..63u32).prop_map(|(size, shift)| size >> shift), 1 => limits::PILE - 3..=limits::PILE]
}

proptest! {
    #![proptest_config(seeded(500))]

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
