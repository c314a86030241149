//! Cuts a list into its items.

use super::brackets::bracket_fault;
use super::grouping::{ambiguous_run, first_digits};
use super::number::{Minus, read};
use super::text::{THIN_SPACE, is_separator, is_space, letters, refusal, trimmed_start, unquoted};
use super::wrapping::unwrapped;
use crate::{Reason, Result, Set};

#[derive(Clone)]
pub struct Items<'a>(pub(super) &'a [u8]);

impl<'a> Items<'a> {
    pub fn body(&self) -> &'a [u8] {
        self.0
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let text = &self.0[self.0.iter().position(|&byte| !is_space(byte))?..];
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
        // One comma ends the item. A second ends an empty one: skipping that would shift a staircase.
        let rest = trimmed_start(&text[end..], is_space);
        self.0 = if let [b',' | b';', rest @ ..] = rest { rest } else { rest };
        Some(unquoted(&text[..end]))
    }
}

pub fn items<'a>(text: &'a [u8], field: &'static str) -> Result<Items<'a>> {
    let list = unwrapped(text);
    if matches!(list.body, [b'[' | b'(' | b'{', ..] | [.., b']' | b')']) {
        return Err(bracket_fault(text, &list, field));
    }
    if let Some(run) = ambiguous_run(list.body, list.around) {
        return Err(refusal(Reason::AmbiguousGrouping, field, run));
    }
    let items = Items(list.body);
    // With primes(2, 100) a set's own name does not label its members.
    let names_set = field == "set" && Set::named(&letters(list.name)).is_some();
    match list.doubt(items.clone().take(3).count()).or(names_set.then_some(Reason::AmbiguousCall)) {
        // What is no number is the plainer fault.
        Some(Reason::AmbiguousRepeat) if items.clone().any(|item| read(item, Minus::Subtracts).is_err()) => {
            Ok(items)
        }
        Some(doubt) => Err(refusal(doubt, field, text.trim_ascii())),
        None => Ok(items),
    }
}
