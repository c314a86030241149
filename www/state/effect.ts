import { hasValues, normalPlay } from "../../js/api/games.js";
import { explain, play } from "../../js/index.js";
import { type Analysis, attempt, type BigMove } from "./analysis.js";
import { remembered } from "./memo.js";

/** What a move would do to the table. */
export interface Effect {
  /** For each pile that changes: the values of the piles that replace it, and their XOR. */
  changes: Map<number, { values: bigint[]; value: bigint }>;
  residues: number[];
}

export const effectOf = remembered((analysis: Analysis, move: BigMove): Effect | null => {
  const { piles, about, budget } = analysis;
  const rules = normalPlay(analysis.rules);
  function worth(parts: bigint[]) {
    if (!hasValues(about.game)) return { values: parts, value: parts[0] ?? 0n };
    const { rows, grundy } = explain(rules, parts, { budget });
    return { values: rows.map((row) => row.value), value: grundy ?? 0n };
  }
  return attempt(() => ({
    changes: new Map(move.map(({ pile, to }) => [pile, worth(to)])),
    residues: explain(rules, play(rules, piles, move), { budget }).residues,
  }));
});

/**
 * Lays digits under a table's columns. A move may need more columns than the table has; the extra digits
 * share the first cell, so that pointing at a stone never moves the stones.
 */
export function fitColumns(digits: readonly (number | string)[], columns: number): string[] {
  const extra = digits.length - columns;
  if (extra <= 0) return [...Array<string>(-extra).fill("0"), ...digits.map(String)];
  return [digits.slice(0, extra + 1).join(""), ...digits.slice(extra + 1).map(String)];
}
