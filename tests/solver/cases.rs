//! The one list of games that the tests loop over, and what they share.

use crate::oracle::{self, Game, Oracle};
use nimsum::{
    Budget, Change, Move, MoveLister, Natural, Outcome, Rules, Set, Settings, Solver, Wanted, games,
};
use num_bigint::BigUint;
use proptest::test_runner::{Config, RngSeed};
use std::rc::Rc;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..Config::default() }
}

pub fn budget() -> Budget {
    Budget::default()
}

pub fn octal(code: &str) -> Game {
    Game::Octal(code.into())
}

pub fn code_rules(code: &str, misere: bool) -> Rules {
    let settings = Settings { code: nimsum::Code::parse(code.into()).unwrap(), ..Settings::default() };
    Rules::new(&games::take_and_break::KIND, settings, misere).unwrap()
}

pub fn code_solver(code: &str, misere: bool) -> Solver {
    Solver::new(&code_rules(code, misere))
}

pub fn set_solver(set: &str, misere: bool) -> Solver {
    let settings = Settings { set: nimsum::Set::parse(set.into()).unwrap(), ..Settings::default() };
    Solver::new(&Rules::new(&games::subtraction::KIND, settings, misere).unwrap())
}

pub fn solver(game: &Game, misere: bool) -> Solver {
    let plain = Settings::default();
    let (kind, settings) = match game.clone() {
        Game::Nim => (&games::nim::KIND, plain),
        Game::NimK(k) => (&games::nim_k::KIND, Settings { k: k as u64, ..plain }),
        Game::Staircase { ground } => (&games::staircase::KIND, Settings { ground, ..plain }),
        Game::Subtraction(set) => {
            (&games::subtraction::KIND, Settings { set: Set::of_members(&set).unwrap(), ..plain })
        }
        Game::Bash(k) => (&games::bash::KIND, Settings { k, ..plain }),
        Game::Wythoff => (&games::wythoff::KIND, plain),
        Game::FibonacciNim(k) => (&games::fibonacci_nim::KIND, Settings { k, ..plain }),
        Game::Split => (&games::split::KIND, plain),
        Game::Octal(code) => return code_solver(&code, misere),
        Game::Lasker => return code_solver("lasker", misere),
        Game::Grundy => return code_solver("grundy", misere),
        Game::Custom(moves) => {
            let counted = |parts: Vec<u64>| [vec![parts.len() as u64], parts].concat();
            let words = move |size| Ok(moves(size).into_iter().flat_map(counted).collect());
            let moves = Some(MoveLister::Function(Rc::new(words)));
            (&games::custom::KIND, Settings { moves, ..plain })
        }
    };
    Solver::new(&Rules::new(kind, settings, misere).unwrap())
}

pub fn named_sets(up_to: u64) -> [(&'static str, Game); 4] {
    let of = |is_member: fn(u64) -> bool| {
        Game::Subtraction((1..=up_to).filter(|&number| is_member(number)).collect())
    };
    fn is_square(number: u64) -> bool {
        number.isqrt().pow(2) == number
    }
    [
        ("squares", of(is_square)),
        ("primes", of(|number| number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0))),
        ("fibonacci", of(|number| is_square(5 * number * number + 4) || is_square(5 * number * number - 4))),
        ("powers-of-2", of(u64::is_power_of_two)),
    ]
}

pub struct Case {
    pub oracle: Oracle,
    pub solver: Solver,
    pub misere: bool,
    /// The largest pile that the oracle can afford with three piles.
    pub largest: u64,
}

