//! Arithmetic and conditions, which bind as they do in Python.

use super::arithmetic::Operator::{self, *};
use super::compiler::Compiler;
use super::{Register, Step};
use crate::{Reason, Result, limits, parse};

#[derive(Clone, Copy)]
pub struct Operand {
    pub register: Register,
    /// How much it grows with the innermost loop's variable, if that is only added and subtracted.
    pub slope: Option<i32>,
}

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
    pub fn end_of_range(&mut self) -> Result<Register> {
        let end = self.binding_from(NOT)?.register;
        if self.operator().is_some() { Err(self.expected("a condition")) } else { Ok(end) }
    }

    fn operator(&self) -> Option<(u8, Operator)> {
        OPERATORS
            .iter()
            .find(|operator| self.is_at(operator.0))
            .map(|&(_, level, operator)| (level, operator))
    }

    fn constant(&mut self, value: i64) -> Operand {
        Operand { register: self.register(value), slope: Some(0) }
    }

    fn compute(&mut self, operator: Operator, left: Operand, right: Operand, start: usize) -> Operand {
        let to = self.register(0);
        self.emit(Step::Compute { operator, to, left: left.register, right: right.register }, start);
        let slope = left.slope.zip(right.slope).and_then(|slopes| match (operator, slopes) {
            (Add, (left, right)) => Some(left + right),
            (Subtract, (left, right)) => Some(left - right),
            (_, slopes) => (slopes == (0, 0)).then_some(0),
        });
        Operand { register: to, slope }
    }

    /// An expression whose operators bind at least this tightly.
    fn binding_from(&mut self, least: u8) -> Result<Operand> {
        let start = self.at;
        let mut left = self.prefixed(least)?;
        while let Some((level, operator)) = self.operator().filter(|found| found.0 >= least) {
            if operator == Xor {
                self.refuse_power()?;
            }
            self.at += 1;
            left = match level {
                OR | AND => self.joined(left, level == OR, &|compiler| compiler.binding_from(level + 1))?,
                COMPARISON => self.compared(left, operator)?,
                _ => {
                    let right =
                        if operator == Power { self.nested(SIGN)? } else { self.binding_from(level + 1)? };
                    self.compute(operator, left, right, start)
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

    /// t^2, 3^k and 10^9 are how many people write powers, while n^1, n^4 and n^t flip bits.
    fn refuse_power(&mut self) -> Result<()> {
        let [left, caret, right] = [self.at - 1, self.at, self.at + 1].map(|at| &self.tokens[at]);
        let is_tight = left.span.end == caret.span.start && caret.span.end == right.span.start;
        let is_past_one = |word: &str| matches!(word.as_bytes(), [b'2'..=b'9', ..] | [b'1', _, ..]);
        let is_power = match left.word.as_str() {
            "n" => ["2", "3"].contains(&right.word.as_str()),
            base => is_past_one(base) || is_past_one(&right.word),
        };
        if is_tight && is_power && caret.span.of(&self.rule.text) != "⊕" {
            self.at += 2;
            return Err(self.refusal(Reason::AmbiguousPower, self.at - 3));
        }
        Ok(())
    }

    /// `left` if it has this truth, and otherwise what follows.
    fn joined(
        &mut self,
        left: Operand,
        truth: bool,
        right: &dyn Fn(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        let to = self.register(0);
        self.emit(Step::Copy { to, from: left.register }, self.at);
        let skip = self.emit(Step::SkipIf { truth, test: to, to: 0 }, self.at);
        let from = right(self)?.register;
        self.emit(Step::Copy { to, from }, self.at);
        self.land(skip);
        Ok(Operand { register: to, slope: None })
    }

    /// 1 < d < n is 1 < d and d < n.
    fn compared(&mut self, mut left: Operand, mut operator: Operator) -> Result<Operand> {
        let (to, mut skips) = (self.register(0), Vec::new());
        loop {
            let right = self.binding_from(COMPARISON + 1)?;
            self.emit(Step::Compute { operator, to, left: left.register, right: right.register }, self.at);
            let Some((COMPARISON, next)) = self.operator() else { break };
            skips.push(self.emit(Step::SkipIf { truth: false, test: to, to: 0 }, self.at));
            (left, operator, self.at) = (right, next, self.at + 1);
        }
        skips.into_iter().for_each(|skip| self.land(skip));
        Ok(Operand { register: to, slope: None })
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
        let (left, right) = (self.constant(left), self.nested(level)?);
        Ok(self.compute(operator, left, right, start))
    }

    fn atom(&mut self) -> Result<Operand> {
        let (start, word) = (self.at, self.word().to_owned());
        if self.takes("(") {
            let inner = self.nested(OR)?;
            return self.expect(")").map(|()| inner);
        }
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            let wanted = if word.contains('.') { "no decimals" } else { "a number" };
            let number = is_number(word.as_bytes()).then(|| parse::number(word.into_bytes(), "moves"));
            return match number.map(|read| read.map_err(|error| error.reason())) {
                Some(Ok(number)) => {
                    self.at += 1;
                    Ok(self.constant(number as i64))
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
            None if word == "n" => Ok(Operand { register: 0, slope: Some(0) }),
            _ if self.is_at("(") => self.call(start),
            Some(place) => Ok(Operand {
                register: self.names[place].1,
                slope: Some((place + 1 == self.names.len()).into()),
            }),
            None => Err(self.refusal(Reason::UnknownName, start)),
        }
    }

    fn call(&mut self, start: usize) -> Result<Operand> {
        let Some(&(_, operator)) = FUNCTIONS.iter().find(|function| self.tokens[start].word == function.0)
        else {
            return Err(self.refusal(Reason::UnknownFunction, start));
        };
        let unknown = |register| Operand { register, slope: None };
        if !matches!(operator, Min | Max | Gcd) {
            let sole = unknown(self.sole_argument(start)?);
            return Ok(self.compute(operator, sole, sole, start));
        }
        self.at += 1;
        match self.operands(")")?[..] {
            [first, ref rest @ ..] if !rest.is_empty() => Ok(rest
                .iter()
                .fold(unknown(first), |left, &right| self.compute(operator, left, unknown(right), start))),
            _ => Err(self.refusal(Reason::ArgumentCount, start).limit(2)),
        }
    }

    pub fn sole_argument(&mut self, start: usize) -> Result<Register> {
        self.expect("(")?;
        match self.operands(")")?[..] {
            [sole] => Ok(sole),
            _ => Err(self.refusal(Reason::ArgumentCount, start).limit(1)),
        }
    }

    /// Expressions between commas, up to and with the closing bracket.
    pub fn operands(&mut self, close: &'static str) -> Result<Vec<Register>> {
        let mut registers = Vec::new();
        while !self.takes(close) {
            registers.push(self.nested(OR)?.register);
            if !self.takes(",") && !self.is_at(close) {
                return Err(self.expected(close));
            }
        }
        Ok(registers)
    }
}
