//! Each game's moves straight from its rules, and the outcome by searching the whole game tree.

use std::collections::{BTreeSet, HashMap};

pub type Move = Vec<(usize, Vec<u64>)>;

#[derive(Clone, Debug)]
pub enum Game {
    Nim,
    NimK(usize),
    Staircase { ground: bool },
    Subtraction(Vec<u64>),
    Bash(u64),
    Wythoff,
    FibonacciNim(u64),
    Split,
    Octal(String),
    Lasker,
    Grundy,
    Custom(fn(u64) -> Vec<Vec<u64>>),
}

fn breaks(stones: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..=stones / 2).map(move |part| vec![stones - part, part])
}

impl Game {
    /// What one pile can be replaced by.
    pub fn options(&self, size: u64) -> Vec<Vec<u64>> {
        match self {
            Game::Nim | Game::NimK(_) | Game::Staircase { .. } | Game::Wythoff => {
                (0..size).map(|left| vec![left]).collect()
            }
            Game::Subtraction(set) => {
                set.iter().filter(|&&take| take <= size).map(|take| vec![size - take]).collect()
            }
            Game::FibonacciNim(_) => unreachable!("its moves depend on the move before"),
            Game::Bash(k) => (1..=size.min(*k)).map(|take| vec![size - take]).collect(),
            Game::Split => (0..size).flat_map(|a| (0..=a).map(move |b| vec![a, b])).collect(),
            Game::Lasker => Game::Nim.options(size).into_iter().chain(breaks(size)).collect(),
            Game::Grundy => breaks(size).filter(|parts| parts[0] != parts[1]).collect(),
            Game::Octal(code) => {
                let mut options = Vec::new();
                for (take, digit) in (0..=size).zip(code.chars().filter_map(|digit| digit.to_digit(8))) {
                    let left = size - take;
                    if (left == 0 && digit & 1 != 0) || (left > 0 && digit & 2 != 0) {
                        options.push(vec![left]);
                    }
                    if digit & 4 != 0 {
                        options.extend(breaks(left));
                    }
                }
                options
            }
            Game::Custom(_) if size == 0 => vec![],
            Game::Custom(moves) => {
                let tidy = |mut parts: Vec<u64>| {
                    parts.retain(|&part| part != 0);
                    parts.sort_by(|a, b| b.cmp(a));
                    if parts.is_empty() { vec![0] } else { parts }
                };
                moves(size).into_iter().map(tidy).collect::<BTreeSet<_>>().into_iter().collect()
            }
        }
    }

    pub fn moves(&self, piles: &[u64]) -> Vec<Move> {
        if let Game::FibonacciNim(k) = self {
            let (stones, may_take) = (piles[0], piles.get(1).copied().unwrap_or(piles[0].max(1) - 1));
            let taking = |take: u64| vec![(0, vec![stones - take]), (1, vec![(k * take).min(stones - take)])];
            return (1..=stones.min(may_take)).map(taking).collect();
        }
        let mut moves: Vec<Move> = Vec::new();
        for (pile, &size) in piles.iter().enumerate() {
            let earlier = moves.clone();
            for parts in self.options(size) {
                let change = (pile, parts.clone());
                match self {
                    Game::Staircase { ground: true } if pile == 0 => {}
                    Game::Staircase { .. } if pile > 0 => {
                        moves.push(vec![(pile - 1, vec![piles[pile - 1] + size - parts[0]]), change])
                    }
                    Game::NimK(k) => {
                        let joined = earlier.iter().filter(|other| other.len() < *k);
                        moves.extend(joined.map(|other| [other.clone(), vec![change.clone()]].concat()));
                        moves.push(vec![change]);
                    }
                    _ => moves.push(vec![change]),
                }
            }
        }
        if let (Game::Wythoff, &[a, b]) = (self, piles) {
            moves.extend((1..=a.min(b)).map(|take| vec![(0, vec![a - take]), (1, vec![b - take])]));
        }
        moves
    }

    /// One pile's values, by the definition.
    pub fn values(&self, up_to: u64) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::new();
        for size in 0..=up_to {
            let options = self.options(size);
            let mut seen = vec![false; options.len() + 1];
            for parts in options {
                let value = parts.iter().fold(0, |xor, &part| xor ^ values[part as usize]) as usize;
                if value < seen.len() {
                    seen[value] = true;
                }
            }
            values.push(seen.iter().position(|seen| !seen).unwrap() as u32);
        }
        values
    }
}

pub fn after(piles: &[u64], changes: &Move) -> Vec<u64> {
    let replaced = |(pile, &size): (usize, &u64)| {
        changes.iter().find(|change| change.0 == pile).map_or(vec![size], |change| change.1.clone())
    };
    let added = changes.iter().filter(|change| change.0 >= piles.len()).flat_map(|change| change.1.clone());
    piles.iter().enumerate().flat_map(replaced).chain(added).collect()
}

pub struct Oracle {
    pub game: Game,
    misere: bool,
    wins: HashMap<Vec<u64>, bool>,
    losing_chances: HashMap<(Vec<u64>, bool), f64>,
}

impl Oracle {
    pub fn new(game: Game, misere: bool) -> Self {
        Self { game, misere, wins: HashMap::new(), losing_chances: HashMap::new() }
    }

    fn key(&self, piles: &[u64]) -> Vec<u64> {
        let mut key = piles.to_vec();
        if !matches!(self.game, Game::Staircase { .. } | Game::Wythoff | Game::FibonacciNim(_)) {
            key.retain(|&size| size != 0);
            key.sort();
        }
        key
    }

    pub fn wins(&mut self, piles: &[u64]) -> bool {
        let key = self.key(piles);
        if let Some(&wins) = self.wins.get(&key) {
            return wins;
        }
        let moves = self.game.moves(&key);
        let wins = if moves.is_empty() {
            self.misere
        } else {
            moves.iter().any(|changes| !self.wins(&after(&key, changes)))
        };
        self.wins.insert(key, wins);
        wins
    }

    /// How often the best play loses to a random opponent.
    pub fn losing_chance(&mut self, piles: &[u64], our_turn: bool) -> f64 {
        let key = (self.key(piles), our_turn);
        if let Some(&chance) = self.losing_chances.get(&key) {
            return chance;
        }
        let moves = self.game.moves(piles);
        let next: Vec<f64> =
            moves.iter().map(|changes| self.losing_chance(&after(piles, changes), !our_turn)).collect();
        let chance = match (next.is_empty(), our_turn) {
            (true, _) => f64::from(u8::from(our_turn != self.misere)),
            (false, true) => next.into_iter().fold(1.0, f64::min),
            (false, false) => next.iter().sum::<f64>() / next.len() as f64,
        };
        self.losing_chances.insert(key, chance);
        chance
    }
}
