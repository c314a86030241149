//! One number as programmers write it: 12, 0xff, 1_000, 1e9+7, 2*10^5, 2**32, 1<<30. All exactly.

use super::text::{THIN_SPACE, split_once};
use crate::{Reason, limits};

type Read<T> = Result<T, Reason>;

/// What the sign in 2^4-1 is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Minus {
    Subtracts,
    MayBeRange,
}

/// Sums and products stop here, far enough above the limit that no offset brings them back.
const HUGE: u128 = 1 << 100;

fn times_power(mut value: u128, base: u128, exponent: u128) -> u128 {
    for _ in 0..exponent.min(101) {
        value = value.saturating_mul(base).min(HUGE);
    }
    value
}

fn digits(text: &[u8], radix: u32) -> Read<u128> {
    let is_mark = |byte: &u8| matches!(byte, b'_' | b'\'');
    // 3_4_5 may be a list.
    let last_group = if radix == 10 { 3 } else { 1 };
    if text.first().is_none_or(is_mark) || text.iter().rev().take(last_group).any(is_mark) {
        return Err(Reason::NotANumber);
    }
    text.iter().filter(|byte| !is_mark(byte)).try_fold(0u128, |high, &byte| {
        let digit = char::from(byte).to_digit(radix).ok_or(Reason::NotANumber)?;
        Ok((high * u128::from(radix) + u128::from(digit)).min(HUGE))
    })
}

fn whole(text: &[u8]) -> Read<u128> {
    // JavaScript's and C's suffixes: 5n, 5LL, 5ull.
    let text =
        &text[..text.len() - text.iter().rev().take(3).take_while(|byte| b"nul".contains(byte)).count()];
    match text {
        [b'0', b'x', rest @ ..] => digits(rest, 16),
        [b'0', b'o', rest @ ..] => digits(rest, 8),
        [b'0', b'b', rest @ ..] => digits(rest, 2),
        _ => digits(text, 10),
    }
}

/// A decimal such as 2.5, times a whole `scale`.
fn scaled(text: &[u8], scale: u128) -> Read<u128> {
    let Some((before, after)) = split_once(text, b".") else {
        return Ok(whole(text)?.saturating_mul(scale).min(HUGE));
    };
    let fraction = &after[..after.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1)];
    let integer = if before.is_empty() && !after.is_empty() { 0 } else { digits(before, 10)? };
    // From the last digit up; a remainder anywhere leaves one at the end.
    let mut carried = 0;
    digits(if fraction.is_empty() { b"0" } else { fraction }, 10)?;
    for &digit in fraction.iter().rev().filter(|byte| byte.is_ascii_digit()) {
        carried += u128::from(digit - b'0') * scale;
        if carried % 10 != 0 && scale < HUGE {
            return Err(Reason::NotWhole);
        }
        carried /= 10;
    }
    match (scale, integer + carried) {
        // The scale was cut short, so nothing is known of so small a fraction of it.
        (HUGE, 0) if !fraction.is_empty() => Err(Reason::NotANumber),
        (HUGE, 1..) => Ok(HUGE),
        _ => Ok(integer.saturating_mul(scale).min(HUGE) + carried),
    }
}

/// Spreadsheets and `printf` write 1.23457E+11 for a number whose last digits they leave out. People write 1.5e9.
fn is_rounded(factor: &[u8], exponent: &[u8], places: u128) -> bool {
    let fraction = split_once(factor, b".").map_or(&[][..], |parts| parts.1);
    matches!(exponent, [b'+', _, _, ..])
        && fraction.iter().any(|&digit| digit != b'0')
        && places > fraction.len() as u128
}

