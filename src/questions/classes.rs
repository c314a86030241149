//! What a program or a reader is told of a quotient.

use crate::budget::within_budget;
use crate::misere::Quotient;
use crate::position::largest;
use crate::{Budget, Period, Result, Solver, limits};
use serde::Serialize;
use tsify::Tsify;

const LISTED_PILES: usize = 10;
/// A larger table is of no use to the eye.
const LISTED_ORDER: usize = 12;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuotientSummary {
    pub order: u32,
    pub lost_elements: u32,
    pub preperiod: u32,
    pub period: u32,
}

/// The classes as far as they are proved. They are numbered anew when larger piles bring more.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints, missing_as_null)]
pub struct Classes {
    pub order: u32,
    pub lost: Vec<u32>,
    /// The largest size that has a class.
    pub reached: u64,
    /// The preperiod and the period, or nothing.
    pub repeat: Vec<u32>,
    /// The table, row by row, if it is small.
    pub products: Vec<u32>,
    /// For the sizes that were asked about, up to the first that has no class.
    pub of_sizes: Vec<u32>,
    /// Of the position, and of another that was asked about with it, if they have classes.
    pub here: Option<Product>,
    pub after: Option<Product>,
    /// The first position in the class of this one.
    pub first_alike: Vec<u32>,
}

/// How a position gets its class.
#[derive(Serialize, Tsify)]
#[tsify(large_number_types_as_bigints)]
pub struct Product {
    pub class: u32,
    /// One for each pile that has stones; or none, if those are too many to read.
    pub factors: Vec<Factor>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(large_number_types_as_bigints)]
pub struct Factor {
    pub size: u64,
    /// The first size that the period puts in the same class, or the size itself.
    pub like: u64,
    pub class: u32,
    /// The class of this pile with those before it.
    pub so_far: u32,
}

fn product(quotient: &Quotient, piles: &[u64]) -> Option<Product> {
    if largest(piles) > quotient.reached() {
        return None;
    }
    let (mut factors, mut so_far) = (Vec::new(), 0);
    for &size in piles.iter().filter(|&&size| size > 0).take(LISTED_PILES + 1) {
        let (class, like) =
            (quotient.class(size), quotient.period().map_or(size, |period| period.first_like(size)));
        so_far = quotient.monoid().times(so_far, class);
        factors.push(Factor { size, like, class: class.into(), so_far: so_far.into() });
    }
    if factors.len() > LISTED_PILES {
        factors.clear();
    }
    Some(Product { class: quotient.class_of(piles).into(), factors })
}

impl Solver {
    /// Of an octal code, if a period is proved within the budget and the limits.
    pub fn misere_quotient(&mut self, budget: &Budget) -> Result<Option<QuotientSummary>> {
        let Some((quotient, game)) = self.game.quotient().filter(|(_, game)| game.largest_take().is_some())
        else {
            return Ok(None);
        };
        within_budget(quotient.reach(game, limits::PILE, budget))?;
        Ok(quotient.period().map(|Period { preperiod, period }| QuotientSummary {
            order: quotient.monoid().order() as u32,
            lost_elements: quotient.monoid().lost_classes().len() as u32,
            preperiod: preperiod as u32,
            period: period as u32,
        }))
    }

    /// Takes about a frame at most. Gives nothing in a game that needs no classes.
    pub fn classes(&mut self, piles: &[u64], after: &[u64], sizes: &[u64]) -> Result<Option<Classes>> {
        self.position(piles)?;
        let Some((quotient, game)) = self.game.quotient() else { return Ok(None) };
        let top =
            if game.largest_take().is_some() { limits::PILE } else { largest(piles).max(largest(sizes)) };
        quotient.glance(game, top, &Budget::default());
        let monoid = quotient.monoid();
        let here = product(quotient, piles);
        let products = if monoid.order() <= LISTED_ORDER { &monoid.products[..] } else { &[] };
        Ok(Some(Classes {
            order: monoid.order() as u32,
            lost: monoid.lost_classes(),
            reached: quotient.reached(),
            repeat: quotient
                .period()
                .map_or(vec![], |found| vec![found.preperiod as u32, found.period as u32]),
            products: products.iter().map(|&class| class.into()).collect(),
            of_sizes: sizes
                .iter()
                .map_while(|&size| quotient.class_if_reached(size))
                .map(u32::from)
                .collect(),
            first_alike: monoid.first_position(here.as_ref().map_or(0, |here| here.class as u16)),
            here,
            after: product(quotient, after),
        }))
    }
}
