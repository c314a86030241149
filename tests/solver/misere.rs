//! Misère quotients, against the game tree and against published figures.

use crate::cases::*;
use crate::oracle::{Game, Oracle, after};
use nimsum::{Budget, MoveLister, QuotientSummary, Reason, Rules, Settings, Solver, Wanted, games, limits};
use num_bigint::BigUint;
use proptest::prelude::*;

/// As Aaron Siegel's MisereSolver gives them: the order, the lost classes, the preperiod and the period.
const PUBLISHED: [(&str, [u32; 4]); 13] = [
    ("0.3", [2, 1, 1, 2]),
    ("0.15", [42, 12, 66, 10]),
    ("0.31", [6, 2, 3, 2]),
    ("0.33", [6, 2, 1, 3]),
    ("0.34", [12, 3, 7, 8]),
    ("0.44", [40, 9, 143, 24]),
    ("0.53", [16, 3, 21, 9]),
    ("0.71", [36, 9, 3, 6]),
    ("0.75", [8, 2, 8, 2]),
    ("0.77", [40, 9, 71, 12]),
    ("0.123", [20, 5, 5, 5]),
    ("0.152", [34, 6, 25, 48]),
    ("4.56", [8, 2, 11, 4]),
];

fn settled(code: &str) -> Solver {
    let mut solver = code_solver(code, true);
    solver.misere_quotient(&budget()).unwrap().unwrap();
    solver
}

/// Every position of at most this many stones, with no pile above `largest`.
fn partitions(stones: u64, largest: u64) -> Vec<Vec<u64>> {
    let with =
        |pile| partitions(stones - pile, pile).into_iter().map(move |rest| [vec![pile], rest].concat());
    (1..=largest.min(stones)).flat_map(with).chain([vec![]]).collect()
}

/// Reads each outcome from the classes, so that no search can stand in for them.
fn assert_classes_decide(game: Game, stones: u64) {
    let (mut solver, mut oracle) = (solver(&game, true), Oracle::new(game.clone(), true));
    let reached = solver.classes(&[stones], &[], &[]).unwrap().unwrap().reached;
    assert!(reached >= 5, "{game:?}");
    for piles in partitions(stones, reached) {
        let classes = solver.classes(&piles, &[], &[]).unwrap().unwrap();
        assert_eq!(
            classes.lost.contains(&classes.here.unwrap().class),
            !oracle.wins(&piles),
            "{game:?} {piles:?}"
        );
    }
}

#[test]
fn the_published_quotients_come_out_exactly() {
    for (code, [order, lost_elements, preperiod, period]) in PUBLISHED {
        let found = code_solver(code, false).misere_quotient(&budget()).unwrap();
        assert_eq!(found, Some(QuotientSummary { order, lost_elements, preperiod, period }), "{code}");
    }
}

#[test]
fn dawsons_kayles_grows_as_published() {
    let mut solver = code_solver("0.07", true);
    for (size, order) in [(14, 24), (25, 144), (27, 176), (30, 360)] {
        solver.odds_in_range(64, 0, size, &budget()).unwrap();
        let classes = solver.classes(&[], &[], &[]).unwrap().unwrap();
        // A look at the classes goes a little further of itself, to just before the next growth.
        assert!(classes.order == order && classes.reached >= size, "{size}: {}", classes.order);
    }
}

#[test]
fn every_two_digit_code_agrees_with_the_game_tree() {
    for number in 0..128 {
        assert_classes_decide(octal(&format!("{}.{:02o}", number / 64 * 4, number % 64)), 17);
    }
}

#[test]
fn games_with_no_period_agree_with_the_game_tree() {
    assert_classes_decide(Game::Grundy, 24);
    assert_classes_decide(Game::Custom(|size| vec![vec![size - 1], vec![size / 2]]), 18);
    assert_classes_decide(
        Game::Custom(|size| (1..=size.div_ceil(2)).map(|take| vec![size - take]).collect()),
        18,
    );
    assert_classes_decide(Game::Custom(|size| vec![vec![size / 3; 3 - usize::from(size % 3 == 0)]]), 20);
}