/// Every game on any number of piles, in both conventions.
pub fn cases() -> Vec<Case> {
    let mut games = vec![(Game::Nim, 8), (Game::Split, 4), (Game::Lasker, 6), (Game::Grundy, 9)];
    games.extend([1, 2, 3, 9].map(|k| (Game::NimK(k), 6)));
    games.extend((1..=5).map(|k| (Game::Bash(k), 8)));
    games.extend([false, true].map(|ground| (Game::Staircase { ground }, 5)));
    let sets: [&[u64]; 8] = [
        &[1, 2, 1 << 30],
        &[2, 5, 6, 1 << 40, 1 << 62],
        &[1],
        &[1, 2, 3],
        &[3, 4, 5, 6, 7],
        &[2, 5],
        &[1, 3, 4],
        &[2, 4, 7],
    ];
    games.extend(sets.map(|set| (Game::Subtraction(set.to_vec()), 10)));
    games
        .extend(["0.77", "0.07", "0.137", "0.6", "4.0", "4.31", "0.0", "0.105"].map(|code| (octal(code), 7)));
    games.push((
        Game::Custom(|size| vec![vec![size / 2], vec![0, size / 2], vec![size / 4, size - 1, size / 3]]),
        6,
    ));
    games.push((
        Game::Custom(|size| if size % 3 == 1 { vec![vec![]] } else { vec![vec![size - 2], vec![1, 1]] }),
        8,
    ));
    let mut cases = Vec::new();
    for misere in [false, true] {
        let case = |game: &Game, solver, largest| Case {
            oracle: Oracle::new(game.clone(), misere),
            solver,
            misere,
            largest,
        };
        cases.extend(games.iter().map(|(game, largest)| case(game, solver(game, misere), *largest)));
        cases.extend(named_sets(100).map(|(name, game)| case(&game, set_solver(name, misere), 9)));
    }
    cases
}

/// The games whose position is two numbers, in both conventions.
pub fn pair_cases() -> Vec<Case> {
    let games: Vec<_> = (1..=5).map(Game::FibonacciNim).chain([Game::Wythoff]).collect();
    let case = |game: &Game, misere| Case {
        oracle: Oracle::new(game.clone(), misere),
        solver: solver(game, misere),
        misere,
        largest: 45,
    };
    games.iter().flat_map(|game| [case(game, false), case(game, true)]).collect()
}

/// Every list that takes one size from each of the choices.
pub fn starts(choices: &[Vec<u64>]) -> Vec<Vec<u64>> {
    choices.iter().fold(vec![vec![]], |starts, sizes| {
        starts.iter().flat_map(|start| sizes.iter().map(|&size| [&start[..], &[size]].concat())).collect()
    })
}

pub fn positions(count: usize, largest: u64) -> Vec<Vec<u64>> {
    starts(&vec![(0..=largest).collect(); count])
}

pub fn plain(changes: &Move) -> oracle::Move {
    changes.iter().map(|change| (change.pile, change.to.clone())).collect()
}

pub fn typed(changes: &oracle::Move) -> Move {
    changes.iter().map(|(pile, to)| Change { pile: *pile, to: to.clone() }).collect()
}

pub fn big(natural: &Natural) -> BigUint {
    BigUint::from_slice(natural.digits())
}

pub fn is_lost(solver: &mut Solver, piles: &[u64]) -> bool {
    solver.outcome(piles, &budget()).unwrap() == Outcome::Lose
}

pub fn values(solver: &mut Solver, up_to: u64) -> Vec<u32> {
    let mut values = Vec::new();
    solver.values(up_to, &budget(), &mut |_, run| values.extend_from_slice(run)).unwrap();
    values
}

/// The solver lists, and counts, exactly these moves.
pub fn assert_moves(
    solver: &mut Solver,
    wanted: Wanted,
    piles: &[u64],
    mut expected: Vec<oracle::Move>,
    game: &Game,
) {
    let mut listed: Vec<_> =
        solver.moves(wanted, piles, usize::MAX, &budget()).unwrap().iter().map(plain).collect();
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected, "{game:?} {piles:?}");
    assert_eq!(
        big(&solver.count_moves(wanted, piles, &budget()).unwrap()),
        expected.len().into(),
        "{game:?} {piles:?}"
    );
}
