//! Arithmetic and conditions, which bind as they do in Python.

use super::Step;
use super::arithmetic::Operator::{self, *};
use super::bounds::Bounds;
use super::compiler::Compiler;
use super::operand::{Form, Operand};
use crate::{Reason, Result, limits, parse};

const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 11;

/// With how tightly each binds. The first two skip their second operand, and compute nothing.
const OPERATORS: [(&str, u8, Operator); 19] = [
    ("or", OR, Or),
    ("and", AND, And),
    ("==", COMPARISON, Equal),
    ("!=", COMPARISON, Unequal),
    ("<", COMPARISON, Less),
    ("<=", COMPARISON, AtMost),
    (">", COMPARISON, Greater),
    (">=", COMPARISON, AtLeast),
    ("|", 5, Or),
    ("^", 6, Xor),
    ("&", 7, And),
    ("<<", 8, ShiftLeft),
    (">>", 8, ShiftRight),
    ("+", 9, Add),
    ("-", 9, Subtract),
    ("*", 10, Multiply),
    ("/", 10, Divide),
    ("%", 10, Remainder),
    ("**", 12, Power),
];

const FUNCTIONS: [(&str, Operator); 6] =
    [("min", Min), ("max", Max), ("gcd", Gcd), ("abs", Abs), ("isqrt", Isqrt), ("isprime", IsPrime)];

pub fn is_name(word: &str) -> bool {
    word.bytes().next().is_some_and(|first| first.is_ascii_alphabetic() || first == b'_' || first > 0x7f)
        && !["for", "in", "if", "else", "and", "or", "not"].contains(&word)
}

/// Piles may be written 5n and 007. Here the first is a product, and the second may end 1,007.
fn is_number(word: &[u8]) -> bool {
    match word {
        [b'0', b'x' | b'b' | b'o', rest @ ..] => {
            rest.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'_')
        }
        [b'0', b'0'..=b'9', ..] => false,
        _ => word.iter().all(|byte| b"0123456789_eE.".contains(byte)),
    }
}

impl Compiler {
    pub fn expression(&mut self) -> Result<Operand> {
        self.binding_from(OR)
    }

    /// In `1..3 or n/2` and `1..n and n%t == 0`, the second part is not meant as part of the end.
    pub fn end_of_range(&mut self) -> Result<Operand> {
        let end = self.binding_from(NOT)?;
        if self.operator().is_some() { Err(self.expected("a condition")) } else { Ok(end) }
    }

    pub fn operator(&self) -> Option<(u8, Operator)> {
        OPERATORS
            .iter()
            .find(|operator| self.is_at(operator.0))
            .map(|&(_, level, operator)| (level, operator))
    }

    fn constant(&mut self, value: i64, start: usize) -> Operand {
        Operand::within(self.register(value), self.since(start), Form::Plain, Bounds::exactly(value))
    }

    fn compute(&mut self, operator: Operator, left: Operand, right: Operand, start: usize) -> Operand {
        let to = self.register(0);
        self.emit(Step::Compute { operator, to, left: left.register, right: right.register }, start);
        left.computed(operator, right, to, self.since(start))
    }

    /// An expression whose operators bind at least this tightly.
    fn binding_from(&mut self, least: u8) -> Result<Operand> {
        let start = self.at;
        let mut left = self.prefixed(least)?;
        while let Some((level, operator)) = self.operator().filter(|found| found.0 >= least) {
            if operator == Xor {
                self.refuse_power()?;
            }
            let sign = self.at;
            self.at += 1;
            left = match level {
                OR | AND => self.joined(left, level, start)?,
                COMPARISON => self.compared(left, operator, start)?,
                _ => {
                    let right =
                        if operator == Power { self.nested(SIGN)? } else { self.binding_from(level + 1)? };
                    let result = self.compute(operator, left, right, start);
                    self.refuse_fractions([left, right])?;
                    self.refuse_test_among_bits(operator, [left, right], result.span)?;
                    self.checked(result, [left, right], sign)?
                }
            };
        }
        Ok(left)
    }

    fn nested(&mut self, least: u8) -> Result<Operand> {
        if self.depth == limits::RULE_NESTING {
            return Err(self.refusal(Reason::RuleTooDeep, self.at).limit(limits::RULE_NESTING as u64));
        }
        self.depth += 1;
        let inner = self.binding_from(least);
        self.depth -= 1;
        inner
    }

