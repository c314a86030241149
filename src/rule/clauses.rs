//! A clause is what a move leaves, then any `for` and `if`. Those run first, so they are compiled first.

use super::bounds::Bounds;
use super::compiler::Compiler;
use super::expressions::is_name;
use super::operand::{Form, Operand};
use super::{Register, Rule, Step};
use crate::{Reason, Result};

/// A `for` or an `if`: the step that skips what it governs, and any that repeats it.
type Opened = (usize, Option<Step>);

impl Compiler {
    pub fn rule(mut self) -> Result<Rule> {
        loop {
            while self.takes(";") {}
            if self.is_at("") && !self.rule.steps.is_empty() {
                return Ok(self.rule);
            }
            self.clause()?;
        }
    }

    fn clause(&mut self) -> Result<()> {
        let (start, first_step) = (self.at, self.rule.steps.len());
        let tail = self.find(start, &["for", "if"]);
        if self.encloses("for") {
            self.at = self.find(start + 1, &["for"]);
            return Err(self.expected("no brackets"));
        }
        self.names.clear();
        self.at = tail;
        let mut opened = Vec::new();
        let read = self.tail(&mut opened);
        let end = std::mem::replace(&mut self.at, start);
        let left = self.leave(tail, &mut opened);
        // The earlier mistake is told, unless it is only a name that the broken tail did not get to.
        match (left, read) {
            (Err(error), Err(later)) if error.reason() == Reason::UnknownName => return Err(later),
            (left, read) => left.and(read)?,
        }
        self.at = end;
        while let Some((skip, repeat)) = opened.pop() {
            // A list is entered by the step that takes its next item.
            let is_list = matches!(repeat, Some(Step::NextInList { .. }));
            self.land(skip);
            if let Some(repeat) = repeat {
                self.emit(repeat, start);
            }
            if !is_list {
                self.land(skip);
            }
        }
        let clause = self.since(start);
        self.rule.spans[first_step..].iter_mut().for_each(|spans| spans.1 = clause);
        Ok(())
    }

    fn tail(&mut self, opened: &mut Vec<Opened>) -> Result<()> {
        while !self.is_at(";") && !self.is_at("") {
            let start = self.at;
            opened.push(if self.takes("if") {
                let test = self.expression()?;
                self.check_test(test)?;
                (self.emit(Step::SkipIf { truth: false, test: test.register, to: 0 }, start), None)
            } else if self.takes("for") {
                self.repetition()?
            } else {
                return Err(self.expected("the rest"));
            });
        }
        Ok(())
    }

    fn repetition(&mut self) -> Result<Opened> {
        let name = self.at;
        if !is_name(self.word()) || self.is_at("n") {
            return Err(self.expected("a name"));
        }
        self.at += 1;
        self.expect("in")?;
        let variable = [0; 3].map(|value| self.register(value))[0];
        let (opened, variable) = self.items(variable)?;
        self.names.push((name, variable));
        Ok(opened)
    }

    /// The items of a list, if one starts here. Round brackets need a comma, or nothing, to make one.
    fn list(&mut self) -> Result<Option<Vec<Operand>>> {
        let is_list =
            |&close: &&str| close != ")" || self.encloses(",") || self.tokens[self.at + 1].word == ")";
        let Some(close) = self.closing().filter(is_list) else { return Ok(None) };
        self.at += 1;
        self.operands(close).map(Some)
    }

    /// Gives the loop, and its variable.
    fn items(&mut self, variable: Register) -> Result<(Opened, Operand)> {
        let start = self.at;
        if let Some(close) = self.closing().filter(|_| self.encloses("..")) {
            self.at += 1;
            let opened = self.range(variable)?;
            return self.expect(close).map(|()| opened);
        }
        let (pushes, bounds) = if self.takes("divisors") {
            let of = self.sole_argument(start)?;
            (vec![Step::PushDivisors { of: of.register }], Bounds::new(1, of.bounds.most.max(1)))
        } else if self.takes("digits") {
            (vec![Step::PushDigits { of: self.sole_argument(start)?.register }], Bounds::new(0, 9))
        } else if !self.is_at("(") && self.encloses("or") {
            self.at = self.find(start + 1, &["or"]);
            return Err(self.expected(","));
        } else if let Some(listed) = self.list()? {
            let bounds = listed.iter().map(|item| item.bounds).reduce(Bounds::or).unwrap_or(Bounds::UNKNOWN);
            (listed.iter().map(|item| Step::Push { from: item.register }).collect(), bounds)
        } else {
            return self.range(variable);
        };
        self.emit(Step::List { variable }, start);
        for push in pushes {
            self.emit(push, start);
        }
        let test = self.register(0);
        let skip = self.emit(Step::SkipIf { truth: false, test, to: 0 }, start);
        let repeat = Step::NextInList { variable, body: self.next_step() };
        Ok(((skip, Some(repeat)), Operand::within(variable, self.since(start), Form::Plain, bounds)))
    }

    fn range(&mut self, variable: Register) -> Result<(Opened, Operand)> {
        let start = self.at;
        if self.is_at("range") {
            return Err(self.expected("a range"));
        }
        let first = self.end_of_range()?;
        self.expect("..")?;
        let last = self.end_of_range()?;
        self.check_range(first, last)?;
        let skip =
            self.emit(Step::Range { variable, first: first.register, last: last.register, past: 0 }, start);
        let repeat = Step::NextInRange { variable, body: self.next_step() };
        let bounds = Bounds::new(first.bounds.least, last.bounds.most);
        Ok(((skip, Some(repeat)), Operand::within(variable, self.since(start), Form::Plain, bounds)))
    }

    fn leave(&mut self, tail: usize, opened: &mut [Opened]) -> Result<()> {
        let start = self.at;
        self.refuse_alternatives(tail)?;
        let step = if let Some(parts) = self.list()? {
            self.rule.breaks_piles |= parts.len() > 1;
            let (first, count) = (self.rule.registers.len() as Register, parts.len() as u16);
            for part in parts {
                self.check_pile(part)?;
                let to = self.register(0);
                self.emit(Step::Copy { to, from: part.register }, start);
            }
            Step::LeaveSeveral { first, count }
        } else {
            let pile = self.expression()?;
            self.check_pile(pile)?;
            let part = pile.register;
            match (opened.last_mut(), pile.slope) {
                (Some((_, repeat @ Some(Step::NextInRange { .. }))), Some(slope @ (1 | -1))) => {
                    let Some(Step::NextInRange { variable, body }) = repeat.take() else { unreachable!() };
                    Step::LeaveRun { part, variable, rises: slope > 0, body }
                }
                _ => Step::Leave { part },
            }
        };
        if self.is_at(",") {
            return Err(self.refusal(Reason::AmbiguousComma, self.at));
        }
        if self.at < tail {
            return Err(self.expected("the rest"));
        }
        self.emit(step, start);
        Ok(())
    }
}
