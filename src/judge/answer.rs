//! The kinds of answer that judges ask for.

use super::input::Input;
use crate::error::reserve;
use crate::moves::apply;
use crate::{Budget, Error, Outcome, Reason, Result, Solver, Wanted};
use std::fmt::Write;

#[derive(Clone, Copy)]
pub enum Answer {
    /// The words for a win and for a loss.
    Verdict(&'static str, &'static str),
    /// W or L for each of a counted list of positions, which follows the case.
    Letters,
    /// W or L for each size from 1 to the pile.
    LetterPerSize,
    /// The amount and the pile from 1, then the piles after the move; or `lose`.
    FirstMove,
    WinningMoveCount,
    /// The first player's chance as a reduced fraction, when each pile is either of a pair.
    WinFraction,
}

fn letter(won: bool) -> char {
    if won { 'W' } else { 'L' }
}

fn write_numbers(numbers: impl Iterator<Item = u128>, between: &str, output: &mut String) {
    for (index, number) in numbers.enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(output, "{}{number}", if index == 0 { "" } else { between });
    }
}

impl Answer {
    pub(super) fn write(
        self,
        solver: &mut Solver,
        piles: &[u64],
        input: &mut Input,
        budget: &Budget,
        output: &mut String,
    ) -> Result<()> {
        match self {
            Self::Verdict(win, lose) => {
                output.push_str(if solver.outcome(piles, budget)? == Outcome::Win { win } else { lose })
            }
            Self::Letters => {
                for _ in 0..input.number("the number of positions")? {
                    output.push(letter(solver.outcome(&input.counted_piles()?, budget)? == Outcome::Win));
                }
            }
            Self::LetterPerSize => solver.values(piles[0], budget, &mut |first, values| {
                output.extend(values[usize::from(first == 0)..].iter().map(|&value| letter(value != 0)));
            })?,
            Self::FirstMove => match solver.solve(piles, budget)?.winning_move {
                Some(found) => {
                    let pile = found[0].pile;
                    write_numbers(
                        [piles[pile] - found[0].to[0], pile as u64 + 1].map(u128::from).into_iter(),
                        " ",
                        output,
                    );
                    output.push('\n');
                    write_numbers(apply(piles, &found).into_iter().map(u128::from), " ", output);
                }
                None => output.push_str("lose"),
            },
            Self::WinningMoveCount => {
                let count = solver.count_moves(Wanted::Winning, piles, budget)?;
                write_numbers([count.bits_from(0)].into_iter(), "", output);
            }
            Self::WinFraction => {
                let mut pairs = Vec::new();
                reserve(&mut pairs, piles.len() / 2)?;
                pairs.extend(piles.chunks(2));
                let odds = solver.odds_among(&pairs, budget)?;
                // The total is a power of two, and the reduced denominator is at most 2^63.
                let twos = odds.winning.trailing_zeros().min(odds.total.trailing_zeros());
                write_numbers(
                    [&odds.winning, &odds.total].map(|count| count.bits_from(twos)).into_iter(),
                    "/",
                    output,
                );
            }
        }
        output.push('\n');
        // Room for the next line, refused cleanly if there is none.
        output.try_reserve(16).map_err(|_| Error::new(Reason::Memory, ""))
    }
}
