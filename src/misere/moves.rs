//! The winning moves of a position whose piles all have classes.

use super::quotient::Quotient;
use crate::moves::{Parts, Visit, Walk, on_pile};
use crate::pile_game::{Left, PileGame};
use crate::{Budget, Move, Period};

/// With fewer piles than this, remembering the sizes that have no winning move is not worth its memory.
const MANY_PILES: usize = 64;
const OPTION_STEPS: u64 = 40;

/// From where both the classes and the values repeat.
fn joint_period(quotient: &Quotient, game: &dyn PileGame) -> Option<Period> {
    let (classes, values) = (quotient.period()?, game.table()?.period()?);
    let period =
        (1..=values.period).map(|times| times * classes.period).find(|span| span % values.period == 0)?;
    Some(Period { preperiod: classes.preperiod.max(values.preperiod), period })
}

/// The options that pass a test, in the order of their listing. The test must repeat with the period.
fn options_where(
    game: &dyn PileGame,
    size: u64,
    repeat: Option<Period>,
    test: &dyn Fn(&[u64]) -> bool,
    budget: &Budget,
    visit: &mut Visit<Parts>,
) -> Walk {
    let passes = |parts: &[u64]| budget.spend(OPTION_STEPS).map(|()| test(parts));
    game.leaves(size, budget, &mut |left| match left {
        Left::Parts(parts) if passes(parts)? => visit(1, &|_| parts.to_vec()),
        Left::Parts(_) => Ok(()),
        Left::Breaks { stones, half } => {
            let Period { preperiod, period } = repeat.unwrap_or(Period { preperiod: half + 1, period: 1 });
            let (mut repeating, mut count) = (Vec::new(), 0);
            for smaller in 1..(half + 1).min(preperiod + period) {
                match passes(&[stones - smaller, smaller])? {
                    true if smaller < preperiod => visit(1, &|_| vec![stones - smaller, smaller])?,
                    true => {
                        repeating.push(smaller);
                        count += (half - smaller) / period + 1;
                    }
                    false => {}
                }
            }
            visit(count.into(), &|index| {
                let (index, each) = (index as u64, repeating.len() as u64);
                let smaller = repeating[(index % each) as usize] + index / each * period;
                vec![stones - smaller, smaller]
            })
        }
    })
}

/// In the order of the search, so that it does not show which of the two has answered.
pub fn winning_moves(
    quotient: &Quotient,
    game: &dyn PileGame,
    piles: &[u64],
    budget: &Budget,
    visit: &mut Visit<Move>,
) -> Walk {
    let (monoid, repeat) = (quotient.monoid(), joint_period(quotient, game));
    // A class cannot be divided out again, so one pile of each is kept apart from the rest.
    let (mut apart, mut is_apart, mut rest) = (Vec::new(), vec![false; monoid.order()], 0);
    for class in piles.iter().map(|&size| quotient.class(size)) {
        match std::mem::replace(&mut is_apart[usize::from(class)], true) {
            true => rest = monoid.times(rest, class),
            false => apart.push(class),
        }
    }
    // From here on, a pile has the same kinds of move as one that is a period larger.
    let alike = repeat.zip(game.largest_take()).map(|(Period { preperiod, period }, take)| Period {
        preperiod: 2 * (preperiod + period) + take as u64,
        period,
    });
    let sum = game.nim_sum(piles, false).xor;
    for is_likely in [true, false] {
        let mut is_barren = Vec::new();
        for (pile, &size) in piles.iter().enumerate() {
            let like = alike.map_or(size, |alike| alike.first_like(size)) as usize;
            if is_barren.get(like) == Some(&true) {
                continue;
            }
            let (own, worth) = (quotient.class(size), sum ^ game.value(size));
            let others = apart
                .iter()
                .filter(|&&class| class != own)
                .fold(rest, |all, &class| monoid.times(all, class));
            let wins = |parts: &[u64]| {
                monoid.is_lost(monoid.times(others, quotient.class_of(parts)))
                    && (worth ^ game.nim_sum(parts, false).xor <= 1) == is_likely
            };
            budget.spend(100 + 3 * apart.len() as u64)?;
            let (mut has_any, mut visit) = (false, on_pile(pile, visit));
            options_where(game, size, repeat, &wins, budget, &mut |count, nth| {
                has_any |= count > 0;
                visit(count, nth)
            })?;
            if !has_any && piles.len() > MANY_PILES {
                is_barren.resize(is_barren.len().max(like + 1), false);
                is_barren[like] = true;
            }
        }
    }
    Ok(())
}
