//! An expression that has been compiled, and what is known of it before the rule runs.

use super::arithmetic::Operator;
use super::bounds::Bounds;
use super::{Register, Span};
use crate::Reason;

/// It stands for the large piles, and its square root is still far above the constants that rules hold.
const LARGE_PILE: i64 = 1 << 60;
const LARGE_VALUE: i64 = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A number or a name.
    Plain,
    /// A comparison, or comparisons joined.
    Test,
    /// `and` or `or` between numbers, of which it gives one.
    Choice,
    /// A quotient of constants that was rounded down.
    Fraction,
    Computed(Operator),
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub register: Register,
    /// How much it grows with the innermost loop's variable, if that is only added and subtracted.
    pub slope: Option<i32>,
    pub span: Span,
    pub form: Form,
    pub is_bracketed: bool,
    /// For every pile, and for one large pile.
    pub bounds: Bounds,
    pub when_large: Bounds,
    /// What would be wrong with it as a condition, and as the pile that a move leaves.
    pub fault_as_test: Option<(Reason, Span)>,
    pub fault_as_pile: Option<(Reason, Span)>,
}

impl Operand {
    pub fn within(register: Register, span: Span, form: Form, bounds: Bounds) -> Self {
        Self {
            register,
            slope: bounds.constant().map(|_| 0),
            span,
            form,
            is_bracketed: false,
            bounds,
            when_large: bounds,
            fault_as_test: None,
            fault_as_pile: None,
        }
    }

    /// `n` itself.
    pub fn pile(span: Span) -> Self {
        let any = Self::within(0, span, Form::Plain, Bounds::new(1, i64::MAX));
        Self { slope: Some(0), when_large: Bounds::exactly(LARGE_PILE), ..any }
    }

    pub fn computed(self, operator: Operator, right: Self, register: Register, span: Span) -> Self {
        let constants = self.constant().zip(right.constant());
        let folded = constants.and_then(|(a, b)| operator.apply(a, b, &mut 0).ok()).map(Bounds::exactly);
        let slope = self.slope.zip(right.slope).and_then(|slopes| match (operator, slopes) {
            (Operator::Add, (left, right)) => Some(left + right),
            (Operator::Subtract, (left, right)) => Some(left - right),
            (_, slopes) => (slopes == (0, 0)).then_some(0),
        });
        let bounds = folded.unwrap_or(self.bounds.after(operator, right.bounds));
        let when_large = folded.unwrap_or(self.when_large.after(operator, right.when_large));
        Self { slope, when_large, ..Self::within(register, span, Form::Computed(operator), bounds) }
    }

    pub fn constant(self) -> Option<i64> {
        self.bounds.constant()
    }

    /// Whether it rises with the pile, as `n-1` and `n/2` do, and so is 0 only for small ones.
    pub fn grows(self) -> bool {
        self.when_large.least > LARGE_VALUE && self.constant().is_none()
    }

    /// Whether it is 1 or 0, by its form.
    pub fn is_test(self) -> bool {
        matches!(self.form, Form::Test | Form::Computed(Operator::IsPrime))
    }

    /// Whether programmers use the like of it as a condition: a test, `n%2` or `n&1`.
    pub fn is_flag(self) -> bool {
        self.is_test() || matches!(self.form, Form::Computed(Operator::Remainder | Operator::And))
    }
}
