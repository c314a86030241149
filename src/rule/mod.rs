//! Rules as text: `n-t for t in 1..n/2`. The text is compiled once, to a program for a small machine.

mod arithmetic;
mod batch;
mod bounds;
mod clauses;
mod compiler;
mod expressions;
mod listing;
mod machine;
mod misreadings;
mod operand;
mod tokens;

pub use batch::{BATCH, Batch};
pub use listing::{Listed, Listing};
pub use machine::Machine;

use crate::error::Place;
use crate::{Error, Reason, Result, limits};
use arithmetic::Operator;

/// The bytes of the text that something was written in.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

/// An index into the machine's numbers. The first holds `n`.
type Register = u16;

/// A loop's variable is followed by two registers of the loop's own.
#[derive(Clone, Copy)]
enum Step {
    Compute {
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    },
    Copy {
        to: Register,
        from: Register,
    },
    SkipIf {
        truth: bool,
        test: Register,
        to: u16,
    },
    /// Starts a loop from its first number to its last, or skips it.
    Range {
        variable: Register,
        first: Register,
        last: Register,
        past: u16,
    },
    NextInRange {
        variable: Register,
        body: u16,
    },
    /// Starts a loop over the items that are pushed next.
    List {
        variable: Register,
    },
    Push {
        from: Register,
    },
    PushDivisors {
        of: Register,
    },
    PushDigits {
        of: Register,
    },
    NextInList {
        variable: Register,
        body: u16,
    },
    Leave {
        part: Register,
    },
    /// Leaves the piles in `count` registers from `first` on.
    LeaveSeveral {
        first: Register,
        count: u16,
    },
    /// Ends a range loop whose one pile rises or falls with its variable. Only the two ends are computed.
    LeaveRun {
        part: Register,
        variable: Register,
        rises: bool,
        body: u16,
    },
}

pub struct Rule {
    text: String,
    steps: Vec<Step>,
    /// For each step, what to point at if it fails, and its clause.
    spans: Vec<(Span, Span)>,
    /// The registers at the start, with the constants in place.
    registers: Vec<i64>,
    breaks_piles: bool,
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self> {
        if text.chars().nth(limits::RULE_LENGTH).is_some() {
            return Err(Error::new(Reason::RuleTooLong, "moves").limit(limits::RULE_LENGTH as u64));
        }
        compiler::Compiler::new(text).rule()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same rule with every sign in ASCII.
    pub fn plain_text(&self) -> String {
        String::from_utf8(tokens::spelled_plainly(&self.text).0).unwrap_or_default()
    }

    /// Whether any clause leaves several piles.
    pub fn breaks_piles(&self) -> bool {
        self.breaks_piles
    }
}

impl Span {
    fn of(self, text: &str) -> &str {
        text.get(self.start as usize..self.end as usize).unwrap_or_default()
    }

    fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// A refusal that quotes this part of the text, and says where it is as JavaScript counts.
    #[cold]
    fn refusal(self, reason: Reason, text: &str) -> Error {
        let mut error = Error::new(reason, "moves").quoting(self.of(text));
        let (mut line, mut place, mut before) = (1, Place { column: 1, offset: 0, length: 0 }, ' ');
        for (at, letter) in text.char_indices().take_while(|&(at, _)| at < self.end as usize) {
            if at >= self.start as usize {
                place.length += letter.len_utf16() as u32;
                continue;
            }
            place.offset += letter.len_utf16() as u32;
            place.column = if matches!(letter, '\r' | '\n') { 1 } else { place.column + 1 };
            line += u32::from(letter == '\r' || (letter == '\n' && before != '\r'));
            before = letter;
        }
        (error.0.line, error.0.place) = (Some(line), Some(place));
        error
    }
}
