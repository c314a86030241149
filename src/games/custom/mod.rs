//! A game whose moves a text or a function lists. Every part must be smaller than its pile, so play ends.
//!
//! Only the sizes that the piles can reach are visited, until those turn out to be so many that a table of
//! every size is quicker.

mod every_size;
mod needed_sizes;
mod source;

pub use source::MoveLister;

use super::{Family, Form, Kind, PileGame, Piles, Setting};
use crate::math::interner::Interner;
use crate::math::paused::Paused;
use crate::moves::{Halt, Parts, Visit, Walk};
use crate::odds::{Range, Spectrum};
use crate::position::{fingerprint, largest, without_order};
use crate::{Budget, Reason, Result, limits};
use every_size::EverySize;
use needed_sizes::{NeededSizes, Share};
use source::Lister;

pub const KIND: Kind = Kind {
    settings: &[Setting::new(
        ("moves", Form::Moves),
        "n-1; n/2",
        "For each move from a pile of n, the smaller piles that it leaves.",
        |given, settings| {
            let parse = || MoveLister::parse(str::from_utf8(&given.text).unwrap_or_default());
            settings.moves = Some(given.function.map_or_else(parse, Ok)?);
            Ok(())
        },
        |settings, about| {
            let rule = settings.moves.as_ref().and_then(MoveLister::rule);
            (about.moves, about.plain_moves) =
                rule.map(|rule| (rule.text().into(), rule.plain_text())).unzip();
        },
    )],
    ..Kind::new("custom", "Whatever your own rule lists.", "3 4 5", |settings| {
        Piles::of(Box::new(Custom { source: settings.moves.clone(), ..Custom::default() }))
    })
    .by_values(Family::Custom)
};

/// Up to here every size is visited, so a mistake in a rule is met at its smallest.
const ALWAYS_TABULATED: u64 = 64;
/// A size costs about this many times as much on its own as in the table.
const SCATTERING_COST: u64 = 8;

/// Piles that were asked about and are not yet answered, and how the work on them stands.
#[derive(Clone, Copy, Default)]
struct Question {
    share: Share,
    needs_table: bool,
}

#[derive(Default)]
struct Custom {
    source: Option<MoveLister>,
    table: EverySize,
    needed: NeededSizes,
    /// By the piles' fingerprint.
    questions: Paused<Question>,
}

fn tidy(parts: &[u64]) -> Parts {
    let mut parts = without_order(parts.to_vec());
    parts.reverse();
    parts.resize(parts.len().max(1), 0);
    parts
}

impl Custom {
    fn tabulated(&self) -> u64 {
        self.table.values().len() as u64
    }

    fn known(&self, size: u64) -> Option<u32> {
        let tabulated = usize::try_from(size).ok().and_then(|size| self.table.values().get(size).copied());
        tabulated.or_else(|| self.needed.known(size))
    }

    fn reach_needed(&mut self, piles: &[u64], share: &mut Share, budget: &Budget) -> Result<()> {
        let (mut lister, tabulated) = (Lister::new(&self.source), self.tabulated());
        let mut beyond = piles.iter().filter(|&&size| size >= tabulated);
        beyond.try_for_each(|&size| self.needed.reach(&mut lister, size, share, budget))
    }

    fn answer(&mut self, piles: &[u64], question: &mut Question, budget: &Budget) -> Result<()> {
        let top = largest(piles);
        while !question.needs_table {
            question.share.room = (top - self.tabulated()) / SCATTERING_COST;
            match self.reach_needed(piles, &mut question.share, budget) {
                Err(error) if error.reason() != Reason::SearchLimit => return Err(error),
                Ok(()) => return Ok(()),
                Err(_) if question.share.is_spent() => {
                    self.needed.give_up();
                    question.needs_table = true;
                }
                Err(_) => {
                    // Work on other piles must not be the reason that these are refused.
                    let needs_table = !self.needed.is_shared_beyond(question.share);
                    *question = Question { needs_table, ..Question::default() };
                    self.needed = NeededSizes::default();
                    self.questions.each().for_each(|other| other.share = Share::default());
                }
            }
        }
        self.reach(top, budget)
    }