#[test]
fn a_quotient_made_in_slices_is_the_same() {
    let (mut solver, mut slices) = (code_solver("0.15", true), 0);
    while solver.advance(&[limits::PILE, 5], 0.0, &Budget::times(1e-6)).unwrap().is_some() && slices < 10_000
    {
        slices += 1;
        if solver.misere_quotient(&Budget::times(0.0)).unwrap().is_some() {
            break;
        }
    }
    assert!(slices > 100);
    assert_eq!(solver.misere_quotient(&Budget::times(0.0)), settled("0.15").misere_quotient(&budget()));
}

/// A new solver searches small positions, and its quotient overtakes the search among the moves of larger ones.
#[test]
fn the_winning_moves_come_in_one_order_whichever_way_finds_them() {
    for code in ["0.77", "0.15", "0.152", "4.56"] {
        let mut by_classes = settled(code);
        for piles in (1..40).flat_map(|size| [vec![size], vec![3, size, 0, 7], vec![size, 2, size / 2]]) {
            let winning = |solver: &mut Solver| solver.moves(Wanted::Winning, &piles, usize::MAX, &budget());
            assert_eq!(winning(&mut code_solver(code, true)), winning(&mut by_classes), "{code} {piles:?}");
        }
    }
}

#[test]
fn odds_by_classes_count_what_the_game_tree_does() {
    for code in ["0.77", "0.123", "0.71"] {
        let (mut solver, mut oracle) = (settled(code), Oracle::new(octal(code), true));
        let mut lost = |choices: &[Vec<u64>]| {
            BigUint::from(starts(choices).iter().filter(|piles| !oracle.wins(piles)).count())
        };
        for (count, min, max) in [(1, 0, 24), (2, 3, 13), (3, 0, 8), (4, 2, 6), (5, 0, 4), (7, 1, 3)] {
            let odds = solver.odds_in_range(count, min, max, &budget()).unwrap();
            assert_eq!(
                big(&odds.losing),
                lost(&vec![(min..=max).collect(); count as usize]),
                "{code} {count}"
            );
        }
        let choices = [vec![1, 1, 9], vec![0, 2, 5, 6], vec![4, 7]];
        let odds = solver.odds_among(&choices.each_ref().map(Vec::as_slice), &budget()).unwrap();
        assert_eq!(big(&odds.losing), lost(&choices));
    }
}

#[test]
fn odds_over_many_periods_count_each_start_once() {
    let mut solver = settled("0.77");
    for (min, max) in [(0, 130), (60, 200), (limits::PILE - 50, limits::PILE)] {
        let all = starts(&vec![(min..=max).collect(); 2]);
        let lost = all.iter().filter(|piles| is_lost(&mut solver, piles)).count();
        assert_eq!(big(&solver.odds_in_range(2, min, max, &budget()).unwrap().losing), lost.into());
    }
}

#[test]
fn small_odds_stay_cheap_after_the_quotient_has_grown() {
    let (mut solver, tiny) = (code_solver("0.37", true), || Budget::times(1e-5));
    let mut ask = |is_grown| {
        solver.outcome(if is_grown { &[15; 50] } else { &[] }, &budget()).unwrap();
        let in_range = solver.odds_in_range(2, 0, 3, &tiny()).unwrap();
        [in_range.losing, solver.odds_among(&[&[2, 3], &[1], &[3]], &tiny()).unwrap().losing]
    };
    assert_eq!(ask(false), ask(true));
}

#[test]
fn a_partial_quotient_answers_many_piles_and_the_search_a_large_one() {
    let (mut solver, many) = (code_solver("0.07", true), Vec::from_iter((0..500).map(|pile| 7 * pile % 28)));
    for piles in [many, vec![70]] {
        let found = solver.solve(&piles, &budget()).unwrap().winning_move.unwrap();
        assert!(is_lost(&mut solver, &after(&piles, &plain(&found))));
    }
    assert!(solver.classes(&[70], &[], &[]).unwrap().unwrap().here.is_none());
}

#[test]
fn a_search_keeps_its_work_when_the_quotient_overtakes_another() {
    let (mut solver, large, many) = (code_solver("0.07", true), [64], [30; 40]);
    let outcome = solver.outcome(&large, &budget());
    assert!(solver.classes(&many, &[], &[]).unwrap().unwrap().here.is_none());
    solver.outcome(&many, &budget()).unwrap();
    assert_eq!(solver.outcome(&large, &Budget::times(1e-5)), outcome);
}

