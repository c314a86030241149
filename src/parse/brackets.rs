//! What is wrong with brackets that do not simply stand around one list.

use super::text::{is_separator, refusal, trimmed, trimmed_start};
use super::wrapping::{Around, Unwrapped};
use crate::{Error, Reason};

fn partner_of(open: u8) -> Option<u8> {
    b"([{".iter().position(|&byte| byte == open).map(|kind| b")]}"[kind])
}

/// The text before and after the first pair of brackets, or `None` unless they all match.
fn beside_first_pair(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut awaited, mut start, mut end) = (Vec::new(), None, None);
    for (place, &byte) in text.iter().enumerate() {
        if let Some(close) = partner_of(byte) {
            awaited.push(close);
            start.get_or_insert(place);
        } else if b")]}".contains(&byte) {
            awaited.pop().filter(|&close| close == byte)?;
            end = end.or(awaited.is_empty().then_some(place + 1));
        }
    }
    awaited.is_empty().then_some((&text[..start?], &text[end?..]))
}

pub fn bracket_fault(text: &[u8], list: &Unwrapped, field: &'static str) -> Error {
    let of_whole = |reason| refusal(reason, field, text.trim_ascii());
    let within = beside_first_pair(list.body);
    // The outer two brackets of `[1], [2]` were taken for a pair.
    let Some((before, after)) = within.or_else(|| beside_first_pair(list.outer)) else {
        return of_whole(Reason::Brackets);
    };
    let stray = trimmed(trimmed_start(if trimmed(after).is_empty() { before } else { after }, is_separator));
    let is_word = stray.first().is_some_and(u8::is_ascii_alphabetic);
    let is_nested = within.is_some() && list.around == Around::Brackets && !is_word;
    if is_nested || stray.first().is_none_or(|&first| partner_of(first).is_some()) {
        return of_whole(Reason::SeveralLists);
    }
    refusal(Reason::StrayText, field, stray)
}
