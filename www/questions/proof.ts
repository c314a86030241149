// The positions and moves that tell the proof with the reader's numbers. All are under the convention in force.

import { legalMoves } from "../../js/solver/moves.js";
import { positionAfter } from "../../js/solver/positions.js";
import { columnSteps, mirrorMoves } from "../../js/solver/working.js";
import type { BigMove } from "../../js/types/internal.js";
import { type Analysis, after } from "../state/analysis.js";
import { quick } from "./question.js";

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

export const proofOf = quick((analysis: Analysis, move: BigMove | null): Proof => {
  const own = worked(analysis, move);
  const lost = analysis.outcome === "lose" ? analysis : own?.to;
  const balanced = lost?.decidedBy === "columns" ? lost : null;
  const { rules, budget } = analysis;
  const upset = balanced && worked(balanced, legalMoves(rules, balanced.position, { limit: 1, budget })[0]);
  const winning = own ?? (upset && worked(upset.to, upset.to.move));
  return {
    winning,
    isByEndgame: winning?.to.decidedBy === "misere-endgame",
    upset,
  };
});

/** Whether the misère endgame rule takes over with this move. */
export const entersEndgame = quick(
  (analysis: Analysis, move: BigMove) =>
    analysis.about.misere &&
    analysis.decidedBy === "columns" &&
    after(analysis, move).decidedBy === "misere-endgame",
);

/** A move and the reply that restores the table, each with the position that it is made from. */
export const mirrorFrom = quick((from: Analysis) => {
  const [push, reply] = mirrorMoves(from.rules, from.position);
  return push && reply && { push, reply, between: { ...from, position: positionAfter(from, push) } };
});

export const stepsByColumn = quick(({ from, move }: Worked) => columnSteps(from.rules, from.position, move));
