//! What the lines and tabs of a list say, which reading it as one run of numbers would lose.

use super::list::Items;
use super::text::{is_space, refusal};
use crate::{Error, Reason, Result};

/// Those that hold something.
fn lines(body: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    body.split(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !is_blank(line))
}

fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| is_space(byte))
}

fn has_commas(line: &[u8]) -> bool {
    line.contains(&b',') || line.contains(&b';')
}

/// A spreadsheet's row has a gap if a cell before its last is empty. Skipping that would shift a staircase.
/// Tabs before a lone cell indent it.
pub fn refuse_gap(text: &[u8], field: &'static str) -> Result<()> {
    if !text.contains(&b'\t') {
        return Ok(());
    }
    let mut before = 0;
    for line in lines(text) {
        let cells = line.trim_ascii_end().split(|&byte| byte == b'\t');
        let is_row = !has_commas(line) && cells.clone().filter(|cell| !is_blank(cell)).count() > 1;
        for cell in cells {
            if is_row && is_blank(cell) {
                return Err(Error::new(Reason::NotANumber, field).at(before));
            }
            before += Items(cell).count();
        }
    }
    Ok(())
}

/// A contest's sample puts the count of piles, or of cases, on a line before them.
pub fn refuse_count(items: &Items, numbers: &[u64], field: &'static str) -> Result<()> {
    let (mut lines, mut before) = (lines(items.body()), 0);
    // The count of piles may follow the count of cases.
    for _ in 0..2 {
        let (Some(line), Some(next)) = (lines.next(), lines.clone().next()) else { break };
        let [here, below] = [line, next].map(|line| Items(line).count());
        let Some(&count) = numbers.get(before).filter(|_| !has_commas(line)) else { break };
        let counts = |things: usize| things > 1 && count == things as u64;
        // In "3 2" above three piles, the 2 is a setting such as k.
        let heads_next = here < below && counts(below);
        let heads_rest =
            here == 1 && below > 1 && (counts(numbers.len() - before - 1) || counts(lines.clone().count()));
        if heads_next || heads_rest {
            return Err(refusal(Reason::CountLine, field, line.trim_ascii()).limit(count));
        }
        if here > 1 {
            break;
        }
        before += here;
    }
    Ok(())
}
