// Nim-k: the columns are summed mod k + 1, and a move is put together pile by pile.
import { termsIn } from "../../js/api/explain.js";
import { workingOf } from "../state/analysis.js";
import type { Family } from "./family.js";
import { byBalance, piles } from "./piles.js";

export const moore: Family = {
  ...piles,
  prompt: (say, { pilesPerMove }) => (pilesPerMove > 1n ? say.pickSeveral(pilesPerMove) : say.pickStone),
  reason(say, analysis) {
    const unbalanced = termsIn(analysis.marked, analysis.weights);
    return byBalance(say, analysis, say.byColumns(unbalanced, Number(workingOf(analysis, "sums").modulus)));
  },
};
