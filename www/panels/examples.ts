import { legalMoves, play } from "../../js/index.js";
import { completeMove, pileMoves } from "../../js/study.js";
import { normalPlay } from "../../js/traits.js";
import { type Analysis, after, analyse, attempt, type BigMove } from "../model/analysis.js";

/** The positions and moves that tell the proof with the reader's numbers. */
export interface Examples {
  /** The position on screen under normal play, whose proof the misère rule builds on. */
  normal: Analysis;
  /** That position if it is balanced, or else the one after its winning move. */
  balanced: Analysis;
  /** A move from `balanced`, and where it leads. */
  upset: { move: BigMove; after: Analysis } | null;
  /** On a staircase, a move from an even step of `balanced`, and the reply that mirrors it. */
  mirror: { move: BigMove; between: bigint[]; reply: BigMove } | null;
}

function mirrorIn({ rules, piles, rows }: Analysis): Examples["mirror"] {
  const even = rows.filter((row) => !row.counted && row.size > 0n && row.pile > 0).at(-1);
  const move = even && pileMoves(rules, piles, even.pile, { limit: 1 })[0];
  if (!move) return null;
  const between = play(rules, piles, move);
  const below = even.pile - 1;
  const reply = completeMove(rules, between, [{ pile: below, to: [piles[below] ?? 0n] }]);
  return reply && { move, between, reply };
}

export function examplesFor(analysis: Analysis): Examples | null {
  const { piles, about, budget } = analysis;
  const rules = normalPlay(analysis.rules);
  return attempt(() => {
    const normal = about.misere ? analyse({ rules, piles }, budget) : analysis;
    const balanced = normal.move ? after(normal, normal.move) : normal;
    const [move] = legalMoves(rules, balanced.piles, { limit: 1, budget });
    return {
      normal,
      balanced,
      upset: move ? { move, after: after(balanced, move) } : null,
      mirror: about.game === "staircase" ? mirrorIn(balanced) : null,
    };
  });
}
