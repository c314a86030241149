//! The quotient for the piles up to some size, which grows by one size at a time.
//!
//! **Theorem** (Plambeck and Siegel, 2008). In an octal game whose largest take is t, let the classes of n and
//! n + p be equal for e ≤ n < 2e + p + t, with e ≥ 1. Then they are for every n ≥ e: from there on, the two
//! piles can move to just the same classes.

use super::mend::mended;
use super::monoid::{Monoid, Piles};
use super::options::Options;
use super::proof::Proof;
use super::work::Work;
use crate::pile_game::PileGame;
use crate::values::{octal_window, prove_period};
use crate::{Budget, Period, Result, limits};

/// About a frame, which settles most games that can be settled.
const GLANCE_STEPS: u64 = 12_000_000;
/// For listing the moves of one size, which cannot be done in slices.
const LISTING_BUDGET: f64 = 0.025;

/// The next size is tried in each class where it would not clash.
struct Fitting {
    wins: Vec<u64>,
    /// The next one is last.
    untried: Vec<u16>,
    /// The class that was right for longest, and where it went wrong.
    best: (Piles, u16),
}

#[derive(Default)]
enum Stage {
    #[default]
    Unbegun,
    Ready(Proof),
    Fitting(Proof, Fitting),
    /// No class fits. A guess that has the next size is wrong at this position.
    Mending(Piles, Monoid),
    /// The mended guess is proved from the first size on.
    Growing(Option<Proof>, Monoid),
    Periodic(Period),
    /// Past a limit, or at a size whose moves cannot be listed.
    Stuck,
}

#[derive(Default)]
pub struct Quotient {
    /// Proved, and as small as can be.
    monoid: Monoid,
    stage: Stage,
    options: Options,
    next_look: usize,
    work: Work,
}

impl Quotient {
    pub fn monoid(&self) -> &Monoid {
        &self.monoid
    }

    pub fn period(&self) -> Option<Period> {
        if let Stage::Periodic(period) = self.stage { Some(period) } else { None }
    }

