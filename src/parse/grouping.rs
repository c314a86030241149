//! Finds separators that may really group thousands or mark decimals.

use super::text::{THIN_SPACE, is_separator};
use super::wrapping::Around;

pub fn first_digits(group: &[u8]) -> &[u8] {
    &group[..group.iter().take_while(|byte| byte.is_ascii_digit()).count()]
}

/// The digits that a group ends with: in a range such as 1..1,000 the number starts after the dots.
fn last_digits(group: &[u8]) -> &[u8] {
    &group[group.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |other| other + 1)..]
}

fn may_lead(digits: &[u8]) -> bool {
    matches!(digits, [b'1'..=b'9', ..]) && digits.len() <= 3
}

/// Whether a group like the 000 of 1 000, or the 05 of 1,05, follows an ordinary number. Nobody writes a
/// pile so.
fn has_padded_group(run: &[u8], mark: u8) -> bool {
    let groups = run.split(|&byte| byte == mark).skip_while(|group| !may_lead(last_digits(group)));
    groups
        .skip(1)
        .map(first_digits)
        .any(|digits| matches!(digits, [b'0', _, ..]) && (digits.len() == 3 || mark == b','))
}

/// Whether the run has the shape of one number, like 1,234,567.
fn is_grouped_in_threes(run: &[u8], mark: u8) -> bool {
    let mut groups = run.split(|&byte| byte == mark).filter(|group| !group.is_empty()).peekable();
    groups.next().is_some_and(|first| may_lead(last_digits(first)))
        && groups.peek().is_some()
        && groups.all(|group| first_digits(group).len() == 3)
}

/// A run like 4,5 where its comma may be a decimal point: among semicolons or tabs, or others like it.
fn with_decimal_comma(body: &[u8]) -> Option<&[u8]> {
    let is_decimal = |run: &&[u8]| match &run[first_digits(run).len()..] {
        [b',', rest @ ..] => run[0] != b',' && !rest.is_empty() && first_digits(rest) == rest,
        _ => false,
    };
    let mut runs = body.split(|&byte| is_separator(byte) && byte != b',').filter(|run| !run.is_empty());
    let found = runs.clone().find(is_decimal).filter(|run| run.len() < body.len())?;
    (body.contains(&b';') || body.contains(&b'\t') || runs.all(|run| is_decimal(&run))).then_some(found)
}

/// A spreadsheet's 1,23457E+11, in a language whose decimal point is a comma.
fn is_scientific(run: &[u8]) -> bool {
    let [b'1'..=b'9', b',', rest @ ..] = run else { return false };
    matches!(rest[first_digits(rest).len()..], [b'E', b'+', _, _])
}

/// A number and the padded group after it, however they are set apart on a line: 1, 000 or 1 0000.
fn with_spaced_padding(body: &[u8]) -> Option<&[u8]> {
    let is_mark = |byte: &&u8| matches!(**byte, b',' | b' ' | THIN_SPACE);
    (1..body.len()).filter(|&place| body[place] == b'0' && is_mark(&&body[place - 1])).find_map(|place| {
        let before = &body[..place - body[..place].iter().rev().take_while(is_mark).count()];
        let (lead, group) = (last_digits(before), first_digits(&body[place..]));
        (group.len() >= 3 && matches!(lead, [b'1'..=b'9', ..]) && lead.len() <= 4)
            .then(|| &body[before.len() - lead.len()..place + group.len()])
    })
}

/// A stretch of the list that may be one number or several.
pub fn ambiguous_run(body: &[u8], around: Around) -> Option<&[u8]> {
    for mark in [b',', THIN_SPACE, b' '] {
        for run in body.split(|&byte| is_separator(byte) && byte != mark) {
            // Brackets make a list of the commas that fill them, and so do three digits throughout,
            // unless quoted like a spreadsheet's cell.
            let is_list = mark == b','
                && run.len() == body.len()
                && (around == Around::Brackets
                    || (around == Around::Nothing && first_digits(run).len() == 3));
            let is_one_number =
                is_scientific(run) || (mark != b' ' && !is_list && is_grouped_in_threes(run, mark));
            if is_one_number || has_padded_group(run, mark) {
                return Some(run);
            }
        }
    }
    with_spaced_padding(body).or_else(|| with_decimal_comma(body))
}
