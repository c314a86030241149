//! Past a limit the solver refuses, and then works as before.

use crate::cases::*;
use crate::oracle::Game;
use nimsum::{Budget, Reason, Result, Rules, Settings, Wanted, cache, games, limits};

fn reason<T>(result: Result<T>) -> Option<Reason> {
    result.err().map(|error| error.reason())
}

#[test]
fn piles_stop_at_their_limits() {
    let solve = |game, piles: &[u64]| reason(solver(&game, false).solve(piles, &budget()));
    assert_eq!(solve(Game::Nim, &[1, limits::PILE + 1]), Some(Reason::NumberTooLarge));
    assert_eq!(solve(Game::Staircase { ground: true }, &[1, limits::PILE - 1]), None);
    assert_eq!(solve(Game::Staircase { ground: true }, &[1, limits::PILE]), Some(Reason::TooManyStones));
    assert_eq!(solve(Game::Grundy, &[limits::TABLE]), Some(Reason::TableLimit));
    assert_eq!(solve(Game::Custom(|size| vec![vec![size]]), &[3]), Some(Reason::NotShrinking));
    assert_eq!(
        reason(set_solver("primes", false).moves(Wanted::Legal, &[limits::PILE], 500, &budget())),
        None
    );
}

#[test]
fn sets_stop_at_their_limits_only_for_piles_that_reach_them() {
    let evens: String = (1..=10_001).map(|half| format!("{} ", 2 * half)).collect();
    for (set, first_refused, refusal) in [
        (&evens[..], 20_002, Reason::SetTooLarge),
        ("1 3..10002", 10_002, Reason::SetTooLarge),
        ("1..20000 30000", 30_000, Reason::SetTooLarge),
        ("1 10000001", 10_000_001, Reason::MemberTooLarge),
        ("1..1e9 2e18", 2 * 10u64.pow(18), Reason::MemberTooLarge),
    ] {
        let solve = |size| reason(set_solver(set, false).solve(&[size], &budget()));
        assert_eq!([solve(first_refused - 1), solve(first_refused)], [None, Some(refusal)]);
        assert_eq!(set_solver(set, false).period(&budget()).unwrap(), None);
    }
    assert_eq!(reason(set_solver("1 10000000", false).solve(&[10_000_001], &budget())), None);
    assert_eq!(nimsum::Set::parse("7..10^18 1..9 3".into()).unwrap().runs(), [(1, 10u64.pow(18))]);
}

#[test]
fn the_budget_ends_long_work_and_the_cache_keeps_it() {
    let rules = code_rules("0.6", false);
    let attempt = || cache::with_solver(&rules, |solver| solver.solve(&[5000], &Budget::times(1e-4)));
    assert_eq!(reason(attempt()), Some(Reason::Budget));
    let resumed = (0..1000).find_map(|_| attempt().ok());
    assert_eq!(resumed, code_solver("0.6", false).solve(&[5000], &budget()).ok());
    let misere = code_rules("0.6", true);
    assert!(cache::with_solver(&misere, |solver| is_lost(solver, &[2])));
}

#[test]
fn games_with_a_formula_take_no_place_in_the_cache() {
    let rules = code_rules("0.6", false);
    let attempt = |budget| cache::with_solver(&rules, |solver| solver.outcome(&[5000], &budget));
    let outcome = attempt(budget());
    for k in 1..200 {
        let bash = Rules::new(&games::bash::KIND, Settings { k, ..Settings::default() }, false).unwrap();
        assert!(cache::with_solver(&bash, |solver| is_lost(solver, &[k + 1])));
    }
    assert_eq!(attempt(Budget::times(1e-6)), outcome);
}

#[test]
fn long_work_with_little_to_show_still_spends_the_budget() {
    let frame = Budget::times(0.003);
    let mut rare_moves = code_solver(&format!("0.{}1", "0".repeat(63)), false);
    assert_eq!(
        reason(rare_moves.moves(Wanted::Legal, &vec![100; 1_000_000], 1, &frame)),
        Some(Reason::Budget)
    );
    let long_count =
        solver(&Game::Nim, false).odds_in_range(100_000, 0, u32::MAX.into(), &Budget::times(0.003));
    assert_eq!(reason(long_count), Some(Reason::Budget));
}

#[test]
fn a_random_move_needs_no_count_of_the_primes() {
    let (mut primes, piles) = (set_solver("primes", false), [limits::PILE]);
    let drawn = primes.random_move(&piles, 1, &budget()).unwrap().unwrap();
    assert!(primes.play(&piles, &drawn).unwrap().is_some());
}

#[test]
fn only_nim_k_lets_two_moves_be_made_at_once() {
    for Case { oracle, solver, .. } in cases() {
        let in_pile = |pile| {
            oracle
                .game
                .moves(&[4, 0, 0, 4])
                .into_iter()
                .find(|changes| changes.iter().all(|change| change.0 == pile))
        };
        let (Some(first), Some(last)) = (in_pile(0), in_pile(3)) else { continue };
        let played =
            solver.complete(&[4, 0, 0, 4], &typed(&[first, last].concat()), &Budget::default()).unwrap();
        assert_eq!(played.is_some(), matches!(oracle.game, Game::NimK(2..)), "{:?}", oracle.game);
    }
}
