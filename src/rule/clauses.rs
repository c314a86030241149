//! A clause is what a move leaves, then any `for` and `if`. Those run first, so they are compiled first.

use super::compiler::Compiler;
use super::expressions::is_name;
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
                let test = self.expression()?.register;
                (self.emit(Step::SkipIf { truth: false, test, to: 0 }, start), None)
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
        let opened = self.items(variable)?;
        self.names.push((name, variable));
        Ok(opened)
    }

    /// The bracket that would close the one here, if this is one.
    fn closing(&self) -> Option<&'static str> {
        [("(", ")"), ("[", "]"), ("{", "}")].iter().find(|pair| self.is_at(pair.0)).map(|pair| pair.1)
    }

    /// Whether a bracket opens here and holds this word, outside any inner bracket.
    fn encloses(&self, word: &str) -> bool {
        self.closing().is_some() && self.tokens[self.find(self.at + 1, &[word])].word == word
    }

    /// The items of a list, if one starts here. Round brackets need a comma, or nothing, to make one.
    fn list(&mut self) -> Result<Option<Vec<Register>>> {
        let is_list =
            |&close: &&str| close != ")" || self.encloses(",") || self.tokens[self.at + 1].word == ")";
        let Some(close) = self.closing().filter(is_list) else { return Ok(None) };
        self.at += 1;
        self.operands(close).map(Some)
    }

    fn items(&mut self, variable: Register) -> Result<Opened> {
        let start = self.at;
        if let Some(close) = self.closing().filter(|_| self.encloses("..")) {
            self.at += 1;
            let opened = self.range(variable)?;
            return self.expect(close).map(|()| opened);
        }
        let pushes = if self.takes("divisors") {
            vec![Step::PushDivisors { of: self.sole_argument(start)? }]
        } else if self.takes("digits") {
            vec![Step::PushDigits { of: self.sole_argument(start)? }]
        } else if !self.is_at("(") && self.encloses("or") {
            self.at = self.find(start + 1, &["or"]);
            return Err(self.expected(","));
        } else if let Some(listed) = self.list()? {
            listed.iter().map(|&from| Step::Push { from }).collect()
        } else {
            return self.range(variable);
        };
        self.emit(Step::List { variable }, start);
        for push in pushes {
            self.emit(push, start);
        }
        let test = self.register(0);
        let skip = self.emit(Step::SkipIf { truth: false, test, to: 0 }, start);
        Ok((skip, Some(Step::NextInList { variable, body: self.next_step() })))
    }

    fn range(&mut self, variable: Register) -> Result<Opened> {
        let start = self.at;
        if self.is_at("range") {
            return Err(self.expected("a range"));
        }
        let first = self.end_of_range()?;
        self.expect("..")?;
        let last = self.end_of_range()?;
        let skip = self.emit(Step::Range { variable, first, last, past: 0 }, start);
        Ok((skip, Some(Step::NextInRange { variable, body: self.next_step() })))
    }

    /// `{n-1, n/2}`, `[n-1, n/2]` and `n-1 or n/2` are how people write two moves, but each would compute one.
    fn refuse_alternatives(&self, tail: usize) -> Result<()> {
        let repeats = self.tokens[self.find(tail, &["for"])].word == "for";
        if (self.is_at("{") || (self.is_at("[") && !repeats)) && self.encloses(",") {
            return Err(self.refusal(Reason::AmbiguousComma, self.find(self.at + 1, &[","])));
        }
        let joiner = self.find(self.at, &["or", "and"]);
        let tests = self.find(self.at, &["==", "!=", "<", "<=", ">", ">=", "not"]) < tail;
        let names_pile = self.tokens[self.at..tail].iter().any(|token| token.word == "n");
        if joiner < tail && names_pile && !tests {
            return Err(self.refusal(Reason::AmbiguousOr, joiner));
        }
        Ok(())
    }

    fn leave(&mut self, tail: usize, opened: &mut [Opened]) -> Result<()> {
        let start = self.at;
        self.refuse_alternatives(tail)?;
        let step = if let Some(parts) = self.list()? {
            self.rule.breaks_piles |= parts.len() > 1;
            let (first, count) = (self.rule.registers.len() as Register, parts.len() as u16);
            for from in parts {
                let to = self.register(0);
                self.emit(Step::Copy { to, from }, start);
            }
            Step::LeaveSeveral { first, count }
        } else {
            let pile = self.expression()?;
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