    /// `or` gives `left` unless that is 0, and `and` gives it if it is. Otherwise each gives what follows.
    fn joined(&mut self, left: Operand, level: u8, start: usize) -> Result<Operand> {
        let (to, sign) = (self.register(0), self.at - 1);
        self.emit(Step::Copy { to, from: left.register }, self.at);
        let skip = self.emit(Step::SkipIf { truth: level == OR, test: to, to: 0 }, self.at);
        let right = self.binding_from(level + 1)?;
        self.emit(Step::Copy { to, from: right.register }, self.at);
        self.land(skip);
        let form = if left.is_test() && right.is_test() { Form::Test } else { Form::Choice };
        let result = Operand::within(to, self.since(start), form, left.bounds.or(right.bounds));
        self.checked_choice(result, [left, right], sign)
    }

    /// 1 < d < n is 1 < d and d < n.
    fn compared(&mut self, mut left: Operand, mut operator: Operator, start: usize) -> Result<Operand> {
        let (to, mut skips) = (self.register(0), Vec::new());
        loop {
            self.refuse_joined_tests(start)?;
            let right = self.binding_from(COMPARISON + 1)?;
            self.refuse_fractions([left, right])?;
            self.emit(Step::Compute { operator, to, left: left.register, right: right.register }, self.at);
            let Some((COMPARISON, next)) = self.operator() else { break };
            skips.push(self.emit(Step::SkipIf { truth: false, test: to, to: 0 }, self.at));
            (left, operator, self.at) = (right, next, self.at + 1);
        }
        skips.into_iter().for_each(|skip| self.land(skip));
        Ok(Operand::within(to, self.since(start), Form::Test, Bounds::TRUTH))
    }

    fn prefixed(&mut self, least: u8) -> Result<Operand> {
        let start = self.at;
        let (left, operator, level) = match self.word() {
            "not" if least <= NOT => (0, Equal, NOT),
            "-" => (0, Subtract, SIGN),
            "+" => (0, Add, SIGN),
            "~" => (-1, Xor, SIGN),
            _ => return self.atom(),
        };
        self.at += 1;
        let (left, right) = (self.constant(left, start), self.nested(level)?);
        let result = self.compute(operator, left, right, start);
        if level != NOT {
            return Ok(result);
        }
        self.check_test(right).map(|()| Operand { form: Form::Test, ..result })
    }

    fn atom(&mut self) -> Result<Operand> {
        let (start, word) = (self.at, self.word().to_owned());
        if self.takes("(") {
            let inner = self.nested(OR)?;
            self.expect(")")?;
            return Ok(Operand { span: self.since(start), is_bracketed: true, ..inner });
        }
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            let wanted = if word.contains('.') { "no decimals" } else { "a number" };
            let number = is_number(word.as_bytes()).then(|| parse::number(word.into_bytes(), "moves"));
            return match number.map(|read| read.map_err(|error| error.reason())) {
                Some(Ok(number)) => {
                    self.at += 1;
                    Ok(self.constant(number as i64, start))
                }
                Some(Err(Reason::NumberTooLarge)) => Err(self.refusal(Reason::Overflow, start)),
                _ => Err(self.expected(wanted)),
            };
        }
        if !is_name(&word) {
            return Err(self.expected("a value"));
        }
        self.at += 1;
        let place = self.names.iter().rposition(|&(name, _)| self.tokens[name].word == word);
        match place {
            None if word == "n" => Ok(Operand::pile(self.since(start))),
            _ if self.is_at("(") => self.call(start),
            Some(place) => Ok(Operand {
                slope: Some((place + 1 == self.names.len()).into()),
                span: self.since(start),
                ..self.names[place].1
            }),
            None => Err(self.refusal(Reason::UnknownName, start)),
        }
    }

    fn call(&mut self, start: usize) -> Result<Operand> {
        let Some(&(_, operator)) = FUNCTIONS.iter().find(|function| self.tokens[start].word == function.0)
        else {
            return Err(self.refusal(Reason::UnknownFunction, start));
        };
        if !matches!(operator, Min | Max | Gcd) {
            let sole = self.sole_argument(start)?;
            return Ok(self.compute(operator, sole, sole, start));
        }
        self.at += 1;
        match self.operands(")")?[..] {
            [first, ref rest @ ..] if !rest.is_empty() => {
                Ok(rest.iter().fold(first, |left, &right| self.compute(operator, left, right, start)))
            }
            _ => Err(self.refusal(Reason::ArgumentCount, start).limit(2)),
        }
    }

    pub fn sole_argument(&mut self, start: usize) -> Result<Operand> {
        self.expect("(")?;
        match self.operands(")")?[..] {
            [sole] => Ok(sole),
            _ => Err(self.refusal(Reason::ArgumentCount, start).limit(1)),
        }
    }

    /// Expressions between commas, up to and with the closing bracket.
    pub fn operands(&mut self, close: &'static str) -> Result<Vec<Operand>> {
        let mut operands = Vec::new();
        while !self.takes(close) {
            operands.push(self.nested(OR)?);
            if !self.takes(",") && !self.is_at(close) {
                return Err(self.expected(close));
            }
        }
        Ok(operands)
    }
}
