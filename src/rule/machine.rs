//! Runs a rule on one pile. Every step is counted, so no text can run on unchecked.

use super::Listing;
use super::{Rule, Step};
use crate::math::primes::divisors;
use crate::{Budget, Error, Reason, Result, limits};

/// The budget's steps for one of the machine's.
const STEP: u64 = 4;

/// Kept from one size to the next, so that a table allocates nothing.
#[derive(Default)]
pub struct Machine {
    registers: Vec<i64>,
    /// The items of the lists that are being looped over, innermost last.
    items: Vec<i64>,
}

/// Why the machine stopped, and for a pile that is not smaller, that pile.
type Stop = (Reason, i64);

fn pushed_digits(mut number: i64, items: &mut Vec<i64>) -> u64 {
    let first = items.len();
    while number > 0 || items.len() == first {
        items.push(number % 10);
        number /= 10;
    }
    items[first..].reverse();
    STEP * (items.len() - first) as u64
}

impl Machine {
    /// Adds the moves from a pile of this size.
    #[inline(never)]
    pub fn list(&mut self, rule: &Rule, size: u64, budget: &Budget, moves: &mut Listing) -> Result<()> {
        if self.registers.is_empty() {
            self.registers.clone_from(&rule.registers);
        }
        self.registers[0] = size as i64;
        self.items.clear();
        let (last, steps, stop) = self.run(rule, budget.left().min(limits::RULE_STEPS), moves);
        let paid = budget.spend(steps.min(limits::RULE_STEPS + 1));
        match stop {
            Some((Reason::Budget, _)) if steps <= limits::RULE_STEPS => paid,
            Some(stop) => Err(rule.refusal(last, size, stop)),
            None => paid,
        }
    }

    /// Gives the last step that it took, and the cost of all.
    #[inline(always)]
    fn run(&mut self, rule: &Rule, allowed: u64, moves: &mut Listing) -> (usize, u64, Option<Stop>) {
        let (registers, items) = (&mut self.registers[..], &mut self.items);
        let (size, mut taken, mut next, mut steps) = (registers[0], 0, 0, 0u64);
        let stop = loop {
            if steps > allowed {
                break Some((Reason::Budget, 0));
            }
            let Some(&step) = rule.steps.get(next) else { break None };
            (taken, next, steps) = (next, next + 1, steps + STEP);
            match step {
                Step::Compute { operator, to, left, right } => {
                    match operator.apply(registers[left as usize], registers[right as usize], &mut steps) {
                        Ok(result) => registers[to as usize] = result,
                        Err(reason) => break Some((reason, 0)),
                    }
                }
                Step::Copy { to, from } => registers[to as usize] = registers[from as usize],
                Step::SkipIf { truth, test, to } => {
                    if (registers[test as usize] != 0) == truth {
                        next = to.into();
                    }
                }
                Step::Range { variable, first, last, past } => {
                    let (first, last) = (registers[first as usize], registers[last as usize]);
                    registers[variable as usize..][..3].copy_from_slice(&[first, last, first]);
                    // Nothing leaves a loop early, so a step a turn is paid now, and one that is too long never starts.
                    if first > last {
                        next = past.into();
                    } else {
                        steps += last.abs_diff(first).min(limits::RULE_STEPS);
                    }
                }
                Step::NextInRange { variable, body } => {
                    if registers[variable as usize] < registers[variable as usize + 1] {
                        registers[variable as usize] += 1;
                        next = body.into();
                    }
                }
                Step::List { variable } => registers[variable as usize + 1..][..2].fill(items.len() as i64),
                Step::Push { from } => items.push(registers[from as usize]),
                Step::PushDivisors { of } if registers[of as usize] > 0 => {
                    let mut more = 0;
                    items.extend(
                        divisors(registers[of as usize] as u64, &mut more).iter().map(|&found| found as i64),
                    );
                    steps += more;
                }
                Step::PushDigits { of } if registers[of as usize] >= 0 => {
                    steps += pushed_digits(registers[of as usize], items)
                }
                Step::PushDivisors { .. } | Step::PushDigits { .. } => break Some((Reason::Undefined, 0)),
                Step::NextInList { variable, body } => {
                    let variable = variable as usize;
                    match items.get(registers[variable + 1] as usize) {
                        Some(&item) => {
                            (registers[variable], next) = (item, body.into());
                            registers[variable + 1] += 1;
                        }
                        None => items.truncate(registers[variable + 2] as usize),
                    }
                }
                Step::Leave { part } => match registers[part as usize] {
                    ..0 => {}
                    part if part >= size => break Some((Reason::NotShrinking, part)),
                    part if moves.push_pile(part as u64) => {}
                    _ => break Some((Reason::RuleTooCostly, 0)),
                },
                Step::LeaveSeveral { first, count } => {
                    let parts = &registers[first as usize..][..count.into()];
                    if parts.iter().any(|&part| part < 0) {
                        continue;
                    }
                    if let Some(&part) = parts.iter().find(|&&part| part >= size) {
                        break Some((Reason::NotShrinking, part));
                    }
                    steps += STEP;
                    if !moves.push(parts.iter().map(|&part| part as u64)) {
                        break Some((Reason::RuleTooCostly, 0));
                    }
                }
                Step::LeaveRun { part, variable, rises, body } => {
                    let [now, last, first] = [0, 1, 2].map(|place| registers[variable as usize + place]);
                    if now < last {
                        (registers[variable as usize], next) = (last, body.into());
                        continue;
                    }
                    let to = registers[part as usize];
                    let from = if rises { to - (last - first) } else { to + (last - first) };
                    if from.max(to) >= size {
                        break Some((Reason::NotShrinking, from.max(size)));
                    }
                    if from.max(to) >= 0 && !moves.push_run(from.max(0) as u64, to.max(0) as u64) {
                        break Some((Reason::RuleTooCostly, 0));
                    }
                }
            }
        };
        (taken, steps, stop)
    }
}

impl Rule {
    #[cold]
    fn refusal(&self, step: usize, size: u64, (reason, part): Stop) -> Error {
        let (failed, clause) = self.spans[step];
        let mut error = match reason {
            Reason::NotShrinking => clause.refusal(reason, &self.text).number(part as u64),
            Reason::Budget | Reason::RuleTooCostly => clause.refusal(Reason::RuleTooCostly, &self.text),
            _ => failed.refusal(reason, &self.text),
        };
        error.0.clause = Some(clause.refusal(reason, &self.text).0.value);
        error.limit(size)
    }
}