    /// The largest size that has a class.
    pub fn reached(&self) -> u64 {
        if self.period().is_some() { limits::PILE } else { self.monoid.of_size.len() as u64 - 1 }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Periodic(_) | Stage::Stuck)
    }

    /// All the steps that it has cost.
    pub fn work(&self) -> u64 {
        self.work.total()
    }

    pub fn bytes(&self) -> usize {
        let in_hand = match &self.stage {
            // A solver that holds nothing is not kept between calls.
            Stage::Unbegun => return 0,
            Stage::Ready(proof) | Stage::Fitting(proof, _) => proof.bytes(),
            Stage::Growing(Some(proof), guess) => proof.bytes() + guess.bytes(),
            Stage::Growing(None, guess) | Stage::Mending(_, guess) => guess.bytes(),
            Stage::Periodic(_) | Stage::Stuck => 0,
        };
        self.monoid.bytes() + self.options.bytes() + in_hand
    }

    /// The size must have been reached.
    pub fn class(&self, size: u64) -> u16 {
        self.monoid.of_size[self.period().map_or(size, |period| period.first_like(size)) as usize]
    }

    pub fn class_if_reached(&self, size: u64) -> Option<u16> {
        (size <= self.reached()).then(|| self.class(size))
    }

    pub fn class_of(&self, piles: &[u64]) -> u16 {
        piles.iter().fold(0, |class, &size| self.monoid.times(class, self.class(size)))
    }

    /// Whether more work has any chance to reach this size.
    pub fn might_reach(&self, game: &dyn PileGame, size: u64) -> bool {
        !self.is_finished() && (size <= limits::QUOTIENT_PILE || game.largest_take().is_some())
    }

    /// Works until this size is reached, or no more can be. Work done before a refusal is kept.
    pub fn reach(&mut self, game: &dyn PileGame, size: u64, budget: &Budget) -> Result<()> {
        let spent = self.work_towards(game, size, budget.left());
        // The last piece of work may pass the budget, and must not be taken for the end of all work.
        budget.spend(spent + u64::from(self.reached() < size && !self.is_finished()))
    }

    /// The same for about so many steps, which the budget's spare part pays for. Gives how many were taken.
    pub fn reach_aside(&mut self, game: &dyn PileGame, size: u64, steps: u64, budget: &Budget) -> u64 {
        let spent = self.work_towards(game, size, steps.min(budget.spare()));
        budget.spend_spare(spent);
        spent
    }

    /// The same, until it has had about a frame in all.
    pub fn glance(&mut self, game: &dyn PileGame, size: u64, budget: &Budget) {
        self.reach_aside(game, size, GLANCE_STEPS.saturating_sub(self.work()), budget);
    }

    fn work_towards(&mut self, game: &dyn PileGame, size: u64, steps: u64) -> u64 {
        let before = self.work();
        while self.reached() < size && !self.is_finished() && self.work() - before < steps {
            self.work.add(50);
            let has_room = self.work() < limits::QUOTIENT_STEPS && self.bytes() < limits::QUOTIENT_BYTES;
            let stage = std::mem::take(&mut self.stage);
            self.stage = has_room.then(|| self.step(game, stage)).flatten().unwrap_or(Stage::Stuck);
        }
        if self.is_finished() {
            self.options = Options::default();
        }
        self.work() - before
    }

    fn step(&mut self, game: &dyn PileGame, stage: Stage) -> Option<Stage> {
        match stage {
            Stage::Ready(proof) => self.begin_size(game, proof),
            Stage::Fitting(proof, fitting) => Some(self.try_class(game, proof, fitting)),
            Stage::Mending(wrong, guess) => {
                Some(Stage::Growing(None, mended(&guess, &wrong, &self.options, &self.work)?))
            }
            Stage::Growing(None, guess) => Some(Stage::Growing(Some(Proof::new(&guess, &self.work)), guess)),
            Stage::Growing(Some(proof), guess) => self.prove_next_size(game, proof, guess),
            _ => Some(Stage::Ready(Proof::new(&self.monoid, &self.work))),
        }
    }

    fn begin_size(&mut self, game: &dyn PileGame, mut proof: Proof) -> Option<Stage> {
        let listing = Budget::times(LISTING_BUDGET);
        let allowed = listing.left();
        let listed = self.options.extend(game, &listing);
        self.work.add((allowed - listing.left()) as usize);
        // A rule may fail at a size that no pile can reach. If one does reach it, the search says so.
        listed.ok()?;
        let Some(wins) = proof.wins(&self.monoid, &self.options, &self.work) else {
            self.monoid.of_size.push(0);
            proof.take_in(&self.monoid, None, &self.work).ok()?;
            return Some(self.settled(game, proof));
        };
        let untried =
            self.monoid.classes().rev().filter(|&class| proof.clash(class, &wins).is_none()).collect();
        self.work.add(10 * self.monoid.order());
        Some(Stage::Fitting(proof, Fitting { wins, untried, best: (vec![self.reached() as u32 + 1], 0) }))
    }

    fn try_class(&mut self, game: &dyn PileGame, mut proof: Proof, mut fitting: Fitting) -> Stage {
        let class = fitting.untried.pop();
        self.monoid.of_size.push(class.unwrap_or(fitting.best.1));
        let Err(wrong) = proof.take_in(&self.monoid, Some(&fitting.wins), &self.work) else {
            return self.settled(game, proof);
        };
        let next = match class {
            Some(class) => {
                fitting.best = fitting.best.max((wrong, class));
                Stage::Fitting(proof, fitting)
            }
            None => Stage::Mending(wrong, self.monoid.clone()),
        };
        self.monoid.of_size.pop();
        next
    }

    fn prove_next_size(&mut self, game: &dyn PileGame, mut proof: Proof, guess: Monoid) -> Option<Stage> {
        let wins = proof.wins(&guess, &self.options, &self.work);
        if let Err(wrong) = proof.take_in(&guess, wins.as_deref(), &self.work) {
            return Some(Stage::Mending(wrong, guess));
        }
        if (proof.next_size() as usize) < guess.of_size.len() {
            return Some(Stage::Growing(Some(proof), guess));
        }
        self.work.add(20 * guess.products.len());
        self.monoid = guess.is_lawful().then_some(guess)?;
        Some(self.settled(game, proof))
    }

    /// After a size is proved.
    fn settled(&mut self, game: &dyn PileGame, proof: Proof) -> Stage {
        let classes = &self.monoid.of_size;
        if let Some(take) = game.largest_take().filter(|_| classes.len() >= self.next_look) {
            self.next_look = classes.len() + classes.len() / 16;
            self.work.add(2 * classes.len());
            if let Some(Period { preperiod, period }) =
                prove_period(classes, octal_window(classes.len(), take))
            {
                return Stage::Periodic(Period { preperiod: preperiod.max(1), period });
            }
        }
        Stage::Ready(proof)
    }
}