    /// The distinct options that pass a test, in the order of their listing.
    fn distinct(
        &self,
        size: u64,
        budget: &Budget,
        is_wanted: &dyn Fn(&[u64]) -> bool,
        visit: &mut Visit<Parts>,
    ) -> Walk {
        let mut distinct = Interner::default();
        Lister::new(&self.source).list(size, budget)?.for_each(&mut |parts| {
            let is_wanted = is_wanted(parts);
            budget.spend(if is_wanted { 150 } else { 0 } + 25 * parts.len() as u64)?;
            if is_wanted { distinct.intern(&tidy(parts)).map(drop) } else { Ok(()) }
        })?;
        visit(distinct.len() as u128, &|index| distinct.get(index as usize))
    }
}

impl PileGame for Custom {
    fn value(&self, size: u64) -> u64 {
        // Only a function that has changed its answers can lead to a size with no value.
        self.known(size).unwrap_or(u32::MAX).into()
    }

    fn copy_values(&self, first: usize, run: &mut [u32]) {
        run.copy_from_slice(&self.table.values()[first..first + run.len()]);
    }

    fn options(&self, size: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        self.distinct(size, budget, &|_| true, visit)
    }

    fn options_worth(&self, size: u64, target: u64, budget: &Budget, visit: &mut Visit<Parts>) -> Walk {
        let is_known = |parts: &[u64]| parts.iter().all(|&part| self.known(part).is_some());
        self.distinct(
            size,
            budget,
            &|parts| self.nim_sum(parts, false).xor == target && is_known(parts),
            visit,
        )
    }

    fn option(&self, size: u64, parts: Parts, budget: &Budget) -> Result<Option<Parts>> {
        let parts = tidy(&parts);
        let is_same = |listed: &[u64]| largest(listed) == parts[0] && tidy(listed) == parts;
        let found = self.distinct(size, budget, &is_same, &mut |count, _| {
            if count > 0 { Err(Halt::Enough) } else { Ok(()) }
        });
        match found {
            Err(Halt::Failed(error)) => Err(error),
            found => Ok(found.is_err().then_some(parts)),
        }
    }

    fn breaks_piles(&self) -> bool {
        self.source.as_ref().and_then(MoveLister::rule).is_none_or(|rule| rule.breaks_piles())
    }

    fn is_tame(&self) -> bool {
        false
    }

    fn skips_sizes(&self) -> bool {
        true
    }

    fn reach(&mut self, size: u64, budget: &Budget) -> Result<()> {
        self.table.reach(&mut Lister::new(&self.source), size, budget)
    }

    fn reach_piles(&mut self, piles: &[u64], budget: &Budget) -> Result<()> {
        let top = largest(piles);
        if top <= ALWAYS_TABULATED || top < self.tabulated() {
            return self.reach(top, budget);
        }
        let asked = fingerprint(piles);
        let mut question = self.questions.take(asked).unwrap_or_default();
        self.answer(piles, &mut question, budget).inspect_err(|_| self.questions.keep(asked, question, 0))
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + self.needed.bytes() + self.questions.bytes()
    }

    fn progress(&self, top: u64) -> (u64, u64) {
        let done = self.tabulated() + self.needed.work();
        let left = if top < limits::TABLE {
            (top + 1).saturating_sub(self.tabulated())
        } else {
            2 * limits::NEEDED_SIZES
        };
        (done, done + left)
    }

    fn spectrum(&self, range: Range, budget: &Budget) -> Result<Spectrum> {
        Spectrum::of_counts(&mut (range.min..=range.max).map(|size| (self.value(size), 1)), budget)
    }
}
