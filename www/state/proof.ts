// The positions and moves that tell the proof with the reader's numbers. All are under the convention in force.

import { completeMove, pileMoves } from "../../js/api/working.js";
import { legalMoves, play } from "../../js/index.js";
import { type Analysis, after, attempt, type BigMove, type Sizes } from "./analysis.js";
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
  /** On a staircase, a move from an even step of that position, and the reply that mirrors it. */
  mirror: { from: Sizes; move: BigMove; between: Sizes; reply: BigMove } | null;
}

function mirrorIn({ rules, piles, rows }: Analysis): Proof["mirror"] {
  const even = rows.filter((row) => !row.counted && row.size > 0n && row.pile > 0).at(-1);
  const move = even && pileMoves(rules, piles, even.pile, { limit: 1 })[0];
  if (!move) return null;
  const between = play(rules, piles, move);
  const below = even.pile - 1;
  const reply = completeMove(rules, between, [{ pile: below, to: [piles[below] ?? 0n] }]);
  return reply && { from: piles, move, between, reply };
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
      mirror: balanced && rules.game === "staircase" ? mirrorIn(balanced) : null,
    };
  }),
);
