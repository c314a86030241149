//! Proves a guess, one size of pile at a time, or finds the first position that it gets wrong.
//!
//! A guess is right exactly when no move joins two lost positions, and every other position that has a move
//! has one to a lost position. The first half concerns one pile and the class of the rest.
//!
//! For the second, call a class a *gap* of some piles if, beside that class, the whole is said to be won and no
//! move in those piles wins it. The guess fails where 0 is a gap of a position with a move. With one more pile
//! h, piles of class z have the gap x just when they had the gap xh, and xz is a gap of h. So all that matters
//! is which pairs of a class and a gap occur, and those are at most the square of the order.

use super::monoid::{Monoid, Piles};
use super::options::Options;
use super::work::Work;
use crate::position::larger_first;

const NO_CLASS: u16 = u16::MAX;

/// With its first position: one more pile than that of the pair at `rest`.
#[derive(Clone, Copy)]
struct Pair {
    class: u16,
    gap: u16,
    rest: u32,
}

pub struct Proof {
    /// The 64-bit words in a set of classes.
    words: usize,
    /// For each class, the set of those beside which it is lost.
    lost_beside: Vec<u64>,
    /// In the order of their first positions.
    pairs: Vec<Pair>,
    is_met: Vec<bool>,
    /// For each size taken in, how many pairs there were after it.
    ends: Vec<u32>,
    /// The first position found so far that is said to be lost, and has a winning move.
    clash: Option<Piles>,
}

fn has(set: &[u64], class: u16) -> bool {
    (set[usize::from(class / 64)] >> (class % 64)) & 1 == 1
}

impl Proof {
    /// For piles of no stones.
    pub fn new(guess: &Monoid, work: &Work) -> Self {
        let mut lost_beside = Vec::new();
        for run in guess.products.chunks(guess.order()).flat_map(|row| row.chunks(64)) {
            lost_beside.push(run.iter().rfold(0, |set, &class| 2 * set + u64::from(guess.is_lost(class))));
        }
        let won = guess.classes().filter(|&class| !guess.is_lost(class));
        let pairs: Vec<Pair> = won.map(|gap| Pair { class: 0, gap, rest: 0 }).collect();
        work.add(2 * guess.products.len());
        Self {
            words: guess.order().div_ceil(64),
            lost_beside,
            ends: vec![pairs.len() as u32],
            pairs,
            is_met: vec![false; guess.products.len()],
            clash: guess.is_lost(0).then(Vec::new),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Pair>() * self.pairs.len() + self.is_met.len() + 4 * self.ends.len()
    }

    pub fn next_size(&self) -> u32 {
        self.ends.len() as u32
    }

    fn lost_beside(&self, class: u16) -> &[u64] {
        &self.lost_beside[usize::from(class) * self.words..][..self.words]
    }

    /// The set of classes beside which a pile of the next size has a winning move. `None` if it has no move.
    pub fn wins(&self, guess: &Monoid, options: &Options, work: &Work) -> Option<Vec<u64>> {
        let (mut is_left, mut wins, mut steps) = (vec![false; guess.order()], vec![0; self.words], 0);
        options.any(self.next_size(), |parts| {
            let of = |part: u32| guess.of_size[part as usize];
            let class = match *parts {
                [larger, smaller] => guess.times(of(larger), of(smaller)),
                _ => parts.iter().fold(0, |class, &part| guess.times(class, of(part))),
            };
            is_left[usize::from(class)] = true;
            steps += 2 + parts.len();
            false
        });
        for class in guess.classes().filter(|&class| is_left[usize::from(class)]) {
            wins.iter_mut().zip(self.lost_beside(class)).for_each(|(wins, lost)| *wins |= lost);
            steps += 5 + self.words;
        }
        work.add(300 + guess.order() + steps);
        (steps > 0).then_some(wins)
    }

    /// The first class beside which a pile of this class would be lost, and yet have a winning move.
    pub fn clash(&self, class: u16, wins: &[u64]) -> Option<u16> {
        let mut shared = self.lost_beside(class).iter().zip(wins).map(|(lost, wins)| lost & wins).enumerate();
        shared.find(|word| word.1 != 0).map(|(word, bits)| 64 * word as u16 + bits.trailing_zeros() as u16)
    }

    /// Takes in the next size, as the guess has it. The first wrong position is given once its largest pile is
    /// in; the size is then left out again, so that another class can be tried for it.
    pub fn take_in(&mut self, guess: &Monoid, wins: Option<&[u64]>, work: &Work) -> Result<(), Piles> {
        let (size, start) = (self.next_size(), self.pairs.len());
        let class = guess.of_size[size as usize];
        // A pile with no move must change nothing.
        if let Some(beside) = wins.map_or((class != 0).then_some(0), |wins| self.clash(class, wins)) {
            let piles = guess.first_position(beside).into_iter().chain([size]).map(u64::from);
            let piles = larger_first(piles.collect()).iter().map(|&pile| pile as u32).collect();
            self.clash = earlier(self.clash.take(), Some(piles));
        }
        let gap = wins.and_then(|wins| self.add_pairs(guess, class, wins, work));
        let clash = self.clash.take_if(|clash| clash.first().is_none_or(|&largest| largest <= size));
        let Some(wrong) = earlier(gap, clash) else {
            self.ends.push(self.pairs.len() as u32);
            return Ok(());
        };
        for Pair { class, gap, .. } in self.pairs.drain(start..) {
            self.is_met[guess.place(class, gap)] = false;
        }
        Err(wrong)
    }

    /// Stops at the first position that has the gap 0, and gives it.
    fn add_pairs(&mut self, guess: &Monoid, pile: u16, wins: &[u64], work: &Work) -> Option<Piles> {
        let with_pile = guess.row(pile);
        let is_gap: Vec<bool> =
            guess.classes().map(|x| !guess.is_lost(with_pile[usize::from(x)]) && !has(wins, x)).collect();
        // For each class, a chain of those that the pile turns into it, in ascending order.
        let (mut chains, mut links) = (vec![NO_CLASS; guess.order()], vec![NO_CLASS; guess.order()]);
        for x in guess.classes().rev() {
            links[usize::from(x)] = std::mem::replace(&mut chains[usize::from(with_pile[usize::from(x)])], x);
        }
        let (mut rest, mut steps, mut wrong) = (0, 0, None);
        while let Some(&before) = self.pairs.get(rest).filter(|_| wrong.is_none()) {
            let (class, with_rest) = (with_pile[usize::from(before.class)], guess.row(before.class));
            let mut gap = chains[usize::from(before.gap)];
            while gap != NO_CLASS {
                if is_gap[usize::from(with_rest[usize::from(gap)])] {
                    if gap == 0 {
                        wrong = Some(self.first_position(rest));
                    } else if !std::mem::replace(&mut self.is_met[guess.place(class, gap)], true) {
                        self.pairs.push(Pair { class, gap, rest: rest as u32 });
                    }
                }
                gap = links[usize::from(gap)];
                steps += 1;
            }
            rest += 1;
        }
        work.add(300 + 8 * guess.order() + 5 * (rest + steps));
        wrong
    }

    /// That of a pair, with a pile of the next size added.
    fn first_position(&self, mut pair: usize) -> Piles {
        let mut piles = vec![self.next_size()];
        while pair >= self.ends[0] as usize {
            piles.push(self.ends.partition_point(|&end| end as usize <= pair) as u32);
            pair = self.pairs[pair].rest as usize;
        }
        piles
    }
}

fn earlier(one: Option<Piles>, other: Option<Piles>) -> Option<Piles> {
    one.into_iter().chain(other).min()
}
