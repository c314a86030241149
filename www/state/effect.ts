import { type Explained, explained } from "../../js/api/explain.js";
import { normalPlay } from "../../js/api/games.js";
import { play } from "../../js/index.js";
import { type Analysis, type BigMove, rowOf } from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";

/** What a move would do to the table. */
export interface Effect {
  /** For each pile that changes: the values of the piles that replace it, and the digits of all of them together. */
  changes: Map<number, { values: bigint[]; digits: bigint }>;
  after: Explained;
}

export const effectOf = remembered(({ rules, piles, about, budget, weights }: Analysis, move: BigMove) =>
  attempt((): Effect | null => {
    // A table of values is the same in both conventions, and normal play needs no search.
    const tabled = about.hasValues ? normalPlay(rules) : rules;
    const after = explained(
      tabled,
      play(rules, piles, move),
      budget,
      move.map(({ pile }) => pile),
    );
    // A table that leaves out its empty columns may have other columns afterwards.
    if (
      after.weights
        .slice(-weights.length)
        .some((weight, at, shared) => weight !== weights.at(at - shared.length))
    )
      return null;
    function worth({ pile, to }: BigMove[number]) {
      if (about.hasValues) {
        const { rows, grundy } = explained(tabled, to, budget);
        return { values: rows.map((row) => row.value), digits: grundy ?? 0n };
      }
      const { value = 0n, digits = 0n } = rowOf(after, pile) ?? {};
      return { values: [value], digits };
    }
    return { changes: new Map(move.map((change) => [change.pile, worth(change)])), after };
  }),
);

/**
 * Lays digits under a table's columns. A move may need more columns than the table has; the extra digits
 * share the first cell, so that pointing at a stone never moves the stones.
 */
export function fitColumns(digits: readonly (number | string)[], columns: number, blank = "0"): string[] {
  const extra = digits.length - columns;
  if (extra <= 0) return [...Array<string>(-extra).fill(blank), ...digits.map(String)];
  return [digits.slice(0, extra + 1).join(""), ...digits.slice(extra + 1).map(String)];
}
