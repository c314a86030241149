//! The least and the most that an expression can be, known without running the rule.

use super::arithmetic::Operator::{self, *};

/// Arithmetic here saturates, since a result that does not fit is an error and so has no value to bound.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: i64,
    pub most: i64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self::new(i64::MIN, i64::MAX);
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(least: i64, most: i64) -> Self {
        Self { least, most }
    }

    pub const fn exactly(value: i64) -> Self {
        Self::new(value, value)
    }

    pub fn constant(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn is_never_zero(self) -> bool {
        self.least > 0 || self.most < 0
    }

    pub fn or(self, other: Self) -> Self {
        Self::new(self.least.min(other.least), self.most.max(other.most))
    }

    /// For an operation that only rises, or only falls, with each operand.
    fn at_corners(self, other: Self, apply: fn(i64, i64) -> i64) -> Self {
        let across = |a| Self::exactly(apply(a, other.least)).or(Self::exactly(apply(a, other.most)));
        across(self.least).or(across(self.most))
    }

    pub fn after(self, operator: Operator, right: Self) -> Self {
        let is_natural = self.least >= 0 && right.least >= 0;
        match operator {
            Add => self.at_corners(right, i64::saturating_add),
            Subtract => self.at_corners(right, i64::saturating_sub),
            Multiply => self.at_corners(right, i64::saturating_mul),
            Min => self.at_corners(right, i64::min),
            Max => self.at_corners(right, i64::max),
            Divide if right.least > 0 => self.at_corners(right, i64::div_euclid),
            Remainder if right.least > 0 => Self::new(0, right.most - 1),
            ShiftRight if right.least >= 0 => self.at_corners(right, |a, b| a >> b.min(63)),
            Isqrt if is_natural => self.at_corners(right, |a, _| Isqrt.apply(a, a, &mut 0).unwrap_or(0)),
            Power if is_natural => Self::new(self.least.min(1), i64::MAX),
            ShiftLeft if is_natural => Self::new(self.least, i64::MAX),
            And if is_natural => Self::new(0, self.most.min(right.most)),
            // This is how ~ is computed.
            Xor if self.constant() == Some(-1) => Self::new(!right.most, !right.least),
            Gcd | Abs => Self::new(0, i64::MAX),
            Equal | Unequal | Less | AtMost | Greater | AtLeast | IsPrime => Self::TRUTH,
            _ => Self::UNKNOWN,
        }
    }
}
