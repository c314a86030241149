// The positions and moves that tell the proof with the reader's numbers. All are under the convention in force.

import { legalMoves } from "../../js/index.js";
import { type Analysis, after, type BigMove } from "./analysis.js";
import { attempt } from "./attempt.js";
import { remembered } from "./memo.js";

export interface Worked {
  from: Analysis;
  move: BigMove;
  to: Analysis;
}

export interface Proof {
  /** A winning move: the one on screen; or from a lost position, the reply to `upset`. */
  winning: Worked | null;
  /** Whether that move wins by the misère endgame rule, and not by balancing the columns. */
  isByEndgame: boolean;
  /** Some move from a balanced position: the one on screen, or the one that its winning move leaves. */
  upset: Worked | null;
}

const worked = (from: Analysis, move: BigMove | null | undefined): Worked | null =>
  move ? { from, move, to: after(from, move) } : null;

export const proofOf = remembered((analysis: Analysis, move: BigMove | null): Proof | null =>
  attempt(() => {
    const own = worked(analysis, move);
    const lost = analysis.outcome === "lose" ? analysis : own?.to;
    const balanced = lost?.decidedBy === "columns" ? lost : null;
    const { rules, budget } = analysis;
    const upset = balanced && worked(balanced, legalMoves(rules, balanced.piles, { limit: 1, budget })[0]);
    const winning = own ?? (upset && worked(upset.to, upset.to.move));
    return {
      winning,
      isByEndgame: winning?.to.decidedBy === "misere-endgame",
      upset,
    };
  }),
);
