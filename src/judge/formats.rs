//! The judges' formats. A new one is a row: its id, how cases repeat, one case's layout, its rules
//! and its answer.

use super::Answer::{self, Letters, Verdict, WinningMoveCount};
use super::Cases::{self, Counted, One, UntilZero};
use super::Field::{self, *};
use crate::games::Set;
use crate::{Result, Rules, Variant, parse};

/// What a case says about its rules.
#[derive(Clone, Default, PartialEq)]
pub struct Given {
    pub k: u64,
    pub set: Option<Set>,
}

pub struct Format {
    pub id: &'static str,
    pub cases: Cases,
    pub layout: &'static [Field],
    pub rules: fn(&Given) -> Result<Rules>,
    pub answer: Answer,
}

const fn row(
    id: &'static str,
    cases: Cases,
    layout: &'static [Field],
    rules: fn(&Given) -> Result<Rules>,
    answer: Answer,
) -> Format {
    Format { id, cases, layout, rules, answer }
}

fn normal(variant: Variant) -> Result<Rules> {
    Ok(Rules::new(variant, false))
}

fn nim(_: &Given) -> Result<Rules> {
    normal(Variant::Nim)
}

fn subtraction(given: &Given) -> Result<Rules> {
    normal(Variant::Subtraction(given.set.clone().map_or_else(|| Set::of_members(&[]), Ok)?))
}

fn code(name: &str) -> Result<Rules> {
    normal(Variant::TakeAndBreak(parse::code(name.into())?))
}

const PLAIN: &[Field] = &[PileCount, Piles];
const WIN_LOSE: Answer = Verdict("win", "lose");
const YES_NO: Answer = Verdict("Yes", "No");
const CSES: Answer = Verdict("first", "second");
const ATCODER: Answer = Verdict("First", "Second");

#[rustfmt::skip]
pub const FORMATS: &[Format] = &[
    row("nim", One, PLAIN, nim, WIN_LOSE),
    row("nim-k", One, &[PileCount, K, Piles], |given| normal(Variant::nim_k(given.k)?), WIN_LOSE),
    row("acwing-891", One, PLAIN, nim, YES_NO),
    row("acwing-892", One, PLAIN, |_| normal(Variant::Staircase { ground: false }), YES_NO),
    row("acwing-893", One, &[SetSize, Members, PileCount, Piles], subtraction, YES_NO),
    row("acwing-894", One, PLAIN, |_| normal(Variant::Split), YES_NO),
    row("cses-1730", Counted, PLAIN, nim, CSES),
    row("cses-1098", Counted, PLAIN, |_| normal(Variant::Subtraction(Set::of_members(&[1, 2, 3])?)), CSES),
    row("cses-1099", Counted, PLAIN, |_| normal(Variant::Staircase { ground: true }), CSES),
    row("cses-1729", One, &[Pile, SetSize, Members], subtraction, Answer::LetterPerSize),
    row("cses-2207", Counted, &[Pile], |_| code("grundy"), CSES),
    row("luogu-p2197", Counted, PLAIN, nim, YES_NO),
    row("luogu-p1247", One, PLAIN, nim, Answer::FirstMove),
    row("luogu-p4279", Counted, PLAIN, |_| Ok(Rules::new(Variant::Nim, true)), Verdict("John", "Brother")),
    row("poj-2960", UntilZero, &[SetSize, Members], subtraction, Letters),
    row("hdu-3032", Counted, PLAIN, |_| code("lasker"), Verdict("Alice", "Bob")),
    row("hdu-1850", UntilZero, PLAIN, nim, WinningMoveCount),
    row("atcoder-dp-k", One, &[SetSize, Pile, Members], subtraction, ATCODER),
    row("atcoder-abc297-g", One, &[PileCount, LeastAndMost, Piles], subtraction, ATCODER),
    row("cf-662a", One, &[PileCount, PilePairs], nim, Answer::WinFraction),
];
