//! Odds by classes: the starts of two groups of piles are counted for each class, and combined by the table.

use super::monoid::Monoid;
use super::quotient::Quotient;
use crate::math::interner::check_search_bytes;
use crate::odds::Range;
use crate::{Budget, Natural, Result};

/// How many starts lie in each class that the piles can make. A quotient may have grown far past those.
type Ways = Vec<Natural>;

fn of_no_pile(quotient: &Quotient, top: u64) -> Ways {
    let mut ways = vec![Natural::default(); quotient.monoid().made_up_to(top.min(u32::MAX.into()) as u32)];
    ways[0] = Natural::one();
    ways
}

/// From sizes, each with how many it stands for.
fn of_one_pile(
    quotient: &Quotient,
    classes: usize,
    sizes: &mut dyn Iterator<Item = (u64, u64)>,
    budget: &Budget,
) -> Result<Ways> {
    let mut counts = vec![0u128; classes];
    budget.spend(50 * classes as u64)?;
    for (size, count) in sizes {
        budget.spend(20)?;
        counts[usize::from(quotient.class(size))] += u128::from(count);
    }
    Ok(counts.into_iter().map(Natural::from).collect())
}

fn occurring(ways: &Ways) -> impl Iterator<Item = (u16, &Natural)> {
    (0..).zip(ways).filter(|(_, count)| !count.is_zero())
}

fn joined(monoid: &Monoid, one: &Ways, other: &Ways, budget: &Budget) -> Result<Ways> {
    let mut ways = vec![Natural::default(); one.len()];
    check_search_bytes(one.iter().chain(other).map(|count| 4 * count.digits().len()).sum())?;
    for (class, count) in occurring(one) {
        budget.spend(ways.len() as u64)?;
        for (beside, times) in occurring(other) {
            ways[usize::from(monoid.times(class, beside))].add_product(count, times, budget)?;
        }
    }
    Ok(ways)
}

/// The lost starts of both groups together, with only one long product for each class.
fn lost(monoid: &Monoid, one: &Ways, other: &Ways, budget: &Budget) -> Result<Natural> {
    let mut lost = Natural::default();
    for (class, count) in occurring(one) {
        let mut partners = Natural::default();
        budget.spend(2 * other.len() as u64)?;
        for (_, times) in occurring(other).filter(|&(beside, _)| monoid.is_lost(monoid.times(class, beside)))
        {
            partners.add(times, budget)?;
        }
        lost.add_product(count, &partners, budget)?;
    }
    Ok(lost)
}

pub fn lost_in_range(quotient: &Quotient, count: u64, range: Range, budget: &Budget) -> Result<Natural> {
    let monoid = quotient.monoid();
    let mut half = of_no_pile(quotient, range.max);
    let pile = of_one_pile(quotient, half.len(), &mut range.repeats(quotient.period()), budget)?;
    for bit in (1..u64::BITS - count.leading_zeros()).rev() {
        half = joined(monoid, &half, &half, budget)?;
        if (count >> bit) & 1 == 1 {
            half = joined(monoid, &half, &pile, budget)?;
        }
    }
    match count % 2 {
        0 => lost(monoid, &half, &half, budget),
        _ => lost(monoid, &half, &joined(monoid, &half, &pile, budget)?, budget),
    }
}

/// `top` is the largest of the choices.
pub fn lost_among(quotient: &Quotient, choices: &[&[u64]], top: u64, budget: &Budget) -> Result<Natural> {
    let of_group = |group: &[&[u64]]| {
        group.iter().try_fold(of_no_pile(quotient, top), |ways, sizes| {
            let pile = of_one_pile(quotient, ways.len(), &mut sizes.iter().map(|&size| (size, 1)), budget)?;
            joined(quotient.monoid(), &pile, &ways, budget)
        })
    };
    let (first, second) = choices.split_at(choices.len() / 2);
    lost(quotient.monoid(), &of_group(first)?, &of_group(second)?, budget)
}
