//! A place among the tokens, and the program so far. The grammar is in `clauses` and `expressions`.

use super::operand::Operand;
use super::tokens::{Token, nesting, tokens};
use super::{Register, Rule, Span, Step};
use crate::{Error, Reason, Result};

pub struct Compiler {
    pub tokens: Vec<Token>,
    pub at: usize,
    pub depth: usize,
    /// The variables in scope, each as the token that named it. Later ones hide earlier ones.
    pub names: Vec<(usize, Operand)>,
    pub rule: Rule,
}

impl Compiler {
    pub fn new(text: &str) -> Self {
        let rule = Rule {
            text: text.into(),
            steps: Vec::new(),
            spans: Vec::new(),
            registers: vec![0],
            breaks_piles: false,
        };
        Self { tokens: tokens(text), at: 0, depth: 0, names: Vec::new(), rule }
    }

    pub fn word(&self) -> &str {
        &self.tokens[self.at].word
    }

    pub fn is_at(&self, word: &str) -> bool {
        self.word() == word
    }

    pub fn takes(&mut self, word: &str) -> bool {
        let is_there = self.is_at(word);
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, word: &'static str) -> Result<()> {
        if self.takes(word) { Ok(()) } else { Err(self.expected(word)) }
    }

    /// From this token up to the last that was taken.
    pub fn since(&self, first: usize) -> Span {
        self.tokens[first].span.through(self.tokens[self.at.saturating_sub(1).max(first)].span)
    }

    pub fn refusal(&self, reason: Reason, first: usize) -> Error {
        self.since(first).refusal(reason, &self.rule.text)
    }

    /// `what` is a sign, a keyword, or one of the phrases that the languages know.
    pub fn expected(&self, what: &'static str) -> Error {
        let mut error = self.refusal(Reason::RuleSyntax, self.at);
        error.0.expected = match self.word() {
            "=" if what == "in" => what,
            "=" if self.tokens[..self.at].iter().any(|token| token.word == "if") => "==",
            "=" => "no assignment",
            "," if what == ".." => "a list",
            "else" if what == "the rest" => "a clause",
            _ => what,
        };
        error
    }

    /// The first of these words from token `from` on, outside brackets; or else where the enclosing
    /// bracket, the clause or the text ends.
    pub fn find(&self, from: usize, words: &[&str]) -> usize {
        let (mut at, mut depth) = (from, 0);
        loop {
            let word = self.tokens[at].word.as_str();
            if ["", ";"].contains(&word) || (depth == 0 && (nesting(word) < 0 || words.contains(&word))) {
                return at;
            }
            (at, depth) = (at + 1, depth + nesting(word));
        }
    }

    /// The bracket that would close the one here, if this is one.
    pub fn closing(&self) -> Option<&'static str> {
        [("(", ")"), ("[", "]"), ("{", "}")].iter().find(|pair| self.is_at(pair.0)).map(|pair| pair.1)
    }

    /// Whether a bracket opens here and holds this word, outside any inner bracket.
    pub fn encloses(&self, word: &str) -> bool {
        self.closing().is_some() && self.tokens[self.find(self.at + 1, &[word])].word == word
    }

    /// Each result has a register of its own, as a rule is short.
    pub fn register(&mut self, value: i64) -> Register {
        self.rule.registers.push(value);
        self.rule.registers.len() as Register - 1
    }

    pub fn next_step(&self) -> u16 {
        self.rule.steps.len() as u16
    }

    /// Adds a step for the tokens from `first` on, and gives its place.
    pub fn emit(&mut self, step: Step, first: usize) -> usize {
        self.rule.spans.push((self.since(first), Span::default()));
        self.rule.steps.push(step);
        self.rule.steps.len() - 1
    }

    /// Makes an earlier step skip to the one that is added next.
    pub fn land(&mut self, skip: usize) {
        let here = self.next_step();
        if let Step::SkipIf { to, .. } | Step::Range { past: to, .. } = &mut self.rule.steps[skip] {
            *to = here;
        }
    }
}