/// The forms that may take an offset. `None` for a plain number.
fn power(text: &[u8]) -> Read<Option<u128>> {
    if let Some((value, shift)) = split_once(text, b"<<") {
        return Ok(Some(times_power(whole(value)?, 2, whole(shift)?)));
    }
    let caret = split_once(text, b"^");
    if let Some((front, exponent)) = caret.or_else(|| split_once(text, b"**")) {
        let (factor, base) = split_once(front, b"*").unwrap_or((b"1", front));
        let braced = exponent.strip_prefix(b"{").and_then(|inner| inner.strip_suffix(b"}"));
        let (base, exponent) = (whole(base)?, whole(braced.unwrap_or(exponent))?);
        if caret.is_some() && base != 2 && base != 10 {
            return Err(Reason::AmbiguousCaret);
        }
        return scaled(factor, times_power(1, base, exponent)).map(Some);
    }
    match split_once(text, b"e") {
        Some((factor, exponent)) if !text.starts_with(b"0x") => {
            let places = whole(exponent.strip_prefix(b"+").unwrap_or(exponent))?;
            let value = scaled(factor, times_power(1, 10, places))?;
            if is_rounded(factor, exponent, places) && value <= limits::PILE.into() {
                Err(Reason::Rounded)
            } else {
                Ok(Some(value))
            }
        }
        _ => Ok(None),
    }
}

fn unsigned(text: &[u8], minus: Minus) -> Read<u128> {
    if let Some((factor, exponent)) = split_once(text, b"e-").filter(|_| !text.starts_with(b"0x")) {
        let (value, divisor) = (scaled(factor, 1)?, times_power(1, 10, whole(exponent)?));
        return if value == HUGE {
            Ok(HUGE)
        } else {
            (value % divisor == 0).then(|| value / divisor).ok_or(Reason::NotWhole)
        };
    }
    let Some(place) = (1..text.len()).find(|&place| b"+-".contains(&text[place]) && text[place - 1] != b'e')
    else {
        // Much of the world writes a thousand so.
        if let [front @ .., b'.', b'0', b'0', b'0'] = text
            && matches!(front, [b'1'..=b'9', ..])
            && front.len() <= 3
        {
            return Err(Reason::AmbiguousGrouping);
        }
        return power(text)?.map_or_else(|| scaled(text, 1), Ok);
    };
    let (front, back) = (&text[..place], &text[place + 1..]);
    // In code, 1<<30-1 shifts by 29; people who type it rarely mean that.
    let value = power(front)?.filter(|_| split_once(front, b"<<").is_none()).ok_or(Reason::NotANumber)?;
    let offset = power(back)?.map_or_else(|| whole(back), Ok)?;
    match text[place] {
        b'-' if minus == Minus::MayBeRange => Err(Reason::AmbiguousMinus),
        b'-' if value >= HUGE => Ok(HUGE),
        b'-' => value.checked_sub(offset).ok_or(Reason::Negative),
        _ => Ok(value + offset),
    }
}

pub fn read(item: &[u8], minus: Minus) -> Read<u64> {
    if item.len() < 19 && !item.is_empty() && item.iter().all(u8::is_ascii_digit) {
        return Ok(item.iter().fold(0, |high, digit| high * 10 + u64::from(digit - b'0')));
    }
    // 1e9 +7 may be one number or two.
    if split_once(item, b" +").is_some_and(|(_, offset)| !offset.starts_with(b" ")) {
        return Err(Reason::NotANumber);
    }
    // Spaced out like that, it is how XOR is written.
    if split_once(item, b" ^").is_some() {
        return Err(Reason::AmbiguousCaret);
    }
    let mut text = item.to_ascii_lowercase();
    text.retain(|&byte| byte != b' ' && byte != THIN_SPACE);
    let value = match &text[..] {
        [b'-', rest @ ..] => match unsigned(rest, Minus::Subtracts) {
            Err(Reason::NotANumber) => return Err(Reason::NotANumber),
            _ => return Err(Reason::Negative),
        },
        [b'+', rest @ ..] | rest => unsigned(rest, minus)?,
    };
    u64::try_from(value).ok().filter(|&value| value <= limits::PILE).ok_or(Reason::NumberTooLarge)
}
