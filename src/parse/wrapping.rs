//! What stands around a list: labels, quotes and brackets.

use super::text::{is_separator, letters, trimmed, unquoted};

#[derive(Clone, Copy, PartialEq)]
pub enum Around {
    Nothing,
    Quotes,
    Brackets,
}

/// Whether a label ends in a word that usually names one number.
fn is_count(label: &[u8]) -> bool {
    let word = letters(label.trim_ascii().rsplit(|&byte| is_separator(byte)).next().unwrap_or(label));
    ["k", "m", "n", "count", "len", "length"].contains(&&word[..])
}

/// Drops the likes of `const piles =` and `S:`.
fn without_label(text: &[u8]) -> Option<&[u8]> {
    let in_label =
        |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b" \t\x0b_[]<>\"".contains(&byte);
    let (label, rest) = text.split_at(text.iter().take_while(|&&byte| in_label(byte)).count());
    let is_named = |first: &u8| first.is_ascii_alphabetic() || !first.is_ascii() || *first == b'"';
    let ([b':', b':' | b'=', rest @ ..] | [b':' | b'=', rest @ ..]) = rest else { return None };
    let is_list = matches!(trimmed(rest), [b'[' | b'(' | b'{' | b'\\', ..]);
    // In "k=2 3 5", or "piles: 3" above a line of piles, the label may name the first number alone.
    let names_one = (is_count(label) && trimmed(rest).iter().any(|&byte| is_separator(byte)))
        || rest.iter().position(|&byte| byte == b'\n').is_some_and(|end| {
            let line = trimmed(&rest[..end]);
            !line.is_empty() && line.iter().all(u8::is_ascii_digit)
        });
    (label.first().is_some_and(is_named) && (is_list || !names_one)).then_some(rest)
}

/// The list within its labels, quotes and brackets, and the innermost of those marks.
pub fn unwrapped(mut text: &[u8]) -> (&[u8], Around) {
    let mut mark = Around::Nothing;
    // Enough for `{"piles": np.array([3, 4])}`; a bound keeps deep nests from costing quadratic time.
    for _ in 0..8 {
        text = trimmed(text);
        let maker =
            [&b"vec!"[..], b"np.array", b"array"].into_iter().find_map(|name| text.strip_prefix(name));
        (text, mark) = match text {
            [b'[', body @ .., b']']
            | [b'(', body @ .., b')']
            | [b'{', body @ .., b'}']
            | [b'\\', b'{', body @ .., b'\\', b'}'] => (body, Around::Brackets),
            [quote, body @ .., _] if unquoted(text) == body && !body.contains(quote) => {
                (body, Around::Quotes)
            }
            _ => match without_label(text).or(maker.filter(|rest| matches!(rest, [b'[' | b'(', ..]))) {
                Some(rest) => (rest, mark),
                None => break,
            },
        };
    }
    (text, mark)
}
