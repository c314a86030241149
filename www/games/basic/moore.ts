// Nim-k: the columns are summed mod k + 1, and a move is put together pile by pile.

import { termsIn, workingOf } from "../../../js/types/reading.js";
import { takesSeveral } from "../../state/picking.js";
import type { Family } from "../../view/family.js";
import { balanceProof } from "./balance-proof.js";
import { columnBuilder } from "./column-builder.js";
import { byBalance, piles, promptFor } from "./piles.js";

export const moore: Family = {
  ...piles,
  prompt: (view) =>
    takesSeveral(view.scene.board)
      ? promptFor(view, view.say.pickSeveral(view.scene.board.about.pilesPerMove))
      : piles.prompt(view),
  reason(say, analysis) {
    const unbalanced = termsIn(analysis.marked, analysis.weights);
    return byBalance(say, analysis, say.byColumns(unbalanced, Number(workingOf(analysis, "sums").modulus)));
  },
  proof: (view, answer) =>
    balanceProof(view, answer, {
      aside: view.say.whyBinary(answer.analysis.about.pilesPerMove),
      breaking: view.say.breakSeveral(answer.analysis.about.pilesPerMove),
      mending: view.say.mendSeveral,
      example: () => [],
      figure: (worked) => columnBuilder(view, worked),
    }),
};
