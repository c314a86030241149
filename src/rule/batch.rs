//! Runs a rule with no loops or conditions on many sizes at once, which spreads the cost of reading each step.

use super::arithmetic::Operator;
use super::{Rule, Step};

pub const BATCH: usize = 256;
/// So that the values, which cannot pass the number of clauses, fit a word of bits.
const MOST_STEPS: usize = 63;
/// Dearer work gains nothing here, and must be able to stop between sizes.
const MOST_WORK: u64 = 100_000;

pub struct Batch<'a> {
    rule: &'a Rule,
    registers: Vec<Column>,
}

type Column = [i64; BATCH];

fn is_constant(column: &Column) -> bool {
    column.iter().fold(0, |differences, number| differences | (number ^ column[0])) == 0
}

/// The commonest signs, on numbers too small to overflow, in loops with no way out. Gives whether it could.
#[inline(never)]
fn compute_small(operator: Operator, left: &Column, right: &Column, results: &mut Column) -> bool {
    if left.iter().zip(right).fold(0, |bits, (a, b)| bits | a | b) >> 31 != 0 {
        return false;
    }
    let triples = results.iter_mut().zip(left).zip(right);
    match operator {
        Operator::Add => triples.for_each(|((result, a), b)| *result = a + b),
        Operator::Subtract => triples.for_each(|((result, a), b)| *result = a - b),
        Operator::Divide if right[0].count_ones() == 1 && is_constant(right) => {
            let places = right[0].trailing_zeros();
            triples.for_each(|((result, a), _)| *result = a >> places)
        }
        Operator::Divide if right.iter().fold(true, |all, &b| all & (b > 0)) => {
            triples.for_each(|((result, &a), &b)| *result = (a as u32 / b as u32).into())
        }
        _ => return false,
    }
    true
}

impl<'a> Batch<'a> {
    pub fn of(rule: &'a Rule) -> Option<Self> {
        let is_plain = |step: &Step| matches!(step, Step::Compute { .. } | Step::Leave { .. });
        (rule.steps.len() <= MOST_STEPS && rule.steps.iter().all(is_plain))
            .then(|| Self { rule, registers: rule.registers.iter().map(|&value| [value; BATCH]).collect() })
    }

    /// For each clause, the pile that it leaves of each size from `first` on, which may be negative; and the
    /// cost. Gives nothing if anything is amiss, which the machine then finds one size at a time.
    #[inline(never)]
    pub fn run(&mut self, first: u32) -> Option<(Vec<&Column>, u64)> {
        self.registers[0].iter_mut().zip(i64::from(first)..).for_each(|(size, value)| *size = value);
        let (mut parts, mut steps) = (Vec::new(), 0);
        for &step in &self.rule.steps {
            steps += 4 * BATCH as u64;
            match step {
                Step::Compute { operator, to, left, right } => {
                    let mut results = [0; BATCH];
                    let (left, right) = (&self.registers[left as usize], &self.registers[right as usize]);
                    if !compute_small(operator, left, right, &mut results) {
                        for (result, (&a, &b)) in results.iter_mut().zip(left.iter().zip(right)) {
                            *result = operator.apply(a, b, &mut steps).ok().filter(|_| steps <= MOST_WORK)?;
                        }
                    }
                    self.registers[to as usize] = results;
                }
                Step::Leave { part } => parts.push(part as usize),
                _ => return None,
            }
        }
        let parts: Vec<_> = parts.iter().map(|&part| &self.registers[part]).collect();
        let shrinks = |part: &&Column| {
            part.iter().zip(&self.registers[0]).fold(true, |all, (left, size)| all & (left < size))
        };
        parts.iter().all(shrinks).then_some((parts, steps))
    }
}
