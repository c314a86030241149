//! The proof must accept a true quotient, and refuse it with any one entry changed.

use super::Quotient;
use super::monoid::Monoid;
use super::options::Options;
use super::proof::Proof;
use super::work::Work;
use crate::{Budget, Code};

fn is_proved(guess: &Monoid, options: &Options) -> bool {
    let work = Work::default();
    let mut proof = Proof::new(guess, &work);
    guess.is_lawful()
        && (1..guess.of_size.len()).all(|_| {
            let wins = proof.wins(guess, options, &work);
            proof.take_in(guess, wins.as_deref(), &work).is_ok()
        })
}

fn for_each_quotient(check: impl Fn(&Monoid, &dyn Fn(&Monoid) -> bool)) {
    for (code, size) in
        [("0.77", 30), ("0.123", 20), ("0.75", 20), ("0.07", 24), ("4.56", 20), ("grundy", 19)]
    {
        let (game, budget) = (Code::parse(code.into()).unwrap().game(), Budget::default());
        let (mut quotient, mut options) = (Quotient::default(), Options::default());
        quotient.reach(&*game, size, &budget).unwrap();
        (0..size).for_each(|_| options.extend(&*game, &budget).unwrap());
        assert!(is_proved(quotient.monoid(), &options), "{code}");
        check(quotient.monoid(), &|guess| is_proved(guess, &options));
    }
}

#[test]
fn a_changed_outcome_is_refused() {
    for_each_quotient(|right, is_proved| {
        for class in 0..right.order() {
            let mut changed = right.clone();
            changed.lost[class] ^= true;
            assert!(!is_proved(&changed), "{class}");
        }
    });
}

#[test]
fn a_pile_in_another_class_is_refused() {
    for_each_quotient(|right, is_proved| {
        for size in 1..right.of_size.len() {
            for class in right.classes().filter(|&class| class != right.of_size[size]) {
                let mut changed = right.clone();
                changed.of_size[size] = class;
                assert!(!is_proved(&changed), "{size} in {class}");
            }
        }
    });
}

#[test]
fn a_changed_product_is_refused_with_or_without_its_mirror() {
    for_each_quotient(|right, is_proved| {
        for (one, other) in right.classes().flat_map(|one| (0..=one).map(move |other| (one, other))) {
            for product in right.classes().filter(|&class| class != right.times(one, other)).step_by(3) {
                let mut changed = right.clone();
                for place in [right.place(one, other), right.place(other, one)] {
                    changed.products[place] = product;
                    assert!(!is_proved(&changed), "{one} × {other} = {product}");
                }
            }
        }
    });
}
