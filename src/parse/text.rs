//! Undoes what keyboards, word processors and web pages do to plain text.

use crate::{Error, Reason};

/// Stands for the narrow spaces with which typesetters group digits.
pub const THIN_SPACE: u8 = 0x0b;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == THIN_SPACE
}

pub fn is_separator(byte: u8) -> bool {
    is_space(byte) || byte == b',' || byte == b';'
}

pub fn trimmed_start(text: &[u8], unwanted: fn(u8) -> bool) -> &[u8] {
    &text[text.iter().take_while(|&&byte| unwanted(byte)).count()..]
}

/// Without white space before it, or any separators after it.
pub fn trimmed(text: &[u8]) -> &[u8] {
    let text = trimmed_start(text, is_space);
    &text[..text.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1)]
}

/// Tells the product 2·10⁵ from the code 0·106.
fn is_power_of_ten(text: &[u8]) -> bool {
    matches!(text, [b'1', b'0', b'^' | 0xc2 | 0xe2, ..] | [b' ', b'1', b'0', ..])
}

/// The text after is not mapped yet, so its digit may be full-width.
fn is_between_digits(before: &[u8], after: &[u8]) -> bool {
    matches!(before, [.., b'0'..=b'9']) && matches!(after, [b'0'..=b'9', ..] | [0xef, 0xbc, 0x90..=0x99, ..])
}

/// Maps look-alikes to ASCII, in place. Unicode's own normal forms would turn 10⁹ into 109.
pub fn plain(mut bytes: Vec<u8>) -> Vec<u8> {
    let (mut read, mut written, mut raised) = (0, 0, false);
    while read < bytes.len() {
        if bytes[read].is_ascii() {
            bytes[written] = bytes[read];
            (read, written, raised) = (read + 1, written + 1, false);
            continue;
        }
        let width = (bytes[read].leading_ones() as usize).min(4).min(bytes.len() - read);
        let mut original = [0; 4];
        original[..width].copy_from_slice(&bytes[read..read + width]);
        let lead = u32::from(original[0] & (0x7f >> width));
        let point = original[1..width].iter().fold(lead, |high, &byte| (high << 6) | u32::from(byte & 0x3f));
        let letter = char::from_u32(point).filter(|letter| letter.len_utf8() == width).unwrap_or_default();
        let exponent = SUPERSCRIPTS.iter().position(|&digit| digit == letter);
        let made = [b'^', exponent.map_or((point.wrapping_sub(0xfee0)) as u8, |digit| b'0' + digit as u8)];
        let replacement: &[u8] = match letter {
            _ if exponent.is_some() => &made[usize::from(raised)..],
            '\u{ff01}'..='\u{ff5e}' => &made[1..],
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{ad}' => b"",
            '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}'
                if is_between_digits(&bytes[..written], &bytes[read + width..]) =>
            {
                &[THIN_SPACE]
            }
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b" ",
            '\u{85}' | '\u{2028}' | '\u{2029}' => b"\n",
            // White space of its own kind, as this comma never groups digits or marks decimals.
            '、' | '､' => b"\x0c",
            '·' | '∙' | '⋅' if is_power_of_ten(&bytes[read + width..]) => b"*",
            '。' | '·' | '・' | '•' | '∙' | '⋅' => b".",
            '…' | '⋯' => b"...",
            '−' | '\u{2010}'..='\u{2015}' => b"-",
            '〜' | '∼' => b"~",
            '×' => b"*",
            '【' => b"[",
            '】' => b"]",
            '‘' | '’' => b"'",
            '“' | '”' => b"\"",
            _ => &original[..width],
        };
        bytes[written..written + replacement.len()].copy_from_slice(replacement);
        (read, written, raised) = (read + width, written + replacement.len(), exponent.is_some());
    }
    bytes.truncate(written);
    // Ctrl-Z ends a text file on Windows.
    if let [kept @ .., 0x1a] = bytes.trim_ascii_end() {
        bytes.truncate(kept.len());
    }
    bytes
}

/// The letters and digits of a name, in lower case.
pub fn letters(text: &[u8]) -> String {
    let kept = text.iter().filter(|byte| !b" \t\r\n\x0b'\"-_".contains(byte)).take(100);
    valid_start(&kept.map(u8::to_ascii_lowercase).collect::<Vec<_>>()).into()
}

pub fn split_once<'a>(text: &'a [u8], sign: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let place = text.windows(sign.len()).position(|window| window[0] == sign[0] && window == sign)?;
    Some((&text[..place], &text[place + sign.len()..]))
}

pub fn unquoted(text: &[u8]) -> &[u8] {
    match text {
        [open @ (b'"' | b'\'' | b'`' | b'$'), inner @ .., close] if open == close => inner,
        _ => text,
    }
}

pub fn refusal(reason: Reason, field: &'static str, text: &[u8]) -> Error {
    let shown = |&byte: &u8| if matches!(byte, THIN_SPACE | b'\x0c') { b' ' } else { byte };
    let start: Vec<u8> = text.iter().take(200).map(shown).collect();
    Error::new(reason, field).quoting(valid_start(&start))
}

/// Text that was cut short may end in part of a character.
fn valid_start(text: &[u8]) -> &str {
    text.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
