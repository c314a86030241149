//! The moves from one pile, as a rule or a function lists them. They may repeat, and may hold zeros.

use crate::limits;

/// In place of a count of piles.
const RUN: u64 = u64::MAX;

/// Each move is its count of piles and then those piles.
#[derive(Default)]
pub struct Listing {
    words: Vec<u64>,
    /// The moves in runs, which take no room of their own.
    in_runs: u64,
}

pub enum Listed<'a> {
    Parts(&'a [u64]),
    /// A move to each single pile from the first to the last, up or down.
    Run(u64, u64),
}

/// Each way to add a move gives whether a rule may list that many.
impl Listing {
    pub fn of_counted_lists(words: Vec<u64>) -> Self {
        Self { words, in_runs: 0 }
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.in_runs = 0;
    }

    /// A move and each pile that it leaves count one.
    pub fn size(&self) -> u64 {
        self.words.len() as u64 + 2 * self.in_runs
    }

    #[inline(always)]
    pub fn push_pile(&mut self, pile: u64) -> bool {
        self.words.extend([1, pile]);
        self.size() <= limits::RULE_LISTING
    }

    pub fn push(&mut self, parts: impl ExactSizeIterator<Item = u64>) -> bool {
        self.words.push(parts.len() as u64);
        self.words.extend(parts);
        self.size() <= limits::RULE_LISTING
    }

    pub fn push_run(&mut self, first: u64, last: u64) -> bool {
        self.words.extend([RUN, first, last]);
        self.in_runs += first.abs_diff(last);
        self.size() <= limits::RULE_LISTING
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Listed<'_>> {
        let mut words = &self.words[..];
        std::iter::from_fn(move || {
            let (&count, rest) = words.split_first()?;
            let parts;
            (parts, words) = rest.split_at_checked(if count == RUN { 2 } else { count as usize })?;
            Some(if count == RUN { Listed::Run(parts[0], parts[1]) } else { Listed::Parts(parts) })
        })
    }

    /// Every move in turn, with the runs spelled out.
    pub fn for_each<E>(&self, take: &mut dyn FnMut(&[u64]) -> Result<(), E>) -> Result<(), E> {
        self.iter().try_for_each(|listed| match listed {
            Listed::Parts(parts) => take(parts),
            Listed::Run(first, last) => (0..first.abs_diff(last) + 1)
                .try_for_each(|step| take(&[if first < last { first + step } else { first - step }])),
        })
    }
}
