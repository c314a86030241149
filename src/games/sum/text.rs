//! A sum's position as text: "9; 10 4; 7", "[[9], [10, 4], [7]]", or one number for each part.

use crate::parse::text::{is_separator, plain, trimmed};
use crate::{Error, Reason, Result, parse};

pub fn wrong_count(given: usize, parts: usize) -> Error {
    Error::new(Reason::PartCount, "piles").number(given as u64).limit(parts as u64)
}

/// The pieces between the separators that stand outside all brackets.
fn split_outside(text: &[u8], is_between: fn(u8) -> bool) -> Vec<&[u8]> {
    let mut depth = 0;
    let pieces = text.split(|&byte| {
        depth += i32::from(b"[({".contains(&byte)) - i32::from(b"])}".contains(&byte));
        depth == 0 && is_between(byte)
    });
    pieces.map(trimmed).collect()
}

fn items(text: &[u8]) -> Vec<&[u8]> {
    split_outside(text, is_separator).into_iter().filter(|item| !item.is_empty()).collect()
}

fn within_brackets(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'[', inner @ .., b']'] | [b'(', inner @ .., b')'] | [b'{', inner @ .., b'}'] => Some(inner),
        _ => None,
    }
}

/// Each part's own text.
pub fn parts(text: Vec<u8>, count: usize) -> Result<Vec<Vec<u8>>> {
    let text = plain(text);
    let is_bracketed = |items: &[&[u8]]| items.iter().any(|item| within_brackets(item).is_some());
    // Brackets around the whole say nothing, unless they hold the one part's own list.
    let whole = match items(&text)[..] {
        [only] => {
            within_brackets(only).filter(|inner| count != 1 || is_bracketed(&items(inner))).unwrap_or(only)
        }
        _ => &text[..],
    };
    let items = items(whole);
    let texts: Vec<Vec<u8>> = if items.is_empty() {
        Vec::new()
    } else if whole.contains(&b';') || count == 1 {
        split_outside(trimmed(whole), |byte| byte == b';').into_iter().map(Vec::from).collect()
    } else if is_bracketed(&items) {
        items.into_iter().map(Vec::from).collect()
    } else {
        parse::piles(whole.to_vec())?.iter().map(|&size| parse::spaced(&[size]).into_bytes()).collect()
    };
    if let Some(blank) = texts.iter().position(Vec::is_empty) {
        return Err(Error::new(Reason::NotANumber, "piles").at(0).in_part(blank));
    }
    if texts.len() == count { Ok(texts) } else { Err(wrong_count(texts.len(), count)) }
}
