import type { DecidedBy, Table } from "../generated/exports.js";
import { budgetOf } from "../input/arguments.js";
import { readRules } from "../input/rules.js";
import { askAbout } from "../wasm/ask.js";
import { toSize, WireReader } from "../wasm/wire.js";
import type { BudgetOptions, Explanation, Piles, Rules, SizeOf, Solution } from "./types.js";

/** An explanation as figures and views take it: in bigints, and with its working tagged by kind. */
export type Explained = Solution<bigint> & Table & { decidedBy: DecidedBy };

/** A row's or a table's digits, the largest column first. */
export const digitsIn = (digits: bigint, columns: number): number[] =>
  Array.from(digits.toString(2).padStart(columns, "0"), Number);

function askToExplain(rules: Rules, piles: Piles, budget: number, also: number[]) {
  const rows = Uint32Array.from(also);
  return askAbout(readRules(rules), piles, (game, sizes) => game.explain(sizes, rows, budget));
}

/** `also` names piles that need rows, beyond the first thousand and those of the winning move. */
export function explained(rules: Rules, piles: Piles, budget: number, also: number[] = []): Explained {
  const [{ solution, decidedBy, table }] = askToExplain(rules, piles, budget, also);
  return { ...(new WireReader(solution, true).solution() as Solution<bigint>), decidedBy, ...table };
}

/** The solution, with the column table behind it. */
export function explain<P extends Piles>(
  rules: Rules,
  piles: P,
  options?: BudgetOptions,
): Explanation<SizeOf<P>> {
  const [{ solution, decidedBy, table }, big] = askToExplain(rules, piles, budgetOf(options), []);
  const solved = new WireReader(solution, big).solution();
  const rows = table.rows.map(({ pile, size, value, counted, digits }) => ({
    pile,
    size: toSize(size, big),
    value: toSize(value, big),
    counted,
    bits: counted ? digitsIn(digits, table.weights.length) : [],
  }));
  const { modulus, sums, residues } = table.working;
  return { ...solved, decidedBy, modulus: Number(modulus), rows, sums, residues } as Explanation<SizeOf<P>>;
}
