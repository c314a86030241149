//! Cuts a list into its items, and refuses one whose separators may really group thousands.

use super::text::{THIN_SPACE, refusal, unquoted};
use crate::{Reason, Result};

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == THIN_SPACE
}

fn is_separator(byte: u8) -> bool {
    is_space(byte) || byte == b',' || byte == b';'
}

fn trimmed(mut text: &[u8], unwanted: fn(u8) -> bool) -> &[u8] {
    while let [first, rest @ ..] = text
        && unwanted(*first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && unwanted(*last)
    {
        text = rest;
    }
    text
}

#[derive(Clone)]
pub struct Items<'a>(&'a [u8]);

impl<'a> Items<'a> {
    pub fn body(&self) -> &'a [u8] {
        self.0
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let text = &self.0[self.0.iter().position(|&byte| !is_separator(byte))?..];
        let word_end =
            |from: usize| from + text[from..].iter().take_while(|&&byte| !is_separator(byte)).count();
        let next_word = |from: usize| {
            from + text[from..].iter().take_while(|&&byte| byte == b' ' || byte == THIN_SPACE).count()
        };
        let mut end = word_end(0);
        // An operator with a space on each side belongs to its item: 1e9 + 7, 2 .. 5.
        loop {
            let sign = next_word(end)..word_end(next_word(end));
            if text[sign.clone()].starts_with(b"+")
                && sign.len() > 1
                && first_digits(text).len() < end
                && text[0] != b'+'
            {
                // It may be the offset of the power before it; reading them as one gets that refused.
                end = sign.end;
                break;
            }
            let operand = next_word(sign.end)..word_end(next_word(sign.end));
            if operand.is_empty()
                || !matches!(&text[sign], b"+" | b"-" | b"*" | b"**" | b"^" | b"<<" | b".." | b"..=" | b"~")
            {
                break;
            }
            end = operand.end;
        }
        self.0 = &text[end..];
        Some(unquoted(&text[..end]))
    }
}

/// Drops the likes of `const piles =` and `S:`.
fn without_label(text: &[u8]) -> &[u8] {
    let in_label =
        |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b" \t\x0b_[]<>\"".contains(&byte);
    let end = text.iter().take_while(|&&byte| in_label(byte)).count();
    let is_named =
        text.first().is_some_and(|first| first.is_ascii_alphabetic() || !first.is_ascii() || *first == b'"');
    if is_named && matches!(text.get(end), Some(b'=' | b':')) { &text[end + 1..] } else { text }
}

fn first_digits(group: &[u8]) -> &[u8] {
    &group[..group.iter().take_while(|byte| byte.is_ascii_digit()).count()]
}

/// The digits that a group ends with: in a range such as 1..1,000 the number starts after the dots.
fn last_digits(group: &[u8]) -> &[u8] {
    &group[group.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |other| other + 1)..]
}

fn may_lead(digits: &[u8]) -> bool {
    matches!(digits, [b'1'..=b'9', ..]) && digits.len() <= 3
}

/// Whether a group like the 000 of 1 000 follows an ordinary number. Nobody writes a pile so.
fn has_padded_group(run: &[u8], mark: u8) -> bool {
    let groups = run.split(|&byte| byte == mark).skip_while(|group| !may_lead(last_digits(group)));
    groups.skip(1).any(|group| matches!(first_digits(group), [b'0', _, _]))
}

/// Whether the run has the shape of one number, like 1,234,567.
fn is_grouped_in_threes(run: &[u8], mark: u8) -> bool {
    let mut groups = run.split(|&byte| byte == mark).filter(|group| !group.is_empty()).peekable();
    groups.next().is_some_and(|first| may_lead(last_digits(first)))
        && groups.peek().is_some()
        && groups.all(|group| first_digits(group).len() == 3)
}

pub fn items<'a>(text: &'a [u8], field: &'static str) -> Result<Items<'a>> {
    let text = trimmed(without_label(trimmed(text, is_space)), is_separator);
    let (body, is_bracketed) = match text {
        [b'[', body @ .., b']'] | [b'(', body @ .., b')'] | [b'{', body @ .., b'}'] => {
            (trimmed(body, is_separator), true)
        }
        [b'[' | b'(' | b'{', ..] | [.., b']' | b')'] => return Err(refusal(Reason::Brackets, field, text)),
        _ => (text, false),
    };
    for mark in [b',', THIN_SPACE, b' '] {
        for run in body.split(|&byte| is_separator(byte) && byte != mark) {
            // Brackets make a list of the run that fills them, and so do three digits throughout.
            let is_list = run.len() == body.len() && (is_bracketed || first_digits(run).len() == 3);
            if has_padded_group(run, mark) || (mark != b' ' && !is_list && is_grouped_in_threes(run, mark)) {
                return Err(refusal(Reason::AmbiguousGrouping, field, run));
            }
        }
    }
    Ok(Items(body))
}