/// The search stops at every position whose piles have classes.
#[test]
fn a_search_that_ends_in_classes_agrees_with_the_game_tree() {
    let (mut solver, mut oracle) = (code_solver("0.37", true), Oracle::new(octal("0.37"), true));
    assert_eq!(solver.classes(&[], &[], &[]).unwrap().unwrap().reached, 15);
    for piles in partitions(26, 26).iter().filter(|piles| piles.first() > Some(&15)) {
        assert_eq!(is_lost(&mut solver, piles), !oracle.wins(piles), "{piles:?}");
    }
}

#[test]
fn a_refusal_says_how_far_the_quotient_goes() {
    for (code, reason, reached) in [
        ("0.37", Reason::SearchLimit, 15..=15),
        ("grundy", Reason::SearchLimit, 28..=28),
        ("0.26", Reason::Budget, 20..=40),
    ] {
        let mut solver = code_solver(code, true);
        let refusal = solver.solve(&[limits::PILE], &Budget::times(0.1)).unwrap_err().0;
        assert!(refusal.reason == reason && reached.contains(&refusal.limit.unwrap()), "{code} {refusal:?}");
        assert!(solver.solve(&[refusal.limit.unwrap(); 1000], &Budget::times(0.01)).is_ok());
        assert_eq!(solver.misere_quotient(&Budget::times(0.001)), Ok(None));
    }
}

#[test]
fn a_rule_that_fails_where_no_pile_goes_is_still_searched() {
    let moves = Some(MoveLister::parse("n/2 if n/(n-70) < 99; n/3; n/5").unwrap());
    let rules = Rules::new(&games::custom::KIND, Settings { moves, ..Settings::default() }, true).unwrap();
    let game = Game::Custom(|size| vec![vec![size / 2], vec![size / 3], vec![size / 5]]);
    let (mut solver, piles) = (Solver::new(&rules), [4096, 2048, 1024]);
    assert!(solver.classes(&piles, &[], &[]).unwrap().unwrap().reached < 70);
    assert_eq!(is_lost(&mut solver, &piles), !Oracle::new(game, true).wins(&piles));
}

#[test]
fn a_position_defies_the_nim_rule_just_when_that_rule_is_wrong() {
    let (mut solver, mut oracle, values) =
        (settled("0.77"), Oracle::new(octal("0.77"), true), octal("0.77").values(14));
    let mut defiant = 0;
    for piles in partitions(14, 14) {
        let worth = || piles.iter().map(|&size| values[size as usize]);
        let is_lost_in_nim =
            worth().fold(0, |xor, value| xor ^ value) == u32::from(worth().all(|value| value < 2));
        let defies = solver.explain(&piles, &[], &budget()).unwrap().defies_nim_rule;
        assert_eq!(defies, is_lost_in_nim == oracle.wins(&piles), "{piles:?}");
        defiant += u32::from(defies);
    }
    assert!(defiant > 0);
}

#[test]
fn lasker_follows_the_nim_rule_on_every_small_position() {
    let (mut solver, mut oracle) = (code_solver("lasker", true), Oracle::new(Game::Lasker, true));
    for piles in partitions(19, 19) {
        let mut winning = Game::Lasker.moves(&piles);
        winning.retain(|changes| !oracle.wins(&after(&piles, changes)));
        assert_eq!(is_lost(&mut solver, &piles), !oracle.wins(&piles), "{piles:?}");
        assert_moves(&mut solver, Wanted::Winning, &piles, winning, &Game::Lasker);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn longer_codes_agree_with_the_game_tree(code in "[04]\\.[0-7]{3,7}") {
        assert_classes_decide(octal(&code), 16);
    }

    /// Far past the sizes that the proof saw. With many piles, sizes that have no winning move are skipped.
    #[test]
    fn winning_moves_are_the_moves_to_lost_positions(
        game in 0..PUBLISHED.len(),
        mut piles in prop::collection::vec(0..700u64, 1..4),
        pairs in prop::collection::vec(0..260u64, 0..50),
    ) {
        let (mut solver, game) = (settled(PUBLISHED[game].0), octal(PUBLISHED[game].0));
        piles.extend(pairs.repeat(if pairs.len() > 32 { 2 } else { 0 }));
        let mut winning = game.moves(&piles);
        let can_move = !winning.is_empty();
        winning.retain(|changes| is_lost(&mut solver, &after(&piles, changes)));
        assert_eq!(is_lost(&mut solver, &piles), can_move && winning.is_empty());
        assert_moves(&mut solver, Wanted::Winning, &piles, winning, &game);
    }
}
